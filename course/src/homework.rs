//! A student's assignments on one computer, kept apart from the book's progress and from other students.

use serde::{Deserialize, Serialize};

use crate::{
    Assignment, FULL_MARKS, HandIn, Moment, Shelf, Task, Work, assignment::name_key, token,
};

/// Who is at the computer.
const STUDENT: &str = "student";
/// Which of their assignments the chapters show.
const CURRENT: &str = "current";
const HOMEWORK: &str = "homework/";
const WORK: &str = "work/";

/// Someone who has given a name on this computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// The name as they typed it.
    pub name: String,
    /// A number drawn for them, under which their work is stored.
    pub tag: u32,
}

impl Student {
    /// The student who is at the computer.
    pub fn seated(shelf: &Shelf) -> Option<Self> {
        shelf.get(STUDENT)
    }

    /// Someone of this name who has work here.
    pub fn named(shelf: &Shelf, name: &str) -> Option<Self> {
        let mut students = stored(shelf, HOMEWORK).map(|homework| homework.student);
        students.find(|student| name_key(&student.name) == name_key(name))
    }

    /// Their assignments.
    pub fn homework(&self, shelf: &Shelf) -> Vec<Homework> {
        stored(shelf, &format!("{HOMEWORK}{:08x}/", self.tag)).collect()
    }

    /// Seats the student and makes this their current assignment, with any work that they have done on it.
    pub fn begin(&self, shelf: &mut Shelf, assignment: &Assignment) -> Homework {
        let new = Homework {
            assignment: assignment.clone(),
            student: self.clone(),
            seed: assignment.seed(&self.name),
            writer: self.tag,
            copied: None,
            id: assignment.id().into(),
        };
        let homework = match shelf.get::<Homework>(&new.key()) {
            Some(earlier) => Homework { assignment: assignment.clone(), ..earlier },
            None => new,
        };
        shelf.put(&homework.key(), &homework);
        shelf.put(STUDENT, self);
        shelf.put(CURRENT, &assignment.id());
        homework
    }

    /// Frees the computer for someone else. The work stays, out of sight.
    pub fn leave(shelf: &mut Shelf) {
        Homework::put_away(shelf);
        shelf.remove(STUDENT);
    }

    /// Removes everything that this student has stored.
    pub fn erase(&self, shelf: &mut Shelf) {
        Self::leave(shelf);
        for prefix in [HOMEWORK, WORK] {
            shelf.remove_all(&format!("{prefix}{:08x}/", self.tag));
        }
    }
}

fn stored<'a>(shelf: &'a Shelf, prefix: &str) -> impl Iterator<Item = Homework> + use<'a> {
    shelf.keys(prefix).into_iter().filter_map(|key| shelf.get(&key))
}

/// One student's copy of an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    /// What was set.
    pub assignment: Assignment,
    /// Whose it is.
    pub student: Student,
    /// The source of their numbers.
    seed: u64,
    /// What their codes give as [`HandIn::writer`].
    writer: u32,
    /// A digest of the work as it was when the code was last copied.
    copied: Option<u32>,
    /// The assignment's id, which takes a while to work out.
    #[serde(skip)]
    id: std::cell::OnceCell<u32>,
}

/// Why a code cannot join some homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It answers another assignment.
    Assignment,
    /// It has another name, and so other numbers.
    Name,
}

impl Homework {
    /// The assignment that the chapters show, if there is one.
    pub fn current(shelf: &Shelf) -> Option<Self> {
        let (student, id) = (Student::seated(shelf)?, shelf.get::<u32>(CURRENT)?);
        shelf.get(&format!("{HOMEWORK}{:08x}/{id:08x}", student.tag))
    }

    /// Lets the chapters show the book's own exercises again.
    pub fn put_away(shelf: &mut Shelf) {
        shelf.remove(CURRENT);
    }

    fn path(&self) -> String {
        format!("{:08x}/{:08x}", self.student.tag, *self.id.get_or_init(|| self.assignment.id()))
    }

