//! Heaps as lanes of counters, for the boards that have them.

use nimbook_engine::{Heap, Position};

use super::cell_board::{Cell, Lane};
use crate::names;

/// How many ids each heap has.
pub const PER_HEAP: usize = 100;

/// The id of the counter that has `left` others before it.
pub fn counter(heap: Heap, left: u64) -> usize {
    PER_HEAP * heap.index() + left as usize
}

/// A heap as a row of counters, with rings where it once had more.
pub fn heap_lane(heap: Heap, once: u64, places: u64) -> Lane {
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
    let label = say!(board.heap, heap = names::heap(heap), count = heap.size());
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
pub fn heap_lanes(start: &Position, position: &Position) -> Vec<Lane> {
    position
        .heaps()
        .zip(start.sizes())
        .map(|(heap, &once)| heap_lane(heap, once, start.largest()))
        .collect()
}

/// The same, where each counter that can be pressed says how many it takes.
pub fn counted_lanes(start: &Position, position: &Position) -> Vec<Lane> {
    let mut lanes = heap_lanes(start, position);
    for cell in lanes.iter_mut().flat_map(|lane| &mut lane.cells).filter(|it| it.id.is_some()) {
        cell.class = "counter counted";
    }
    lanes
}

pub fn taking(heap: Heap, left: u64) -> String {
    say!(hidden.taking, count = heap.size() - left, heap = names::heap(heap))
}

/// Each number that a move has changed, with what now stands in its place.
pub fn changes<'a>(
    before: &'a Position,
    after: &'a Position,
) -> impl Iterator<Item = (Heap, u64)> + 'a {
    before.heaps().zip(after.sizes().iter().copied()).filter(|(heap, now)| heap.size() != *now)
}

/// The press and the phrase for taking counters from one heap.
pub fn taking_gesture(before: &Position, after: &Position) -> (Vec<usize>, String) {
    let phrase = |heap: Heap, left: u64| {
        if before.sizes().len() == 1 {
            say!(subtraction.taking, count = heap.size() - left)
        } else {
            taking(heap, left)
        }
    };
    changes(before, after)
        .next()
        .map(|(heap, left)| (vec![counter(heap, left)], phrase(heap, left)))
        .unwrap_or_default()
}
