//! A class: its name, its students and its assignments. Their mark books are kept apart from it.

mod clashes;
mod file;
mod members;

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

pub(crate) use self::members::Enrolment;
use crate::{mark_book::Seat, record::Record, roster::Person};

/// The most characters in a class's name.
pub const LONGEST_NAME: usize = 60;

/// Something that a teacher decides about a class. Assignments are known by their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Subject {
    Name,
    /// The share of its mark that late work loses, in per cent.
    LatePenalty,
    Member(Seat),
    /// Whether a member has left.
    Left(Seat),
    /// Whose the codes of this writer are.
    Match(Seat),
    Assignment(u32),
    /// An assignment's weight, in hundredths.
    Weight(u32),
    Standing(u32, Seat),
}

/// What was decided. The first number of a member or an assignment gives its order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Choice {
    /// As if nothing had been said.
    Withdrawn,
    Yes,
    Text(String),
    Number(u32),
    Member(u32, Box<Person>),
    Seat(Seat),
    /// With the assignment that it is a retake of, if any.
    Assignment(u32, Option<u32>),
    Standing(Standing),
}

/// How an assignment counts for a student, whatever their code says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Standing {
    /// It counts only if they hand it in.
    JoinedLater,
    Late,
    OnTime,
    Excused,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Excused, Self::JoinedLater, Self::Late, Self::OnTime];

    pub fn name(self) -> String {
        match self {
            Self::JoinedLater => say!(counting.joined_later),
            Self::Late => say!(counting.late),
            Self::OnTime => say!(counting.on_time),
            Self::Excused => say!(counting.excused),
        }
    }
}

/// The least seat and the greatest.
const SEATS: [Seat; 2] = [Seat::Listed(0, 0), Seat::Own(u64::MAX, u32::MAX)];

/// A class. It is nothing but decisions, so two copies of it always merge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    id: u32,
    records: BTreeMap<Subject, Record<Choice>>,
}

impl Class {
    /// The greatest weight of an assignment, in hundredths.
    pub const HEAVIEST: u32 = 100_000;

    /// An empty class. `id` tells it from all others.
    pub fn new(id: u32, name: &str) -> Self {
        let mut class = Self { id, ..Self::default() };
        class.decide(Subject::Name, Choice::Text(name.into()));
        class
    }

    /// What a teacher has typed as a class's name, if it will do.
    pub(crate) fn checked_name(typed: &str) -> Result<String, String> {
        let name = crate::names::spaced(typed);
        match name.chars().count() {
            0 => Err(say!(class.no_name)),
            1..=LONGEST_NAME => Ok(name),
            _ => Err(say!(class.long_name, limit = LONGEST_NAME)),
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.id
    }

    pub(crate) fn name(&self) -> &str {
        if let Choice::Text(name) = self.choice(Subject::Name) { name } else { "" }
    }

    fn choice(&self, subject: Subject) -> &Choice {
        self.records.get(&subject).and_then(Record::standing).unwrap_or(&Choice::Withdrawn)
    }

    fn choices(
        &self,
        subjects: RangeInclusive<Subject>,
    ) -> impl Iterator<Item = (Subject, &Choice)> {
        self.records.range(subjects).filter_map(|(&subject, it)| Some((subject, it.standing()?)))
    }

    /// Makes a decision in place of all earlier ones about its subject.
    pub(crate) fn decide(&mut self, subject: Subject, choice: Choice) {
        let is_disputed = self.records.get(&subject).is_some_and(|it| it.choices().len() > 1);
        if is_disputed || *self.choice(subject) != choice {
            self.records.entry(subject).or_default().replace(choice);
        }
    }

    /// Joins another copy of this class to it, or says that it is of another class.
    pub fn merge(&mut self, other: Self) -> Result<(), String> {
        if other.id != self.id {
            return Err(say!(class.other));
        }
        for (subject, record) in other.records {
            self.records.entry(subject).or_default().merge(record);
        }
        Ok(())
    }

    /// The ids of its assignments, in the order in which they were added.
    pub fn assignments(&self) -> Vec<u32> {
        let mut placed = self.placed_assignments();
        placed.sort_unstable();
        placed.into_iter().map(|(_, id)| id).collect()
    }

    fn placed_assignments(&self) -> Vec<(u32, u32)> {
        let decided = self.choices(Subject::Assignment(0)..=Subject::Assignment(u32::MAX));
        let placed = decided.filter_map(|decision| match decision {
            (Subject::Assignment(id), &Choice::Assignment(place, _)) => Some((place, id)),
            _ => None,
        });
        placed.collect()
    }

    pub(crate) fn has(&self, assignment: u32) -> bool {
        *self.choice(Subject::Assignment(assignment)) != Choice::Withdrawn
    }

    /// Adds an assignment, unless it is there. A retake of a retake is one of the first.
    pub(crate) fn set(&mut self, assignment: u32, retake_of: Option<u32>) {
        if !self.has(assignment) {
            let last = self.placed_assignments().into_iter().max();
            let place = last.map_or(0, |(place, _)| place.saturating_add(1));
            let first =
                retake_of.filter(|&it| self.has(it)).map(|it| self.retaken(it).unwrap_or(it));
            self.decide(Subject::Assignment(assignment), Choice::Assignment(place, first));
        }
    }

    /// Takes an assignment out of the class.
    pub fn unset(&mut self, assignment: u32) {
        self.decide(Subject::Assignment(assignment), Choice::Withdrawn);
    }

    /// The assignment of which this one is a retake.
    pub(crate) fn retaken(&self, assignment: u32) -> Option<u32> {
        match *self.choice(Subject::Assignment(assignment)) {
            Choice::Assignment(_, first) => first.filter(|&first| self.has(first)),
            _ => None,
        }
    }

    fn number(&self, subject: Subject) -> Option<u32> {
        if let &Choice::Number(number) = self.choice(subject) { Some(number) } else { None }
    }

    /// An assignment's weight in the total, in hundredths.
    pub(crate) fn weight(&self, assignment: u32) -> u32 {
        self.number(Subject::Weight(assignment)).unwrap_or(100).min(Self::HEAVIEST)
    }

    /// Gives an assignment a weight, in hundredths.
    pub fn set_weight(&mut self, assignment: u32, weight: u32) {
        self.decide(Subject::Weight(assignment), Choice::Number(weight));
    }

    pub(crate) fn late_penalty(&self) -> u32 {
        self.number(Subject::LatePenalty).unwrap_or(0).min(100)
    }

    /// Says what share of its mark late work loses, in per cent.
    pub fn set_late_penalty(&mut self, percent: u32) {
        self.decide(Subject::LatePenalty, Choice::Number(percent));
    }

    /// The students for whom an assignment does not simply count as it came.
    pub(crate) fn standings(&self, assignment: u32) -> BTreeMap<Seat, Standing> {
        let [first, last] = SEATS.map(|seat| Subject::Standing(assignment, seat));
        let standings = self.choices(first..=last).filter_map(|decision| match decision {
            (Subject::Standing(_, seat), &Choice::Standing(standing)) => Some((seat, standing)),
            _ => None,
        });
        standings.collect()
    }
}
