//! Exercises: what an author writes, what the reader is asked, and the help and marking that they get.

mod answering;
mod block;
mod feedback;
mod hints;
mod pads;
mod question;
mod recorded;
mod sheet;
mod solution;
mod values;

use nimbook_course::{Skill, Task};
use serde::{Deserialize, Serialize};

pub use self::{
    answering::Answering,
    block::Block,
    feedback::{mistake_name, mistake_section},
    question::Question,
    sheet::Sheet,
};
pub(crate) use self::{block::arrows, question::letter};

/// An exercise as the page carries it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// The author's id.
    pub id: String,
    /// Its title, without its number.
    pub title: String,
    /// Whether it can be asked on other numbers.
    pub fresh: bool,
    /// The book's own numbers, with the author's words for them.
    pub question: Question,
}

impl Exercise {
    /// The question for `task`. The author's words fit only the book's own numbers.
    pub fn on(&self, task: Task) -> Question {
        if task == self.question.task {
            self.question.clone()
        } else {
            Question::plain(task, self.question.skill)
        }
    }

    /// About how many minutes it takes.
    pub fn minutes(&self) -> u32 {
        match self.question.task.plain() {
            Task::Strip(..) | Task::Values(_) | Task::Graph(_) => 4,
            Task::Beat(..)
            | Task::Order(_)
            | Task::Counterexample(..)
            | Task::Grid(..)
            | Task::Tree(..) => 4,
            Task::Choice(..) | Task::ToBinary(_) | Task::FromBinary(_) => 1,
            Task::Blunder(..) | Task::AllMoves(..) | Task::Verdicts(..) => 3,
            _ => 2,
        }
    }
}

/// A skill in words.
pub fn skill_name(skill: Skill) -> String {
    match skill {
        Skill::History => say!(skill.history),
        Skill::Rules => say!(skill.rules),
        Skill::Backwards => say!(skill.backwards),
        Skill::Binary => say!(skill.binary),
        Skill::NimSum => say!(skill.nim_sum),
        Skill::Verdict => say!(skill.verdict),
        Skill::Move => say!(skill.finding),
        Skill::Play => say!(skill.play),
        Skill::Misere => say!(skill.misere),
        Skill::Proof => say!(skill.proof),
        Skill::TakeAway => say!(skill.take_away),
        Skill::Disguises => say!(skill.disguises),
        Skill::Values => say!(skill.values),
        Skill::Splitting => say!(skill.splitting),
        Skill::NewIdeas => say!(skill.new_ideas),
    }
}
