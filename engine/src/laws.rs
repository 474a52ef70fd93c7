//! The general rules that the book states, each written out so that the referee can test it.
//!
//! A theorem in a chapter names its law, and the build runs it. The laws restate the book's
//! wording and take every verdict from the [`Referee`], never from the theorems' code.

use crate::{Ending, Move, Outcome, Position, Referee, binary};

/// Laws are tested on every position with at most this many heaps...
pub const MOST_HEAPS: usize = 5;
/// ...of at most this many counters each.
pub const LARGEST_HEAP: u64 = 7;

/// A statement about every position.
#[derive(Clone, Copy, Debug)]
pub struct Law {
    /// What chapters call it.
    pub name: &'static str,
    holds: fn(&Position, &mut Referees) -> bool,
}

/// A referee for each ending. Reusing one pair for many laws saves searching again.
#[derive(Debug)]
pub struct Referees {
    normal: Referee,
    misere: Referee,
}

impl Default for Referees {
    fn default() -> Self {
        Self { normal: Referee::new(Ending::Normal), misere: Referee::new(Ending::Misere) }
    }
}

impl Referees {
    fn lost(&mut self, position: &Position) -> bool {
        self.normal.outcome(position) == Outcome::Lost
    }

    fn lost_in_misere(&mut self, position: &Position) -> bool {
        self.misere.outcome(position) == Outcome::Lost
    }
}

impl Law {
    /// The law with this name.
    pub fn named(name: &str) -> Option<Self> {
        LAWS.iter().copied().find(|law| law.name == name)
    }

    /// A small position on which the law fails. Heaps are tried in rising order only.
    pub fn counterexample(self, referees: &mut Referees) -> Option<Position> {
        Position::all(MOST_HEAPS, LARGEST_HEAP)
            .filter(|position| position.sizes().is_sorted())
            .find(|position| !(self.holds)(position, referees))
    }
}

/// The names of all the laws, those of the games beyond Nim last.
pub fn names() -> impl Iterator<Item = &'static str> {
    LAWS.iter().map(|law| law.name).chain(crate::beyond::laws::TRIALS.iter().map(|(name, _)| *name))
}

/// Runs the law with this name, if there is one, and gives any position on which it fails.
pub fn run(name: &str, referees: &mut Referees) -> Option<Option<Position>> {
    let beyond = || {
        crate::beyond::laws::TRIALS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, trial)| trial())
    };
    Law::named(name).map(|law| law.counterexample(referees)).or_else(beyond)
}

const fn law(name: &'static str, holds: fn(&Position, &mut Referees) -> bool) -> Law {
    Law { name, holds }
}

/// Every law.
pub const LAWS: &[Law] = &[
    law("working-backwards", |p, referees| {
        let to_lost = |ending| p.moves().any(|mv| p.after(mv).outcome(ending) == Outcome::Lost);
        p.is_over()
            || (referees.lost(p) != to_lost(Ending::Normal)
                && referees.lost_in_misere(p) != to_lost(Ending::Misere))
    }),
    law("one-heap", |p, referees| match *p.tidied().sizes() {
        [size] => !referees.lost(p) && referees.lost_in_misere(p) == (size == 1),
        _ => true,
    }),
    law("two-heaps", |p, referees| match *p.tidied().sizes() {
        [a, b] => referees.lost(p) == (a == b),
        _ => true,
    }),
    law("twin-heaps", |p, referees| {
        (1..=LARGEST_HEAP).all(|twin| referees.lost(&p.with(twin).with(twin)) == referees.lost(p))
    }),
    law("nim-sum-arithmetic", |p, _| {
        let sizes = || p.sizes().iter().copied();
        let by_columns = binary::columns(p.largest()).filter(|&c| p.ones_in_column(c) % 2 == 1);
        p.nim_sum() == by_columns.sum()
            && p.nim_sum() == binary::nim_sum(sizes().rev())
            && p.nim_sum() == p.with(0).nim_sum()
            && binary::nim_sum(sizes().chain(sizes())) == 0
    }),
    law("completing-heap", |p, referees| {
        (0..=LARGEST_HEAP).all(|heap| referees.lost(&p.with(heap)) == (heap == p.nim_sum()))
    }),
    law("bouton", |p, referees| referees.lost(p) == (p.nim_sum() == 0)),
    law("zero-is-always-spoiled", |p, referees| {
        p.nim_sum() != 0 || (referees.lost(p) && p.moves().all(|mv| p.after(mv).nim_sum() != 0))
    }),
    law("zero-can-be-restored", |p, referees| {
        let restores = |mv: Move| p.after(mv).nim_sum() == 0;
        p.nim_sum() == 0 || referees.normal.winning_moves(p).into_iter().any(restores)
    }),
    law("add-the-nim-sum", |p, referees| {
        referees.normal.winning_moves(p).into_iter().eq(p.balancing_moves())
    }),
    law("leading-digit", |p, referees| {
        let leading = binary::leading(p.nim_sum()).unwrap_or(0);
        let moves = referees.normal.winning_moves(p);
        moves.into_iter().map(Move::heap).eq(p.heaps_with(leading))
    }),
    law("odd-number-of-winning-moves", |p, referees| {
        referees.lost(p) || referees.normal.winning_moves(p).len() % 2 == 1
    }),
    law("pairs-cancel", |p, referees| {
        let groups: Position = p.sizes().iter().flat_map(|&size| binary::powers(size)).collect();
        let groups = groups.tidied();
        let paired = groups.sizes().chunks(2).all(|pair| matches!(pair, [a, b] if a == b));
        referees.lost(p) == paired
    }),
    law("one-even-odd", |p, referees| match *p.tidied().sizes() {
        [1, a, b] => referees.lost(p) == (a % 2 == 0 && b == a + 1),
        _ => true,
    }),
    law("all-ones", |p, referees| {
        let odd = p.ones() % 2 == 1;
        p.largest() > 1 || (referees.lost_in_misere(p) == odd && referees.lost(p) != odd)
    }),
    law("one-large-heap", |p, referees| {
        let leaves_odd_ones = |next: Position| next.largest() <= 1 && next.ones() % 2 == 1;
        p.large_heaps().count() != 1
            || matches!(referees.misere.winning_moves(p)[..], [mv] if leaves_odd_ones(p.after(mv)))
    }),
    law("misere", |p, referees| {
        let lost = if p.largest() > 1 { p.nim_sum() == 0 } else { p.ones() % 2 == 1 };
        let same_moves = referees.misere.winning_moves(p) == referees.normal.winning_moves(p);
        referees.lost_in_misere(p) == lost && (same_moves || p.large_heaps().count() < 2)
    }),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_law_holds() {
        let mut referees = Referees::default();
        for law in LAWS {
            assert_eq!(law.counterexample(&mut referees), None, "{}", law.name);
        }
    }

    #[test]
    fn a_false_law_meets_its_counterexample() {
        let even_totals =
            law("even-totals", |p, referees| referees.lost(p) == (p.total() % 2 == 0));
        let found = even_totals.counterexample(&mut Referees::default());
        assert_eq!(found.unwrap().tidied(), Position::new([2]));
    }
}
