//! Call each of a few positions won or lost.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{
    Games, Generator, Kind, Marking, TaskError, generators,
    labels::{self, Mislabelled},
    require,
};
use crate::{Answer, Mistake, mistake};

/// The positions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict(pub Vec<Position>);

impl Kind for Verdict {
    type Wrong = Mislabelled;

    const GAMES: Games = Games::Any;
    const GENERATORS: &[Generator<Self>] = &[generators::verdict];

    fn boards(&self) -> &[Position] {
        &self.0
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        require(
            (1..=6).contains(&self.0.len()) && self.0.iter().all(|it| game.fits(it)),
            TaskError::Size,
        )
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        Some(labels::verdicts(game, &self.0))
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Mislabelled> {
        labels::mark_verdicts(game, &self.0, answer)
    }

    fn diagnose(&self, game: &Rulebook, answer: &Answer, _: Mislabelled) -> Option<Mistake> {
        mistake::of_labels(game, &self.0, answer)
    }
}
