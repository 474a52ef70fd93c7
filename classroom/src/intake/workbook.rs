//! The sheets of a workbook, read within the limits.

use std::{
    io::Cursor,
    panic::{AssertUnwindSafe, catch_unwind},
};

use calamine::{Cell, Data, DataRef, Ods, Reader, Xls, Xlsb, Xlsx};

use super::{
    MOST_ROWS,
    archive::{Archive, Room},
    page,
    refusal::Refusal,
    table::{MOST_COLUMNS, Row},
};

#[derive(Clone, Copy)]
pub enum Format {
    Xlsx,
    Xlsb,
    Xls,
    Ods,
}

pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

impl Sheet {
    /// Adds a cell. They come row by row, from the left.
    fn push(&mut self, at: (u32, u32), value: &Data, room: &mut Room) -> Result<(), Refusal> {
        let (number, column) = ((at.0 as usize).saturating_add(1), at.1 as usize);
        let text = value.to_string();
        if text.trim().is_empty() || column >= MOST_COLUMNS {
            return Ok(());
        }
        let mut row = (self.rows.pop_if(|row| row.number == number))
            .unwrap_or(Row { number, cells: Vec::new() });
        // One long text can be shared by any number of cells.
        let added = (column + 1).saturating_sub(row.cells.len());
        room.take((text.len() + added * size_of::<String>()) as u64)?;
        row.cells.resize(row.cells.len() + added, String::new());
        row.cells[column] = text;
        self.rows.push(row);
        // One more than the limit is the row of headings.
        if self.rows.len() > MOST_ROWS + 1 { Err(Refusal::TooManyRows) } else { Ok(()) }
    }

    /// Reads cell by cell, since one stray cell in a far corner would make the whole range enormous.
    fn streamed<'a, E>(
        name: String,
        mut next: impl FnMut() -> Result<Option<Cell<DataRef<'a>>>, E>,
        room: &mut Room,
    ) -> Result<Self, Refusal> {
        let mut sheet = Self { name, rows: Vec::new() };
        while let Some(cell) = next().map_err(damaged)? {
            sheet.push(cell.get_position(), &cell.get_value().clone().into(), room)?;
        }
        Ok(sheet)
    }
}

fn damaged<E>(_: E) -> Refusal {
    Refusal::BadWorkbook
}

pub fn sheets(bytes: &[u8], format: Format, room: &mut Room) -> Result<Vec<Sheet>, Refusal> {
    if Archive::is_zip(bytes) {
        measure(bytes, room)?;
    }
    // `calamine` panics at some damaged records, and one student's file must not stop the marking.
    catch_unwind(AssertUnwindSafe(|| read(bytes, format, room))).map_err(damaged)?
}

fn read(bytes: &[u8], format: Format, room: &mut Room) -> Result<Vec<Sheet>, Refusal> {
    let (file, mut sheets) = (Cursor::new(bytes), Vec::new());
    match format {
        Format::Xlsx => {
            let mut workbook = Xlsx::new(file).map_err(damaged)?;
            for name in workbook.sheet_names() {
                // A chart is a sheet without cells.
                let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
                sheets.push(Sheet::streamed(name, || cells.next_cell(), room)?);
            }
        }
        Format::Xlsb => {
            let mut workbook = Xlsb::new(file).map_err(damaged)?;
            for name in workbook.sheet_names() {
                let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
                sheets.push(Sheet::streamed(name, || cells.next_cell(), room)?);
            }
        }
        Format::Xls => sheets = whole(Xls::new(file).map_err(|_| Refusal::OldOffice)?, room)?,
        Format::Ods => sheets = whole(Ods::new(file).map_err(damaged)?, room)?,
    }
    Ok(sheets)
}

/// The sheets of a format that `calamine` reads only all at once.
fn whole<'a>(
    mut workbook: impl Reader<Cursor<&'a [u8]>>,
    room: &mut Room,
) -> Result<Vec<Sheet>, Refusal> {
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let Ok(range) = workbook.worksheet_range(&name) else { continue };
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet { name, rows: Vec::new() };
        for (row, column, value) in range.used_cells() {
            sheet.push((top + row as u32, left + column as u32), value, room)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Takes from `room` what `calamine` will unpack, since it has no such limit of its own.
fn measure(bytes: &[u8], room: &mut Room) -> Result<(), Refusal> {
    let mut archive = Archive::open(bytes)?;
    for (index, path) in archive.files()? {
        let member = archive.read(index, room)?;
        if path == "content.xml" {
            room.take(expanded_size(&String::from_utf8_lossy(&member)))?;
        }
    }
    Ok(())
}

/// The memory that the sheets of an ods file will take. A few bytes of it can say that a row is
/// repeated a million times.
fn expanded_size(xml: &str) -> u64 {
    // In floating point, because the counts are the file's and may overflow anything else.
    let [mut size, mut rows, mut repeats, mut columns, mut copies] = [0.0; 5];
    let (mut height, mut width) = (0.0, 0.0_f64);
    for tag in page::tags(xml) {
        let count = |name| tag.attribute(name).and_then(|n| n.parse::<u64>().ok()).unwrap_or(1);
        if tag.is(&["table:table"]) {
            size += height * width * (size_of::<Data>() + size_of::<String>()) as f64;
            [rows, height, width, copies] = [0.0; 4];
        } else if tag.opens() && tag.is(&["table:table-row"]) {
            repeats = count("table:number-rows-repeated") as f64;
            (rows, columns) = (rows + repeats, 0.0);
        } else if tag.opens() && tag.is(&["table:table-cell", "table:covered-table-cell"]) {
            let across = count("table:number-columns-repeated") as f64;
            (columns, copies) = (columns + across, repeats * across);
            if ["office:", "table:formula"].iter().any(|name| tag.attribute(name).is_some()) {
                (height, width) = (rows, width.max(columns));
            }
        }
        size += copies * tag.text.trim().len() as f64;
    }
    size as u64
}
