//! A winning move in words, for a position that may be far too large for a board.

use nimbook_engine::{Heap, Position, Rulebook, Ruleset, Shape};

use crate::{games::describe, names, words::listed};

/// How to get from `before` to `after`, which is one of a [`Solution`](nimbook_engine::Solution)'s moves.
pub fn advice(rulebook: &Rulebook, before: &Position, after: &Position) -> String {
    let worded = match (rulebook.ruleset(), rulebook.rules().shape()) {
        (Ruleset::Kayles, _) => knocking(before, after),
        (Ruleset::Wythoff, _) => queen(before, after),
        (Ruleset::Moore(_), _) => Some(taking_from_several(before, after)),
        (_, Shape::Heaps | Shape::SplittingHeaps) => in_one_heap(before, after),
        _ => rulebook.rules().fits(before).then(|| describe::advice(rulebook, before, after)),
    };
    worded.unwrap_or_else(|| say!(solution_of.move_to, position = after))
}

/// The heaps whose places hold another number afterwards, each with that number.
fn changes(before: &Position, after: &Position) -> impl Iterator<Item = (Heap, u64)> {
    before.heaps().zip(after.sizes().iter().copied()).filter(|(heap, now)| heap.size() != *now)
}

/// The heap that a move was made in, and the smaller heaps that stand in its place.
fn replaced<'a>(before: &Position, after: &'a Position) -> Option<(Heap, &'a [u64])> {
    let (heap, _) = changes(before, after).next()?;
    let count = (after.sizes().len() + 1).checked_sub(before.sizes().len())?;
    Some((heap, after.sizes().get(heap.index()..heap.index() + count)?))
}

fn in_one_heap(before: &Position, position: &Position) -> Option<String> {
    let (heap, parts) = replaced(before, position)?;
    let (size, heap) = (heap.size(), names::heap(heap));
    Some(match parts {
        [left] => say!(verdict.take, count = size.checked_sub(*left)?, heap, position),
        _ => say!(solution_of.split, heap, size, parts = listed(parts), position),
    })
}

fn knocking(before: &Position, position: &Position) -> Option<String> {
    let (row, parts) = replaced(before, position)?;
    let (size, count) = (row.size(), row.size().checked_sub(parts.iter().sum())?);
    Some(match parts {
        [_] => say!(solution_of.knock_end, count, size, position),
        _ => say!(solution_of.knock_inside, count, size, parts = listed(parts), position),
    })
}

fn queen(before: &Position, position: &Position) -> Option<String> {
    let mut changes = changes(before, position);
    let (side, now) = changes.next()?;
    let count = side.size() - now;
    Some(match (side.index(), changes.next()) {
        (_, Some(_)) => say!(solution_of.queen_diagonally, count, position),
        (0, None) => say!(solution_of.queen_left, count, position),
        (_, None) => say!(solution_of.queen_down, count, position),
    })
}

fn taking_from_several(before: &Position, position: &Position) -> String {
    let take = |(heap, now): (Heap, u64)| {
        say!(solution_of.take_from, count = heap.size() - now, heap = names::heap(heap))
    };
    say!(solution_of.take_several, takes = listed(changes(before, position).map(take)), position)
}
