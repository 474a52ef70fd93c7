//! Northcott's game: slide one of your own pieces along its row, either way, without jumping.
//!
//! A position lists each row's light piece and dark piece by their squares, counted from 1. A
//! further 0 at the end says that dark is to move. Pieces can retreat, so a game can go round in circles.

use super::Definition;
use crate::{
    Ending, OutOfReach, Position, Random, Rules, Ruleset, Solution,
    laws::{Law, against_theory},
    solve,
};

/// The number of squares in a row.
pub const WIDTH: u64 = 8;

/// The game.
#[derive(Debug, Default)]
pub struct Northcott;

/// Each row's light and dark squares, and whether dark is to move.
pub fn rows(position: &Position) -> (&[[u64; 2]], bool) {
    let (rows, flag) = position.sizes().as_chunks();
    (rows, !flag.is_empty())
}

impl Rules for Northcott {
    fn options(&self, position: &Position) -> Vec<Position> {
        let (rows, dark) = rows(position);
        let turned: Position =
            rows.as_flattened().iter().copied().chain((!dark).then_some(0)).collect();
        let slides = rows.iter().enumerate().flat_map(|(row, &[light_at, dark_at])| {
            let (from, free) =
                if dark { (dark_at, light_at + 1..WIDTH + 1) } else { (light_at, 1..dark_at) };
            free.filter(move |&to| to != from).map(move |to| (2 * row + usize::from(dark), to))
        });
        slides.map(|(piece, to)| turned.replacing(piece, &[to])).collect()
    }

    fn fits(&self, position: &Position) -> bool {
        let (rows, dark) = rows(position);
        (1..=5).contains(&rows.len())
            && rows.iter().all(|&[light, dark]| 0 < light && light < dark && dark <= WIDTH)
            && (!dark || position.sizes().ends_with(&[0]))
    }

    /// The gaps.
    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        rows(position).0.iter().map(|&[light, dark]| dark.checked_sub(light + 1)).collect()
    }

    fn can_loop(&self) -> bool {
        true
    }

    fn advances(&self, before: &Position, after: &Position) -> bool {
        self.hidden_heaps(after).map(|gaps| gaps.total())
            < self.hidden_heaps(before).map(|gaps| gaps.total())
    }

    fn similar(&self, example: &Position, random: &mut Random) -> Position {
        rows(example)
            .0
            .iter()
            .flat_map(|_| [1 + random.below(3), WIDTH - random.below(4)])
            .collect()
    }
}

impl Definition for Northcott {
    const NAME: &str = "northcott";

    const LAWS: &[Law] =
        &[Law::new("northcott", |_| against_theory(&Ruleset::Northcott, Position::all(4, 8)))];

    fn rules(self) -> impl Rules {
        self
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        solve::on_board(self, position, ending)
    }
}
