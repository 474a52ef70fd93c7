//! Give a position on which a plausible rule fails.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, require};
use crate::{Answer, FalseRule, Mistake};

/// The rule, and how large the position must be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counterexample {
    /// The rule.
    pub rule: FalseRule,
    /// The fewest heaps.
    pub heaps: u8,
}

/// Why a position is no counterexample.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// It has fewer heaps than the task asks for.
    TooFewHeaps,
    /// The rule says nothing about it.
    RuleSilent,
    /// The rule is right about it.
    RuleHolds(Position),
}

impl Kind for Counterexample {
    type Wrong = Wrong;

    const GAMES: Games = Games::Nim;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require((1..=5).contains(&self.heaps), TaskError::Size)
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        self.rule.smallest_counterexample(self.heaps.into()).map(Answer::Heaps)
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Wrong> {
        let Answer::Heaps(position) = answer else { return None };
        game.fits(position).then(|| match self.rule.holds(position) {
            _ if position.tidied().sizes().len() < self.heaps.into() => Err(Wrong::TooFewHeaps),
            None => Err(Wrong::RuleSilent),
            Some(holds) => require(!holds, Wrong::RuleHolds(position.clone())),
        })
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: Wrong) -> Option<Mistake> {
        None
    }
}
