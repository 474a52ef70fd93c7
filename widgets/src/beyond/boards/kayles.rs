//! The row of pins.

use nimbook_engine::Position;

use crate::{
    beyond::lanes::{Cell, Lane, Layout},
    games::scene::GameWords,
};

pub struct Kayles;

/// Whether each pin stands. A fallen one lies between each row and the next.
fn pins(position: &Position) -> impl Iterator<Item = bool> {
    position.sizes().iter().flat_map(|&row| (0..=row).map(|place| place > 0)).skip(1)
}

impl Layout for Kayles {
    fn words(&self) -> GameWords {
        GameWords {
            title: say!(kayles.title),
            rule: say!(kayles.rule),
            how: say!(kayles.how),
            limits: say!(kayles.limits),
            help: [say!(kayles.nudge), say!(hidden.method)],
        }
    }

    fn lanes(&self, _: &Position, position: &Position) -> Vec<Lane> {
        let cell = |(number, stands)| Cell {
            id: Some(number),
            number: Some(number),
            class: if stands { "square pin" } else { "square pin fallen" },
            label: say!(kayles.pin, number),
            ..Cell::default()
        };
        let cells: Vec<_> = (1..).zip(pins(position)).map(cell).collect();
        vec![Lane {
            class: "numbered",
            label: say!(kayles.rows, position = self.name(position)),
            places: cells.len() as u64,
            cells,
            ..Lane::default()
        }]
    }

    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String) {
        let fallen: Vec<_> = (1..)
            .zip(pins(before).zip(pins(after)))
            .filter(|(_, (was, is))| was != is)
            .map(|(number, _)| number)
            .collect();
        let phrase =
            say!(kayles.knocking, count = fallen.len(), numbers = crate::words::listed(&fallen));
        (fallen, phrase)
    }

    fn in_any_order(&self) -> bool {
        true
    }

    fn name(&self, position: &Position) -> String {
        let rows = standing(position);
        if rows.is_over() { Position::new([0]) } else { rows }.to_string()
    }

    fn parts(&self, position: &Position) -> Position {
        standing(position)
    }
}

/// The rows that have pins in them.
fn standing(position: &Position) -> Position {
    position.sizes().iter().copied().filter(|&row| row > 0).collect()
}
