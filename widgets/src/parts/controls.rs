//! Buttons, fields, and the sentence that announces each change.

use maud::{Markup, Render, html};
use nimbook_engine::Ending;

use crate::{action::Action, names};

/// A button that sends an [`Action`].
pub struct Button {
    name: &'static str,
    value: Option<usize>,
    label: String,
    main: bool,
    enabled: bool,
    pressed: Option<bool>,
    repeatable: bool,
}

impl Button {
    /// The button for one of the actions that many widgets share.
    pub fn new(action: Action, label: String) -> Self {
        Self {
            name: action.name(),
            value: action.value(),
            label,
            main: false,
            enabled: true,
            pressed: None,
            repeatable: false,
        }
    }

    /// The button for an [`Action::Command`].
    pub fn command(name: &'static str, label: String) -> Self {
        Self { name, ..Self::new(Action::Refresh, label) }
    }

    /// The same, sending a number too.
    pub fn value(self, value: usize) -> Self {
        Self { value: Some(value), ..self }
    }

    /// The same, as the one that is most likely wanted.
    pub fn main(self) -> Self {
        Self { main: true, ..self }
    }

    /// The same, able to act or not.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The same, as a switch that is on or off.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// The same, as one that people press twice on purpose. Others ignore the second press of a double click.
    pub fn repeatable(self) -> Self {
        Self { repeatable: true, ..self }
    }
}

impl Render for Button {
    // `aria-disabled` rather than `disabled`, which would drop the focus at the end of a sequence.
    fn render(&self) -> Markup {
        html! {
            button.main[self.main] type="button" data-action=(self.name) data-value=[self.value] data-repeats[self.repeatable]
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

/// The general steps of a proof, with the one that is in use picked out.
pub(crate) fn facts(wordings: impl IntoIterator<Item = String>, current: Option<usize>) -> Markup {
    html! {
        ol.facts {
            @for (place, wording) in wordings.into_iter().enumerate() {
                li value=(place + 1) aria-current=[(current == Some(place)).then_some("step")] { (wording) }
            }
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
    let options = Ending::BOTH.map(|ending| (ending.name(), names::ending(ending)));
    select("rule", &say!(controls.ending), chosen.name(), &options)
}

/// One of the radio buttons that share `name`.
pub fn radio(name: &str, value: usize, label: impl Render, checked: bool, enabled: bool) -> Markup {
    html! {
        label.option {
            input type="radio" name=(name) value=(value) autocomplete="off" checked[checked] disabled[!enabled && !checked];
            span { (label) }
        }
    }
}

/// A button that opens the device's files, which arrive as [`Action::Files`].
pub fn file_picker(name: &str, label: &str, several: bool) -> Markup {
    html! { label.picker { input.unseen type="file" name=(name) multiple[several]; (label) } }
}

/// What was wrong with the last thing that the reader did. Screen readers speak it at once.
pub fn problem(problem: Option<&String>) -> Markup {
    html! { p.problem role="alert" { @if let Some(problem) = problem { (problem) } } }
}

/// A question that must be answered before something is removed. `yes` is the command that goes on.
pub fn confirmation(question: &str, yes: Button) -> Markup {
    html! {
        div.note.bad role="alert" {
            p.ask { (question) }
            div.bar { (yes) (Button::new(Action::Back, say!(controls.cancel)).main()) }
        }
    }
}

/// A field for one line of text.
pub fn text_field(name: &str, label: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input type="text" name=(name) value=(value) autocomplete="off"; } }
}

/// A field to paste into.
pub fn text_area(name: &str, label: &str, value: &str) -> Markup {
    // The HTML parser drops a line break that comes first, so there is always one to drop.
    html! { label.field { span { (label) } textarea.code name=(name) rows="3" autocomplete="off" spellcheck="false" { "\n" (value) } } }
}

/// A box to tick.
pub fn checkbox(name: &str, label: &str, checked: bool) -> Markup {
    html! { label.tick { input type="checkbox" name=(name) autocomplete="off" checked[checked]; (label) } }
}

/// The field where a reader types numbers of their own, and what was wrong with the last try.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct NumbersField {
    pub text: String,
    pub problem: Option<String>,
}

impl NumbersField {
    pub const NAME: &str = "numbers";

    pub fn holding(numbers: &nimbook_engine::Position) -> Self {
        Self { text: numbers.joined(" "), problem: None }
    }

    /// Follows the reader's typing.
    pub fn update(&mut self, action: &Action) {
        if let Some(value) = action.sets(Self::NAME) {
            value.clone_into(&mut self.text);
        }
    }

    /// What `read` makes of the text. If it refuses, the text stays and its reason is shown.
    pub fn submit<T>(&mut self, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        let result = read(&self.text);
        self.problem = result.as_ref().err().cloned();
        result.ok()
    }

    /// The field alone, for a form that the caller draws.
    pub fn field(&self, label: &str, editable: bool) -> Markup {
        html! {
            label.field {
                span { (label) }
                input type="text" name=(Self::NAME) value=(self.text) autocomplete="off" spellcheck="false"
                    enterkeyhint="go" readonly[!editable] aria-invalid=[self.problem.as_ref().map(|_| "true")];
            }
        }
    }

    pub fn view(&self, label: &str, button: &str) -> Markup {
        html! {
            form.entry {
                (self.field(label, true))
                button type="submit" { (button) }
                (problem(self.problem.as_ref()))
            }
        }
    }
}
