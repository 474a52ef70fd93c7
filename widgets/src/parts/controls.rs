//! Buttons, fields, and the sentence that announces each change.

use maud::{Markup, Render, html};
use nimbook_engine::Ending;

use crate::{Action, explain};

pub struct Button {
    action: Action,
    label: String,
    main: bool,
    enabled: bool,
    pressed: Option<bool>,
}

impl Button {
    pub fn new(action: Action, label: String) -> Self {
        Self { action, label, main: false, enabled: true, pressed: None }
    }

    pub fn main(self) -> Self {
        Self { main: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }
}

impl Render for Button {
    // `aria-disabled` rather than `disabled`, which would drop the focus at the end of a sequence.
    fn render(&self) -> Markup {
        html! {
            button.main[self.main] type="button" data-action=[self.action.name()] data-value=[self.action.value()]
                aria-pressed=[self.pressed] aria-disabled=[(!self.enabled).then_some("true")] { (self.label) }
        }
    }
}

/// The sentence under a picture. Screen readers speak it whenever it changes.
pub fn status(sentence: impl Render) -> Markup {
    roomy_status(sentence, [])
}

/// A [`status`] with room for the longest of `others`, so that the buttons below it stay put.
pub fn roomy_status(sentence: impl Render, others: impl IntoIterator<Item = String>) -> Markup {
    let longest = others.into_iter().max_by_key(String::len);
    html! { div.say data-longest=[longest] { p role="status" tabindex="-1" { (sentence) } } }
}

/// Back, next, a track to jump along, and restart, for the steps from 0 to `last`.
pub fn stepping(step: usize, last: usize, can_restart: bool) -> Markup {
    html! {
        div.bar {
            (Button::new(Action::Back, say!(controls.back)).enabled(step > 0))
            (Button::new(Action::Next, say!(controls.next)).main().enabled(step < last))
            div.track role="group" aria-label=(say!(controls.track)) data-rove {
                @for to in 0..=last {
                    button.done[to <= step] type="button" data-action="jump" data-value=(to)
                        aria-label=(say!(controls.step, step = to + 1, steps = last + 1))
                        aria-current=[(to == step).then_some("step")]
                        tabindex=(if to == step { "0" } else { "-1" }) {}
                }
            }
            (Button::new(Action::Restart, say!(controls.restart)).enabled(step > 0 || can_restart))
        }
    }
}

/// Something that may be wider than a phone, and can then be scrolled by keyboard too.
pub fn scrolling(label: &str, content: Markup) -> Markup {
    html! { div.scrolls role="group" aria-label=(label) tabindex="0" { (content) } }
}

/// A drop-down list of values with their labels.
pub fn select<V: AsRef<str>>(
    name: &str,
    label: &str,
    chosen: &str,
    options: &[(V, String)],
) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) autocomplete="off" {
                @for (value, text) in options {
                    option value=(value.as_ref()) selected[value.as_ref() == chosen] { (text) }
                }
            }
        }
    }
}

/// A drop-down list of numbers.
pub fn select_number(
    name: &str,
    label: &str,
    chosen: u64,
    numbers: impl Iterator<Item = u64>,
) -> Markup {
    let options: Vec<_> = numbers.map(|number| (number.to_string(), number.to_string())).collect();
    select(name, label, &chosen.to_string(), &options)
}

/// The choice of ending, in a field named `rule`.
pub fn select_ending(chosen: Ending) -> Markup {
    let options = Ending::BOTH.map(|ending| (ending.name(), explain::ending(ending)));
    select("rule", &say!(controls.ending), chosen.name(), &options)
}

pub fn checkbox(name: &str, label: &str, checked: bool) -> Markup {
    html! { label.tick { input type="checkbox" name=(name) autocomplete="off" checked[checked]; (label) } }
}

/// The field where a reader types numbers of their own, and what was wrong with the last try.
#[derive(Default)]
pub struct Entry {
    pub text: String,
    pub problem: Option<String>,
}

impl Entry {
    pub const NAME: &str = "numbers";

    pub fn holding(numbers: &nimbook_engine::Position) -> Self {
        Self { text: numbers.joined(" "), problem: None }
    }

    /// Follows the reader's typing.
    pub fn update(&mut self, action: &Action) {
        if let Action::Set { name, value } = action
            && name == Self::NAME
        {
            value.clone_into(&mut self.text);
        }
    }

    /// What `read` makes of the text. If it refuses, the text stays and its reason is shown.
    pub fn submit<T>(&mut self, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        let result = read(&self.text);
        self.problem = result.as_ref().err().cloned();
        result.ok()
    }

    pub fn view(&self, label: &str, button: &str) -> Markup {
        html! {
            form.entry {
                label.field {
                    span { (label) }
                    input type="text" name=(Self::NAME) value=(self.text) autocomplete="off" spellcheck="false"
                        enterkeyhint="go" aria-invalid=[self.problem.as_ref().map(|_| "true")];
                }
                button type="submit" { (button) }
                p.problem role="alert" { @if let Some(problem) = &self.problem { (problem) } }
            }
        }
    }
}
