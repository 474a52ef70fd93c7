//! The choices that define a game, and the link that carries them.

use nimbook_engine::{Ending, Level, Position, Rulebook, Ruleset};

use crate::{
    games::{describe, name::GameName, view_of},
    typing,
    words::{joined, paragraph},
};

/// The newest version of the link format. A link with no `v` is version 1.
const VERSION: &str = "1";
const KEYS: [&str; 8] = ["heaps", "rule", "first", "level", "opponent", "show", "game", "v"];

/// Everything that a `play` link says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which game it is.
    pub game: Ruleset,
    /// The opening position.
    pub heaps: Position,
    /// What taking the last counter means.
    pub ending: Ending,
    /// Whether the computer starts.
    pub computer_first: bool,
    /// How well the computer plays.
    pub level: Level,
    /// Whether a second person plays in place of the computer.
    pub two_people: bool,
    /// Whether the binary columns and the nim-sum are shown.
    pub columns: bool,
    /// Whether each counter shows if its move wins.
    pub values: bool,
}

impl Setup {
    /// The reader moves first against the perfect opponent, with no aids.
    pub fn new(heaps: Position, ending: Ending) -> Self {
        let (computer_first, two_people, columns, values) = Default::default();
        Self {
            game: Ruleset::default(),
            heaps,
            ending,
            computer_first,
            level: Level::Perfect,
            two_people,
            columns,
            values,
        }
    }

    /// The game under its ending.
    pub fn rulebook(&self) -> Rulebook {
        Rulebook::new(self.game.clone(), self.ending)
    }

    /// The part of a link after `#`.
    pub fn link(&self) -> String {
        let (heaps, rule, level) = (self.heaps.joined(","), self.ending.name(), self.level.name());
        let first = if self.computer_first { "computer" } else { "reader" };
        let mut link = format!("heaps={heaps}&rule={rule}&first={first}&level={level}");
        if self.game != Ruleset::default() {
            link += &format!("&game={}", self.game);
        }
        if self.two_people {
            link += "&opponent=person";
        }
        if self.columns || self.values {
            let aids = [self.columns.then_some("nim-sum"), self.values.then_some("values")];
            link += &format!("&show={}", joined(aids.into_iter().flatten(), ","));
        }
        link
    }

    /// The part of a link that says only which game it is, from where, and under which ending.
    pub(crate) fn game_link(&self) -> String {
        let game = (self.game != Ruleset::default()).then(|| format!("&game={}", self.game));
        let (heaps, rule) = (self.heaps.joined(","), self.ending.name());
        format!("heaps={heaps}&rule={rule}{}", game.unwrap_or_default())
    }

    /// Whether a fragment is meant as a game, even a damaged one, rather than as a place in the page.
    pub fn is_link(fragment: &str) -> bool {
        fragment.contains(['=', '&', '%', ',']) || fragment == KEYS[0]
    }

    /// Reads the part of a link after `#`. What it leaves out is as in [`Setup::new`], with `heaps`.
    pub fn from_link(fragment: &str, heaps: &Position) -> Result<Self, String> {
        let mut setup = Self::new(heaps.clone(), Ending::Normal);
        let mut seen = Vec::new();
        let mut fault = None;
        for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
            let key = plain_key(&key);
            if seen.contains(&key) {
                return Err(say!(link.repeated, key));
            }
            // A newer version explains whatever else cannot be read, wherever it stands.
            match setup.set(&key, &value.trim().to_ascii_lowercase()) {
                Err(problem) if fault.is_none() || key == "v" => fault = Some(problem),
                _ => {}
            }
            seen.push(key);
        }
        fault.map_or(Ok(()), Err)?;
        if seen.iter().any(|key| key == "heaps") {
            describe::fits(&setup.rulebook(), &setup.heaps)?;
        } else if let Some(usual) = view_of(&setup.game).opening() {
            describe::fits(&setup.rulebook(), &usual)?;
            setup.heaps = usual;
        }
        Ok(setup)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let expected = |choices: &str| say!(link.bad_value, key, value = excerpt(value), choices);
        match (key, value) {
            ("heaps", _) => self.heaps = typing::read(value)?,
            // In an address, a plus sign stands for a space.
            ("game", _) => {
                self.game = GameName::try_from(value.replace(' ', "+"))
                    .map_err(|problem| paragraph([problem, say!(link.unknown_game)]))?
                    .0
            }
            ("rule", _) => {
                self.ending = Ending::named(value).ok_or_else(|| expected("normal, misere"))?
            }
            ("level", _) => {
                let choices = joined(Level::ALL.map(Level::name), ", ");
                self.level = Level::named(value).ok_or_else(|| expected(&choices))?;
            }
            ("first", "reader" | "computer") => self.computer_first = value == "computer",
            ("first", _) => return Err(expected("reader, computer")),
            ("opponent", "computer" | "person") => self.two_people = value == "person",
            ("opponent", _) => return Err(expected("computer, person")),
            ("show", _) => {
                for aid in value.split(',') {
                    match aid {
                        "nim-sum" => self.columns = true,
                        "values" => self.values = true,
                        _ => return Err(expected("nim-sum, values")),
                    }
                }
            }
            ("v", VERSION) | (super::past::KEY, _) => {}
            ("v", _) => return Err(say!(link.newer, version = excerpt(value))),
            _ => return Err(say!(link.bad_key, key = excerpt(key), choices = KEYS.join(", "))),
        }
        Ok(())
    }
}

/// A link copied out of HTML has `&amp;` where it had `&`.
pub(crate) fn plain_key(key: &str) -> String {
    key.trim().trim_start_matches("amp;").to_ascii_lowercase()
}

pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
