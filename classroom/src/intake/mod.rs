//! Finds the hand-ins in whatever came back, and accounts for every row and file that has none.

pub(crate) mod archive;
pub(crate) mod encoding;
mod long;
mod page;
pub(crate) mod table;

use nimbook_course::{HandIn, token::DecodeError};
use nimbook_widgets::File;
use serde::{Deserialize, Serialize};

pub use self::encoding::{Ambiguous, CodePage};
use self::table::{Column, Row};
#[allow(deprecated)]
pub use crate::compat::intake::*;
use crate::names;

/// The most rows in one file, and the most hand-ins in one mark book.
pub const MOST_ROWS: usize = 20_000;
/// The most bytes that one zip file may unpack to.
const MOST_UNPACKED: u64 = 200 << 20;

/// Why something that came back cannot be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CodeError {
    /// It has no code in it.
    NoCode,
    /// Its code was cut short or changed.
    Damaged,
    /// A later release made its code.
    Newer,
}

/// Who sent something, by the form, the platform or the e-mail. Either part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sender {
    /// Their name.
    pub name: String,
    /// Their e-mail address, in small letters.
    pub email: String,
}

/// One code, or one row or file that should have had one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    /// Where it was found, in words.
    pub source: String,
    /// Who sent it.
    pub sender: Sender,
    /// What it holds.
    pub content: Result<HandIn, CodeError>,
}

impl Submission {
    /// Where it was found, and who sent it if that is known.
    pub fn describe(&self) -> String {
        match [&self.sender.name, &self.sender.email].into_iter().find(|sender| !sender.is_empty())
        {
            Some(sender) => format!("{} ({sender})", self.source),
            None => self.source.clone(),
        }
    }

    fn new(source: String, sender: Sender, code: Result<HandIn, DecodeError>) -> Self {
        let content = code.map_err(|damage| {
            if damage == DecodeError::Newer { CodeError::Newer } else { CodeError::Damaged }
        });
        Self { source, sender, content }
    }

    fn without_code(source: String, sender: Sender) -> Self {
        Self { source, sender, content: Err(CodeError::NoCode) }
    }
}

/// The entries in a file or in pasted text, or why all of it is refused.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Submission>, String> {
    // All the documents in a zip share one limit.
    let (mut entries, mut room) = (Vec::new(), MOST_UNPACKED);
    if archive::is_zip(bytes) && !is_document(bytes) && !is_workbook(bytes) {
        archive::unpack(bytes, &mut |path, contents| {
            // Members are not unpacked in their turn, unless they are small documents.
            let contents = contents.filter(|bytes| {
                !archive::is_zip(bytes) || (is_document(bytes) && bytes.len() < 1 << 16)
            });
            entries.extend(single(
                &format!("{name}: {path}"),
                &submitter(path),
                contents.unwrap_or_default(),
                &mut room,
            )?);
            within_limit(&entries)
        })?;
    } else {
        entries = single(name, &submitter(name), bytes, &mut room)?;
    }
    within_limit(&entries).map(|()| entries)
}

fn within_limit(entries: &[Submission]) -> Result<(), String> {
    if entries.len() > MOST_ROWS {
        Err(say!(intake.too_many_rows, limit = MOST_ROWS))
    } else {
        Ok(())
    }
}

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    archive::has(bytes, "xl/workbook.xml")
}

const DOCUMENT: &str = "word/document.xml";

fn is_document(bytes: &[u8]) -> bool {
    archive::has(bytes, DOCUMENT)
}

/// The student in a path from Moodle, `Name_12_assignsubmission_…`, or from Canvas, `name_LATE_12_…`.
fn submitter(path: &str) -> Sender {
    let named = path.split('/').find_map(|part| {
        let (name, rest) = part.split_once('_')?;
        let (number, rest) =
            rest.trim_start_matches("LATE_").trim_start_matches("late_").split_once('_')?;
        let from_platform = rest.starts_with("assignsubmission")
            || (name == name.to_lowercase()
                && (rest.starts_with("text") || rest.starts_with(char::is_numeric)));
        (number.parse::<u64>().is_ok() && from_platform).then_some(name)
    });
    Sender { name: names::tidy(named.unwrap_or_default()), email: String::new() }
}

fn single(
    source: &str,
    sender: &Sender,
    bytes: &[u8],
    room: &mut u64,
) -> Result<Vec<Submission>, String> {
    let mut entries = if is_workbook(bytes) {
        let sheets = table::workbook(bytes)?.into_iter().map(|rows| in_rows(source, &rows));
        sheets
            .filter(|entries| entries.iter().any(|entry| entry.content != Err(CodeError::NoCode)))
            .flatten()
            .collect()
    } else {
        let document =
            if is_document(bytes) { archive::member(bytes, DOCUMENT, room)? } else { None };
        match document.as_deref().unwrap_or(bytes) {
            // Only a member of a zip can be so long.
            long if long.len() as u64 > File::LARGEST => {
                let entry = |code| Submission::new(source.into(), sender.clone(), code);
                long::codes(long).into_iter().map(entry).collect()
            }
            bytes => in_text(source, sender, &plain_text(bytes))?,
        }
    };
    if entries.is_empty() {
        entries.push(Submission::without_code(source.into(), sender.clone()));
    }
    Ok(entries)
}

