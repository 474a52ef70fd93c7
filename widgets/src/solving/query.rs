//! What the solver page is asked, and the link that carries it.

use nimbook_engine::{Ending, Position, Rulebook, Ruleset};

use crate::{
    games::{name::GameName, view_of},
    play::setup::{excerpt, plain_key},
    typing,
};

/// The newest version of the link format. A link with no `v` is version 1.
const VERSION: &str = "1";
const KEYS: [&str; 4] = ["heaps", "rule", "game", "v"];
/// The other keys of a link to a game, which change no verdict.
const IGNORED: [&str; 5] = ["first", "level", "opponent", "show", "past"];

/// A position, in a game, under an ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// Which game it is.
    pub game: Ruleset,
    /// What making the last move means.
    pub ending: Ending,
    /// The position.
    pub heaps: Position,
}

impl Query {
    /// The most numbers in a position. Each winning move shows them all again.
    pub const MOST_NUMBERS: usize = 200;

    /// The game under its ending.
    pub fn rulebook(&self) -> Rulebook {
        Rulebook::new(self.game.clone(), self.ending)
    }

    /// The part of a link after `#`.
    pub fn link(&self) -> String {
        format!("heaps={}&rule={}&game={}", self.heaps.joined(","), self.ending.name(), self.game)
    }

    /// Reads the part of a link after `#`. Without heaps it means the game's opening, or else `usual`.
    pub fn from_link(fragment: &str, usual: &Position) -> Result<Self, String> {
        let mut given: Vec<(String, String)> = Vec::new();
        for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
            let key = plain_key(&key);
            if given.iter().any(|(earlier, _)| *earlier == key) {
                return Err(say!(link.repeated, key = excerpt(&key)));
            }
            given.push((key, value.trim().to_ascii_lowercase()));
            if given.len() > KEYS.len() + IGNORED.len() {
                break;
            }
        }
        let [heaps, rule, game, version] =
            KEYS.map(|name| given.iter().find(|(key, _)| key == name).map(|(_, value)| &**value));
        // A newer version explains whatever else cannot be read.
        if let Some(version) = version.filter(|version| *version != VERSION) {
            return Err(say!(link.newer, version = excerpt(version)));
        }
        let mut keys = given.iter().map(|(key, _)| &**key);
        if let Some(key) = keys.find(|key| !KEYS.contains(key) && !IGNORED.contains(key)) {
            return Err(say!(link.bad_key, key = excerpt(key), choices = KEYS.join(", ")));
        }
        let ending = rule.map_or(Ok(Ending::Normal), |name| {
            let (value, choices) = (excerpt(name), "normal, misere");
            Ending::named(name).ok_or_else(|| say!(link.bad_value, key = "rule", value, choices))
        })?;
        // In an address, a plus sign stands for a space.
        let game =
            game.map_or(Ok(GameName::default()), |name| name.replace(' ', "+").try_into())?.0;
        let heaps = match heaps {
            Some(text) => Self::read_heaps(text)?,
            None => view_of(&game).opening().unwrap_or_else(|| usual.clone()),
        };
        Ok(Self { game, ending, heaps })
    }

    /// A position as someone has typed it.
    pub(crate) fn read_heaps(text: &str) -> Result<Position, String> {
        let heaps = typing::read(text)?;
        match heaps.sizes().len() {
            ..=Self::MOST_NUMBERS => Ok(heaps),
            count => Err(say!(solver.too_many, count, limit = Self::MOST_NUMBERS)),
        }
    }
}
