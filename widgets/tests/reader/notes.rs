//! The hints and replies that a sheet shows, for every question and at every stage of a whole game.

use std::{fmt, sync::LazyLock};

use maud::Markup;
use nimbook_course::{Answer, Take, Task, Work};
use nimbook_engine::{Position, Random};
use nimbook_widgets::exercise::{Attempt, Question};

use crate::{book, judge::Judge, sentences};

const SEEDS: u64 = 8;

pub static QUESTIONS: LazyLock<Vec<(String, Question)>> = LazyLock::new(|| book::questions(SEEDS));

/// The help for every question, and again for each turn of each whole game.
pub static HELP: LazyLock<Vec<Help>> = LazyLock::new(|| {
    let mut help = Vec::new();
    for (name, question) in QUESTIONS.iter() {
        help.push(Help::new(name, question, None, question.task.clone()));
        for Stage { so_far, position, blunder } in stages(&question.task) {
            let judge = Judge::of(&question.task);
            let task = Task::Move(position, judge.ending).within(&judge.ruleset);
            for answer in [Some(so_far), blunder].into_iter().flatten() {
                help.push(Help::new(name, question, Some(answer), task.clone()));
            }
        }
    }
    help
});

pub struct Help {
    name: String,
    /// What the help must be about. In mid-game, that is a move from the position on the board.
    pub question: Question,
    /// The HTML of the nudge, the method and the solution.
    pub notes: [String; 3],
}

impl Help {
    pub fn new(name: &str, question: &Question, answer: Option<Answer>, task: Task) -> Self {
        let mut work = Work::default();
        (0..3).for_each(|_| work.ask(&question.task));
        answer.into_iter().for_each(|answer| work.attempt(&question.task, answer));
        let html = body(&Attempt::new(question.clone(), work));
        let hints = html.split_once("<div class=\"hints\"").expect("a place for hints").1;
        let notes = Vec::from_iter(hints.split("<div class=\"note\">").skip(1).map(Into::into));
        let (name, question) = (name.into(), Question::plain(task, question.skill));
        Self { name, question, notes: notes.try_into().expect("three hints") }
    }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notes = self.notes.each_ref().map(|note| sentences::prose(note));
        write!(f, "{}, {:?}: {notes:#?}", self.name, self.question.task)
    }
}

fn body(sheet: &Attempt) -> String {
    sheet.view(false, Markup::default()).body.into_string()
}

/// The HTML of what a sheet says about the answer.
pub fn reply(sheet: &Attempt) -> String {
    let html = body(sheet);
    let status = html.split_once("<div role=\"status\" tabindex=\"-1\">").expect("a reply").1;
    status.split_once("<div class=\"hints\"").expect("a place for hints").0.into()
}

/// A whole game, at one of the reader's turns.
pub struct Stage {
    pub so_far: Answer,
    pub position: Position,
    /// The same game with a losing move next, if there is one.
    pub blunder: Option<Answer>,
}

/// Each of the reader's turns in one well-played game. Other kinds of task have none.
pub fn stages(task: &Task) -> Vec<Stage> {
    let Task::Beat(start, _) = task.plain() else { return Vec::new() };
    let (judge, rulebook) = (Judge::of(task), task.rulebook());
    let mut random = Random::new(0).stirred(start.sizes().iter().copied());
    let game = |moves| Answer::Game { reader_starts: !judge.is_lost(start), moves };
    let (mut moves, mut stages) = (Vec::new(), Vec::new());
    loop {
        let so_far = game(moves.clone());
        let position = task.game(Some(&so_far)).expect("a game").position().clone();
        let [good, bad] = [true, false].map(|wins| {
            let options = judge.options_that(&position, |next| judge.is_lost(next) == wins);
            Some(Take::of(&rulebook, &position, random.pick(&Vec::from_iter(&options))?))
        });
        let Some(good) = good else { return stages };
        let blunder = bad.map(|bad| game([moves.clone(), vec![bad]].concat()));
        stages.push(Stage { so_far, position, blunder });
        moves.push(good);
    }
}
