//! A class list as it was understood.

use std::cmp::Reverse;

use encoding_rs::Encoding;
use nimbook_course::token::checksum;

use super::{
    Corrections, Person,
    layout::{Layout, MOST_TITLE_ROWS},
    people::{self, Sorted},
    source,
};
use crate::{
    intake::{encoding, headings, table::Row},
    names::Lookup,
};

/// The students in a file, how they were found, and what became of its other rows.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) corrections: Corrections,
    /// Only plain text has one.
    pub(super) encoding: Option<&'static Encoding>,
    /// The names of the sheets. Text is one sheet.
    pub(super) sheets: Vec<String>,
    pub(super) table: Table,
}

/// The sheet that was read.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    /// Its number, from 1.
    pub sheet: usize,
    /// Its first rows, among which the headings are.
    pub top: Vec<Row>,
    pub headings: Option<Row>,
    pub layout: Layout,
    pub sorted: Sorted,
}

impl Table {
    fn new(sheet: usize, mut rows: Vec<Row>, corrections: &Corrections, known: &Lookup) -> Self {
        let layout = Layout::new(&rows, corrections, known);
        let sorted = people::sort(&rows, &layout, corrections, known);
        let headings = layout.headings.map(|place| rows[place].clone());
        rows.truncate(MOST_TITLE_ROWS);
        Self { sheet, top: rows, headings, layout, sorted }
    }

    /// The greater, the more likely it is to be the class list. Of equals, the first sheet is.
    fn likelihood(&self, known: &Lookup) -> impl Ord + use<> {
        let pupils = || self.sorted.people.iter().map(|(_, person)| &person.pupil);
        let is_headed = pupils().next().is_some() && !self.layout.is_guess;
        (
            pupils().filter(|pupil| known.contains(&pupil.name)).count(),
            is_headed,
            pupils().any(|pupil| !pupil.email.is_empty()),
            if is_headed { 0 } else { pupils().count() },
            Reverse(self.sheet),
        )
    }
}

impl Reading {
    /// Reads a file, or says why it is no table or text. One in which no names were found has no
    /// people, and the teacher can point at their column.
    pub fn new(
        bytes: &[u8],
        corrections: &Corrections,
        names_in_codes: &[&str],
    ) -> Result<Self, String> {
        let (sheets, encoding) =
            source::sheets(bytes, corrections.chosen_encoding(), names_in_codes)?;
        let known = Lookup::new(names_in_codes);
        let names = Vec::from_iter(sheets.iter().map(|sheet| sheet.name.clone()));
        let chosen = corrections.sheet.filter(|number| (1..=sheets.len()).contains(number));
        let table = (1..)
            .zip(sheets)
            .filter(|&(number, _)| chosen.is_none_or(|chosen| chosen == number))
            .map(|(number, sheet)| Table::new(number, sheet.rows, corrections, &known))
            .max_by_key(|table| table.likelihood(&known))
            .unwrap_or_default();
        Ok(Self { corrections: corrections.clone(), encoding, sheets: names, table })
    }

    /// The reading, unless it has no students or a correction is for what the file does not have.
    pub fn checked(self) -> Result<Self, String> {
        let width = self.table.layout.columns.0.len();
        if let Some(number) = self.corrections.sheet.filter(|&sheet| sheet != self.table.sheet) {
            Err(say!(list.no_such_sheet, number, last = self.sheets.len()))
        } else if let Some((place, _)) = self.corrections.columns.range(width..).next() {
            Err(say!(list.no_such_column, number = place.saturating_add(1), last = width))
        } else if self.sheets.len() < 2 && self.table.top.is_empty() {
            Err(say!(list.empty))
        } else if self.people().is_empty() {
            Err(say!(roster.no_names))
        } else {
            Ok(self)
        }
    }

    /// The students, each with the number of their row.
    pub fn people(&self) -> &[(usize, Person)] {
        &self.table.sorted.people
    }

    /// A number that next term's export from the same system shares, if neither is corrected.
    pub(crate) fn shape(&self) -> u32 {
        let Table { top, headings, layout, .. } = &self.table;
        // A first row without addresses or numbers may be headings that were not recognised.
        let is_plain =
            |row: &&Row| !row.cells.concat().contains(|c: char| c == '@' || c.is_numeric());
        let columns = match headings.as_ref().or(top.get(layout.first).filter(is_plain)) {
            Some(Row { cells, .. }) => {
                // The columns after the last known heading are this term's marks.
                let last = cells.iter().rposition(|heading| headings::listed(heading).is_some());
                cells[..last.map_or(cells.len().min(3), |last| last + 1)].join("\t")
            }
            None => String::from_iter(layout.columns.0.iter().map(|&it| char::from(it as u8))),
        };
        // An encoding that was chosen for an old file must not be forced on one in Unicode.
        let is_legacy = self.encoding.is_some_and(encoding::is_legacy);
        let steady = columns.bytes().filter(|byte| !is_legacy || byte.is_ascii());
        checksum(&Vec::from_iter(steady.chain([is_legacy.into(), self.encoding.is_some().into()])))
    }

    /// Whether the encoding is a guess that the names in later codes could change.
    pub(crate) fn depends_on_codes(&self) -> bool {
        self.corrections.chosen_encoding().is_none()
            && self.encoding.is_some_and(encoding::is_legacy)
    }
}
