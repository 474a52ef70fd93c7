//! Writing a number in binary, or reading it from its digits.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{
        Kind,
        binary::{Binary, WrongColumn},
    },
};
use nimbook_engine::binary;

use super::{
    Correction, KindView,
    inputs::{Input, digits::Digits, number::NumberInput},
    keys::Keys,
    question::Posed,
};
use crate::{
    parts::columns::{BinaryRow, Columns, place_values},
    words::joined,
};

impl KindView for Binary {
    fn names() -> &'static [&'static str] {
        &["to-binary", "from-binary"]
    }

    fn limits() -> &'static str {
        "its number must be from 1 to 255"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        Some(Self { number: keys.needed("number")?, is_written: keys.kind == "to-binary" })
    }

    fn title(&self) -> String {
        say!(kind.binary)
    }

    fn minutes(&self) -> u32 {
        1
    }

    fn instruction(&self) -> String {
        match self.is_written {
            true => say!(ask.to_binary, number = self.number),
            false => say!(ask.from_binary, digits = format!("{:b}", self.number)),
        }
    }

    fn input(&self, _: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        match self.is_written {
            true => Box::new(Digits::new(&[], self.number.into(), last)),
            false => Box::new(NumberInput::new(Markup::default(), last)),
        }
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        match self.is_written {
            true => say!(nudge.to_binary, number = self.number),
            false => say!(nudge.from_binary, columns = place_values(self.number.into())),
        }
    }

    fn method(&self, _: &Posed<'_>) -> Markup {
        let number = u64::from(self.number);
        let power = binary::leading(number).unwrap_or(0);
        match (self.is_written, number - power) {
            (true, 0) => say!(method.groups).render(),
            (true, left) => say!(method.to_binary, power, left).render(),
            (false, _) => {
                html! { (say!(method.from_binary)) (Columns::new(vec![BinaryRow { label: "?".into(), ..BinaryRow::of(number) }], 0)) }
            }
        }
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.praise(posed, solution, false).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        let (number, powers) = (self.number, joined(binary::powers(self.number.into()), " + "));
        say!(binary.result, number, powers, digits = format!("{number:b}"))
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let WrongColumn { given, power } = self.mark(&posed.game, answer)?.err()?;
        Some(Correction::from(match self.is_written {
            true => say!(feedback.digits_make, given, number = self.number, power),
            false => say!(feedback.written, given, digits = format!("{given:b}"), power),
        }))
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.number().map(|number| match self.is_written {
            true => say!(answer.binary, digits = format!("{number:b}"), number),
            false => format!("{number}."),
        })
    }
}
