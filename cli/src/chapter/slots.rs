//! Holds finished HTML aside while mdBook renders the Markdown around it.
//!
//! mdBook never sees a widget or a formula, only a slot with a few plain words in it. So nothing
//! is parsed as Markdown twice, and search indexes those words rather than hidden text.

use std::{collections::BTreeMap, sync::LazyLock};

use regex::{Captures, Regex};

use super::pattern;

static SLOT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<nimbook-slot n="(\d+)"[^>]*>[^<]*</nimbook-slot>"#));

#[derive(Default)]
pub struct Slots {
    html: Vec<String>,
    /// What stands in for some of them on paper.
    printed: BTreeMap<usize, String>,
}

impl Slots {
    /// A slot that stands within a line of prose.
    pub fn inline(&mut self, html: String, words: &str) -> String {
        self.slot(html, "", words)
    }

    /// The same, with other HTML for paper.
    pub fn inline_or_printed(&mut self, both: [String; 2], words: &str) -> String {
        let (number, slot) = (self.html.len(), self.inline(String::new(), words));
        self.put(number, both);
        slot
    }

    /// An empty slot that stands alone, and its number. The comment makes Markdown treat this one
    /// line as a block of HTML.
    pub fn block(&mut self, id: &str, words: &str) -> (String, usize) {
        let number = self.html.len();
        (format!("<!---->{}", self.slot(String::new(), &format!(r#" id="{id}""#), words)), number)
    }

    /// Gives a block its HTML, for the screen and for paper.
    pub fn put(&mut self, number: usize, [html, printed]: [String; 2]) {
        self.html[number] = html;
        self.printed.insert(number, printed);
    }

    fn slot(&mut self, html: String, attributes: &str, words: &str) -> String {
        let inert = |c: char| {
            if c.is_ascii_punctuation() || c == '\n' {
                format!("&#{};", u32::from(c))
            } else {
                c.into()
            }
        };
        let (number, words) = (self.html.len(), words.chars().map(inert).collect::<String>());
        self.html.push(html);
        format!(r#"<nimbook-slot n="{number}"{attributes}>{words}</nimbook-slot>"#)
    }

    /// The HTML of each formula, including those that have gone into a widget's sentences.
    pub fn formulas(&self) -> impl Iterator<Item = &str> {
        self.html.iter().map(String::as_str).filter(|html| html.contains(r#"class="katex""#))
    }

    pub fn fill(&self, page: &str) -> String {
        fill(page, |number| self.html.get(number))
    }

    /// Fills some Markdown, with what `inert` makes of each slot's HTML.
    pub fn fill_markdown(&self, text: &str, inert: impl Fn(&str) -> String) -> String {
        fill(text, |number| self.html.get(number).map(|html| inert(html)))
    }

    pub fn fill_for_paper(&self, page: &str) -> String {
        fill(page, |number| self.printed.get(&number).or(self.html.get(number)))
    }
}

fn fill<H: AsRef<str>>(page: &str, html: impl Fn(usize) -> Option<H>) -> String {
    SLOT.replace_all(page, |slot: &Captures<'_>| {
        slot[1].parse().ok().and_then(&html).map_or_else(String::new, |html| html.as_ref().into())
    })
    .into_owned()
}
