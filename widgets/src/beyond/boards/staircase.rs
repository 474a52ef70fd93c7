//! The staircase, with its top step first.

use nimbook_engine::Position;

use super::{changes, counter, heap_lane};
use crate::{
    beyond::lanes::{Lane, Layout},
    games::scene::GameWords,
};

pub struct Staircase;

impl Layout for Staircase {
    fn words(&self) -> GameWords {
        GameWords {
            title: say!(staircase.title),
            rule: say!(staircase.rule),
            how: say!(staircase.how),
            limits: say!(staircase.limits),
            help: [say!(staircase.nudge), say!(staircase.method)],
        }
    }

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane> {
        let step = |heap: nimbook_engine::Heap| {
            let (step, count) = (heap.index() + 1, heap.size());
            Lane {
                class: "heap stair",
                size: say!(staircase.step, step),
                label: say!(staircase.holds, step, count),
                ..heap_lane(heap, 0, (start.total() as u64).min(12))
            }
        };
        Vec::from_iter(position.heaps()).into_iter().rev().map(step).collect()
    }

    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String) {
        let moved = changes(before, after).last();
        moved
            .map(|(heap, left)| {
                (
                    vec![counter(heap, left)],
                    say!(staircase.moving, count = heap.size() - left, step = heap.index() + 1),
                )
            })
            .unwrap_or_default()
    }
}
