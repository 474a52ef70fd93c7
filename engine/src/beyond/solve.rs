//! Solves positions that are far too large for a board.

use std::ops::ControlFlow;

use super::{
    grundy::{self, Grundy},
    heaps::Solvable,
    kayles::Kayles,
    lasker::Lasker,
    moore::{Moore, positions_below},
    subtraction::{self, Subtraction},
    wythoff,
};
use crate::{Ending, Outcome, Position, Referee, Rulebook, Ruleset, binary};

/// The most winning moves that are listed.
pub const MOST_LISTED: usize = 1000;
/// The largest heap of Wythoff's game whose Grundy value is worked out.
const LARGEST_VALUED: u64 = 200;
/// The most heaps in a search...
const SEARCHED_HEAPS: usize = 12;
/// ...and the largest, except in a subtraction game, whose heaps have few moves.
const SEARCHED_SIZE: u64 = 100;

/// Who wins, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The verdict for the player to move.
    pub outcome: Outcome,
    /// The Grundy value, in normal play and where it can be found.
    pub value: Option<u128>,
    /// The value of each heap, in a game that is the sum of its heaps.
    pub heap_values: Vec<u128>,
    /// What the winning moves leave.
    pub moves: Vec<Position>,
    /// Whether that is all of them.
    pub is_complete: bool,
}

/// Why a position is not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutOfReach {
    /// It is not a position of this game, or not one that fits its board.
    Shape,
    /// Values are known only for heaps up to this size.
    Heap(u64),
    /// Only a search could answer, and it would be too large or the game [is endless](Ruleset::is_endless).
    Search,
}

impl Solution {
    fn new(value: Option<u128>, moves: impl IntoIterator<Item = Position>) -> Self {
        let mut moves: Vec<_> = moves.into_iter().take(MOST_LISTED + 1).collect();
        let is_complete = moves.len() <= MOST_LISTED;
        moves.truncate(MOST_LISTED);
        Self {
            outcome: Outcome::lost_if(moves.is_empty()),
            value,
            heap_values: Vec::new(),
            moves,
            is_complete,
        }
    }
}

