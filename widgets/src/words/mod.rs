//! The interface's sentences. The English is in `words/`, and a book may give its own.
#![allow(non_camel_case_types, non_upper_case_globals)]

mod alphabet;
mod hungarian;
#[cfg(not(target_arch = "wasm32"))]
mod language;
#[cfg(target_arch = "wasm32")]
pub(crate) mod shipped;
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
mod template;

use std::fmt::{Display, Write};

use nimbook_course::token::checksum;
use nimbook_entry::entry;

#[doc(hidden)]
pub use self::alphabet::sort_key;
#[cfg(not(target_arch = "wasm32"))]
pub use self::language::{Language, Sentence};
#[cfg(target_arch = "wasm32")]
pub use self::shipped::Sentence;
#[doc(hidden)]
pub use self::template::braced;
#[allow(deprecated)]
pub use crate::compat::words::*;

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

impl Sentence {
    /// The sentence, which has no values.
    #[inline(never)]
    pub fn text(&self) -> String {
        self.with(&[])
    }

    /// The sentence with its values filled in. If it has several forms, the first value is the count.
    #[inline(never)]
    pub fn with(&self, values: &[&dyn Display]) -> String {
        self.read(|template| {
            let form = values.first().map_or(template, |count| form(template, count));
            let parts = Vec::from_iter(form.split(template::MARK).map(|part| filled(part, values)));
            match &parts[..] {
                [whole] => whole.clone(),
                _ => entry!(hungarian::Hungarian, hungarian::inflected(&parts)),
            }
        })
    }
}

/// The form of a template that goes with this count.
fn form<'t>(template: &'t str, count: &dyn Display) -> &'t str {
    if let Some((one, other)) = template.split_once(template::PLURAL) {
        return if count.to_string() == "1" { one } else { other };
    } else if template.split_once(template::OTHER_PLURAL).is_none() {
        return template;
    }
    let table = say!(built.plurals);
    let digit = count.to_string().parse::<u64>().ok().and_then(|count| {
        table.as_bytes().get(if count < 100 { count } else { 100 + count % 100 } as usize)
    });
    let forms = template.split(template::OTHER_PLURAL);
    forms.take(digit.map_or(usize::MAX, |digit| usize::from(digit - b'0') + 1)).last().unwrap_or("")
}

/// The code of the book's language.
#[doc(hidden)]
pub fn code() -> String {
    say!(built.code)
}

/// A decimal number, with the language's mark in place of its point.
#[doc(hidden)]
pub fn with_decimal_mark(number: &str) -> String {
    number.replace('.', &say!(number.decimal_mark))
}

/// Some words of an author's own game, in the book's language. The game itself is the same in all.
pub(crate) fn own(original: &str) -> String {
    let (all, key) = (say!(built.own_words), checksum(original.as_bytes()).to_string());
    let mut entries = all.split('\n').filter_map(|entry| entry.split_once(' '));
    entries.find(|(other, _)| *other == key).map_or(original, |(_, words)| words).into()
}

/// The sentence with a key such as `laws.bouton`. Only the build knows keys.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn by_key(key: &str) -> Option<String> {
    SENTENCES.iter().find(|sentence| sentence.key == key).map(|sentence| sentence.text())
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn by_key(_: &str) -> Option<String> {
    None
}

/// Puts the values in place of the characters U+0001 to U+0008, in one pass.
pub(crate) fn filled(template: &str, values: &[&dyn Display]) -> String {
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

/// The items that are not empty. It takes `dyn`, so that the WebAssembly has one copy for all callers.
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
