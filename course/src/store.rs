//! One book's stored values, as plain data. The browser fills it, and writes back what changed.

use serde::{Serialize, de::DeserializeOwned};

use crate::token;

/// Why the latest changes will be gone once the page is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unkept {
    /// The browser allows no storage.
    Blocked,
    /// Storage has refused them.
    Full,
    /// They have not reached the learning platform yet.
    Unsent,
    /// The learning platform records nothing on this visit.
    Uncounted,
}

/// Values by key. Each thing has a key of its own, so two tabs never write over each other's work.
#[derive(Clone, Debug, Default)]
pub struct Store {
    /// In the order of their keys. A map would add 2 kB to every page.
    values: Vec<(String, String)>,
    changes: Vec<(String, Option<String>)>,
    /// The keys whose values storage has refused, each with what storage held then.
    pub(crate) refused: Vec<(String, Option<String>)>,
    pub(crate) unkept: Option<Unkept>,
}

impl FromIterator<(String, String)> for Store {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(stored: I) -> Self {
        let mut store = Self::default();
        stored.into_iter().for_each(|(key, text)| store.insert(key, text));
        store
    }
}

impl Store {
    fn place(&self, key: &str) -> Result<usize, usize> {
        self.values.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }

    fn insert(&mut self, key: String, text: String) {
        match self.place(&key) {
            Ok(place) => self.values[place].1 = text,
            Err(place) => self.values.insert(place, (key, text)),
        }
    }

    /// The value at `key`, if there is one and it is whole.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        token::read(self.text(key)?).ok()
    }

    /// Stores a value. Anything at `key` that is not such a value is set aside first.
    pub fn put<T: Serialize + DeserializeOwned>(&mut self, key: &str, value: &T) {
        if self.get::<T>(key).is_none() {
            self.set_aside(key);
        }
        self.put_text(key, token::write(value));
    }

    /// What is stored at `key`, as it is stored.
    pub fn text(&self, key: &str) -> Option<&str> {
        Some(&self.values[self.place(key).ok()?].1)
    }

    /// Stores a token, whatever is at `key`.
    pub fn put_text(&mut self, key: &str, text: String) {
        if self.text(key) != Some(&text) {
            self.insert(key.into(), text.clone());
            self.changes.push((key.into(), Some(text)));
        }
    }

    /// Removes a value.
    pub fn remove(&mut self, key: &str) {
        if let Ok(place) = self.place(key) {
            self.values.remove(place);
            self.changes.push((key.into(), None));
        }
    }

    /// Removes every value whose key starts with `prefix`.
    pub fn remove_all(&mut self, prefix: &str) {
        for key in self.keys(prefix) {
            self.remove(&key);
        }
    }

    /// Sets aside every damaged value, and says whether there were any.
    pub fn sweep(&mut self) -> bool {
        let mut damaged = self.keys("");
        damaged.retain(|key| {
            !key.starts_with(Self::ASIDE) && !self.text(key).is_some_and(token::is_whole)
        });
        for key in &damaged {
            self.set_aside(key);
        }
        !damaged.is_empty()
    }

    /// The keys that start with `prefix`.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.values
            .iter()
            .map(|(key, _)| key)
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }

    /// Each key that starts with `prefix` and its value, a line for each.
    pub fn listing(&self, prefix: &str) -> String {
        let listed = self.values.iter().filter(|(key, _)| key.starts_with(prefix));
        listed.map(|(key, text)| format!("{key} {text}\n")).collect()
    }

    /// Moves a damaged value to a key that nothing else will ever write to.
    pub fn set_aside(&mut self, key: &str) {
        if let Some(text) = self.text(key).map(str::to_owned) {
            self.put_text(
                &format!("{}{key}/{:08x}", Self::ASIDE, token::checksum(text.as_bytes())),
                text,
            );
            self.remove(key);
        }
    }

    /// The start of the keys of values that were set aside.
    pub const ASIDE: &str = "damaged/";

    /// Whether [`Store::take_changes`] would give any.
    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// What has been stored or removed since this was last asked, in order.
    pub fn take_changes(&mut self) -> Vec<(String, Option<String>)> {
        std::mem::take(&mut self.changes)
    }
}
