//! A task in words: what it asks, how it looks on paper, and an answer to it.

use maud::{Markup, Render, html};
use nimbook_course::{Answer, FalseRule, Skill, Task};
use nimbook_engine::{Outcome, Position, Rulebook, apart};
use serde::{Deserialize, Serialize};

use super::pads;
use crate::{
    Prose, explain, tell,
    words::{joined, listed, paragraph},
};

/// A task, with the words that go with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// What is asked.
    pub task: Task,
    /// What it practises, which decides how much theory its help may use.
    pub skill: Skill,
    pub(super) wording: Wording,
}

/// What an author has written. Without it, the words are worked out from the task.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Wording {
    pub ask: Option<Prose>,
    pub hint: Option<Prose>,
    pub why: Option<Prose>,
    /// The options of a choice, or the steps of a proof.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Line {
    pub say: Prose,
    /// Why this option or step is wrong.
    pub why: Option<Prose>,
}

/// What a list's item at `place` is called: A, B, C.
pub fn letter(place: usize) -> char {
    char::from(b'A' + (place % 26) as u8)
}

fn claim(rule: FalseRule) -> String {
    match rule {
        FalseRule::EvenTotal => say!(claim.even_total),
        FalseRule::LargestIsSum => say!(claim.largest_is_sum),
        FalseRule::Neighbours => say!(claim.neighbours),
        FalseRule::OneWinningMove => say!(claim.one_winning_move),
        FalseRule::LargestHeapWins => say!(claim.largest_heap_wins),
        FalseRule::MisereReverses => say!(claim.misere_reverses),
        FalseRule::MisereFollowsSum => say!(claim.misere_follows_sum),
        FalseRule::LeaveOne => say!(claim.leave_one),
    }
}

impl Question {
    /// A task with no author's words.
    pub fn plain(task: Task, skill: Skill) -> Self {
        Self { task, skill, wording: Wording::default() }
    }

    /// Whether it lacks words that cannot be worked out, as when an assigned exercise has left the book.
    pub fn is_wordless(&self) -> bool {
        matches!(self.task, Task::Order(_) | Task::Choice(..)) && self.wording.lines.is_empty()
    }

    /// Whether it comes before the reader has heard of lost positions.
    pub(super) fn knows_only_rules(&self) -> bool {
        matches!(self.skill, Skill::History | Skill::Rules)
    }

    /// The kind of task, in a few words.
    pub fn kind(&self) -> String {
        match self.task.plain() {
            Task::Verdicts(..) => say!(kind.verdict),
            Task::Values(_) | Task::Graph(_) | Task::Value(_) | Task::Mex(_) | Task::In(..) => {
                say!(skill.values)
            }
            Task::Move(..) | Task::MoveIfAny(..) => say!(kind.winning_move),
            Task::AllMoves(..) => say!(kind.all_moves),
            Task::AddHeap(..) => say!(kind.add_heap),
            Task::ToBinary(_) | Task::FromBinary(_) => say!(kind.binary),
            Task::SumDigits(_) | Task::SumNumber(_) => say!(general.nim_sum),
            Task::Grid(..) | Task::Tree(..) | Task::Strip(..) => say!(kind.backwards),
            Task::Beat(..) => say!(kind.beat),
            Task::Blunder(..) => say!(kind.blunder),
            Task::Counterexample(..) => say!(kind.counterexample),
            Task::Order(_) => say!(kind.order),
            Task::Choice(..) => say!(kind.choice),
        }
    }

    /// What the reader must do.
    pub(super) fn ask(&self) -> Markup {
        let instruction = match self.task.plain() {
            _ if self.is_wordless() => say!(exercise.wordless),
            Task::Verdicts(positions, _) => say!(ask.verdict, count = positions.len()),
            Task::Move(..) => say!(ask.winning_move),
            Task::MoveIfAny(..) => say!(ask.move_if_any),
            Task::AllMoves(..) => say!(ask.all_moves),
            Task::Beat(..) => say!(ask.beat),
            Task::Blunder(..) => say!(ask.blunder),
            Task::Order(_) => say!(ask.order),
            Task::Strip(..) => say!(ask.strip),
            Task::Values(_) => say!(ask.values),
            Task::Graph(_) => say!(ask.graph),
            Task::Value(_) => say!(ask.value),
            Task::Mex(numbers) => say!(ask.mex, numbers = listed(numbers.sizes())),
            Task::Choice(..) | Task::In(..) => String::new(),
            Task::AddHeap(..) => say!(ask.add_heap),
            Task::ToBinary(number) => say!(ask.to_binary, number),
            Task::FromBinary(number) => say!(ask.from_binary, digits = format!("{number:b}")),
            Task::SumDigits(numbers) => say!(ask.sum_digits, sum = numbers.joined(" ⊕ ")),
            Task::SumNumber(numbers) => say!(ask.sum, sum = numbers.joined(" ⊕ ")),
            Task::Grid(_, 0, _) => say!(ask.grid),
            Task::Grid(_, beside, _) => say!(ask.grid_beside, beside),
            Task::Tree(..) => say!(ask.tree),
            &Task::Counterexample(rule, count) => {
                say!(ask.counterexample, claim = apart!(Nim, claim(rule)), count)
            }
        };
        html! { p.ask { @if !self.task.rulebook().is_nim() { (tell::rule(&self.task.rulebook())) " " } @if let Some(ask) = &self.wording.ask { (ask) " " } (instruction) } }
    }

