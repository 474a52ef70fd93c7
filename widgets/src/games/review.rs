//! A finished game looked at again: each move marked, and the one on which it turned.

use maud::{Markup, Render, html};
use nimbook_engine::{Game, Judgement, Player};

use crate::{
    explain,
    parts::{board::Board, controls::Button, moves::Moves},
};

/// The command that goes back to the turning point.
pub const RETRY: &str = "retry";

pub struct Review<'a> {
    pub game: &'a Game,
    /// How many of the game's first moves were not these players' own.
    pub from: usize,
    pub players: [String; 2],
}

impl Review<'_> {
    /// The place of the last move at which the result changed hands.
    pub fn turning_point(&self) -> Option<usize> {
        let place =
            self.game.turns().iter().rposition(|turn| turn.judgement == Judgement::Blunder)?;
        (place >= self.from && self.game.winner().is_some()).then_some(place)
    }

    /// The part of the game that is reviewed, with its first player's name first.
    fn own_part(&self) -> (Game, [String; 2]) {
        let before = self.game.rewound(self.from);
        let mut game = Game::new(before.position().clone(), before.ending());
        self.game.turns()[self.from..].iter().for_each(|turn| game.play(turn.mv));
        let first = before.to_move();
        (game, [first, first.other()].map(|player: Player| player.of(&self.players).clone()))
    }

    fn verdict(&self) -> Option<Markup> {
        let place = self.turning_point()?;
        let turn = &self.game.turns()[place];
        let better = turn.before.winning_move(self.game.ending())?;
        let (number, name) = (place - self.from + 1, turn.player.of(&self.players));
        Some(html! {
            p {
                b { (say!(review.turned, number, name)) } " "
                (say!(review.played, before = turn.before, after = turn.after)) " "
                (explain::advice(&turn.before, better))
            }
            (Board { start: self.game.start(), marked: vec![better], ..Board::still(&turn.before) })
            div.bar.options { (Button::command(RETRY, say!(review.retry, number))) }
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
                    None => { p { (say!(review.never_turned, verdict = explain::verdict(game.start(), game.ending()))) } }
                }
                (Moves { game: &game, players: &players, sums: false, judged: true, current })
            }
        }
    }
}
