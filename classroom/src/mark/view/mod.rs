//! What the `mark` page shows, and the parts that its places share.

mod book;
mod class;
mod gathering;
mod home;
mod plot;
mod report;
mod student;
mod written;

use maud::{Markup, Render, html};
use nimbook_widgets::{
    parts::controls::{Button, confirmation, problem, select, status, text_field},
    study::title,
};

use super::{Marking, Place, Removal};
use crate::{
    class::Standing,
    library::{Owner, key},
    results::Clash,
};

/// How many rows of a long table are on the page at once.
const PAGE: usize = 40;
/// How many questions, names or exercises a short list has.
const FEW: usize = 5;

/// The first row to show of `count`, and the buttons that turn the page.
fn paged(command: &'static str, from: usize, count: usize) -> (usize, Markup) {
    let from = from.min(count.saturating_sub(1)) / PAGE * PAGE;
    let buttons = html! {
        @if count > PAGE {
            div.bar.options {
                (Button::command(command, say!(mark.earlier)).value(from.saturating_sub(PAGE)).enabled(from > 0).repeatable())
                (Button::command(command, say!(mark.later)).value(from + PAGE).enabled(from + PAGE < count).repeatable())
                p.aside { (say!(mark.showing, first = from + 1, last = count.min(from + PAGE), count)) }
            }
        }
    };
    (from, buttons)
}

/// A field whose form Enter sends, and the button that does the same.
fn one_field_form(field: &str, label: &str, value: &str, button: Button) -> Markup {
    html! { form.entry { (text_field(field, label, value)) (button) } }
}

fn link_to(place: Place, label: impl Render) -> Markup {
    html! { a href={ "#" (place.fragment()) } { bdi { (label) } } }
}

/// Questions on what has been decided in two ways. `command` answers them.
fn clashes<T>(command: &'static str, clashes: Vec<Clash<T>>) -> Markup {
    let mut places = 0..;
    html! {
        @if !clashes.is_empty() {
            div.note.bad.clashes {
                p.ask { b { (say!(clash.count, count = clashes.len())) } " " (say!(clash.meanwhile)) }
                @for Clash { question, answers } in clashes.into_iter().take(FEW) {
                    div.below role="group" aria-label=(question) {
                        p.ask { (question) }
                        div.bar { @for (answer, place) in answers.into_iter().zip(&mut places) { (Button::command(command, answer.label).value(place)) } }
                    }
                }
            }
        }
    }
}

/// The buttons for each format, and how to import the files.
fn exports(of_term: bool) -> Markup {
    let formats = [say!(mark.csv), say!(mark.csv_semicolon), say!(mark.moodle), say!(mark.canvas)];
    html! {
        div.bar { @for (place, label) in formats.into_iter().enumerate() { (Button::command("export", label).value(place)) } }
        @for (title, steps) in [(say!(import.moodle), say!(import.moodle_steps)), (say!(import.canvas), say!(import.canvas_steps))] {
            details.fold { summary { (title) } ol { @for step in steps.split('|') { li { (step) } } } @if of_term { p.aside { (say!(import.term)) } } }
        }
    }
}

impl Marking {
    /// The way back, and the name of the place.
    fn heading(&self, name: &str) -> Markup {
        let class = self.term.class.as_ref().filter(|_| matches!(self.place, Place::Book(_)));
        html! {
            p.trail {
                (link_to(Place::Home, say!(home.all)))
                @if let Some(class) = class { " › " (link_to(Place::Class(class.id()), class.name())) }
            }
            h2.place tabindex="-1" data-attend=[self.has_moved.then(|| self.place.fragment())] { bdi { (name) } }
        }
    }

    fn confirm(&self, removal: &Removal, question: &str, yes: String) -> Markup {
        html! { div { @if self.removing.as_ref() == Some(removal) { (confirmation(question, Button::command("really-erase", yes))) } } }
    }

    /// The choice of how an assignment counts for the student whose panel is open.
    fn standing(&self, id: u32, label: &str) -> Option<Markup> {
        let standing = self.term.class.as_ref()?.standings(id).remove(&self.seat_in(id)?);
        let chosen = Standing::ALL.iter().position(|&it| Some(it) == standing);
        let options =
            (0..).zip(Standing::ALL).map(|(place, it): (u8, _)| (place.to_string(), it.name()));
        let options =
            Vec::from_iter([(String::new(), say!(counting.as_it_came))].into_iter().chain(options));
        Some(select(
            &key("standing:", id),
            label,
            &chosen.map(|it| it.to_string()).unwrap_or_default(),
            &options,
        ))
    }

    /// Where it is kept, and the button that saves it.
    fn keeping(&self, save: String, erase: Button) -> Markup {
        html! {
            p { (if self.library.is_refused() { say!(mark.not_kept) } else { say!(mark.kept_here) }) }
            div.bar { (Button::command("save", save)) (erase) }
        }
    }

    fn at_risk(&self) -> Markup {
        let owners = self.library.at_risk();
        let name = |owner| match owner {
            Owner::Class(id) => self.library.class(id).map(|class| class.name().to_owned()),
            Owner::Book(id) => self.library.summary(id).map(|it| title(&it.assignment)),
        };
        html! {
            @if !owners.is_empty() {
                div.note.bad role="alert" data-unsaved {
                    p.ask { (say!(mark.at_risk)) }
                    div.bar { @for (place, owner) in owners.into_iter().enumerate() { (Button::command("rescue", say!(mark.save_now, name = name(owner).unwrap_or_default())).value(place).main()) } }
                }
            }
        }
    }

    fn progress(&self) -> Markup {
        let shown = self.shown();
        let sheets = || shown.iter().filter_map(|id| self.term.sheets.get(id));
        let (done, count) = match self.place {
            Place::Book(_) => {
                sheets().next().map_or((0, 0), |it| (it.done(), it.book.entries.len()))
            }
            _ => (sheets().filter(|sheet| sheet.results.is_some()).count(), shown.len()),
        };
        html! { label.field.below { span { (say!(mark.working, done, count)) } progress max=(count.max(1)) value=(done) {} } }
    }

    pub(super) fn draw(&self) -> Markup {
        html! {
            div { (self.at_risk()) }
            // Another place is another element, in which every fold starts closed.
            div id={ "mark-" (self.place.fragment()) } {
                @match (self.place, &self.term.class) {
                    (Place::Class(_), Some(class)) => (self.class_page(class)),
                    (Place::Book(_), _) => (self.book().map_or_else(|| self.progress(), |book| self.book_page(book))),
                    _ => (self.home()),
                }
            }
            div.news { (problem(self.problem.as_ref())) (status(&self.news)) }
        }
    }
}
