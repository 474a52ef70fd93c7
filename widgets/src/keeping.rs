//! What a page says about where work goes, and whether it is safe there.

use maud::{Markup, html};
use nimbook_course::{Assignment, Store, Unkept, homework::Homework, progress};

use crate::{action::Action, context::Context};

/// The command that tells a widget that its text is on the clipboard.
pub const COPIED: &str = "copied";
/// The one that tells it that the browser has refused.
pub const NOT_COPIED: &str = "not-copied";
/// The note of how many exercises were done when progress was last saved as a file.
const SAVED: &str = "saved";
/// With this many more done, the reader is reminded to save.
const WORTH_SAVING: usize = 5;

/// The warning that the latest work will not last, if it will not.
pub(crate) fn warning(store: &Store) -> Markup {
    let sentence = store.unkept().map(|unkept| match unkept {
        Unkept::Blocked => say!(keeping.blocked),
        Unkept::Full => say!(keeping.full),
        Unkept::Unsent => say!(keeping.unsent),
        Unkept::Uncounted => say!(keeping.uncounted),
    });
    html! { @if let Some(sentence) = sentence { p.note.bad.unkept role="alert" { (sentence) } } }
}

/// A hand-in code, ready to be selected.
pub(crate) fn code(code: &str) -> Markup {
    html! { label.field { span { (say!(homework.code)) } textarea.code readonly rows="3" { (code) } } }
}

/// What came of copying, if that is what this action reports.
pub fn copy_news(action: &Action) -> Option<String> {
    match action.command().0 {
        COPIED => Some(say!(keeping.copied)),
        NOT_COPIED => Some(say!(keeping.not_copied)),
        _ => None,
    }
}

/// What can truly be said after offering a file: a page is never told whether it was saved.
pub fn download_news(name: &str) -> String {
    say!(keeping.download, name)
}

/// The name under which half a game of homework is kept.
pub(crate) fn game_name(homework: &Homework, place: usize) -> String {
    format!("game/{:08x}/{place}", homework.id())
}

fn done(context: &Context) -> usize {
    let ids = context.outline.listings().map(|(_, _, listing)| listing.id.as_str());
    progress::tally(&context.shelf, ids).0
}

/// Notes that progress has been offered as a file.
pub(crate) fn note_saved(context: &mut Context) {
    let done = done(context) as u32;
    progress::put_note(&mut context.shelf, SAVED, &done);
}

/// A prompt to save progress as a file, once there is enough to lose. Browsers erase what seems unused.
pub fn reminder(context: &Context) -> Option<Markup> {
    let saved = progress::note::<u32>(&context.shelf, SAVED).unwrap_or(0) as usize;
    let count = done(context).saturating_sub(saved);
    let link = context.outline.link("progress.html");
    let link = link.filter(|_| count >= WORTH_SAVING && context.platform.is_none())?;
    Some(html! { (say!(keeping.reminder, count)) " " a href=(link) { (say!(keeping.save)) } })
}

/// What an assignment is called.
pub fn title(assignment: &Assignment) -> String {
    if assignment.title.trim().is_empty() {
        say!(homework.untitled)
    } else {
        assignment.title.clone()
    }
}
