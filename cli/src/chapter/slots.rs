//! Holds finished HTML aside while mdBook renders the Markdown around it.
//!
//! mdBook never sees a widget or a formula, only a slot with a few plain words in it. So nothing
//! is parsed as Markdown twice, and search indexes those words rather than hidden text.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::pattern;

static SLOT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<nimbook-slot n="(\d+)"[^>]*>[^<]*</nimbook-slot>"#));

#[derive(Default)]
pub struct Slots(Vec<String>);

impl Slots {
    /// A slot that stands within a line of prose.
    pub fn inline(&mut self, html: String, words: &str) -> String {
        self.slot(html, "", words)
    }

    /// An empty slot that stands alone, and its number. The comment makes Markdown treat this one
    /// line as a block of HTML.
    pub fn block(&mut self, id: &str, words: &str) -> (String, usize) {
        let number = self.0.len();
        (format!("<!---->{}", self.slot(String::new(), &format!(r#" id="{id}""#), words)), number)
    }

    /// Gives a block its HTML.
    pub fn put(&mut self, number: usize, html: String) {
        self.0[number] = html;
    }

    fn slot(&mut self, html: String, attributes: &str, words: &str) -> String {
        let inert = |c: char| {
            if c.is_ascii_punctuation() || c == '\n' {
                format!("&#{};", u32::from(c))
            } else {
                c.into()
            }
        };
        let (number, words) = (self.0.len(), words.chars().map(inert).collect::<String>());
        self.0.push(html);
        format!(r#"<nimbook-slot n="{number}"{attributes}>{words}</nimbook-slot>"#)
    }

    pub fn fill(&self, page: &str) -> String {
        let html =
            |slot: &Captures<'_>| slot[1].parse().ok().and_then(|number: usize| self.0.get(number));
        SLOT.replace_all(page, |slot: &Captures<'_>| html(slot).cloned().unwrap_or_default())
            .into_owned()
    }
}
