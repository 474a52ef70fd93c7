//! Finding a nim-sum, digit by digit or as a number.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{Kind, binary::WrongColumn, nim_sum::NimSum},
};
use nimbook_engine::binary;

use super::{
    Correction, KindView,
    inputs::{Input, digits::Digits, number::NumberInput},
    keys::Keys,
    question::Posed,
};
use crate::{
    names,
    parts::columns::{Columns, balance, place_values},
};

impl KindView for NimSum {
    fn names() -> &'static [&'static str] {
        &["sum-digits", "sum"]
    }

    fn limits() -> &'static str {
        "a sum has 2 to 8 numbers up to 255"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        Some(Self { numbers: keys.needed("numbers")?, in_digits: keys.kind == "sum-digits" })
    }

    fn title(&self) -> String {
        names::nim_sum()
    }

    fn minutes(&self) -> u32 {
        2
    }

    fn instruction(&self) -> String {
        let sum = self.numbers.joined(" ⊕ ");
        if self.in_digits { say!(ask.sum_digits, sum) } else { say!(ask.sum, sum) }
    }

    fn input(&self, _: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        match self.in_digits {
            true => Box::new(Digits::new(self.numbers.sizes(), self.numbers.largest(), last)),
            false => Box::new(NumberInput::new(Markup::default(), last)),
        }
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(nudge.sum, columns = place_values(self.numbers.largest()))
    }

    fn method(&self, _: &Posed<'_>) -> Markup {
        match self.in_digits {
            true => say!(method.sum_digits).render(),
            false => html! { (say!(method.sum)) (Columns::unsummed(&self.numbers)) },
        }
    }

    fn working(&self, _: &Posed<'_>, _: &Answer) -> Markup {
        html! { (Columns::summing(self.numbers.sizes())) p { (balance(&self.numbers)) } }
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        balance(&self.numbers)
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let WrongColumn { given, power } = self.mark(&posed.game, answer)?.err()?;
        if !self.in_digits && given.to_string() == format!("{:b}", self.numbers.nim_sum()) {
            return Some(say!(feedback.in_binary).into());
        }
        let (digit, count) =
            (u8::from(binary::has(given, power)), self.numbers.ones_in_column(power));
        Some(say!(feedback.column, digit, power, count).into())
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.number().map(|number| match self.in_digits {
            true => say!(answer.binary, digits = format!("{number:b}"), number),
            false => format!("{number}."),
        })
    }
}
