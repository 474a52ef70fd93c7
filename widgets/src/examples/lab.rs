//! The conjecture lab: the reader guesses which positions are lost, and plays the counterexample.

use maud::{Markup, html};
use nimbook_course::{
    conjecture::{Clause, Condition, Conjecture, SEARCHED_HEAPS, SEARCHED_SIZE},
    progress,
};
use nimbook_engine::{Ending, Game, Outcome, Position};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    parts::controls::{Button, select},
    play::duel::Duel,
    widget::{Spec, View, Widget},
    words::joined,
};

const MOST_CLAUSES: usize = 5;
/// How many earlier guesses are listed.
const REMEMBERED: usize = 6;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct LabSpec {
    /// The chapter that must have been opened before the binary conditions are offered.
    binary_after: Option<String>,
}

pub struct Lab {
    spec: LabSpec,
    binary: bool,
    guess: Conjecture,
    /// The guesses tested, newest first, each with its smallest counterexample.
    tested: Vec<(Conjecture, Option<Position>)>,
    duel: Option<Duel>,
}

impl Spec for LabSpec {
    type Widget = Lab;

    fn title(&self) -> String {
        say!(lab.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Lab> {
        let guess =
            Conjecture(vec![Clause { or: false, not: false, condition: Condition::EvenTotal }]);
        Some(Lab {
            binary: self.binary_after.is_none(),
            spec: self,
            guess,
            tested: Vec::new(),
            duel: None,
        })
    }

    fn figure(lab: &Lab) -> Markup {
        html! {
            p { (say!(lab.on_paper)) }
            ul { @for condition in lab.conditions() { li { (phrase(condition)) } } }
        }
    }
}

fn phrase(condition: Condition) -> String {
    match condition {
        Condition::EvenTotal => say!(lab.even_total),
        Condition::PairOff => say!(lab.pair_off),
        Condition::LargestIsSum => say!(lab.largest_is_sum),
        Condition::ThreeHeaps => say!(lab.three_heaps),
        Condition::EvenHeaps => say!(lab.even_heaps),
        Condition::Twins => say!(lab.twins),
        Condition::EvenSmallest => say!(lab.even_smallest),
        Condition::EvenColumn(power) => say!(lab.even_column, power),
        Condition::EvenLeftmost => say!(lab.even_leftmost),
        Condition::EvenColumns => say!(lab.even_columns),
    }
}

/// The words before a condition, by whether it is joined with "or" and whether it is denied.
fn link(first: bool, or: bool, not: bool) -> String {
    match (first, or, not) {
        (true, _, false) => say!(lab.when),
        (true, _, true) => say!(lab.when_not),
        (false, false, false) => say!(lab.and),
        (false, false, true) => say!(lab.and_not),
        (false, true, false) => say!(lab.or),
        (false, true, true) => say!(lab.or_not),
    }
}

fn sentence(guess: &Conjecture) -> String {
    let clause = |(place, clause): (usize, &Clause)| {
        format!("{} {}", link(place == 0, clause.or, clause.not), phrase(clause.condition))
    };
    say!(lab.sentence, clauses = joined(guess.0.iter().enumerate().map(clause), " "))
}

impl Lab {
    fn conditions(&self) -> Vec<Condition> {
        Condition::PLAIN
            .into_iter()
            .chain(Condition::BINARY.into_iter().filter(|_| self.binary))
            .collect()
    }

    fn edit(&mut self, action: &Action) {
        let conditions = self.conditions();
        for (place, clause) in self.guess.0.iter_mut().enumerate() {
            let chosen =
                |field: &str| action.sets(&format!("{field}{place}"))?.parse::<usize>().ok();
            if let Some(link) = chosen("link") {
                (clause.or, clause.not) = (link >= 2, link % 2 == 1);
            }
            clause.condition = chosen("condition")
                .and_then(|index| conditions.get(index).copied())
                .unwrap_or(clause.condition);
        }
        let clauses = &mut self.guess.0;
        match action.command() {
            ("add", _) if clauses.len() < MOST_CLAUSES => {
                clauses.push(Clause { or: false, not: false, condition: Condition::PairOff })
            }
            ("remove", _) if clauses.len() > 1 => _ = clauses.pop(),
            _ => {}
        }
    }

    fn test(&mut self) {
        let counterexample = self.guess.smallest_counterexample();
        self.duel = counterexample
            .clone()
            .map(|position| Duel::against_perfect(Game::new(position, Ending::Normal)));
        self.tested.retain(|(guess, _)| *guess != self.guess);
        self.tested.insert(0, (self.guess.clone(), counterexample));
        self.tested.truncate(1 + REMEMBERED);
    }

    fn clause(&self, place: usize, clause: &Clause) -> Markup {
        let links = (0..if place == 0 { 2 } else { 4 })
            .map(|index| (index.to_string(), link(place == 0, index >= 2, index % 2 == 1)));
        let conditions = self.conditions();
        let chosen =
            conditions.iter().position(|&condition| condition == clause.condition).unwrap_or(0);
        let conditions: Vec<_> = (0..)
            .zip(conditions)
            .map(|(index, condition): (u8, _)| (index.to_string(), phrase(condition)))
            .collect();
        let (number, linked) = (place + 1, 2 * u8::from(clause.or) + u8::from(clause.not));
        html! {
            div.clause {
                (select(&format!("link{place}"), &say!(lab.link, number), &linked.to_string(), &links.collect::<Vec<_>>()))
                (select(&format!("condition{place}"), &say!(lab.condition, number), &chosen.to_string(), &conditions))
            }
        }
    }

    /// The test of the guess as it stands, if it has been tested.
    fn verdict(&self) -> Option<&(Conjecture, Option<Position>)> {
        self.tested.first().filter(|(guess, _)| *guess == self.guess)
    }

    fn result(&self) -> Markup {
        html! {
            @match self.verdict() {
                None => {}
                Some((guess, Some(position))) => {
                    p.note.bad {
                        b { (say!(lab.fails, position)) } " "
                        (if guess.predicts(position) == Outcome::Lost { say!(lab.really_won) } else { say!(lab.really_lost) })
                    }
                }
                Some((_, None)) => {
                    p.note.good { b { (say!(lab.survives)) } " " (say!(lab.not_a_proof, heaps = SEARCHED_HEAPS, largest = SEARCHED_SIZE)) }
                }
            }
        }
    }
}

impl Widget for Lab {
    fn update(&mut self, action: Action, context: &mut Context) {
        self.edit(&action);
        if self.verdict().is_none() {
            self.duel = None;
        }
        match (&action, &mut self.duel) {
            (Action::Refresh, _) => {
                let page =
                    self.spec.binary_after.as_ref().map(|chapter| chapter.replace(".md", ".html"));
                self.binary |= page.is_some_and(|page| progress::has_read(&context.shelf, &page));
            }
            (Action::Submit, _) => self.test(),
            (_, Some(duel)) => duel.update(&action),
            (_, None) => {}
        }
    }

    fn view(&self) -> View {
        let clauses = &self.guess.0;
        let earlier = &self.tested[self.verdict().is_some().into()..];
        let body = html! {
            form {
                p.ask { b { (say!(lab.opening)) } }
                @for (place, clause) in clauses.iter().enumerate() { (self.clause(place, clause)) }
                @if clauses.len() > 2 { p.aside { (say!(lab.binding)) } }
                div.bar.options {
                    button.main type="submit" data-action="check" { (say!(lab.test)) }
                    (Button::command("add", say!(lab.add)).enabled(clauses.len() < MOST_CLAUSES))
                    @if clauses.len() > 1 { (Button::command("remove", say!(lab.remove))) }
                }
            }
            div role="status" { (self.result()) }
            @if let Some(duel) = &self.duel {
                div.below { (duel.board(false, false)) (duel.status(false)) div.bar { (duel.undo_button()) } (duel.review()) }
            }
            @if !earlier.is_empty() {
                details.fold {
                    summary { (say!(lab.earlier)) }
                    ul {
                        @for (guess, counterexample) in earlier {
                            li { (sentence(guess)) " " b { (counterexample.as_ref().map_or_else(|| say!(lab.survives), |position| say!(lab.fails, position))) } }
                        }
                    }
                }
            }
        };
        let board = self.duel.as_ref().map(|duel| (duel.game().position().clone(), Ending::Normal));
        View {
            note: say!(general.normal),
            body,
            board,
            turn: self.duel.as_ref().map(Duel::turn),
            status: None,
        }
    }

    fn pause(&self) -> Option<u16> {
        self.duel.as_ref()?.pause()
    }
}
