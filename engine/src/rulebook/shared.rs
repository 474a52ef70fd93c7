//! A thread's memory of its searches, for callers that have nowhere to keep a rulebook.

use std::cell::RefCell;

use super::Rulebook;
use crate::{Ending, Referee, Ruleset};

/// Everything is forgotten past this many games...
const MOST_GAMES: usize = 32;
/// ...or this many moves looked at, which is more than one exercise can need.
const MOST_EFFORT: usize = 8 * Referee::MOST_MOVES;

thread_local!(static SHARED: RefCell<Vec<Rulebook>> = const { RefCell::new(Vec::new()) });

impl Rulebook {
    /// The rulebook of a game, with what this thread's earlier searches of it have settled.
    ///
    /// Those make a later search shorter, so more may fit: see [`Rulebook::as_if_new`].
    pub fn shared(ruleset: Ruleset, ending: Ending) -> Self {
        let new = Self::new(ruleset, ending);
        SHARED.with_borrow_mut(|shared| {
            let effort: usize = shared.iter().map(Self::effort).sum();
            if shared.len() > MOST_GAMES || effort > MOST_EFFORT {
                shared.clear();
            }
            if let Some(known) = shared.iter().find(|known| **known == new) {
                return known.clone();
            }
            // A game that theory answers has nothing to remember.
            shared.retain(|known| known.effort() > 0);
            shared.push(new.clone());
            new
        })
    }

    /// What `ask` would give if this rulebook had searched nothing yet. It may be called twice.
    ///
    /// Which positions fit decides which links open and which variants are drawn, and so must be
    /// the same for a student and their teacher, whatever each has looked at before.
    pub fn as_if_new<T>(&self, mut ask: impl FnMut() -> T) -> T {
        loop {
            let (is_new, answer) = (self.effort() == 0, ask());
            // While all searches together are within the limit of one, none can have needed another's help.
            if is_new || self.effort() <= Referee::MOST_MOVES {
                return answer;
            }
            self.referee.replace(Referee::of(self.rules.clone(), self.ending));
        }
    }

    fn effort(&self) -> usize {
        self.referee.borrow().effort
    }
}
