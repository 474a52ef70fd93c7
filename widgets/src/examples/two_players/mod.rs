//! A match between two named people at one screen, with a score and no aids. It lives in the page's address.

mod form;
mod link;
mod series;
#[cfg(test)]
mod tests;

use maud::{Markup, html};
use nimbook_engine::{Ending, Player, Position};
use serde::{Deserialize, Serialize};

use self::{form::Form, link::Terms, series::Series};
use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    games::{describe, name::GameName, scene::Scene},
    parts::controls::{Button, problem},
    play::{settings::featured, setup::Setup},
    widget::{Spec, View, Widget},
    words::noted,
};

/// The page that other pages take to hold the match.
pub const MATCH_PAGE: &str = "match.html";
/// The command that opens the form during a match.
const OTHER: &str = "other-match";

/// Whether the part of a link after `#` sets a match, and if not, why.
pub fn check_match_link(fragment: &str) -> Result<(), String> {
    Terms::from_link(fragment, &Position::new([1])).map(drop)
}

/// The game that the form first offers.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchSpec {
    #[serde(default)]
    game: GameName,
    start: Position,
    #[serde(default)]
    rule: Ending,
}

pub struct Match {
    /// The author's game.
    usual: Setup,
    form: Form,
    series: Option<Series>,
    /// Whether the form stands in front of a match that has begun.
    is_interrupted: bool,
    problem: Option<String>,
}

impl MatchSpec {
    fn setup(&self) -> Setup {
        Setup { game: self.game.0.clone(), ..Setup::new(self.start.clone(), self.rule) }
    }
}

impl Spec for MatchSpec {
    type Widget = Match;

    fn title(&self) -> String {
        say!(contest.title)
    }

    fn check(&self, claims: &mut Claims) {
        claims.fits_board("start", &self.setup().rulebook(), &self.start);
    }

    fn start(self) -> Option<Match> {
        let usual = Some(self.setup()).filter(|setup| setup.rulebook().fits(&setup.heaps))?;
        let form = Form::new(Terms::new(usual.clone()));
        Some(Match { usual, form, series: None, is_interrupted: false, problem: None })
    }

    fn figure(Match { usual, form, .. }: &Match) -> Markup {
        let rulebook = usual.rulebook();
        html! {
            (Scene::still(&rulebook, &usual.heaps))
            p { (describe::terms(&rulebook)) ". " (say!(contest.on_paper, wins = form.terms.wins_needed())) }
        }
    }
}

impl Match {
    fn playing(&self) -> Option<&Series> {
        self.series.as_ref().filter(|_| !self.is_interrupted)
    }

    /// A link that names both players starts the match. Any other fills in the form.
    fn visit(&mut self, fragment: &str) -> Result<(), String> {
        let (terms, past) = Terms::from_link(fragment, &self.usual.heaps)
            .map_err(|problem| say!(link.refused, problem))?;
        (self.form, self.series, self.is_interrupted) = (Form::new(terms.clone()), None, false);
        if terms.names.iter().any(String::is_empty) {
            return Ok(());
        }
        let series = self.series.insert(Series::new(terms.clone()));
        if let Some(past) = past {
            *series = Series::resumed(terms, &past).ok_or_else(|| say!(contest.lost_score))?;
        }
        Ok(())
    }
}

fn score(series: &Series) -> Markup {
    let game = series.duel.game();
    let to_move = (!game.is_over()).then(|| series.person(game.to_move()));
    html! {
        ul.score aria-label=(say!(contest.score)) {
            @for (person, (name, wins)) in series.terms.names.iter().zip(series.score()).enumerate() {
                @let moves = to_move == Some(person);
                li aria-current=[moves.then_some("true")] {
                    span { bdi { (name) } " " small.later[!moves] { (say!(contest.to_move)) } } " " b { (wins) }
                }
            }
        }
    }
}

fn standing(series: &Series) -> Markup {
    let (names, score) = (&series.terms.names, series.score());
    html! {
        div role="status" {
            @match series.winner() {
                Some(winner) => { p.note.good.above { b { (say!(contest.result, name = names[winner], wins = score[winner], losses = score[1 - winner])) } } }
                None if series.can_go_on() => { p.ask { (say!(contest.next_starter, name = names[series.person(Player::Second)])) } }
                None => {}
            }
        }
    }
}

fn series_view(series: &Series) -> View {
    let (duel, game) = (&series.duel, series.duel.game());
    let rule = describe::rule(game.rulebook());
    let body = html! {
        (score(series))
        @if !rule.is_empty() { p.ask.aside { (rule) } }
        (featured(game.start(), html! { (duel.board(false, false)) }))
        (duel.status(false))
        (standing(series))
        div.bar {
            @if series.can_go_on() { (Button::new(Action::Next, say!(contest.next)).main()) }
            @if series.winner().is_some() { (Button::new(Action::Restart, say!(contest.again)).main()) }
            (Button::new(Action::Undo, say!(contest.take_back)).enabled(series.can_take_back()))
            (Button::command(OTHER, say!(contest.other)))
        }
        p.aside.away { (say!(contest.first_to, count = series.terms.wins_needed())) }
    };
    let length = say!(contest.best_of, count = series.terms.best_of);
    let number = say!(contest.game, number = series.number() + 1);
    View {
        note: noted([describe::terms(game.rulebook()), length, number]),
        body,
        board: Some((game.position().clone(), game.ending())),
        turn: Some(duel.turn()),
        status: None,
    }
}

impl Widget for Match {
    fn update(&mut self, action: Action, _: &mut Context) {
        if action != Action::Refresh {
            self.problem = None;
        }
        match (&action, &mut self.series) {
            (Action::Visit(fragment), _) if Setup::is_link(fragment) => {
                self.problem = self.visit(fragment).err();
            }
            (Action::Rejoin, _) => self.is_interrupted = false,
            (_, Some(series)) if action.command().0 == OTHER => {
                self.form = Form::new(Terms { first: 0, ..series.terms.clone() });
                self.is_interrupted = true;
            }
            (_, Some(series)) if !self.is_interrupted => series.update(&action),
            _ => {
                if let Some(terms) = self.form.update(&action) {
                    (self.series, self.is_interrupted) = (Some(Series::new(terms)), false);
                }
            }
        }
    }

    fn view(&self) -> View {
        let form = || View { body: self.form.view(self.is_interrupted), ..View::default() };
        let view = self.playing().map_or_else(form, series_view);
        View { body: html! { (problem(self.problem.as_ref())) (view.body) }, ..view }
    }

    /// Until the match starts the address has no names, so it can be given to a whole class.
    fn address(&self) -> Option<String> {
        let unnamed = || Terms { names: Default::default(), ..self.form.terms.clone() }.link();
        Some(self.series.as_ref().map_or_else(unnamed, Series::link))
    }
}
