//! Finds a class list's row of headings, and its names where no heading or code points to them.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Column, Corrections};
use crate::{
    intake::{
        cell,
        columns::{self, Columns, holds},
        headings,
        table::{Row, mostly},
    },
    names::Lookup,
};

/// How many rows may come before the headings.
pub const MOST_TITLE_ROWS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The place of the headings among the rows.
    pub headings: Option<usize>,
    /// The place of the first row that may be a student.
    pub first: usize,
    pub columns: Columns,
    /// Whether only the look of their cells says which columns are names.
    pub is_guess: bool,
}

impl Layout {
    pub fn new(rows: &[Row], corrections: &Corrections, known: &Lookup) -> Self {
        let (headings, first) = match corrections.heading_row {
            Some(number) => (
                rows.iter().position(|row| row.number == number),
                rows.partition_point(|row| row.number <= number),
            ),
            None => guess_start(columns::sample(rows), known),
        };
        let body = &rows[first..];
        let mut columns = Columns::new(headings.map(|place| &rows[place]), body, known);
        let is_said = corrections.columns.values().any(|column| column.is_name());
        let is_guess = !columns.has_names() && !is_said;
        guess_names(&mut columns, columns::sample(body));
        columns.correct(&corrections.columns, body);
        Self { headings, first, columns, is_guess }
    }
}

/// The place of the headings, and of the first row after them and after any title.
fn guess_start(rows: &[Row], known: &Lookup) -> (Option<usize>, usize) {
    let is_student = |row: &Row| {
        row.filled().any(|text| cell::address(text).is_some() || known.contains(text))
            || known.contains(&row.cells.join(" "))
    };
    // A title may give the teacher's address, but it stands alone.
    let above = rows.iter().take_while(|row| !is_student(row) || row.filled().count() == 1);
    let above = above.take(MOST_TITLE_ROWS).count();
    let title = title_rows(rows);
    let title = rows[..title].iter().take_while(|row| !known.contains(row.cell(0))).count();
    let unlike = || (title < above && is_unlike_the_rest(&rows[title..])).then_some(title);
    let headings = known_headings(rows, above).or_else(unlike);
    (headings, headings.map_or(title, |place| place + 1))
}

/// Among the first `most` rows, the first with the most known headings, one of them for a name.
fn known_headings(rows: &[Row], most: usize) -> Option<usize> {
    let count = |(place, row): (usize, &Row)| {
        let known = Vec::from_iter(row.filled().filter_map(headings::column));
        let width = row.filled().count();
        // Far down a list, one such word is more likely to be somebody's name.
        let starts_table = rows[..place].iter().all(|earlier| earlier.filled().count() < width)
            && (place == 0 || rows.get(place + 1).is_none_or(|next| next.cells.len() > 1));
        let starts_list = width == 1 && (place < 3 || !cell::is_name(rows[place - 1].cell(0)));
        let is_sure = known.len() > 1 || starts_table || starts_list;
        (is_sure && known.iter().any(|column| column.is_name())).then_some((
            known.len(),
            width,
            Reverse(place),
        ))
    };
    rows.iter().enumerate().take(most).filter_map(count).max().map(|(.., Reverse(place))| place)
}

/// Whether the first row has a word where the others have addresses or numbers.
fn is_unlike_the_rest(rows: &[Row]) -> bool {
    let Some((first, rest)) = rows.split_first() else { return false };
    let is_datum = |text: &str| cell::address(text).is_some() || text.contains(char::is_numeric);
    let heads = |place| cell::is_name(first.cell(place)) && !is_datum(first.cell(place));
    first.filled().count() > 1
        && (0..first.cells.len()).any(|place| heads(place) && holds(rest, place, is_datum))
}

/// How many rows at the top are a title: in a table, those that stand alone in their rows; in a
/// plain list, a line or a few that an empty line sets apart, unless they are plainly names.
fn title_rows(rows: &[Row]) -> usize {
    let is_alone = |row: &Row| row.filled().count() == 1;
    let alone = rows.iter().take_while(|row| is_alone(row)).count();
    let is_typed = |row: &Row| row.cells.len() == 2 && row.cells[1].starts_with(' ');
    if mostly(rows, |row| !is_alone(row) && !is_typed(row)) {
        return alone;
    }
    let gaps = (1..rows.len()).filter(|&place| rows[place].number > rows[place - 1].number + 1);
    match Vec::from_iter(gaps)[..] {
        [gap] if gap > alone.min(3) || 2 * gap >= rows.len() => 0,
        [gap] if gap == 1 || !cell::is_name(rows[gap - 1].cell(0)) => gap,
        _ => 0,
    }
}

/// Takes the first column that looks like names, and the next if that seems to be the rest of them.
fn guess_names(columns: &mut Columns, rows: &[Row]) {
    let is_free = |place| columns.0.get(place) == Some(&Column::Other);
    let is_lettered = |place| is_free(place) && holds(rows, place, cell::is_name);
    // A class or a house is the same for many students.
    let is_varied = |place| {
        let cells =
            Vec::from_iter(rows.iter().map(|row| row.cell(place)).filter(|it| !it.is_empty()));
        2 * BTreeSet::from_iter(&cells).len() > cells.len()
    };
    let could_be_rest = |&place: &usize| is_lettered(place) && is_varied(place);
    match Vec::from_iter(columns.places_where(Column::is_name))[..] {
        [] => {}
        [part] if columns.0[part].is_name_part() => {
            if let Some(rest) = [part + 1, part.wrapping_sub(1)].into_iter().find(could_be_rest) {
                columns.0[rest] = Column::NamePart;
            }
            return;
        }
        _ => return,
    }
    let is_full = |place| mostly(rows, |row| !row.cell(place).is_empty());
    let Some(first) = (0..columns.0.len()).find(|&at| is_lettered(at) && is_full(at)) else {
        return;
    };
    let next = Some(first + 1).filter(could_be_rest);
    let is_typed = |next: usize| {
        rows.iter().filter_map(|row| row.cells.get(next)).all(|cell| cell.starts_with(' '))
    };
    let is_whole = mostly(rows, |row| cell::name(row.cell(first)).contains(' '))
        && next.is_none_or(|next| holds(rows, next, |text| text.contains(' ')));
    match next {
        // "De Souza, Ann"
        Some(next) if is_typed(next) => {
            (columns.0[first], columns.0[next]) = (Column::Family, Column::Given);
        }
        Some(next) if !is_whole => columns.0[first..=next].fill(Column::NamePart),
        _ => columns.0[first] = Column::Name,
    }
}
