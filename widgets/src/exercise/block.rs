//! What an author writes for an exercise, and how it becomes a task. The messages are for authors.

use nimbook_course::{FalseRule, Flaw, Skill, Take, Task, token};
use nimbook_engine::{Ending, Position, Random, Rulebook};
use serde::Deserialize;

use super::{
    Exercise, Question,
    question::{Line, Wording, letter},
};
use crate::{
    Authored, Claims, GameName, Heading,
    Key::{Index, Name},
    Prose,
};

/// How many seeds the build tries on an exercise that has fresh numbers.
const SEEDS_TRIED: u64 = 16;

/// An `exercise` block. Which of the optional keys it needs depends on its kind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Block {
    kind: Kind,
    skill: Skill,
    #[serde(default)]
    game: GameName,
    #[serde(default)]
    fresh: bool,
    ask: Option<Prose>,
    hint: Option<Prose>,
    why: Option<Prose>,
    rule: Option<Ending>,
    heaps: Option<Position>,
    positions: Option<Vec<Position>>,
    number: Option<u16>,
    numbers: Option<Position>,
    largest: Option<u8>,
    beside: Option<u8>,
    moves: Option<Vec<Position>>,
    claim: Option<FalseRule>,
    least_heaps: Option<u8>,
    options: Option<Vec<Choice>>,
    steps: Option<Vec<Step>>,
    arrows: Option<Vec<String>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Verdict,
    Move,
    MoveIfAny,
    AllMoves,
    AddHeap,
    ToBinary,
    FromBinary,
    SumDigits,
    Sum,
    Grid,
    Tree,
    Beat,
    Blunder,
    Counterexample,
    Order,
    Choice,
    Strip,
    Values,
    Graph,
    Value,
    Mex,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Choice {
    say: Prose,
    why: Option<Prose>,
    #[serde(default)]
    right: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    say: Prose,
    /// The steps that this one rests on, counted from 1.
    #[serde(default)]
    after: Vec<usize>,
    #[serde(default)]
    wrong: bool,
    why: Option<Prose>,
}

fn needed<T>(value: &mut Option<T>, key: &str, claims: &mut Claims) -> Option<T> {
    if value.is_none() {
        claims.fault(&[Name("kind")], format!("this kind of exercise needs the key `{key}`"));
    }
    value.take()
}

impl Block {
    /// The task. Takes out of the block every key that it uses.
    fn task(&mut self, id: &str, lines: &mut Vec<Line>, claims: &mut Claims) -> Option<Task> {
        let on_board =
            |block: &mut Self, claims: &mut Claims, task: fn(Position, Ending) -> Task| {
                Some(task(needed(&mut block.heaps, "heaps", claims)?, block.ending()))
            };
        match self.kind {
            Kind::Verdict => {
                let one = self.heaps.take_if(|_| self.positions.is_none()).map(|heaps| vec![heaps]);
                Some(Task::Verdicts(
                    one.or_else(|| needed(&mut self.positions, "heaps` or `positions", claims))?,
                    self.ending(),
                ))
            }
            Kind::Move => on_board(self, claims, Task::Move),
            Kind::MoveIfAny => on_board(self, claims, Task::MoveIfAny),
            Kind::AllMoves => on_board(self, claims, Task::AllMoves),
            Kind::AddHeap => on_board(self, claims, Task::AddHeap),
            Kind::Tree => on_board(self, claims, Task::Tree),
            Kind::Beat => on_board(self, claims, Task::Beat),
            Kind::ToBinary => needed(&mut self.number, "number", claims).map(Task::ToBinary),
            Kind::FromBinary => needed(&mut self.number, "number", claims).map(Task::FromBinary),
            Kind::SumDigits => needed(&mut self.numbers, "numbers", claims).map(Task::SumDigits),
            Kind::Sum => needed(&mut self.numbers, "numbers", claims).map(Task::SumNumber),
            Kind::Grid => Some(Task::Grid(
                needed(&mut self.largest, "largest", claims)?,
                self.beside.take().unwrap_or(0),
                self.ending(),
            )),
            Kind::Strip => {
                Some(Task::Strip(needed(&mut self.largest, "largest", claims)?, self.ending()))
            }
            Kind::Values => needed(&mut self.largest, "largest", claims).map(Task::Values),
            Kind::Graph => {
                arrows(&needed(&mut self.arrows, "arrows", claims)?, claims).map(Task::Graph)
            }
            Kind::Value => needed(&mut self.heaps, "heaps", claims).map(Task::Value),
            Kind::Mex => needed(&mut self.numbers, "numbers", claims).map(Task::Mex),
            Kind::Blunder => self.blunder(claims),
            Kind::Counterexample => Some(Task::Counterexample(
                needed(&mut self.claim, "claim", claims)?,
                self.least_heaps.take().unwrap_or(1),
            )),
            Kind::Order => order(needed(&mut self.steps, "steps", claims)?, id, lines, claims),
            Kind::Choice => choice(needed(&mut self.options, "options", claims)?, lines, claims),
        }
    }

