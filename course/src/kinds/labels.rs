//! Marking for the kinds in which the reader labels a list of positions, as won or lost or by value.

use nimbook_engine::{Outcome, Position, Rulebook};

use super::Marking;
use crate::Answer;

/// Some labels are wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mislabelled {
    /// The first position whose label is.
    pub first: Position,
    /// How many there are.
    pub count: usize,
}

pub(super) fn verdicts(game: &Rulebook, positions: &[Position]) -> Answer {
    Answer::lost(positions.iter().map(|position| game.outcome(position) == Outcome::Lost))
}

pub(super) fn mark_verdicts(
    game: &Rulebook,
    positions: &[Position],
    answer: &Answer,
) -> Marking<Mislabelled> {
    let Answer::Lost(_) = answer else { return None };
    let mut wrong = positions.iter().enumerate().filter(|&(place, position)| {
        game.outcome(position) != Outcome::lost_if(answer.calls_lost(place))
    });
    Some(wrong.next().map_or(Ok(()), |(_, first)| {
        Err(Mislabelled { first: first.clone(), count: 1 + wrong.count() })
    }))
}

/// A value is wrong, and all those before it are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongValue {
    /// Its place in the list.
    pub place: usize,
    /// What the reader gave.
    pub given: u64,
}

pub(super) fn mark_values(right: &[u64], answer: &Answer) -> Marking<WrongValue> {
    let Answer::Heaps(given) = answer else { return None };
    let given = Some(given.sizes()).filter(|given| given.len() == right.len())?;
    let place = right.iter().zip(given).position(|(right, given)| right != given);
    Some(place.map_or(Ok(()), |place| Err(WrongValue { place, given: given[place] })))
}
