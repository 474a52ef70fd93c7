//! From what a class sends back to the files that a teacher records.

mod assigning;
mod book;
mod browser;
mod classes;
mod correcting;
mod exporting;
mod gathering;
mod listing;
mod marking;
mod matching;
mod merging;
mod opening;
mod pupils;
#[path = "../../../tests/support/storage.rs"]
mod storage;
mod tab;
mod term;
mod unpacking;
mod writing;

use nimbook_classroom::{
    MarkBook, Marks, Results,
    export::{self, Format},
    intake, read_link, roster,
};
use nimbook_course::Assignment;
use nimbook_widgets::Outline;

fn assignment() -> Assignment {
    read_link(include_str!("../../../tests/sample-class/assignment.txt")).expect("the sample link")
}

/// One of the made-up files in `tests/files`.
fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).expect(name)
}

/// The code of a student who has everything right.
fn code(name: &str) -> String {
    pupils::hand_in(&assignment(), name, 100).code()
}

fn book(list: &str, name: &str, file: impl AsRef<[u8]>) -> MarkBook {
    let mut book = MarkBook::new(assignment());
    intake::read(name, file.as_ref())
        .and_then(|entries| book.add(entries))
        .expect("a readable file");
    book.roster = roster::read(list.as_bytes(), None, &[]).unwrap_or_default();
    book
}

/// Each entry's place and what became of it, with `ok` for one that was simply marked.
fn fates(book: &MarkBook) -> Vec<String> {
    let results = Results::new(book, &Marks::of(book));
    let fate = |(place, entry): (usize, &intake::Submission)| {
        format!("{}: {}", entry.source, results.fate(book, place).unwrap_or("ok".into()))
    };
    book.entries.iter().enumerate().map(fate).collect()
}

fn exported(book: &MarkBook, format: Format) -> Result<String, String> {
    let export =
        export::write(format, book, &Results::new(book, &Marks::of(book)), &Outline::default())?;
    Ok(String::from_utf8_lossy(&export.bytes).into_owned() + &export.warning)
}

fn workbook(rows: &[&[&str]]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write_row_matrix(1, 1, rows.iter().map(|row| row.iter().copied()))
        .expect("cells");
    workbook.save_to_buffer().expect("a workbook")
}
