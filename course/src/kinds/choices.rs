//! Choose every right one of an author's options.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, require};
use crate::{Answer, Mistake};

/// The options, without their words. An answer is a number with a bit for each that is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// How many there are.
    pub options: u8,
    /// A bit for each right one, the first lowest.
    pub right: u8,
}

/// The first fault in an answer, by the option's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// It was chosen, and is not right.
    Chosen(usize),
    /// All that were chosen are right, but so is this.
    Missed(usize),
}

impl Choices {
    /// The places of the options that these bits choose.
    pub fn places(&self, bits: u64) -> impl Iterator<Item = usize> {
        (0..self.options.into()).filter(move |place| bits >> place & 1 == 1)
    }
}

impl Kind for Choices {
    type Wrong = Wrong;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require((2..=8).contains(&self.options), TaskError::Size)
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        (self.right != 0).then_some(Answer::Number(self.right.into()))
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<Wrong> {
        let chosen = answer.number().filter(|chosen| chosen >> self.options == 0)?;
        let right = u64::from(self.right);
        let wrong = self.places(chosen & !right).next().map(Wrong::Chosen);
        Some(wrong.or(self.places(right & !chosen).next().map(Wrong::Missed)).map_or(Ok(()), Err))
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: Wrong) -> Option<Mistake> {
        None
    }
}
