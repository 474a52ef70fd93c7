//! Add one heap that makes a position lost.

use nimbook_engine::{Outcome, Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, generators, require};
use crate::{Answer, LARGEST_HEAP, MOST_HEAPS, Mistake, mistake};

/// The heaps that are there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AddHeap(pub Position);

impl Kind for AddHeap {
    /// The position with the new heap, which is won.
    type Wrong = Position;

    const GAMES: Games = Games::Nim;
    const GENERATORS: &[Generator<Self>] = &[generators::add_heap];

    fn boards(&self) -> &[Position] {
        std::slice::from_ref(&self.0)
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        require(game.fits(&self.0) && self.0.sizes().len() < MOST_HEAPS, TaskError::Size)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        (1..=LARGEST_HEAP)
            .find(|&heap| game.outcome(&self.0.with(heap)) == Outcome::Lost)
            .map(Answer::of_number)
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Position> {
        let grown = answer
            .number()
            .filter(|&heap| heap > 0)
            .map(|heap| self.0.with(heap))
            .filter(|grown| game.fits(grown))?;
        Some(require(game.outcome(&grown) == Outcome::Lost, grown))
    }

    fn diagnose(&self, game: &Rulebook, _: &Answer, wrong: Position) -> Option<Mistake> {
        mistake::of_target(&wrong, game.ending())
    }
}
