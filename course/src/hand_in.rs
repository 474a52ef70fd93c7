//! A student's answers, as a code that survives e-mail and forms.

use base32::Alphabet::Crockford;
use serde::{Deserialize, Serialize};

use crate::{
    Answer, Assignment, Moment, Work,
    token::{self, DecodeError},
    wire,
};

/// The most characters in a student's name.
pub const LONGEST_NAME: usize = 60;
/// How every code starts.
const PREFIX: &str = "NIM-";
/// Crockford's base 32, which has no I, L, O or U.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// How many digits, after the prefix, give the number of the rest.
const LENGTH_DIGITS: usize = 3;
/// Long written answers need this many, which follow a length of zero.
const LONG_LENGTH_DIGITS: usize = 4;

/// The version of a code that holds work with a [`Work::seed`]. Its layout is that of version 1.
const RESEEDED: u8 = 2;

/// What a student hands in: answers and moves, and never a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    /// The [`Assignment::id`] that it answers.
    #[serde(with = "postcard::fixint::le")]
    pub assignment: u32,
    /// The name that the student gave.
    pub name: String,
    /// A number drawn when they began, which tells apart two students of one name.
    #[serde(with = "postcard::fixint::le")]
    pub writer: u32,
    /// When the code was made, by the student's clock.
    pub made: Moment,
    /// Their work on each item.
    pub work: Vec<Work>,
}

impl HandIn {
    /// The code.
    pub fn code(&self) -> String {
        let body = base32::encode(Crockford, &token::seal_as(self.version(), self));
        let digit = |place: usize| char::from(DIGITS.as_bytes()[(body.len() >> (5 * place)) & 31]);
        let (start, count) = match body.len() >> (5 * LENGTH_DIGITS) {
            0 => ("", LENGTH_DIGITS),
            _ => ("000", LONG_LENGTH_DIGITS),
        };
        format!("{PREFIX}{start}{}{body}", (0..count).rev().map(digit).collect::<String>())
    }

    /// The earliest version of the format that can hold it.
    pub fn version(&self) -> u8 {
        let least = if self.work.iter().any(|work| work.seed().is_some()) { RESEEDED } else { 1 };
        self.work.iter().flat_map(Work::answers).map(Answer::version).fold(least, u8::max)
    }

    /// Every code in some text, whole or damaged, with the place where it starts.
    pub fn find(text: &str) -> Vec<(usize, Result<Self, DecodeError>)> {
        let (mut found, mut from) = (Vec::new(), 0);
        for (start, _) in text.match_indices(['N', 'n', 'Ｎ', 'ｎ']) {
            let Some(rest) = after_prefix(&text[start..]).filter(|_| start >= from) else {
                continue;
            };
            match read(rest) {
                (Ok(hand_in), length) => {
                    from = text.len() - rest.len() + length;
                    found.push((start, Ok(hand_in)));
                }
                // Words such as "nim-sum" start like a code, but a code goes on with a digit.
                (damaged, _) if looks_like_code(rest) => found.push((start, damaged)),
                _ => {}
            }
        }
        // A code whose start was changed or lost is still a long word of digits and letters.
        let mut words = text.split(|c: char| c.is_whitespace() || ",;\"<>".contains(c));
        if found.is_empty()
            && let Some(word) = words.find(|word| is_headless(word))
        {
            found.push((text.find(word).unwrap_or(0), Err(DecodeError::Broken)));
        }
        found
    }

    /// Whether this answers `assignment`.
    pub fn answers(&self, assignment: &Assignment) -> bool {
        self.assignment == assignment.id() && self.work.len() == assignment.items.len()
    }
}

/// What mail programs and word processors put into a long line.
pub(crate) fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '>' | '=' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// A character as a code has it, whatever a word processor or an East Asian keyboard made of it.
fn plain(c: char) -> char {
    match c {
        '‐'..='―' | '−' | '﹣' | 'ー' => '-',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!').to_ascii_uppercase(),
        _ => c.to_ascii_uppercase(),
    }
}

fn after_prefix(text: &str) -> Option<&str> {
    PREFIX.chars().try_fold(text, |rest, wanted| {
        rest.trim_start_matches(is_filler).strip_prefix(|c| plain(c) == wanted)
    })
}

fn looks_like_code(rest: &str) -> bool {
    let word = rest.chars().map(plain).take_while(char::is_ascii_alphanumeric).take(24).count();
    rest.starts_with(['0', '1']) || word == 24
}

fn is_headless(word: &str) -> bool {
    let tail = word.as_bytes().get(PREFIX.len() + 1..).unwrap_or_default();
    tail.len() >= 40
        && tail.iter().all(|byte| DIGITS.as_bytes().contains(byte))
        && tail.iter().any(|&byte| byte > b'F')
}

/// The code at the start of `text`, and the number of bytes that it takes up.
fn read(text: &str) -> (Result<HandIn, DecodeError>, usize) {
    let mut end = 0;
    let mut digits = text.char_indices().filter(|&(_, c)| !is_filler(c)).map_while(|(place, c)| {
        end = place + c.len_utf8();
        let c = match plain(c) {
            'O' => '0',
            'I' | 'L' => '1',
            c => c,
        };
        DIGITS.find(c)
    });
    let mut number = |count| digits.by_ref().take(count).fold(0, |sum, digit| sum * 32 + digit);
    let length = match number(LENGTH_DIGITS) {
        0 => number(LONG_LENGTH_DIGITS),
        length => length,
    };
    let body: String =
        digits.take(length).map(|digit| char::from(DIGITS.as_bytes()[digit])).collect();
    // The last digit has bits to spare, and a change in those is damage too.
    let is_exact =
        |bytes: &Vec<u8>| body.len() == length && base32::encode(Crockford, bytes) == body;
    let bytes = base32::decode(Crockford, &body).filter(is_exact).ok_or(DecodeError::Broken);
    let hand_in = bytes.and_then(|bytes| {
        let version = token::version_of(&bytes, wire::NAMED);
        let hand_in: HandIn = token::unseal_as(version, &bytes)?;
        (hand_in.version() == version).then_some(hand_in).ok_or(DecodeError::Newer)
    });
    let sound = |hand_in: HandIn| {
        (hand_in.name.chars().count() <= LONGEST_NAME).then_some(hand_in).ok_or(DecodeError::Broken)
    };
    (hand_in.and_then(sound), end)
}
