//! The solver: who wins from a position that the reader types or links to, why, and how.

mod guide;
mod view;

use std::rc::Rc;

use maud::Markup;
use nimbook_engine::{Ending, OutOfReach, Outcome, Position, Ruleset};
use serde::{Deserialize, Serialize};

use self::guide::Guide;
use crate::{
    action::Action,
    claims::{Claims, Key},
    context::Context,
    games::{name::GameName, view_of},
    outline::Outline,
    parts::controls::NumbersField,
    play::setup::Setup,
    solving::{Explanation, Query, refusal},
    widget::{Spec, View, Widget},
};

/// The choice in the list of games that opens a field for a name.
const OTHER_GAME: &str = "other";
/// Long enough for the browser to show that a search has begun, in milliseconds.
const BEFORE_SEARCH: u16 = 30;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolverSpec {
    start: Vec<u64>,
    /// The page on which a position can be played.
    #[serde(default)]
    play: Option<String>,
    #[serde(default)]
    chapters: Vec<Guide>,
}

pub struct Solver {
    spec: SolverSpec,
    outline: Rc<Outline>,
    heaps: NumbersField,
    /// The game's name, as chosen or as typed so far.
    game: String,
    is_naming: bool,
    ending: Ending,
    answer: Answer,
    /// The address's fragment, which stays as the reader gave it until they ask something else.
    fragment: String,
}

enum Answer {
    /// It is worked out after a pause, since that may take a while.
    Awaited {
        query: Query,
        /// Whether the heaps were typed for another game, and give way if they mean nothing in this one.
        is_carried_over: bool,
    },
    Given(Explanation),
    Refused(String),
}

impl Spec for SolverSpec {
    type Widget = Solver;

    fn title(&self) -> String {
        say!(solver.title)
    }

    fn check(&self, claims: &mut Claims) {
        if let Err(problem) = Query::read_heaps(&Position::new(&*self.start).joined(" ")) {
            claims.fault(&[Key::Name("start")], problem);
        }
        for (place, guide) in self.chapters.iter().enumerate() {
            guide.check(&[Key::Name("chapters"), Key::Index(place)], claims);
        }
    }

    fn start(self) -> Option<Solver> {
        let (outline, heaps, game, is_naming, ending, fragment) = Default::default();
        let answer = Answer::Refused(String::new());
        let mut solver =
            Solver { spec: self, outline, heaps, game, is_naming, ending, answer, fragment };
        solver.visit("");
        Some(solver)
    }

    fn figure(solver: &Solver) -> Markup {
        solver.answer_view()
    }
}

impl Solver {
    fn visit(&mut self, fragment: &str) {
        self.fragment = fragment.into();
        match Query::from_link(fragment, &Position::new(&*self.spec.start)) {
            Ok(query) => {
                (self.heaps, self.is_naming) = (NumbersField::holding(&query.heaps), false);
                self.ask(query, false);
            }
            Err(problem) => self.answer = Answer::Refused(say!(solver.refused, problem)),
        }
    }

    /// Asks what the form holds.
    fn submit(&mut self, is_carried_over: bool) {
        let game = GameName::try_from(self.game.trim().to_ascii_lowercase());
        match (self.heaps.submit(Query::read_heaps), game) {
            (Some(heaps), Ok(GameName(game))) => {
                let query = Query { game, ending: self.ending, heaps };
                // Heaps that may yet give way must not become a step in the browser's history.
                if !is_carried_over {
                    self.fragment = query.link();
                }
                self.ask(query, is_carried_over);
            }
            (_, Err(problem)) => self.answer = Answer::Refused(problem),
            (None, _) => {
                self.answer = Answer::Refused(self.heaps.problem.clone().unwrap_or_default())
            }
        }
    }

    fn ask(&mut self, query: Query, is_carried_over: bool) {
        (self.game, self.ending) = (query.game.to_string(), query.ending);
        // Bouton's theorems answer at once.
        let is_quick = query.game == Ruleset::Nim;
        self.answer = Answer::Awaited { query, is_carried_over };
        if is_quick {
            self.solve();
        }
    }

    fn solve(&mut self) {
        let Answer::Awaited { query, is_carried_over } = &self.answer else { return };
        if *is_carried_over {
            self.fragment = query.link();
        }
        let opening = view_of(&query.game).opening().filter(|_| *is_carried_over);
        match (Explanation::of(query.rulebook(), query.heaps.clone()), opening) {
            (Ok(explanation), _) => self.answer = Answer::Given(explanation),
            (Err(OutOfReach::Shape), Some(opening)) => {
                self.heaps = NumbersField::holding(&opening);
                self.submit(false);
            }
            (Err(cause), _) => self.answer = Answer::Refused(refusal(&query.rulebook(), cause)),
        }
    }

    fn set(&mut self, field: &str, value: &str) {
        match field {
            "game" if value == OTHER_GAME => self.is_naming = true,
            "game" => {
                (self.game, self.is_naming) = (value.into(), false);
                self.submit(true);
            }
            "name" => self.game = value.into(),
            "rule" => {
                self.ending = Ending::named(value).unwrap_or(self.ending);
                self.submit(false);
            }
            _ => {}
        }
    }
}

impl Widget for Solver {
    fn update(&mut self, action: Action, context: &mut Context) {
        self.heaps.update(&action);
        match action {
            Action::Refresh => self.outline = context.outline.clone(),
            Action::Visit(link) if link.is_empty() || Setup::is_link(&link) => self.visit(&link),
            Action::Set { name, value } => self.set(&name, &value),
            Action::Submit => self.submit(false),
            Action::Tick => self.solve(),
            _ => {}
        }
    }

    fn view(&self) -> View {
        View { body: self.body(), ..View::default() }
    }

    fn pause(&self) -> Option<u16> {
        matches!(self.answer, Answer::Awaited { .. }).then_some(BEFORE_SEARCH)
    }

    fn address(&self) -> Option<String> {
        Some(self.fragment.clone())
    }

    fn outcome(&self) -> Option<Outcome> {
        let Answer::Given(explanation) = &self.answer else { return None };
        Some(explanation.solution.outcome)
    }
}
