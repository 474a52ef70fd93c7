//! The files that entries came in: which mark book each entry is for, and taking a file out again.

use std::collections::{BTreeMap, BTreeSet};

use nimbook_course::token;

use super::{Choice, MarkBook, Subject};
use crate::intake::{Sender, Submission};

/// Parts the entries of one file by the ids of their assignments, keeping their order.
///
/// A row without a whole code goes with the last known code before it, since a form that is used all
/// term fills in the order of time. Under `None` is whatever has no assignment that `is_known`.
pub fn sort_out(
    entries: Vec<Submission>,
    is_known: impl Fn(u32) -> bool,
) -> BTreeMap<Option<u32>, Vec<Submission>> {
    let known = |entry: &Submission| {
        Some(entry.content.as_ref().ok()?.assignment).filter(|&id| is_known(id))
    };
    let (mut latest, mut sorted) = (entries.iter().find_map(known), BTreeMap::<_, Vec<_>>::new());
    for entry in entries {
        let id = if entry.content.is_ok() { known(&entry) } else { latest };
        latest = id.or(latest);
        sorted.entry(id).or_default().push(entry);
    }
    sorted
}

/// What is the same when a form is downloaded again, under another name and with more rows.
pub(super) fn identity(entry: &Submission) -> Vec<u8> {
    let is_anonymous = entry.content.is_err() && entry.sender == Sender::default();
    token::seal(&(&entry.sender, &entry.content, is_anonymous.then_some(&entry.source)))
}

/// The file that an entry came in. Its source is that name, with perhaps a row, a line or a path after it.
fn file(entry: &Submission) -> &str {
    let source = &entry.source;
    let numbered = source.rsplit_once(", ").filter(|_| source.ends_with(char::is_numeric));
    source.split_once(": ").or(numbered).map_or(source, |(file, _)| file)
}

impl MarkBook {
    /// How many codes these entries are. Two downloads of one form, met in a merge, have each in the same row.
    pub(crate) fn count_codes(&self, entries: &[usize]) -> usize {
        let entries = entries.iter().map(|&entry| &self.entries[entry]);
        BTreeSet::from_iter(
            entries.map(|it| (&it.source[file(it).len()..], token::digest(&it.content))),
        )
        .len()
    }

    /// The files that its entries came in, each with how many.
    pub(crate) fn files(&self) -> BTreeMap<&str, usize> {
        let mut files = BTreeMap::new();
        self.entries.iter().for_each(|entry| *files.entry(file(entry)).or_default() += 1);
        files
    }

    /// Removes all that came in a file, so that no older copy of the mark book brings it back.
    pub(crate) fn take_out(&mut self, name: &str) {
        let entries = self.entries.iter().zip(0..).filter(|(entry, _)| file(entry) == name);
        let mut decisions = Vec::new();
        for (entry, place) in entries {
            let pick = self.picked.contains(&place).then(|| Subject::pick(entry));
            decisions.extend(pick.map(|pick| (pick, Choice::Withdrawn)));
            decisions.push((Subject::Removal(token::digest(entry)), Choice::Yes));
        }
        decisions.into_iter().for_each(|(subject, choice)| self.decide(subject, choice));
        self.drop_removed();
    }
}
