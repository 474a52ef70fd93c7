//! What can be asked of a task, whatever its kind.

use nimbook_engine::{Ending, Random, Rulebook, Ruleset};

use crate::{
    Answer, Mistake, Task, TaskError,
    kinds::{Games, Problem},
};

impl Problem {
    /// The ending that it is about, if it is about a game.
    pub fn ending(&self) -> Option<Ending> {
        (self.numbers.games() != Games::None).then(|| self.game.ending())
    }
}

impl Task {
    /// The game that it is asked in, under its ending.
    pub fn rulebook(&self) -> Rulebook {
        self.open().map_or_else(|| Rulebook::nim(Ending::Normal), |problem| problem.game)
    }

    /// Whether the task can be drawn and answered. Anything read from outside must pass this first.
    pub fn validate(&self) -> Result<(), TaskError> {
        let Problem { game, numbers, .. } = self.open().ok_or(TaskError::Kind)?;
        if numbers.games() != Games::Any && *game.ruleset() != Ruleset::default() {
            return Err(TaskError::Kind);
        }
        let kind = numbers.kind();
        game.as_if_new(|| kind.check(&game))?;
        kind.solution(&game)
            .filter(|answer| kind.is_right(&game, answer))
            .map(drop)
            .ok_or(TaskError::NoAnswer)
    }

    /// A right answer. Many tasks have others.
    pub fn solution(&self) -> Option<Answer> {
        self.open().and_then(|it| it.numbers.kind().solution(&it.game))
    }

    /// Whether an answer is right.
    pub fn accepts(&self, answer: &Answer) -> bool {
        self.open().is_some_and(|it| it.numbers.kind().is_right(&it.game, answer))
    }

    /// The mistaken rule behind a wrong answer, if one fits it.
    pub fn diagnose(&self, answer: &Answer) -> Option<Mistake> {
        self.open().and_then(|it| it.numbers.kind().diagnose(&it.game, answer))
    }

    /// Whether this kind of task has a generator.
    pub fn can_vary(&self) -> bool {
        self.open().is_some_and(|it| it.numbers.generators() > 0)
    }

    /// The same task on other numbers. Where the reader must tell won from lost, each is as likely.
    pub fn variant(&self, seed: u64) -> Self {
        self.generated(seed).unwrap_or_else(|| self.clone())
    }

    /// The variant, unless the generator found no numbers like these.
    pub fn generated(&self, seed: u64) -> Option<Self> {
        let Problem { game, numbers, generator } = self.open()?;
        let numbers =
            game.as_if_new(|| numbers.kind().generate(generator, &game, &mut Random::new(seed)))?;
        Some(Problem { game, numbers, generator }.task())
    }
}
