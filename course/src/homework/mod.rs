//! A student's assignments on one computer, kept apart from the book's progress and from other students.

mod student;

use serde::{Deserialize, Serialize};

pub(crate) use self::student::is_of_erased_student;
pub use self::student::{Arrival, Student};
use crate::{
    Assignment, FULL_MARKS, HandIn, Moment, Store, Task, Work,
    activity::{self, Activity, Reading, Writing},
    assignment::name_key,
    token,
};

/// Which of the seated student's assignments the bar shows.
const CURRENT: &str = "current";
const HOMEWORK: &str = "homework/";
const WORK: &str = "work/";
/// What the keys of a student's own progress start with, before their tag.
pub(crate) const PROGRESS: &str = "progress/";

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
    pub fn current(store: &Store) -> Option<Self> {
        let (student, id) = (Student::seated(store)?, store.get::<u32>(CURRENT)?);
        store.get(&format!("{HOMEWORK}{:08x}/{id:08x}", student.tag))
    }

    /// The seated student's homework that an answer to the exercise `id` goes to, and its place there.
    ///
    /// The current assignment comes first, and then any other in which the exercise is still to be
    /// solved. One that is put away still takes the answer if it has the book's `own` numbers, or
    /// their solution could be seen for nothing.
    pub fn setting(store: &Store, id: &str, own: &Task) -> Option<(Self, usize)> {
        let current = store.get::<u32>(CURRENT);
        let mut found = None;
        for homework in Student::seated(store)?.homework(store) {
            let items = &homework.assignment.items;
            let Some(place) = items.iter().position(|item| item.is(id)) else { continue };
            if current == Some(homework.id()) {
                return Some((homework, place));
            }
            let is_own = !items[place].fresh && items[place].task == *own;
            let is_solved = homework.standing(store, place).is_some_and(|(right, _)| right);
            if !is_solved && (current.is_some() || is_own) {
                found = Some((homework, place));
            }
        }
        found
    }

    /// Lets the chapters show the book's own exercises again.
    pub fn put_away(store: &mut Store) {
        store.remove(CURRENT);
    }

    /// The assignment's id.
    pub fn id(&self) -> u32 {
        *self.id.get_or_init(|| self.assignment.id())
    }

    fn path(&self) -> String {
        format!("{:08x}/{:08x}", self.student.tag, self.id())
    }

    fn key(&self) -> String {
        format!("{HOMEWORK}{}", self.path())
    }

    /// This student's task for the item at `place`.
    pub fn task(&self, place: usize) -> Option<Task> {
        Some(self.assignment.items.get(place)?.task_for(self.seed))
    }

    /// The task that their `work` on that item answers. It differs if the work came under another name.
    pub fn task_of(&self, place: usize, work: &Work) -> Option<Task> {
        Some(self.assignment.items.get(place)?.task_of(work, self.seed))
    }

    /// The work on every item.
    pub fn work(&self, store: &Store) -> Vec<Work> {
        (0..self.assignment.items.len()).map(|place| self.work_on(store, place)).collect()
    }

    /// The work on the item at `place`.
    pub fn work_on(&self, store: &Store, place: usize) -> Work {
        store.get(&format!("{WORK}{}/{place}", self.path())).unwrap_or_default()
    }

    /// Adds to the work on each chapter to be read, from the checksums of the pages and guesses that were `visited`.
    pub(crate) fn note_visits(&self, store: &mut Store, visited: &[u32]) {
        for (place, item) in self.assignment.items.iter().enumerate() {
            if item.activity() == Activity::Reading {
                let keys = [item.key()].into_iter().chain(activity::guesses(&item.task));
                let done = keys.map(|key| visited.contains(&key));
                let work = activity::with_reading(&self.work_on(store, place), done);
                if work.is_begun() {
                    self.store(store, place, &work);
                }
            }
        }
    }

    /// Whether the item at `place` is done, and its points, or nothing if it is not begun.
    /// Only an exercise has points before the teacher has seen it.
    pub fn standing(&self, store: &Store, place: usize) -> Option<(bool, u8)> {
        let work = Some(self.work_on(store, place)).filter(Work::is_begun)?;
        let task = self.task_of(place, &work)?;
        Some(match Activity::of(&task) {
            Activity::Exercise => (work.is_right(&task), work.points(&task)),
            Activity::Reading => (Reading::of(&task, &work).is_whole(), 0),
            Activity::Written => (!Writing::of(&work).is_blank(), 0),
        })
    }

    /// Stores the work on the item at `place`.
    pub fn store(&self, store: &mut Store, place: usize, work: &Work) {
        store.put(&format!("{WORK}{}/{place}", self.path()), work);
    }

    /// The points earned so far in the exercises, and the points possible in them.
    pub fn score(&self, store: &Store) -> (u32, u32) {
        let count = self.assignment.items.len();
        let earned = (0..count)
            .filter_map(|place| self.standing(store, place))
            .map(|(_, points)| u32::from(points));
        (earned.sum(), self.assignment.count(Activity::Exercise) as u32 * u32::from(FULL_MARKS))
    }

    /// The work so far, ready to hand in.
    pub fn hand_in(&self, store: &Store, made: Moment) -> HandIn {
        let (assignment, name) = (self.id(), self.student.name.clone());
        HandIn { assignment, name, writer: self.writer, made, work: self.work(store) }
    }

    /// Joins the work in a code to the work here. Later codes then carry on from that one.
    pub fn restore(&mut self, store: &mut Store, code: &HandIn) -> Result<(), Mismatch> {
        if code.answers(&self.assignment) && name_key(&code.name) != name_key(&self.student.name) {
            return Err(Mismatch::Name);
        }
        self.restore_as_own(store, code)
    }

    /// [`Homework::restore`] under any name. Each answer stays with the numbers that it was given for.
    pub fn restore_as_own(&mut self, store: &mut Store, code: &HandIn) -> Result<(), Mismatch> {
        if !code.answers(&self.assignment) {
            return Err(Mismatch::Assignment);
        }
        let seed = self.assignment.seed(&code.name);
        for (place, (item, work)) in self.assignment.items.iter().zip(&code.work).enumerate() {
            let seed =
                Some(work.seed().unwrap_or(seed)).filter(|&seed| item.fresh && seed != self.seed);
            self.merge(store, place, &work.clone().with_seed(seed));
        }
        // The teacher may have that code already, and knows a student's codes by their writer.
        self.writer =
            if self.copied.is_some() { self.writer.min(code.writer) } else { code.writer };
        self.copied = self.copied.or(Some(token::digest(&code.work)));
        store.put(&self.key(), self);
        Ok(())
    }

    /// The one place where two copies of homework meet.
    fn merge(&self, store: &mut Store, place: usize, other: &Work) -> Option<()> {
        let other_task = self.task_of(place, Some(other).filter(|other| other.is_begun())?)?;
        let mut work = self.work_on(store, place);
        match activity::merged(&other_task, &work, other) {
            Some(merged) => work = merged,
            None => _ = work.merge_across(&self.task_of(place, &work)?, other, &other_task),
        }
        self.store(store, place, &work);
        Some(())
    }

    /// Notes that the code has been copied or saved.
    pub fn note_copied(&mut self, store: &mut Store) {
        self.copied = Some(token::digest(&self.work(store)));
        store.put(&self.key(), self);
    }

    /// Whether the code that was last copied holds all the work, or `None` if none has been.
    pub fn copy_is_current(&self, store: &Store) -> Option<bool> {
        Some(self.copied? == token::digest(&self.work(store)))
    }
}

/// Merges another copy of the value at `key`, if that is work on an item.
pub(crate) fn merge_stored(store: &mut Store, key: &str, text: &str) -> Option<()> {
    let (path, place) = key.strip_prefix(WORK)?.rsplit_once('/')?;
    // Only a page that has loaded the code for homework can have done any.
    nimbook_entry::entry!(Homework, {
        let homework: Homework = store.get(&[HOMEWORK, path].concat())?;
        homework.merge(store, place.parse().ok()?, &token::read(text).ok()?)
    })
}
