//! Calling each of a few positions won or lost.

use maud::{Markup, html};
use nimbook_course::{
    Answer,
    kinds::{Kind, verdict::Verdict},
};
use nimbook_engine::Outcome;

use super::{
    Correction, KindView,
    inputs::{Input, labels::Labels},
    keys::Keys,
    labels,
    question::Posed,
    reasons,
};
use crate::{
    action::Action,
    games::{describe, hints::Goal, scene::Scene},
    names,
    parts::controls::radio,
    words::joined,
};

impl KindView for Verdict {
    fn names() -> &'static [&'static str] {
        &["verdict"]
    }

    fn limits() -> &'static str {
        "a verdict has up to 6 positions, each of which must fit its game’s board"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        match keys.take_rule().left.contains_key("positions") {
            true => keys.list("positions").map(Self),
            false => keys.needed("heaps").map(|heaps| Self(vec![heaps])),
        }
    }

    fn title(&self) -> String {
        say!(kind.verdict)
    }

    fn minutes(&self) -> u32 {
        3
    }

    fn instruction(&self) -> String {
        say!(ask.verdict, count = self.0.len())
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        Box::new(List(Labels::new(&posed.game, self.0.clone(), last)))
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        posed.game_view().nudge(&posed.asking(Goal::Verdict, self.boards()))
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        posed.game_view().method(&posed.asking(Goal::Verdict, self.boards()))
    }

    fn working(&self, posed: &Posed<'_>, _: &Answer) -> Markup {
        html! { @for position in &self.0 { (reasons::picture(posed, position)) p { (reasons::because(posed, position)) } } }
    }

    fn praise(&self, posed: &Posed<'_>, _: &Answer, _: bool) -> String {
        if let [position] = &self.0[..] {
            reasons::because(posed, position)
        } else {
            say!(feedback.all_labels)
        }
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        Some(labels::correction(posed, self.0.len(), self.mark(&posed.game, answer)?.err()?))
    }

    fn describe(&self, posed: &Posed<'_>, answer: &Answer) -> Option<String> {
        let label = |(place, position)| {
            let verdict = names::outcome(Outcome::lost_if(answer.calls_lost(place)));
            say!(grid.cell, position = posed.name(position), verdict)
        };
        Some(joined(self.0.iter().enumerate().map(label), "; ") + ".")
    }
}

/// Each board with two buttons under it.
struct List(Labels);

impl Input for List {
    fn update(&mut self, action: &Action) {
        self.0.update(action);
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        self.0.confirm()
    }

    fn view(&self, open: bool) -> Markup {
        html! {
            @for (place, position) in self.0.positions.iter().enumerate() {
                div.verdict role="radiogroup" aria-label=(describe::name(&self.0.game, position)) {
                    (Scene::still(&self.0.game, position))
                    div.bar {
                        @for (value, (outcome, label)) in [(Outcome::Won, say!(exercise.won)), (Outcome::Lost, say!(exercise.lost))].into_iter().enumerate() {
                            (radio(&format!("label{place}"), value, label, self.0.labels[place] == Some(outcome), open))
                        }
                    }
                }
            }
        }
    }

    fn on_paper(&self) -> Markup {
        html! { div.pair { @for position in &self.0.positions { (Scene::still(&self.0.game, position)) } } }
    }
}
