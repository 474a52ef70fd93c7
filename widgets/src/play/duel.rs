//! A game being played, by the reader against the computer or by two people.

use maud::{Markup, html};
use nimbook_engine::{Game, Level, Player, Position};

use super::review::{self, Review};
use crate::{
    action::Action,
    games::{
        describe,
        scene::{PartialMove, Scene},
    },
    names,
    parts::{
        controls::{Button, roomy_status, status},
        heap_board::Access,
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
    /// What two people are called, the first player first, if they have said.
    names: Option<[String; 2]>,
    /// How many moves the game had when the reader took it over. These cannot be undone.
    inherited: usize,
    /// What the move that the computer is about to make will leave.
    aim: Option<Position>,
    partial: PartialMove,
    hinted: bool,
}

impl Duel {
    pub fn new(game: Game, computer: Option<Computer>) -> Self {
        Self {
            inherited: game.turns().len(),
            game,
            computer,
            names: None,
            aim: None,
            partial: PartialMove::default(),
            hinted: false,
        }
    }

    /// The reader takes over the side to move, against the perfect opponent.
    pub fn against_perfect(game: Game) -> Self {
        let side = game.to_move().other();
        Self::new(game, Some(Computer::perfect(side)))
    }

    /// A game between the reader and the perfect opponent, in which every move so far was their own.
    pub fn resumed(game: Game, computer: Player) -> Self {
        Self::continued(game, Some(Computer::perfect(computer)))
    }

    /// A game in which every move so far can be undone.
    pub fn continued(game: Game, computer: Option<Computer>) -> Self {
        Self { inherited: 0, ..Self::new(game, computer) }
    }

    /// A game between two named people, the first player first.
    pub fn between(game: Game, names: [String; 2]) -> Self {
        Self { names: Some(names), ..Self::continued(game, None) }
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
        !self.game.is_over() && !self.is_computer(self.game.to_move())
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
            Action::Tick if self.pause().is_some() => match (self.aim.take(), self.computer) {
                (Some(next), _) => self.game.play_to(&next),
                (None, Some(Computer { level, seed, .. })) => {
                    self.aim = level.reply(self.game.rulebook(), self.game.position(), seed)
                }
                (None, None) => {}
            },
            Action::Undo => self.rewind(self.last_choice()),
            Action::Command(..) if action.command().0 == review::RETRY => {
                self.rewind(self.review_of().retry_point())
            }
            Action::Hint => (self.hinted, self.partial) = (self.is_open(), PartialMove::default()),
            _ if self.is_open() => {
                if let Some(next) =
                    self.partial.make(self.game.rulebook(), self.game.position(), action)
                {
                    self.play(&next);
                }
            }
            _ => {}
        }
    }

    /// Makes the reader's move.
    pub fn play(&mut self, next: &Position) {
        self.game.play_to(next);
        (self.hinted, self.partial) = (false, PartialMove::default());
    }

    fn rewind(&mut self, place: Option<usize>) {
        if let Some(place) = place {
            self.game = self.game.rewound(place);
            (self.aim, self.hinted, self.partial) = Default::default();
        }
    }

    fn review_of(&self) -> Review<'_> {
        let computer = self.computer.map(|computer| computer.side);
        Review { game: &self.game, from: self.inherited, players: self.players(), computer }
    }

    /// The review, once the game is over.
    pub fn review(&self) -> Markup {
        // Its place is always held, or a redraw would take another fold for it, and open or close that one.
        html! { div { @if self.game.winner().is_some() { (self.review_of()) } } }
    }

    fn winning_move(&self) -> Option<Position> {
        self.game.rulebook().best(self.game.position())
    }

    /// What to call the first player and the second.
    pub fn players(&self) -> [String; 2] {
        if let Some(names) = &self.names {
            return names.clone();
        }
        [(Player::First, 1), (Player::Second, 2)].map(|(player, number)| match self.computer {
            None => say!(duel.player, number),
            Some(computer) if computer.side == player => say!(duel.computer),
            Some(_) => say!(duel.you),
        })
    }

    /// The board, with the theory and the values of moves if they are asked for.
    pub fn board(&self, revealed: bool, values: bool) -> Scene<'_> {
        Scene {
            marked: Vec::from_iter(
                self.aim.clone().or_else(|| self.hinted.then(|| self.winning_move())?),
            ),
            revealed,
            values: values && self.is_open(),
            picks: &self.partial.0,
            ..Scene::of(&self.game, if self.is_open() { Access::Open } else { Access::Waiting })
        }
    }

    /// What has just happened and what happens next. With `reasons`, a hint speaks of nim-sums.
    pub fn status(&self, reasons: bool) -> Markup {
        let (rulebook, start) = (self.game.rulebook(), self.game.start());
        let usual = start.heap(0).map(|heap| {
            let (heap, position) = (names::heap(heap), describe::name(rulebook, start));
            paragraph([say!(duel.computer_took, count = 10, heap, position), say!(duel.your_move)])
        });
        roomy_status(self.news(reasons), usual)
    }

    /// The status, taking no more room than it needs.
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
        let (rulebook, name) = (self.game.rulebook(), turn.player.of(players));
        let position = describe::left(rulebook, &turn.after);
        let Some(mv) = describe::taking(rulebook, &turn.before, &turn.after) else {
            let phrase = describe::phrase(rulebook, &turn.before, &turn.after);
            return match self.computer.map(|computer| computer.side == turn.player) {
                Some(true) => say!(duel.computer_moved, phrase, position),
                Some(false) => say!(duel.you_moved, phrase, position),
                None => say!(duel.player_moved, name, phrase, position),
            };
        };
        let (count, heap) = (mv.taken(), names::heap(mv.heap()));
        match (self.computer.map(|computer| computer.side == turn.player), turn.after.is_over()) {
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
        let (rulebook, position) = (self.game.rulebook(), self.game.position());
        let advice = match self.winning_move() {
            Some(next) => describe::advice(rulebook, position, &next),
            None if self.computer.is_some_and(|computer| computer.level == Level::Perfect) => {
                say!(duel.never_slips)
            }
            None => say!(duel.no_winning_move),
        };
        paragraph(reasons.then(|| describe::reason(rulebook, position)).into_iter().chain([advice]))
    }

    pub fn undo_button(&self) -> Button {
        Button::new(Action::Undo, say!(controls.undo)).enabled(self.last_choice().is_some())
    }

    pub fn hint_button(&self) -> Button {
        Button::new(Action::Hint, say!(controls.hint)).enabled(self.is_open())
    }
}
