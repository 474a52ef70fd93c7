//! The hand-ins in a table, such as a form's export.

use std::cmp::Reverse;

use nimbook_course::{HandIn, token::DecodeError};

use super::{Sender, Submission, cell, columns::Columns, headings, table::Row};
use crate::names::{self, Lookup};

/// An entry for each code, and for each row below the headings that has none.
pub fn entries(source: &str, rows: &[Row]) -> Vec<Submission> {
    let codes = Vec::from_iter(rows.iter().map(codes));
    let before_codes = codes.iter().take_while(|codes| codes.is_empty()).count();
    let place = heading_row(&rows[..before_codes]);
    let (headings, first) = (place.map(|place| &rows[place]), place.map_or(0, |place| place + 1));
    let known = Lookup::new(codes.iter().flatten().flatten().map(|code| code.name.as_str()));
    let columns = Columns::new(headings, &rows[first..], &known);
    let mut entries = Vec::new();
    for (row, codes) in rows.iter().zip(codes).skip(first) {
        if headings.is_some_and(|headings| headings.cells == row.cells) {
            continue;
        }
        let is_told = headings.is_some() || columns.has_names();
        let lone_address = || row.filled().filter(|it| !it.contains(' ')).find_map(cell::address);
        let sender = Sender {
            name: if is_told { columns.name(row) } else { likely_name(row) },
            email: columns.address(row).or_else(lone_address).unwrap_or_default().to_lowercase(),
        };
        let source = say!(intake.row, source, row = row.number);
        if codes.is_empty() {
            entries.push(Submission::without_code(source.clone(), sender.clone()));
        }
        let entry = |code| Submission::new(source.clone(), sender.clone(), code);
        entries.extend(codes.into_iter().map(entry));
    }
    entries
}

fn codes(row: &Row) -> Vec<Result<HandIn, DecodeError>> {
    let mut codes = Vec::from_iter(row.filled().flat_map(HandIn::find).map(|(_, code)| code));
    codes.dedup();
    codes
}

/// Title rows come before the headings, and fill fewer cells. A row with an address is a student's.
fn heading_row(rows: &[Row]) -> Option<usize> {
    let candidates = rows.iter().enumerate().take(20);
    let unaddressed =
        candidates.filter(|(_, row)| row.filled().all(|it| cell::address(it).is_none()));
    let best = unaddressed.min_by_key(|(_, row)| {
        (row.filled().all(|cell| headings::column(cell).is_none()), Reverse(row.filled().count()))
    });
    best.map(|(place, _)| place)
}

/// Where nothing else shows the name, the cells before the code that look like one.
fn likely_name(row: &Row) -> String {
    let before = row.filled().take_while(|cell| HandIn::find(cell).is_empty());
    names::spaced(&Vec::from_iter(before.filter(|it| cell::is_name(it)).map(cell::name)).join(" "))
}
