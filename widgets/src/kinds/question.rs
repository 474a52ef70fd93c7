//! A task with its author's words: what it asks, how it looks on paper, and an answer to it.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer, Skill, Task,
    kinds::{Games, Numbers, choice::Choice},
};
use nimbook_engine::{Ending, Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{KindView, inputs::Input};
use crate::{
    games::{
        GameView, describe,
        hints::{Asked, Goal},
        scene::Scene,
    },
    names::letter,
    prose::Prose,
    syllabus::{self, Knows},
};

/// An exercise as the page carries it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// The author's id.
    pub id: String,
    /// Its title, without its number.
    pub title: String,
    /// Whether it can be asked on other numbers.
    pub fresh: bool,
    /// The book's own numbers, with the author's words for them.
    pub question: Question,
}

impl Exercise {
    /// The question for `task`. The author's words fit only the book's own numbers.
    pub fn on(&self, task: Task) -> Question {
        if task == self.question.task {
            self.question.clone()
        } else {
            Question::plain(task, self.question.skill)
        }
    }

    /// About how many minutes it takes.
    pub fn minutes(&self) -> u32 {
        self.question.wording.minutes.unwrap_or_else(|| self.question.posed().view().minutes())
    }
}

/// A task, with the words that go with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// What is asked.
    pub task: Task,
    /// What it practises, which decides how much theory its help may use.
    pub skill: Skill,
    pub(crate) wording: Wording,
}

/// What an author has written. Without it, the words are worked out from the task.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub ask: Option<Prose>,
    pub hint: Option<Prose>,
    /// The second hint.
    pub method: Option<Prose>,
    pub why: Option<Prose>,
    /// The options of a choice, the steps of a proof, or the wrong numbers that get a reply.
    pub lines: Vec<Line>,
    /// About how long it takes. With this, a list of exercises needs no kind's code.
    pub minutes: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub say: Prose,
    /// Why this option or step is wrong.
    pub why: Option<Prose>,
}

/// A question, opened for its kind to work on.
pub struct Posed<'a> {
    pub game: Rulebook,
    pub numbers: Numbers,
    pub knows: Knows,
    pub wording: &'a Wording,
}

impl Posed<'_> {
    pub fn view(&self) -> &dyn KindView {
        super::view_of(&self.numbers)
    }

    /// Whether help may use the game's theory.
    pub fn knows_theory(&self) -> bool {
        self.knows >= Knows::NimSums
    }

    /// The question as one about winning moves.
    pub fn asking<'a>(&'a self, goal: Goal, positions: &'a [Position]) -> Asked<'a> {
        Asked { game: &self.game, positions, goal, knows: self.knows }
    }

    pub fn game_view(&self) -> Box<dyn GameView> {
        crate::games::view_of(self.game.ruleset())
    }

    /// A position as a sentence names it.
    pub fn name(&self, position: &Position) -> String {
        describe::name(&self.game, position)
    }

    /// A position's board, with nothing to press.
    pub fn picture(&self, position: &Position) -> Markup {
        Scene::still(&self.game, position).render()
    }

    /// The text of the option or step at `place`.
    pub fn line(&self, place: usize) -> Markup {
        self.wording
            .lines
            .get(place)
            .map_or_else(|| letter(place).render(), |line| line.say.render())
    }

    /// Why that option or step is wrong, if its author has said.
    pub fn why_not(&self, place: usize) -> Option<&Prose> {
        self.wording.lines.get(place)?.why.as_ref()
    }

    /// The game and its ending, if the question is about a game.
    pub fn terms(&self) -> Option<String> {
        (self.numbers.games() != Games::None).then(|| describe::terms(&self.game))
    }

    pub fn is_wordless(&self) -> bool {
        self.view().needs_words() && self.wording.ask.is_none()
    }

    /// What the reader must do.
    pub fn ask(&self) -> Markup {
        self.ask_to(match self.is_wordless() {
            true => say!(exercise.wordless),
            false => self.view().instruction(),
        })
    }

    fn ask_to(&self, instruction: String) -> Markup {
        let rule = describe::rule(&self.game);
        html! { p.ask { @if !rule.is_empty() { (rule) " " } @if let Some(ask) = &self.wording.ask { (ask) " " } (instruction) } }
    }

    /// Some words of the program's, followed by the author's reason.
    pub fn with_why(&self, words: impl Render) -> Markup {
        html! { (words) @if let Some(why) = &self.wording.why { " " (why) } }
    }
}

impl Question {
    /// A task with no author's words.
    pub fn plain(task: Task, skill: Skill) -> Self {
        Self { task, skill, wording: Wording::default() }
    }

    pub(crate) fn posed(&self) -> Posed<'_> {
        // What a later release has stored is shown as a choice that has lost its words.
        let unknown = || (Rulebook::nim(Ending::Normal), Choice { options: 0, right: 0 }.into());
        let (game, numbers) = self.task.open().map_or_else(unknown, |it| (it.game, it.numbers));
        Posed { game, numbers, knows: self.knows(), wording: &self.wording }
    }

    /// How much theory its help may use.
    pub(crate) fn knows(&self) -> Knows {
        syllabus::current().topic(self.skill).map_or(Knows::Values, |topic| topic.knows)
    }

    /// Where its answer takes shape, holding `last` if there has been one.
    pub(crate) fn input(&self, last: Option<&Answer>) -> Box<dyn Input> {
        let posed = self.posed();
        posed.view().input(&posed, last)
    }

    /// Whether it lacks words that cannot be worked out, as when an assigned exercise has left the book.
    pub fn is_wordless(&self) -> bool {
        self.posed().is_wordless()
    }

    /// The kind of task, in a few words.
    pub fn kind(&self) -> String {
        self.posed().view().title()
    }

    /// The question alone, with nothing to press.
    pub fn on_paper(&self) -> Markup {
        let posed = self.posed();
        html! {
            @if let Some(terms) = posed.terms() { p.aside { (terms) "." } }
            @match posed.numbers {
                // Paper cannot play back.
                Numbers::Beat(_) => (posed.ask_to(say!(exercise.beat_on_paper))),
                _ => (posed.ask()),
            }
            (self.input(None).on_paper())
        }
    }

    /// A right answer in a sentence or two, for a key.
    pub fn key(&self) -> String {
        let posed = self.posed();
        self.task.solution().map(|solution| posed.view().key(&posed, &solution)).unwrap_or_default()
    }

    /// The answer for the back of the book, with its author's reason.
    pub fn answer(&self) -> Markup {
        self.posed().with_why(self.key())
    }

    /// What an answer says, right or wrong.
    pub fn describe(&self, answer: &Answer) -> String {
        let posed = self.posed();
        posed.view().describe(&posed, answer).unwrap_or_default()
    }
}
