//! What an author writes for an exercise, and how it becomes a task. The messages are for authors.

use nimbook_course::{Skill, Task, TaskError, kinds::Problem};
use nimbook_engine::{Ending, Position, Rulebook};
use serde::Deserialize;

use crate::{
    claims::{Claims, Key::Name},
    games::name::GameName,
    kinds::{
        keys::Keys,
        question::{Exercise, Line, Question, Wording},
    },
    prepared::{Authored, Heading},
    prose::Prose,
    syllabus, written,
};

/// How many seeds the build tries on an exercise that has fresh numbers.
const SEEDS_TRIED: u64 = 16;

/// An `exercise` block.
#[derive(Deserialize)]
pub struct Block {
    kind: String,
    skill: String,
    #[serde(default)]
    game: GameName,
    #[serde(default)]
    fresh: bool,
    ask: Option<Prose>,
    #[serde(default, alias = "hints")]
    hint: Hints,
    why: Option<Prose>,
    /// The keys that belong to its kind.
    #[serde(flatten)]
    own: toml::Table,
}

/// An author's hints: one sentence, or a list of them.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a hint is some text, or a list of texts")]
pub enum Hints {
    One(Prose),
    Several(Vec<Prose>),
}

impl Default for Hints {
    fn default() -> Self {
        Self::Several(Vec::new())
    }
}

impl Hints {
    pub fn list(self) -> Vec<Prose> {
        match self {
            Self::One(hint) => vec![hint],
            Self::Several(hints) => hints,
        }
    }
}

/// Requires that the book's syllabus has this skill.
pub fn check_skill(skill: &str, claims: &mut Claims) {
    let syllabus = syllabus::current();
    let known = Vec::from_iter(syllabus.skills.iter().map(|topic| &*topic.name));
    if !known.contains(&skill) {
        let known = known.join(", ");
        let message = format!(
            "there is no skill `{skill}`; the skills are {known}. Add your own in syllabus.toml"
        );
        claims.fault(&[Name("skill")], message);
    }
}

impl Block {
    /// The task, with its options or steps, if the block has no faults.
    fn task(&self, id: &str, claims: &mut Claims) -> Option<(Task, Vec<Line>)> {
        let known = crate::kinds::names();
        if !known.contains(&self.kind.as_str()) {
            let (kind, known) = (&self.kind, known.join(", "));
            let message = format!("there is no kind `{kind}`; the kinds are {known}, written");
            claims.fault(&[Name("kind")], message);
            return None;
        }
        let game = Rulebook::new(self.game.0.clone(), Ending::Normal);
        let mut keys =
            Keys { kind: &self.kind, id, game, left: self.own.clone(), lines: Vec::new(), claims };
        let (numbers, limits) = crate::kinds::read(&mut keys)?;
        let Keys { game, left, lines, .. } = keys;
        for (key, _) in left {
            // A path holds only names that last, and a build with a fault makes few of them.
            let key = key.leak();
            claims
                .fault(&[Name(key)], format!("this kind of exercise does not use the key `{key}`"));
        }
        if crate::kinds::view_of(&numbers).needs_words() && self.ask.is_none() {
            claims.fault(&[Name("kind")], "this kind of exercise needs the key `ask`");
        }
        let generator = if self.fresh { numbers.newest_generator() } else { 0 };
        let is_over = |it: &&Position| game.rules().fits(it) && game.is_over(it);
        let ended = numbers.boards().iter().find(is_over).map(|it| written(&game, it));
        let task = Problem { game, numbers, generator }.task();
        let error = task.validate().err().map(|error| match error {
            TaskError::Size if let Some(ended) = ended => format!("{ended} has no move, so there is nothing to ask"),
            TaskError::Size => format!("this exercise's numbers are outside its limits: {limits}"),
            TaskError::Kind => "this kind of exercise cannot be set in this game".into(),
            TaskError::NoAnswer if self.kind == "move" => {
                "this exercise has no right answer, as its position is lost; try the kind `move-if-any`".into()
            }
            TaskError::NoAnswer => "this exercise has no right answer".into(),
            TaskError::Game => "this game must have exactly one blunder".into(),
        });
        let is_sound = error.is_none();
        claims.require(&[Name("kind")], is_sound, || error.unwrap_or_default());
        is_sound.then_some((task, lines))
    }
}

impl Authored for Block {
    type Spec = Exercise;

    fn resolve(self, heading: Heading<'_>, claims: &mut Claims) -> Option<Exercise> {
        check_skill(&self.skill, claims);
        let (task, lines) = self.task(heading.id, claims)?;
        if self.fresh {
            let generates =
                |seed| task.generated(seed).is_some_and(|variant| variant.validate().is_ok());
            claims.require(&[Name("fresh")], (0..SEEDS_TRIED).all(generates), || match task.can_vary() {
                true => "there are too few positions like this one to give fresh numbers; use more or larger heaps".into(),
                false => "this kind of exercise cannot have fresh numbers".into(),
            });
        }
        let mut question = Question::plain(task, Skill::named(&self.skill));
        let minutes = Some(question.posed().view().minutes());
        let mut hints = self.hint.list().into_iter();
        let (hint, method) = (hints.next(), hints.next());
        if hints.next().is_some() {
            claims
                .fault(&[Name("kind")], "an exercise has at most two hints, and then its solution");
        }
        question.wording = Wording { ask: self.ask, hint, method, why: self.why, lines, minutes };
        let title = heading.title.map_or_else(|| question.kind(), str::to_owned);
        Some(Exercise { id: heading.id.into(), title, fresh: self.fresh, question })
    }

    fn exercise(exercise: &Exercise) -> Option<Exercise> {
        Some(exercise.clone())
    }
}
