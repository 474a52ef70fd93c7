//! The parts of the page around the widgets that follow the reader's work.

use maud::html;
use nimbook_course::{
    homework::Homework,
    progress::{self, Place},
};
use nimbook_entry::entry;
use web_sys::Element;

use super::{all, find, held, host, listen, models};
use crate::{Context, Outline, keeping, parts::standing::ring, study};

/// A heading counts as reached once it is this near the top of the window, in pixels.
const REACHED: f64 = 200.0;

/// Draws the rings in the contents, the count under the title, the prompt to save and the homework bar,
/// and shows the text that has waited long enough.
pub fn draw(page: &Element, context: &Context) -> Option<()> {
    held::release(page, &context.shelf);
    if context.is_complete {
        entry!(Homework, models::hold(page, context));
    }
    let lessons = context.outline.chapters.iter().filter(|chapter| !chapter.exercises.is_empty());
    for (chapter, drawn) in lessons.zip(all(page, "#site-contents .ring")) {
        let (done, count) = progress::tally(&context.shelf, chapter.ids());
        host::patch(&drawn, &ring(done, count).into_string());
        if let Some(meta) =
            find(page, ".meta > span").filter(|_| chapter.page == context.outline.here && done > 0)
        {
            meta.set_text_content(Some(&say!(
                general.note,
                first = "",
                second = say!(standing.ring, done, count)
            )));
        }
    }
    let reminder = keeping::reminder(context);
    let reminder = html! { p #site-reminder.note hidden[reminder.is_none()] { (reminder.unwrap_or_default()) } };
    find(page, "#site-reminder").inspect(|drawn| host::patch(drawn, &reminder.into_string()));
    let bar = study::bar(context);
    let bar = html! { aside #site-homework aria-label=(say!(homework.title)) hidden[bar.is_none()] { (bar.unwrap_or_default()) } };
    host::patch(&find(page, "#site-homework")?, &bar.into_string());
    Some(())
}

/// Where the reader is, if this page is a lesson.
pub fn place(page: &Element, outline: &Outline) -> Option<Place> {
    outline.chapter(&outline.here).filter(|chapter| !chapter.number.is_empty())?;
    let headings = all(page, "main > h2[id], div.passage > h2[id]");
    let heading =
        headings.iter().rfind(|heading| heading.get_bounding_client_rect().top() < REACHED);
    Some(Place {
        page: outline.here.clone(),
        anchor: heading.map(Element::id).unwrap_or_default(),
        section: heading.and_then(|heading| heading.text_content()).unwrap_or_default(),
    })
}

/// Tells the reader something about the whole page, until they dismiss it.
pub fn notice(page: &Element, text: &str) -> Option<()> {
    let notices = find(page, "#site-notices")?;
    let notice =
        html! { div.note.bad { p { (text) } button type="button" { (say!(notice.dismiss)) } } };
    notices.insert_adjacent_html("afterbegin", &notice.into_string()).ok()?;
    let notice = find(&notices, ".note")?;
    let button = find(&notice, "button")?;
    listen(&button, "click", move |_| {
        notice.remove();
        None
    });
    Some(())
}
