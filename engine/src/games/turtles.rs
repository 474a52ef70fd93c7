//! Turning Turtles: set one turtle on its feet, and if you like, turn over any one to its left.
//!
//! A position has 1 for each turtle on its back, and 0 for each on its feet.

use super::Definition;
use crate::{
    Ending, OutOfReach, Position, Random, Rules, Ruleset, Solution,
    laws::{Law, misvalued},
    solve,
};

/// The game.
#[derive(Debug, Default)]
pub struct Turtles;

impl Rules for Turtles {
    fn options(&self, position: &Position) -> Vec<Position> {
        let mut options = Vec::new();
        for turtle in position.heaps().filter(|turtle| turtle.size() == 1) {
            let alone = position.replacing(turtle.index(), &[0]);
            options.extend(
                position
                    .heaps()
                    .take(turtle.index())
                    .map(|other| alone.replacing(other.index(), &[other.size() ^ 1])),
            );
            options.push(alone);
        }
        options
    }

    fn fits(&self, position: &Position) -> bool {
        position.sizes().len() <= 12 && position.largest() <= 1
    }

    /// The places of the turtles on their backs, counted from 1.
    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        Some(
            position
                .heaps()
                .filter(|turtle| turtle.size() == 1)
                .map(|turtle| turtle.index() as u64 + 1)
                .collect(),
        )
    }

    fn similar(&self, example: &Position, random: &mut Random) -> Position {
        example.sizes().iter().map(|_| random.below(2)).collect()
    }
}

impl Definition for Turtles {
    const NAME: &str = "turtles";

    const LAWS: &[Law] = &[Law::new("turtles", |_| misvalued(&Ruleset::Turtles, 9, 1))];

    fn rules(self) -> impl Rules {
        self
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        solve::on_board(self, position, ending)
    }
}
