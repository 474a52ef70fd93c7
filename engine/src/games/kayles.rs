//! Kayles: knock down one pin, or two that stand side by side.
//!
//! On the board, a fallen pin lies between each row and the next, so rows of 0 keep fallen pins in their places.

use std::sync::LazyLock;

use super::{
    Definition,
    heaps::{HeapGame, Heaps, Solvable, solve_splitting},
};
use crate::{
    Ending, OutOfReach, Position, Rules, Ruleset, Solution, binary,
    laws::{Law, misvalued},
};

/// Guy's result, which the law `kayles-period` proves again: the values repeat from here...
pub const PERIODIC_FROM: u64 = 71;
/// ...with this period.
pub const PERIOD: u64 = 12;

/// The game.
#[derive(Debug, Default)]
pub struct Kayles;

/// The values of the first `count` rows, each by mex.
fn values(count: u64) -> Vec<u64> {
    (0..count as usize).fold(Vec::new(), |mut values: Vec<u64>, row| {
        let left = [1, 2].into_iter().filter_map(|fallen| row.checked_sub(fallen));
        values.push(binary::mex(
            left.flat_map(|left| (0..=left).map(move |a| (a, left - a)))
                .map(|(a, b)| values[a] ^ values[b]),
        ));
        values
    })
}

fn value(row: u64) -> u64 {
    static VALUES: LazyLock<Vec<u64>> = LazyLock::new(|| values(PERIODIC_FROM + PERIOD));
    VALUES
        [row.checked_sub(PERIODIC_FROM).map_or(row, |past| PERIODIC_FROM + past % PERIOD) as usize]
}

impl HeapGame for Kayles {
    fn parts(&self, size: u64) -> Vec<Vec<u64>> {
        (0..size)
            .map(|a| vec![a, size - 1 - a])
            .chain((1..size).map(|a| vec![a - 1, 0, size - 1 - a]))
            .collect()
    }

    fn value(&self, size: u64) -> Option<u128> {
        Some(value(size).into())
    }

    fn splits(&self) -> bool {
        true
    }

    fn room(&self) -> u128 {
        24
    }
}

impl Solvable for Kayles {
    fn moves_to(&self, size: u64, wanted: u128) -> Box<dyn Iterator<Item = Vec<u64>> + '_> {
        Box::new([1, 2].into_iter().filter_map(move |fallen| size.checked_sub(fallen)).flat_map(
            move |left| {
                let wins = move |&a: &u64| u128::from(value(a) ^ value(left - a)) == wanted;
                // If no split wins within one period of the repeating part, none further in does.
                let end = PERIODIC_FROM + PERIOD;
                let last = if left / 2 < end || (PERIODIC_FROM..end).any(|a| wins(&a)) {
                    left / 2
                } else {
                    end
                };
                (0..=last)
                    .filter(wins)
                    .map(move |a| if a == 0 { vec![left] } else { vec![a, left - a] })
            },
        ))
    }
}

impl Definition for Kayles {
    const NAME: &str = "kayles";

    const LAWS: &[Law] = &[Law::new("kayles-period", |_| {
        // The check that the book's proof calls for.
        let (from, period) = (PERIODIC_FROM as usize, PERIOD as usize);
        let values = values(2 * (from + period) as u64 + 2);
        let broken = (from..2 * from + period + 2).find(|&row| values[row] != values[row + period]);
        broken.map(|row| Position::new([row as u64])).or_else(|| misvalued(&Ruleset::Kayles, 1, 16))
    })];

    fn rules(self) -> impl Rules {
        Heaps(Box::new(self))
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        solve_splitting(self, position, ending)
    }
}
