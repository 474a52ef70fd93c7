//! Chooses the encoding of a text whose teacher has not.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;

use crate::names;

/// How many bytes are looked at, which is more than the list of any class.
const SAMPLE: usize = 1 << 15;

/// The encodings that are tried and offered, the commonest first.
pub static OFFERED: [&Encoding; 24] = [
    UTF_8,
    WINDOWS_1252,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    WINDOWS_1255,
    WINDOWS_1256,
    WINDOWS_1257,
    WINDOWS_1258,
    WINDOWS_874,
    GBK,
    BIG5,
    SHIFT_JIS,
    EUC_JP,
    EUC_KR,
    ISO_8859_2,
    ISO_8859_7,
    ISO_8859_15,
    KOI8_U,
    IBM866,
    MACINTOSH,
    UTF_16LE,
    UTF_16BE,
];

/// Whether an encoding is older than Unicode, so that a text cannot show for certain that it is in it.
pub fn is_legacy(encoding: &'static Encoding) -> bool {
    ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)
}

/// The encoding that a byte-order mark declares, or else `chardetng`'s guess.
pub fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some((declared, _)) = Encoding::for_bom(bytes) {
        return declared;
    }
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE);
    detector.guess(None, Utf8Detection::Allow)
}

/// The encoding in which a text has the most words of these names. Of equals, it is the [`guess`].
pub fn matching(bytes: &[u8], names: &[&str]) -> &'static Encoding {
    let guess = guess(bytes);
    if !is_legacy(guess) || names.is_empty() {
        return guess;
    }
    let wanted = BTreeSet::from_iter(names.iter().flat_map(|name| names::folded_words(name)));
    let found = |encoding: &&'static Encoding| {
        let (text, ..) = encoding.decode(sample(bytes));
        // Words in ASCII are the same in all of them, and folding is the slow part.
        let telling = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        let words = telling.filter(|run| !run.is_ascii()).flat_map(names::folded_words);
        words
            .filter(|word| !word.is_ascii() && wanted.contains(word))
            .collect::<BTreeSet<_>>()
            .len()
    };
    // The last of equals is taken.
    OFFERED.into_iter().rev().chain([guess]).max_by_key(found).unwrap_or(guess)
}

/// The kind of UTF-16 in which some bytes have a word of these names, if either.
pub fn wide(bytes: &[u8], names: &[&str]) -> Option<&'static Encoding> {
    let words =
        Vec::from_iter(names.iter().flat_map(|name| name.split(' ')).filter(|it| it.len() > 2));
    let found = |encoding: &'static Encoding| {
        let (text, ..) = encoding.decode(&bytes[..bytes.len().min(SAMPLE)]);
        words.iter().filter(|word| text.contains(**word)).count()
    };
    [UTF_16BE, UTF_16LE].into_iter().filter(|&it| found(it) > 0).max_by_key(|&it| found(it))
}

/// The bytes from the first line that is not plain ASCII.
fn sample(bytes: &[u8]) -> &[u8] {
    let plain = Encoding::ascii_valid_up_to(bytes);
    let line = bytes[..plain].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let rest = &bytes[line.max(plain.saturating_sub(SAMPLE / 2))..];
    &rest[..rest.len().min(SAMPLE)]
}
