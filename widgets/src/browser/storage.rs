//! One book's part of the browser's storage.

use nimbook_course::{Storage, Store};

use super::host;

pub struct BookStorage {
    /// Nothing where storage is blocked, which is then like storage that has no room at all.
    whole: Option<web_sys::Storage>,
    /// What this book's keys start with. It holds the site's path, so books on one host stay apart.
    prefix: String,
}

impl BookStorage {
    /// The storage of the site at `address`.
    pub fn open(address: &str) -> Self {
        let prefix = format!("nimbook:/{}:", address.splitn(4, '/').nth(3).unwrap_or_default());
        Self { whole: host::storage(), prefix }
    }

    pub fn is_blocked(&self) -> bool {
        self.whole.is_none()
    }
}

impl Storage for BookStorage {
    fn all(&self) -> Store {
        let Some(whole) = &self.whole else { return Store::default() };
        let entry = |index| {
            let key = whole.key(index).ok()??;
            Some((key.strip_prefix(&self.prefix)?.to_owned(), whole.get_item(&key).ok()??))
        };
        (0..whole.length().unwrap_or(0)).filter_map(entry).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.whole.as_ref()?.get_item(&(self.prefix.clone() + key)).ok()?
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        let key = self.prefix.clone() + key;
        match (&self.whole, value) {
            (Some(whole), Some(value)) => whole.set_item(&key, value).is_ok(),
            (Some(whole), None) => whole.remove_item(&key).is_ok(),
            (None, value) => value.is_none(),
        }
    }
}
