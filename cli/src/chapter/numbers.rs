//! `{{chapter FILE}}`: a chapter's number, which follows the contents. Text about a chapter that has gone goes too.

use std::{collections::BTreeMap, ops::Range, sync::LazyLock};

use mdbook_driver::book::Book;
use pulldown_cmark::{Event, Parser, Tag};
use regex::Regex;

use super::{pattern, scan::MARKDOWN};
use crate::files::slashed;

static NAMED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{\s*chapter\s+([^{}]*?\.md)\s*\}\}"));

/// Each chapter's number without its last full stop, by its file.
pub struct Numbers(BTreeMap<String, String>);

impl Numbers {
    pub fn of(book: &Book) -> Self {
        let numbered = book.chapters().filter_map(|chapter| {
            let number = chapter.number.as_ref()?.to_string();
            Some((slashed(chapter.source_path.as_ref()?), number.trim_end_matches('.').into()))
        });
        Self(numbered.collect())
    }

    /// The text with the numbers filled in, and the files that it names and the book has no number for.
    pub fn follow(&self, text: &str) -> (String, Vec<String>) {
        if !NAMED.is_match(text) {
            return (text.into(), Vec::new());
        }
        let events = Vec::from_iter(Parser::new_ext(text, MARKDOWN).into_offset_iter());
        let is_code = |place: usize| {
            let is_code = |event: &Event<'_>| {
                matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)))
            };
            text[..place].ends_with('\\')
                || events.iter().any(|(event, span)| is_code(event) && span.contains(&place))
        };
        let (mut edits, mut missing) = (Vec::new(), Vec::new());
        for found in NAMED.captures_iter(text).filter(|found| !is_code(found.get_match().start())) {
            let span = found.get_match().range();
            match self.0.get(&found[1]) {
                Some(number) => edits.push((span, number.as_str())),
                None => {
                    missing.push(found[1].to_owned());
                    edits.push((holder(&events, span, text.len()), ""));
                }
            }
        }
        edits.sort_by_key(|(span, _)| span.start);
        let (mut followed, mut copied) = (String::new(), 0);
        for (span, number) in edits {
            if span.start >= copied {
                followed = followed + &text[copied..span.start] + number;
            }
            copied = copied.max(span.end);
        }
        (followed + &text[copied..], missing)
    }
}

/// The section whose heading holds `span`, or else the row, item or paragraph.
fn holder(events: &[(Event<'_>, Range<usize>)], span: Range<usize>, end: usize) -> Range<usize> {
    let level = |event: &Event<'_>| match event {
        Event::Start(Tag::Heading { level, .. }) => Some(*level),
        _ => None,
    };
    let is_unit = |event: &Event<'_>| {
        level(event).is_some()
            || matches!(event, Event::Start(Tag::TableRow | Tag::Item | Tag::Paragraph))
    };
    let unit = events.iter().rfind(|(event, unit)| is_unit(event) && unit.contains(&span.start));
    let Some((event, unit)) = unit else { return span };
    let Some(own) = level(event) else { return unit.clone() };
    let mut later = events.iter().filter(|(_, next)| next.start >= unit.end);
    let next = later.find(|(event, _)| level(event).is_some_and(|level| level <= own));
    unit.start..next.map_or(end, |(_, next)| next.start)
}
