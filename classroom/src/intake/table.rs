//! Rows of cells, from delimited text or a workbook, and what their columns hold.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::{MOST_ROWS, MOST_UNPACKED, archive};
use crate::names;

/// Cells further right than this are not read.
const MOST_COLUMNS: usize = 500;
/// A text with a longer line is no table. Its cells would take many times its size.
const LONGEST_LINE: usize = 1 << 20;

/// A row that has something in it.
pub struct Row {
    /// Its number as a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// The cells in the columns that hold one of `wanted`, joined.
    pub fn text(&self, columns: &[Column], wanted: &[Column]) -> String {
        let cells = self.cells.iter().zip(columns).filter(|(_, column)| wanted.contains(column));
        names::tidy(&cells.map(|(cell, _)| cell.as_str()).collect::<Vec<_>>().join(" "))
    }

    /// The name in this row: from its parts if it has them, and otherwise the first whole one.
    pub fn name(&self, columns: &[Column]) -> String {
        let parts = columns.iter().filter(|&&column| column == Column::NamePart).count();
        let mut wholes = self
            .cells
            .iter()
            .zip(columns)
            .filter(|(_, column)| **column == Column::Name)
            .map(|(cell, _)| names::tidy(cell));
        match wholes.find(|name| !name.is_empty()) {
            // Beside a given name, "Name" is the family name.
            Some(whole) if parts == 1 && !whole.contains(' ') => self.text(columns, Column::NAMES),
            Some(whole) if parts < 2 => whole,
            _ => self.text(columns, &[Column::NamePart]),
        }
    }

    /// What each column holds, if this row is their headings.
    pub fn as_headings(&self) -> Vec<Column> {
        self.cells.iter().map(|cell| Column::headed(cell)).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    NamePart,
    Email,
    Username,
    IdNumber,
    CanvasId,
    Section,
    Other,
}

impl Column {
    pub const NAMES: &[Self] = &[Self::Name, Self::NamePart];

    /// Headings are known in English, Hungarian, German and French, without their accents and spaces.
    fn headed(heading: &str) -> Self {
        let words = if heading.len() > 80 || heading.contains('@') {
            Vec::new()
        } else {
            names::bare_words(heading)
        };
        let heading = words.concat();
        let heading = ["whatis", "your", "students", "student", "pupil"]
            .iter()
            .fold(heading.as_str(), |rest, word| {
                rest.strip_prefix(word).filter(|rest| !rest.is_empty()).unwrap_or(rest)
            });
        let known = [
            (
                Self::Name,
                "name names fullname student students pupil pupils learner participant nev neve teljesnev tanulo tanuloneve diak nom schuler",
            ),
            (
                Self::NamePart,
                "firstname givenname forename first lastname surname familyname last keresztnev utonev vezeteknev csaladnev vorname nachname prenom",
            ),
            (Self::Email, "email emailaddress mail emailcim emailadresse courriel"),
            (Self::Username, "username login sisloginid loginid felhasznalonev anmeldename"),
            (Self::IdNumber, "idnumber sisuserid azonosito azonositoszam"),
            (Self::CanvasId, "id"),
            (Self::Section, "section class group osztaly klasse classe"),
        ];
        known
            .into_iter()
            .find(|(_, headings)| headings.split(' ').any(|known| known == heading))
            .map_or_else(|| Self::described(&words), |(column, _)| column)
    }

    /// A longer heading, such as "Legal surname" or "Name (first and last)".
    fn described(words: &[String]) -> Self {
        let has = |list: &str| list.split(' ').any(|word| words.iter().any(|own| own == word));
        match (has("first given forename"), has("last family surname")) {
            _ if has(
                "preferred middle display user file school teacher parent guardian class course assignment",
            ) =>
            {
                Self::Other
            }
            _ if has("email mail") => Self::Email,
            _ if !has("name forename surname") => Self::Other,
            (true, false) | (false, true) => Self::NamePart,
            _ => Self::Name,
        }
    }
}

fn within_limit(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>, String> {
    // One more than the limit is the row of headings.
    let rows: Vec<_> = rows
        .filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
        .take(MOST_ROWS + 2)
        .collect();
    if rows.len() > MOST_ROWS + 1 {
        Err(say!(intake.too_many_rows, limit = MOST_ROWS))
    } else {
        Ok(rows)
    }
}

/// Reads text with tabs, semicolons, commas or bars: whichever parts the most rows alike.
pub fn delimited(text: &str) -> Result<Vec<Row>, String> {
    if text
        .as_bytes()
        .split(|byte| matches!(byte, b'\n' | b'\r'))
        .any(|line| line.len() > LONGEST_LINE)
    {
        return Ok(Vec::new());
    }
    // The reader skips empty lines, which would spoil the rows' numbers.
    let mut filled = String::with_capacity(text.len());
    for line in text.lines() {
        filled += if line.is_empty() { " " } else { line };
        filled.push('\n');
    }
    let text = filled.strip_suffix('\n').unwrap_or_default();
    let rows = |delimiter| {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        (1..).zip(reader.into_records().map_while(Result::ok)).map(|(number, record)| Row {
            number,
            cells: record.iter().take(MOST_COLUMNS).map(str::to_owned).collect(),
        })
    };
    let evenness = |&delimiter: &u8| {
        let widths: Vec<_> = rows(delimiter)
            .take(60)
            .map(|row| row.cells.len())
            .filter(|&width| width > 1)
            .collect();
        widths.iter().map(|width| widths.iter().filter(|&other| other == width).count()).max()
    };
    within_limit(rows(b"|,;\t".iter().copied().max_by_key(evenness).unwrap_or(b',')))
}

/// The sheets of an xlsx file.
pub fn workbook(bytes: &[u8]) -> Result<Vec<Vec<Row>>, String> {
    archive::unpack(bytes, &mut |_, _| Ok(()))?;
    let damaged = |_| say!(intake.bad_workbook);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut room) = (Vec::new(), MOST_UNPACKED);
    for name in workbook.sheet_names() {
        // Cell by cell, since one stray cell in a far corner would make the whole range enormous.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows: Vec<Row> = Vec::new();
        while let Some(cell) =
            cells.next_cell().map_err(damaged)?.filter(|_| rows.len() <= MOST_ROWS + 1)
        {
            let (number, column) =
                (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            let text = Data::from(cell.get_value().clone()).to_string();
            if text.trim().is_empty() || column >= MOST_COLUMNS {
                continue;
            }
            if rows.last().is_none_or(|row| row.number != number) {
                rows.push(Row { number, cells: Vec::new() });
            }
            if let Some(row) = rows.last_mut() {
                // One long text can be shared by any number of cells.
                let size =
                    text.len() + size_of::<String>() * (column + 1).saturating_sub(row.cells.len());
                room = room.checked_sub(size as u64).ok_or_else(archive::too_large)?;
                row.cells.resize(column, String::new());
                row.cells.push(text);
            }
        }
        sheets.push(within_limit(rows.into_iter())?);
    }
    Ok(sheets)
}
