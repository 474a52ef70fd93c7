//! Give one position's Grundy value.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, generators, require};
use crate::{Answer, Mistake, mistake};

/// The position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value(pub Position);

impl Kind for Value {
    /// The value that was given.
    type Wrong = u64;

    const GAMES: Games = Games::Any;
    const GENERATORS: &[Generator<Self>] = &[generators::value];

    fn boards(&self) -> &[Position] {
        std::slice::from_ref(&self.0)
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        require(game.fits(&self.0) && game.value(&self.0).is_some(), TaskError::Size)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        game.value(&self.0).map(Answer::of_number)
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<u64> {
        answer.number().map(|given| require(game.value(&self.0) == Some(given), given))
    }

    fn diagnose(&self, game: &Rulebook, _: &Answer, wrong: u64) -> Option<Mistake> {
        mistake::as_in_nim(game, wrong == self.0.nim_sum())
    }
}
