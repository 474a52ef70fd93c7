//! Staircase Nim: move any number of coins from one step to the next one down. From the lowest they leave.
//!
//! A position lists the coins on each step, lowest first.

use super::Definition;
use crate::{
    Ending, OutOfReach, Position, Random, Rules, Ruleset, Shape, Solution,
    laws::{Law, misvalued},
    solve,
};

/// The game.
#[derive(Debug, Default)]
pub struct Staircase;

impl Rules for Staircase {
    fn options(&self, position: &Position) -> Vec<Position> {
        let moved = position.moves().map(|mv| match mv.heap().index().checked_sub(1) {
            Some(below) => {
                position.after(mv).replacing(below, &[position.sizes()[below] + mv.taken()])
            }
            None => position.after(mv),
        });
        moved.collect()
    }

    fn shape(&self) -> Shape {
        Shape::Amounts
    }

    fn fits(&self, position: &Position) -> bool {
        position.sizes().len() <= 6 && position.total() <= 20
    }

    /// The first, third and fifth steps.
    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        Some(position.sizes().iter().copied().step_by(2).collect())
    }

    fn similar(&self, example: &Position, random: &mut Random) -> Position {
        example.sizes().iter().map(|_| 1 + random.below(example.largest())).collect()
    }
}

impl Definition for Staircase {
    const NAME: &str = "staircase";

    const LAWS: &[Law] = &[Law::new("staircase", |_| misvalued(&Ruleset::Staircase, 4, 2))];

    fn rules(self) -> impl Rules {
        self
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        solve::on_board(self, position, ending)
    }
}
