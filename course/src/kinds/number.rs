//! Give the number that an author asks for, exactly.

use std::fmt;

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, require};
use crate::{Answer, Mistake};

/// The right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Number(pub Fraction);

/// A number in its lowest terms. As text it is `12` or `-3/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fraction {
    top: i128,
    bottom: i128,
}

impl Fraction {
    /// The most digits above the line, and below it.
    pub const MOST_DIGITS: u32 = 30;

    /// `top` over `bottom`, unless that is no number or has too many digits.
    pub fn new(top: i128, bottom: i128) -> Option<Self> {
        let (mut common, mut rest) = (top.checked_abs()?, Some(bottom).filter(|&it| it > 0)?);
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        let (top, bottom) = (top / common, bottom / common);
        (top.abs().max(bottom) < 10i128.pow(Self::MOST_DIGITS)).then_some(Self { top, bottom })
    }

    /// Reads what [`fmt::Display`] writes, in any terms.
    pub fn read(text: &str) -> Option<Self> {
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        Self::new(top.parse().ok()?, bottom.parse().ok()?)
    }

    /// Its top and its bottom, which is above 0.
    pub fn parts(self) -> (i128, i128) {
        (self.top, self.bottom)
    }

    /// The answer that gives it.
    pub fn answer(self) -> Answer {
        match (u64::try_from(self.top), self.bottom) {
            (Ok(whole), 1) => Answer::of_number(whole),
            _ => Answer::Numeral(self.to_string()),
        }
    }

    /// The number that an answer gives.
    pub fn of(answer: &Answer) -> Option<Self> {
        match answer {
            Answer::Numeral(text) => Self::read(text),
            _ => Self::new(answer.number()?.into(), 1),
        }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bottom {
            1 => write!(f, "{}", self.top),
            bottom => write!(f, "{}/{bottom}", self.top),
        }
    }
}

impl Kind for Number {
    /// The number that was given.
    type Wrong = Fraction;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require(Fraction::new(self.0.top, self.0.bottom) == Some(self.0), TaskError::Size)
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        Some(self.0.answer())
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<Fraction> {
        Fraction::of(answer).map(|given| require(given == self.0, given))
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: Fraction) -> Option<Mistake> {
        None
    }
}
