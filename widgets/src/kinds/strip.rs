//! Labelling single heaps won or lost, from 0 up.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{Kind, strip::Strip},
};
use nimbook_engine::Outcome;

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
use crate::{games::hints, words::paragraph};

impl KindView for Strip {
    fn names() -> &'static [&'static str] {
        &["strip"]
    }

    fn limits() -> &'static str {
        "a strip has a `largest` from 1 to 20 that has a move"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        keys.take_rule().needed("largest").map(Self)
    }

    fn title(&self) -> String {
        say!(kind.backwards)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        say!(ask.strip)
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let labels = Labels::new(&posed.game, self.positions(), last);
        Box::new(Labelling { labels, draw: Box::new(draw), how: say!(exercise.press_square) })
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        labels::from_the_end(posed)
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        paragraph([say!(method.strip), hints::labelling_rule(&posed.game)]).render()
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

fn draw(labels: &Labels, live: bool) -> Markup {
    html! {
        div.tray.strip data-rove[live] {
            @for (place, label) in labels.labels.iter().enumerate() {
                @let sign = labels.sign(place, live);
                @let face = html! { small { (place) } " " b { (sign) } };
                @if live {
                    button.(label.map_or("", Outcome::name)) type="button" data-action="pick" data-value=(place) aria-label={ (place) " " (sign) ", " (labels.described(place)) }
                        tabindex=(if place == labels.latest { "0" } else { "-1" }) { (face) }
                } @else {
                    span.(label.map_or("", Outcome::name)) { (face) }
                }
            }
        }
    }
}
