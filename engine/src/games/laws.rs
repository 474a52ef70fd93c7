//! The general rules that the book states, each written out so that the referee can test it.
//!
//! A theorem in a chapter names its law, and the build runs it. Each game lists its own laws. They
//! restate the book's wording, and take every verdict from the [`Referee`], never from the theory's code.

use std::collections::BTreeMap;

#[allow(deprecated)]
pub use crate::compat::laws::*;
use crate::{Ending, Outcome, Position, Referee, Ruleset};

/// A statement about positions.
#[derive(Clone, Copy, Debug)]
pub struct Law {
    /// What chapters call it.
    pub name: &'static str,
    /// If it is tested on every position up to some number of heaps and some size, those two.
    pub range: Option<(usize, u64)>,
    search: fn(&mut Referees) -> Option<Position>,
}

/// A referee for each game and ending. Keeping them from one law to the next saves searching again.
#[derive(Debug, Default)]
pub struct Referees(BTreeMap<(Ruleset, Ending), Referee>);

impl Referees {
    pub(crate) fn of(&mut self, game: &Ruleset, ending: Ending) -> &mut Referee {
        self.0.entry((game.clone(), ending)).or_insert_with(|| Referee::of(game.rules(), ending))
    }
}

impl Law {
    /// The law that holds unless `search` finds a position.
    pub(crate) const fn new(
        name: &'static str,
        search: fn(&mut Referees) -> Option<Position>,
    ) -> Self {
        Self { name, range: None, search }
    }

    pub(crate) const fn up_to(self, heaps: usize, largest: u64) -> Self {
        Self { range: Some((heaps, largest)), ..self }
    }

    /// The laws of every game.
    pub fn all() -> impl Iterator<Item = Self> {
        super::LAWS.iter().copied().flatten().copied()
    }

    /// The law with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|law| law.name == name)
    }

    /// A small position on which the law fails.
    pub fn counterexample(self, referees: &mut Referees) -> Option<Position> {
        (self.search)(referees)
    }
}

/// A position whose hidden heaps do not add up to the value that the mex gives.
pub(crate) fn misvalued(game: &Ruleset, heaps: usize, largest: u64) -> Option<Position> {
    let (rules, mut referee) = (game.rules(), Referee::of(game.rules(), Ending::Normal));
    Position::all(heaps, largest).find(|position| {
        rules.hidden_heaps(position).map(|heaps| heaps.nim_sum()) != Some(referee.value(position))
    })
}

/// A position whose verdict is not what `is_lost` says.
pub(crate) fn misjudged(
    game: &Ruleset,
    ending: Ending,
    positions: impl Iterator<Item = Position>,
    mut is_lost: impl FnMut(&Position) -> bool,
) -> Option<Position> {
    let (mut referee, mut positions) = (Referee::of(game.rules(), ending), positions.peekable());
    assert!(positions.peek().is_some(), "the law is tried on no position of {game}");
    positions.find(|position| referee.search(position) != Some(Outcome::lost_if(is_lost(position))))
}

/// A position on the board whose verdict in normal play is not what the game's theory says.
pub(crate) fn against_theory(
    game: &Ruleset,
    positions: impl Iterator<Item = Position>,
) -> Option<Position> {
    let rules = game.rules();
    misjudged(game, Ending::Normal, positions.filter(|position| rules.fits(position)), |position| {
        rules.verdict(position, Ending::Normal) == Some(Outcome::Lost)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_law_holds() {
        let mut referees = Referees::default();
        for law in Law::all() {
            assert_eq!(law.counterexample(&mut referees), None, "{}", law.name);
        }
    }

    #[test]
    fn a_false_law_meets_its_counterexample() {
        let is_even = |position: &Position| position.total().is_multiple_of(2);
        let found = misjudged(&Ruleset::Nim, Ending::Normal, Position::all(2, 3), is_even);
        assert_eq!(found, Some(Position::new([0, 2])));
    }

    #[test]
    #[should_panic(expected = "no position")]
    fn a_law_fails_if_none_of_its_positions_fits_the_game() {
        against_theory(&Ruleset::Wythoff, Position::all(3, 2));
    }
}
