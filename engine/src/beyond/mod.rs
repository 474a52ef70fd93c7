//! The games beyond Nim, a module for each.

mod grundy;
mod heaps;
mod kayles;
mod lasker;
pub(crate) mod laws;
mod moore;
mod nimble;
pub mod northcott;
mod solve;
mod staircase;
pub mod subtraction;
mod sum;
mod turtles;
pub mod wythoff;

use std::rc::Rc;

use self::heaps::Heaps;
pub use self::{
    solve::{MOST_LISTED, OutOfReach, Solution, solve},
    sum::parts,
};
use crate::{Rules, Ruleset, apart, nim::Nim};

/// The values of single heaps from 0 to `largest`, in a game whose heaps split.
pub fn heap_values(ruleset: &Ruleset, largest: u64) -> Option<Vec<u64>> {
    let game: Box<dyn heaps::HeapGame> = match ruleset {
        Ruleset::Lasker => Box::new(lasker::Lasker),
        Ruleset::Kayles => Box::new(kayles::Kayles),
        Ruleset::Grundy => Box::new(grundy::Grundy::up_to(largest.min(grundy::LARGEST))),
        _ => return None,
    };
    Some(Heaps(game).hidden_heaps(&(0..=largest).collect())?.sizes().into())
}

pub(crate) fn rules(ruleset: &Ruleset) -> Rc<dyn Rules> {
    match ruleset {
        Ruleset::Nim => Rc::new(Nim),
        Ruleset::Subtract(takes) => {
            apart!(
                Subtraction,
                shared(Heaps(Box::new(subtraction::Subtraction::up_to(takes, heaps::LARGEST))))
            )
        }
        Ruleset::Nimble => apart!(Disguises, shared(nimble::Nimble)),
        Ruleset::Northcott => apart!(Disguises, shared(northcott::Northcott)),
        Ruleset::Turtles => apart!(Disguises, shared(turtles::Turtles)),
        Ruleset::Staircase => apart!(Disguises, shared(staircase::Staircase)),
        Ruleset::Lasker => apart!(Splitting, shared(Heaps(Box::new(lasker::Lasker)))),
        Ruleset::Kayles => apart!(Splitting, shared(Heaps(Box::new(kayles::Kayles)))),
        Ruleset::Grundy => {
            apart!(Splitting, shared(Heaps(Box::new(grundy::Grundy::up_to(heaps::LARGEST)))))
        }
        Ruleset::Wythoff => apart!(Wythoff, shared(wythoff::Wythoff)),
        &Ruleset::Moore(heaps) => apart!(Moore, shared(moore::Moore(heaps))),
        Ruleset::Sum(parts) => apart!(Sums, shared(sum::Sum::new(parts))),
    }
}

/// A game must lose its type inside [`apart!`], or its methods would be reached from outside.
fn shared(rules: impl Rules + 'static) -> Rc<dyn Rules> {
    Rc::new(rules)
}
