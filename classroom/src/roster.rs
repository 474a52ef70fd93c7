//! A class list, however a school's system has saved it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[allow(deprecated)]
pub use crate::compat::roster::*;
use crate::{
    intake::{
        self, Ambiguous, CodePage, Submission, encoding,
        table::{self, Column, Row},
    },
    names,
};

/// Someone on the class list. All but the name may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pupil {
    /// Their name, as the list has it.
    pub name: String,
    /// Their e-mail address.
    pub email: String,
    /// Moodle's username, or Canvas's SIS Login ID.
    pub username: String,
    /// Moodle's ID number, or Canvas's SIS User ID.
    pub id_number: String,
    /// Canvas's ID.
    pub id: String,
    /// Their section or class.
    pub section: String,
}

/// Why a class list was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterError {
    /// Someone must say which code page it is in.
    Ambiguous(Ambiguous),
    /// Any other cause, in words.
    Unreadable(String),
}

/// Reads a class list. The names in the hand-ins so far help to tell its code page, if that is not given.
pub fn read(
    bytes: &[u8],
    page: Option<CodePage>,
    entries: &[Submission],
) -> Result<Vec<Pupil>, RosterError> {
    let rows = if intake::is_workbook(bytes) {
        table::workbook(bytes)
            .map(|sheets| sheets.into_iter().find(|rows| !rows.is_empty()).unwrap_or_default())
    } else {
        let codes = entries.iter().filter_map(|entry| entry.content.as_ref().ok());
        let words: BTreeSet<_> = codes
            .flat_map(|code| code.name.split([' ', '-', ',']).map(str::to_lowercase))
            .collect();
        let is_text = |text: &str| !text.contains(|c: char| c < '\t');
        match encoding::decode(bytes, page, &|word| words.contains(&word.to_lowercase())) {
            Ok(text) if is_text(&text) => table::delimited(&text),
            Err(ambiguous) if is_text(&String::from_utf8_lossy(bytes)) => {
                return Err(RosterError::Ambiguous(ambiguous));
            }
            _ => Err(say!(roster.not_text)),
        }
    };
    let pupils = pupils(&as_table(rows.map_err(RosterError::Unreadable)?));
    if pupils.is_empty() { Err(RosterError::Unreadable(say!(roster.no_names))) } else { Ok(pupils) }
}

/// Undoes the ways in which a list is typed rather than exported: all on one line, numbered, or as `Name <address>`.
fn as_table(mut rows: Vec<Row>) -> Vec<Row> {
    if let [row] = &rows[..]
        && !heads_names(row)
        && row.cells.iter().all(|cell| cell.trim().contains(' ') || cell.trim().is_empty())
    {
        rows = (1..)
            .zip(&row.cells)
            .map(|(number, cell)| Row { number, cells: vec![cell.clone()] })
            .collect();
    }
    for row in &mut rows {
        if let [cell] = &row.cells[..] {
            let unnumbered = cell
                .trim_start()
                .trim_start_matches(|c: char| c.is_ascii_digit())
                .strip_prefix(['.', ')', '-', '•']);
            row.cells = unnumbered
                .unwrap_or(cell)
                .trim_end()
                .trim_end_matches('>')
                .split('<')
                .map(str::to_owned)
                .collect();
        }
    }
    rows
}

/// How many rows come before the one empty line of a list, if they are few enough to be its title.
fn title_lines(rows: &[Row]) -> usize {
    let gaps = Vec::from_iter(
        (1..)
            .zip(rows.windows(2))
            .filter(|(_, pair)| pair[1].number > pair[0].number + 1)
            .map(|(before, _)| before),
    );
    match gaps[..] {
        [before] if before <= 3 && 2 * before < rows.len() => before,
        _ => 0,
    }
}

fn heads_names(row: &Row) -> bool {
    row.as_headings().iter().any(|column| Column::NAMES.contains(column))
}

fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_ascii_digit() || "@:=#".contains(c))
}

/// What the columns of a list without headings hold: the first one or two that are all letters are the name.
fn guess_columns(rows: &[Row]) -> Vec<Column> {
    let mostly = |place: usize, has: fn(&str) -> bool| {
        2 * rows.iter().filter(|row| row.cells.get(place).is_some_and(|cell| has(cell))).count()
            > rows.len()
    };
    let mut columns = Vec::new();
    for place in 0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0) {
        let has_name = columns.contains(&Column::Name)
            || columns.iter().filter(|&&column| column == Column::NamePart).count() == 2;
        columns.push(match (has_name, mostly(place, is_name)) {
            _ if mostly(place, |cell| cell.contains('@')) => Column::Email,
            (false, true) if mostly(place, |cell| cell.trim().contains(' ')) => Column::Name,
            (false, true) => Column::NamePart,
            _ => Column::Other,
        });
    }
    columns
}

fn pupils(rows: &[Row]) -> Vec<Pupil> {
    let known =
        |row: &Row| row.as_headings().into_iter().filter(|&column| column != Column::Other).count();
    let headings = rows
        .iter()
        .enumerate()
        .take(20)
        .rev()
        .filter(|(_, row)| heads_names(row))
        .max_by_key(|(_, row)| known(row));
    let (columns, rows) = match headings {
        Some((place, row)) => (row.as_headings(), &rows[place + 1..]),
        None => (guess_columns(rows), rows),
    };
    // A title or a total stands alone in its row, and is not a name.
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let is_wide = 2 * rows.iter().filter(|row| filled(row) > 1).count() > rows.len();
    let first = match headings {
        Some(_) => 0,
        None if is_wide => rows.iter().take_while(|row| filled(row) == 1).count(),
        None => title_lines(rows),
    };
    let pupil = |row: &Row| {
        let cell = |column| row.text(&columns, &[column]);
        let name = row.name(&columns);
        let is_pupil = is_name(&name)
            || (headings.is_some() && !name.is_empty() && (filled(row) > 1 || !is_wide));
        let is_added_by_canvas = ["Points Possible", "Student, Test"].contains(&name.as_str());
        (is_pupil
            && !is_added_by_canvas
            && !heads_names(row)
            && !["total", "totals"].contains(&name.to_lowercase().as_str()))
        .then(|| Pupil {
            name,
            email: cell(Column::Email),
            username: cell(Column::Username),
            id_number: cell(Column::IdNumber),
            id: cell(Column::CanvasId),
            section: cell(Column::Section),
        })
    };
    let mut pupils: Vec<_> = rows[first..].iter().filter_map(pupil).collect();
    // The same row twice is one student, but only an identifier can show that it is the same.
    let mut seen = BTreeSet::new();
    pupils.retain(|pupil| {
        let ids = [&pupil.email, &pupil.username, &pupil.id_number, &pupil.id]
            .map(String::as_str)
            .concat();
        ids.is_empty() || seen.insert((names::key(&pupil.name), ids))
    });
    pupils
}
