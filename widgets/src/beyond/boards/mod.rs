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

use nimbook_engine::{Heap, Position, Ruleset, apart};

use super::lanes::{Cell, Laid, Lane, Layout};
use crate::{explain, games::scene::GameBoard};

/// The board of a game other than Nim.
pub fn board(ruleset: &Ruleset) -> Box<dyn GameBoard> {
    Box::new(Laid(layout(ruleset)))
}

fn layout(ruleset: &Ruleset) -> Box<dyn Layout> {
    match ruleset {
        // A Nim heap in a sum is a heap from which any number may be taken.
        Ruleset::Nim => apart!(Subtraction, boxed(subtraction::Subtraction(None))),
        Ruleset::Subtract(takes) => {
            apart!(Subtraction, boxed(subtraction::Subtraction(Some(takes.clone()))))
        }
        Ruleset::Nimble => apart!(Disguises, boxed(nimble::Nimble)),
        Ruleset::Northcott => apart!(Disguises, boxed(northcott::Northcott)),
        Ruleset::Turtles => apart!(Disguises, boxed(turtles::Turtles)),
        Ruleset::Staircase => apart!(Disguises, boxed(staircase::Staircase)),
        Ruleset::Lasker => apart!(Splitting, boxed(splitting::Lasker)),
        Ruleset::Kayles => apart!(Splitting, boxed(kayles::Kayles)),
        Ruleset::Grundy => apart!(Splitting, boxed(splitting::Grundy)),
        Ruleset::Wythoff => apart!(Wythoff, boxed(wythoff::Wythoff)),
        &Ruleset::Moore(heaps) => apart!(Moore, boxed(moore::Moore(heaps))),
        Ruleset::Sum(parts) => apart!(Sums, boxed(sum::Sum(parts.clone()))),
    }
}

/// A layout must lose its type inside [`apart!`], or its methods would be reached from outside.
fn boxed(layout: impl Layout + 'static) -> Box<dyn Layout> {
    Box::new(layout)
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
