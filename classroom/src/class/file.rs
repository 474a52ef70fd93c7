//! A class with all its mark books, as one file.

use nimbook_course::token::{self, DecodeError};
use nimbook_widgets::File;

use super::Class;
use crate::MarkBook;

/// The first line of a saved class, before its version.
const HEADING: &str = "Nimbook class, version";
const VERSION: u32 = 1;
/// What follows the last mark book, so that a file cut between two is noticed.
const END: &str = "end";

impl Class {
    /// The file of the class and the mark books with these tokens. A full stop ends each token.
    pub(crate) fn save<'a>(&self, books: impl Iterator<Item = &'a str>) -> String {
        let mut text = format!("{HEADING} {VERSION}\n{}.\n", token::write(self));
        books.for_each(|book| text.extend([book, ".\n"]));
        text + END + "\n"
    }

    /// Reads a saved class and its mark books, or gives nothing if the file is not meant as one.
    pub fn from_file(file: &File) -> Option<Result<(Self, Vec<MarkBook>), String>> {
        let text = file.text_up_to(MarkBook::LARGEST_FILE).ok()?;
        let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
        HEADING.split(' ').all(|word| words.next() == Some(word)).then_some(())?;
        let read = match words.next().unwrap_or_default().parse() {
            Ok(VERSION) => read(&words.collect::<String>()),
            Ok(0) | Err(_) => Err(DecodeError::Broken),
            Ok(_) => Err(DecodeError::Newer),
        };
        Some(read.map_err(|damage| match damage {
            DecodeError::Newer => say!(class.newer_file),
            DecodeError::Broken => say!(class.damaged_file),
        }))
    }
}

fn read(text: &str) -> Result<(Class, Vec<MarkBook>), DecodeError> {
    let (tokens, _) =
        text.rsplit_once('.').filter(|&(_, last)| last == END).ok_or(DecodeError::Broken)?;
    let mut tokens = tokens.split('.');
    let class = token::read(tokens.next().unwrap_or_default())?;
    Ok((class, tokens.map(MarkBook::from_token).collect::<Result<_, _>>()?))
}
