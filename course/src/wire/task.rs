//! The stored form of a task.

use nimbook_engine::{Ending, Position, Ruleset};
use serde::{Deserialize, Serialize};

use super::{NAMED, Take, game};
use crate::FalseRule;

/// One question with its numbers, as it is stored. It holds everything that marking needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Call each position won or lost.
    Verdicts(Vec<Position>, Ending),
    /// Make a winning move.
    Move(Position, Ending),
    /// Make a winning move, or say that there is none.
    MoveIfAny(Position, Ending),
    /// Find every winning move.
    AllMoves(Position, Ending),
    /// Add one heap that makes the position lost.
    AddHeap(Position, Ending),
    /// Write this number in binary.
    ToBinary(u16),
    /// Read this number from its binary digits.
    FromBinary(u16),
    /// Find the nim-sum, digit by digit.
    SumDigits(Position),
    /// Find the nim-sum, as an ordinary number.
    SumNumber(Position),
    /// Label two heaps of every size up to the first number, beside a heap of the second.
    Grid(u8, u8, Ending),
    /// Label every position of the game tree.
    Tree(Position, Ending),
    /// Choose who starts, and beat the perfect opponent.
    Beat(Position, Ending),
    /// Find the one blunder among these moves.
    Blunder(Position, Ending, Vec<Take>),
    /// Give a position, of at least this many heaps, on which the rule fails.
    Counterexample(FalseRule, u8),
    /// Order a proof. Each step has a bit for every step that it needs, or is `None` if it is false.
    Order(Vec<Option<u16>>),
    /// Choose among this many options. The second number is the place of the right one.
    Choice(u8, u8),
    /// A task in some other game than Nim.
    In(#[serde(with = "game")] Ruleset, #[serde(deserialize_with = "unnested")] Box<Self>),
    /// Label single heaps, from 0 up to this one.
    Strip(u8, Ending),
    /// Give the Grundy values of single heaps, from 0 up to this one.
    Values(u8),
    /// Give the Grundy value of each point of a graph. Each has a bit for every earlier one that it can move to.
    Graph(Vec<u16>),
    /// Give this position's Grundy value.
    Value(Position),
    /// Give the mex of these numbers.
    Mex(Position),
    /// Version 3: a task that none of the others can hold.
    Named(Named),
}

/// Refuses a game within a game at once, so that no forged link can nest them until the stack runs out.
fn unnested<'de, D: serde::Deserializer<'de>>(task: D) -> Result<Box<Task>, D::Error> {
    thread_local!(static INSIDE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if INSIDE.replace(true) {
        return Err(serde::de::Error::custom("a game within a game"));
    }
    let task = Box::deserialize(task);
    INSIDE.set(false);
    task
}

/// A task that names its kind. It can be stored and passed on even where that kind is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    pub(crate) kind: String,
    pub(crate) generator: u8,
    pub(crate) ending: Ending,
    /// The kind's own type, in postcard's format.
    pub(crate) numbers: Vec<u8>,
}

impl Task {
    /// The task without its game.
    pub fn plain(&self) -> &Self {
        match self {
            Self::In(_, task) => task,
            task => task,
        }
    }

    /// The same task in the game `ruleset`.
    pub fn within(self, ruleset: &Ruleset) -> Self {
        if *ruleset == Ruleset::default() {
            self
        } else {
            Self::In(ruleset.clone(), Box::new(self))
        }
    }

    /// The game that it is asked in.
    pub fn ruleset(&self) -> &Ruleset {
        if let Self::In(ruleset, _) = self { ruleset } else { &Ruleset::Nim }
    }

    /// The earliest version of the formats that can hold it.
    pub fn version(&self) -> u8 {
        if matches!(self.plain(), Self::Named(_)) || !game::is_in_version_one(self.ruleset()) {
            NAMED
        } else {
            1
        }
    }

    /// Whether the two are of one kind, and in one game.
    pub fn is_like(&self, other: &Self) -> bool {
        self.ruleset() == other.ruleset()
            && match (self.plain(), other.plain()) {
                (Self::Named(own), Self::Named(other)) => own.kind == other.kind,
                (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
            }
    }
}
