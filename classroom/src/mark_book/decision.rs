//! The teacher's decisions, each knowing what it replaced, so that two copies of a mark book can merge.

use std::collections::{BTreeMap, BTreeSet};

use nimbook_course::{Assignment, Date, token};
use serde::{Deserialize, Serialize};

use super::{MarkBook, Seat};
use crate::{intake::Submission, roster::Pupil};

/// Something that a teacher decides.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Subject {
    /// The assignment's date, title and directions.
    Heading,
    Roster,
    /// Whose the codes of this writer are.
    Seat(Seat),
    /// Whether the entry with this source and checksum counts.
    Pick(String, u32),
    /// A mark for one item, or for the total.
    Mark(Seat, Option<u32>),
    Drop(u32),
}

/// What was decided. Of two that clash, the greater stands until the teacher has chosen.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Choice {
    /// As if nothing had been said.
    Withdrawn,
    Yes,
    Heading(Option<Date>, String, String),
    Roster(Vec<Pupil>),
    Seat(Seat),
    Mark(u32),
}

/// All that has been decided about one subject. Each decision is known by a stamp: the checksum of
/// its choice and of the stamps of those that it replaced.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The decisions that nothing has replaced.
    current: BTreeMap<u32, Choice>,
    replaced: BTreeSet<u32>,
}

/// The records that say more than the mark book's own fields do.
pub type History = BTreeMap<Subject, Record>;

impl Subject {
    pub fn pick(entry: &Submission) -> Self {
        Self::Pick(entry.source.clone(), token::digest(entry))
    }

    fn is_pick_of(&self, entry: &Submission) -> bool {
        matches!(self, Self::Pick(source, sum) if *source == entry.source && *sum == token::digest(entry))
    }
}

impl Choice {
    pub fn heading(assignment: &Assignment) -> Self {
        Self::Heading(assignment.due, assignment.title.clone(), assignment.directions.clone())
    }
}

impl Record {
    fn standing(&self) -> &Choice {
        self.current.values().max().unwrap_or(&Choice::Withdrawn)
    }

    fn choices(&self) -> BTreeSet<&Choice> {
        self.current.values().collect()
    }

    fn replace(&mut self, choice: Choice) {
        let stamps: Vec<_> = std::mem::take(&mut self.current).into_keys().collect();
        self.current.insert(token::digest(&(&stamps, &choice)), choice);
        self.replaced.extend(stamps);
    }

    fn merge(&mut self, other: Self) {
        self.replaced.extend(other.replaced);
        self.current.extend(other.current);
        self.current.retain(|stamp, _| !self.replaced.contains(stamp));
    }
}

impl MarkBook {
    /// Makes a decision in place of all earlier ones about its subject.
    pub(crate) fn decide(&mut self, subject: Subject, choice: Choice) {
        let mut record = self.record(&subject);
        if record.current.values().any(|other| *other != choice) || *record.standing() != choice {
            record.replace(choice);
            self.keep(subject, record);
        }
    }

    /// The choices that have been made about a subject and not replaced. More than one is a clash.
    pub(crate) fn choices(&self, subject: &Subject) -> Vec<Choice> {
        self.record(subject).choices().into_iter().cloned().collect()
    }

    /// The subjects on which two copies have clashed.
    pub(crate) fn disputed(&self) -> impl Iterator<Item = &Subject> {
        let clashes = |subject: &&Subject| {
            self.history[subject].current.len() > 1 && self.choices(subject).len() > 1
        };
        self.history.keys().filter(clashes)
    }

    /// Takes the decisions of two copies, into a mark book that has their entries.
    pub(super) fn take_decisions(&mut self, copies: [&Self; 2]) {
        for subject in copies.iter().flat_map(|copy| copy.subjects()).collect::<BTreeSet<_>>() {
            let [mut record, other] = copies.map(|copy| copy.record(&subject));
            record.merge(other);
            self.keep(subject, record);
        }
    }

    fn subjects(&self) -> Vec<Subject> {
        let mut subjects = vec![Subject::Heading, Subject::Roster];
        subjects.extend(self.history.keys().cloned());
        subjects.extend(self.seats.keys().map(|&own| Subject::Seat(own)));
        subjects.extend(self.picks().map(Subject::pick));
        subjects.extend(self.overrides.keys().map(|&(seat, item)| Subject::Mark(seat, item)));
        subjects.extend(self.dropped.iter().map(|&item| Subject::Drop(item)));
        subjects
    }

    fn picks(&self) -> impl Iterator<Item = &Submission> {
        self.picked.iter().filter_map(|&place| self.entries.get(place as usize))
    }

    /// The fields have the last word: version 1 has nothing else, and some of them are public.
    fn record(&self, subject: &Subject) -> Record {
        let mut record = self.history.get(subject).cloned().unwrap_or_default();
        let choice = self.field(subject).unwrap_or(Choice::Withdrawn);
        if *record.standing() != choice {
            record.replace(choice);
        }
        record
    }

    fn keep(&mut self, subject: Subject, record: Record) {
        self.set_field(&subject, record.standing().clone());
        if record.replaced.is_empty() && record.current.len() <= 1 {
            self.history.remove(&subject);
        } else {
            self.history.insert(subject, record);
        }
    }

    fn field(&self, subject: &Subject) -> Option<Choice> {
        match *subject {
            Subject::Heading => Some(Choice::heading(&self.assignment)),
            Subject::Roster => {
                (!self.roster.is_empty()).then(|| Choice::Roster(self.roster.clone()))
            }
            Subject::Seat(own) => self.seats.get(&own).copied().map(Choice::Seat),
            Subject::Pick(..) => {
                self.picks().any(|entry| subject.is_pick_of(entry)).then_some(Choice::Yes)
            }
            Subject::Mark(seat, item) => {
                self.overrides.get(&(seat, item)).copied().map(Choice::Mark)
            }
            Subject::Drop(item) => self.dropped.contains(&item).then_some(Choice::Yes),
        }
    }

    fn set_field(&mut self, subject: &Subject, choice: Choice) {
        match (subject, choice) {
            (Subject::Heading, Choice::Heading(due, title, directions)) => {
                let assignment = &mut self.assignment;
                (assignment.due, assignment.title, assignment.directions) =
                    (due, title, directions);
            }
            (Subject::Heading, _) => {}
            (Subject::Roster, Choice::Roster(pupils)) => self.roster = pupils,
            (Subject::Roster, _) => self.roster.clear(),
            (&Subject::Seat(own), Choice::Seat(seat)) => _ = self.seats.insert(own, seat),
            (Subject::Seat(own), _) => _ = self.seats.remove(own),
            (Subject::Pick(..), choice) => {
                let mut places =
                    (0..).zip(&self.entries).filter(|(_, entry)| subject.is_pick_of(entry));
                match choice {
                    Choice::Yes => self.picked.extend(places.next().map(|(place, _)| place)),
                    _ => places.for_each(|(place, _)| _ = self.picked.remove(&place)),
                }
            }
            (&Subject::Mark(seat, item), Choice::Mark(mark)) => {
                _ = self.overrides.insert((seat, item), mark)
            }
            (&Subject::Mark(seat, item), _) => _ = self.overrides.remove(&(seat, item)),
            (&Subject::Drop(item), Choice::Yes) => _ = self.dropped.insert(item),
            (Subject::Drop(item), _) => _ = self.dropped.remove(item),
        }
    }
}
