//! Worksheets, with each student's own numbers, and their answer key.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use nimbook_course::{Assignment, activity::Activity};
use nimbook_widgets::{Outline, keeping::title, names::date};

use super::Reference;
use crate::{items, names};

const MOST_SHEETS: usize = 100;
/// How many lines a written answer gets.
const LINES: usize = 6;

/// A sheet or a key for each name, one a line, or for as many numbered sheets as one number says.
/// `page` is the address at which assignments are set.
pub fn print(
    assignment: &Assignment,
    outline: &Outline,
    names: &str,
    page: &str,
    key: bool,
) -> Result<Markup, String> {
    let names: Vec<_> = match names.trim().parse::<usize>() {
        Ok(count) => {
            (1..=count.min(MOST_SHEETS + 1)).map(|number| say!(paper.numbered, number)).collect()
        }
        Err(_) => names
            .lines()
            .map(names::spaced)
            .filter(|name| !name.is_empty())
            .take(MOST_SHEETS + 1)
            .collect(),
    };
    if !(1..=MOST_SHEETS).contains(&names.len()) {
        return Err(say!(paper.how_many, limit = MOST_SHEETS));
    }
    // Two students of one name get different sheets.
    let mut seen = BTreeMap::new();
    let names = names.into_iter().map(|name| {
        match *seen.entry(names::key_of_tidy(&name)).and_modify(|count| *count += 1).or_insert(1) {
            1 => name,
            count => format!("{name} ({count})"),
        }
    });
    let reference = Reference::of(assignment);
    Ok(html! {
        @for name in names { @if key { (answers(assignment, outline, &name)) } @else { (worksheet(assignment, outline, &name, page)) } }
        @for item in items::list(assignment, outline).iter().filter(|_| key) {
            @if let Some(problem) = item.problem.as_ref().filter(|it| !it.answer.is_empty()) { section.key { h3 { (item.name()) } (PreEscaped(&problem.answer)) } }
        }
        @if key { p.key { (say!(paper.way_back, reference)) " " a href={ (page) "#" (assignment.fragment()) } { (page) } } }
    })
}

pub fn worksheet(assignment: &Assignment, outline: &Outline, name: &str, page: &str) -> Markup {
    let items = items::list(assignment, outline);
    html! {
        section.worksheet {
            header {
                h3 { bdi { (title(assignment)) } " · " bdi { (name) } }
                p.aside { (say!(paper.reference, reference = Reference::of(assignment), page)) }
                @if let Some(due) = assignment.due { p { (say!(paper.due, date = date(due))) } }
                @if !assignment.instructions().is_empty() { p.words dir="auto" { (assignment.instructions()) } }
                @for item in items.iter().filter(|it| it.item.activity() == Activity::Reading) { p { b { (item.name()) } } }
            }
            @for item in items.iter().filter(|it| it.item.activity() != Activity::Reading) {
                div.widget {
                    div.head { b { (item.name()) } span { bdi { (name) } } }
                    @if item.item.activity() == Activity::Exercise {
                        (item.question(assignment.seed(name)).on_paper()) p.answer-line { (say!(paper.answer)) }
                    } @else {
                        div.question { (PreEscaped(item.problem.as_ref().map_or("", |it| &it.question))) }
                        @for _ in 0..LINES { p.answer-line { "\u{a0}" } }
                    }
                }
            }
        }
    }
}

fn answers(assignment: &Assignment, outline: &Outline, name: &str) -> Markup {
    html! {
        section.key {
            h3 { (say!(paper.key)) " · " bdi { (title(assignment)) } " · " bdi { (name) } " · " (Reference::of(assignment)) }
            @for item in items::list(assignment, outline) {
                @if item.item.activity() == Activity::Exercise { p { b { (item.label) } " " (item.question(assignment.seed(name)).key()) } }
            }
        }
    }
}
