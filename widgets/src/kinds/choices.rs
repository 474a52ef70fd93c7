//! Choosing every right one of an author's options.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{
        Kind,
        choices::{Choices, Wrong},
    },
};

use super::{
    Correction, KindView,
    choice::{NONE_RIGHT, Written, has_several_right},
    inputs::Input,
    keys::Keys,
    question::{Line, Posed},
};
use crate::{action::Action, claims::Key, names::letter, words::listed};

impl KindView for Choices {
    fn names() -> &'static [&'static str] {
        &["choices"]
    }

    fn reads(keys: &Keys<'_>) -> bool {
        keys.kind == "choices" || (keys.kind == "choice" && has_several_right(keys))
    }

    fn limits() -> &'static str {
        "a choice has 2 to 8 options"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        let options: Vec<Written> = keys.list("options")?;
        let right = (0..8).zip(&options).map(|(place, it)| u8::from(it.right) << place).sum();
        if options.iter().all(|option| !option.right) {
            keys.claims.fault(&[Key::Name("options")], NONE_RIGHT);
            return None;
        }
        keys.lines.extend(options.into_iter().map(|Written { say, why, .. }| Line { say, why }));
        Some(Self { options: keys.lines.len().try_into().unwrap_or(u8::MAX), right })
    }

    fn title(&self) -> String {
        say!(choices.title)
    }

    fn minutes(&self) -> u32 {
        2
    }

    fn instruction(&self) -> String {
        say!(choices.ask)
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let label = |place| html! { b { (letter(place)) } " " (posed.line(place)) };
        let labels = (0..self.options.into()).map(label).collect();
        Box::new(Ticks { labels, chosen: last.and_then(Answer::number).unwrap_or(0) })
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(choices.nudge)
    }

    fn method(&self, _: &Posed<'_>) -> Markup {
        match self.right.count_ones() {
            // Their number would be the answer.
            count if count == self.options.into() => say!(choices.each),
            count => say!(choices.count, count),
        }
        .render()
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.key(posed, solution).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        String::new()
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let words = match self.mark(&posed.game, answer)?.err()? {
            Wrong::Chosen(place) => match posed.why_not(place) {
                Some(why) => html! { (say!(method.choice, option = letter(place))) " " (why) },
                None => say!(choices.some_wrong).render(),
            },
            Wrong::Missed(place) => {
                html! { (say!(choices.more)) @if let Some(why) = posed.why_not(place) { " " (why) } }
            }
        };
        Some(Correction { words, misjudged: None })
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.number().map(|bits| listed(self.places(bits).map(letter)) + ".")
    }

    fn needs_words(&self) -> bool {
        true
    }
}

struct Ticks {
    labels: Vec<Markup>,
    chosen: u64,
}

impl Input for Ticks {
    fn update(&mut self, action: &Action) {
        for place in 0..self.labels.len() {
            if let Some(value) = action.sets(&format!("option{place}")) {
                self.chosen = self.chosen & !(1 << place) | u64::from(!value.is_empty()) << place;
            }
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        (self.chosen != 0).then(|| Answer::of_number(self.chosen)).ok_or_else(|| say!(choices.none))
    }

    fn view(&self, open: bool) -> Markup {
        html! {
            div.choices role="group" aria-label=(say!(exercise.options)) {
                @for (place, label) in self.labels.iter().enumerate() {
                    label.option {
                        input type="checkbox" name={ "option" (place) } autocomplete="off" checked[self.chosen >> place & 1 == 1] disabled[!open];
                        span { (label) }
                    }
                }
            }
        }
    }

    fn on_paper(&self) -> Markup {
        html! { ul.plain { @for label in &self.labels { li { (label) } } } }
    }
}
