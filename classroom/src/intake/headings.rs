//! Looks words up in `headings.txt`.

use std::{collections::BTreeSet, sync::OnceLock};

use serde::{Deserialize, Serialize};

use crate::names;

/// What a column holds. It is stored, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    /// Nothing that is needed.
    Other,
    /// A whole name.
    Name,
    /// A given name.
    Given,
    /// A family name.
    Family,
    /// A given or a family name, where nothing shows which.
    NamePart,
    /// An e-mail address.
    Email,
    /// Moodle's username, or Canvas's SIS Login ID.
    Username,
    /// Moodle's ID number, or Canvas's SIS User ID.
    IdNumber,
    /// Canvas's ID.
    CanvasId,
    /// A section or class.
    Section,
}

impl Column {
    pub(crate) fn is_name(self) -> bool {
        self == Self::Name || self.is_name_part()
    }

    pub(crate) fn is_name_part(self) -> bool {
        matches!(self, Self::Given | Self::Family | Self::NamePart)
    }
}

const COLUMNS: [(&str, Column); 8] = [
    ("name", Column::Name),
    ("given", Column::Given),
    ("family", Column::Family),
    ("email", Column::Email),
    ("username", Column::Username),
    ("id number", Column::IdNumber),
    ("canvas id", Column::CanvasId),
    ("section", Column::Section),
];

/// The entries of one section of the file, each as its [`words`] run together.
fn section(name: &str) -> Option<&'static BTreeSet<String>> {
    static SECTIONS: OnceLock<Vec<(&str, BTreeSet<String>)>> = OnceLock::new();
    let sections = SECTIONS.get_or_init(|| {
        let sections = include_str!("headings.txt").split("\n[").filter_map(|section| {
            let (name, lines) = section.split_once(']')?;
            let lines = lines.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            let entries = lines.flat_map(|line| line.split(','));
            Some((name, entries.map(|entry| words(entry).concat()).collect()))
        });
        sections.collect()
    });
    sections.iter().find(|(own, _)| *own == name).map(|(_, entries)| entries)
}

fn lists(name: &str, entry: &str) -> bool {
    section(name).is_some_and(|entries| entries.contains(entry))
}

/// None, if the text cannot be a heading. "Participant 12" is not "Participant".
fn words(text: &str) -> Vec<String> {
    let is_numbered = || text.split_whitespace().any(|word| word.parse::<u64>().is_ok());
    if text.len() > 120 || text.contains('@') || is_numbered() {
        return Vec::new();
    }
    // Without its accents, a short word may be someone's name: "họ" is a heading, and Ho is not.
    let bare = names::bare_words(text);
    if bare.concat().len() > 3 { bare } else { names::folded_words(text) }
}

/// What a column holds, if this very heading is listed.
pub fn listed(heading: &str) -> Option<Column> {
    let find = |entry: &str| COLUMNS.iter().find(|(name, _)| lists(name, entry)).map(|it| it.1);
    let heading = words(heading).concat();
    let mut rest = heading.as_str();
    loop {
        if let Some(column) = find(rest) {
            return Some(column);
        }
        let leads = section("lead")?.iter();
        rest = leads.filter_map(|lead| rest.strip_prefix(lead)).min_by_key(|rest| rest.len())?;
    }
}

fn is_about(heading: &str, subject: &str) -> bool {
    words(heading).iter().any(|word| lists(subject, word))
}

/// Whether a heading is about someone or something other than the student, as "Parent's e-mail" is.
pub fn is_about_another(heading: &str) -> bool {
    is_about(heading, "about something else")
}

/// The part of a name that a longer heading describes, such as "Name (first and last)".
pub fn described(heading: &str) -> Option<Column> {
    if !is_about(heading, "about a name") || is_about_another(heading) {
        return None;
    }
    Some(match ["about a given name", "about a family name"].map(|part| is_about(heading, part)) {
        [true, false] => Column::Given,
        [false, true] => Column::Family,
        _ => Column::Name,
    })
}

/// What a column holds, by its heading alone.
pub fn column(heading: &str) -> Option<Column> {
    listed(heading).or_else(|| described(heading))
}

/// Whether this is the "name" of a row that a platform adds, such as "Points Possible".
pub fn is_no_student(name: &str) -> bool {
    lists("no student", &words(name).concat())
}

/// Whether this is the word before the sender in an e-mail.
pub fn is_from(label: &str) -> bool {
    label.len() < 12 && !label.contains(' ') && lists("from", &words(label).concat())
}
