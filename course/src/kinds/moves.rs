//! Find a winning move, or all of them, or say that there is none.

use nimbook_engine::{Outcome, Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, generators, require};
use crate::{
    Answer, Mistake, mistake,
    wire::{after_move, move_number},
};

/// The position, and what to find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    /// The position.
    pub position: Position,
    /// What to find.
    pub wanted: Wanted,
}

/// Which winning moves the reader must find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// Any one.
    One,
    /// Any one, or none if the position is lost.
    OneIfAny,
    /// All of them.
    All,
}

/// What is wrong with some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// One leaves this position, which is won.
    Loses(Position),
    /// The reader says that no move wins, and one does.
    MissedWin,
    /// They all win, but there are others.
    Incomplete,
}

impl Moves {
    /// The answer whose moves leave these positions.
    pub fn answer(&self, game: &Rulebook, left: &[Position]) -> Answer {
        Answer::of_moves(left.iter().map(|next| move_number(game, &self.position, next)).collect())
    }

    /// What the moves of an answer leave, if they are legal.
    pub fn given(&self, game: &Rulebook, answer: &Answer) -> Option<Vec<Position>> {
        answer.moves()?.into_iter().map(|number| after_move(game, &self.position, number)).collect()
    }
}

impl Kind for Moves {
    type Wrong = Wrong;

    const GAMES: Games = Games::Any;
    const GENERATORS: &[Generator<Self>] = &[generators::moves];

    fn boards(&self) -> &[Position] {
        std::slice::from_ref(&self.position)
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        require(game.fits(&self.position), TaskError::Size)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        let mut winning = game.winning(&self.position);
        if self.wanted != Wanted::All {
            winning.truncate(1);
        }
        (!winning.is_empty() || self.wanted == Wanted::OneIfAny)
            .then(|| self.answer(game, &winning))
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Wrong> {
        let given = self
            .given(game, answer)
            .filter(|given| given.len() <= 1 || self.wanted == Wanted::All)?;
        if let Some(losing) = given.iter().find(|next| game.outcome(next) == Outcome::Won) {
            return Some(Err(Wrong::Loses(losing.clone())));
        }
        Some(match self.wanted {
            Wanted::All => require(
                game.winning(&self.position).iter().all(|next| given.contains(next)),
                Wrong::Incomplete,
            ),
            _ => require(
                !given.is_empty() || game.outcome(&self.position) == Outcome::Lost,
                Wrong::MissedWin,
            ),
        })
    }

    fn diagnose(&self, game: &Rulebook, answer: &Answer, wrong: Wrong) -> Option<Mistake> {
        match wrong {
            Wrong::Loses(left) => mistake::of_move(game, &self.position, &left),
            Wrong::MissedWin => mistake::of_labels(game, self.boards(), &Answer::lost([true])),
            Wrong::Incomplete => mistake::of_too_few(game, answer.moves()?.len()),
        }
    }
}
