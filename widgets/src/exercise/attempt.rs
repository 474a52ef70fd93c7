//! One question being answered: the answer taking shape, its marking, hints, and playing a mistake out.

use std::rc::Rc;

use maud::{Markup, html};
use nimbook_course::{Answer, FULL_MARKS, Help, Store, Work, progress, token};

use super::{feedback, hints};
use crate::{
    action::Action,
    context::Context,
    kinds::{inputs::Input, question::Question},
    outline::Outline,
    parts::controls::{Button, confirmation, problem},
    play::duel::Duel,
    widget::View,
    words::noted,
};

/// The command that shows a solution at the cost of the exercise's points.
const FORFEIT: &str = "forfeit";

/// A question and the work on it. Whoever holds it decides where the work is kept.
pub struct Attempt {
    question: Question,
    work: Work,
    input: Box<dyn Input>,
    /// Why the last press of "check" was not an attempt.
    problem: Option<String>,
    /// The game in which the reader is playing out their mistake.
    playing: Option<Duel>,
    /// Whether the answer in the input has changed since it was last marked.
    is_changed: bool,
    /// A whole game as far as it has been played rightly, which is not yet an attempt.
    game: Option<Answer>,
    /// Whether that game has gone on since it was stored.
    game_is_new: bool,
    /// Whether the work is for marks.
    counts: bool,
    /// Whether the reader is being asked if they really want the solution.
    confirming: bool,
    outline: Rc<Outline>,
}

impl Attempt {
    /// The question with its last answer in place.
    pub fn new(question: Question, work: Work) -> Self {
        let input = question.input(work.last());
        let (problem, playing, is_changed, game, game_is_new, counts, confirming, outline) =
            Default::default();
        Self {
            question,
            work,
            input,
            problem,
            playing,
            is_changed,
            game,
            game_is_new,
            counts,
            confirming,
            outline,
        }
    }

    /// Changes to other work. If it is the same, a half-made answer is left alone.
    pub fn show(&mut self, question: Question, work: Work) {
        if question != self.question || work != self.work {
            *self = Self { counts: self.counts, ..Self::new(question, work) };
        }
    }

    /// Says whether the work is for marks, so that the solution is shown only once that is confirmed.
    pub(crate) fn set_counts(&mut self, counts: bool) {
        self.counts = counts;
    }

    /// Stores a game that has gone on under `name`, or else takes up the one that is stored there.
    pub(crate) fn keep_game(&mut self, name: &str, store: &mut Store) {
        // A game belongs to these numbers, and ends with the next attempt.
        let owner = token::digest(&(&self.question.task, self.work.attempts()));
        if std::mem::take(&mut self.game_is_new) {
            return progress::put_note(store, name, &(owner, self.game.clone()));
        }
        if let Some((stored_owner, game)) = progress::note::<(u32, Option<Answer>)>(store, name)
            && stored_owner == owner
            && game != self.game
        {
            self.input = self.question.input(game.as_ref());
            (self.game, self.is_changed) = (game, true);
        }
    }

    /// Whether the reader has done anything, if only to start a game.
    pub(crate) fn is_begun(&self) -> bool {
        self.work.is_begun() || self.game.is_some()
    }

