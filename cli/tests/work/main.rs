//! How much work and memory large inputs take. Allocations are counted, since no test measures time.

mod matching;
mod searching;
mod unpacking;

use nimbook_course::{Assignment, Date, HandIn, Moment, Work};

fn assignment() -> Assignment {
    let link = include_str!("../../../tests/sample-class/assignment.txt");
    Assignment::from_link(link).expect("the sample link")
}

/// What a student hands in who has begun nothing.
fn hand_in(assignment: &Assignment, name: &str) -> HandIn {
    HandIn {
        assignment: assignment.id(),
        name: name.into(),
        writer: 1,
        made: Moment(Date(2027, 1, 14), 1020),
        work: vec![Work::default(); assignment.items.len()],
    }
}
