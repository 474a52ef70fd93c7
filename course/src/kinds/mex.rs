//! Give the mex of some numbers.

use nimbook_engine::{Position, Rulebook, binary};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, LARGEST_NUMBER, Marking, TaskError, generators, require};
use crate::{Answer, Mistake};

/// The numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mex(pub Position);

impl Mex {
    /// The right answer.
    pub fn mex(&self) -> u64 {
        binary::mex(self.0.sizes().iter().copied())
    }
}

impl Kind for Mex {
    /// The number that was given.
    type Wrong = u64;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[generators::mex];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require(
            (1..=12).contains(&self.0.sizes().len()) && self.0.largest() <= LARGEST_NUMBER,
            TaskError::Size,
        )
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        Some(Answer::of_number(self.mex()))
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<u64> {
        answer.number().map(|given| require(given == self.mex(), given))
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: u64) -> Option<Mistake> {
        None
    }
}
