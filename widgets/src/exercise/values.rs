//! Feedback and help for the exercises that ask for Grundy values.

use nimbook_course::{Answer, Task};
use nimbook_engine::{Position, Rulebook, Ruleset};

use super::question::letter;
use crate::{
    games::scene::board_of,
    tell,
    words::{listed, paragraph},
};

/// The values of a position's parts, if it has several.
pub fn parts(rulebook: &Rulebook, position: &Position) -> Option<Position> {
    let parts = board_of(rulebook).map_or_else(|| position.clone(), |board| board.parts(position));
    rulebook.rules().hidden_heaps(&parts).filter(|values| values.sizes().len() > 1)
}

/// What the value at `place` belongs to, and the values of all that it can move to.
fn reached(task: &Task, place: usize) -> (String, Vec<u64>) {
    let rulebook = task.rulebook();
    let of = |position: &Position| {
        (
            tell::name(&rulebook, position),
            rulebook.options(position).iter().filter_map(|next| rulebook.value(next)).collect(),
        )
    };
    let (name, values): (_, Vec<u64>) = match task.plain() {
        Task::Graph(arrows) => (
            letter(place).into(),
            (0..)
                .zip(task.values())
                .filter(|(point, _)| arrows[place] >> point & 1 == 1)
                .map(|(_, value)| value)
                .collect(),
        ),
        Task::Mex(numbers) => (String::new(), numbers.sizes().into()),
        Task::Value(position) => of(position),
        _ => (say!(strip.heap, size = place), of(&Position::new([place as u64])).1),
    };
    (
        name,
        (0..=values.iter().copied().max().unwrap_or(0))
            .filter(|value| values.contains(value))
            .collect(),
    )
}

/// The values that one move reaches, without their mex.
pub fn premise(task: &Task, place: usize) -> String {
    match reached(task, place) {
        (name, values) if name.is_empty() => say!(values.in_order, values = listed(values)),
        (name, values) if values.is_empty() => say!(values.stuck, name),
        (name, values) => say!(values.reaches, name, count = values.len(), values = listed(values)),
    }
}

/// What a split is worth, in the games that have one.
pub fn splits(task: &Task) -> String {
    match task.rulebook().ruleset() {
        Ruleset::Lasker | Ruleset::Kayles | Ruleset::Grundy => say!(method.two_heaps),
        _ => String::new(),
    }
}

pub fn complaint(task: &Task, answer: &Answer, place: usize) -> String {
    let given = match answer {
        Answer::Heaps(values) => values.sizes()[place],
        &Answer::Number(value) => value.into(),
        _ => 0,
    };
    let (rulebook, (name, values)) = (task.rulebook(), reached(task, place));
    let cause = if values.contains(&given) {
        say!(values.present, given)
    } else if matches!(task, Task::Mex(_)) {
        say!(values.not_least, given)
    } else {
        say!(values.smaller, given)
    };
    match task.plain() {
        Task::Value(position) => match parts(&rulebook, position) {
            Some(parts) if parts.total() == given.into() => say!(values.added, given),
            Some(_) => say!(values.not_the_sum, given),
            // The whole list of values that it reaches would be the answer in all but name.
            None => match rulebook
                .options(position)
                .iter()
                .find(|next| rulebook.value(next) == Some(given))
            {
                Some(next) => say!(values.reached, given, position = tell::name(&rulebook, next)),
                None => say!(values.smaller, given),
            },
        },
        Task::Mex(_) => cause,
        _ => paragraph([say!(values.first_wrong, name), splits(task), premise(task, place), cause]),
    }
}
