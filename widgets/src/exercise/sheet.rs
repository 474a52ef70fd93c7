//! One question being answered: the answer taking shape, its marking, hints, and playing a mistake out.

use std::rc::Rc;

use maud::{Markup, html};
use nimbook_course::{FULL_MARKS, Help, Work};

use super::{
    Question, feedback, hints,
    pads::{self, Pad},
};
use crate::{
    Action, Outline, View, World,
    games::duel::Duel,
    parts::controls::{Button, problem},
    tell,
    words::noted,
};

/// A question and the work on it. Whoever holds it decides where the work is kept.
pub struct Sheet {
    question: Question,
    work: Work,
    pad: Box<dyn Pad>,
    /// Why the last press of "check" was not an attempt.
    problem: Option<String>,
    /// The game in which the reader is playing out their mistake.
    playing: Option<Duel>,
    outline: Rc<Outline>,
}

impl Sheet {
    /// The question with its last answer in place.
    pub fn new(question: Question, work: Work) -> Self {
        let pad = pads::new(&question, work.last());
        Self { question, work, pad, problem: None, playing: None, outline: Rc::default() }
    }

    /// Changes to other work. If it is the same, a half-made answer is left alone.
    pub fn show(&mut self, question: Question, work: Work) {
        if question != self.question || work != self.work {
            *self = Self::new(question, work);
        }
    }

    /// The work so far.
    pub fn work(&self) -> &Work {
        &self.work
    }

    /// Whether the question has been answered rightly.
    pub fn is_right(&self) -> bool {
        self.work.is_right(&self.question.task)
    }

    /// What the work is worth.
    pub fn points(&self) -> u8 {
        self.work.points(&self.question.task)
    }

    fn is_open(&self) -> bool {
        !self.is_right() && !self.question.is_wordless()
    }

    /// Responds to an action, and says whether the work has changed.
    pub fn update(&mut self, action: &Action, world: &World) -> bool {
        let before = self.work.clone();
        self.outline = world.outline.clone();
        let open = self.is_open();
        match (&mut self.playing, action) {
            (_, Action::Refresh) => {}
            (Some(_), Action::Rejoin) => self.playing = None,
            (Some(_), Action::Hint) => {}
            (Some(duel), _) => duel.update(action),
            (None, Action::Tick) => self.pad.update(action),
            (None, _) if !open => {}
            (None, Action::Submit) => self.check(),
            (None, Action::Hint) => self.work.ask(&self.question.task),
            (None, _) if action.command().0 == "play-out" => {
                self.playing = self
                    .work
                    .last()
                    .and_then(|answer| feedback::consequence(&self.question.task, answer));
            }
            (None, _) => {
                self.problem = None;
                self.pad.update(action);
            }
        }
        self.work != before
    }

    fn check(&mut self) {
        self.problem = match self.pad.confirm() {
            Ok(Some(answer)) if self.work.last() == Some(&answer) => {
                Some(say!(exercise.same_answer))
            }
            Ok(answer) => {
                answer
                    .into_iter()
                    .for_each(|answer| self.work.attempt(&self.question.task, answer));
                None
            }
            Err(missing) => Some(missing),
        };
    }

    fn hint_button(&self, counts: bool) -> Button {
        let label = match (self.work.help(), counts) {
            (Help::None, false) => say!(controls.hint),
            (Help::Nudge, false) => say!(exercise.more_help),
            (Help::None | Help::Nudge, true) => say!(exercise.hint_costs),
            (_, false) => say!(exercise.solution),
            (_, true) => say!(exercise.solution_costs),
        };
        Button::new(Action::Hint, label)
            .enabled(self.is_open() && self.work.help() < Help::Solution)
    }

    fn answering(&self, counts: bool, more: Markup) -> Markup {
        let Self { question, work, .. } = self;
        let consequence =
            work.last().and_then(|answer| feedback::consequence(&question.task, answer));
        html! {
            form {
                (question.ask())
                (self.pad.view(question, self.is_open()))
                div.bar.options {
                    button.main type="submit" data-action="check" aria-disabled=[(!self.is_open()).then_some("true")] { (self.pad.check_label()) }
                    (self.hint_button(counts))
                    (more)
                }
                (problem(self.problem.as_ref()))
            }
            div role="status" tabindex="-1" {
                @if let Some(answer) = work.last() { (feedback::view(question, answer, &self.outline)) }
            }
            @if consequence.is_some() { div.bar.options { (Button::command("play-out", say!(exercise.play_out))) } }
            div.hints aria-live="polite" { @if self.is_open() { (hints::view(question, work.help())) } }
        }
    }

    /// What to show. `counts` says whether the work is for marks, and `more` stands beside the buttons.
    pub fn view(&self, counts: bool, more: Markup) -> View {
        let task = &self.question.task;
        let body = match &self.playing {
            None => self.answering(counts, more),
            Some(duel) => html! {
                p.ask { (say!(exercise.playing_out)) }
                (duel.board(false, false))
                (duel.status(false))
                div.bar { (duel.undo_button()) (Button::new(Action::Rejoin, say!(exercise.back)).main()) }
                (duel.review())
            },
        };
        let duel = self.duel();
        let board =
            duel.map(|duel| (duel.game().position(), duel.game().ending())).or(task.board());
        let marks = match counts {
            true if self.is_right() => {
                say!(exercise.points, points = self.points(), full = FULL_MARKS)
            }
            true => say!(exercise.set),
            false => String::new(),
        };
        View {
            note: noted([
                task.ending().map(|_| tell::terms(&task.rulebook())).unwrap_or_default(),
                marks,
            ]),
            body,
            board: board.map(|(position, ending)| (position.clone(), ending)),
            turn: duel.map(Duel::turn),
            status: Some(match self.work.last() {
                None => "open",
                Some(_) if self.is_right() => "right",
                Some(_) => "wrong",
            }),
        }
    }

    fn duel(&self) -> Option<&Duel> {
        self.playing.as_ref().or(self.pad.duel())
    }

    /// See [`Widget::pause`](crate::Widget::pause).
    pub fn pause(&self) -> Option<u16> {
        self.duel()?.pause()
    }
}
