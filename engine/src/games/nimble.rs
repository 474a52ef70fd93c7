//! Nimble: slide a coin any distance to the left. A position lists the coins' squares, counted from 0.

use super::{Definition, nim::Nim};
use crate::{
    Ending, OutOfReach, Position, Rules, Ruleset, Shape, Solution,
    laws::{Law, misvalued},
    solve,
};

/// The game.
#[derive(Debug, Default)]
pub struct Nimble;

impl Rules for Nimble {
    /// Coins on one square are alike, so only the first of them is moved.
    fn options(&self, position: &Position) -> Vec<Position> {
        let coins = position
            .heaps()
            .filter(|coin| !position.sizes()[..coin.index()].contains(&coin.size()));
        coins.flat_map(|coin| coin.moves()).map(|mv| position.after(mv)).collect()
    }

    fn shape(&self) -> Shape {
        Shape::Amounts
    }

    fn fits(&self, position: &Position) -> bool {
        position.sizes().len() <= 6 && position.largest() <= 11
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        Nim.hidden_heaps(position)
    }

    fn tidied(&self, position: &Position) -> Position {
        position.tidied()
    }
}

impl Definition for Nimble {
    const NAME: &str = "nimble";

    const LAWS: &[Law] = &[Law::new("nimble", |_| misvalued(&Ruleset::Nimble, 4, 6))];

    fn rules(self) -> impl Rules {
        self
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        solve::on_board(self, position, ending)
    }
}
