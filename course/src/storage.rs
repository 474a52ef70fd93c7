//! Keeps a page's [`Store`] in step with storage that other tabs write to, and that may be full.

use crate::{Store, Unkept, homework, progress};

/// Where values outlast a page.
pub trait Storage {
    /// Every key and its value.
    fn all(&self) -> Store;

    /// The value at `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Stores a value or removes it, and says whether that was allowed.
    fn set(&self, key: &str, value: Option<&str>) -> bool;
}

impl Store {
    /// Why the latest changes will not last, if they will not.
    pub fn unkept(&self) -> Option<Unkept> {
        self.unkept.or((!self.refused.is_empty()).then_some(Unkept::Full))
    }

    /// Notes a reason that only the page can know.
    pub fn set_unkept(&mut self, reason: Option<Unkept>) {
        self.unkept = reason;
    }

    /// Writes the changes, with any that were refused before, and says whether there were new ones.
    ///
    /// Removals always go through, since they are what makes room. The values go in together or not
    /// at all, so that storage never holds half of an answer.
    pub fn write_to(&mut self, storage: &dyn Storage) -> bool {
        let changes = self.take_changes();
        if changes.is_empty() {
            return false;
        }
        let mut waiting = std::mem::take(&mut self.refused);
        for (key, _) in changes {
            if waiting.iter().all(|(other, _)| *other != key) {
                let held = storage.get(&key);
                waiting.push((key, held));
            }
        }
        // A damaged value stays until the copy that is set aside has been taken.
        let is_aside = |key: &str| !self.keys(&[Self::ASIDE, key, "/"].concat()).is_empty();
        waiting.retain(|(key, _)| {
            self.text(key).is_some() || is_aside(key) || !storage.set(key, None)
        });
        let written =
            waiting.iter().take_while(|(key, _)| storage.set(key, self.text(key))).count();
        if written < waiting.len() {
            for (key, held) in waiting[..written].iter().rev() {
                storage.set(key, held.as_deref());
            }
            self.refused = waiting;
        }
        true
    }

    /// Takes over what storage holds now, and merges into it what storage has refused.
    pub fn read_from(&mut self, storage: &dyn Storage) {
        let own = std::mem::replace(self, storage.all());
        self.unkept = own.unkept;
        for (key, held) in &own.refused {
            match (own.text(key), self.text(key)) {
                _ if homework::is_of_erased_student(self, key) => {}
                (Some(text), stored) if stored == held.as_deref() => {
                    self.put_text(key, text.into())
                }
                (Some(text), Some(_)) => {
                    homework::merge_stored(self, key, text);
                    progress::merge_stored(self, key, text);
                }
                // Another tab has erased it.
                _ => {}
            }
        }
    }
}
