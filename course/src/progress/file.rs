//! The file that carries progress elsewhere, and how it merges with what is there.

use super::{
    EXERCISE, Entry, PLACE, PRACTICE, PREFIXES, Place, Practice, READ, RUNG, get, keys, own, put,
    text,
};
use crate::{
    Store,
    token::{self, DecodeError},
};

/// The first line of a saved file.
const HEADING: &str = "Nimbook progress, version ";

/// All progress as a text file: a heading, a key and a value on each line, and `end`.
pub fn save(store: &Store) -> String {
    let keys = PREFIXES.into_iter().flat_map(|prefix| keys(store, prefix));
    let lines = keys.filter_map(|key| Some(format!("{key} {}\n", text(store, &key)?)));
    format!("{HEADING}1\n{}end\n", lines.collect::<String>())
}

/// Why a file was not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreError {
    /// It is some other kind of file.
    NotProgress,
    /// A later release wrote it.
    Newer,
    /// This line, counted from 1, is damaged.
    Line(usize),
    /// Its end is missing.
    CutShort,
}

/// [`restore_in`] a book whose order of pages is not known.
pub fn restore(store: &mut Store, file: &str) -> Result<usize, RestoreError> {
    restore_in(store, file, &[])
}

/// Merges a saved file with the progress here, and says how many exercises it held.
///
/// Nothing that is done here is undone, and a file that is refused changes nothing. Of two places,
/// the one that is further on in `pages` stands.
pub fn restore_in(store: &mut Store, file: &str, pages: &[&str]) -> Result<usize, RestoreError> {
    let saved = read(file)?;
    for key in saved.keys(EXERCISE) {
        // The reader's own entry starts from the computer's, which may be the only one here.
        for entry in [get::<Entry>(store, &key), saved.get(&key)].into_iter().flatten() {
            entry.merge_at(store, &(own(store) + &key));
        }
    }
    for key in saved.keys(PRACTICE) {
        saved.get::<Practice>(&key).into_iter().for_each(|practice| practice.merge_at(store, &key));
    }
    for key in [READ, RUNG].into_iter().flat_map(|prefix| saved.keys(prefix)) {
        put(store, &key, &());
    }
    let reach = |place: &Place| {
        let Place { page, anchor, section } = place.clone();
        (pages.iter().position(|other| *other == page), page, anchor, section)
    };
    if let Some(place) = Place::load(store).into_iter().chain(saved.get(PLACE)).max_by_key(reach) {
        put(store, PLACE, &place);
    }
    Ok(saved.keys(EXERCISE).iter().filter(|key| key.matches('/').count() == 1).count())
}

fn read(file: &str) -> Result<Store, RestoreError> {
    let file = file.replace("\r\n", "\n");
    let lines: Vec<_> = (1..).zip(file.split(['\n', '\r'])).collect();
    let mut lines = lines
        .into_iter()
        .map(|(number, line)| {
            (number, line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'))
        })
        .filter(|(_, line)| !line.is_empty());
    match lines.next().and_then(|(_, line)| line.strip_prefix(HEADING)) {
        Some("1") => {}
        Some(_) => return Err(RestoreError::Newer),
        None => return Err(RestoreError::NotProgress),
    }
    if lines.next_back().is_none_or(|(_, line)| line != "end") {
        return Err(RestoreError::CutShort);
    }
    let read = |(number, line): (usize, &str)| {
        let (key, text) =
            line.rsplit_once(char::is_whitespace).ok_or(RestoreError::Line(number))?;
        match check(key.trim(), text) {
            Ok(()) => Ok((key.trim().to_owned(), text.to_owned())),
            Err(DecodeError::Newer) => Err(RestoreError::Newer),
            Err(DecodeError::Broken) => Err(RestoreError::Line(number)),
        }
    };
    lines.map(read).collect()
}

/// Whether `key` is one of progress's keys, and `text` is what it should hold.
fn check(key: &str, text: &str) -> Result<(), DecodeError> {
    match key {
        _ if key.starts_with(EXERCISE) => {
            token::read::<Entry>(text)?.task.validate().or(Err(DecodeError::Broken))
        }
        _ if key.starts_with(PRACTICE) => token::read::<Practice>(text).map(drop),
        _ if key.starts_with(READ) || key.starts_with(RUNG) => token::read(text),
        PLACE => token::read::<Place>(text).map(drop),
        _ => Err(DecodeError::Broken),
    }
}
