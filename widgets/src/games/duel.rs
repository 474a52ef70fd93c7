//! A game being played, by the reader against the computer or by two people.

use maud::{Markup, html};
use nimbook_engine::{Game, Level, Move, Player};

use super::review::{self, Review};
use crate::{
    Action, explain,
    parts::{
        board::{Access, Board},
        controls::{Button, roomy_status, status},
    },
    words::paragraph,
};

/// How long the computer seems to think, and then how long it points at its move, in milliseconds.
const THINKING: u16 = 550;
const POINTING: u16 = 450;

#[derive(Clone, Copy)]
pub struct Computer {
    pub side: Player,
    pub level: Level,
    pub seed: u64,
}

impl Computer {
    pub fn perfect(side: Player) -> Self {
        Self { side, level: Level::Perfect, seed: 0 }
    }
}

pub struct Duel {
    game: Game,
    computer: Option<Computer>,
    /// How many moves the game had when the reader took it over. These cannot be undone.
    inherited: usize,
    /// The move that the computer has chosen and is about to make.
    aim: Option<Move>,
    hinted: bool,
}

impl Duel {
    pub fn new(game: Game, computer: Option<Computer>) -> Self {
        Self { inherited: game.turns().len(), game, computer, aim: None, hinted: false }
    }

    /// The reader takes over the side to move, against the perfect opponent.
    pub fn against_perfect(game: Game) -> Self {
        let side = game.to_move().other();
        Self::new(game, Some(Computer::perfect(side)))
    }

    /// A game between the reader and the perfect opponent, in which every move so far was their own.
    pub fn resumed(game: Game, computer: Player) -> Self {
        Self { inherited: 0, ..Self::new(game, Some(Computer::perfect(computer))) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|computer| computer.side == player)
    }

    /// Whether the reader has beaten the computer.
    pub fn reader_won(&self) -> bool {
        self.game.winner().is_some_and(|winner| self.is_computer(winner.other()))
    }

    /// The place in the game of the last move that a person made.
    pub fn last_choice(&self) -> Option<usize> {
        let place = self.game.turns().iter().rposition(|turn| !self.is_computer(turn.player))?;
        (place >= self.inherited).then_some(place)
    }

    pub fn is_open(&self) -> bool {
        !self.game.position().is_over() && !self.is_computer(self.game.to_move())
    }

