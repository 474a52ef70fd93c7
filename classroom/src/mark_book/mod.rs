//! All that a teacher has gathered and decided for one assignment. It holds no computed mark.

mod decision;
mod file;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use nimbook_course::{Assignment, token};
use serde::{Deserialize, Serialize};

use self::decision::History;
pub(crate) use self::decision::{Choice, Subject};
pub use self::sources::sort_out;
use crate::{
    intake::{MOST_ROWS, Submission},
    roster::Pupil,
};

/// The most bytes that the entries may take up, so that the saved file is one that opens.
const MOST_BYTES: usize = MarkBook::LARGEST_FILE as usize / 2;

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
    pub entries: Vec<Submission>,
    /// Whose codes are whose, where the teacher has said.
    pub(crate) seats: BTreeMap<Seat, Seat>,
    /// The entries that the teacher has chosen over a student's others.
    pub(crate) picked: BTreeSet<u32>,
    /// The teacher's own marks in hundredths of a point, for one item or for the total.
    pub(crate) overrides: BTreeMap<(Seat, Option<u32>), u32>,
    /// The items that do not count.
    pub(crate) dropped: BTreeSet<u32>,
    /// The decisions that have been changed, or that two copies have made differently.
    #[serde(skip)]
    history: History,
}

impl MarkBook {
    /// An empty mark book.
    pub fn new(assignment: Assignment) -> Self {
        Self { assignment, ..Self::default() }
    }

    /// Adds entries, and says how many were new. What has come before adds nothing, even in another file.
    pub fn add(&mut self, mut entries: Vec<Submission>) -> Result<usize, String> {
        if !self.entries.is_empty() {
            let known: BTreeSet<_> = self.entries.iter().map(sources::identity).collect();
            entries.retain(|entry| !known.contains(&sources::identity(entry)));
        }
        let count = entries.len();
        check_room(self.entries.iter().chain(&entries))?;
        if !self.history.is_empty() {
            for entry in &entries {
                self.decide(Subject::Removal(token::digest(entry)), Choice::Withdrawn);
            }
        }
        self.entries.append(&mut entries);
        Ok(count)
    }

    /// This mark book together with another copy of it.
    ///
    /// The result has every entry of both, and is the same in either order. A decision gives way only
    /// to one that was made in its place. If the copies simply disagree, both decisions are kept
    /// until the teacher settles it: see [`Results::disagreements`](crate::Results::disagreements).
    pub fn merged(&self, other: &Self) -> Result<Self, String> {
        if self.assignment.id() != other.assignment.id() {
            return Err(say!(mark.other_assignment));
        }
        let entries = union(&self.entries, &other.entries);
        let mut merged = Self { entries, ..Self::new(self.assignment.clone()) };
        merged.take_decisions([self, other]);
        check_room(merged.entries.iter())?;
        Ok(merged)
    }

    /// Gives up its class list, and the matches with it, to a class in which these are the pupils' seats.
    pub(crate) fn leave_to_class(&mut self, seats: &BTreeMap<Seat, Seat>) -> BTreeMap<Seat, Seat> {
        let moved = |seat: Seat| seats.get(&seat).copied().unwrap_or(seat);
        let matches =
            BTreeMap::from_iter(self.seats.iter().map(|(&own, &seat)| (own, moved(seat))));
        for &own in matches.keys() {
            self.decide(Subject::Seat(own), Choice::Withdrawn);
        }
        let mut marks = self.overrides.clone();
        marks.retain(|&(seat, _), _| moved(seat) != seat);
        for &(seat, item) in marks.keys() {
            self.decide(Subject::Mark(seat, item), Choice::Withdrawn);
        }
        for ((seat, item), mark) in marks {
            self.decide(Subject::Mark(moved(seat), item), Choice::Mark(mark));
        }
        self.decide(Subject::Roster, Choice::Withdrawn);
        matches
    }

    /// Whether it holds nothing but what the assignment's link says.
    pub(crate) fn is_blank(&self) -> bool {
        self.entries.is_empty() && self.roster.is_empty()
    }
}

fn check_room<'a>(entries: impl Iterator<Item = &'a Submission> + Clone) -> Result<(), String> {
    if entries.clone().count() > MOST_ROWS {
        Err(say!(intake.too_many_rows, limit = MOST_ROWS))
    } else if entries.map(|entry| token::seal(entry).len()).sum::<usize>() > MOST_BYTES {
        Err(say!(mark.too_large, limit = MOST_BYTES >> 20))
    } else {
        Ok(())
    }
}

/// The entries of both lists. Two lists that differ have no order in common, so they go by their sources.
fn union(one: &[Submission], other: &[Submission]) -> Vec<Submission> {
    if one == other || other.is_empty() {
        return one.to_vec();
    }
    if one.is_empty() {
        return other.to_vec();
    }
    // Row 9 comes before row 10.
    let place = |entry: &Submission| {
        let words = entry.source.replace(|c: char| c.is_ascii_digit(), "");
        (words, entry.source.len(), entry.source.clone(), token::digest(entry))
    };
    let sorted: BTreeMap<_, _> =
        one.iter().chain(other).map(|entry| (place(entry), entry)).collect();
    sorted.into_values().cloned().collect()
}
