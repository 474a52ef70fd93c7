//! Feedback and help for the exercises that ask for Grundy values.

use nimbook_course::{Answer, Task};
use nimbook_engine::Position;

use super::question::letter;
use crate::{
    tell,
    words::{listed, paragraph},
};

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
        _ => of(&Position::new([place as u64])),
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

pub fn complaint(task: &Task, answer: &Answer, place: usize) -> String {
    let given = match answer {
        Answer::Heaps(values) => values.sizes()[place],
        &Answer::Number(value) => value.into(),
        _ => 0,
    };
    let (name, values) = reached(task, place);
    let cause = if values.contains(&given) {
        say!(values.present, given)
    } else {
        say!(values.not_least, given)
    };
    let first =
        if task.values().len() > 1 { say!(values.first_wrong, name) } else { String::new() };
    // The whole list for one position would be the answer in all but name.
    let premise = if matches!(task.plain(), Task::Value(_) | Task::Mex(_)) {
        String::new()
    } else {
        premise(task, place)
    };
    paragraph([first, premise, cause])
}
