//! The game on `play`: every setting, the table of moves, and the position in the page's address.

use std::cell::RefCell;

use maud::html;
use nimbook_engine::{Player, Position, Random};

use super::{Controls, GameWidget, computer};
use crate::{
    action::Action,
    context::Context,
    examples::MATCH_PAGE,
    games::{describe, view_of},
    parts::{
        controls::{NumbersField, problem},
        memo::Memo,
    },
    play::{duel::Duel, move_table::MoveTable, past, settings, setup::Setup},
    widget::{View, Widget},
};

pub struct FullGame {
    game: GameWidget,
    heaps: NumbersField,
    /// Whether the table of moves has been opened. A long one takes as long to draw as the board.
    shows_moves: bool,
    problem: Option<String>,
    /// The way to the page for a match, if the book has one.
    match_page: Option<String>,
    /// No move changes the settings, so their drawing is kept.
    form: RefCell<Memo<(Setup, NumbersField)>>,
}

impl FullGame {
    pub fn new(game: GameWidget) -> Self {
        let heaps = NumbersField::holding(&game.setup.heaps);
        Self {
            game,
            heaps,
            shows_moves: false,
            problem: None,
            match_page: None,
            form: RefCell::default(),
        }
    }

    fn start_from(&mut self, heaps: Position) {
        self.heaps = NumbersField::holding(&heaps);
        self.game.setup.heaps = heaps;
        self.game.restart();
    }

    fn shuffle(&mut self) {
        let GameWidget { setup, round, .. } = &self.game;
        let mut random = Random::new(*round).stirred(setup.heaps.sizes().iter().copied());
        let (rulebook, view) = (setup.rulebook(), view_of(&setup.game));
        let mut drawn = (0..100).map(|_| view.surprise(&rulebook, &mut random));
        if let Some(heaps) = drawn.find(|heaps| rulebook.fits(heaps)) {
            self.start_from(heaps);
        }
    }

    fn visit(&mut self, fragment: &str) {
        match Setup::from_link(fragment, &self.game.setup.heaps) {
            Ok(now) => {
                let (setup, game, round) = past::resume(fragment, now);
                let duel = Duel::continued(game, computer(&setup, round));
                let (controls, lamps) = (Controls::Full, self.game.lamps);
                self.heaps = NumbersField::holding(&setup.heaps);
                self.game = GameWidget { setup, controls, lamps, duel, round };
            }
            Err(problem) => self.problem = Some(say!(link.refused, problem)),
        }
    }

    fn change(&mut self, name: &str, value: &str) {
        let mut setup = self.game.setup.clone();
        let is_another = settings::change(&mut setup, name, value);
        // Not every position of every game can be solved under both endings.
        if is_another && let Err(problem) = describe::fits(&setup.rulebook(), &setup.heaps) {
            self.problem = Some(problem);
            return;
        }
        if setup.game != self.game.setup.game {
            self.heaps = NumbersField::holding(&setup.heaps);
        }
        self.game.setup = setup;
        if is_another {
            self.game.restart();
        } else if name == "opponent" {
            self.change_opponent();
        }
    }

    /// The game goes on. A computer that takes over from a person leaves the reader the move.
    fn change_opponent(&mut self) {
        let GameWidget { setup, duel, round, .. } = &mut self.game;
        let game = duel.game().clone();
        let had_computer =
            [Player::First, Player::Second].into_iter().any(|side| duel.is_computer(side));
        if !had_computer && !game.turns().is_empty() {
            setup.computer_first = game.to_move() == Player::Second;
        }
        *duel = Duel::continued(game, computer(setup, *round));
    }
}

impl Widget for FullGame {
    fn update(&mut self, action: Action, context: &mut Context) {
        self.heaps.update(&action);
        if !matches!(action, Action::Tick | Action::Refresh) {
            self.problem = None;
        }
        match action {
            Action::Command(name, _) if name == "moves" => self.shows_moves = true,
            Action::Refresh => self.match_page = context.outline.link(MATCH_PAGE),
            Action::Shuffle => self.shuffle(),
            Action::Set { name, value } => self.change(&name, &value),
            Action::Submit => {
                let rulebook = self.game.setup.rulebook();
                if let Some(heaps) = self.heaps.submit(|text| describe::read(&rulebook, text)) {
                    self.start_from(heaps);
                }
            }
            Action::Visit(fragment) if Setup::is_link(&fragment) => self.visit(&fragment),
            Action::Visit(_) => {}
            _ => self.game.update(action, context),
        }
    }

    fn view(&self) -> View {
        let (GameWidget { setup, duel, .. }, view) = (&self.game, self.game.view());
        let (game, players) = (duel.game(), &duel.players());
        let moves =
            MoveTable { game, players, sums: setup.columns, judged: setup.values, current: None };
        let body = html! {
            (problem(self.problem.as_ref()))
            (settings::featured(game.start(), view.body))
            details.fold.away {
                summary data-action="moves" { (say!(game.moves)) }
                @if self.shows_moves { (moves) }
            }
            (self.form.borrow_mut().drawing((setup.clone(), self.heaps.clone()), settings::form))
            @if let Some(page) = &self.match_page {
                p.aside.away { a href={ (page) "#" (setup.game_link()) } { (say!(contest.invitation)) } }
            }
        };
        View { body, ..view }
    }

    fn pause(&self) -> Option<u16> {
        self.game.pause()
    }

    /// The position on the board now with the way to it, or the opening one when the game is over.
    fn address(&self) -> Option<String> {
        let GameWidget { setup, duel, round, .. } = &self.game;
        let (game, mut now) = (duel.game(), setup.clone());
        if game.winner().is_some() || game.turns().is_empty() {
            return Some(now.link());
        }
        now.heaps = game.position().clone();
        now.computer_first = duel.is_computer(game.to_move());
        Some(now.link() + &past::written(game, *round))
    }
}
