//! Says in words how a class list was read.

use nimbook_widgets::words::joined;

use super::{
    Column, Person, Reading,
    people::{Doubt, Reason},
};
use crate::{intake::table::Row, names};

/// How many students are shown as they were understood.
pub const SHOWN: usize = 5;

impl Reading {
    /// The encoding, sheet, headings, columns and first students, and each row that was left out.
    pub fn report(&self) -> Vec<String> {
        let mut lines = vec![self.summary()];
        lines.extend(self.encoding.map(|encoding| match self.depends_on_codes() {
            true => say!(list.guessed_encoding, encoding = encoding.name()),
            false => say!(list.is, what = say!(list.encoding), value = encoding.name()),
        }));
        if self.sheets.len() > 1 {
            let value = self.sheet_name(self.table.sheet);
            lines.push(say!(list.is, what = say!(list.sheet), value));
        }
        let value = self.table.headings.as_ref().map_or_else(|| say!(list.none), numbered);
        lines.push(say!(list.is, what = say!(list.heading_row), value));
        let columns = &self.table.layout.columns;
        lines.extend(columns.places_where(|column| column != Column::Other).map(|place| {
            say!(list.is, what = self.column_name(place), value = role(columns.0[place]))
        }));
        lines.extend(self.people().iter().take(SHOWN).map(|(number, person)| {
            let Person { pupil, .. } = person;
            let details = DETAILS.map(|column| detail(person, column));
            let fields = [&*pupil.name].into_iter().chain(details.into_iter().skip(2));
            let value = joined(fields.filter(|field| !field.is_empty()), " | ");
            say!(list.is, what = say!(list.row, number), value)
        }));
        lines.extend(self.left_out().map(|doubt| say!(list.left_out, row = why(doubt))));
        lines
    }

    fn left_out(&self) -> impl Iterator<Item = &Doubt> {
        self.table.sorted.doubts.iter().filter(|doubt| !doubt.is_kept)
    }

    pub(super) fn summary(&self) -> String {
        let students = say!(list.students, count = self.people().len());
        match self.left_out().count() {
            0 => students,
            count => format!("{students} {}", say!(list.rows_left_out, count)),
        }
    }

    pub(super) fn sheet_name(&self, number: usize) -> String {
        let name = self.sheets.get(number.wrapping_sub(1)).map_or("", String::as_str);
        say!(list.quoting, what = number, text = excerpt(name))
    }

    /// A column's number, with its heading or else its first cell.
    pub(super) fn column_name(&self, place: usize) -> String {
        let below = self.table.top.iter().skip(self.table.layout.first);
        let mut cells = self.table.headings.iter().chain(below).map(|row| row.cell(place));
        let what = say!(list.column, number = place + 1);
        match cells.find(|cell| !cell.is_empty()) {
            Some(text) => say!(list.quoting, what, text = excerpt(text)),
            None => what,
        }
    }
}

/// What is known of a student beside their name, which is made of the first two.
pub const DETAILS: [Column; 7] = [
    Column::Given,
    Column::Family,
    Column::Email,
    Column::Username,
    Column::IdNumber,
    Column::CanvasId,
    Column::Section,
];

pub fn detail(Person { pupil, given, family }: &Person, column: Column) -> &str {
    match column {
        Column::Name => &pupil.name,
        Column::Given => given,
        Column::Family => family,
        Column::Email => &pupil.email,
        Column::Username => &pupil.username,
        Column::IdNumber => &pupil.id_number,
        Column::CanvasId => &pupil.id,
        Column::Section => &pupil.section,
        Column::NamePart | Column::Other => "",
    }
}

pub fn role(column: Column) -> String {
    match column {
        Column::Other => say!(list.unused),
        Column::Name => say!(list.name),
        Column::Given => say!(list.given),
        Column::Family => say!(list.family),
        Column::NamePart => say!(list.name_part),
        Column::Email => say!(list.email),
        Column::Username => say!(list.username),
        Column::IdNumber => say!(list.id_number),
        Column::CanvasId => say!(list.canvas_id),
        Column::Section => say!(list.section),
    }
}

/// A row that is in doubt, and why.
pub fn why(doubt: &Doubt) -> String {
    let reason = match doubt.reason {
        Reason::Title => say!(list.title),
        Reason::Headings => say!(list.headings_again),
        Reason::NoName => say!(list.no_name),
        Reason::RunsOn => say!(list.runs_on),
        Reason::NotAName => say!(list.not_a_name),
        Reason::NoStudent => say!(list.no_student),
        Reason::Repeats(number) => say!(list.repeats, number),
    };
    let what = say!(list.row, number = doubt.row.number);
    format!("{} {reason}", say!(list.quoting, what, text = text(&doubt.row)))
}

/// A row's number and how it begins.
pub fn numbered(row: &Row) -> String {
    say!(list.quoting, what = row.number, text = text(row))
}

fn text(row: &Row) -> String {
    excerpt(&joined(row.filled().take(8), ", "))
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => names::tidy(&text[..end]) + "…",
        None => names::tidy(text),
    }
}
