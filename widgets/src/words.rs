//! The interface's sentences, which live in `words/en.toml`.
#![allow(non_camel_case_types)]

use std::fmt::Display;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A sentence with its values filled in: `say!(board.take, count = 2, heap)`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has sentences of its own")]
macro_rules! say {
    ($section:ident . $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::words::$section::$key { $($name: &say!(@value $name $($value)?)),* }.text()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Replaces each `{name}` in one pass, so that braces inside a value stay as they are.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split('{');
    let mut sentence = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            sentence += &value.to_string();
        }
        sentence += rest;
    }
    sentence
}

/// The form of a sentence that suits `count`.
pub fn plural<'a>(count: &dyn Display, one: &'a str, other: &'a str) -> &'a str {
    if count.to_string() == "1" { one } else { other }
}

/// Items with a sign between them: `4 + 2 + 1`.
pub fn joined(items: impl IntoIterator<Item = impl Display>, sign: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(sign)
}

/// Items as a list in a sentence: `4, 2 and 1`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!(general.list, most = items.join(", "), last) }
}

/// Sentences one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    joined(sentences.into_iter().filter(|sentence| !sentence.is_empty()), " ")
}

/// Short remarks in a row, without the empty ones: `Last counter wins · done`.
pub fn noted(remarks: impl IntoIterator<Item = String>) -> String {
    let remarks = remarks.into_iter().filter(|remark| !remark.is_empty());
    remarks.reduce(|first, second| say!(general.note, first, second)).unwrap_or_default()
}
