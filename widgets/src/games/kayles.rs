//! The row of pins.

use nimbook_engine::{Position, games::kayles::Kayles};

use super::{
    GameView, GameWords, Openings,
    cell_board::{Cell, Lane},
};
use crate::words::listed;

/// Whether each pin stands. A fallen one lies between each row and the next.
fn pins(position: &Position) -> impl Iterator<Item = bool> {
    position.sizes().iter().flat_map(|&row| (0..=row).map(|place| place > 0)).skip(1)
}

impl GameView for Kayles {
    fn words(&self) -> GameWords {
        GameWords {
            title: say!(kayles.title),
            rule: say!(kayles.rule),
            how: say!(kayles.how),
            limits: say!(kayles.limits),
            theory: Some([say!(kayles.nudge), say!(hidden.method)]),
        }
    }

    fn openings(&self) -> Openings {
        &[("kayles", &[1, 11])]
    }

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane> {
        let [at_first, now] = [start, position].map(|pins_of| Vec::from_iter(pins(pins_of)));
        let stands = |pins: &[bool], number: usize| pins.get(number.wrapping_sub(1)) == Some(&true);
        let cell = |number: usize| Cell {
            id: Some(number),
            number: Some(number),
            class: match [number - 1, number, number + 1].map(|pin| stands(&now, pin)) {
                [_, false, _] => "square pin fallen",
                [false, _, false] => "square pin first last",
                [false, _, true] => "square pin first",
                [true, _, false] => "square pin last",
                [true, _, true] => "square pin",
            },
            label: say!(kayles.pin, number),
            // By the opening rows, so that no pin moves during a game.
            starts_run: stands(&at_first, number) && !stands(&at_first, number - 1),
            ..Cell::default()
        };
        let cells = Vec::from_iter((1..=now.len()).map(cell));
        vec![Lane {
            class: "numbered",
            label: if position.is_over() {
                self.name(position)
            } else {
                say!(kayles.rows, position = standing(position))
            },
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
        let phrase = say!(kayles.knocking, count = fallen.len(), numbers = listed(&fallen));
        (fallen, phrase)
    }

    fn how_to_go_on(&self, _: usize) -> String {
        say!(kayles.go_on)
    }

    fn in_any_order(&self, _: usize) -> bool {
        true
    }

    fn name(&self, position: &Position) -> String {
        if position.is_over() { say!(kayles.none) } else { standing(position).to_string() }
    }

    fn parts(&self, position: &Position) -> Position {
        standing(position)
    }
}

/// The rows that have pins in them.
fn standing(position: &Position) -> Position {
    position.sizes().iter().copied().filter(|&row| row > 0).collect()
}
