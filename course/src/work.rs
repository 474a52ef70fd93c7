//! What a reader has done on one task, and what it is worth.

use serde::{Deserialize, Serialize};

use crate::{Answer, Mistake, Task};

/// The points for a right answer at the first try, with no help.
pub const FULL_MARKS: u8 = 4;

/// How much help the reader has asked for. Each step includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    /// None.
    #[default]
    None,
    /// Where to look.
    Nudge,
    /// How to do it.
    Method,
    /// The worked solution.
    Solution,
}

/// The first and the last attempt, with a count of them all. That is all that a mark needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    /// No attempt, the only one, or the first and the last.
    answers: Vec<Answer>,
    attempts: u8,
    help: Help,
}

impl Work {
    /// Records an attempt. A solved task takes no more, and the same answer twice counts once.
    pub fn attempt(&mut self, task: &Task, answer: Answer) {
        if !self.is_right(task) && self.last() != Some(&answer) {
            self.answers.truncate(1);
            self.answers.push(answer);
            self.attempts = self.attempts.saturating_add(1);
        }
    }

    /// Takes the next step of help, unless the task is solved.
    pub fn ask(&mut self, task: &Task) {
        self.help = match self.help {
            help if self.is_right(task) => help,
            Help::None => Help::Nudge,
            Help::Nudge => Help::Method,
            Help::Method | Help::Solution => Help::Solution,
        };
    }

    /// The first attempt and the last, or as many as there are.
    pub fn answers(&self) -> &[Answer] {
        &self.answers[..self.answers.len().min(2)]
    }

    /// The latest attempt.
    pub fn last(&self) -> Option<&Answer> {
        self.answers().last()
    }

    /// How many attempts there have been.
    pub fn attempts(&self) -> u8 {
        self.attempts.max(self.answers().len() as u8)
    }

    /// How much help has been shown.
    pub fn help(&self) -> Help {
        self.help
    }

    /// Whether the reader has done anything.
    pub fn is_begun(&self) -> bool {
        self.last().is_some() || self.help > Help::None
    }

    /// Whether the latest attempt is right.
    pub fn is_right(&self, task: &Task) -> bool {
        self.last().is_some_and(|answer| task.mark(answer).is_ok())
    }

    /// The marking rule. Each wrong try and each hint costs a point, but a right answer keeps at
    /// least one. After the solution has been shown, it earns nothing.
    pub fn points(&self, task: &Task) -> u8 {
        if self.help == Help::Solution || !self.is_right(task) {
            return 0;
        }
        FULL_MARKS.saturating_sub(self.attempts() - 1).saturating_sub(self.help as u8).max(1)
    }

    /// The mistaken rules that the recorded attempts fit.
    pub fn mistakes(&self, task: &Task) -> Vec<Mistake> {
        let mut mistakes: Vec<_> =
            self.answers().iter().filter_map(|answer| task.diagnose(answer)).collect();
        mistakes.dedup();
        mistakes
    }

    /// Joins work on the same task from another device. The one that got further stands. Help seen
    /// on either counts, unless the task was solved on one alone.
    pub fn merge(&mut self, other: &Self, task: &Task) {
        let reach = |work: &Self| (work.is_right(task), work.attempts(), work.help);
        let help = self.help.max(other.help);
        let one_solved = self.is_right(task) != other.is_right(task);
        if reach(other) > reach(self) {
            other.clone_into(self);
        }
        if !one_solved {
            self.help = help;
        }
    }
}
