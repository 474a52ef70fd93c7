//! Label single heaps won or lost, from 0 up.

use nimbook_engine::{Position, Rulebook, Shape};
use serde::{Deserialize, Serialize};

use super::{
    Games, Generator, Kind, Marking, TaskError,
    labels::{self, Mislabelled},
    require,
};
use crate::{Answer, Mistake};

/// The largest heap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strip(pub u8);

impl Strip {
    /// The heaps.
    pub fn positions(&self) -> Vec<Position> {
        Position::all(1, self.0.into()).collect()
    }
}

impl Kind for Strip {
    type Wrong = Mislabelled;

    const GAMES: Games = Games::Any;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        require(
            matches!(game.rules().shape(), Shape::Heaps | Shape::SplittingHeaps),
            TaskError::Kind,
        )?;
        require(self.0 <= 20 && game.fits(&Position::new([self.0.into()])), TaskError::Size)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        Some(labels::verdicts(game, &self.positions()))
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Mislabelled> {
        labels::mark_verdicts(game, &self.positions(), answer)
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: Mislabelled) -> Option<Mistake> {
        None
    }
}
