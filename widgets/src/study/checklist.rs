//! The current assignment's exercises, and the bar that carries them through the chapters.

use maud::{Markup, html};
use nimbook_course::{FULL_MARKS, homework::Homework};

use super::HOMEWORK_PAGE;
use crate::{
    context::{Context, Launch},
    keeping::title,
    outline::Chapter,
    parts::standing::{Standing, ring},
};

/// The page that shows the whole assignment, and the teacher's pages, where a preview is not homework.
const WITHOUT_BAR: [&str; 4] = [HOMEWORK_PAGE, "teach.html", "assign.html", "mark.html"];

/// What a retry, a hint and a shown solution cost, in the same words for teacher and student.
pub fn marking_rule() -> String {
    say!(homework.rule, full = FULL_MARKS)
}

/// Who is doing the homework.
pub(super) fn student_name<'a>(homework: &'a Homework, context: &'a Context) -> &'a str {
    context.platform.as_ref().map_or(&homework.student.name, Launch::shown_name)
}

/// One item of an assignment, and where the book has it now.
pub(super) struct Tick<'a> {
    pub standing: Standing,
    /// Its chapter, its place there and its id, unless it has left the book.
    pub home: Option<(&'a Chapter, usize, &'a str)>,
}

pub(super) fn ticks<'a>(homework: &Homework, context: &'a Context) -> Vec<Tick<'a>> {
    let items = homework.assignment.items.iter().enumerate();
    let tick = |(place, item): (usize, &nimbook_course::assignment::Item)| Tick {
        standing: match homework.standing(&context.shelf, place) {
            Some((true, _)) => Standing::Done,
            Some(_) => Standing::Begun,
            None => Standing::Untried,
        },
        home: context
            .outline
            .listings()
            .find(|(_, _, listing)| item.is(&listing.id))
            .map(|(chapter, place, listing)| (chapter, place, listing.id.as_str())),
    };
    items.map(tick).collect()
}

pub(super) fn done(ticks: &[Tick<'_>]) -> usize {
    ticks.iter().filter(|tick| tick.standing == Standing::Done).count()
}

/// A link to each exercise that is still in the book, under its chapter's name.
pub(super) fn links(ticks: &[Tick<'_>], root: &str) -> Markup {
    let placed: Vec<_> =
        ticks.iter().filter_map(|tick| Some((tick.standing, tick.home?))).collect();
    html! {
        @for run in placed.chunk_by(|(_, (one, ..)), (_, (other, ..))| one.page == other.page) {
            @let (_, (chapter, ..)) = run[0];
            div.chapter {
                p { a href={ (root) (chapter.page) } { (chapter.name()) } }
                div.pills { @for &(standing, (_, place, id)) in run { (standing.link(&chapter.label(place), &format!("{root}{}", chapter.address(id)))) } }
            }
        }
    }
}

pub fn bar(context: &Context) -> Option<Markup> {
    let has_bar = !WITHOUT_BAR.contains(&context.outline.here.as_str());
    let homework = Homework::current(&context.shelf).filter(|_| has_bar)?;
    let (ticks, root) = (ticks(&homework, context), context.outline.root());
    let (done, count) = (done(&ticks), ticks.len());
    let state = match homework.copy_is_current(&context.shelf) {
        _ if context.platform.is_some() => say!(homework.bar_platform, done, count),
        Some(true) => say!(homework.bar_copied, done, count),
        _ => say!(homework.bar_not_handed_in, done, count),
    };
    let onward = if context.platform.is_some() {
        say!(homework.open)
    } else {
        say!(homework.open_to_hand_in)
    };
    Some(html! {
        details {
            summary {
                (ring(done, count))
                span {
                    b { bdi { (student_name(&homework, context)) } " · " bdi { (title(&homework.assignment)) } }
                    small { (state) }
                }
            }
            div.sheet { (links(&ticks, &root)) p { a href={ (root) (HOMEWORK_PAGE) } { (onward) } } }
        }
    })
}
