//! What an assignment can ask for besides exercises: a chapter to read, and an answer in words.
//!
//! Both are stored as [`Named`] tasks, so links, codes and mark books keep their layouts.

use nimbook_engine::Ending;

use crate::{Answer, Help, Task, Work, token, wire::Named};

/// The most characters in a written answer.
pub const LONGEST_ANSWER: usize = 2000;
/// The most written answers in one assignment.
pub const MOST_WRITTEN: usize = 20;
/// The most guesses of one chapter that are followed. With the page itself, they fill 64 bits.
const MOST_GUESSES: usize = 63;

const READING: &str = "reading";
const WRITTEN: &str = "written";

/// What one item of an assignment asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// An answer that the book marks.
    Exercise,
    /// A chapter to open, and its guesses to make. It has no points.
    Reading,
    /// An answer in words, which the teacher marks.
    Written,
}

impl Activity {
    /// What a task asks for.
    pub fn of(task: &Task) -> Self {
        match task {
            Task::Named(named) if named.kind == READING => Self::Reading,
            Task::Named(named) if named.kind == WRITTEN => Self::Written,
            _ => Self::Exercise,
        }
    }
}

fn named(kind: &str, numbers: Vec<u8>) -> Task {
    Task::Named(Named { kind: kind.into(), generator: 0, ending: Ending::Normal, numbers })
}

/// The task of reading a chapter. It holds the checksums of its guesses' ids.
pub(crate) fn reading<'a>(guesses: impl Iterator<Item = &'a str>) -> Task {
    let checksum = |id: &str| token::checksum(id.as_bytes()).to_le_bytes();
    named(READING, guesses.take(MOST_GUESSES).flat_map(checksum).collect())
}

pub(crate) fn written() -> Task {
    named(WRITTEN, Vec::new())
}

/// The checksums of the guesses that a task of reading follows.
pub(crate) fn guesses(task: &Task) -> impl Iterator<Item = u32> {
    let numbers = if let Task::Named(named) = task { &named.numbers[..] } else { &[] };
    numbers.as_chunks().0.iter().take(MOST_GUESSES).copied().map(u32::from_le_bytes)
}

/// What a student's browser has seen of a chapter. It cannot show that they read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Whether its page has been opened.
    pub is_opened: bool,
    /// The checksum of each guess's id, and whether it has been made, rightly or not.
    pub guesses: Vec<(u32, bool)>,
}

impl Reading {
    /// What some work on a task of reading holds.
    pub fn of(task: &Task, work: &Work) -> Self {
        let bits = bits(work);
        let made = (1..).zip(guesses(task)).map(|(place, key)| (key, bits >> place & 1 == 1));
        Self { is_opened: bits != 0, guesses: made.collect() }
    }

    /// How many guesses have been made.
    pub fn guessed(&self) -> usize {
        self.guesses.iter().filter(|(_, is_made)| *is_made).count()
    }

    /// Whether there is nothing left that a browser could see.
    pub fn is_whole(&self) -> bool {
        self.is_opened && self.guessed() == self.guesses.len()
    }
}

/// The lowest bit says that the page was opened, and each of the others that a guess was made.
fn bits(work: &Work) -> u64 {
    if let Some(&Answer::Lost(bits)) = work.last() { bits } else { 0 }
}

/// Work on a task of reading, with these things done too: the page first, then each guess.
pub(crate) fn with_reading(work: &Work, done: impl Iterator<Item = bool>) -> Work {
    let more: u64 = (0..64).zip(done).map(|(place, is_done)| u64::from(is_done) << place).sum();
    of_bits(bits(work) | more)
}

fn of_bits(bits: u64) -> Work {
    Work::unmarked((bits != 0).then_some(Answer::Lost(bits)), Help::None)
}

/// A student's answer in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Writing {
    /// What they have written so far.
    pub text: String,
    /// Whether they have been shown the model answer, after which they cannot change theirs.
    pub is_final: bool,
}

impl Writing {
    /// What some work on a written task holds.
    pub fn of(work: &Work) -> Self {
        let text = if let Some(Answer::Text(text)) = work.last() { text } else { "" };
        Self { text: text.into(), is_final: work.help() == Help::Solution }
    }

    /// Whether there is nothing to mark.
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The writing as it is stored and handed in.
    pub fn work(self) -> Work {
        let help = if self.is_final { Help::Solution } else { Help::None };
        Work::unmarked((!self.text.is_empty()).then_some(Answer::Text(self.text)), help)
    }

    /// A final answer stands. Two drafts are both kept, unless one holds the other.
    fn merged(self, other: Self) -> Self {
        let rank = |it: &Self| (it.is_final, it.text.len(), token::checksum(it.text.as_bytes()));
        let (lesser, greater) =
            if rank(&self) < rank(&other) { (self, other) } else { (other, self) };
        match greater.is_final || greater.text.contains(lesser.text.trim()) {
            true => greater,
            false => Self { text: [greater.text, lesser.text].join("\n\n"), is_final: false },
        }
    }
}

/// Joins two copies of the work on a task, unless that is an exercise.
pub(crate) fn merged(task: &Task, one: &Work, other: &Work) -> Option<Work> {
    match Activity::of(task) {
        Activity::Exercise => None,
        Activity::Reading => Some(of_bits(bits(one) | bits(other))),
        Activity::Written => Some(Writing::of(one).merged(Writing::of(other)).work()),
    }
}
