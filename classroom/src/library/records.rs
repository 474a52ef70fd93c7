//! The page's copy of the teacher's database: what it holds, and what has yet to reach it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Tokens by key. See [`Widget::take_records`](nimbook_widgets::Widget::take_records) for how they travel.
#[derive(Default)]
pub struct Records {
    /// Each token, with the number of the change that put it there.
    tokens: BTreeMap<String, (String, u32)>,
    changes: u32,
    unsent: BTreeSet<String>,
    /// The keys in each request that has had no answer.
    sent: VecDeque<BTreeSet<String>>,
    /// The keys that the browser would not write. They go again with the next change.
    refused: BTreeSet<String>,
    wants_news: bool,
    has_answered: bool,
}

impl Records {
    pub fn get(&self, key: &str) -> Option<&str> {
        Some(&self.tokens.get(key)?.0)
    }

    /// A number that is different whenever the token at `key` is.
    pub fn revision(&self, key: &str) -> Option<u32> {
        Some(self.tokens.get(key)?.1)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.tokens.keys().map(String::as_str)
    }

    /// Changes or erases a record, here and in the database.
    pub fn put(&mut self, key: &str, token: Option<String>) {
        if self.get(key) != token.as_deref() {
            self.note(key, token);
            self.unsent.insert(key.into());
        }
    }

    /// Notes what the database holds.
    pub fn note(&mut self, key: &str, token: Option<String>) {
        if self.get(key) != token.as_deref() {
            self.changes += 1;
            match token {
                Some(token) => self.tokens.insert(key.into(), (token, self.changes)),
                None => self.tokens.remove(key),
            };
        }
    }

    /// Has a record written even though it has not changed here.
    pub fn send_again(&mut self, key: &str) {
        self.unsent.insert(key.into());
    }

    pub fn ask_for_news(&mut self) {
        self.wants_news = true;
    }

    /// The next request to the database.
    pub fn take_request(&mut self) -> Option<Vec<String>> {
        let mut keys = std::mem::take(&mut self.unsent);
        if !keys.is_empty() {
            keys.extend(self.refused.iter().cloned());
        } else if !std::mem::take(&mut self.wants_news) {
            return None;
        }
        let pair = |key: &String| [key.clone(), self.get(key).unwrap_or_default().into()];
        let request = keys.iter().flat_map(pair).collect();
        self.sent.push_back(keys);
        Some(request)
    }

    /// Notes the answer to the oldest request, and gives the keys that have now been written.
    pub fn answered(&mut self, is_refusal: bool) -> BTreeSet<String> {
        let mut keys = self.sent.pop_front().unwrap_or_default();
        self.has_answered = true;
        match is_refusal {
            true => self.refused.append(&mut keys),
            false => self.refused.retain(|key| !keys.contains(key)),
        }
        keys
    }

    /// Whether the database has been read, or has turned out to be blocked.
    pub fn is_open(&self) -> bool {
        self.has_answered
    }

    /// Whether this page has a change to `key` that the database may not have.
    pub fn is_pending(&self, key: &str) -> bool {
        [&self.unsent, &self.refused].into_iter().chain(&self.sent).any(|keys| keys.contains(key))
    }

    pub fn refused(&self) -> impl Iterator<Item = &str> {
        self.refused.iter().map(String::as_str)
    }
}
