//! Labelling every position of a game tree.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{Kind, tree::Tree},
};
use nimbook_engine::{Outcome, Position};

use super::{
    Correction, KindView,
    inputs::{
        Input,
        labels::{Labelling, Labels},
    },
    keys::Keys,
    labels,
    question::Posed,
};
use crate::{games::hints, names, words::paragraph};

impl KindView for Tree {
    fn names() -> &'static [&'static str] {
        &["tree"]
    }

    fn limits() -> &'static str {
        "a tree has up to 24 lines"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        keys.take_rule().needed("heaps").map(Self)
    }

    fn title(&self) -> String {
        say!(kind.backwards)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        say!(ask.tree)
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let nodes = self.nodes();
        let labels = Labels::new(&posed.game, self.positions(), last);
        Box::new(Labelling {
            labels,
            draw: Box::new(move |labels, live| draw(labels, &nodes, live)),
            how: say!(exercise.press_node),
        })
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        labels::from_the_end(posed)
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        paragraph([say!(method.tree), hints::labelling_rule(&posed.game)]).render()
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.key(posed, solution).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        say!(feedback.all_labels)
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        Some(labels::correction(
            posed,
            self.positions().len(),
            self.mark(&posed.game, answer)?.err()?,
        ))
    }

    fn describe(&self, posed: &Posed<'_>, answer: &Answer) -> Option<String> {
        Some(labels::describe(posed, &self.positions(), answer))
    }
}

fn draw(labels: &Labels, nodes: &[(usize, Position)], live: bool) -> Markup {
    html! {
        div.tray {
            ul.tree data-rove[live] {
                @for (line, (depth, position)) in nodes.iter().enumerate() {
                    @let place = labels.positions.iter().position(|other| other == position).unwrap_or(0);
                    @let label = labels.labels[place];
                    @let face = html! { (if position.is_over() { say!(exercise.empty) } else { position.joined(", ") }) " " b { (label.map_or_else(|| "?".into(), names::outcome)) } };
                    li style={ "--depth:" (depth) } {
                        @if live {
                            button.node type="button" data-action="pick" data-value=(place) data-outcome=[label.map(Outcome::name)]
                                aria-description=(say!(exercise.depth, count = depth)) tabindex=(if line == 0 { "0" } else { "-1" }) { (face) }
                        } @else {
                            span.node data-outcome=[label.map(Outcome::name)] { (face) }
                        }
                    }
                }
            }
        }
    }
}
