//! What two people have agreed to play, and the link that carries it.

use nimbook_engine::Position;

use crate::{
    games::describe,
    play::{
        past,
        setup::{Setup, excerpt, plain_key},
    },
    words::joined,
};

/// The newest version of the link format. A link with no `v` is version 1.
const VERSION: &str = "1";
const KEYS: [&str; 9] =
    ["game", "heaps", "rule", "games", NAME_KEYS[0], NAME_KEYS[1], "first", past::KEY, "v"];
pub const NAME_KEYS: [&str; 2] = ["player1", "player2"];
/// The most games that a match can be the best of. They are odd, so that somebody wins.
pub const LENGTHS: [usize; 5] = [1, 3, 5, 7, 9];
const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The game, its opening and its ending. The rest of it is not used.
    pub setup: Setup,
    /// A name is empty until it has been given.
    pub names: [String; 2],
    pub best_of: usize,
    /// Who starts the first game: 0 or 1.
    pub first: usize,
}

impl Terms {
    pub fn new(setup: Setup) -> Self {
        Self { setup, names: Default::default(), best_of: 3, first: 0 }
    }

    /// How many games win the match.
    pub fn wins_needed(&self) -> usize {
        self.best_of.div_ceil(2)
    }

    /// The part of a link after `#`.
    pub fn link(&self) -> String {
        let mut link = form_urlencoded::Serializer::new(self.setup.game_link());
        link.append_pair("games", &self.best_of.to_string());
        link.extend_pairs(NAME_KEYS.iter().zip(&self.names).filter(|(_, name)| !name.is_empty()));
        link.extend_pairs((self.first == 1).then_some(("first", "2")));
        link.finish()
    }

    /// Reads the part of a link after `#`, and gives its `past` too. A link to Nim may leave out `heaps`.
    pub fn from_link(fragment: &str, heaps: &Position) -> Result<(Self, Option<String>), String> {
        let pairs = form_urlencoded::parse(fragment.as_bytes());
        let pairs = Vec::from_iter(pairs.map(|(key, value)| (plain_key(&key), value)));
        let get = |wanted| pairs.iter().find(|(key, _)| key == wanted).map(|(_, it)| it.trim());
        if let Some(version) = get("v").filter(|&version| version != VERSION) {
            return Err(say!(link.newer, version = excerpt(version)));
        }
        for (place, (key, _)) in pairs.iter().enumerate() {
            if !KEYS.contains(&key.as_str()) {
                return Err(say!(link.bad_key, key = excerpt(key), choices = KEYS.join(", ")));
            }
            if pairs[..place].iter().any(|(earlier, _)| earlier == key) {
                return Err(say!(link.repeated, key));
            }
        }
        let one_of = |key, choices: &[usize], usual| match get(key) {
            None => Ok(usual),
            Some(value) => value.parse().ok().filter(|it| choices.contains(it)).ok_or_else(|| {
                say!(link.bad_value, key, value = excerpt(value), choices = joined(choices, ", "))
            }),
        };
        let game = ["game", "heaps", "rule"].into_iter().filter_map(|key| Some((key, get(key)?)));
        let game = form_urlencoded::Serializer::new(String::new()).extend_pairs(game).finish();
        let usual = Self::new(Setup::from_link(&game, heaps)?);
        describe::fits(&usual.setup.rulebook(), &usual.setup.heaps)?;
        let terms = Self {
            names: names(NAME_KEYS.map(|key| get(key).unwrap_or_default()))?,
            best_of: one_of("games", &LENGTHS, usual.best_of)?,
            first: one_of("first", &[1, 2], 1)? - 1,
            ..usual
        };
        Ok((terms, get(past::KEY).map(str::to_owned)))
    }
}

/// Two names as they will be shown, or why they will not do. Either may be empty.
pub fn names(typed: [&str; 2]) -> Result<[String; 2], String> {
    // These would turn the rest of a sentence round.
    let is_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let names = typed.map(|name| {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control() || is_direction(c));
        joined(words.filter(|word| !word.is_empty()), " ")
    });
    if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
        Err(say!(contest.long_name, limit = LONGEST_NAME))
    } else if !names[0].is_empty() && names[0] == names[1] {
        Err(say!(contest.same_name))
    } else {
        Ok(names)
    }
}
