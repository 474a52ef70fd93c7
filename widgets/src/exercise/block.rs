//! What an author writes for an exercise, and how it becomes a task. The messages are for authors.

use nimbook_course::{Skill, Task, TaskError, kinds::Problem};
use nimbook_engine::{Ending, Rulebook};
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
    syllabus,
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
    hint: Option<Prose>,
    why: Option<Prose>,
    /// The keys that belong to its kind.
    #[serde(flatten)]
    own: toml::Table,
}

/// Requires that the value of `key` is among those `known`.
fn is_among(key: &'static str, value: &str, known: &[&str], claims: &mut Claims) -> bool {
    if !known.contains(&value) {
        claims.fault(
            &[Name(key)],
            format!("there is no {key} `{value}`; the {key}s are {}", known.join(", ")),
        );
    }
    known.contains(&value)
}

impl Block {
    /// The task, with its options or steps, if the block has no faults.
    fn task(&self, id: &str, claims: &mut Claims) -> Option<(Task, Vec<Line>)> {
        is_among("kind", &self.kind, &crate::kinds::names(), claims).then_some(())?;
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
        if !lines.is_empty() && self.ask.is_none() {
            claims.fault(&[Name("kind")], "this kind of exercise needs the key `ask`");
        }
        let generator = if self.fresh { numbers.newest_generator() } else { 0 };
        let task = Problem { game, numbers, generator }.task();
        let error = task.validate().err().map(|error| match error {
            TaskError::Size => format!("this exercise's numbers are outside its limits: {limits}"),
            TaskError::Kind => "this kind of exercise cannot be set in this game".into(),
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
        let syllabus = syllabus::current();
        is_among(
            "skill",
            &self.skill,
            &Vec::from_iter(syllabus.skills.iter().map(|topic| &*topic.name)),
            claims,
        );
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
        question.wording =
            Wording { ask: self.ask, hint: self.hint, why: self.why, lines, minutes };
        let title = heading.title.map_or_else(|| question.kind(), str::to_owned);
        Some(Exercise { id: heading.id.into(), title, fresh: self.fresh, question })
    }

    fn exercise(exercise: &Exercise) -> Option<Exercise> {
        Some(exercise.clone())
    }
}
