//! One game under one ending, and every question that play asks of it.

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

    /// Whether that game is Nim.
    pub fn is_nim(&self) -> bool {
        matches!(self.ruleset, Ruleset::Nim)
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
        self.rules.fits(position)
            && !self.is_over(position)
            && !self.ruleset.is_endless(self.ending)
            && self.verdict(position).is_some()
    }

    fn verdict(&self, position: &Position) -> Option<Outcome> {
        let verdict = self.rules.verdict(position, self.ending);
        verdict.or_else(|| self.referee.borrow_mut().search(position))
    }

    /// The verdict for the player to move.
    pub fn outcome(&self, position: &Position) -> Outcome {
        // Only a position that does not fit has none.
        self.verdict(position).unwrap_or(Outcome::Lost)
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
        if self.is_nim() {
            // Nim's heaps may be too large to try every move.
            return position
                .winning_moves(self.ending)
                .into_iter()
                .map(|mv| position.after(mv))
                .collect();
        }
        let mut options = self.options(position);
        options.retain(|next| self.outcome(next) == Outcome::Lost);
        options
    }

    /// The first of them that brings the end nearer.
    pub fn best(&self, position: &Position) -> Option<Position> {
        self.winning(position).into_iter().find(|next| self.rules.advances(position, next))
    }

    /// What a move does to its player's prospects.
    pub fn judge(&self, before: &Position, after: &Position) -> Judgement {
        Judgement::of(self.outcome(before), self.outcome(after))
    }

    /// The option that is `written`. Outside Nim it may be written in any layout.
    pub fn option(&self, position: &Position, written: &Position) -> Option<Position> {
        if self.is_nim() {
            return position.move_to(written).map(|_| written.clone());
        }
        let options = self.options(position);
        let alike =
            || options.iter().find(|next| self.rules.tidied(next) == self.rules.tidied(written));
        options.iter().find(|next| *next == written).or_else(alike).cloned()
    }
}
