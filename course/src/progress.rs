//! What a reader has done in the book, and the file that carries it elsewhere.

use nimbook_engine::{Ending, Level};
use serde::{Deserialize, Serialize};

use crate::{FULL_MARKS, Shelf, Skill, Task, Work, token};

const EXERCISE: &str = "exercise/";
const PRACTICE: &str = "practice/";
const READ: &str = "read/";
const RUNG: &str = "rung/";
const PLACE: &str = "place";
const PREFIXES: [&str; 5] = [EXERCISE, PRACTICE, READ, RUNG, PLACE];
/// The first line of a saved file.
const HEADING: &str = "Nimbook progress, version ";
/// How many practice results count towards a skill's strength.
const REMEMBERED: usize = 8;

/// The reader's latest go at an exercise. It holds its own task, so it outlives edits to the book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The numbers that the reader is working on.
    pub task: Task,
    /// How many times they have asked for fresh numbers.
    pub round: u32,
    /// Their work on these numbers.
    pub work: Work,
    /// Whether they have ever answered it rightly, on these numbers, on earlier ones or as homework.
    pub done: bool,
}

impl Entry {
    /// The stored entry for an exercise.
    pub fn load(shelf: &Shelf, id: &str) -> Option<Self> {
        shelf.get(&format!("{EXERCISE}{id}"))
    }

    /// Stores the entry, as done if its work is right.
    pub fn store(&mut self, shelf: &mut Shelf, id: &str) {
        self.done |= self.work.is_right(&self.task);
        shelf.put(&format!("{EXERCISE}{id}"), self);
    }

    /// A clean start on the exercise `id` with the task `example`: in round 0 on its own numbers,
    /// and after that on fresh ones.
    pub fn fresh(id: &str, example: &Task, round: u32, done: bool) -> Self {
        let seed = u64::from(token::checksum(id.as_bytes())) << 32 | u64::from(round);
        let task = if round == 0 { example.clone() } else { example.variant(seed) };
        Self { task, round, work: Work::default(), done }
    }
}

/// Whether the exercise with this id is done.
pub fn is_done(shelf: &Shelf, id: &str) -> bool {
    Entry::load(shelf, id).is_some_and(|entry| entry.done)
}

/// How many of these exercises are done, and how many there are.
pub fn tally<'a>(shelf: &Shelf, ids: impl Iterator<Item = &'a str>) -> (usize, usize) {
    ids.fold((0, 0), |(done, count), id| (done + usize::from(is_done(shelf, id)), count + 1))
}

/// Where the reader was last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The page, from the site's root.
    pub page: String,
    /// The id of the section's heading, or nothing for the top of the page.
    pub anchor: String,
    /// The section's title.
    pub section: String,
}

impl Place {
    /// The stored place.
    pub fn load(shelf: &Shelf) -> Option<Self> {
        shelf.get(PLACE)
    }

    /// Stores the place, and that its page has been opened.
    pub fn store(&self, shelf: &mut Shelf) {
        shelf.put(PLACE, self);
        shelf.put(&format!("{READ}{}", self.page), &());
    }
}

/// Whether the reader has opened this page.
pub fn has_read(shelf: &Shelf, page: &str) -> bool {
    shelf.text(&format!("{READ}{page}")).is_some()
}

/// Whether the reader has beaten this opponent on the ladder.
pub fn has_beaten(shelf: &Shelf, level: Level, ending: Ending) -> bool {
    shelf.text(&rung(level, ending)).is_some()
}

/// Stores a win on the ladder.
pub fn record_win(shelf: &mut Shelf, level: Level, ending: Ending) {
    shelf.put(&rung(level, ending), &());
}

fn rung(level: Level, ending: Ending) -> String {
    format!("{RUNG}{}/{}", level.name(), ending.name())
}

/// A reader's practice of one skill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// How many problems they have finished.
    pub count: u32,
    /// The points for the latest few.
    recent: Vec<u8>,
}

impl Practice {
    /// The stored practice of a skill.
    pub fn load(shelf: &Shelf, skill: Skill) -> Self {
        shelf.get(&format!("{PRACTICE}{}", skill as u8)).unwrap_or_default()
    }

