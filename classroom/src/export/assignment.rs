//! One assignment's marks, item by item.

use nimbook_course::activity::Activity;
use nimbook_widgets::{
    Outline,
    study::{reading_state, title},
    words::paragraph,
};

use super::{
    Export, Format, Table, finish, number,
    platforms::{self, Grade, Graded},
};
use crate::{
    MarkBook, Results,
    items::{self, Listed},
    results::{Excuse, StudentRow},
};

/// Writes the marks, or says what the format needs and the class list lacks.
pub fn write(
    format: Format,
    book: &MarkBook,
    results: &Results,
    outline: &Outline,
) -> Result<Export, String> {
    if matches!(format, Format::Csv | Format::CsvSemicolon) {
        return finish(
            format,
            spreadsheet(format, book, results, outline),
            &[],
            results.unmarked(),
        );
    }
    if book.assignment.items.iter().all(|item| item.out_of() == 0) {
        return Err(say!(export.no_points));
    }
    let list = &results.register.pupils;
    let students = results.rows.iter().map(|row| {
        let grade = match row.excuse {
            Some(Excuse::Excused | Excuse::JoinedLater) => Grade::Excused,
            _ => results.percent(row).map_or(Grade::Nothing, Grade::Percent),
        };
        Graded { name: &row.name, pupil: row.pupil.map(|pupil| &list[pupil]), grades: vec![grade] }
    });
    // One who has left the course would make the platform refuse the whole file.
    let students = students.zip(&results.rows).filter(|(_, row)| !row.has_left).map(|(it, _)| it);
    let (table, left_out) =
        platforms::table(format, list, vec![title(&book.assignment)], students.collect())?;
    finish(format, table, &left_out, results.unmarked())
}

fn spreadsheet(format: Format, book: &MarkBook, results: &Results, outline: &Outline) -> Table {
    let counts = |item: usize| !book.dropped.contains(&(item as u32));
    let items = items::list(&book.assignment, outline);
    let headings = |(place, Listed { item, label, .. }): (usize, &Listed<'_>)| match item.activity()
    {
        Activity::Exercise if counts(place) => vec![say!(export.exercise, label)],
        Activity::Exercise => vec![say!(export.dropped, label)],
        Activity::Reading => vec![label.clone()],
        Activity::Written => vec![label.clone(), say!(export.comment, label)],
    };
    let cells = |row: &StudentRow, place: usize| {
        let points = row.points.get(place).copied().flatten().filter(|_| counts(place));
        let points = number(format, points.map(|points| 100 * points));
        match items[place].item.activity() {
            Activity::Exercise => vec![points],
            Activity::Reading => {
                vec![row.reading(book, place).as_ref().map(reading_state).unwrap_or_default()]
            }
            Activity::Written => {
                vec![points, row.comment(book, place).unwrap_or_default().0.into()]
            }
        }
    };
    let row = |row: &StudentRow| {
        let unmarked =
            (!row.unmarked.is_empty()).then(|| say!(note.unmarked, count = row.unmarked.len()));
        let first = [
            row.name.clone(),
            row.pupil.map(|pupil| results.register.pupils[pupil].email.clone()).unwrap_or_default(),
            results.status(row),
            number(format, row.total),
            results.out_of.to_string(),
            number(format, results.percent(row)),
            row.code(book).map(|code| code.made.to_string()).unwrap_or_default(),
            paragraph([results.notes(book, row)].into_iter().chain(unmarked)),
        ];
        first.into_iter().chain((0..items.len()).flat_map(|place| cells(row, place))).collect()
    };
    let first = say!(export.headings);
    let first =
        first.split('|').map(str::to_owned).chain(items.iter().enumerate().flat_map(headings));
    let rows = results.rows.iter().filter(|row| row.excuse != Some(Excuse::Left));
    [first.collect()].into_iter().chain(rows.map(row)).collect()
}
