//! Regular expressions.

use regex::Regex;

/// One that is written in this program.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a pattern in the source is valid")
}
