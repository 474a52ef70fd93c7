//! A PO file, read so that each translation knows its line.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use ferrocat_po::{PoFile, PoItem, parse_po};

use crate::error::{BookErrors, Place, Source};

/// The header that gives the format's version, and the version that this program reads and writes.
pub const FORMAT: (&str, &str) = ("X-Nimbook-Format", "1");
/// The flag of a translation that needs checking.
pub const FUZZY: &str = "fuzzy";

pub struct Catalog {
    source: Arc<Source>,
    /// Its header and comments, without the entries.
    pub head: PoFile,
    pub entries: Vec<Entry>,
    /// The place of each entry that is not obsolete, by its original.
    places: BTreeMap<String, Vec<usize>>,
}

pub struct Entry {
    pub item: PoItem,
    /// The line that its translation starts on: its number from 0, and its stretch of the file.
    line: (usize, Range<usize>),
}

pub fn is_fuzzy(item: &PoItem) -> bool {
    item.flags.iter().any(|flag| flag == FUZZY)
}

impl Entry {
    pub fn is_translated(&self) -> bool {
        self.item.msgstr.iter().any(|form| !form.trim().is_empty())
    }
}

impl Catalog {
    pub fn read(source: Arc<Source>) -> Result<Self, BookErrors> {
        let (mut head, mut entries, mut errors) = (None, Vec::new(), Vec::new());
        let place = |span: &Range<usize>| Place { source: source.clone(), span: span.clone() };
        // The parser tells no lines, and passes over those that it cannot read. So it gets one entry at a time.
        for lines in by_entry(&source.text) {
            let text = |(_, span): &&(usize, Range<usize>)| source.text[span.clone()].trim();
            let stray = lines.iter().find(|line| !is_well_formed(text(line)));
            let line = lines.iter().find(|line| text(line).starts_with("msgstr"));
            let (Some(first), Some(last)) = (lines.first(), lines.last()) else { continue };
            match (stray, parse_po(&source.text[first.1.start..last.1.end])) {
                (Some((_, span)), _) => errors.push(place(span).problem(
                    "this is no line of a PO file: its text must stand between quotation marks",
                )),
                (None, Err(error)) => {
                    errors.push(place(&line.unwrap_or(first).1).problem(format!(
                        r#"{error}; write \" for a quotation mark, and \\ for \"#
                    )))
                }
                (None, Ok(file)) if !file.headers.is_empty() => _ = head.get_or_insert(file),
                (None, Ok(file)) => {
                    let line = line.unwrap_or(first);
                    entries.extend(
                        file.items.into_iter().map(|item| Entry { item, line: line.clone() }),
                    )
                }
            }
        }
        let headers = head.iter().flat_map(|head: &PoFile| &head.headers);
        if headers.into_iter().any(|it| it.key == FORMAT.0 && it.value != FORMAT.1) {
            errors.push(
                place(&(0..0)).problem("a newer nimbook wrote this file; upgrade to read it"),
            );
        }
        let mut places = BTreeMap::<_, Vec<usize>>::new();
        for (number, entry) in entries.iter().enumerate().filter(|(_, it)| !it.item.obsolete) {
            let same = places.entry(entry.item.msgid.clone()).or_default();
            if let Some(&first) =
                same.iter().find(|&&it| entries[it].item.msgctxt == entry.item.msgctxt)
            {
                let first = place(&entries[first].line.1);
                errors
                    .push(place(&entry.line.1).problem(format!("this passage is also at {first}")));
            }
            same.push(number);
        }
        match errors.is_empty() {
            true => Ok(Self { head: head.unwrap_or_default(), entries, places, source }),
            false => Err(BookErrors(errors)),
        }
    }

    /// The entry for a passage, if it has a translation that can be used.
    pub fn find(&self, context: Option<&str>, original: &str) -> Option<&Entry> {
        let mut same = self.places.get(original)?.iter().map(|&place| &self.entries[place]);
        let entry = same.find(|entry| entry.item.msgctxt.as_deref() == context)?;
        (entry.is_translated() && !is_fuzzy(&entry.item)).then_some(entry)
    }

    pub fn place(&self, entry: &Entry) -> Place {
        Place { source: self.source.clone(), span: entry.line.1.clone() }
    }

    pub fn line(&self, entry: &Entry) -> usize {
        entry.line.0
    }

    /// The file with nothing but these texts, each whole on its line. A fault in a chapter is
    /// traced to it by its text, which the real file has escaped and folded.
    pub fn with_only(&self, texts: &BTreeMap<usize, String>) -> Arc<Source> {
        let (mut text, mut line) = (String::new(), 0);
        for (&next, words) in texts {
            text = text + &"\n".repeat(next - line) + words;
            line = next;
        }
        Arc::new(Source { name: self.source.name.clone(), text, origins: Vec::new() })
    }
}

/// The number and the stretch of each line that is not blank, an entry at a time.
fn by_entry(text: &str) -> Vec<Vec<(usize, Range<usize>)>> {
    let (mut entries, mut start, mut is_whole) = (Vec::<Vec<_>>::new(), 0, true);
    for (number, line) in text.split('\n').enumerate() {
        let span = start..start + line.len();
        start = span.end + 1;
        let line = line.trim().trim_start_matches("#~").trim_start();
        if line.is_empty() {
            continue;
        } else if entries.is_empty()
            || is_whole && ["#", "msgctxt", "msgid"].iter().any(|it| line.starts_with(it))
        {
            entries.push(Vec::new());
            is_whole = false;
        }
        is_whole |= line.starts_with("msgstr");
        entries.last_mut().into_iter().for_each(|lines| lines.push((number, span.clone())));
    }
    entries
}

fn is_well_formed(line: &str) -> bool {
    let Some((keyword, text)) = line.split_once('"').filter(|_| !line.starts_with('#')) else {
        return line.starts_with('#');
    };
    let keyword = keyword.trim_end().split('[').next().unwrap_or_default();
    ["", "msgctxt", "msgid", "msgid_plural", "msgstr"].contains(&keyword) && text.ends_with('"')
}
