//! Grundy's game: split a heap into two unequal parts. Nobody knows whether its values repeat.

use super::heaps::{HeapGame, Solvable};
use crate::binary;

/// The largest heap whose value is worked out.
pub const LARGEST: u64 = 10_000;

/// The values of the heaps from 0 up.
#[derive(Debug)]
pub struct Grundy(Vec<u64>);

impl Grundy {
    pub fn up_to(largest: u64) -> Self {
        Self((0..=largest as usize).fold(Vec::new(), |mut values: Vec<u64>, heap| {
            values.push(binary::mex(
                (1..heap.div_ceil(2)).map(|part| values[part] ^ values[heap - part]),
            ));
            values
        }))
    }
}

impl HeapGame for Grundy {
    fn parts(&self, size: u64) -> Vec<Vec<u64>> {
        (1..size).filter(|part| 2 * part != size).map(|part| vec![part, size - part]).collect()
    }

    fn value(&self, size: u64) -> Option<u128> {
        self.0.get(usize::try_from(size).ok()?).map(|&value| value.into())
    }

    fn room(&self) -> u128 {
        24
    }
}

impl Solvable for Grundy {
    fn moves_to(&self, size: u64, value: u128) -> Box<dyn Iterator<Item = Vec<u64>> + '_> {
        let wins = move |parts: &Vec<u64>| {
            parts[0] < parts[1]
                && u128::from(self.0[parts[0] as usize] ^ self.0[parts[1] as usize]) == value
        };
        Box::new(self.parts(size).into_iter().filter(wins))
    }
}
