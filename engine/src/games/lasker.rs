//! Lasker's Nim: take from a heap, or split it in two.

use std::iter::successors;

use super::{
    Definition,
    heaps::{HeapGame, Heaps, Solvable, solve_splitting},
};
use crate::{
    Ending, OutOfReach, Position, Rules, Ruleset, Solution,
    laws::{Law, misvalued},
};

/// The game.
#[derive(Debug, Default)]
pub struct Lasker;

/// A heap's value: itself, except that 4k + 3 and 4k + 4 change places. So it also gives the heap of a value.
fn swap(number: u128) -> u128 {
    match number % 4 {
        3 => number + 1,
        0 => number.saturating_sub(1),
        _ => number,
    }
}

impl HeapGame for Lasker {
    fn parts(&self, size: u64) -> Vec<Vec<u64>> {
        (0..size)
            .rev()
            .map(|left| vec![left])
            .chain((1..size).map(|part| vec![part, size - part]))
            .collect()
    }

    fn value(&self, size: u64) -> Option<u128> {
        Some(swap(size.into()))
    }

    fn splits(&self) -> bool {
        true
    }

    fn room(&self) -> u128 {
        24
    }
}

impl Solvable for Lasker {
    /// The parts' values x and y have a known nim-sum, and an ordinary sum within 2 of the heap. Since
    /// x + y = (x ⊕ y) + 2(x ∧ y), each such sum fixes the digits that they share, and x takes any of the others.
    fn moves_to(&self, size: u64, value: u128) -> Box<dyn Iterator<Item = Vec<u64>> + '_> {
        let size = u128::from(size);
        let taking = Some(swap(value)).filter(|&left| left < size).map(|left| vec![left as u64]);
        let sums =
            (size.saturating_sub(2)..=size + 2).filter_map(move |sum| sum.checked_sub(value));
        let shared = sums
            .filter(move |twice| twice % 2 == 0 && (twice / 2) & value == 0)
            .map(|twice| twice / 2);
        let starts = shared.flat_map(move |shared| {
            (0..4).filter(move |low| low & !value == 0).map(move |low| shared | low)
        });
        let free = value & !3;
        let splits = starts.flat_map(move |start| {
            let shares = successors(Some(0), move |&share: &u128| {
                (share < free).then(|| share.wrapping_sub(free) & free)
            });
            let pairs = shares
                .map(move |share| (swap(start | share), swap((start | share) ^ value)))
                .filter(|&(a, b)| a > 0 && b > 0);
            // Whether the parts add up depends only on their last two digits, which these all share.
            pairs
                .take_while(move |&(a, b)| a + b == size && a <= b)
                .map(|(a, b)| vec![a as u64, b as u64])
        });
        Box::new(taking.into_iter().chain(splits))
    }
}

impl Definition for Lasker {
    const NAME: &str = "lasker";

    const LAWS: &[Law] = &[Law::new("lasker", |_| misvalued(&Ruleset::Lasker, 1, 16))];

    fn rules(self) -> impl Rules {
        Heaps(Box::new(self))
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        solve_splitting(self, position, ending)
    }
}
