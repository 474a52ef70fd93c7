//! The current assignment's items, and the bar that carries them through the chapters.

use maud::{Markup, html};
use nimbook_course::{
    Assignment, FULL_MARKS,
    activity::{Activity, Reading},
    assignment::Item,
    homework::Homework,
};

use super::HOMEWORK_PAGE;
use crate::{
    context::{Context, Launch},
    keeping::title,
    outline::Chapter,
    parts::standing::{Standing, ring},
    words::{listed, paragraph},
};

/// The page that shows the whole assignment, and the teacher's pages, where a preview is not homework.
const WITHOUT_BAR: [&str; 4] = [HOMEWORK_PAGE, "teach.html", "assign.html", "mark.html"];

/// What a retry, a hint and a shown solution cost, in the same words for teacher and student.
pub fn marking_rule() -> String {
    say!(homework.rule, full = FULL_MARKS)
}

/// How each part of an assignment counts, in the same words for teacher and student.
pub fn rules(assignment: &Assignment) -> String {
    let has = |activity| assignment.count(activity) > 0;
    let rules = [
        has(Activity::Exercise).then(marking_rule),
        has(Activity::Written).then(|| say!(homework.written_rule, full = FULL_MARKS)),
        has(Activity::Reading).then(|| say!(homework.reading_rule)),
    ];
    paragraph(rules.into_iter().flatten())
}

/// How much an assignment asks for: `1 chapter to read and 5 exercises`.
pub fn size(assignment: &Assignment) -> String {
    let count = |activity| Some(assignment.count(activity)).filter(|&count| count > 0);
    let parts = [
        count(Activity::Reading).map(|count| say!(homework.chapters, count)),
        count(Activity::Exercise).map(|count| say!(homework.exercises, count)),
        count(Activity::Written).map(|count| say!(homework.answers, count)),
    ];
    listed(parts.into_iter().flatten())
}

/// Who is doing the homework.
pub(super) fn student_name<'a>(homework: &'a Homework, context: &'a Context) -> &'a str {
    context.platform.as_ref().map_or(&homework.student.name, Launch::shown_name)
}

/// One item of an assignment, and where the book has it now.
pub(super) struct Tick<'a> {
    pub activity: Activity,
    pub standing: Standing,
    /// An exercise's chapter, its place there and its id, unless it has left the book.
    pub home: Option<(&'a Chapter, usize, &'a str)>,
}

pub(super) fn ticks<'a>(homework: &Homework, context: &'a Context) -> Vec<Tick<'a>> {
    let items = homework.assignment.items.iter().enumerate();
    let tick = |(place, item): (usize, &Item)| Tick {
        activity: item.activity(),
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

/// What is known of some reading, in words that claim no more than that.
pub fn reading_state(reading: &Reading) -> String {
    match reading.guesses.len() {
        _ if !reading.is_opened => say!(homework.not_opened),
        0 => say!(homework.opened),
        count => say!(homework.guessed, count, guessed = reading.guessed()),
    }
}

pub(super) fn done(ticks: &[Tick<'_>]) -> usize {
    ticks.iter().filter(|tick| tick.standing == Standing::Done).count()
}

/// Each chapter that has work in it, with how its reading stands and a link to each exercise.
pub(super) fn links(homework: &Homework, ticks: &[Tick<'_>], context: &Context) -> Markup {
    let (items, root) = (&homework.assignment.items, context.outline.root());
    html! {
        @for chapter in &context.outline.chapters {
            @let placed = ticks.iter().filter_map(|tick| Some((tick.standing, tick.home?)));
            @let exercises = Vec::from_iter(placed.filter(|(_, (home, ..))| home.page == chapter.page));
            @let read = items.iter().position(|item| item.is(&chapter.page));
            @if read.is_some() || !exercises.is_empty() {
                @let address = root.clone() + &chapter.page;
                div.chapter {
                    p { a href=(address) { (chapter.name()) } }
                    div.pills {
                        @if let Some(place) = read {
                            @let reading = Reading::of(&items[place].task, &homework.work_on(&context.shelf, place));
                            a.pill.done[reading.is_whole()] href=(address) { (say!(homework.read, state = reading_state(&reading))) @if reading.is_whole() { " ✓" } }
                        }
                        @for (standing, (_, place, id)) in exercises { (standing.link(&chapter.label(place), &format!("{root}{}", chapter.address(id)))) }
                    }
                }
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
    let written = ticks.iter().filter(|tick| tick.activity == Activity::Written);
    let unwritten = written.filter(|tick| tick.standing != Standing::Done).count();
    Some(html! {
        details {
            summary {
                (ring(done, count))
                span {
                    b { bdi { (student_name(&homework, context)) } " · " bdi { (title(&homework.assignment)) } }
                    small { (state) }
                }
            }
            div.sheet {
                (links(&homework, &ticks, context))
                @if unwritten > 0 { p { a href={ (root) (HOMEWORK_PAGE) } { (say!(homework.unwritten, count = unwritten)) } } }
                p { a href={ (root) (HOMEWORK_PAGE) } { (onward) } }
            }
        }
    })
}
