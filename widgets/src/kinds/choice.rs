//! Choosing one of an author's options.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{Kind, choice::Choice},
};
use serde::Deserialize;

use super::{
    Correction, KindView,
    inputs::{Input, options::Options},
    keys::Keys,
    question::{Line, Posed},
};
use crate::{claims::Key, names::letter, prose::Prose};

impl KindView for Choice {
    fn names() -> &'static [&'static str] {
        &["choice"]
    }

    fn reads(keys: &Keys<'_>) -> bool {
        keys.kind == "choice" && !has_several_right(keys)
    }

    fn limits() -> &'static str {
        "a choice has 2 to 8 options"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        let options: Vec<Written> = keys.list("options")?;
        let [(right, _)] =
            Vec::from_iter((0..=u8::MAX).zip(&options).filter(|(_, option)| option.right))[..]
        else {
            keys.claims.fault(&[Key::Name("options")], NONE_RIGHT);
            return None;
        };
        keys.lines.extend(options.into_iter().map(|Written { say, why, .. }| Line { say, why }));
        Some(Self { options: keys.lines.len().try_into().unwrap_or(u8::MAX), right })
    }

    fn title(&self) -> String {
        say!(kind.choice)
    }

    fn minutes(&self) -> u32 {
        1
    }

    fn instruction(&self) -> String {
        String::new()
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let label = |place| html! { b { (letter(place)) } " " (posed.line(place)) };
        Box::new(Options::new((0..self.options.into()).map(label).collect(), last, |_| {
            Markup::default()
        }))
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(nudge.choice)
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        if self.options <= 2 {
            return say!(method.each_option).render();
        }
        let wrong = usize::from((self.right + 1) % self.options);
        html! { (say!(method.choice, option = letter(wrong))) @if let Some(why) = posed.why_not(wrong) { " " (why) } }
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.key(posed, solution).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        String::new()
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let why = posed.why_not(self.mark(&posed.game, answer)?.err()?.into());
        Some(Correction {
            words: why.map_or_else(|| say!(feedback.other_option).render(), Render::render),
            misjudged: None,
        })
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.number().map(|place| format!("{}.", letter(place as usize)))
    }

    fn needs_words(&self) -> bool {
        true
    }
}

pub const NONE_RIGHT: &str = "at least one option must have `right = true`";

pub fn has_several_right(keys: &Keys<'_>) -> bool {
    let options = keys.left.get("options").and_then(toml::Value::as_array).into_iter().flatten();
    options.filter(|option| option.get("right") == Some(&true.into())).count() > 1
}

/// An option as its author writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an option such as { say = "Yes", right = true }"#)]
pub struct Written {
    pub say: Prose,
    pub why: Option<Prose>,
    #[serde(default)]
    pub right: bool,
}
