//! Practice, and how well each skill has gone.
//!
//! Each visit's results have a key of their own, so those of two tabs or two browsers simply stand
//! side by side. A record that does not say which visit it is from is known by what it holds.

use serde::{Deserialize, Serialize};

use super::{EXERCISE, Entry, PRACTICE, get, keys, put};
use crate::{FULL_MARKS, Moment, Skill, Store, homework::Student, token};

/// How many results count towards a skill's strength.
const REMEMBERED: usize = 8;
/// What stands in place of the date in the key of a record from no known visit. It sorts first.
const UNDATED: &str = "/-";

/// A reader's practice of one skill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// How many problems they have finished.
    pub count: u32,
    /// The points for the latest few.
    recent: Vec<u8>,
}

fn key(skill: Skill) -> String {
    format!("{PRACTICE}{}", skill.0)
}

impl Practice {
    /// All the stored practice of a skill.
    pub fn load(store: &Store, skill: Skill) -> Self {
        let (mut dated, mut undated) =
            (Vec::new(), Vec::from_iter(get::<Self>(store, &key(skill))));
        for key in keys(store, &(key(skill) + "/")).iter().rev() {
            if key.contains(UNDATED) { &mut undated } else { &mut dated }.extend(get(store, key));
        }
        // An older copy of a record adds nothing to it.
        while let Some(longest) = undated.iter().max_by_key(|one| (one.count, &one.recent)).cloned()
        {
            undated.retain(|other| !longest.continues(other));
            dated.push(longest);
        }
        Self {
            count: dated.iter().fold(0, |count, one| one.count.saturating_add(count)),
            recent: dated.into_iter().flat_map(|one| one.recent).take(REMEMBERED).collect(),
        }
    }

    /// Whether this could be `earlier` with more results since, as far as it remembers.
    fn continues(&self, earlier: &Self) -> bool {
        self.count.checked_sub(earlier.count).is_some_and(|since| {
            earlier.recent.starts_with(self.recent.get(since as usize..).unwrap_or_default())
        })
    }

    /// Stores one more result, from no known visit.
    pub fn record(store: &mut Store, skill: Skill, points: u8) {
        Self::add(store, &key(skill), points);
    }

    /// Stores one more result of the visit that began at this moment, and drew this number.
    pub fn record_in(store: &mut Store, (began, drawn): (Moment, u32), skill: Skill, points: u8) {
        let Moment(date, minutes) = began;
        Self::add(store, &format!("{}/{date}/{minutes:04}/{drawn:08x}", key(skill)), points);
    }

    fn add(store: &mut Store, key: &str, points: u8) {
        let mut practice: Self = get(store, key).unwrap_or_default();
        practice.count = practice.count.saturating_add(1);
        practice.recent.insert(0, points);
        practice.recent.truncate(REMEMBERED);
        put(store, key, &practice);
    }

    /// Adds a record that a file has at `key`.
    pub(super) fn merge_at(self, store: &mut Store, key: &str) {
        let key = match key.matches('/').count() {
            1 => format!("{key}{UNDATED}{:08x}", token::digest(&self)),
            _ => key.into(),
        };
        let here: Self = get(store, &key).unwrap_or_default();
        if (self.count, &self.recent) > (here.count, &here.recent) {
            put(store, &key, &self);
        }
    }
}

/// How well a skill has gone, from 0 to 100, or `None` if it has not been tried.
///
/// It is the share of points in the latest few results: practice first, then the exercises `ids`,
/// on whatever numbers they were done and as homework too.
pub fn strength<'a>(
    store: &Store,
    skill: Skill,
    ids: impl Iterator<Item = &'a str>,
) -> Option<u32> {
    let mut results = Practice::load(store, skill).recent;
    if results.len() < REMEMBERED {
        let homework = Student::seated(store).map(|student| student.homework(store));
        for id in ids {
            let past = keys(store, &[EXERCISE, id, "/"].concat());
            let past = past.iter().rev().filter_map(|key| get(store, key));
            let rounds = Entry::load(store, id).into_iter().chain(past);
            let begun = rounds.filter(|entry| entry.work.is_begun()).take(REMEMBERED);
            results.extend(begun.map(|entry| entry.work.points(&entry.task)));
            results.extend(homework.iter().flatten().filter_map(|homework| {
                let place = homework.assignment.items.iter().position(|item| item.is(id))?;
                Some(homework.standing(store, place)?.1)
            }));
        }
    }
    let earned: u32 = results.iter().map(|&points| u32::from(points.min(FULL_MARKS))).sum();
    (100 * earned).checked_div(results.len() as u32 * u32::from(FULL_MARKS))
}