    fn ending(&mut self) -> Ending {
        self.rule.take().unwrap_or_default()
    }

    fn blunder(&mut self, claims: &mut Claims) -> Option<Task> {
        let (start, moves) =
            (needed(&mut self.heaps, "heaps", claims)?, needed(&mut self.moves, "moves", claims)?);
        let rulebook = Rulebook::new(self.game.0.clone(), self.ending());
        let (mut from, mut takes) =
            (claims.fits_board("heaps", &rulebook, &start).then(|| start.clone())?, Vec::new());
        for (index, to) in moves.iter().enumerate() {
            let next = claims.legal(&[Name("moves"), Index(index)], &rulebook, &from, to)?;
            takes.push(Take::of(&rulebook, &from, &next));
            from = next;
        }
        Some(Task::Blunder(start, rulebook.ending(), takes))
    }

    fn unused_keys(&self) -> impl Iterator<Item = &'static str> {
        let keys = [
            ("rule", self.rule.is_some()),
            ("heaps", self.heaps.is_some()),
            ("positions", self.positions.is_some()),
            ("number", self.number.is_some()),
            ("numbers", self.numbers.is_some()),
            ("largest", self.largest.is_some()),
            ("beside", self.beside.is_some()),
            ("moves", self.moves.is_some()),
            ("claim", self.claim.is_some()),
            ("least-heaps", self.least_heaps.is_some()),
            ("options", self.options.is_some()),
            ("steps", self.steps.is_some()),
            ("arrows", self.arrows.is_some()),
        ];
        keys.into_iter().filter(|(_, given)| *given).map(|(key, _)| key)
    }
}

/// A graph from the letters of the points that each point can move to: `["", "A", "A B"]`.
pub fn arrows(points: &[String], claims: &mut Claims) -> Option<Vec<u16>> {
    let read = |(place, letters): (usize, &String)| {
        let mut targets = letters
            .split_whitespace()
            .map(|name| (0..place.min(10)).find(|&point| name == letter(point).to_string()));
        let arrows =
            targets.try_fold(0, |arrows, point| Some(arrows | 1 << point?)).filter(|_| place < 10);
        if arrows.is_none() {
            claims.fault(&[Name("arrows"), Index(place)], "a graph has up to 10 points, named A, B, C and so on, and each lists only earlier ones");
        }
        arrows
    };
    points.iter().enumerate().map(read).collect()
}

fn choice(options: Vec<Choice>, lines: &mut Vec<Line>, claims: &mut Claims) -> Option<Task> {
    let right: Vec<_> = (0..=u8::MAX).zip(&options).filter(|(_, option)| option.right).collect();
    let [(right, _)] = right[..] else {
        claims.fault(&[Name("options")], "exactly one option must have `right = true`");
        return None;
    };
    lines.extend(options.into_iter().map(|Choice { say, why, .. }| Line { say, why }));
    Some(Task::Choice(lines.len().try_into().unwrap_or(u8::MAX), right))
}