    /// What is asked.
    pub(crate) fn question(&self) -> &Question {
        &self.question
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
    pub fn update(&mut self, action: &Action, context: &Context) -> bool {
        let before = self.work.clone();
        self.outline = context.outline.clone();
        let (open, was_confirming) = (self.is_open(), self.confirming);
        self.confirming &= matches!(action, Action::Refresh | Action::Tick);
        match (&mut self.playing, action) {
            (_, Action::Refresh) => {}
            (Some(_), Action::Rejoin) => self.playing = None,
            (Some(_), Action::Hint) => {}
            (Some(duel), _) => duel.update(action),
            (None, Action::Tick) => self.input.update(action),
            (None, _) if !open => {}
            (None, Action::Submit) => self.check(),
            (None, Action::Hint) if self.counts && self.work.help() == Help::Method => {
                self.confirming = true
            }
            (None, Action::Hint) => self.work.ask(&self.question.task),
            (None, _) if was_confirming && action.command().0 == FORFEIT => {
                self.work.ask(&self.question.task)
            }
            (None, _) if action.command().0 == "play-out" => self.playing = self.consequence(),
            (None, _) => {
                let shown = self.input.view(true).0;
                self.input.update(action);
                self.is_changed |= self.input.view(true).0 != shown;
                self.problem = None;
            }
        }
        self.work != before
    }

    fn check(&mut self) {
        let (task, posed) = (&self.question.task, self.question.posed());
        let answer = self.input.confirm();
        self.problem = answer.as_ref().err().cloned();
        let Ok(answer) = answer else { return };
        self.is_changed = posed.view().is_under_way(&posed, &answer);
        if self.is_changed {
            (self.game, self.game_is_new) = (Some(answer), true);
        } else if self.work.last() == Some(&answer) {
            self.problem = Some(say!(exercise.same_answer));
        } else {
            self.work.attempt(task, answer);
            self.game = None;
        }
    }

    /// The last attempt, unless the reader has left its position behind in a game.
    fn attempt(&self) -> Option<&Answer> {
        self.work.last().filter(|last| !(self.is_changed && last.game().is_some()))
    }

    fn consequence(&self) -> Option<Duel> {
        feedback::consequence(&self.question, self.attempt().filter(|_| !self.is_changed)?)
    }

    fn feedback(&self) -> Markup {
        html! {
            @match (self.attempt(), &self.game) {
                (Some(answer), _) if self.is_changed => (feedback::earlier(&self.question, answer, &self.outline)),
                (Some(answer), _) => (feedback::view(&self.question, answer, self.work.attempts() == 1, &self.outline)),
                (None, Some(game)) => (feedback::so_far(game)),
                (None, None) => {}
            }
        }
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
        html! {
            form {
                (question.posed().ask())
                (self.input.view(self.is_open()))
                div.bar.options {
                    button.main type="submit" data-action="check" aria-disabled=[(!self.is_open()).then_some("true")] { (self.input.check_label()) }
                    (self.hint_button(counts))
                    (more)
                }
                (problem(self.problem.as_ref()))
            }
            @if self.confirming { (confirmation(&say!(exercise.sure), Button::command(FORFEIT, say!(exercise.forfeit)))) }
            div role="status" tabindex="-1" { (self.feedback()) }
            @if self.consequence().is_some() { div.bar.options { (Button::command("play-out", say!(exercise.play_out))) } }
            div.hints aria-live="polite" { @if self.is_open() { (hints::view(question, &*self.input, work.help())) } }
        }
    }

    /// What to show. `counts` says whether the work is for marks, and `more` stands beside the buttons.
    pub fn view(&self, counts: bool, more: Markup) -> View {
        let posed = self.question.posed();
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
        let only_board =
            if let [position] = posed.numbers.boards() { Some(position) } else { None };
        let board = duel.map(|duel| duel.game().position()).or(only_board);
        let marks = match counts {
            true if self.is_right() => {
                say!(exercise.points, points = self.points(), full = FULL_MARKS)
            }
            true => say!(exercise.set),
            false => String::new(),
        };
        View {
            note: noted([posed.terms().unwrap_or_default(), marks]),
            body,
            board: board.map(|position| (position.clone(), posed.game.ending())),
            turn: duel.map(Duel::turn),
            status: Some(match self.attempt() {
                None => "open",
                Some(_) if self.is_right() => "right",
                Some(_) => "wrong",
            }),
        }
    }

    fn duel(&self) -> Option<&Duel> {
        self.playing.as_ref().or(self.input.duel())
    }

    /// See [`Widget::pause`](crate::Widget::pause).
    pub fn pause(&self) -> Option<u16> {
        self.duel()?.pause()
    }
}
