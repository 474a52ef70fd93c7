//! Giving the mex of some numbers.

use maud::{Markup, Render};
use nimbook_course::{
    Answer,
    kinds::{Kind, mex::Mex},
};

use super::{
    Correction, KindView, grundy_values,
    inputs::{Input, number::NumberInput},
    keys::Keys,
    question::Posed,
};
use crate::words::{listed, paragraph};

impl KindView for Mex {
    fn names() -> &'static [&'static str] {
        &["mex"]
    }

    fn limits() -> &'static str {
        "a mex has 1 to 12 numbers up to 255"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        keys.needed("numbers").map(Self)
    }

    fn title(&self) -> String {
        say!(kind.values)
    }

    fn minutes(&self) -> u32 {
        2
    }

    fn instruction(&self) -> String {
        say!(ask.mex, numbers = listed(self.0.sizes()))
    }

    fn input(&self, _: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        Box::new(NumberInput::new(Markup::default(), last))
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(nudge.mex)
    }

    fn method(&self, _: &Posed<'_>) -> Markup {
        paragraph([say!(method.mex), in_order(self)]).render()
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.praise(posed, solution, false).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        paragraph([in_order(self), say!(values.so, value = self.mex())])
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let given = self.mark(&posed.game, answer)?.err()?;
        let is_present = self.0.sizes().contains(&given);
        Some(
            if is_present { say!(values.present, given) } else { say!(values.not_least, given) }
                .into(),
        )
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.number().map(|number| format!("{number}."))
    }
}

fn in_order(mex: &Mex) -> String {
    say!(values.in_order, values = listed(grundy_values::distinct(mex.0.sizes())))
}
