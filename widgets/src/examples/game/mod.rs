//! A game: in a chapter, opened from a position in the prose, or in full on `play`.

mod full;

use maud::{Markup, html};
use nimbook_engine::{Ending, Game, Level, Player, Position, Rulebook};
use serde::{Deserialize, Serialize};

pub use self::full::FullGame;
use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    games::{describe, name::GameName, scene::Scene},
    names,
    parts::controls::{Button, checkbox},
    play::{
        duel::{Computer, Duel},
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
    opponent: Opponent,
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

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    #[default]
    Computer,
    Person,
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
}

/// A game, with the settings around it if it has them.
pub struct Started {
    setup: Setup,
    widget: Box<dyn Widget>,
}

impl Widget for Started {
    fn update(&mut self, action: Action, context: &mut Context) {
        self.widget.update(action, context);
    }

    fn view(&self) -> View {
        self.widget.view()
    }

    fn pause(&self) -> Option<u16> {
        self.widget.pause()
    }

    fn address(&self) -> Option<String> {
        self.widget.address()
    }
}

impl GameSpec {
    fn rulebook(&self) -> Rulebook {
        Rulebook::new(self.game.0.clone(), self.rule)
    }
}

impl Spec for GameSpec {
    type Widget = Started;

    fn title(&self) -> String {
        say!(game.title)
    }

    fn check(&self, claims: &mut Claims) {
        claims.fits_board("start", &self.rulebook(), &self.start);
    }

    fn start(self) -> Option<Started> {
        self.rulebook().fits(&self.start).then_some(())?;
        let Self { level, columns, values, lamps, .. } = self;
        let computer_first = self.first == Starter::Computer;
        let setup = Setup {
            game: self.game.0,
            computer_first,
            two_people: self.opponent == Opponent::Person,
            level,
            columns,
            values,
            ..Setup::new(self.start, self.rule)
        };
        let game = GameWidget { lamps, ..GameWidget::new(setup.clone(), self.controls) };
        let widget = match self.controls {
            Controls::Full => super::with_settings(game),
            Controls::NoHints | Controls::Usual | Controls::Opened => Box::new(game),
        };
        Some(Started { setup, widget })
    }

    fn figure(widget: &Started) -> Markup {
        let rulebook = widget.setup.rulebook();
        html! {
            (Scene { revealed: widget.setup.columns, ..Scene::still(&rulebook, &widget.setup.heaps) })
            p { (say!(game.on_paper, ending = describe::terms(&rulebook))) " " (describe::rule(&rulebook)) }
        }
    }
}

impl GameWidget {
    fn new(setup: Setup, controls: Controls) -> Self {
        Self { duel: duel(&setup, 0), setup, controls, lamps: false, round: 0 }
    }

    fn restart(&mut self) {
        self.round += 1;
        self.duel = duel(&self.setup, self.round);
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
        match action {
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
            Action::Set { name, value } if name == "columns" => {
                self.setup.columns = !value.is_empty()
            }
            _ => self.duel.update(&action),
        }
    }

    fn view(&self) -> View {
        let Setup { ending, level, two_people, columns, values, .. } = self.setup;
        let game = self.duel.game();
        let opponent = if two_people { say!(game.two_people) } else { names::level(level) };
        let offers_theory = matches!(self.controls, Controls::Usual | Controls::Opened)
            && describe::has_theory(game.rulebook());
        let rule = describe::rule(game.rulebook());
        let body = html! {
            @if !rule.is_empty() { p.ask.aside { (rule) } }
            div.lamps[self.lamps] { (self.duel.board(columns, values)) }
            (self.duel.status(columns))
            (self.buttons())
            @if offers_theory {
                div.bar.options { (checkbox("columns", &say!(game.reveal), columns)) }
            }
            (self.duel.review())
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
}
