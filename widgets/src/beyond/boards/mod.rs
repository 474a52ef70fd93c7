//! Each game's own board.

mod kayles;
mod moore;
mod nimble;
mod northcott;
mod splitting;
mod staircase;
mod subtraction;
mod sum;
mod turtles;
mod wythoff;

use nimbook_engine::{Heap, Position, Ruleset};

use super::lanes::{Cell, Laid, Lane, Layout};
use crate::{explain, games::scene::GameBoard};

/// The board of a game other than Nim.
pub fn board(ruleset: &Ruleset) -> Box<dyn GameBoard> {
    Box::new(Laid(layout(ruleset)))
}

fn layout(ruleset: &Ruleset) -> Box<dyn Layout> {
    match ruleset {
        // A Nim heap in a sum is a heap from which any number may be taken.
        Ruleset::Nim => Box::new(subtraction::Subtraction(None)),
        Ruleset::Subtract(takes) => Box::new(subtraction::Subtraction(Some(takes.clone()))),
        Ruleset::Nimble => Box::new(nimble::Nimble),
        Ruleset::Northcott => Box::new(northcott::Northcott),
        Ruleset::Turtles => Box::new(turtles::Turtles),
        Ruleset::Staircase => Box::new(staircase::Staircase),
        Ruleset::Lasker => Box::new(splitting::Lasker),
        Ruleset::Kayles => Box::new(kayles::Kayles),
        Ruleset::Grundy => Box::new(splitting::Grundy),
        Ruleset::Wythoff => Box::new(wythoff::Wythoff),
        &Ruleset::Moore(heaps) => Box::new(moore::Moore(heaps)),
        Ruleset::Sum(parts) => Box::new(sum::Sum(parts.clone())),
    }
}

/// How many ids each heap has.
const PER_HEAP: usize = 100;

/// The id of the counter that has `left` others before it.
fn counter(heap: Heap, left: u64) -> usize {
    PER_HEAP * heap.index() + left as usize
}

/// A heap as a row of counters, with rings where it once had more.
fn heap_lane(heap: Heap, once: u64, places: u64) -> Lane {
    let cell = |left| match heap.reduce_to(left) {
        Some(mv) => Cell {
            id: Some(counter(heap, left)),
            class: "counter",
            label: taking(heap, left),
            take: Some((heap.index(), mv.taken())),
            ..Cell::default()
        },
        None => Cell { class: "counter gone", ..Cell::default() },
    };
    let label = say!(board.heap, heap = explain::heap(heap), count = heap.size());
    Lane {
        class: "heap",
        size: heap.size().to_string(),
        label,
        places,
        cells: (0..once.max(heap.size())).map(cell).collect(),
        ..Lane::default()
    }
}

/// Heaps that only ever shrink.
fn heap_lanes(start: &Position, position: &Position) -> Vec<Lane> {
    position
        .heaps()
        .zip(start.sizes())
        .map(|(heap, &once)| heap_lane(heap, once, start.largest()))
        .collect()
}

fn taking(heap: Heap, left: u64) -> String {
    say!(hidden.taking, count = heap.size() - left, heap = explain::heap(heap))
}

/// Each number that a move has changed, with what now stands in its place.
fn changes<'a>(
    before: &'a Position,
    after: &'a Position,
) -> impl Iterator<Item = (Heap, u64)> + 'a {
    before.heaps().zip(after.sizes().iter().copied()).filter(|(heap, now)| heap.size() != *now)
}
