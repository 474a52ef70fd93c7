//! What a reader has done in the book, and the file that carries it elsewhere.
//!
//! What is done while nobody has given a name is the computer's, and everyone at it sees it. What a
//! seated student does is stored over that, and only they see it.

mod file;
mod practice;

use nimbook_engine::{Ending, Level};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use self::{
    file::{RestoreError, restore, restore_in, save},
    practice::{Practice, strength},
};
#[allow(deprecated)]
pub use crate::compat::Refusal;
use crate::{
    Store, Task, Work,
    homework::{PROGRESS, Student},
    token,
};

const EXERCISE: &str = "exercise/";
const PRACTICE: &str = "practice/";
const READ: &str = "read/";
const RUNG: &str = "rung/";
const PLACE: &str = "place";
/// What goes into a saved file.
const PREFIXES: [&str; 5] = [EXERCISE, PRACTICE, READ, RUNG, PLACE];
/// Things in hand, which outlast a reload and do not go into a file.
const NOTE: &str = "note/";

/// What stands before the keys that are written now.
fn own(store: &Store) -> String {
    Student::seated(store)
        .map(|student| format!("{PROGRESS}{:08x}/", student.tag))
        .unwrap_or_default()
}

fn text<'a>(store: &'a Store, key: &str) -> Option<&'a str> {
    store.text(&(own(store) + key)).or_else(|| store.text(key))
}

fn get<T: DeserializeOwned>(store: &Store, key: &str) -> Option<T> {
    token::read(text(store, key)?).ok()
}

fn put<T: Serialize + DeserializeOwned>(store: &mut Store, key: &str, value: &T) {
    store.put(&(own(store) + key), value);
}

/// The keys of the reader's progress that start with `prefix`, in order.
fn keys(store: &Store, prefix: &str) -> Vec<String> {
    let (own, mut keys) = (own(store), store.keys(prefix));
    for key in store.keys(&[&own, prefix].concat()) {
        let key = key[own.len()..].to_owned();
        if let Err(place) = keys.binary_search(&key) {
            keys.insert(place, key);
        }
    }
    keys
}

/// Something that the reader has in hand, such as half a game.
pub fn note<T: DeserializeOwned>(store: &Store, name: &str) -> Option<T> {
    get(store, &[NOTE, name].concat())
}

/// Stores a [`note`].
pub fn put_note<T: Serialize + DeserializeOwned>(store: &mut Store, name: &str, value: &T) {
    put(store, &[NOTE, name].concat(), value);
}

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
    pub fn load(store: &Store, id: &str) -> Option<Self> {
        get(store, &[EXERCISE, id].concat())
    }

    /// Stores the entry, as done if its work is right. Work on other numbers is kept beside it.
    pub fn store(&mut self, store: &mut Store, id: &str) {
        self.done |= self.work.is_right(&self.task);
        if let Some(earlier) = Self::load(store, id).filter(|other| other.round != self.round) {
            earlier.keep_as_past(store, &[&own(store), EXERCISE, id].concat());
        }
        put(store, &[EXERCISE, id].concat(), self);
    }

    /// Keeps the work of a round that is over, under the key of the latest.
    fn keep_as_past(self, store: &mut Store, latest: &str) {
        if self.work.is_begun() {
            let key = format!("{latest}/{:08x}", self.round);
            // Whether the exercise is done is the latest round's to say.
            Self { done: false, ..self }.merge_at(store, &key);
        }
    }

    /// The one place where two copies of an entry meet.
    fn merge_at(self, store: &mut Store, key: &str) {
        let Some(here) = store.get::<Self>(key) else { return store.put(key, &self) };
        let (mut latest, other) = if self.round > here.round { (self, here) } else { (here, self) };
        latest.done |= other.done;
        if other.round < latest.round {
            other.keep_as_past(store, key);
        } else if latest.work.merge_across(&latest.task, &other.work, &other.task) {
            latest.task = other.task;
        }
        store.put(key, &latest);
    }

    /// A clean start on the exercise `id` with the task `example`: in round 0 on its own numbers,
    /// and after that on fresh ones.
    pub fn fresh(id: &str, example: &Task, round: u32, done: bool) -> Self {
        let seed = u64::from(token::checksum(id.as_bytes())) << 32 | u64::from(round);
        let task = if round == 0 { example.clone() } else { example.variant(seed) };
        Self { task, round, work: Work::default(), done }
    }
}

