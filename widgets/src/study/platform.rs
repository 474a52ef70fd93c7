//! Homework inside a learning platform, which names the student, keeps their code and takes the mark.

use nimbook_course::{
    Assignment, HandIn, Help, LONGEST_NAME, Shelf,
    homework::{Homework, Student},
    token,
};

use crate::World;

/// What the platform knows when it opens the book.
#[derive(Debug)]
pub struct Launch {
    /// The assignment's link.
    pub link: String,
    /// The student's name.
    pub name: String,
    /// The platform's id for them.
    pub id: String,
    /// The code that was reported last, if this is not their first visit.
    pub code: String,
}

/// What the platform is told after each answer.
pub struct Report {
    /// The work, from which it can be resumed.
    pub code: String,
    /// The mark, from 0 to 100.
    pub score: f64,
    /// Whether no exercise is left that could still earn points.
    pub complete: bool,
}

impl Launch {
    /// Seats the student with their earlier work, unless an earlier page has.
    pub fn begin(&self, shelf: &mut Shelf) -> Option<()> {
        let assignment = Assignment::from_link(&self.link)
            .ok()
            .filter(|_| Homework::current(shelf).is_none())?;
        let earlier = HandIn::find(&self.code)
            .pop()
            .and_then(|(_, code)| code.ok())
            .filter(|code| code.answers(&assignment));
        // The numbers come from the name, so a student who has been renamed keeps the first one.
        let name = if self.name.trim().is_empty() { &self.id } else { &self.name };
        let name =
            earlier.as_ref().map_or(name, |code| &code.name).chars().take(LONGEST_NAME).collect();
        let student = Student { name, tag: token::checksum(self.id.as_bytes()) };
        student.begin(shelf, &assignment).restore(shelf, &earlier?).ok()
    }
}

/// How the current assignment stands.
pub fn report(world: &World) -> Option<Report> {
    let homework = Homework::current(&world.shelf)?;
    let hand_in = homework.hand_in(&world.shelf, world.now);
    let (points, full) = homework.score(&world.shelf);
    let complete = hand_in.work.iter().enumerate().all(|(place, work)| {
        work.help() == Help::Solution
            || homework.standing(&world.shelf, place).is_some_and(|(right, _)| right)
    });
    Some(Report {
        code: hand_in.code(),
        score: 100.0 * f64::from(points) / f64::from(full),
        complete,
    })
}