/// The steps in an order that depends only on the id, and is never itself a right answer.
fn order(steps: Vec<Step>, id: &str, lines: &mut Vec<Line>, claims: &mut Claims) -> Option<Task> {
    for (index, step) in steps.iter().enumerate() {
        let sound = |&after: &usize| (1..=index).contains(&after) && !steps[after - 1].wrong;
        if !step.after.iter().all(sound) || (step.wrong && !step.after.is_empty()) || index >= 10 {
            claims.fault(&[Name("steps"), Index(index)], "a proof has up to 10 steps, and `after` may name only earlier true steps, counted from 1");
            return None;
        }
    }
    let mut random = Random::new(token::checksum(id.as_bytes()).into());
    let mut places: Vec<usize> = Vec::new();
    for step in 0..steps.len() {
        places.insert(random.below(step as u64 + 1) as usize, step);
    }
    let place_of =
        |places: &[usize], step: usize| places.iter().position(|&other| other == step).unwrap_or(0);
    let is_in_order = |places: &[usize]| {
        (0..steps.len()).all(|step| {
            steps[step]
                .after
                .iter()
                .all(|after| place_of(places, after - 1) < place_of(places, step))
        })
    };
    if is_in_order(&places) {
        places.reverse();
    }
    let needs = |step: &Step| {
        (!step.wrong).then(|| {
            step.after.iter().fold(0, |bits, after| bits | 1 << place_of(&places, after - 1))
        })
    };
    lines.extend(
        places
            .iter()
            .map(|&step| Line { say: steps[step].say.clone(), why: steps[step].why.clone() }),
    );
    Some(Task::Order(places.iter().map(|&step| needs(&steps[step])).collect()))
}

fn complaint(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Size => {
            "this exercise's numbers are outside its limits: a board has up to 8 heaps of 31 (7 for `add-heap`), \
            a verdict up to 6 positions, a sum 2 to 8 numbers up to 255, a grid a `largest` up to 6, a tree up to 24 lines, \
            a proof 2 to 10 steps, a choice 2 to 8 options, and a strip 20 heaps; other games have limits of their own"
        }
        Flaw::Kind => "this kind of exercise cannot be set in this game",
        Flaw::NoAnswer => "this exercise has no right answer",
        Flaw::Game => "this game must have exactly one blunder",
    }
}

impl Authored for Block {
    type Spec = Exercise;

    fn resolve(mut self, heading: Heading<'_>, claims: &mut Claims) -> Option<Exercise> {
        let mut lines = Vec::new();
        let task = self.task(heading.id, &mut lines, claims)?.within(&self.game.0);
        for key in self.unused_keys() {
            claims
                .fault(&[Name(key)], format!("this kind of exercise does not use the key `{key}`"));
        }
        if !lines.is_empty() && self.ask.is_none() {
            claims.fault(&[Name("kind")], "this kind of exercise needs the key `ask`");
        }
        let flaw = task.validate().err();
        claims.require(&[Name("kind")], flaw.is_none(), || flaw.map_or("", complaint).into());
        if self.fresh && flaw.is_none() {
            let generates =
                |seed| task.generated(seed).is_some_and(|variant| variant.validate().is_ok());
            claims.require(&[Name("fresh")], (0..SEEDS_TRIED).all(generates), || match task.can_vary() {
                true => "there are too few positions like this one to give fresh numbers; use more or larger heaps".into(),
                false => "this kind of exercise cannot have fresh numbers".into(),
            });
        }
        let question = Question {
            task,
            skill: self.skill,
            wording: Wording { ask: self.ask, hint: self.hint, why: self.why, lines },
        };
        let title = heading.title.map_or_else(|| question.kind(), str::to_owned);
        Some(Exercise { id: heading.id.into(), title, fresh: self.fresh, question })
    }

    fn exercise(exercise: &Exercise) -> Option<Exercise> {
        Some(exercise.clone())
    }
}
