//! Put the steps of a proof in order, and leave out the false ones.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{Games, Generator, Kind, Marking, TaskError, require};
use crate::{Answer, Mistake};

/// For each step, a bit for every step that it needs, or `None` if it is false.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order(pub Vec<Option<u16>>);

/// What is wrong with a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// This step is false.
    FalseStep(u8),
    /// The first of these steps needs the second, which has not come yet.
    TooEarly(u8, u8),
    /// The steps are sound so far, but there are more.
    Incomplete,
}

impl Kind for Order {
    type Wrong = Wrong;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        require((2..=10).contains(&self.0.len()), TaskError::Size)
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        let (mut order, mut placed) = (Vec::new(), 0);
        let ready = |step: u8, placed: u16| {
            placed >> step & 1 == 0
                && self.0[usize::from(step)].is_some_and(|needs| needs & !placed == 0)
        };
        while let Some(step) = (0..self.0.len().min(16) as u8).find(|&step| ready(step, placed)) {
            placed |= 1 << step;
            order.push(step);
        }
        (!order.is_empty()).then_some(Answer::Steps(order))
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<Wrong> {
        let Answer::Steps(order) = answer else { return None };
        let needs = |step: u8| self.0.get(usize::from(step)).copied().filter(|_| step < 16);
        // A false step is the graver fault, wherever it stands.
        for &step in order {
            if needs(step)?.is_none() {
                return Some(Err(Wrong::FalseStep(step)));
            }
        }
        let mut placed = 0;
        for &step in order {
            match needs(step)?? & !placed {
                0 if placed >> step & 1 == 1 => return None,
                0 => placed |= 1 << step,
                missing => return Some(Err(Wrong::TooEarly(step, missing.trailing_zeros() as u8))),
            }
        }
        Some(require(order.len() == self.0.iter().flatten().count(), Wrong::Incomplete))
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: Wrong) -> Option<Mistake> {
        None
    }
}
