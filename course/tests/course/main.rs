//! Exercises, their marking, and everything that is stored or sent.

mod activities;
mod codes;
mod diagnosis;
mod examples;
mod frozen;
mod games;
mod marking;
mod merging;
mod naming;
mod searching;
#[path = "../../../tests/support/storage.rs"]
mod storage;
mod storing;
mod tabs;
mod values;

use nimbook_course::{Answer, Assignment, Date, Take, Task, assignment::Item};
use nimbook_engine::Position;

fn heaps(text: &str) -> Position {
    text.parse().expect("heaps")
}

/// The answer that makes these moves, each given by the position that it leaves.
fn moves(from: &str, to: &[&str]) -> Answer {
    Answer::Moves(
        to.iter()
            .map(|to| Take::from(heaps(from).move_to(&heaps(to)).expect("a legal move")))
            .collect(),
    )
}

/// An assignment with every kind of task.
fn assignment() -> Assignment {
    use nimbook_engine::Ending::Misere;
    let fixed = [
        Task::Grid(3, 1, Misere),
        Task::Tree(heaps("2 2"), Misere),
        Task::Counterexample(nimbook_course::FalseRule::LeaveOne, 3),
        Task::Order(vec![Some(0b100), None, Some(0)]),
        Task::Choice(4, 2),
    ];
    let tasks = examples::generators().into_iter().map(|task| task.variant(1)).chain(fixed);
    let items = tasks
        .enumerate()
        .map(|(place, task)| Item::new(&format!("e{place}"), task.clone(), task.can_vary()));
    Assignment {
        title: "Hét 3".into(),
        due: Some(Date(2027, 1, 31)),
        directions: "mailto:t@example.org".into(),
        serial: 7,
        items: items.collect(),
    }
}
