//! The current assignment's exercises, and the bar that carries them through the chapters.

use maud::{Markup, html};
use nimbook_course::{Assignment, FULL_MARKS, homework::Homework};

use super::{FOLDER_PAGE, platform::Launch};
use crate::{
    Chapter, World,
    parts::standing::{Standing, ring},
};

/// What a retry, a hint and a shown solution cost, in the same words for teacher and student.
pub fn marking_rule() -> String {
    say!(homework.rule, full = FULL_MARKS)
}

/// What an assignment is called.
pub fn title(assignment: &Assignment) -> String {
    if assignment.title.trim().is_empty() {
        say!(homework.untitled)
    } else {
        assignment.title.clone()
    }
}

/// Who is doing the homework.
pub(super) fn student_name<'a>(homework: &'a Homework, world: &'a World) -> &'a str {
    world.platform.as_ref().map_or(&homework.student.name, Launch::shown_name)
}

/// One item of an assignment, and where the book has it now.
pub(super) struct Tick<'a> {
    pub standing: Standing,
    /// Its chapter, its place there and its id, unless it has left the book.
    pub home: Option<(&'a Chapter, usize, &'a str)>,
}

pub(super) fn ticks<'a>(homework: &Homework, world: &'a World) -> Vec<Tick<'a>> {
    let items = homework.assignment.items.iter().enumerate();
    let tick = |(place, item): (usize, &nimbook_course::assignment::Item)| Tick {
        standing: match homework.standing(&world.shelf, place) {
            Some((true, _)) => Standing::Done,
            Some(_) => Standing::Begun,
            None => Standing::Untried,
        },
        home: world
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

/// The bar at the foot of the window, while an assignment is current.
pub fn bar(world: &World) -> Option<Markup> {
    let homework = Homework::current(&world.shelf).filter(|_| world.outline.here != FOLDER_PAGE)?;
    let (ticks, root) = (ticks(&homework, world), world.outline.root());
    let (done, count) = (done(&ticks), ticks.len());
    let state = match homework.copy_is_current(&world.shelf) {
        _ if world.platform.is_some() => say!(homework.bar_platform, done, count),
        Some(true) => say!(homework.bar_copied, done, count),
        _ => say!(homework.bar_not_handed_in, done, count),
    };
    let onward =
        if world.platform.is_some() { say!(homework.open) } else { say!(homework.open_to_hand_in) };
    Some(html! {
        details {
            summary {
                (ring(done, count))
                span {
                    b { bdi { (student_name(&homework, world)) } " · " bdi { (title(&homework.assignment)) } }
                    small { (state) }
                }
            }
            div.sheet { (links(&ticks, &root)) p { a href={ (root) (FOLDER_PAGE) } { (onward) } } }
        }
    })
}
