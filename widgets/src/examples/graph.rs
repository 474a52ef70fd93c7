//! A game as points and arrows, with its Grundy values found one point at a time.

use maud::{Markup, html};
use nimbook_course::kinds::graph::Graph;
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::{Claims, Key},
    context::Context,
    kinds::keys::read_arrows,
    names::letter,
    parts::{
        controls::{roomy_status, stepping},
        graph_picture,
    },
    widget::{Spec, View, Widget},
    words::listed,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GraphSpec {
    arrows: Vec<String>,
}

pub struct Valuing {
    graph: Graph,
    values: Vec<u64>,
    /// How many points have their values.
    step: usize,
}

impl Spec for GraphSpec {
    type Widget = Valuing;

    fn title(&self) -> String {
        say!(graph.title)
    }

    fn check(&self, claims: &mut Claims) {
        if read_arrows(&self.arrows, claims).is_some_and(|graph| graph.0.is_empty()) {
            claims.fault(&[Key::Name("arrows")], "a graph needs at least one point");
        }
    }

    fn start(self) -> Option<Valuing> {
        let graph = read_arrows(&self.arrows, &mut Claims::default())?;
        Some(Valuing { values: graph.values(), graph, step: 0 })
    }

    fn figure(graph: &Valuing) -> Markup {
        html! { (graph.picture(graph.values.len(), None)) ul { @for step in 1..=graph.values.len() { li { (graph.sentence(step)) } } } }
    }
}

impl Valuing {
    fn picture(&self, known: usize, focus: Option<usize>) -> Markup {
        graph_picture::draw(
            &self.graph,
            &Vec::from_iter(
                (0..).zip(&self.values).map(|(point, &value)| (point < known).then_some(value)),
            ),
            focus,
        )
    }

    fn sentence(&self, step: usize) -> String {
        let Some(place) = step.checked_sub(1) else { return say!(graph.start) };
        let (point, targets) = (letter(place), Vec::from_iter(self.graph.targets(place)));
        let values = listed(targets.iter().map(|&other| self.values[other]));
        match targets.len() {
            0 => say!(graph.end, point),
            count => say!(
                graph.valued,
                point,
                count,
                targets = listed(targets.iter().copied().map(letter)),
                values,
                value = self.values[place]
            ),
        }
    }
}

impl Widget for Valuing {
    fn update(&mut self, action: Action, _: &mut Context) {
        self.step = action.step(self.step, self.values.len());
    }

    fn view(&self) -> View {
        let last = self.values.len();
        let body = html! {
            (self.picture(self.step, self.step.checked_sub(1)))
            (roomy_status(self.sentence(self.step), (0..=last).map(|step| self.sentence(step))))
            (stepping(self.step, last, false))
        };
        View {
            note: say!(controls.step, step = self.step + 1, steps = last + 1),
            body,
            ..View::default()
        }
    }
}
