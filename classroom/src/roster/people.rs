//! Makes each row of a class list a student, or says why it is none.

use std::collections::BTreeMap;

use super::{Column, Corrections, Person, Pupil, layout::Layout};
use crate::{
    intake::{
        cell,
        columns::Columns,
        headings,
        table::{Row, mostly},
    },
    names::{self, Lookup},
};

/// Why a row is not on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Title,
    Headings,
    NoName,
    /// A quotation mark that is never closed has made one cell of several rows.
    RunsOn,
    NotAName,
    NoStudent,
    /// It is the student of the row with this number again.
    Repeats(usize),
}

/// A row that was left out, or would have been but for the teacher.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub row: Row,
    pub reason: Reason,
    /// The name in it, if the teacher may say that it is a student's.
    pub name: Option<String>,
    pub is_kept: bool,
}

/// Every row but the headings is among the people or the doubts.
#[derive(Clone, Debug, Default)]
pub struct Sorted {
    pub people: Vec<(usize, Person)>,
    pub doubts: Vec<Doubt>,
}

pub fn sort(rows: &[Row], layout: &Layout, corrections: &Corrections, known: &Lookup) -> Sorted {
    let (body, columns) = (&rows[layout.first..], &layout.columns);
    let is_identified = |row: &Row| !identifiers(&person(row, columns).pupil).is_empty();
    let judge = Judge {
        layout,
        headings: layout.headings.map(|place| &rows[place]),
        is_wide: mostly(body, |row| row.filled().count() > 1),
        is_identified: mostly(body, is_identified),
    };
    let (mut sorted, mut seen) = (Sorted::default(), BTreeMap::new());
    for (place, row) in rows.iter().enumerate().filter(|&(at, _)| Some(at) != layout.headings) {
        let person = person(row, columns);
        let (name, identifiers) = (&person.pupil.name, identifiers(&person.pupil));
        let mut reason = match place < layout.first {
            true => Some(Reason::Title),
            false => judge.reason(row, &person).filter(|_| !known.contains(name)),
        };
        // The same row twice is one student, but only an identifier can show that it is the same.
        if reason.is_none() && !identifiers.is_empty() {
            let first = *seen.entry((names::key(name), identifiers)).or_insert(row.number);
            reason = (first != row.number).then_some(Reason::Repeats(first));
        }
        let is_kept = reason.is_none_or(|reason| {
            let is_open = !matches!(reason, Reason::RunsOn | Reason::Repeats(_));
            let name = Some(name.clone()).filter(|name| is_open && !name.is_empty());
            let is_kept = name.as_ref().is_some_and(|name| corrections.students.contains(name));
            sorted.doubts.push(Doubt { row: row.clone(), reason, name, is_kept });
            is_kept
        });
        if is_kept {
            sorted.people.push((row.number, person));
        }
    }
    sorted
}

/// What a row is compared with.
struct Judge<'a> {
    layout: &'a Layout,
    headings: Option<&'a Row>,
    /// Whether most rows fill several cells.
    is_wide: bool,
    /// Whether most rows have an address or another identifier.
    is_identified: bool,
}

impl Judge<'_> {
    fn reason(&self, row: &Row, Person { pupil, .. }: &Person) -> Option<Reason> {
        let columns = &self.layout.columns;
        let places = || columns.places_where(Column::is_name);
        let cells = || places().map(|place| row.cell(place)).filter(|text| !text.is_empty());
        let is_bare = identifiers(pupil).is_empty();
        // Under a heading, "Student 12" is a name too. A total or a footnote stands alone.
        let is_vouched = !self.layout.is_guess && (row.filled().count() > 1 || !self.is_wide);
        let is_half =
            columns.places_where(Column::is_name_part).count() > 1 && cells().count() == 1;
        let is_heading = |text| headings::listed(text).is_some_and(Column::is_name);
        // A total has its number in the next cell.
        let is_summary = headings::is_no_student(&pupil.name)
            || cells().all(|text| headings::is_no_student(text) || !cell::is_name(text))
                && cells().any(headings::is_no_student);
        if pupil.name.is_empty() {
            Some(Reason::NoName)
        } else if cells().any(|text| text.lines().count() > 2 || text.len() > cell::LONGEST_NAME) {
            Some(Reason::RunsOn)
        } else if self.headings.is_some_and(|headings| headings.cells == row.cells)
            || (pupil.email.is_empty() && cells().all(is_heading))
        {
            Some(Reason::Headings)
        } else if !cell::is_name(&pupil.name) && (!is_vouched || (is_bare && self.is_identified)) {
            Some(Reason::NotAName)
        } else if (pupil.email.is_empty() && is_summary)
            || (is_half && is_bare && self.is_identified)
        {
            Some(Reason::NoStudent)
        } else {
            None
        }
    }
}

fn identifiers(pupil: &Pupil) -> String {
    let all = [&pupil.email, &pupil.username, &pupil.id_number, &pupil.id];
    all.map(String::as_str).concat().to_lowercase()
}

fn person(row: &Row, columns: &Columns) -> Person {
    let name = columns.name(row);
    let own = [Column::Family, Column::Given].map(|part| columns.part(row, part));
    let [family, given] = match name.split_once(',') {
        _ if own.iter().all(|part| !part.is_empty()) => own,
        Some((family, given)) if !given.contains(',') => [family, given].map(names::spaced),
        _ => Default::default(),
    };
    let pupil = Pupil {
        name,
        email: columns.address(row).unwrap_or_default().into(),
        username: columns.text(row, Column::Username),
        id_number: columns.text(row, Column::IdNumber),
        id: columns.text(row, Column::CanvasId),
        section: columns.text(row, Column::Section),
    };
    Person { pupil, given, family }
}