    /// The text of the option or step at `place`.
    pub(super) fn line(&self, place: usize) -> Markup {
        self.wording
            .lines
            .get(place)
            .map_or_else(|| letter(place).render(), |line| line.say.render())
    }

    /// The question alone, with nothing to press.
    pub fn on_paper(&self) -> Markup {
        html! {
            @if self.task.ending().is_some() { p.aside { (tell::terms(&self.task.rulebook())) "." } }
            (self.ask())
            (pads::new(self, None).on_paper(self))
        }
    }

    /// A right answer in a sentence or two, for a key.
    pub fn key(&self) -> String {
        let Some(solution) = self.task.solution() else { return String::new() };
        let rulebook = self.task.rulebook();
        match self.task.plain() {
            Task::Move(position, _) | Task::MoveIfAny(position, _) => {
                tell::moves(&rulebook, position)
            }
            Task::Counterexample(..) | Task::Order(_) => {
                say!(answer.one_of_many, answer = self.describe(&solution))
            }
            Task::Beat(position, _) => match rulebook.outcome(position) {
                Outcome::Won => paragraph([say!(answer.start), tell::moves(&rulebook, position)]),
                Outcome::Lost => say!(answer.go_second),
            },
            _ => self.describe(&solution),
        }
    }

    /// The answer for the back of the book, with its author's reason.
    pub fn answer(&self) -> Markup {
        html! { (self.key()) @if let Some(why) = &self.wording.why { " " (why) } }
    }

    /// What an answer says, right or wrong.
    pub fn describe(&self, answer: &Answer) -> String {
        let (board, rulebook) =
            (self.task.board().map(|(position, _)| position), &self.task.rulebook());
        match (self.task.plain(), answer) {
            (Task::Verdicts(positions, _), Answer::Lost(_)) => {
                let label = |(place, position)| {
                    say!(
                        grid.cell,
                        position = name(rulebook, position),
                        verdict = explain::outcome(Outcome::lost_if(answer.calls_lost(place)))
                    )
                };
                joined(positions.iter().enumerate().map(label), "; ") + "."
            }
            (_, Answer::Lost(0)) => say!(answer.all_won),
            (_, Answer::Lost(_)) => {
                let lost = self
                    .task
                    .positions()
                    .into_iter()
                    .enumerate()
                    .filter(|(place, _)| answer.calls_lost(*place));
                say!(
                    answer.lost_ones,
                    positions = listed(lost.map(|(_, position)| name(rulebook, &position)))
                )
            }
            (_, Answer::Moves(takes)) if takes.is_empty() => say!(verdict.no_winning_move),
            (_, Answer::Moves(takes)) => paragraph(takes.iter().filter_map(|take| {
                Some(tell::advice(rulebook, board?, &take.on(rulebook, board?)?))
            })),
            (Task::ToBinary(_) | Task::SumDigits(_), Answer::Number(number)) => {
                say!(answer.binary, digits = format!("{number:b}"), number)
            }
            (Task::AddHeap(..), Answer::Number(size)) => say!(answer.heap, size),
            (Task::Blunder(..), Answer::Number(place)) => {
                say!(answer.numbered_move, number = u32::from(*place) + 1)
            }
            (Task::Choice(..), &Answer::Number(place)) => format!("{}.", letter(place.into())),
            (_, Answer::Number(number)) => format!("{number}."),
            (_, Answer::Game { reader_starts: true, moves }) => {
                say!(answer.started, count = moves.len())
            }
            (_, Answer::Game { moves, .. }) => say!(answer.went_second, count = moves.len()),
            (Task::Graph(_), Answer::Heaps(values)) => {
                joined(
                    values
                        .heaps()
                        .map(|point| format!("{}: {}", letter(point.index()), point.size())),
                    ", ",
                ) + "."
            }
            (Task::Values(_), Answer::Heaps(values)) => {
                say!(answer.values, values = values.joined(", "))
            }
            (_, Answer::Heaps(position)) => format!("{position}."),
            (_, Answer::Steps(steps)) => {
                joined(steps.iter().map(|&step| letter(step.into())), ", ") + "."
            }
        }
    }
}

/// A position as a sentence names it. A tidied one may have no heaps at all.
pub(super) fn name(rulebook: &Rulebook, position: &Position) -> String {
    if position.sizes().is_empty() {
        say!(exercise.empty_table)
    } else {
        tell::name(rulebook, position)
    }
}
