//! Giving the Grundy values of single heaps, from 0 up.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{Kind, labels::WrongValue, values::Values},
};
use nimbook_engine::{Position, Rulebook};

use super::{
    Correction, KindView, grundy_values,
    inputs::{Input, values::ValueFields},
    keys::Keys,
    question::Posed,
};
use crate::parts::strip::strip;

impl KindView for Values {
    fn names() -> &'static [&'static str] {
        &["values"]
    }

    fn limits() -> &'static str {
        "a row of values has a `largest` from 1 to 20 that has a move"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        keys.needed("largest").map(Self)
    }

    fn title(&self) -> String {
        say!(kind.values)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        say!(ask.values)
    }

    fn input(&self, _: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let count = usize::from(self.0) + 1;
        let picture = move |given: Option<&[_]>| html! { @if given.is_none() { (strip(&vec![String::new(); count], &|_| "")) } };
        Box::new(ValueFields::new((0..count).map(name).collect(), last, Box::new(picture)))
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(nudge.mex)
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        let heap = usize::from(self.0).div_ceil(2);
        grundy_values::method(&posed.game, &name(heap), &reached(&posed.game, heap))
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.key(posed, solution).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        say!(feedback.all_labels)
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let WrongValue { place, given } = self.mark(&posed.game, answer)?.err()?;
        Some(grundy_values::correction(
            &posed.game,
            &name(place),
            &reached(&posed.game, place),
            given,
        ))
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        let Answer::Heaps(values) = answer else { return None };
        Some(say!(answer.values, values = values.joined(", ")))
    }
}

fn name(heap: usize) -> String {
    say!(strip.heap, size = heap)
}

/// The values of all that a heap can move to.
fn reached(game: &Rulebook, heap: usize) -> Vec<u64> {
    game.options(&Position::new([heap as u64])).iter().filter_map(|next| game.value(next)).collect()
}
