//! A teacher's browser: its `localStorage`, and the database as `theme/records.js` keeps it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use nimbook_widgets::File;

pub type Records = BTreeMap<String, String>;

#[derive(Default)]
pub struct Browser {
    pub local: crate::storage::Browser,
    pub records: RefCell<Records>,
    pub is_full: Cell<bool>,
}

impl Browser {
    /// Answers a request from a page that has `seen` these records.
    pub fn exchange(&self, seen: &mut Records, changes: &[String]) -> Vec<File> {
        let file = |name: &str, token: Option<String>| File {
            name: name.into(),
            size: 0,
            bytes: token.map(String::into_bytes),
        };
        let (records, mut news) = (&mut *self.records.borrow_mut(), Vec::new());
        if changes.is_empty() {
            let changed = records.iter().filter(|&(key, token)| seen.get(key) != Some(token));
            news.extend(changed.map(|(key, token)| file(key, Some(token.clone()))));
            news.extend(
                seen.keys().filter(|key| !records.contains_key(*key)).map(|key| file(key, None)),
            );
            seen.clone_from(records);
        } else if self.is_full.get() {
            return vec![file("", None)];
        }
        for [key, token] in changes.as_chunks().0 {
            if token.is_empty() {
                records.remove(key);
                seen.remove(key);
            } else {
                let (before, known) = (
                    records.insert(key.clone(), token.clone()),
                    seen.insert(key.clone(), token.clone()),
                );
                news.extend(
                    before.filter(|it| Some(it) != known.as_ref()).map(|it| file(key, Some(it))),
                );
            }
        }
        news
    }
}
