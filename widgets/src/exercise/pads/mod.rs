//! Where an answer takes shape before it is checked. Each way of answering has a pad.

mod beat;
mod digits;
mod labels;
mod moves;
mod options;
mod order;
mod typed;
mod values;

use maud::Markup;
use nimbook_course::{Answer, Task};
use nimbook_engine::apart;

use super::Question;
use crate::{Action, games::duel::Duel};

pub trait Pad {
    fn update(&mut self, action: &Action);

    /// The reader has pressed "check". Gives the answer to mark, or else what is still missing.
    fn confirm(&mut self) -> Result<Answer, String>;

    /// The answer so far. It can be changed while the exercise is `open`.
    fn view(&self, question: &Question, open: bool) -> Markup;

    /// What someone with a pencil needs.
    fn on_paper(&self, question: &Question) -> Markup;

    fn check_label(&self) -> String {
        say!(exercise.check)
    }

    /// The game that is being played on this pad.
    fn duel(&self) -> Option<&Duel> {
        None
    }
}

/// The pad for a question, holding `last` if there has been an answer.
pub fn new(question: &Question, last: Option<&Answer>) -> Box<dyn Pad> {
    let task = question.task.clone();
    let number = match last {
        Some(&Answer::Number(number)) => Some(number),
        _ => None,
    };
    match *task.plain() {
        Task::Verdicts(..) | Task::Grid(..) | Task::Tree(..) | Task::Strip(..) => {
            Box::new(labels::Labels::new(&task, last))
        }
        Task::Move(..) | Task::MoveIfAny(..) | Task::AllMoves(..) => {
            Box::new(moves::Marks::new(&task, last))
        }
        Task::ToBinary(_) | Task::SumDigits(_) => {
            apart!(Nim, Box::new(digits::Digits::new(&task, number)) as Box<dyn Pad>)
        }
        Task::Beat(..) => Box::new(beat::Beat::new(task, last)),
        Task::Blunder(..) | Task::Choice(..) => Box::new(options::Options::new(&task, number)),
        Task::Order(ref steps) => Box::new(order::Order::new(steps.len(), last)),
        Task::Values(_) | Task::Graph(_) => {
            apart!(Subtraction, Box::new(values::Values::new(&task, last)) as Box<dyn Pad>)
        }
        _ => Box::new(typed::Typed::new(task, last)),
    }
}
