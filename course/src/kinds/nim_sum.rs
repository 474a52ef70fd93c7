//! Find a nim-sum.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{
    Games, Generator, Kind, LARGEST_NUMBER, Marking, TaskError,
    binary::{WrongColumn, mark_columns},
    generators, require,
};
use crate::{Answer, MOST_HEAPS, Mistake};

/// What to add, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NimSum {
    /// The numbers.
    pub numbers: Position,
    /// Whether the reader gives binary digits, rather than an ordinary number.
    pub in_digits: bool,
}

impl Kind for NimSum {
    type Wrong = WrongColumn;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[generators::nim_sum];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        let (count, largest) = (self.numbers.sizes().len(), self.numbers.largest());
        require(
            (2..=MOST_HEAPS).contains(&count) && (1..=LARGEST_NUMBER).contains(&largest),
            TaskError::Size,
        )
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        Some(Answer::of_number(self.numbers.nim_sum()))
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<WrongColumn> {
        mark_columns(self.numbers.nim_sum(), answer)
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, wrong: WrongColumn) -> Option<Mistake> {
        (self.numbers.total() == wrong.given.into()).then_some(Mistake::Carrying)
    }
}
