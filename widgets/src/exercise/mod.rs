//! An exercise of any kind: its block, the reader's attempts at it, and the help and marking that they get.

mod answering;
mod assigned;
mod attempt;
mod feedback;
mod hints;
mod recorded;

use nimbook_course::{
    Store,
    homework::{Homework, Student},
};
use nimbook_entry::entry;

pub use self::{answering::Answering, attempt::Attempt, block::Block, feedback::mistake_name};
#[allow(deprecated)]
pub use crate::compat::exercise::*;
pub use crate::kinds::question::{Exercise, Question};

widgets! {
    "exercise" => block::Block,
    "written" => written::WrittenBlock,
}

/// The homework that sets an exercise. It counts as a line of its own, which only a seated student loads.
fn assigned(store: &Store, exercise: &Exercise) -> Option<Box<dyn assigned::Assigned>> {
    Student::seated(store)?;
    entry!(Homework, assigned::find(store, exercise))
}
