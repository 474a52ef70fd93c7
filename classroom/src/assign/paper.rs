//! Worksheets, with each student's own numbers, and their answer key.

use std::collections::BTreeMap;

use maud::{Markup, html};
use nimbook_course::Assignment;
use nimbook_widgets::{Outline, keeping::title, names::date};

use super::Reference;
use crate::{items, names};

const MOST_SHEETS: usize = 100;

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
        @if key { p.key { (say!(paper.way_back, reference)) " " a href={ (page) "#" (assignment.fragment()) } { (page) } } }
    })
}

pub fn worksheet(assignment: &Assignment, outline: &Outline, name: &str, page: &str) -> Markup {
    html! {
        section.worksheet {
            header {
                h3 { bdi { (title(assignment)) } " · " bdi { (name) } }
                p.aside { (say!(paper.reference, reference = Reference::of(assignment), page)) }
                @if let Some(due) = assignment.due { p { (say!(paper.due, date = date(due))) } }
            }
            @for item in items::list(assignment, outline) {
                div.widget { div.head { b { (item.name()) } span { bdi { (name) } } } (item.question(assignment.seed(name)).on_paper()) p.answer-line { (say!(paper.answer)) } }
            }
        }
    }
}

fn answers(assignment: &Assignment, outline: &Outline, name: &str) -> Markup {
    html! {
        section.key {
            h3 { (say!(paper.key)) " · " bdi { (title(assignment)) } " · " bdi { (name) } " · " (Reference::of(assignment)) }
            @for item in items::list(assignment, outline) { p { b { (item.label) } " " (item.question(assignment.seed(name)).key()) } }
        }
    }
}
