//! The form in which two people give their names and agree on a game.

use maud::{Markup, html};

use super::link::{self, LENGTHS, NAME_KEYS, Terms};
use crate::{
    action::Action,
    games::{describe, scene::Scene},
    parts::controls::{Button, NumbersField, problem, select, status, text_field},
    play::settings,
};

pub struct Form {
    /// What has been chosen so far, with the names as they are typed.
    pub terms: Terms,
    heaps: NumbersField,
    problem: Option<String>,
}

impl Form {
    pub fn new(terms: Terms) -> Self {
        Self { heaps: NumbersField::holding(&terms.setup.heaps), terms, problem: None }
    }

    fn change(&mut self, name: &str, value: &str) {
        let Terms { setup, names, best_of, .. } = &mut self.terms;
        match (name, NAME_KEYS.iter().position(|key| *key == name)) {
            (_, Some(place)) => value.clone_into(&mut names[place]),
            ("games", _) => {
                *best_of = value.parse().ok().filter(|it| LENGTHS.contains(it)).unwrap_or(*best_of)
            }
            ("rule", _) => _ = settings::change(setup, name, value),
            ("game", _) => {
                settings::change(setup, name, value);
                self.heaps = NumbersField::holding(&setup.heaps);
            }
            (NumbersField::NAME, _) => {
                if let Ok(heaps) = describe::read(&setup.rulebook(), value) {
                    setup.heaps = heaps;
                }
            }
            _ => {}
        }
    }

    /// Follows what is typed and chosen, and gives the terms once they are sent and sound.
    pub fn update(&mut self, action: &Action) -> Option<Terms> {
        self.heaps.update(action);
        if let Action::Set { name, value } = action {
            self.change(name, value);
        }
        (*action == Action::Submit).then_some(())?;
        let (mut terms, rulebook) = (self.terms.clone(), self.terms.setup.rulebook());
        let typed = [0, 1].map(|place| match terms.names[place].trim() {
            "" => say!(duel.player, number = place + 1),
            name => name.into(),
        });
        let names = link::names([&typed[0], &typed[1]]);
        self.problem = names.as_ref().err().cloned();
        terms.setup.heaps = self.heaps.submit(|text| describe::read(&rulebook, text))?;
        Some(Terms { names: names.ok()?, ..terms })
    }

    /// `interrupts` says whether there is a match to go back to.
    pub fn view(&self, interrupts: bool) -> Markup {
        let Terms { setup, names, best_of, .. } = &self.terms;
        let lengths = LENGTHS.map(|count| (count.to_string(), say!(contest.best_of, count)));
        let (label, limits) = settings::position_words(&setup.game);
        html! {
            (status(if interrupts { say!(contest.replaces) } else { say!(contest.introduction) }))
            form.terms {
                div.bar {
                    @for (number, (key, name)) in (1..).zip(NAME_KEYS.iter().zip(names)) {
                        (text_field(key, &say!(contest.name, number), name))
                    }
                }
                (problem(self.problem.as_ref()))
                div.bar {
                    (settings::game_and_ending(setup))
                    (select("games", &say!(contest.length), &best_of.to_string(), &lengths))
                }
                (self.heaps.field(&label, true))
                (problem(self.heaps.problem.as_ref()))
                (limits)
                div.bar {
                    button.main type="submit" { (say!(contest.start)) }
                    @if interrupts { (Button::new(Action::Rejoin, say!(contest.back))) }
                }
            }
            div.below data-miss=(say!(contest.not_started, button = say!(contest.start))) {
                (Scene::still(&setup.rulebook(), &setup.heaps))
            }
        }
    }
}