    fn key(&self) -> String {
        format!("{HOMEWORK}{}", self.path())
    }

    /// This student's task for the item at `place`.
    pub fn task(&self, place: usize) -> Option<Task> {
        Some(self.assignment.items.get(place)?.task_for(self.seed))
    }

    /// The work on every item.
    pub fn work(&self, shelf: &Shelf) -> Vec<Work> {
        let path = self.path();
        let work = |place| shelf.get(&format!("{WORK}{path}/{place}")).unwrap_or_default();
        (0..self.assignment.items.len()).map(work).collect()
    }

    /// The work on the item at `place`.
    pub fn work_on(&self, shelf: &Shelf, place: usize) -> Work {
        shelf.get(&format!("{WORK}{}/{place}", self.path())).unwrap_or_default()
    }

    /// Whether the item at `place` is right, and its points, or nothing if it is not begun.
    ///
    /// They are noted when it is answered, since a page can mark only the games that it has loaded.
    pub fn standing(&self, shelf: &Shelf, place: usize) -> Option<(bool, u8)> {
        let work = Some(self.work_on(shelf, place)).filter(Work::is_begun)?;
        let is_markable =
            || self.assignment.items.get(place).is_some_and(|item| !item.task.is_beyond());
        let noted = shelf.get(&format!("{WORK}{}/{place}/points", self.path()));
        Some(
            noted.or_else(|| is_markable().then(|| self.marked(place, &work))?).unwrap_or_default(),
        )
    }

    fn marked(&self, place: usize, work: &Work) -> Option<(bool, u8)> {
        self.task(place).map(|task| (work.is_right(&task), work.points(&task)))
    }

    /// Stores the work on the item at `place`.
    pub fn store(&self, shelf: &mut Shelf, place: usize, work: &Work) {
        shelf.put(
            &format!("{WORK}{}/{place}/points", self.path()),
            &self.marked(place, work).unwrap_or_default(),
        );
        shelf.put(&format!("{WORK}{}/{place}", self.path()), work);
    }

    /// The points earned so far, and the points possible.
    pub fn score(&self, shelf: &Shelf) -> (u32, u32) {
        let count = self.assignment.items.len();
        let earned = (0..count)
            .filter_map(|place| self.standing(shelf, place))
            .map(|(_, points)| u32::from(points));
        (earned.sum(), count as u32 * u32::from(FULL_MARKS))
    }

    /// The work so far, ready to hand in.
    pub fn hand_in(&self, shelf: &Shelf, made: Moment) -> HandIn {
        let (assignment, name) = (self.assignment.id(), self.student.name.clone());
        HandIn { assignment, name, writer: self.writer, made, work: self.work(shelf) }
    }

    /// Joins the work in a code to the work here. Later codes then carry on from that one.
    pub fn restore(&mut self, shelf: &mut Shelf, code: &HandIn) -> Result<(), Mismatch> {
        if !code.answers(&self.assignment) {
            return Err(Mismatch::Assignment);
        }
        if name_key(&code.name) != name_key(&self.student.name) {
            return Err(Mismatch::Name);
        }
        for (place, (mut work, other)) in self.work(shelf).into_iter().zip(&code.work).enumerate() {
            if let Some(task) = other.is_begun().then(|| self.task(place)).flatten() {
                work.merge(other, &task);
                self.store(shelf, place, &work);
            }
        }
        self.writer = code.writer;
        shelf.put(&self.key(), self);
        Ok(())
    }

    /// Notes that the code has been copied or saved.
    pub fn note_copied(&mut self, shelf: &mut Shelf) {
        self.copied = Some(token::digest(&self.work(shelf)));
        shelf.put(&self.key(), self);
    }

    /// Whether the code that was last copied holds all the work, or `None` if none has been.
    pub fn copy_is_current(&self, shelf: &Shelf) -> Option<bool> {
        Some(self.copied? == token::digest(&self.work(shelf)))
    }
}
