//! Label two heaps of every size, working backwards.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{
    Games, Generator, Kind, Marking, TaskError,
    labels::{self, Mislabelled},
    require,
};
use crate::{Answer, Mistake, mistake};

/// The grid's sizes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// The largest of the two heaps.
    pub largest: u8,
    /// A third heap that stands beside them, or 0.
    pub beside: u8,
}

impl Grid {
    /// Its squares, row by row.
    pub fn positions(&self) -> Vec<Position> {
        let with_third =
            |two: Position| if self.beside > 0 { two.with(self.beside.into()) } else { two };
        Position::all(2, self.largest.into()).map(with_third).collect()
    }
}

impl Kind for Grid {
    type Wrong = Mislabelled;

    const GAMES: Games = Games::Nim;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require((1..=6).contains(&self.largest) && self.beside <= self.largest, TaskError::Size)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        Some(labels::verdicts(game, &self.positions()))
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Mislabelled> {
        labels::mark_verdicts(game, &self.positions(), answer)
    }

    fn diagnose(&self, game: &Rulebook, answer: &Answer, _: Mislabelled) -> Option<Mistake> {
        mistake::of_labels(game, &self.positions(), answer)
    }
}
