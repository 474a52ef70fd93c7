//! Choose one of an author's options.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, require};
use crate::{Answer, Mistake};

/// The options, without their words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// How many there are.
    pub options: u8,
    /// The place of the right one.
    pub right: u8,
}

impl Kind for Choice {
    /// The place of the option that was chosen.
    type Wrong = u8;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require((2..=8).contains(&self.options), TaskError::Size)
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        (self.right < self.options).then_some(Answer::Number(self.right.into()))
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<u8> {
        let chosen = u8::try_from(answer.number()?).ok().filter(|&chosen| chosen < self.options)?;
        Some(require(chosen == self.right, chosen))
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: u8) -> Option<Mistake> {
        None
    }
}
