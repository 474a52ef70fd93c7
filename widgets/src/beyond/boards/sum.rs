//! The boards of several games, one under another.

use nimbook_engine::{Part, Position, Ruleset, beyond::parts};

use super::layout;
use crate::{
    beyond::lanes::{Cell, Lane, Layout},
    games::scene::GameWords,
};

/// How many ids each part has.
const PER_PART: usize = 1000;

pub struct Sum(pub Vec<Part>);

impl Sum {
    fn layouts(&self) -> impl Iterator<Item = Box<dyn Layout>> {
        self.0.iter().map(|part| layout(&part.ruleset()))
    }
}

impl Layout for Sum {
    fn words(&self) -> GameWords {
        GameWords {
            title: say!(sum.title),
            rule: say!(sum.rule),
            how: match self.0.iter().any(|part| part.ruleset() == Ruleset::Wythoff) {
                true => say!(sum.how_with_queen),
                false => say!(sum.how),
            },
            limits: say!(sum.limits),
            help: [say!(sum.nudge), say!(hidden.method)],
        }
    }

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane> {
        let mut lanes = Vec::new();
        for (place, ((layout, start), position)) in
            self.layouts().zip(parts(&self.0, start)).zip(parts(&self.0, position)).enumerate()
        {
            let caption = say!(sum.part, number = place + 1, title = layout.words().title);
            for lane in layout.lanes(&start, &position) {
                let cell = |cell: Cell| Cell {
                    id: cell.id.map(|id| id + PER_PART * place),
                    take: cell.take.map(|(_, count)| (place, count)),
                    ..cell
                };
                let places = if lane.class == "heap" { lane.places.max(12) } else { lane.places };
                let label = if lane.class == "heap" {
                    say!(board.heap, heap = caption, count = position.largest())
                } else {
                    lane.label
                };
                lanes.push(Lane {
                    caption: caption.clone(),
                    cells: lane.cells.into_iter().map(cell).collect(),
                    places,
                    label,
                    ..lane
                });
            }
        }
        lanes
    }

    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String) {
        let mut moves =
            self.layouts().zip(parts(&self.0, before)).zip(parts(&self.0, after)).enumerate();
        let Some((place, ((layout, before), after))) =
            moves.find(|(_, ((_, before), after))| before != after)
        else {
            return Default::default();
        };
        let (cells, phrase) = layout.gesture(&before, &after);
        (
            cells.into_iter().map(|id| id + PER_PART * place).collect(),
            say!(sum.playing, phrase, number = place + 1),
        )
    }

    fn name(&self, position: &Position) -> String {
        format!(
            "({})",
            crate::words::joined(
                parts(&self.0, position).iter().map(|part| part.joined(", ")),
                "; "
            )
        )
    }
}
