//! What solving a position gives, and the search that serves where a game has no theory.

use std::rc::Rc;

use crate::{Ending, Outcome, Position, Referee, Rules};

/// The most winning moves that are listed.
pub const MOST_LISTED: usize = 1000;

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
    /// Only a search could answer, and it would be too large or the game can go on for ever.
    Search,
}

impl Solution {
    /// The solution of a position that has a move, from its winning moves.
    pub(crate) fn new(value: Option<u128>, moves: impl IntoIterator<Item = Position>) -> Self {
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

/// Solves a position that fits its game's board.
pub fn on_board(
    rules: impl Rules + 'static,
    position: &Position,
    ending: Ending,
) -> Result<Solution, OutOfReach> {
    if !rules.fits(position) {
        return Err(OutOfReach::Shape);
    }
    let can_end =
        !rules.can_loop() || rules.is_over(position) || rules.verdict(position, ending).is_some();
    by_search(Rc::new(rules), position, ending, can_end)
}

/// Tries every move, if the position `is_small` enough for that.
pub fn by_search(
    rules: Rc<dyn Rules>,
    position: &Position,
    ending: Ending,
    is_small: bool,
) -> Result<Solution, OutOfReach> {
    let mut referee = Referee::of(rules.clone(), ending);
    let mut verdict = |position: &Position| {
        rules
            .verdict(position, ending)
            .or_else(|| referee.search(position))
            .ok_or(OutOfReach::Search)
    };
    let outcome = if is_small { verdict(position)? } else { return Err(OutOfReach::Search) };
    let mut moves = Vec::new();
    for next in rules.options(position) {
        moves.extend((verdict(&next)? == Outcome::Lost).then_some(next));
    }
    let value = (ending == Ending::Normal).then(|| rules.grundy_value(position, &mut referee));
    Ok(Solution { outcome, ..Solution::new(value.flatten().map(u128::from), moves) })
}
