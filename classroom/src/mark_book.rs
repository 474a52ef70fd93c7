//! All that a teacher has gathered and decided for one assignment. It holds no computed mark.

use std::collections::{BTreeMap, BTreeSet};

use nimbook_course::{
    Assignment,
    token::{self, Damage},
};
use serde::{Deserialize, Serialize};

use crate::{
    intake::{Entry, MOST_ROWS},
    roster::Pupil,
};

/// The first line of a saved mark book.
const HEADING: &str = "Nimbook mark book, version ";

/// One student's place in the marks: a number for their name, and another that tells namesakes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Seat {
    /// On the class list, after so many others of the same name.
    Listed(u64, u32),
    /// Known only by their codes, which have this writer.
    Own(u64, u32),
}

/// A mark book. The order of its fields is part of its format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkBook {
    /// What was set. It has no items until its link has been given.
    pub assignment: Assignment,
    /// The class list, or nothing.
    pub roster: Vec<Pupil>,
    /// Everything that came back, in the order in which it was added.
    pub entries: Vec<Entry>,
    /// Whose codes are whose, where the teacher has said.
    pub(crate) seats: BTreeMap<Seat, Seat>,
    /// The entries that the teacher has chosen over a student's others.
    pub(crate) picked: BTreeSet<u32>,
    /// The teacher's own marks in hundredths of a point, for one item or for the total.
    pub(crate) overrides: BTreeMap<(Seat, Option<u32>), u32>,
    /// The items that do not count.
    pub(crate) dropped: BTreeSet<u32>,
}

impl MarkBook {
    /// An empty mark book.
    pub fn new(assignment: Assignment) -> Self {
        Self { assignment, ..Self::default() }
    }

    /// Adds entries, and says how many were new. A file that is added again adds nothing.
    pub fn add(&mut self, mut entries: Vec<Entry>) -> Result<usize, String> {
        let known: BTreeSet<_> =
            self.entries.iter().map(|entry| (&entry.source, token::digest(entry))).collect();
        entries.retain(|entry| {
            known.is_empty() || !known.contains(&(&entry.source, token::digest(entry)))
        });
        let count = entries.len();
        if self.entries.len() + count > MOST_ROWS {
            return Err(say!(intake.too_many_rows, limit = MOST_ROWS));
        }
        self.entries.append(&mut entries);
        Ok(count)
    }

    /// The mark book as a text file.
    pub fn save(&self) -> String {
        format!("{HEADING}1\n{}\n", token::write(self))
    }

    /// Reads a saved mark book, or gives nothing if the text is not meant as one.
    pub fn open(text: &str) -> Option<Result<Self, String>> {
        let mut words = text
            .trim_start_matches(['\u{feff}', ' ', '\r', '\n'])
            .strip_prefix(HEADING)?
            .split_whitespace();
        let read = if words.next()? == "1" {
            token::read::<Self>(&words.collect::<String>())
        } else {
            Err(Damage::Newer)
        };
        Some(match read {
            Ok(book) if book.assignment.is_sound() => Ok(book),
            Err(Damage::Newer) => Err(say!(mark.newer_book)),
            _ => Err(say!(mark.damaged_book)),
        })
    }
}