/// Solves a position by its game's theory, or where there is none, by a search of limited size.
pub fn solve(
    ruleset: &Ruleset,
    position: &Position,
    ending: Ending,
) -> Result<Solution, OutOfReach> {
    let is_single = position.tidied().sizes().len() <= 1;
    match (ruleset, position.sizes(), ending) {
        (Ruleset::Subtract(takes), _, Ending::Normal) => by_values(
            &Subtraction::solved(takes, None),
            position,
            subtraction::MOST_HEAPS as u64 - 1,
        ),
        (Ruleset::Subtract(takes), _, Ending::Misere) if is_single => {
            // With one heap, misère verdicts have a period of their own.
            let verdicts = by_values(
                &Subtraction::solved(takes, Some(ending)),
                &position.tidied(),
                subtraction::MOST_HEAPS as u64 - 1,
            )?;
            let heap = position.sizes().iter().position(|&size| size > 0).unwrap_or(0);
            let moves = verdicts.moves.iter().map(|next| position.replacing(heap, next.sizes()));
            Ok(Solution {
                outcome: Outcome::lost_if(verdicts.value == Some(0) && !position.is_over()),
                ..Solution::new(None, moves)
            })
        }
        (Ruleset::Lasker, _, Ending::Normal) => by_values(&Lasker, position, u64::MAX),
        (Ruleset::Kayles, _, Ending::Normal) => by_values(&Kayles, position, u64::MAX),
        (Ruleset::Grundy, _, Ending::Normal) if position.largest() > grundy::LARGEST => {
            Err(OutOfReach::Heap(grundy::LARGEST))
        }
        (Ruleset::Grundy, _, Ending::Normal) => {
            by_values(&Grundy::up_to(position.largest()), position, grundy::LARGEST)
        }
        (Ruleset::Wythoff, &[a, b], Ending::Normal) => {
            let moves = wythoff::winning(a, b);
            let value = (a.max(b) <= LARGEST_VALUED)
                .then(|| wythoff::values(a.max(b))[a as usize][b as usize].into());
            Ok(Solution::new(value.or(moves.is_empty().then_some(0)), moves))
        }
        (&Ruleset::Moore(most), sizes, Ending::Normal) => {
            let mut moves = Vec::new();
            _ = Moore(most).mend(
                sizes,
                &[],
                binary::leading(position.largest()).unwrap_or(0),
                &mut |next| {
                    moves.push(next);
                    if moves.len() > MOST_LISTED {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            );
            let searched = || Rulebook::new(ruleset.clone(), ending).value(position);
            let value = moves.is_empty().then_some(0).or_else(searched);
            Ok(Solution::new(value.map(u128::from), moves))
        }
        _ => by_search(ruleset, position, ending),
    }
}

/// The Sprague–Grundy theorem: change one heap so that the values' nim-sum is 0. It may have to rise.
fn by_values(game: &dyn Solvable, position: &Position, limit: u64) -> Result<Solution, OutOfReach> {
    let heap_values: Vec<_> = position
        .sizes()
        .iter()
        .map(|&size| game.value(size))
        .collect::<Option<_>>()
        .ok_or(OutOfReach::Heap(limit))?;
    let sum = heap_values.iter().fold(0, |sum, value| sum ^ value);
    let heaps = position.heaps().zip(&heap_values).filter(|_| sum != 0);
    let moves = heaps.flat_map(|(heap, value)| {
        game.moves_to(heap.size(), value ^ sum)
            .map(move |parts| position.replacing(heap.index(), &parts))
    });
    let solution = Solution::new(Some(sum), moves);
    Ok(Solution { heap_values, ..solution })
}

fn by_search(
    ruleset: &Ruleset,
    position: &Position,
    ending: Ending,
) -> Result<Solution, OutOfReach> {
    let (rules, heaps) = (ruleset.rules(), position.sizes().len());
    let is_small = match ruleset {
        Ruleset::Subtract(_) => heaps <= SEARCHED_HEAPS,
        Ruleset::Lasker | Ruleset::Kayles | Ruleset::Grundy | Ruleset::Nim => {
            heaps <= SEARCHED_HEAPS && position.largest() <= SEARCHED_SIZE
        }
        Ruleset::Wythoff if heaps == 2 => position.largest() <= SEARCHED_SIZE,
        Ruleset::Moore(_) => positions_below(position) <= 50_000,
        _ if rules.fits(position) => !ruleset.is_endless(ending) || rules.is_over(position),
        _ => return Err(OutOfReach::Shape),
    };
    let mut referee = Referee::of(rules.clone(), ending);
    let mut verdict =
        |position: &Position| rules.verdict(position, ending).or_else(|| referee.search(position));
    let outcome = is_small.then(|| verdict(position)).flatten().ok_or(OutOfReach::Search)?;
    let mut moves = Vec::new();
    for next in
        rules.options(position).into_iter().filter(|next| verdict(next) == Some(Outcome::Lost))
    {
        let splits = matches!(ruleset, Ruleset::Lasker | Ruleset::Kayles | Ruleset::Grundy);
        let ways = if splits { listed(position, &next) } else { vec![next] };
        moves.extend(Vec::from_iter(ways.into_iter().filter(|next| !moves.contains(next))));
    }
    let value = rules
        .hidden_heaps(position)
        .filter(|_| ending == Ending::Normal)
        .map(|heaps| heaps.nim_sum().into());
    Ok(Solution { outcome, ..Solution::new(value, moves) })
}

/// A board's move as [`Solvable::moves_to`] would give it, for each heap that it could have been made in.
fn listed(before: &Position, after: &Position) -> Vec<Position> {
    let count = after.sizes().len() + 1 - before.sizes().len();
    let ways = before.heaps().filter_map(|heap| {
        let parts = &after.sizes()[heap.index()..heap.index() + count];
        let tidy = Position::new(parts).tidied();
        let is_move = before.replacing(heap.index(), parts) == *after
            && tidy.sizes() != [heap.size()]
            && heap.size() > 0;
        is_move.then(|| {
            before.replacing(heap.index(), if tidy.is_over() { &[0] } else { tidy.sizes() })
        })
    });
    ways.collect()
}
