//! Finds the hand-ins in whatever came back, and accounts for every row and file that has none.

pub(crate) mod archive;
pub(crate) mod cell;
pub(crate) mod columns;
pub(crate) mod encoding;
mod files;
mod form;
pub(crate) mod headings;
pub(crate) mod kind;
mod letters;
mod long;
mod mail;
pub(crate) mod page;
mod platform;
pub(crate) mod refusal;
pub(crate) mod table;
pub(crate) mod workbook;

use nimbook_course::{HandIn, token::DecodeError};
use serde::{Deserialize, Serialize};

#[allow(deprecated)]
pub use crate::compat::intake::*;

/// The most rows in one file, and the most hand-ins in one mark book.
pub const MOST_ROWS: usize = 20_000;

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

/// The entries in a file or in pasted text, or why all of it is refused. A file of a kind that
/// cannot be read is one entry without a code, whose source names the kind.
pub fn read(name: &str, bytes: &[u8]) -> Result<Vec<Submission>, String> {
    Ok(files::read(name, bytes)?)
}
