//! Giving the Grundy value of each point of a graph.

use maud::{Markup, Render};
use nimbook_course::{
    Answer,
    kinds::{Kind, graph::Graph, labels::WrongValue},
};

use super::{
    Correction, KindView, grundy_values,
    inputs::{Input, values::ValueFields},
    keys::Keys,
    question::Posed,
};
use crate::{names::letter, parts::graph_picture, words::joined};

impl KindView for Graph {
    fn names() -> &'static [&'static str] {
        &["graph"]
    }

    fn limits() -> &'static str {
        "a graph has 2 to 10 points"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        super::keys::read_arrows(&keys.list::<String>("arrows")?, keys.claims)
    }

    fn title(&self) -> String {
        say!(kind.values)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        say!(ask.graph)
    }

    fn input(&self, _: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let (graph, blank) = (self.clone(), vec![None; self.0.len()]);
        let picture =
            move |given: Option<&[_]>| graph_picture::draw(&graph, given.unwrap_or(&blank), None);
        Box::new(ValueFields::new((0..self.0.len()).map(name).collect(), last, Box::new(picture)))
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(nudge.mex)
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        let point = self.0.len() / 2;
        grundy_values::method(&posed.game, &name(point), &reached(self, point))
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.key(posed, solution).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        say!(feedback.all_labels)
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let WrongValue { place, given } = self.mark(&posed.game, answer)?.err()?;
        Some(grundy_values::correction(&posed.game, &name(place), &reached(self, place), given))
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        let Answer::Heaps(values) = answer else { return None };
        Some(
            joined(
                values.heaps().map(|point| format!("{}: {}", name(point.index()), point.size())),
                ", ",
            ) + ".",
        )
    }
}

fn name(point: usize) -> String {
    letter(point).into()
}

/// The values of all that a point can move to.
fn reached(graph: &Graph, point: usize) -> Vec<u64> {
    let values = graph.values();
    graph.targets(point).map(|other| values[other]).collect()
}
