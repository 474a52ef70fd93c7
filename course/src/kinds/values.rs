//! Give the Grundy values of single heaps, from 0 up.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{
    Games, Generator, Kind, Marking, TaskError,
    labels::{self, WrongValue},
    strip::Strip,
};
use crate::{Answer, Mistake, mistake};

/// The largest heap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values(pub u8);

impl Values {
    /// The right values.
    pub fn values(&self, game: &Rulebook) -> Vec<u64> {
        Strip(self.0).positions().iter().filter_map(|heap| game.value(heap)).collect()
    }
}

impl Kind for Values {
    type Wrong = WrongValue;

    const GAMES: Games = Games::Any;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        Strip(self.0).check(game)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        Some(Answer::Heaps(Position::new(self.values(game))))
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<WrongValue> {
        labels::mark_values(&self.values(game), answer)
    }

    fn diagnose(&self, game: &Rulebook, answer: &Answer, _: WrongValue) -> Option<Mistake> {
        mistake::as_in_nim(game, *answer == Answer::Heaps((0..=self.0.into()).collect()))
    }
}
