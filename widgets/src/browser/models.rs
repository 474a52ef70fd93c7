//! Keeps the model answers of a chapter out of sight while they are set as homework.

use maud::html;
use nimbook_course::{
    activity::{Activity, Writing},
    homework::Student,
};
use web_sys::Element;

use super::{all, set};
use crate::{Context, study::HOMEWORK_PAGE};

/// Puts a note in place of each answer that the student has yet to write, and brings back the others.
pub fn hold(page: &Element, context: &Context) {
    let (store, mut waiting) = (&context.shelf, Vec::new());
    for homework in Student::seated(store).map(|it| it.homework(store)).unwrap_or_default() {
        for (place, item) in homework.assignment.items.iter().enumerate() {
            if item.activity() == Activity::Written
                && !Writing::of(&homework.work_on(store, place)).is_final
            {
                waiting.push((item.clone(), homework.assignment.fragment()));
            }
        }
    }
    for fold in all(page, "details.answer[id]") {
        let link = waiting.iter().find(|(item, _)| item.is(&fold.id())).map(|(_, link)| link);
        match (link, fold.has_attribute("hidden")) {
            (Some(link), false) => {
                let address = format!("{}{HOMEWORK_PAGE}#{link}", context.outline.root());
                let note = html! { p.note { a href=(address) { (say!(notice.answer_waits)) } } };
                _ = fold.insert_adjacent_html("afterend", &note.into_string());
            }
            (None, true) => _ = fold.next_element_sibling().inspect(|note| note.remove()),
            _ => {}
        }
        set(&fold, "hidden", link.map(|_| ""));
    }
}
