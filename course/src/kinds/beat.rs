//! Choose who starts, and beat the perfect opponent.

use nimbook_engine::{Game, Judgement, Level, Outcome, Player, Position, Rulebook, Turn};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, generators, require};
use crate::{
    Answer, Mistake, mistake,
    wire::{after_move, move_number},
};

/// The opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat(pub Position);

/// Why a game is not a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// The reader chose the side that loses.
    Starter,
    /// They had a won game until this move.
    Threw(Turn),
    /// They stopped in a won game.
    Unfinished,
}

impl Beat {
    /// The game that an answer played, with the opponent's replies.
    pub fn played(&self, game: &Rulebook, answer: &Answer) -> Option<Game> {
        let (reader_starts, moves) = answer.game()?;
        let (mut played, mut moves) =
            (Game::under(game.clone(), self.0.clone()), moves.into_iter());
        loop {
            let is_readers = (played.to_move() == Player::First) == reader_starts;
            let next = match (!is_readers)
                .then(|| Level::Perfect.reply(game, played.position(), 0))
                .flatten()
            {
                Some(reply) => reply,
                None => {
                    let Some(number) = moves.next() else { return Some(played) };
                    after_move(game, played.position(), number)?
                }
            };
            played.play_to(&next);
        }
    }
}

impl Kind for Beat {
    type Wrong = Wrong;

    const GAMES: Games = Games::Any;
    const GENERATORS: &[Generator<Self>] = &[generators::beat];

    fn boards(&self) -> &[Position] {
        std::slice::from_ref(&self.0)
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        // A game that can go round in circles has no longest answer.
        require(!game.rules().can_loop(), TaskError::Kind)?;
        require(game.fits(&self.0), TaskError::Size)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        let (reader_starts, mut moves) = (game.outcome(&self.0) == Outcome::Won, Vec::new());
        loop {
            let answer = Answer::of_game(reader_starts, moves.clone());
            let played = self.played(game, &answer)?;
            match game.winning(played.position()).first() {
                Some(next) => moves.push(move_number(game, played.position(), next)),
                None => return Some(answer),
            }
        }
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Wrong> {
        let (played, (reader_starts, _)) = (self.played(game, answer)?, answer.game()?);
        let reader = if reader_starts { Player::First } else { Player::Second };
        Some(match played.turns().iter().find(|turn| turn.judgement == Judgement::Blunder) {
            _ if reader_starts != (game.outcome(&self.0) == Outcome::Won) => Err(Wrong::Starter),
            Some(turn) => Err(Wrong::Threw(turn.clone())),
            None => require(played.winner() == Some(reader), Wrong::Unfinished),
        })
    }

    fn diagnose(&self, game: &Rulebook, answer: &Answer, wrong: Wrong) -> Option<Mistake> {
        match wrong {
            Wrong::Starter => {
                mistake::of_labels(game, self.boards(), &Answer::lost([!answer.game()?.0]))
            }
            Wrong::Threw(turn) => mistake::of_move(game, &turn.before, &turn.after),
            Wrong::Unfinished => None,
        }
    }
}
