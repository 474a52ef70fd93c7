//! What a reader can give as an answer.

use nimbook_engine::{Move, Position, Rulebook};
use serde::{Deserialize, Serialize};

/// The most heaps that a board holds.
pub const MOST_HEAPS: usize = Position::MOST_HEAPS;
/// The most counters in one heap of a board.
pub const LARGEST_HEAP: u64 = Position::LARGEST_HEAP;

/// Whether `position` can be drawn and played.
pub(crate) fn fits_board(position: &Position) -> bool {
    position.sizes().len() <= MOST_HEAPS && (1..=LARGEST_HEAP).contains(&position.largest())
}

/// Whether moves from `position` can be played and recorded.
pub(crate) fn is_playable(rulebook: &Rulebook, position: &Position) -> bool {
    rulebook.fits(position)
        && (rulebook.is_nim() || rulebook.options(position).len() <= u8::MAX.into())
}

/// A move in one byte. In Nim, three bits give the heap and five the number taken. In any other
/// game it is the move's place among the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Take(u8);

impl Take {
    /// The move from `before` to `after`.
    pub fn of(rulebook: &Rulebook, before: &Position, after: &Position) -> Self {
        match before.move_to(after).filter(|_| rulebook.is_nim()) {
            Some(mv) => mv.into(),
            None => {
                Self(rulebook.options(before).iter().take_while(|next| *next != after).count() as u8)
            }
        }
    }

    /// What this move leaves of `position`, if it is legal there.
    pub fn on(self, rulebook: &Rulebook, position: &Position) -> Option<Position> {
        match rulebook.is_nim() {
            true => Some(
                position.after(position.take(usize::from(self.0 >> 5), u64::from(self.0 & 31))?),
            ),
            false => rulebook.options(position).into_iter().nth(self.0.into()),
        }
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
}

impl Answer {
    /// The answer that calls these positions lost.
    pub fn lost(labels: impl IntoIterator<Item = bool>) -> Self {
        Self::Lost((0..64).zip(labels).map(|(place, lost)| u64::from(lost) << place).sum())
    }

    /// Whether this answer calls the position at `place` lost.
    pub fn calls_lost(&self, place: usize) -> bool {
        matches!(self, Self::Lost(bits) if place < 64 && bits >> place & 1 == 1)
    }
}
