//! The boards of Lasker's Nim and Grundy's game, on which a split heap becomes two rows.

use nimbook_engine::{Heap, Position};

use super::{PER_HEAP, changes, counter, heap_lane, taking};
use crate::{
    beyond::lanes::{Cell, Lane, Layout},
    games::scene::GameWords,
};

fn splitting(heap: Heap, part: u64) -> String {
    say!(lasker.splitting, size = heap.size(), part, rest = heap.size() - part)
}

pub struct Lasker;

/// The id of the gap that has `part` counters before it.
fn gap(heap: Heap, part: u64) -> usize {
    counter(heap, part) + PER_HEAP / 2
}

impl Layout for Lasker {
    fn words(&self) -> GameWords {
        GameWords {
            title: say!(lasker.title),
            rule: say!(lasker.rule),
            how: say!(lasker.how),
            limits: say!(lasker.limits),
            help: [say!(lasker.nudge), say!(hidden.method)],
        }
    }

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane> {
        let lane = |heap: Heap| {
            let lane = heap_lane(heap, 0, 2 * start.largest());
            let gapped = (0..).zip(lane.cells).flat_map(|(part, cell)| {
                [Cell { id: Some(gap(heap, part)), class: "gap", ..Cell::default() }, cell]
            });
            Lane { cells: gapped.skip(1).collect(), ..lane }
        };
        position.heaps().map(lane).collect()
    }

    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String) {
        match changes(before, after).next() {
            Some((heap, part)) if after.sizes().len() > before.sizes().len() => {
                (vec![gap(heap, part)], splitting(heap, part))
            }
            taken => taken
                .map(|(heap, left)| (vec![counter(heap, left)], taking(heap, left)))
                .unwrap_or_default(),
        }
    }
}

pub struct Grundy;

impl Layout for Grundy {
    fn words(&self) -> GameWords {
        GameWords {
            title: say!(grundy.title),
            rule: say!(grundy.rule),
            how: say!(grundy.how),
            limits: say!(lasker.limits),
            help: [say!(grundy.nudge), say!(hidden.method)],
        }
    }

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane> {
        position.heaps().map(|heap| heap_lane(heap, 0, start.largest())).collect()
    }

    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String) {
        changes(before, after)
            .next()
            .map(|(heap, part)| (vec![counter(heap, part)], splitting(heap, part)))
            .unwrap_or_default()
    }
}
