//! The keys of an exercise's block that belong to its kind. The messages are for authors.

use nimbook_course::kinds::graph::Graph;
use nimbook_engine::Rulebook;
use serde::de::DeserializeOwned;

use super::question::Line;
use crate::{
    claims::{
        Claims,
        Key::{self, Index, Name},
    },
    names::letter,
};

/// What a kind reads its numbers from. Whatever it leaves is reported as unused.
pub struct Keys<'a> {
    /// The block's `kind`.
    pub kind: &'a str,
    pub id: &'a str,
    /// The block's game, in normal play until [`Keys::take_rule`] is called.
    pub game: Rulebook,
    pub left: toml::Table,
    /// The options or steps, for a kind that has them.
    pub lines: Vec<Line>,
    pub claims: &'a mut Claims,
}

impl Keys<'_> {
    fn convert<T: DeserializeOwned>(&mut self, path: &[Key], value: toml::Value) -> Option<T> {
        let message = |error: toml::de::Error| error.message().trim().replace(" field `", " key `");
        value.try_into().map_err(|error| self.claims.fault(path, message(error))).ok()
    }

    /// The value of a key that may be left out.
    pub fn optional<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        let value = self.left.remove(key)?;
        self.convert(&[Name(key)], value)
    }

    /// The value of a key that must be there.
    pub fn needed<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<T> {
        if !self.left.contains_key(key) {
            self.claims
                .fault(&[Name("kind")], format!("this kind of exercise needs the key `{key}`"));
        }
        self.optional(key)
    }

    /// [`Keys::needed`] for a list, in which a fault is shown at its own item.
    pub fn list<T: DeserializeOwned>(&mut self, key: &'static str) -> Option<Vec<T>> {
        let items = self.needed::<toml::value::Array>(key)?.into_iter().enumerate();
        items.map(|(place, item)| self.convert(&[Name(key), Index(place)], item)).collect()
    }

    /// Takes the ending from the key `rule`, for a kind that can be asked under either.
    pub fn take_rule(&mut self) -> &mut Self {
        let ending = self.optional("rule").unwrap_or_default();
        self.game = Rulebook::new(self.game.ruleset().clone(), ending);
        self
    }
}

/// A graph from the letters of the points that each point can move to: `["", "A", "A B"]`.
pub fn read_arrows(points: &[String], claims: &mut Claims) -> Option<Graph> {
    let read = |(place, letters): (usize, &String)| {
        let mut targets = letters
            .split_whitespace()
            .map(|name| (0..place.min(10)).find(|&point| name == letter(point).to_string()));
        let arrows =
            targets.try_fold(0, |arrows, point| Some(arrows | 1 << point?)).filter(|_| place < 10);
        if arrows.is_none() {
            claims.fault(&[Name("arrows"), Index(place)], "a graph has up to 10 points, named A, B, C and so on, and each lists only earlier ones");
        }
        arrows
    };
    points.iter().enumerate().map(read).collect::<Option<_>>().map(Graph)
}
