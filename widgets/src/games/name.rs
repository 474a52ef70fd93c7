//! The name of a game, as an author or a link gives it.

use nimbook_engine::Ruleset;
use serde::{Deserialize, Serialize};

use super::openings;
use crate::words::listed;

/// The value of an author's key `game`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameName(pub Ruleset);

impl TryFrom<String> for GameName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Ruleset::named(&name).map(Self).ok_or_else(|| {
            let games = listed(openings().map(|(name, _)| name));
            say!(input.no_game, name = name.chars().take(40).collect::<String>(), games)
        })
    }
}

impl From<GameName> for String {
    fn from(name: GameName) -> Self {
        name.0.to_string()
    }
}
