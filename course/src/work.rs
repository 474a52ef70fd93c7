//! What a reader has done on one task, and what it is worth.

use serde::{Deserialize, Serialize};

use crate::{Answer, Mistake, Task, token};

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
    aid: Aid,
}

/// The help that was shown, and whose numbers it was. The first four are stored as [`Help`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Aid {
    #[default]
    Unaided,
    Nudge,
    Method,
    Solution,
    /// The work is on the numbers of this seed, and not on those of the name that goes with it.
    Reseeded(Help, [u8; 8]),
}

impl Aid {
    fn new(help: Help, seed: Option<u64>) -> Self {
        match (help, seed) {
            (_, Some(seed)) => Self::Reseeded(help, seed.to_le_bytes()),
            (Help::None, None) => Self::Unaided,
            (Help::Nudge, None) => Self::Nudge,
            (Help::Method, None) => Self::Method,
            (Help::Solution, None) => Self::Solution,
        }
    }
}

impl Work {
    /// Work on something that the book does not mark, and of which only the latest state matters.
    pub(crate) fn unmarked(answer: Option<Answer>, help: Help) -> Self {
        Self { answers: Vec::from_iter(answer), attempts: 0, aid: Aid::new(help, None) }
    }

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
        let help = match self.help() {
            help if self.is_right(task) => help,
            Help::None => Help::Nudge,
            Help::Nudge => Help::Method,
            Help::Method | Help::Solution => Help::Solution,
        };
        self.aid = Aid::new(help, self.seed());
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
        match self.aid {
            Aid::Unaided => Help::None,
            Aid::Nudge => Help::Nudge,
            Aid::Method => Help::Method,
            Aid::Solution => Help::Solution,
            Aid::Reseeded(help, _) => help,
        }
    }

    /// The source of the numbers that were answered, if the student then went by another name.
    pub fn seed(&self) -> Option<u64> {
        match self.aid {
            Aid::Reseeded(_, seed) => Some(u64::from_le_bytes(seed)),
            _ => None,
        }
    }

    pub(crate) fn with_seed(self, seed: Option<u64>) -> Self {
        Self { aid: Aid::new(self.help(), seed), ..self }
    }

    /// Whether the reader has done anything.
    pub fn is_begun(&self) -> bool {
        self.last().is_some() || self.help() > Help::None
    }

    /// Whether the latest attempt is right.
    pub fn is_right(&self, task: &Task) -> bool {
        self.last().is_some_and(|answer| task.accepts(answer))
    }

    /// The marking rule. Each wrong try and each hint costs a point, but a right answer keeps at
    /// least one. After the solution has been shown, it earns nothing.
    pub fn points(&self, task: &Task) -> u8 {
        if self.help() == Help::Solution || !self.is_right(task) {
            return 0;
        }
        FULL_MARKS.saturating_sub(self.attempts() - 1).saturating_sub(self.help() as u8).max(1)
    }

    /// The mistaken rules that the recorded attempts fit.
    pub fn mistakes(&self, task: &Task) -> Vec<Mistake> {
        let mut mistakes: Vec<_> =
            self.answers().iter().filter_map(|answer| task.diagnose(answer)).collect();
        mistakes.dedup();
        mistakes
    }

    /// Joins another copy of the work on the same task, in which order and repetition do not matter.
    ///
    /// Of solved copies the best stands, so joining never lowers a mark. While neither is solved,
    /// the one with more tries stands, and the help seen on either counts.
    pub fn merge(&mut self, other: &Self, task: &Task) {
        self.merge_across(task, other, task);
    }

    /// [`Work::merge`] for copies that may be on different numbers. Says whether `other` stands.
    pub(crate) fn merge_across(&mut self, task: &Task, other: &Self, other_task: &Task) -> bool {
        let reach = |work: &Self, task| {
            // The checksum only breaks ties, so that every device settles on the same copy.
            let tie = token::digest(&(task, &work.answers));
            (
                work.is_right(task),
                work.points(task),
                work.is_begun(),
                work.attempts(),
                tie,
                work.help(),
            )
        };
        let (own, others) = (reach(self, task), reach(other, other_task));
        let (is_solved, help) = (own.0 || others.0, self.help().max(other.help()));
        if others > own {
            other.clone_into(self);
        }
        if !is_solved {
            self.aid = Aid::new(help, self.seed());
        }
        others > own
    }
}