    /// The value of `data-turn`.
    pub fn turn(&self) -> &'static str {
        match self.game.winner() {
            Some(_) => "over",
            None if self.is_open() => "reader",
            None => "computer",
        }
    }

    pub fn pause(&self) -> Option<u16> {
        (self.turn() == "computer").then_some(if self.aim.is_some() { POINTING } else { THINKING })
    }

    pub fn update(&mut self, action: &Action) {
        match *action {
            Action::Take { heap, count } if self.is_open() => {
                if let Some(mv) = self.game.position().take(heap, count) {
                    self.game.play(mv);
                    self.hinted = false;
                }
            }
            Action::Tick if self.pause().is_some() => match (self.aim.take(), self.computer) {
                (Some(mv), _) => self.game.play(mv),
                (None, Some(Computer { level, seed, .. })) => {
                    self.aim = level.choose(self.game.position(), self.game.ending(), seed);
                }
                (None, None) => {}
            },
            Action::Undo => self.rewind(self.last_choice()),
            Action::Command(..) if action.command().0 == review::RETRY => {
                self.rewind(self.review_of().turning_point())
            }
            Action::Hint => self.hinted = self.is_open(),
            _ => {}
        }
    }

    fn rewind(&mut self, place: Option<usize>) {
        if let Some(place) = place {
            self.game = self.game.rewound(place);
            (self.aim, self.hinted) = (None, false);
        }
    }

    fn review_of(&self) -> Review<'_> {
        Review { game: &self.game, from: self.inherited, players: self.players() }
    }

    /// The review, once the game is over.
    pub fn review(&self) -> Markup {
        html! { @if self.game.winner().is_some() { (self.review_of()) } }
    }

    fn winning_move(&self) -> Option<Move> {
        self.game.position().winning_move(self.game.ending())
    }

    /// What to call the first player and the second.
    pub fn players(&self) -> [String; 2] {
        [(Player::First, 1), (Player::Second, 2)].map(|(player, number)| match self.computer {
            None => say!(duel.player, number),
            Some(computer) if computer.side == player => say!(duel.computer),
            Some(_) => say!(duel.you),
        })
    }

    /// The board, with the binary columns and the values of moves if they are asked for.
    pub fn board(&self, columns: bool, values: bool) -> Board<'_> {
        let access = if self.is_open() { Access::Open } else { Access::Waiting };
        Board {
            marked: Vec::from_iter(
                self.aim.or_else(|| self.winning_move().filter(|_| self.hinted)),
            ),
            columns: columns.then(|| say!(board.sum, sum = self.game.position().nim_sum())),
            values: (values && self.is_open()).then_some(self.game.ending()),
            ..Board::of(&self.game, access)
        }
    }

    /// What has just happened and what happens next. With `reasons`, a hint speaks of nim-sums.
    pub fn status(&self, reasons: bool) -> Markup {
        let sentence = html! {
            (self.news(reasons))
            @if self.game.turns().is_empty() && self.is_open() { " " (say!(duel.how)) }
        };
        roomy_status(sentence, [paragraph([say!(duel.your_move), say!(duel.how)])])
    }

    /// The status, for a board on which counters are taken in some other way than the usual one.
    pub fn report(&self) -> Markup {
        status(self.news(false))
    }

    fn news(&self, reasons: bool) -> Markup {
        let players = self.players();
        html! {
            @if self.hinted {
                (self.hint(reasons))
            } @else {
                (self.last_move(&players)) " "
                @match self.game.winner() {
                    Some(winner) => { b.result.bad[self.is_computer(winner)] { (self.result(winner, &players)) } }
                    None if !self.is_open() => { span.thinking { (say!(duel.thinking)) } }
                    None => { b { (self.prompt(&players)) } }
                }
            }
        }
    }

    fn last_move(&self, players: &[String; 2]) -> String {
        let Some(turn) = self.game.turns()[self.inherited..].last() else { return String::new() };
        let (count, heap, position) = (turn.mv.taken(), explain::heap(turn.mv.heap()), &turn.after);
        let name = turn.player.of(players);
        match (self.computer.map(|computer| computer.side == turn.player), position.is_over()) {
            (Some(true), false) => say!(duel.computer_took, count, heap, position),
            (Some(false), false) => say!(duel.you_took, count, heap, position),
            (None, false) => say!(duel.player_took, name, count, heap, position),
            (Some(true), true) => say!(duel.computer_took_last, count),
            (Some(false), true) => say!(duel.you_took_last, count),
            (None, true) => say!(duel.player_took_last, name, count),
        }
    }

    fn prompt(&self, players: &[String; 2]) -> String {
        match self.computer {
            Some(_) => say!(duel.your_move),
            None => say!(duel.player_to_move, name = self.game.to_move().of(players)),
        }
    }

    fn result(&self, winner: Player, players: &[String; 2]) -> String {
        match self.computer {
            Some(computer) if computer.side == winner => say!(duel.computer_wins),
            Some(_) => say!(duel.you_win),
            None => say!(duel.player_wins, name = winner.of(players)),
        }
    }

    fn hint(&self, reasons: bool) -> String {
        let (position, ending) = (self.game.position(), self.game.ending());
        let advice = match self.winning_move() {
            Some(mv) => explain::advice(position, mv),
            None => say!(duel.no_winning_move),
        };
        paragraph(reasons.then(|| explain::reason(position, ending)).into_iter().chain([advice]))
    }

    pub fn undo_button(&self) -> Button {
        Button::new(Action::Undo, say!(controls.undo)).enabled(self.last_choice().is_some())
    }

    pub fn hint_button(&self) -> Button {
        Button::new(Action::Hint, say!(controls.hint)).enabled(self.is_open())
    }
}
