//! A mark book as a stored token, and as a file.

use nimbook_course::{
    HandIn,
    token::{self, DecodeError},
};
use nimbook_widgets::File;

use super::{MarkBook, Subject};

/// The first line of a saved mark book.
const HEADING: &str = "Nimbook mark book, version ";
/// From this version on, there is a history after the fields of version 1.
const WITH_HISTORY: u8 = 2;
/// From this version on, the history may have comments, and entries that were taken out.
const WITH_COMMENTS: u8 = 4;

impl MarkBook {
    /// The size in bytes of the largest saved mark book that is read.
    pub const LARGEST_FILE: u64 = 128 << 20;

    /// The earliest version of the format that can hold it.
    fn version(&self) -> u8 {
        let codes = self.entries.iter().filter_map(|entry| entry.content.as_ref().ok());
        let needed =
            |subject: &Subject| if subject.is_recent() { WITH_COMMENTS } else { WITH_HISTORY };
        let least = self.history.keys().map(needed).max().unwrap_or(1);
        codes.map(HandIn::version).fold(least.max(self.assignment.version()), u8::max)
    }

    pub(crate) fn token(&self) -> String {
        match self.version() {
            1 => token::write(self),
            version => token::write_as(version, &(self, &self.history)),
        }
    }

    pub(crate) fn from_token(text: &str) -> Result<Self, DecodeError> {
        let book = match token::version(text, WITH_COMMENTS) {
            1 => token::read(text)?,
            version => {
                token::read_as(version, text).map(|(book, history)| Self { history, ..book })?
            }
        };
        Ok(Self { assignment: book.assignment.checked()?, ..book })
    }

    /// The mark book as a text file.
    pub fn save(&self) -> String {
        format!("{HEADING}{}\n{}\n", self.version(), self.token())
    }

    /// Reads a saved mark book, or gives nothing if the text is not meant as one.
    pub fn open(text: &str) -> Option<Result<Self, String>> {
        let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
        HEADING.split_whitespace().all(|word| words.next() == Some(word)).then_some(())?;
        let read = match words.next().unwrap_or_default().parse::<u32>() {
            Ok(version) if version > WITH_COMMENTS.into() => Err(DecodeError::Newer),
            Ok(_) => Self::from_token(&words.collect::<String>()),
            Err(_) => Err(DecodeError::Broken),
        };
        Some(read.map_err(|damage| match damage {
            DecodeError::Newer => say!(mark.newer_book),
            DecodeError::Broken => say!(mark.damaged_book),
        }))
    }

    /// [`MarkBook::open`] for a file, which may be larger than any other kind.
    pub fn from_file(file: &File) -> Option<Result<Self, String>> {
        Self::open(&file.text_up_to(Self::LARGEST_FILE).ok()?)
    }
}
