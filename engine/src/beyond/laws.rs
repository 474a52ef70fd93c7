//! The theorems of Part II, each held against the referee on small positions.

use std::rc::Rc;

use super::{kayles, subtraction::Subtraction, wythoff};
use crate::{
    Ending::{self, Misere, Normal},
    Outcome, Position, Referee, Rules, Ruleset,
};

/// A law's name, and the search for a position on which it fails.
pub type Trial = (&'static str, fn() -> Option<Position>);

/// A slip in a name must stop the law, which would otherwise pass untested.
fn rules(name: &str) -> Rc<dyn Rules> {
    Ruleset::named(name).unwrap_or_else(|| panic!("`{name}` is not a game")).rules()
}

fn referee(name: &str, ending: Ending) -> Referee {
    Referee::of(rules(name), ending)
}

/// A position whose hidden heaps do not add up to the value that the mex gives.
fn misvalued(name: &str, heaps: usize, largest: u64) -> Option<Position> {
    let (rules, mut referee) = (rules(name), referee(name, Normal));
    Position::all(heaps, largest).find(|position| {
        rules.hidden_heaps(position).map(|heaps| heaps.nim_sum()) != Some(referee.value(position))
    })
}

/// A position whose verdict is not what `is_lost` says.
fn misjudged(
    name: &str,
    ending: Ending,
    positions: impl Iterator<Item = Position>,
    is_lost: impl Fn(&Position) -> bool,
) -> Option<Position> {
    let (mut referee, mut positions) = (referee(name, ending), positions.peekable());
    assert!(positions.peek().is_some(), "the law is tried on no position of {name}");
    positions.find(|position| referee.search(position) != Some(Outcome::lost_if(is_lost(position))))
}

fn against_theory(name: &str, positions: impl Iterator<Item = Position>) -> Option<Position> {
    let rules = rules(name);
    misjudged(name, Normal, positions.filter(|position| rules.fits(position)), |position| {
        rules.verdict(position, Normal) == Some(Outcome::Lost)
    })
}

fn one_to(most: u64, ending: Ending) -> Option<Position> {
    let name = Ruleset::Subtract((1..=most).collect()).to_string();
    misjudged(&name, ending, Position::all(1, 60), |heap| {
        heap.largest() % (most + 1) == u64::from(ending == Misere)
    })
}

pub const TRIALS: &[Trial] = &[
    ("take-up-to", || (1..=7).find_map(|most| one_to(most, Normal))),
    ("take-up-to-misere", || (1..=7).find_map(|most| one_to(most, Misere))),
    ("subtraction-repeats", || {
        let mut sets = (1..64u64)
            .map(|bits| Vec::from_iter((1..=6).filter(|take| bits >> (take - 1) & 1 == 1)));
        sets.find_map(|takes| {
            let (name, solved) = (
                Ruleset::Subtract(takes.clone()).to_string(),
                Subtraction::solved(&takes, Some(Normal)),
            );
            misjudged(&name, Normal, Position::all(1, 100), |heap| {
                solved.period().is_some() && solved.label(heap.largest()) == Some(0)
            })
        })
    }),
    ("nimble", || misvalued("nimble", 4, 6)),
    ("northcott", || against_theory("northcott", Position::all(4, 8))),
    ("turtles", || misvalued("turtles", 9, 1)),
    ("staircase", || misvalued("staircase", 4, 2)),
    ("value-zero-is-lost", || {
        ["subtract:1,3,4", "kayles", "wythoff", "moore:2"].into_iter().find_map(|name| {
            let values = std::cell::RefCell::new(referee(name, Normal));
            misjudged(name, Normal, Position::all(2, 7), |position| {
                values.borrow_mut().value(position) == 0
            })
        })
    }),
    ("sprague-grundy", || {
        misvalued("nim+subtract:1,3,4+wythoff", 4, 4).or_else(|| misvalued("grundy", 2, 9))
    }),
    ("lasker", || misvalued("lasker", 1, 16)),
    ("kayles-period", || {
        // The check that the book's proof calls for.
        let (from, period) = (kayles::PERIODIC_FROM as usize, kayles::PERIOD as usize);
        let values = kayles::values(2 * (from + period) as u64 + 2);
        let broken = (from..2 * from + period + 2).find(|&row| values[row] != values[row + period]);
        broken.map(|row| Position::new([row as u64])).or_else(|| misvalued("kayles", 1, 16))
    }),
    ("wythoff-greedy", || {
        let mut used = vec![0];
        let pairs = Vec::from_iter((1..30).map(|gap| {
            let least = crate::binary::mex(used.iter().copied());
            used.extend([least, least + gap]);
            Position::new([least, least + gap])
        }));
        misjudged("wythoff", Normal, Position::all(2, 25), |position| {
            position.is_over() || pairs.contains(&position.tidied())
        })
    }),
    ("wythoff-golden", || {
        let is_lost = |position: &Position| {
            wythoff::lost_pair(position.sizes()[0].abs_diff(position.sizes()[1]))[1]
                == position.largest().into()
        };
        misjudged("wythoff", Normal, Position::all(2, 25), is_lost)
    }),
    ("moore", || {
        ["moore:2", "moore:3"]
            .into_iter()
            .find_map(|name| against_theory(name, Position::all(4, 4)))
    }),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "`kales` is not a game")]
    fn a_law_of_values_fails_in_a_misspelt_game() {
        misvalued("kales", 1, 3);
    }

    #[test]
    #[should_panic(expected = "`more:2` is not a game")]
    fn a_law_of_verdicts_fails_in_a_misspelt_game() {
        against_theory("more:2", Position::all(2, 2));
    }

    #[test]
    #[should_panic(expected = "`nimm` is not a game")]
    fn a_misspelt_game_is_not_taken_for_nim() {
        misjudged("nimm", Normal, Position::all(2, 2), |position| position.nim_sum() == 0);
    }

    #[test]
    #[should_panic(expected = "no position")]
    fn a_law_fails_if_none_of_its_positions_fits_the_game() {
        against_theory("wythoff", Position::all(3, 2));
    }
}
