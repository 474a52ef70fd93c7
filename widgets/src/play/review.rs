//! A finished game looked at again: each move marked, and the one on which it turned.

use maud::{Markup, Render, html};
use nimbook_engine::{Game, Judgement, Player};

use super::move_table::MoveTable;
use crate::{
    games::{describe, scene::Scene},
    parts::controls::Button,
};

/// The command that goes back to the turning point.
pub const RETRY: &str = "retry";

pub struct Review<'a> {
    pub game: &'a Game,
    /// How many of the game's first moves were not these players' own.
    pub from: usize,
    pub players: [String; 2],
    /// The side that the computer played.
    pub computer: Option<Player>,
}

impl Review<'_> {
    /// The place of the last move at which the result changed hands.
    pub fn turning_point(&self) -> Option<usize> {
        let place =
            self.game.turns().iter().rposition(|turn| turn.judgement == Judgement::Blunder)?;
        (place >= self.from && self.game.winner().is_some()).then_some(place)
    }

    /// The turning point, if it was a person's move. The computer would only make its blunder again.
    pub fn retry_point(&self) -> Option<usize> {
        self.turning_point().filter(|&place| Some(self.game.turns()[place].player) != self.computer)
    }

    /// The part of the game that is reviewed, with its first player's name first.
    fn own_part(&self) -> (Game, [String; 2]) {
        let before = self.game.rewound(self.from);
        let mut game = Game::under(before.rulebook().clone(), before.position().clone());
        self.game.turns()[self.from..].iter().for_each(|turn| game.play_to(&turn.after));
        let first = before.to_move();
        (game, [first, first.other()].map(|player: Player| player.of(&self.players).clone()))
    }

    fn verdict(&self) -> Option<Markup> {
        let place = self.turning_point()?;
        let turn = &self.game.turns()[place];
        let rulebook = self.game.rulebook();
        let better = rulebook.best(&turn.before)?;
        let (number, name) = (place - self.from + 1, turn.player.of(&self.players));
        Some(html! {
            p {
                b { (say!(review.turned, number, name)) } " "
                (say!(review.played, before = describe::name(rulebook, &turn.before), after = describe::name(rulebook, &turn.after))) " "
                (describe::advice(rulebook, &turn.before, &better))
            }
            (Scene { start: self.game.start(), marked: vec![better], ..Scene::still(rulebook, &turn.before) })
            @if self.retry_point().is_some() { div.bar.options { (Button::command(RETRY, say!(review.retry, number))) } }
        })
    }
}

impl Render for Review<'_> {
    fn render(&self) -> Markup {
        let (game, players) = self.own_part();
        let current = self.turning_point().map(|place| place - self.from + 1);
        html! {
            details.fold.review {
                summary { (say!(review.title)) }
                @match self.verdict() {
                    Some(verdict) => (verdict),
                    None => { p { (say!(review.never_turned, verdict = describe::verdict(game.rulebook(), game.start()))) } }
                }
                (MoveTable { game: &game, players: &players, sums: false, judged: true, current })
            }
        }
    }
}
