//! An exercise of any kind: its block, the reader's attempts at it, and the help and marking that they get.

mod answering;
mod attempt;
mod feedback;
mod hints;
mod recorded;

pub use self::{answering::Answering, attempt::Attempt, block::Block, feedback::mistake_name};
#[allow(deprecated)]
pub use crate::compat::exercise::*;
pub use crate::kinds::question::{Exercise, Question};

widgets! {
    "exercise" => block::Block,
}
