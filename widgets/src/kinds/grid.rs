//! Labelling two heaps of every size, in a square table.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{Kind, grid::Grid},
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
use crate::{
    games::hints,
    parts::squares::{Square, SquareFace, Squares},
    words::paragraph,
};

impl KindView for Grid {
    fn names() -> &'static [&'static str] {
        &["grid"]
    }

    fn limits() -> &'static str {
        "a grid has a `largest` from 1 to 6, and `beside` is no larger"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        let largest = keys.take_rule().needed("largest")?;
        Some(Self { largest, beside: keys.optional("beside").unwrap_or(0) })
    }

    fn title(&self) -> String {
        say!(kind.backwards)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        if self.beside == 0 { say!(ask.grid) } else { say!(ask.grid_beside, beside = self.beside) }
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let largest = self.largest.into();
        let labels = Labels::new(&posed.game, self.positions(), last);
        Box::new(Labelling {
            labels,
            draw: Box::new(move |labels, live| draw(labels, largest, live)),
            how: say!(exercise.press_square),
        })
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        labels::from_the_end(posed)
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        paragraph([say!(method.grid), hints::labelling_rule(&posed.game)]).render()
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

fn draw(labels: &Labels, largest: u64, live: bool) -> Markup {
    let face = |Square(row, column)| {
        let place = (row * (largest + 1) + column) as usize;
        let class = labels.labels[place].map_or("", Outcome::name).into();
        SquareFace { text: labels.sign(place, live), label: Some(labels.described(place)), class }
    };
    let picked = Square::numbered(labels.latest, largest).filter(|_| live);
    html! { div.labelling { (Squares { caption: say!(grid.caption), largest, picked }.view(&face)) } }
}