fn plain_text(bytes: &[u8]) -> String {
    // A code reads the same in either code page, and a sender's name is compared without its accents.
    let text = encoding::decode(bytes, None, &|_| false)
        .or_else(|_| encoding::decode(bytes, Some(CodePage::Central), &|_| false))
        .unwrap_or_default();
    if page::is_page(&text) { page::without_tags(&text) } else { text }
}

fn in_text(source: &str, sender: &Sender, text: &str) -> Result<Vec<Submission>, String> {
    let is_named =
        [".csv", ".tsv"].iter().any(|extension| source.to_lowercase().ends_with(extension));
    let rows = match table::delimited(text) {
        Err(refusal) if is_named => return Err(refusal),
        rows => rows.unwrap_or_default(),
    };
    let width = rows.last().map_or(0, |row| row.cells.len());
    let is_even = width > 1
        && rows.iter().filter(|row| row.cells.len() == width).count() * 3 > rows.len() * 2;
    let whole =
        |entries: &[Submission]| entries.iter().filter(|entry| entry.content.is_ok()).count();
    let tabled = if is_named || is_even { in_rows(source, &rows) } else { Vec::new() };
    if !tabled.is_empty() && whole(&tabled) == tabled.len() && sender.name.is_empty() {
        return Ok(tabled);
    }
    // A letter can look like a table, and then its code is cut at the end of a line.
    let loose = in_letters(source, sender, text);
    Ok(if !tabled.is_empty() && whole(&tabled) >= whole(&loose) && sender.name.is_empty() {
        tabled
    } else {
        loose
    })
}

fn in_rows(source: &str, rows: &[Row]) -> Vec<Submission> {
    let codes = |row: &Row| -> Vec<_> {
        row.cells.iter().flat_map(|cell| HandIn::find(cell)).map(|(_, code)| code).collect()
    };
    let before_codes = rows.iter().take_while(|row| codes(row).is_empty());
    let width = |row: &Row| row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    // Title rows come before the headings, and fill fewer cells.
    let headings = before_codes.enumerate().min_by_key(|(_, row)| {
        (
            row.as_headings().iter().all(|&column| column == Column::Other),
            std::cmp::Reverse(width(row)),
        )
    });
    let (first, columns) =
        headings.map_or((0, Vec::new()), |(place, row)| (place + 1, row.as_headings()));
    let mut entries = Vec::new();
    for row in &rows[first..] {
        let name = if columns.is_empty() { likely_name(row) } else { row.name(&columns) };
        let sender = Sender {
            name,
            email: row
                .cells
                .iter()
                .find_map(|cell| address(cell).filter(|_| !cell.trim().contains(' ')))
                .unwrap_or_default(),
        };
        let (source, mut codes) = (say!(intake.row, source, row = row.number), codes(row));
        codes.dedup();
        if codes.is_empty() {
            entries.push(Submission::without_code(source.clone(), sender.clone()));
        }
        entries.extend(
            codes.into_iter().map(|code| Submission::new(source.clone(), sender.clone(), code)),
        );
    }
    entries
}

/// Where there are no headings, the cells before the code that are made of letters alone.
fn likely_name(row: &Row) -> String {
    let before = row.cells.iter().take_while(|cell| HandIn::find(cell).is_empty());
    let lettered = before.filter(|cell| !cell.contains(|c: char| c.is_ascii_digit() || c == '@'));
    names::tidy(&lettered.cloned().collect::<Vec<_>>().join(" "))
}

fn address(text: &str) -> Option<String> {
    let mut words = text.split(|c: char| c.is_whitespace() || "<>,;\"".contains(c));
    words
        .find(|word| word.contains('@') && word.contains('.') && word.len() < 255)
        .map(str::to_lowercase)
}

/// Codes in running text. In an e-mail thread, the last `From:` line before a code gives its sender.
fn in_letters(source: &str, sender: &Sender, text: &str) -> Vec<Submission> {
    let (mut entries, mut sender, mut end) = (Vec::new(), sender.clone(), 0);
    let mut codes = HandIn::find(text).into_iter().take(MOST_ROWS + 1).peekable();
    // The letter that has had no code so far.
    let mut empty = None;
    for (line, words) in (1..).zip(text.split_inclusive('\n')) {
        let header = words.trim_start_matches(['>', ' ']);
        if let Some(from) =
            ["From:", "Feladó:", "Von:"].iter().find_map(|label| header.strip_prefix(label))
        {
            let name =
                from.split('<').next().filter(|name| !name.contains('@')).unwrap_or_default();
            sender = Sender {
                name: names::tidy(&name.replace('"', "")),
                email: address(from).unwrap_or_default(),
            };
            entries.extend(empty.replace(Submission::without_code(
                say!(intake.line, source, line),
                sender.clone(),
            )));
        } else if header.trim_end().ends_with("wrote:") {
            // What follows is quoted from someone else.
            sender = Sender { name: String::new(), email: address(header).unwrap_or_default() };
        }
        end += words.len();
        while let Some((_, code)) = codes.next_if(|(start, _)| *start < end) {
            entries.push(Submission::new(say!(intake.line, source, line), sender.clone(), code));
            empty = None;
        }
    }
    entries.extend(empty);
    entries
}
