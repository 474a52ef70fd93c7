//! All that has been decided about one subject, in a form that lets two copies merge.

use std::collections::{BTreeMap, BTreeSet};

use nimbook_course::token;
use serde::{Deserialize, Serialize};

/// Each decision is known by a stamp: the checksum of its choice and of the stamps of those that it replaced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record<Choice> {
    /// The decisions that nothing has replaced.
    current: BTreeMap<u32, Choice>,
    replaced: BTreeSet<u32>,
}

impl<Choice> Default for Record<Choice> {
    fn default() -> Self {
        Self { current: BTreeMap::new(), replaced: BTreeSet::new() }
    }
}

impl<Choice: Ord + Serialize> Record<Choice> {
    /// Of two choices that clash, the greater stands until the teacher has chosen.
    pub fn standing(&self) -> Option<&Choice> {
        self.current.values().max()
    }

    /// The choices that have been made and not replaced, from the least. More than one is a clash.
    pub fn choices(&self) -> Vec<&Choice> {
        let mut choices = Vec::new();
        for choice in self.current.values() {
            if let Err(place) = choices.binary_search(&choice) {
                choices.insert(place, choice);
            }
        }
        choices
    }

    /// Whether the standing choice is all that there is to know.
    pub fn is_plain(&self) -> bool {
        self.replaced.is_empty() && self.current.len() <= 1
    }

    /// Makes a decision in place of all earlier ones.
    pub fn replace(&mut self, choice: Choice) {
        let stamps: Vec<_> = std::mem::take(&mut self.current).into_keys().collect();
        self.current.insert(token::digest(&(&stamps, &choice)), choice);
        self.replaced.extend(stamps);
    }

    pub fn merge(&mut self, other: Self) {
        self.replaced.extend(other.replaced);
        self.current.extend(other.current);
        self.current.retain(|stamp, _| !self.replaced.contains(stamp));
    }
}
