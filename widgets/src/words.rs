//! The interface's sentences, which live in `words/en.toml`.
#![allow(non_camel_case_types)]

use std::fmt::{Display, Write};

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

/// Puts the values in place of the characters U+0001 to U+0008, in one pass.
#[inline(never)]
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let (mut sentence, mut copied) = (String::with_capacity(template.len() + 32), 0);
    for (place, byte) in template.bytes().enumerate() {
        if let Some(value) = values.get(usize::from(byte).wrapping_sub(1)) {
            sentence += template.get(copied..place).unwrap_or_default();
            _ = write!(sentence, "{value}");
            copied = place + 1;
        }
    }
    sentence += template.get(copied..).unwrap_or_default();
    sentence
}

/// A sentence that has no values.
#[inline(never)]
pub fn plain(sentence: &str) -> String {
    sentence.into()
}

/// The form of a sentence that suits `count`.
pub fn plural<'a>(count: &dyn Display, one: &'a str, other: &'a str) -> &'a str {
    if count.to_string() == "1" { one } else { other }
}

/// The items that are not empty. Each caller's iterator is of another type, and this keeps that from multiplying the code.
#[inline(never)]
fn written(items: &mut dyn Iterator<Item = String>) -> Vec<String> {
    items.filter(|item| !item.is_empty()).collect()
}

/// Items with a sign between them: `4 + 2 + 1`.
pub fn joined(items: impl IntoIterator<Item = impl Display>, sign: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(sign)
}

/// Items as a list in a sentence: `4, 2 and 1`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    list(written(&mut items.into_iter().map(|item| item.to_string())))
}

fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!(general.list, most = items.join(", "), last) }
}

/// Sentences one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    written(&mut sentences.into_iter()).join(" ")
}

/// Short remarks in a row, without the empty ones: `Last counter wins · done`.
pub fn noted(remarks: impl IntoIterator<Item = String>) -> String {
    let remarks = written(&mut remarks.into_iter()).into_iter();
    remarks.reduce(|first, second| say!(general.note, first, second)).unwrap_or_default()
}
