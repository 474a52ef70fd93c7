//! Reads heaps as people type them: `3 4 5`, `3,4,5`, `3; 4; 5` or `(3, 4, 5)`.

use std::str::FromStr;

use crate::Position;

/// Why some text is not a number or a list of heaps. Each carries the piece at fault, shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// There is no number at all.
    Empty,
    /// Two commas or semicolons have nothing between them.
    Gap,
    /// A number below zero.
    Negative(String),
    /// A decimal or a fraction.
    Fraction(String),
    /// A number above 2^64 − 1.
    TooLarge(String),
    /// Something like `1,000`, which could be one heap or two.
    Thousands(String),
    /// Anything else.
    NotANumber(String),
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text: String = text.chars().filter_map(plain_character).collect();
        let list = without_brackets(text.trim()).trim();
        let list = list.strip_suffix([',', ';']).unwrap_or(list);
        if list.is_empty() {
            return Err(ParseError::Empty);
        }
        let mut sizes: Vec<u64> = Vec::new();
        for field in list.split([',', ';']) {
            if field.trim().is_empty() {
                return Err(ParseError::Gap);
            }
            if let (Some(before), Some(group)) = (sizes.last(), thousands_group(field)) {
                return Err(ParseError::Thousands(format!("{before},{group}")));
            }
            for word in field.split_whitespace() {
                sizes.push(parse_number(word)?);
            }
        }
        Ok(Self::new(sizes))
    }
}

/// Reads one whole number from 0 to 2^64 − 1.
pub fn parse_number(text: &str) -> Result<u64, ParseError> {
    let text: String = text.chars().filter_map(plain_character).collect();
    let text = text.trim();
    let numeric = |text: &str| {
        text.contains(|c: char| c.is_ascii_digit() || is_fraction_sign(c))
            && text.chars().all(|c| c.is_ascii_digit() || is_fraction_sign(c) || "./".contains(c))
    };
    let error = if text.is_empty() {
        return Err(ParseError::Empty);
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        match text.parse() {
            Ok(number) => return Ok(number),
            Err(_) => ParseError::TooLarge,
        }
    } else if text.strip_prefix('-').is_some_and(numeric) {
        ParseError::Negative
    } else if numeric(text) {
        ParseError::Fraction
    } else {
        ParseError::NotANumber
    };
    Err(error(shortened(text)))
}

/// Undoes what phone keyboards and word processors do to digits and signs.
fn plain_character(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '−' | '–' => Some('-'),
        // The full-width forms stand in the same order as ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    }
}

fn is_fraction_sign(c: char) -> bool {
    matches!(c, '¼'..='¾' | '⅐'..='⅞')
}

fn without_brackets(text: &str) -> &str {
    [('(', ')'), ('[', ']'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(text)
}

/// Three digits that start with 0, straight after a comma: nobody writes a heap that way.
fn thousands_group(field: &str) -> Option<&str> {
    let group = field.split(char::is_whitespace).next()?;
    let digits = group.bytes().all(|byte| byte.is_ascii_digit());
    (digits && group.len() == 3 && group.starts_with('0')).then_some(group)
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
