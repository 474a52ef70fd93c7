//! A game: in a chapter, opened from a position in the prose, or in full on `play`.

use std::cell::RefCell;

use maud::{Markup, html};
use nimbook_engine::{Ending, Game, Level, Player, Position, Random, Rulebook};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    games::{describe, name::GameName, scene::Scene, view_of},
    names,
    parts::{
        controls::{Button, NumbersField, checkbox, problem},
        memo::Memo,
    },
    play::{
        duel::{Computer, Duel},
        move_table::MoveTable,
        past, settings,
        setup::Setup,
    },
    widget::{Spec, View, Widget},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameSpec {
    #[serde(default)]
    game: GameName,
    start: Position,
    #[serde(default)]
    rule: Ending,
    #[serde(default)]
    first: Starter,
    #[serde(default)]
    level: Level,
    #[serde(default)]
    columns: bool,
    #[serde(default)]
    values: bool,
    #[serde(default)]
    controls: Controls,
    /// Draws the counters as the lamps of an old machine.
    #[serde(default)]
    lamps: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Starter {
    #[default]
    Reader,
    Computer,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Controls {
    /// Undo and restart.
    NoHints,
    /// Also a hint.
    #[default]
    Usual,
    /// Also every setting, with the game kept in the page's address.
    Full,
    /// As usual, with a button that closes the board.
    #[serde(skip)]
    Opened,
}

pub struct GameWidget {
    setup: Setup,
    controls: Controls,
    lamps: bool,
    duel: Duel,
    /// How many games have been started. It seeds the computer, so that they differ.
    round: u64,
    heaps: NumbersField,
    /// Whether the table of moves has been opened. A long one takes as long to draw as the board.
    shows_moves: bool,
    problem: Option<String>,
    /// No move changes the settings, so their drawing is kept.
    form: RefCell<Memo<(Setup, NumbersField)>>,
}

impl GameSpec {
    fn rulebook(&self) -> Rulebook {
        Rulebook::new(self.game.0.clone(), self.rule)
    }
}

impl Spec for GameSpec {
    type Widget = GameWidget;

    fn title(&self) -> String {
        say!(game.title)
    }

    fn check(&self, claims: &mut Claims) {
        claims.fits_board("start", &self.rulebook(), &self.start);
    }

    fn start(self) -> Option<GameWidget> {
        self.rulebook().fits(&self.start).then_some(())?;
        let Self { level, columns, values, lamps, .. } = self;
        let computer_first = self.first == Starter::Computer;
        let setup = Setup {
            game: self.game.0,
            computer_first,
            level,
            columns,
            values,
            ..Setup::new(self.start, self.rule)
        };
        Some(GameWidget { lamps, ..GameWidget::new(setup, self.controls) })
    }

    fn figure(widget: &GameWidget) -> Markup {
        let rulebook = widget.setup.rulebook();
        html! {
            (Scene { revealed: widget.setup.columns, ..Scene::still(&rulebook, &widget.setup.heaps) })
            p { (say!(game.on_paper, ending = describe::terms(&rulebook))) " " (describe::rule(&rulebook)) }
        }
    }
}

impl GameWidget {
    fn new(setup: Setup, controls: Controls) -> Self {
        let (duel, heaps) = (duel(&setup, 0), NumbersField::holding(&setup.heaps));
        Self {
            setup,
            controls,
            lamps: false,
            duel,
            round: 0,
            heaps,
            shows_moves: false,
            problem: None,
            form: RefCell::default(),
        }
    }

    fn restart(&mut self) {
        self.round += 1;
        self.duel = duel(&self.setup, self.round);
    }

    fn start_from(&mut self, heaps: Position) {
        self.heaps = NumbersField::holding(&heaps);
        self.setup.heaps = heaps;
        self.restart();
    }

    fn visit(&mut self, fragment: &str) {
        match Setup::from_link(fragment, &self.setup.heaps) {
            Ok(now) => {
                let (setup, game, round) = past::resume(fragment, now);
                let duel = Duel::continued(game, computer(&setup, round));
                let Self { lamps, shows_moves, controls, .. } = *self;
                *self = Self { lamps, shows_moves, duel, round, ..Self::new(setup, controls) }
            }
            Err(problem) => self.problem = Some(say!(link.refused, problem)),
        }
    }

    /// The game goes on. A computer that takes over from a person leaves the reader the move.
    fn change_opponent(&mut self) {
        let game = self.duel.game().clone();
        let had_computer =
            [Player::First, Player::Second].into_iter().any(|side| self.duel.is_computer(side));
        if !had_computer && !game.turns().is_empty() {
            self.setup.computer_first = game.to_move() == Player::Second;
        }
        self.duel = Duel::continued(game, computer(&self.setup, self.round));
    }

    /// The position on the board now with the way to it, or the opening one when the game is over.
    fn link(&self) -> String {
        let (game, mut now) = (self.duel.game(), self.setup.clone());
        if game.winner().is_some() || game.turns().is_empty() {
            return now.link();
        }
        now.heaps = game.position().clone();
        now.computer_first = self.duel.is_computer(game.to_move());
        now.link() + &past::written(game, self.round)
    }

    /// Responds to the settings and the address, which only the full game has.
    fn configure(&mut self, action: Action) {
        match action {
            Action::Shuffle => {
                let mut random =
                    Random::new(self.round).stirred(self.setup.heaps.sizes().iter().copied());
                let (rulebook, view) = (self.setup.rulebook(), view_of(&self.setup.game));
                let mut drawn = (0..100).map(|_| view.surprise(&rulebook, &mut random));
                drawn
                    .find(|heaps| rulebook.fits(heaps))
                    .into_iter()
                    .for_each(|heaps| self.start_from(heaps));
            }
            Action::Set { name, value } => {
                let mut setup = self.setup.clone();
                let is_another = settings::change(&mut setup, &name, &value);
                // Not every position of every game can be solved under both endings.
                self.problem = is_another
                    .then(|| describe::fits(&setup.rulebook(), &setup.heaps).err())
                    .flatten();
                if self.problem.is_none() {
                    if setup.game != self.setup.game {
                        self.heaps = NumbersField::holding(&setup.heaps);
                    }
                    self.setup = setup;
                    if is_another {
                        self.restart();
                    } else if name == "opponent" {
                        self.change_opponent();
                    }
                }
            }
            Action::Submit => {
                if let Some(heaps) =
                    self.heaps.submit(|text| describe::read(&self.setup.rulebook(), text))
                {
                    self.start_from(heaps);
                }
            }
            Action::Visit(fragment) if Setup::is_link(&fragment) => {
                self.visit(&fragment);
            }
            _ => {}
        }
    }

    fn next_level(&self) -> Option<Level> {
        self.setup.level.stronger().filter(|_| self.duel.reader_won())
    }

    fn buttons(&self) -> Markup {
        let game = self.duel.game();
        let swap = if self.setup.computer_first {
            say!(game.you_start)
        } else {
            say!(game.computer_starts)
        };
        let restart = Button::new(Action::Restart, say!(controls.restart));
        html! {
            div.bar {
                (self.duel.undo_button())
                @if self.controls != Controls::NoHints { (self.duel.hint_button()) }
                @match (game.winner(), self.next_level()) {
                    (_, Some(level)) => {
                        (restart)
                        (Button::new(Action::Harder, say!(game.harder, opponent = names::level(level))).main())
                    }
                    (Some(_), None) => (Button::new(Action::Restart, say!(game.again)).main()),
                    (None, None) => (restart),
                }
                @if self.controls != Controls::Full && (self.duel.last_choice().is_none() || game.winner().is_some()) {
                    (Button::new(Action::Swap, swap))
                }
                @if self.controls == Controls::Opened {
                    button.close type="button" data-close { (say!(game.close)) }
                }
            }
        }
    }
}

impl Setup {
    /// The board that opens when a position in the prose is pressed.
    pub fn open(self) -> Box<dyn Widget> {
        Box::new(GameWidget::new(self, Controls::Opened))
    }
}

fn computer(setup: &Setup, seed: u64) -> Option<Computer> {
    let side = if setup.computer_first { Player::First } else { Player::Second };
    (!setup.two_people).then_some(Computer { side, level: setup.level, seed })
}

fn duel(setup: &Setup, seed: u64) -> Duel {
    Duel::new(Game::under(setup.rulebook(), setup.heaps.clone()), computer(setup, seed))
}

impl Widget for GameWidget {
    fn update(&mut self, action: Action, _: &mut Context) {
        self.heaps.update(&action);
        if !matches!(action, Action::Tick | Action::Refresh) {
            self.problem = None;
        }
        match action {
            Action::Command(name, _) if name == "moves" => self.shows_moves = true,
            Action::Restart => self.restart(),
            Action::Swap => {
                self.setup.computer_first ^= true;
                self.restart();
            }
            Action::Harder => {
                if let Some(level) = self.next_level() {
                    self.setup.level = level;
                    self.restart();
                }
            }
            Action::Shuffle | Action::Set { .. } | Action::Submit | Action::Visit(_)
                if self.controls == Controls::Full =>
            {
                self.configure(action)
            }
            Action::Set { name, value } if name == "columns" => {
                self.setup.columns = !value.is_empty()
            }
            _ => self.duel.update(&action),
        }
    }

    fn view(&self) -> View {
        let Setup { ending, level, two_people, columns, values, .. } = self.setup;
        let (game, full) = (self.duel.game(), self.controls == Controls::Full);
        let opponent = if two_people { say!(game.two_people) } else { names::level(level) };
        let players = self.duel.players();
        let moves =
            MoveTable { game, players: &players, sums: columns, judged: values, current: None };
        let offers_theory = matches!(self.controls, Controls::Usual | Controls::Opened)
            && describe::has_theory(game.rulebook());
        let rule = describe::rule(game.rulebook());
        let body = html! {
            @if full { (problem(self.problem.as_ref())) }
            @if !rule.is_empty() { p.ask.aside { (rule) } }
            div.lamps[self.lamps] { (self.duel.board(columns, values)) }
            (self.duel.status(columns))
            (self.buttons())
            @if offers_theory {
                div.bar.options { (checkbox("columns", &say!(game.reveal), columns)) }
            }
            (self.duel.review())
            @if full {
                details.fold {
                    summary data-action="moves" { (say!(game.moves)) }
                    @if self.shows_moves { (moves) }
                }
                (self.form.borrow_mut().drawing((self.setup.clone(), self.heaps.clone()), settings::form))
            }
        };
        View {
            note: say!(general.note, first = describe::terms(game.rulebook()), second = opponent),
            body,
            board: Some((game.position().clone(), ending)),
            turn: Some(self.duel.turn()),
            status: None,
        }
    }

    fn pause(&self) -> Option<u16> {
        self.duel.pause()
    }

    fn address(&self) -> Option<String> {
        (self.controls == Controls::Full).then(|| self.link())
    }
}
