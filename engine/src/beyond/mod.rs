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
use crate::{Rules, Ruleset};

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

pub(crate) fn rules(ruleset: &Ruleset) -> Option<Rc<dyn Rules>> {
    Some(match ruleset {
        Ruleset::Nim => return None,
        Ruleset::Subtract(takes) => {
            Rc::new(Heaps(Box::new(subtraction::Subtraction::up_to(takes, heaps::LARGEST))))
        }
        Ruleset::Nimble => Rc::new(nimble::Nimble),
        Ruleset::Northcott => Rc::new(northcott::Northcott),
        Ruleset::Turtles => Rc::new(turtles::Turtles),
        Ruleset::Staircase => Rc::new(staircase::Staircase),
        Ruleset::Lasker => Rc::new(Heaps(Box::new(lasker::Lasker))),
        Ruleset::Kayles => Rc::new(Heaps(Box::new(kayles::Kayles))),
        Ruleset::Grundy => Rc::new(Heaps(Box::new(grundy::Grundy::up_to(heaps::LARGEST)))),
        Ruleset::Wythoff => Rc::new(wythoff::Wythoff),
        &Ruleset::Moore(heaps) => Rc::new(moore::Moore(heaps)),
        Ruleset::Sum(parts) => Rc::new(sum::Sum::new(parts)),
    })
}
