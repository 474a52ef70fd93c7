//! One game under one ending, and every question that play asks of it.

mod opponent;
mod shared;

use std::{cell::RefCell, rc::Rc};

use crate::{Ending, Judgement, Outcome, Position, Referee, Rules, Ruleset};

/// Answers by the game's theory where there is one, and otherwise by the referee.
///
/// It is for positions that [`Rulebook::fits`], and those that they lead to.
#[derive(Clone, Debug)]
pub struct Rulebook {
    ruleset: Ruleset,
    ending: Ending,
    rules: Rc<dyn Rules>,
    referee: Rc<RefCell<Referee>>,
}

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        (&self.ruleset, self.ending) == (&other.ruleset, other.ending)
    }
}

impl Eq for Rulebook {}

impl Rulebook {
    /// The rulebook of a game.
    pub fn new(ruleset: Ruleset, ending: Ending) -> Self {
        let rules = ruleset.rules();
        Self { referee: Rc::new(Referee::of(rules.clone(), ending).into()), ruleset, ending, rules }
    }

    /// The rulebook of Nim.
    pub fn nim(ending: Ending) -> Self {
        Self::new(Ruleset::Nim, ending)
    }

    /// Which game it is.
    pub fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    /// What making the last move means.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The game's own rules.
    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    /// See [`Rules::options`].
    pub fn options(&self, position: &Position) -> Vec<Position> {
        self.rules.options(position)
    }

    /// See [`Rules::is_over`].
    pub fn is_over(&self, position: &Position) -> bool {
        self.rules.is_over(position)
    }

    /// Whether a game can start here: it fits the board, has a move, and can be solved.
    pub fn fits(&self, position: &Position) -> bool {
        self.rules.fits(position) && !self.is_over(position) && self.verdict(position).is_some()
    }

    /// The verdict for the player to move, if theory or a search of limited size knows it.
    pub fn verdict(&self, position: &Position) -> Option<Outcome> {
        let searched = || {
            let can_end = !self.rules.can_loop() || self.is_over(position);
            can_end.then(|| self.referee.borrow_mut().search(position))?
        };
        self.rules.verdict(position, self.ending).or_else(searched)
    }

    /// The verdict for the player to move. For a position that does not fit, it may take any time.
    ///
    /// # Panics
    ///
    /// If neither player can force an end.
    pub fn outcome(&self, position: &Position) -> Outcome {
        let searched = || self.referee.borrow_mut().outcome(position);
        self.rules.verdict(position, self.ending).unwrap_or_else(searched)
    }

    /// The Grundy value, where theory or a short search knows it. Misère play has none.
    pub fn value(&self, position: &Position) -> Option<u64> {
        match self.ending {
            Ending::Normal => self.rules.grundy_value(position, &mut self.referee.borrow_mut()),
            Ending::Misere => None,
        }
    }

    /// The positions that the winning moves leave.
    pub fn winning(&self, position: &Position) -> Vec<Position> {
        self.rules.winning(position, self.ending).unwrap_or_else(|| {
            let mut options = self.options(position);
            options.retain(|next| self.outcome(next) == Outcome::Lost);
            options
        })
    }

    /// The first of them that brings the end nearer.
    pub fn best(&self, position: &Position) -> Option<Position> {
        self.winning(position).into_iter().find(|next| self.rules.advances(position, next))
    }

    /// What a move does to its player's prospects.
    pub fn judge(&self, before: &Position, after: &Position) -> Judgement {
        Judgement::of(self.outcome(before), self.outcome(after))
    }

    /// See [`Rules::option`].
    pub fn option(&self, position: &Position, written: &Position) -> Option<Position> {
        self.rules.option(position, written)
    }
}
