//! Write a number in binary, or read it from its digits.

use nimbook_engine::{Position, Rulebook, binary};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, LARGEST_NUMBER, Marking, TaskError, generators, require};
use crate::{Answer, Mistake};

/// The number, and the direction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Binary {
    /// The number.
    pub number: u16,
    /// Whether the reader writes its digits, rather than reading them.
    pub is_written: bool,
}

/// A number is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongColumn {
    /// What the reader gave.
    pub given: u64,
    /// The largest binary column in which it differs.
    pub power: u64,
}

pub(super) fn mark_columns(right: u64, answer: &Answer) -> Marking<WrongColumn> {
    let given = answer.number()?;
    Some(binary::leading(right ^ given).map_or(Ok(()), |power| Err(WrongColumn { given, power })))
}

impl Kind for Binary {
    type Wrong = WrongColumn;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[generators::binary];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require((1..=LARGEST_NUMBER).contains(&self.number.into()), TaskError::Size)
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        Some(Answer::Number(self.number))
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<WrongColumn> {
        mark_columns(self.number.into(), answer)
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: WrongColumn) -> Option<Mistake> {
        None
    }
}
