//! Find the one blunder in a game.

use nimbook_engine::{Game, Judgement, Position, Rulebook, Turn};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, generators, require};
use crate::{Answer, Mistake, wire::after_move};

/// The game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blunder {
    /// Its opening.
    pub start: Position,
    /// The numbers of its moves.
    pub moves: Vec<u32>,
}

fn is_blunder(turn: &Turn) -> bool {
    turn.judgement == Judgement::Blunder
}

impl Blunder {
    /// The game, if its moves are legal.
    pub fn played(&self, game: &Rulebook) -> Option<Game> {
        let mut played = Game::under(game.clone(), self.start.clone());
        for &number in &self.moves {
            played.play_to(&after_move(game, played.position(), number)?);
        }
        Some(played)
    }
}

impl Kind for Blunder {
    /// The move that was chosen, which is no blunder.
    type Wrong = Turn;

    const GAMES: Games = Games::Any;
    const GENERATORS: &[Generator<Self>] = &[generators::blunder];

    fn boards(&self) -> &[Position] {
        std::slice::from_ref(&self.start)
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        // A game that can go round in circles has no longest answer.
        require(!game.rules().can_loop(), TaskError::Kind)?;
        require(game.fits(&self.start), TaskError::Size)?;
        let played = self.played(game).ok_or(TaskError::Game)?;
        require(played.turns().iter().filter(|turn| is_blunder(turn)).count() == 1, TaskError::Game)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        Some(Answer::of_number(self.played(game)?.turns().iter().position(is_blunder)? as u64))
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Turn> {
        let turn = self.played(game)?.turns().get(usize::try_from(answer.number()?).ok()?)?.clone();
        Some(require(is_blunder(&turn), turn))
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: Turn) -> Option<Mistake> {
        None
    }
}
