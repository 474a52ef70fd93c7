//! Rows of cells, and how delimited text is parted into them.

use super::{MOST_ROWS, refusal::Refusal};

/// Cells further right than this are not read.
pub const MOST_COLUMNS: usize = 500;
/// A text with a longer line is no table. Its cells would take many times its size.
const LONGEST_LINE: usize = 1 << 20;

/// A row that has something in it.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its number as a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// A cell without the spaces around it. Past the end of the row, cells are empty.
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", |cell| cell.trim())
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }
}

/// The number of cells in the longest row.
pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Whether more than half of the rows pass a test.
pub fn mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

fn within_limit(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>, Refusal> {
    // One more than the limit is the row of headings.
    let rows: Vec<_> =
        rows.filter(|row| row.filled().next().is_some()).take(MOST_ROWS + 2).collect();
    if rows.len() > MOST_ROWS + 1 { Err(Refusal::TooManyRows) } else { Ok(rows) }
}

/// Reads text with tabs, semicolons, commas or bars: whichever parts the most rows alike.
pub fn delimited(text: &str) -> Result<Vec<Row>, Refusal> {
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
        filled.extend(if line.is_empty() { " " } else { line }.split('\0'));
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