    /// Stores one more result.
    pub fn record(shelf: &mut Shelf, skill: Skill, points: u8) {
        let mut practice = Self::load(shelf, skill);
        practice.count = practice.count.saturating_add(1);
        practice.recent.insert(0, points);
        practice.recent.truncate(REMEMBERED);
        shelf.put(&format!("{PRACTICE}{}", skill as u8), &practice);
    }
}

/// How well a skill has gone, from 0 to 100, or `None` if it has not been tried.
///
/// It is the share of points in the latest few results: practice first, then the exercises `ids`.
pub fn strength<'a>(
    shelf: &Shelf,
    skill: Skill,
    ids: impl Iterator<Item = &'a str>,
) -> Option<u32> {
    let begun = ids.filter_map(|id| Entry::load(shelf, id)).filter(|entry| entry.work.is_begun());
    let mut results = Practice::load(shelf, skill).recent;
    if results.len() < REMEMBERED {
        results.extend(begun.map(|entry| entry.work.points(&entry.task)));
    }
    let earned: u32 = results.iter().map(|&points| u32::from(points.min(FULL_MARKS))).sum();
    (100 * earned).checked_div(results.len() as u32 * u32::from(FULL_MARKS))
}

/// Whether `text` is whole, if `key` is one of progress's keys.
fn is_sound(key: &str, text: &str) -> Option<bool> {
    Some(match key {
        _ if key.starts_with(EXERCISE) => {
            token::read::<Entry>(text).is_ok_and(|entry| entry.task.validate().is_ok())
        }
        _ if key.starts_with(PRACTICE) => token::read::<Practice>(text).is_ok(),
        _ if key.starts_with(READ) || key.starts_with(RUNG) => token::read::<()>(text).is_ok(),
        PLACE => token::read::<Place>(text).is_ok(),
        _ => return None,
    })
}

fn keys(shelf: &Shelf) -> impl Iterator<Item = String> + use<> {
    PREFIXES.map(|prefix| shelf.keys(prefix)).into_iter().flatten()
}

/// Forgets all progress. What was set aside as damaged stays.
pub fn reset(shelf: &mut Shelf) {
    for key in keys(shelf) {
        shelf.remove(&key);
    }
}

/// All progress as a text file: a heading, a key and a value on each line, and `end`.
pub fn save(shelf: &Shelf) -> String {
    format!("{HEADING}1\n{}end\n", PREFIXES.map(|prefix| shelf.listing(prefix)).concat())
}

/// Why a file was not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is some other kind of file.
    NotProgress,
    /// A later release wrote it.
    Newer,
    /// This line, counted from 1, is damaged.
    Line(usize),
    /// Its end is missing.
    CutShort,
}

/// Adds a saved file to the progress here, and says how many exercises it held. Nothing that is
/// done here is undone, and a file that is refused changes nothing.
pub fn restore(shelf: &mut Shelf, file: &str) -> Result<usize, Refusal> {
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
        Some(_) => return Err(Refusal::Newer),
        None => return Err(Refusal::NotProgress),
    }
    if lines.next_back().is_none_or(|(_, line)| line != "end") {
        return Err(Refusal::CutShort);
    }
    let read = |(number, line): (usize, &str)| {
        let (key, text) = line.rsplit_once(char::is_whitespace).ok_or(Refusal::Line(number))?;
        (is_sound(key.trim(), text) == Some(true))
            .then(|| (key.trim().to_owned(), text.to_owned()))
            .ok_or(Refusal::Line(number))
    };
    let saved: Shelf = lines.map(read).collect::<Result<_, _>>()?;
    let reach =
        |shelf: &Shelf, key: &str| match (shelf.get::<Entry>(key), shelf.get::<Practice>(key)) {
            (Some(entry), _) if key.starts_with(EXERCISE) => {
                Some((entry.done, entry.round, entry.work.attempts()))
            }
            (_, Some(practice)) if key.starts_with(PRACTICE) => Some((false, practice.count, 0)),
            _ => shelf.text(key).map(|_| (false, 0, 0)),
        };
    for key in keys(&saved) {
        if reach(&saved, &key) > reach(shelf, &key) {
            shelf.put_text(&key, saved.text(&key).unwrap_or_default().to_owned());
        }
    }
    Ok(saved.keys(EXERCISE).len())
}
