//! Wythoff's game: take any number from one of two heaps, or the same number from both.

use std::{rc::Rc, sync::LazyLock};

use super::Definition;
use crate::{
    Ending, OutOfReach, Outcome, Position, Rules, Ruleset, Shape, Solution, binary,
    laws::{Law, misjudged},
    solve,
};

/// The largest heap on the board.
pub const LARGEST: u64 = 11;
/// The largest heap whose Grundy value is worked out.
const LARGEST_VALUED: u64 = 200;
/// The largest heap in a search.
const LARGEST_SEARCHED: u64 = 100;

/// The game.
#[derive(Debug, Default)]
pub struct Wythoff;

/// The largest number up to `limit` that `fits`, where 0 fits and so do all numbers below one that does.
fn last_that(limit: u64, fits: impl Fn(u64) -> bool) -> u64 {
    binary::columns(limit).fold(0, |found, power| {
        Some(found | power).filter(|&more| more <= limit && fits(more)).unwrap_or(found)
    })
}

/// The `n`-th lost pair, ⌊nφ⌋ and ⌊nφ⌋ + n, in whole numbers alone: since φ² = φ + 1, n + e ≤ nφ exactly when (n + e)e ≤ n².
pub fn lost_pair(n: u64) -> [u128; 2] {
    let wide = u128::from(n);
    let excess = last_that(n, |e| {
        (wide + u128::from(e)).checked_mul(e.into()).is_some_and(|product| product <= wide * wide)
    });
    [wide + u128::from(excess), 2 * wide + u128::from(excess)]
}

/// The one heap that is lost beside `heap`. Every number is in exactly one pair.
fn partner(heap: u64) -> u128 {
    let pairs =
        [0, 1].map(|side| lost_pair(last_that(heap, |n| lost_pair(n)[side] <= heap.into())));
    if pairs[0][0] == heap.into() { pairs[0][1] } else { pairs[1][0] }
}

/// What the winning moves leave: one in each heap and one in both, at most.
fn winning(a: u64, b: u64) -> Vec<Position> {
    let below = |size: u128, limit: u64| u64::try_from(size).ok().filter(|&size| size < limit);
    let both = below(lost_pair(a.abs_diff(b))[0], a.min(b)).map(|smaller| a.min(b) - smaller);
    let moves = [
        below(partner(b), a).map(|a| [a, b]),
        below(partner(a), b).map(|b| [a, b]),
        both.map(|taken| [a - taken, b - taken]),
    ];
    moves.into_iter().flatten().map(Position::new).collect()
}

/// The Grundy values of all pairs up to `largest`, by mex. No formula for them is known.
fn values(largest: u64) -> Vec<Vec<u64>> {
    let side = largest as usize + 1;
    let mut values = vec![vec![0; side]; side];
    for (a, b) in (0..side).flat_map(|a| (0..side).map(move |b| (a, b))) {
        let straight = (0..a).map(|a| (a, b)).chain((0..b).map(|b| (a, b)));
        values[a][b] = binary::mex(
            straight
                .chain((1..=a.min(b)).map(|taken| (a - taken, b - taken)))
                .map(|(a, b)| values[a][b]),
        );
    }
    values
}

impl Rules for Wythoff {
    fn options(&self, position: &Position) -> Vec<Position> {
        let smaller = position.sizes().iter().copied().min().unwrap_or(0);
        let both =
            (1..=smaller).map(|taken| position.sizes().iter().map(|size| size - taken).collect());
        position.moves().map(|mv| position.after(mv)).chain(both).collect()
    }

    fn shape(&self) -> Shape {
        Shape::Amounts
    }

    fn fits(&self, position: &Position) -> bool {
        position.sizes().len() == 2 && position.largest() <= LARGEST
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        static VALUES: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| values(LARGEST));
        let &[a, b] = position.sizes() else { return None };
        self.fits(position).then(|| Position::new([VALUES[a as usize][b as usize]]))
    }

    fn verdict(&self, position: &Position, ending: Ending) -> Option<Outcome> {
        let (&[a, b], Ending::Normal) = (position.sizes(), ending) else { return None };
        Some(Outcome::lost_if(lost_pair(a.abs_diff(b))[0] == a.min(b).into()))
    }
}

impl Definition for Wythoff {
    const NAME: &str = "wythoff";

    const LAWS: &[Law] = &[
        Law::new("wythoff-greedy", |_| {
            let mut used = vec![0];
            let pairs = Vec::from_iter((1..30).map(|gap| {
                let least = binary::mex(used.iter().copied());
                used.extend([least, least + gap]);
                Position::new([least, least + gap])
            }));
            misjudged(&Ruleset::Wythoff, Ending::Normal, Position::all(2, 25), |position| {
                position.is_over() || pairs.contains(&position.tidied())
            })
        }),
        Law::new("wythoff-golden", |_| {
            let is_lost = |position: &Position| {
                lost_pair(position.sizes()[0].abs_diff(position.sizes()[1]))[1]
                    == position.largest().into()
            };
            misjudged(&Ruleset::Wythoff, Ending::Normal, Position::all(2, 25), is_lost)
        }),
    ];

    fn rules(self) -> impl Rules {
        self
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        let &[a, b] = position.sizes() else { return Err(OutOfReach::Shape) };
        if ending == Ending::Misere {
            return solve::by_search(Rc::new(self), position, ending, a.max(b) <= LARGEST_SEARCHED);
        }
        let moves = winning(a, b);
        let value =
            (a.max(b) <= LARGEST_VALUED).then(|| values(a.max(b))[a as usize][b as usize].into());
        Ok(Solution::new(value.or(moves.is_empty().then_some(0)), moves))
    }
}
