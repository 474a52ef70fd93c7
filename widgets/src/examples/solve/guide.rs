//! Which chapter explains a game under an ending.

use nimbook_engine::{Ending, Rulebook, Ruleset};
use serde::{Deserialize, Serialize};

use crate::{
    claims::{Claims, Key},
    games::openings,
    outline::Outline,
    words::listed,
};

/// One line of the solver's `chapters`. Without a game or a rule, it is for any.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guide {
    #[serde(default)]
    game: Option<String>,
    #[serde(default)]
    rule: Option<Ending>,
    /// A page and perhaps an anchor, from the site's root.
    at: String,
}

/// A game's name without its numbers or its parts.
fn family(game: &Ruleset) -> String {
    match game {
        Ruleset::Sum(_) => "sum".into(),
        game => game.to_string().split(':').take(1).collect(),
    }
}

impl Guide {
    pub fn check(&self, path: &[Key], claims: &mut Claims) {
        let games = openings().filter_map(|(name, _)| Ruleset::named(name));
        let mut families = Vec::from_iter(games.map(|game| family(&game)));
        families.dedup();
        if let Some(game) = self.game.as_ref().filter(|game| !families.contains(game)) {
            claims.fault(path, format!("`{game}` is not one of {}", listed(families)));
        }
    }

    /// The link and the chapter's title, if this line is for that game and the book has its page.
    pub fn link<'a>(&self, rulebook: &Rulebook, book: &'a Outline) -> Option<(String, &'a str)> {
        let fits = self.game.as_ref().is_none_or(|game| *game == family(rulebook.ruleset()))
            && self.rule.is_none_or(|rule| rule == rulebook.ending());
        let chapter = book.chapter(self.at.split('#').next()?).filter(|_| fits)?;
        Some((book.link(&self.at)?, &chapter.title))
    }
}
