//! The stored form of an answer, and of the moves in it.

use nimbook_engine::{Move, Position, Rulebook, Ruleset};
use serde::{Deserialize, Serialize};

use super::NAMED;

/// The number by which the move from `before` to `after` is stored. In Nim, five bits give the
/// number taken, and those above them the heap. In any other game it is the move's place among the options.
pub fn move_number(game: &Rulebook, before: &Position, after: &Position) -> u32 {
    match (game.ruleset(), before.move_to(after)) {
        (Ruleset::Nim, Some(mv)) => Take::from(mv).0.into(),
        _ => game.options(before).iter().take_while(|next| *next != after).count() as u32,
    }
}

/// What the move with this number leaves of `position`, if it is legal there.
pub fn after_move(game: &Rulebook, position: &Position, number: u32) -> Option<Position> {
    match game.ruleset() {
        Ruleset::Nim => {
            Some(position.after(position.take(number as usize >> 5, (number & 31).into())?))
        }
        _ => game.options(position).into_iter().nth(number as usize),
    }
}

/// A move's number in version 1, where it is one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Take(u8);

impl Take {
    /// The move from `before` to `after`, in a position that has at most 256.
    pub fn of(game: &Rulebook, before: &Position, after: &Position) -> Self {
        Self(move_number(game, before, after) as u8)
    }

    /// What this move leaves of `position`, if it is legal there.
    pub fn on(self, game: &Rulebook, position: &Position) -> Option<Position> {
        after_move(game, position, self.0.into())
    }

    pub(crate) fn all(numbers: &[u32]) -> Option<Vec<Self>> {
        numbers.iter().map(|&number| number.try_into().ok().map(Self)).collect()
    }

    pub(crate) fn numbers(takes: &[Self]) -> Vec<u32> {
        takes.iter().map(|take| take.0.into()).collect()
    }
}

impl From<Move> for Take {
    fn from(mv: Move) -> Self {
        Self((mv.heap().index() as u8) << 5 | mv.taken() as u8 & 31)
    }
}

/// One attempt at a [`Task`](crate::Task).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// One bit for each of the task's positions, lowest first, set if the reader calls it lost.
    /// For [reading](crate::activity), one for the page and then one for each guess.
    Lost(u64),
    /// Moves from the task's position. None at all says that no move wins.
    Moves(Vec<Take>),
    /// A number, or the place of a chosen option or move, counted from 0.
    Number(u16),
    /// A game against the perfect opponent, whose replies follow from the reader's moves.
    Game {
        /// Whether the reader chose to start.
        reader_starts: bool,
        /// The reader's moves.
        moves: Vec<Take>,
    },
    /// A position, or a list of values.
    Heaps(Position),
    /// Steps of a proof, by their places in the task.
    Steps(Vec<u8>),
    /// Version 3: [`Answer::Moves`], where a move's number needs more than a byte.
    LongMoves(Vec<u32>),
    /// Version 3: the same for [`Answer::Game`].
    LongGame(bool, Vec<u32>),
    /// Version 3: any other number, exactly, in its kind's own notation, such as `-3/4`.
    Numeral(String),
    /// Version 3: what the reader wrote.
    Text(String),
}

impl Answer {
    /// The earliest version of the formats that can hold it.
    pub fn version(&self) -> u8 {
        match self {
            Self::Lost(_)
            | Self::Moves(_)
            | Self::Number(_)
            | Self::Game { .. }
            | Self::Heaps(_)
            | Self::Steps(_) => 1,
            Self::LongMoves(_) | Self::LongGame(..) | Self::Numeral(_) | Self::Text(_) => NAMED,
        }
    }

    /// The answer that gives this whole number.
    pub fn of_number(number: u64) -> Self {
        number.try_into().map_or_else(|_| Self::Numeral(number.to_string()), Self::Number)
    }

    /// The whole number that it gives, if it gives one.
    pub fn number(&self) -> Option<u64> {
        match self {
            &Self::Number(number) => Some(number.into()),
            Self::Numeral(digits) => digits.parse().ok(),
            _ => None,
        }
    }

    /// The answer that marks the moves with these numbers.
    pub fn of_moves(moves: Vec<u32>) -> Self {
        Take::all(&moves).map_or(Self::LongMoves(moves), Self::Moves)
    }

    /// The numbers of the moves that it marks, if it is such an answer.
    pub fn moves(&self) -> Option<Vec<u32>> {
        match self {
            Self::Moves(takes) => Some(Take::numbers(takes)),
            Self::LongMoves(moves) => Some(moves.clone()),
            _ => None,
        }
    }

    /// The game in which the reader makes the moves with these numbers.
    pub fn of_game(reader_starts: bool, moves: Vec<u32>) -> Self {
        Take::all(&moves).map_or(Self::LongGame(reader_starts, moves), |moves| Self::Game {
            reader_starts,
            moves,
        })
    }

    /// Whether the reader started, and the numbers of their moves, if it is a game.
    pub fn game(&self) -> Option<(bool, Vec<u32>)> {
        match self {
            Self::Game { reader_starts, moves } => Some((*reader_starts, Take::numbers(moves))),
            Self::LongGame(reader_starts, moves) => Some((*reader_starts, moves.clone())),
            _ => None,
        }
    }

    /// The answer that calls these positions lost.
    pub fn lost(labels: impl IntoIterator<Item = bool>) -> Self {
        Self::Lost((0..64).zip(labels).map(|(place, lost)| u64::from(lost) << place).sum())
    }

    /// Whether this answer calls the position at `place` lost.
    pub fn calls_lost(&self, place: usize) -> bool {
        matches!(self, Self::Lost(bits) if place < 64 && bits >> place & 1 == 1)
    }
}
