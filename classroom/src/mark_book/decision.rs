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
    /// Version 4: what the teacher has said of a written answer.
    Comment(Seat, u32),
    /// Version 4: whether the entry with this checksum has been taken out.
    Removal(u32),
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
    /// The comment, which may be empty, and the checksum of the answer as it was when it was marked.
    Comment(String, u32),
}

type Record = crate::record::Record<Choice>;

/// The records that say more than the mark book's own fields do.
pub type History = BTreeMap<Subject, Record>;

impl Subject {
    pub fn pick(entry: &Submission) -> Self {
        Self::Pick(entry.source.clone(), token::digest(entry))
    }

    /// Whether it has no field, and so lives in the history alone.
    pub fn is_recent(&self) -> bool {
        matches!(self, Self::Comment(..) | Self::Removal(_))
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

fn standing(record: &Record) -> &Choice {
    record.standing().unwrap_or(&Choice::Withdrawn)
}

impl MarkBook {
    /// Makes a decision in place of all earlier ones about its subject.
    pub(crate) fn decide(&mut self, subject: Subject, choice: Choice) {
        let mut record = self.record(&subject);
        if record.choices().len() > 1 || *standing(&record) != choice {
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
        let is_clash = |record: &Record| !record.is_plain() && record.choices().len() > 1;
        let recorded = self.history.iter().filter(move |(_, record)| is_clash(record));
        recorded.map(|(subject, _)| subject).filter(|subject| self.choices(subject).len() > 1)
    }

    /// The comment on a writer's answer to an item, and the checksum of the answer that was marked.
    pub(crate) fn comment(&self, own: Seat, item: u32) -> Option<(&str, u32)> {
        match self.history.get(&Subject::Comment(own, item))?.standing()? {
            Choice::Comment(comment, checksum) => Some((comment, *checksum)),
            _ => None,
        }
    }

    /// Drops the entries that have been taken out. The others keep their order, and stay picked.
    pub(super) fn drop_removed(&mut self) {
        if self.history.range(Subject::Removal(0)..).next().is_none() {
            return;
        }
        let picked = std::mem::take(&mut self.picked);
        for (place, entry) in (0..).zip(std::mem::take(&mut self.entries)) {
            if self.field(&Subject::Removal(token::digest(&entry))) != Some(Choice::Yes) {
                self.picked.extend(picked.contains(&place).then_some(self.entries.len() as u32));
                self.entries.push(entry);
            }
        }
    }

    /// Takes the decisions of two copies, into a mark book that has their entries.
    pub(super) fn take_decisions(&mut self, copies: [&Self; 2]) {
        for subject in copies.iter().flat_map(|copy| copy.subjects()).collect::<BTreeSet<_>>() {
            let [mut record, other] = copies.map(|copy| copy.record(&subject));
            record.merge(other);
            self.keep(subject, record);
        }
        self.drop_removed();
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
        if *standing(&record) != choice {
            record.replace(choice);
        }
        record
    }

    fn keep(&mut self, subject: Subject, record: Record) {
        self.set_field(&subject, standing(&record).clone());
        if record.is_plain() && !subject.is_recent() {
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
            Subject::Comment(..) | Subject::Removal(_) => {
                self.history.get(subject)?.standing().cloned()
            }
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
            (Subject::Comment(..) | Subject::Removal(_), _) => {}
        }
    }
}
