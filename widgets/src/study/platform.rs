//! Homework inside a learning platform, which names the student, keeps their code and takes the mark.

use nimbook_course::{
    Assignment, HandIn, Help, LONGEST_NAME, Store, Work,
    activity::Activity,
    homework::{Homework, Student},
    token,
};

use crate::context::Context;

pub use crate::context::Launch;

/// What the platform is told after each answer.
pub struct Report {
    /// The work, from which it can be resumed.
    pub code: String,
    /// The mark, from 0 to 100.
    pub score: f64,
    /// Whether no exercise is left that could still earn points, and no reading.
    pub complete: bool,
}

impl Launch {
    /// Seats the student with their earlier work, unless an earlier page has. A first visit gets the numbers of their name.
    pub fn begin(&self, store: &mut Store) -> Option<()> {
        self.seat(store, self.shown_name().chars().take(LONGEST_NAME).collect())
    }

    /// [`Launch::begin`], where a first visit gets numbers that depend on `chance`.
    ///
    /// A platform does not say which attempt it is. Each one that starts empty needs new numbers,
    /// since the solutions of the last may have been shown.
    pub(crate) fn begin_attempt(&self, store: &mut Store, chance: u32) -> Option<()> {
        let name: String = self.shown_name().chars().take(LONGEST_NAME - 10).collect();
        self.seat(store, format!("{name} #{chance:08x}"))
    }

    /// What the platform calls the student.
    pub(crate) fn shown_name(&self) -> &str {
        if self.name.trim().is_empty() { &self.id } else { &self.name }
    }

    fn seat(&self, store: &mut Store, name: String) -> Option<()> {
        let assignment = Assignment::from_link(&self.link)
            .ok()
            .filter(|_| Homework::current(store).is_none())?;
        let earlier = read(&self.code).filter(|code| code.answers(&assignment));
        // The numbers come from the name in the code, so it stays for the whole attempt.
        let name = earlier.as_ref().map_or(name, |code| code.name.clone());
        let student = Student { name, tag: token::checksum(self.id.as_bytes()) };
        student.begin(store, &assignment).restore(store, &earlier?).ok()
    }
}

fn read(code: &str) -> Option<HandIn> {
    HandIn::find(code).pop()?.1.ok()
}

/// What to tell the platform, if the answers have changed since it was last told, and whether the
/// score is to go with it. They are first merged with the code that it holds.
pub fn news(context: &mut Context, held: &str) -> Option<(Report, bool)> {
    let store = &mut context.shelf;
    let mut homework = Homework::current(store)?;
    let is_begun = homework.work(store).iter().any(Work::is_begun);
    if !is_begun || homework.copy_is_current(store) == Some(true) {
        return None;
    }
    read(held).and_then(|held| homework.restore_as_own(store, &held).ok());
    homework.note_copied(store);
    // To a platform a score of 0 is a grade, which a hint alone has not earned.
    let has_score =
        homework.assignment.items.iter().zip(homework.work(store)).any(|(item, work)| {
            let is_marked = work.last().is_some() || work.help() == Help::Solution;
            is_marked && item.activity() == Activity::Exercise
        });
    Some((report(context)?, has_score))
}

/// How the current assignment stands.
pub fn report(context: &Context) -> Option<Report> {
    let homework = Homework::current(&context.shelf)?;
    let hand_in = homework.hand_in(&context.shelf, context.now);
    let (points, full) = homework.score(&context.shelf);
    let complete = hand_in.work.iter().enumerate().all(|(place, work)| {
        work.help() == Help::Solution
            || homework.standing(&context.shelf, place).is_some_and(|(right, _)| right)
    });
    Some(Report {
        code: hand_in.code(),
        score: 100.0 * f64::from(points) / f64::from(full.max(1)),
        complete,
    })
}
