//! The laws of Nim.

use crate::{
    Ending, Move, Outcome, Position, Ruleset, binary,
    laws::{Law, Referees},
};

/// They are tested on every position with at most this many heaps...
pub const MOST_HEAPS: usize = 5;
/// ...of at most this many counters each.
pub const LARGEST_HEAP: u64 = 7;

const fn law(name: &'static str, search: fn(&mut Referees) -> Option<Position>) -> Law {
    Law::new(name, search).up_to(MOST_HEAPS, LARGEST_HEAP)
}

/// A position on which a statement does not hold. Heaps are tried in rising order only.
fn refute(mut holds: impl FnMut(&Position) -> bool) -> Option<Position> {
    Position::all(MOST_HEAPS, LARGEST_HEAP)
        .find(|position| position.sizes().is_sorted() && !holds(position))
}

fn lost(referees: &mut Referees, position: &Position) -> bool {
    referees.of(&Ruleset::Nim, Ending::Normal).outcome(position) == Outcome::Lost
}

fn lost_in_misere(referees: &mut Referees, position: &Position) -> bool {
    referees.of(&Ruleset::Nim, Ending::Misere).outcome(position) == Outcome::Lost
}

fn winning(referees: &mut Referees, position: &Position, ending: Ending) -> Vec<Move> {
    referees.of(&Ruleset::Nim, ending).winning_moves(position)
}

pub const LAWS: &[Law] = &[
    law("working-backwards", |referees| {
        refute(|p| {
            let to_lost =
                |ending| p.moves().any(|mv| p.after(mv).as_nim().outcome(ending) == Outcome::Lost);
            p.is_over()
                || (lost(referees, p) != to_lost(Ending::Normal)
                    && lost_in_misere(referees, p) != to_lost(Ending::Misere))
        })
    }),
    law("one-heap", |referees| {
        refute(|p| match *p.tidied().sizes() {
            [size] => !lost(referees, p) && lost_in_misere(referees, p) == (size == 1),
            _ => true,
        })
    }),
    law("two-heaps", |referees| {
        refute(|p| match *p.tidied().sizes() {
            [a, b] => lost(referees, p) == (a == b),
            _ => true,
        })
    }),
    law("twin-heaps", |referees| {
        refute(|p| {
            (1..=LARGEST_HEAP)
                .all(|twin| lost(referees, &p.with(twin).with(twin)) == lost(referees, p))
        })
    }),
    law("nim-sum-arithmetic", |_| {
        refute(|p| {
            let sizes = || p.sizes().iter().copied();
            let by_columns = binary::columns(p.largest()).filter(|&c| p.ones_in_column(c) % 2 == 1);
            p.nim_sum() == by_columns.sum()
                && p.nim_sum() == binary::nim_sum(sizes().rev())
                && p.nim_sum() == p.with(0).nim_sum()
                && binary::nim_sum(sizes().chain(sizes())) == 0
        })
    }),
    law("completing-heap", |referees| {
        refute(|p| {
            (0..=LARGEST_HEAP).all(|heap| lost(referees, &p.with(heap)) == (heap == p.nim_sum()))
        })
    }),
    law("bouton", |referees| refute(|p| lost(referees, p) == (p.nim_sum() == 0))),
    law("zero-is-always-spoiled", |referees| {
        refute(|p| {
            p.nim_sum() != 0
                || (lost(referees, p) && p.moves().all(|mv| p.after(mv).nim_sum() != 0))
        })
    }),
    law("zero-can-be-restored", |referees| {
        refute(|p| {
            let restores = |mv: Move| p.after(mv).nim_sum() == 0;
            p.nim_sum() == 0 || winning(referees, p, Ending::Normal).into_iter().any(restores)
        })
    }),
    law("add-the-nim-sum", |referees| {
        refute(|p| {
            winning(referees, p, Ending::Normal).into_iter().eq(p.as_nim().balancing_moves())
        })
    }),
    law("leading-digit", |referees| {
        refute(|p| {
            let leading = binary::leading(p.nim_sum()).unwrap_or(0);
            let moves = winning(referees, p, Ending::Normal);
            moves.into_iter().map(Move::heap).eq(p.heaps_with(leading))
        })
    }),
    law("odd-number-of-winning-moves", |referees| {
        refute(|p| lost(referees, p) || winning(referees, p, Ending::Normal).len() % 2 == 1)
    }),
    law("pairs-cancel", |referees| {
        refute(|p| {
            let groups: Position =
                p.sizes().iter().flat_map(|&size| binary::powers(size)).collect();
            let groups = groups.tidied();
            let paired = groups.sizes().chunks(2).all(|pair| matches!(pair, [a, b] if a == b));
            lost(referees, p) == paired
        })
    }),
    law("one-even-odd", |referees| {
        refute(|p| match *p.tidied().sizes() {
            [1, a, b] => lost(referees, p) == (a % 2 == 0 && b == a + 1),
            _ => true,
        })
    }),
    law("all-ones", |referees| {
        refute(|p| {
            let odd = p.ones() % 2 == 1;
            p.largest() > 1 || (lost_in_misere(referees, p) == odd && lost(referees, p) != odd)
        })
    }),
    law("one-large-heap", |referees| {
        refute(|p| {
            let leaves_odd_ones = |next: Position| next.largest() <= 1 && next.ones() % 2 == 1;
            p.large_heaps().count() != 1
                || matches!(winning(referees, p, Ending::Misere)[..], [mv] if leaves_odd_ones(p.after(mv)))
        })
    }),
    law("misere", |referees| {
        refute(|p| {
            let lost = if p.largest() > 1 { p.nim_sum() == 0 } else { p.ones() % 2 == 1 };
            let same_moves =
                winning(referees, p, Ending::Misere) == winning(referees, p, Ending::Normal);
            lost_in_misere(referees, p) == lost && (same_moves || p.large_heaps().count() < 2)
        })
    }),
];