/// Merges another copy of the value at `key`, if that is an entry.
pub(crate) fn merge_stored(store: &mut Store, key: &str, text: &str) {
    let is_entry = key.split_inclusive('/').any(|part| part == EXERCISE);
    if let Some(entry) = token::read::<Entry>(text).ok().filter(|_| is_entry) {
        entry.merge_at(store, key);
    }
}

/// Counts an exercise as done, when it has been solved as homework. `example` is the book's task.
pub fn record_done(store: &mut Store, id: &str, example: &Task) {
    let entry = Entry::load(store, id).unwrap_or_else(|| Entry::fresh(id, example, 0, true));
    put(store, &[EXERCISE, id].concat(), &Entry { done: true, ..entry });
}

/// Whether the exercise with this id is done.
pub fn is_done(store: &Store, id: &str) -> bool {
    Entry::load(store, id).is_some_and(|entry| entry.done)
}

/// How many of these exercises are done, and how many there are.
pub fn tally<'a>(store: &Store, ids: impl Iterator<Item = &'a str>) -> (usize, usize) {
    ids.fold((0, 0), |(done, count), id| (done + usize::from(is_done(store, id)), count + 1))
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
    pub fn load(store: &Store) -> Option<Self> {
        get(store, PLACE)
    }

    /// Stores the place, and that its page has been opened.
    pub fn store(&self, store: &mut Store) {
        put(store, PLACE, self);
        put(store, &format!("{READ}{}", self.page), &());
    }
}

/// Whether the reader has opened this page.
pub fn has_read(store: &Store, page: &str) -> bool {
    text(store, &format!("{READ}{page}")).is_some()
}

/// Brings the reading in the seated student's homework up to date with the pages that they have
/// opened and the guesses that they have made. A guess is asked only once, so earlier ones count too.
pub fn note_reading(store: &mut Store) {
    let checksum =
        |key: &String| token::checksum(key[READ.len()..].trim_start_matches('#').as_bytes());
    let visited = Vec::from_iter(keys(store, READ).iter().map(checksum));
    for homework in Student::seated(store).map(|it| it.homework(store)).unwrap_or_default() {
        homework.note_visits(store, &visited);
    }
}

/// Whether the reader has answered the guess with this id.
pub fn has_guessed(store: &Store, id: &str) -> bool {
    text(store, &guess(id)).is_some()
}

/// Stores that the reader has answered a guess, rightly or not.
pub fn record_guess(store: &mut Store, id: &str) {
    put(store, &guess(id), &());
}

/// A guess that is made is a place that has been read, so every version of the saved file holds it.
fn guess(id: &str) -> String {
    format!("{READ}#{id}")
}

/// Whether the reader has beaten this opponent on the ladder.
pub fn has_beaten(store: &Store, level: Level, ending: Ending) -> bool {
    text(store, &rung(level, ending)).is_some()
}

/// Stores a win on the ladder.
pub fn record_win(store: &mut Store, level: Level, ending: Ending) {
    put(store, &rung(level, ending), &());
}

fn rung(level: Level, ending: Ending) -> String {
    format!("{RUNG}{}/{}", level.name(), ending.name())
}

/// Forgets all the progress that the reader can see. What was set aside as damaged stays.
pub fn reset(store: &mut Store) {
    let own = own(store);
    for prefix in PREFIXES.into_iter().chain([NOTE]) {
        store.remove_all(prefix);
        store.remove_all(&[&own, prefix].concat());
    }
}
