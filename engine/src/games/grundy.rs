//! Grundy's game: split a heap into two unequal parts. Nobody knows whether its values repeat.

use super::{
    Definition,
    heaps::{self, HeapGame, Heaps, Solvable, solve_splitting},
};
use crate::{Ending, OutOfReach, Position, Rules, Solution, binary, laws::Law};

/// The largest heap whose value is worked out.
const LARGEST: u64 = 10_000;

/// The game.
#[derive(Debug, Default)]
pub struct Grundy;

/// The values of the heaps from 0 up.
struct Values(Vec<u64>);

impl Values {
    fn up_to(largest: u64) -> Self {
        Self((0..=largest as usize).fold(Vec::new(), |mut values: Vec<u64>, heap| {
            values.push(binary::mex(
                (1..heap.div_ceil(2)).map(|part| values[part] ^ values[heap - part]),
            ));
            values
        }))
    }
}

impl HeapGame for Values {
    fn parts(&self, size: u64) -> Vec<Vec<u64>> {
        (1..size).filter(|part| 2 * part != size).map(|part| vec![part, size - part]).collect()
    }

    fn value(&self, size: u64) -> Option<u128> {
        self.0.get(usize::try_from(size).ok()?).map(|&value| value.into())
    }

    fn values(&self, largest: u64) -> Option<Vec<u64>> {
        (largest <= LARGEST).then(|| Self::up_to(largest).0)
    }

    fn splits(&self) -> bool {
        true
    }

    fn room(&self) -> u128 {
        24
    }
}

impl Solvable for Values {
    fn moves_to(&self, size: u64, value: u128) -> Box<dyn Iterator<Item = Vec<u64>> + '_> {
        let wins = move |parts: &Vec<u64>| {
            parts[0] < parts[1]
                && u128::from(self.0[parts[0] as usize] ^ self.0[parts[1] as usize]) == value
        };
        Box::new(self.parts(size).into_iter().filter(wins))
    }
}

impl Definition for Grundy {
    const NAME: &str = "grundy";

    const LAWS: &[Law] = &[];

    fn rules(self) -> impl Rules {
        Heaps(Box::new(Values::up_to(heaps::LARGEST)))
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        match (ending, position.largest()) {
            (Ending::Normal, largest) if largest > LARGEST => Err(OutOfReach::Heap(LARGEST)),
            (Ending::Normal, largest) => solve_splitting(Values::up_to(largest), position, ending),
            (Ending::Misere, _) => solve_splitting(Values::up_to(0), position, ending),
        }
    }
}
