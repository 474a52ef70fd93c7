//! What a teacher sets, and the link that carries it.

use nimbook_engine::Random;
use serde::{Deserialize, Serialize};

use crate::{
    Date, FULL_MARKS, Task, Work,
    activity::{self, Activity, MOST_WRITTEN},
    token::{self, DecodeError},
    wire,
};

/// The most exercises in one assignment.
pub const MOST_ITEMS: usize = 250;
/// The most characters in a title.
pub const LONGEST_TITLE: usize = 100;
/// The most characters in the directions for handing in.
pub const LONGEST_DIRECTIONS: usize = 300;
/// The most characters in the teacher's instructions.
pub const LONGEST_INSTRUCTIONS: usize = 1000;
/// What stands before the assignment in a link.
const KEY: &str = "set=";
/// More characters than any assignment within the limits needs.
const LONGEST_LINK: usize = 30_000;

/// An assignment. It holds its own tasks, so it marks the same whatever becomes of the book.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// What the teacher calls it.
    pub title: String,
    /// The last day for handing in.
    pub due: Option<Date>,
    /// Where to hand in: an address, or words. Any further lines are the teacher's instructions.
    pub directions: String,
    /// Tells apart assignments that set the same exercises.
    pub serial: u32,
    /// What is set, in order.
    pub items: Vec<Item>,
}

/// One exercise of an assignment, or some other [`Activity`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// The checksum of the exercise's id, which is shorter than the id.
    #[serde(with = "postcard::fixint::le")]
    key: u32,
    /// The task as the book had it.
    pub task: Task,
    /// Whether each student gets numbers of their own.
    pub fresh: bool,
}

impl Item {
    /// The item that sets the exercise `id`.
    pub fn new(id: &str, task: Task, fresh: bool) -> Self {
        Self { key: token::checksum(id.as_bytes()), task, fresh }
    }

    /// The item that sets the chapter at `page` as reading, with the ids of its guesses.
    pub fn reading<'a>(page: &str, guesses: impl Iterator<Item = &'a str>) -> Self {
        Self::new(page, activity::reading(guesses), false)
    }

    /// The item that sets the problem `id`, to be answered in words.
    pub fn written(id: &str) -> Self {
        Self::new(id, activity::written(), false)
    }

    /// What it asks for.
    pub fn activity(&self) -> Activity {
        Activity::of(&self.task)
    }

    /// The points that it is worth.
    pub fn out_of(&self) -> u32 {
        if self.activity() == Activity::Reading { 0 } else { FULL_MARKS.into() }
    }

    pub(crate) fn key(&self) -> u32 {
        self.key
    }

    /// Whether this item sets the exercise, problem or page `id`.
    pub fn is(&self, id: &str) -> bool {
        self.key == token::checksum(id.as_bytes())
    }

    /// The task for the student who has this [`Assignment::seed`].
    pub fn task_for(&self, seed: u64) -> Task {
        match self.fresh {
            true => self.task.variant(Random::new(seed).stirred([self.key.into()]).number()),
            false => self.task.clone(),
        }
    }

    /// The task that `work` answers, for the student who has this [`Assignment::seed`].
    pub fn task_of(&self, work: &Work, seed: u64) -> Task {
        self.task_for(work.seed().unwrap_or(seed))
    }
}

impl Assignment {
    /// What codes and stored work call this assignment. A new title, date or directions keep it.
    pub fn id(&self) -> u32 {
        token::digest(&(self.serial, &self.items))
    }

    /// The source of one student's numbers.
    pub fn seed(&self, name: &str) -> u64 {
        Random::new(self.serial.into()).stirred([name_key(name)]).number()
    }

    /// The earliest version of the format that can hold it.
    pub fn version(&self) -> u8 {
        let least = if self.directions.contains('\n') { wire::NAMED } else { 1 };
        self.items.iter().map(|item| item.task.version()).fold(least, u8::max)
    }

    /// Where to hand in: an address, or words.
    pub fn destination(&self) -> &str {
        self.directions.split_once('\n').map_or(&self.directions, |(first, _)| first)
    }

    /// What the teacher has to say about the work.
    pub fn instructions(&self) -> &str {
        self.directions.split_once('\n').map_or("", |(_, rest)| rest)
    }

    /// How many of its items ask for this.
    pub fn count(&self, activity: Activity) -> usize {
        self.items.iter().filter(|item| item.activity() == activity).count()
    }

    /// The part of a link after `#`. It ends in a digit, which no mail program takes for punctuation.
    pub fn fragment(&self) -> String {
        format!("{KEY}{}&v={}", token::write_as(self.version(), self), self.version())
    }

    /// Reads a whole link or its fragment, even if a mail program has broken it into lines.
    pub fn from_link(link: &str) -> Result<Self, DecodeError> {
        let link = link.replace("%3D", "=").replace("%3d", "=");
        let (mut before, _) = link.rsplit_once(KEY).ok_or(DecodeError::Broken)?;
        // The headers of a mail say `charset=`.
        while before.as_bytes().last().is_some_and(u8::is_ascii_alphabetic) {
            (before, _) = before.rsplit_once(KEY).ok_or(DecodeError::Broken)?;
        }
        let rest = &link[before.len() + KEY.len()..];
        let text: String = (rest.chars().filter(|&c| !crate::hand_in::is_filler(c)))
            .take_while(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
            .take(LONGEST_LINK)
            .collect();
        let version = token::version(&text, wire::NAMED);
        let assignment: Self = token::read_as(version, &text)?;
        // The first release let a program put a line break into the directions.
        if assignment.items.iter().any(|item| item.task.version() > version) {
            return Err(DecodeError::Newer);
        }
        assignment.checked()
    }

    /// The assignment, if it [is sound](Assignment::is_sound) and all its kinds are known.
    pub fn checked(self) -> Result<Self, DecodeError> {
        let is_unknown = |item: &Item| {
            let is_named = matches!(item.task.plain(), Task::Named(_));
            is_named && item.activity() == Activity::Exercise && item.task.open().is_none()
        };
        match self.is_sound() {
            true => Ok(self),
            false if self.items.iter().any(is_unknown) => Err(DecodeError::Newer),
            false => Err(DecodeError::Broken),
        }
    }

    /// Whether it is within the limits, and all its tasks can be answered.
    pub fn is_sound(&self) -> bool {
        let mut exercises = self.items.iter().filter(|item| item.activity() == Activity::Exercise);
        (1..=MOST_ITEMS).contains(&self.items.len())
            && self.title.chars().count() <= LONGEST_TITLE
            && self.destination().chars().count() <= LONGEST_DIRECTIONS
            && self.instructions().chars().count() <= LONGEST_INSTRUCTIONS
            && self.count(Activity::Written) <= MOST_WRITTEN
            && self.due.is_none_or(Date::exists)
            && exercises.all(|item| item.task.validate().is_ok())
    }

    /// The [destination](Assignment::destination), if it is an address that is safe to follow.
    pub fn address(&self) -> Option<&str> {
        let text = self.destination().trim();
        let starts = |scheme: &str| {
            text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
        };
        let safe = ["https://", "http://", "mailto:"].into_iter().any(starts);
        (safe && !text.contains(char::is_whitespace)).then_some(text)
    }
}

/// A number for a name that ignores letter case, spacing, commas and the order of its words.
pub fn name_key(name: &str) -> u64 {
    let words = name.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let key = |word: &str| {
        Random::new(0).stirred(word.chars().flat_map(char::to_lowercase).map(u64::from)).number()
    };
    words.map(key).fold(0, u64::wrapping_add)
}
