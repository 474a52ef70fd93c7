//! The marks as a file for a spreadsheet, Moodle or Canvas.

use nimbook_widgets::{Outline, study::title};

use crate::{
    MarkBook, Results, items,
    results::{StudentRow, decimal},
    roster::Pupil,
};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// Every mark, with commas.
    Csv,
    /// The same with semicolons and decimal commas.
    CsvSemicolon,
    /// For Moodle's grade import.
    Moodle,
    /// For Canvas's gradebook import.
    Canvas,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Csv, Self::CsvSemicolon, Self::Moodle, Self::Canvas];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A finished file.
pub struct Export {
    /// Its contents, in UTF-8.
    pub bytes: Vec<u8>,
    /// Who has a mark and is not in it, in words, or nothing.
    pub warning: String,
}

type Table = Vec<Vec<String>>;
/// Whether a format has a place for a student.
type RowFilter<'a> = Box<dyn Fn(&StudentRow) -> bool + 'a>;

/// Writes the marks, or says what the format needs and the class list lacks.
pub fn write(
    format: Format,
    book: &MarkBook,
    results: &Results,
    outline: &Outline,
) -> Result<Export, String> {
    let graded: Vec<_> =
        results.rows.iter().filter_map(|row| Some((row, decimal(results.percent(row)?)))).collect();
    let listed: Vec<_> = graded
        .iter()
        .filter_map(|(row, grade)| Some((&book.roster[row.pupil?], grade.as_str())))
        .collect();
    let (table, kept): (Table, RowFilter<'_>) = match format {
        Format::Csv => (spreadsheet(book, results, outline, "."), Box::new(|_| true)),
        Format::CsvSemicolon => (spreadsheet(book, results, outline, ","), Box::new(|_| true)),
        Format::Moodle => {
            let (heading, id) = moodle_identifier(book, &listed)?;
            let rows = listed
                .iter()
                .filter(|(pupil, _)| !id(pupil).is_empty())
                .map(|&(pupil, grade)| vec![id(pupil).into(), grade.into()]);
            let table =
                [vec![heading.into(), title(&book.assignment)]].into_iter().chain(rows).collect();
            (
                table,
                Box::new(move |row| {
                    row.pupil.is_some_and(|pupil| !id(&book.roster[pupil]).is_empty())
                }),
            )
        }
        Format::Canvas => (canvas(book, &listed)?, Box::new(|row| row.pupil.is_some())),
    };
    let left_out: Vec<_> =
        graded.iter().filter(|(row, _)| !kept(row)).map(|(row, _)| row.name.as_str()).collect();
    let warning = if left_out.is_empty() {
        String::new()
    } else {
        say!(export.left_out, names = left_out.join("; "))
    };

    // Excel needs the mark to read UTF-8.
    let start = if matches!(format, Format::Csv | Format::CsvSemicolon) { "\u{feff}" } else { "" };
    let delimiter = if format == Format::CsvSemicolon { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(start));
    for row in table {
        writer.write_record(row.into_iter().map(inert)).map_err(|error| error.to_string())?;
    }
    Ok(Export { bytes: writer.into_inner().map_err(|error| error.to_string())?, warning })
}

/// Keeps a spreadsheet from reading a cell as a formula.
fn inert(cell: String) -> String {
    if cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell
    }
}

fn spreadsheet(book: &MarkBook, results: &Results, outline: &Outline, point: &str) -> Table {
    let counts = |item: usize| !book.dropped.contains(&(item as u32));
    let items = items::list(&book.assignment, outline);
    let number =
        |hundredths: Option<u32>| hundredths.map(decimal).unwrap_or_default().replace('.', point);
    let headings = say!(export.headings).split('|').map(str::to_owned).collect::<Vec<_>>();
    let labels = items.iter().enumerate().map(|(place, item)| match counts(place) {
        true => say!(export.exercise, label = item.label),
        false => say!(export.dropped, label = item.label),
    });
    let row = |row: &StudentRow| {
        let cells = [
            row.name.clone(),
            row.pupil.map(|pupil| book.roster[pupil].email.clone()).unwrap_or_default(),
            results.status(row),
            number(row.total),
            results.out_of.to_string(),
            number(results.percent(row)),
            row.code(book).map(|code| code.made.to_string()).unwrap_or_default(),
            results.notes(book, row),
        ];
        let points = (0..items.len())
            .map(|item| row.points.get(item).copied().flatten().filter(|_| counts(item)));
        cells
            .into_iter()
            .chain(points.map(|points| number(points.map(|points| 100 * points))))
            .collect()
    };
    [headings.into_iter().chain(labels).collect()]
        .into_iter()
        .chain(results.rows.iter().map(row))
        .collect()
}

type Identifier = (&'static str, fn(&Pupil) -> &str);

/// Moodle never matches by name. Of the columns that it does know, this is the one that most students have.
fn moodle_identifier(book: &MarkBook, listed: &[(&Pupil, &str)]) -> Result<Identifier, String> {
    let columns: [Identifier; 3] = [
        ("ID number", |pupil| &pupil.id_number),
        ("Username", |pupil| &pupil.username),
        ("Email address", |pupil| &pupil.email),
    ];
    let present =
        columns.into_iter().filter(|(_, id)| book.roster.iter().any(|pupil| !id(pupil).is_empty()));
    present
        .max_by_key(|(_, id)| listed.iter().filter(|(pupil, _)| !id(pupil).is_empty()).count())
        .ok_or_else(|| say!(export.moodle_needs))
}

fn canvas(book: &MarkBook, listed: &[(&Pupil, &str)]) -> Result<Table, String> {
    if book.roster.is_empty() {
        return Err(say!(export.canvas_needs));
    }
    let title = canvas_title(title(&book.assignment));
    let rows = listed.iter().map(|&(pupil, grade)| {
        // Where no login is given, a school's logins are most often its e-mail addresses.
        let login = if pupil.username.is_empty() && pupil.id.is_empty() {
            &pupil.email
        } else {
            &pupil.username
        };
        // Canvas reads a bare number as points.
        let share = format!("{grade}%");
        [&pupil.name, &pupil.id, &pupil.id_number, login, &pupil.section, &share].map(String::clone)
    });
    let headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", &title];
    Ok([headings.map(str::to_owned)].into_iter().chain(rows).map(Vec::from).collect())
}

/// Canvas takes a number in brackets at the end of a title for an id, so such a title gets one that nothing has.
fn canvas_title(title: String) -> String {
    let number = title.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    match number {
        Some((_, number)) if number.parse::<u128>().is_ok() => format!("{title} (0)"),
        _ => title,
    }
}
