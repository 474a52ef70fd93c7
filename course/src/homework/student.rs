//! The people who have given a name on one computer, and which of them is at it.

use serde::{Deserialize, Serialize};

use super::{CURRENT, HOMEWORK, Homework, PROGRESS, WORK};
use crate::{Assignment, HandIn, Moment, Store, assignment::name_key};

/// Who is at the computer.
const STUDENT: &str = "student";
/// What the keys of a student's things start with, before their tag.
const OWN: [&str; 3] = [HOMEWORK, WORK, PROGRESS];

/// Someone who has given a name on this computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// The name as they typed it.
    pub name: String,
    /// A number drawn for them, under which their work is stored.
    pub tag: u32,
}

/// What tells a student from others of their name on one computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    /// Which of them this is, counted from 1.
    pub number: u32,
    /// When they first gave their name.
    pub since: Moment,
}

impl Student {
    /// The student who is at the computer.
    pub fn seated(store: &Store) -> Option<Self> {
        store.get(STUDENT)
    }

    /// Everyone who has work here.
    pub fn all(store: &Store) -> Vec<Self> {
        let mut students = Vec::from_iter(stored(store, HOMEWORK).map(|homework| homework.student));
        students.dedup_by_key(|student| student.tag);
        students
    }

    /// Someone of this name who has work here.
    pub fn named(store: &Store, name: &str) -> Option<Self> {
        Self::all(store).into_iter().find(|student| name_key(&student.name) == name_key(name))
    }

    /// The student here who made this code, or has brought in another from the same device.
    pub fn who_wrote(store: &Store, code: &HandIn) -> Option<Self> {
        stored(store, HOMEWORK)
            .find(|homework| [homework.writer, homework.student.tag].contains(&code.writer))
            .map(|homework| homework.student)
    }

    /// Whether `name` is theirs, if accents may have been left off either.
    pub fn is_called(&self, name: &str) -> bool {
        let (own, other) = (words(&self.name), words(name));
        own.len() == other.len()
            && own.iter().all(|word| is_among(word, &other))
            && other.iter().all(|word| is_among(word, &own))
    }

    /// Whether `name` has a word in common with theirs, as it would if one had a slip in it.
    pub fn could_be_called(&self, name: &str) -> bool {
        words(name).iter().any(|word| is_among(word, &words(&self.name)))
    }

    fn prefix(&self, kind: &str) -> String {
        format!("{kind}{:08x}/", self.tag)
    }

    /// Their assignments.
    pub fn homework(&self, store: &Store) -> Vec<Homework> {
        stored(store, &self.prefix(HOMEWORK)).collect()
    }

    /// How they came to this computer, if that was noted.
    pub fn arrival(&self, store: &Store) -> Option<Arrival> {
        store.get(&(self.prefix(WORK) + "arrival"))
    }

    /// Numbers a student who has just begun after their namesakes.
    pub fn note_arrival(&self, store: &mut Store, since: Moment) {
        let mut others = Self::all(store);
        others.retain(|other| other.tag != self.tag && other.is_called(&self.name));
        let numbers = others.iter().filter_map(|other| Some(other.arrival(store)?.number));
        let number = 1 + numbers.fold(others.len() as u32, u32::max);
        store.put(&(self.prefix(WORK) + "arrival"), &Arrival { number, since });
    }

    /// Seats the student and makes this their current assignment, with any work that they have done on it.
    pub fn begin(&self, store: &mut Store, assignment: &Assignment) -> Homework {
        let new = Homework {
            assignment: assignment.clone(),
            student: self.clone(),
            seed: assignment.seed(&self.name),
            writer: self.tag,
            copied: None,
            id: assignment.id().into(),
        };
        let homework = match store.get::<Homework>(&new.key()) {
            Some(earlier) => Homework { assignment: assignment.clone(), ..earlier },
            None => new,
        };
        store.put(&homework.key(), &homework);
        store.put(STUDENT, self);
        store.put(CURRENT, &assignment.id());
        homework
    }

    /// Frees the computer for someone else. The work stays, out of sight.
    pub fn leave(store: &mut Store) {
        Homework::put_away(store);
        store.remove(STUDENT);
    }

    /// Removes everything that this student has stored.
    pub fn erase(&self, store: &mut Store) {
        Self::leave(store);
        for kind in OWN {
            store.remove_all(&self.prefix(kind));
        }
    }
}

fn stored<'a>(store: &'a Store, prefix: &str) -> impl Iterator<Item = Homework> + use<'a> {
    store.keys(prefix).into_iter().filter_map(|key| store.get(&key))
}

/// Whether `key` holds the work or the progress of someone who has no homework here.
pub fn is_of_erased_student(store: &Store, key: &str) -> bool {
    let tag = OWN[1..].iter().find_map(|kind| key.strip_prefix(kind)?.get(..8));
    tag.is_some_and(|tag| store.keys(&[HOMEWORK, tag].concat()).is_empty())
}

fn words(name: &str) -> Vec<Vec<char>> {
    let words = name.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.map(|word| word.chars().flat_map(char::to_lowercase).collect()).collect()
}

/// The answer only decides whether to ask, so any accented letter may stand for any plain one.
fn is_among(word: &[char], words: &[Vec<char>]) -> bool {
    let is_accented = |c: char| matches!(c, 'À'..='ɏ' | 'Ḁ'..='ỿ');
    let alike = |(&a, &b): (&char, &char)| {
        a == b || (a.is_ascii() && is_accented(b)) || (b.is_ascii() && is_accented(a))
    };
    words.iter().any(|other| other.len() == word.len() && word.iter().zip(other).all(alike))
}
