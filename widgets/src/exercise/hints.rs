//! Help in three steps, worked out for the reader's own numbers: a nudge, the method, the solution.

use maud::{Markup, Render, html};
use nimbook_course::{Answer, Help, Task};
use nimbook_engine::{Ending, Judgement, Outcome, Position, Reason, Rulebook, apart, binary};

use super::{Question, feedback, question::letter, values};
use crate::{
    explain,
    games::scene::{Scene, board_of},
    parts::columns::{Columns, Row},
    tell,
    words::{joined, listed, paragraph},
};

/// A lost position with more different moves than this is not argued move by move.
const MOST_CASES: usize = 12;

/// Every step of help up to `help`.
pub fn view(question: &Question, help: Help) -> Markup {
    let step = |label: String, content: Markup| html! { div.note { b { (label) } " " (content) } };
    html! {
        @if help >= Help::Nudge { (step(say!(hint.nudge), nudge(question))) }
        @if help >= Help::Method { (step(say!(hint.method), method(question))) }
        @if help == Help::Solution { (step(say!(hint.solution), solution(question))) }
    }
}

/// The position that help with a board is about: the only one, or the first of several.
fn subject(task: &Task) -> Option<(&Position, Ending)> {
    match task.plain() {
        Task::Verdicts(positions, ending) => Some((positions.first()?, *ending)),
        Task::Tree(..) | Task::Blunder(..) => None,
        _ => task.board(),
    }
}

/// Whether the nim-sum is the way to the winning move here.
fn follows_sum(position: &Position, ending: Ending) -> bool {
    matches!(position.reason(ending), Reason::Balanced | Reason::Unbalanced { .. })
}

fn column_values(number: u64) -> String {
    listed(binary::columns(number))
}

fn nudge(question: &Question) -> Markup {
    if let Some(hint) = &question.wording.hint {
        return hint.render();
    }
    if let Some(help) = beyond_nim(question, Help::Nudge) {
        return help;
    }
    let sentence = match question.task {
        Task::Order(_) => say!(nudge.order),
        Task::Choice(..) => say!(nudge.choice),
        _ => apart!(Nim, nudge_in_nim(question)),
    };
    sentence.render()
}

fn nudge_in_nim(question: &Question) -> String {
    match (&question.task, subject(&question.task)) {
        (_, Some((position, Ending::Normal))) if !question.skill.knows_nim_sums() => {
            say!(nudge.small, position)
        }
        (_, Some((_, Ending::Misere))) if !question.skill.knows_nim_sums() => {
            say!(nudge.small_misere)
        }
        (_, Some((position, Ending::Normal))) => say!(
            nudge.binary,
            largest = position.largest(),
            columns = column_values(position.largest())
        ),
        (_, Some((position, Ending::Misere))) => {
            say!(nudge.large_heaps, position, count = position.large_heaps().count())
        }
        (&Task::ToBinary(number), _) => say!(nudge.to_binary, number),
        (&Task::FromBinary(number), _) => {
            say!(nudge.from_binary, columns = column_values(number.into()))
        }
        (Task::SumDigits(numbers) | Task::SumNumber(numbers), _) => {
            say!(nudge.sum, columns = column_values(numbers.largest()))
        }
        (&(Task::Grid(_, _, ending) | Task::Tree(_, ending)), _) => {
            say!(
                nudge.from_the_end,
                verdict = explain::outcome(Position::default().outcome(ending))
            )
        }
        (Task::Blunder(position, ..), _) => say!(nudge.blunder, position),
        (&Task::Counterexample(_, count), _) => say!(nudge.counterexample, count),
        _ => String::new(),
    }
}

/// The nudge or the method, for a task beyond Nim.
fn beyond_nim(question: &Question, help: Help) -> Option<Markup> {
    let (task, rulebook) =
        (Some(&question.task).filter(|task| task.is_beyond())?, &question.task.rulebook());
    let own = || Some(board_of(rulebook)?.words().help[usize::from(help == Help::Method)].clone());
    let sentence = match (task.plain(), help, subject(task)) {
        (Task::Strip(..), Help::Nudge, _) => say!(
            nudge.from_the_end,
            verdict = explain::outcome(rulebook.outcome(&Position::new([0])))
        ),
        (Task::Strip(..), ..) => say!(method.strip),
        (Task::Values(_) | Task::Graph(_) | Task::Mex(_), Help::Nudge, _) => say!(nudge.mex),
        (Task::Values(_) | Task::Graph(_) | Task::Mex(_), ..) => paragraph([
            say!(method.mex),
            apart!(Subtraction, values::premise(task, task.values().len() / 2)),
        ]),
        (Task::Blunder(position, ..), Help::Nudge, _) => {
            say!(nudge.blunder, position = tell::name(rulebook, position))
        }
        (Task::Blunder(position, ..), ..) => {
            paragraph([tell::verdict(rulebook, position), say!(method.blunder)])
        }
        (_, Help::Nudge, _)
            if rulebook.ending() == Ending::Normal && question.skill.knows_nim_sums() =>
        {
            own()?
        }
        (_, Help::Nudge, _) => say!(nudge.backwards),
        (Task::Value(_), ..) => own()?,
        (_, _, Some((position, Ending::Normal))) if question.skill.knows_nim_sums() => {
            return Some(
                html! { (own()?) div.below { (Scene { revealed: true, ..Scene::still(rulebook, position) }) } },
            );
        }
        (_, _, Some((position, _))) => {
            let heaps = Position::all(1, position.largest() * 2 / 3)
                .filter(|heap| rulebook.outcome(heap) == Outcome::Lost);
            say!(method.lost_heaps, heaps = listed(heaps.map(|heap| heap.largest())))
        }
        _ => own()?,
    };
    Some(sentence.render())
}

/// The numbers in binary, above a nim-sum that is still to be found.
fn unsummed(numbers: &Position) -> Columns {
    let blank = Row { label: "⊕ ?".into(), unknown: u64::MAX, ruled: true, ..Row::default() };
    Columns::new(numbers.sizes().iter().copied().map(Row::of).chain([blank]).collect(), 0)
}

fn method(question: &Question) -> Markup {
    if let Some(help) = beyond_nim(question, Help::Method) {
        return help;
    }
    match &question.task {
        Task::Order(steps) => {
            let free = steps.iter().enumerate().filter(|(_, needs)| **needs == Some(0));
            say!(method.order, steps = listed(free.map(|(step, _)| letter(step)))).render()
        }
        &Task::Choice(options, right) => {
            let wrong = usize::from((right + 1) % options);
            let why = question.wording.lines.get(wrong).and_then(|line| line.why.as_ref());
            html! { (say!(method.choice, option = letter(wrong))) @if let Some(why) = why { " " (why) } }
        }
        _ => apart!(Nim, method_in_nim(question)),
    }
}

fn method_in_nim(question: &Question) -> Markup {
    let task = &question.task;
    let sentence = match (task, subject(task)) {
        (_, Some((position, ending))) if !question.skill.knows_nim_sums() => {
            by_hand(task, position, ending)
        }
        (_, Some((position, ending))) if !follows_sum(position, ending) => {
            say!(method.ones, count = position.ones())
        }
        (_, Some((position, _))) => {
            let sentence = match task {
                Task::Verdicts(..) => say!(method.verdict, position),
                Task::AddHeap(..) => say!(method.add_heap),
                Task::Beat(..) => say!(method.beat),
                Task::AllMoves(..) => say!(method.all_moves),
                _ => say!(method.winning_move),
            };
            return html! { (sentence) (unsummed(position)) };
        }
        (&Task::ToBinary(number), _) => {
            let power = binary::leading(number.into()).unwrap_or(0);
            say!(method.to_binary, power, left = u64::from(number) - power)
        }
        (&Task::FromBinary(number), _) => {
            return html! { (say!(method.from_binary)) (Columns::new(vec![Row { label: "?".into(), ..Row::of(number.into()) }], 0)) };
        }
        (Task::SumDigits(numbers), _) => say!(
            method.sum_digits,
            counts = listed(
                binary::columns(numbers.largest()).map(|power| numbers.ones_in_column(power))
            )
        ),
        (Task::SumNumber(numbers), _) => return html! { (say!(method.sum)) (unsummed(numbers)) },
        (Task::Grid(..), _) => say!(method.grid),
        (Task::Tree(..), _) => say!(method.tree),
        (Task::Blunder(position, ending, _), _) => {
            paragraph([explain::verdict(position, *ending), say!(method.blunder)])
        }
        (&Task::Counterexample(rule, heaps), _) => {
            let smallest = rule.smallest_counterexample(heaps.into()).unwrap_or_default();
            say!(method.counterexample, count = smallest.sizes().len(), total = smallest.total())
        }
        _ => String::new(),
    };
    sentence.render()
}

/// The method for a reader who has only the mirror and working backwards.
fn by_hand(task: &Task, position: &Position, ending: Ending) -> String {
    let untwinned = position.tidied();
    let rest: Position = untwinned
        .sizes()
        .chunk_by(u64::eq)
        .filter(|same| same.len() % 2 == 1)
        .map(|same| same[0])
        .collect();
    match ending {
        Ending::Misere => say!(method.small_misere, count = position.ones()),
        Ending::Normal if matches!(task, Task::AddHeap(..)) => say!(method.small_add_heap),
        Ending::Normal if rest == untwinned => say!(method.small, position),
        Ending::Normal if rest.is_over() => say!(method.all_twins, position),
        Ending::Normal => {
            paragraph([say!(method.twins, position, rest), say!(method.small, position = rest)])
        }
    }
}

/// A position's verdict and its reason, by the nim-sum or by looking at its moves.
pub(super) fn because(rulebook: &Rulebook, position: &Position, sums: bool) -> String {
    let theory = Some(tell::reason(rulebook, position)).filter(|reason| sums && !reason.is_empty());
    let by_hand = || {
        rulebook.best(position).map_or_else(
            || answers(rulebook, position),
            |next| tell::advice(rulebook, position, &next),
        )
    };
    paragraph([tell::verdict(rulebook, position), theory.unwrap_or_else(by_hand)])
}

/// The reply to each different move from a lost position.
fn answers(rulebook: &Rulebook, position: &Position) -> String {
    let mut cases: Vec<Position> = Vec::new();
    for next in rulebook.options(position) {
        if cases.iter().all(|case| rulebook.rules().tidied(case) != rulebook.rules().tidied(&next))
        {
            cases.push(next);
        }
    }
    let reply = |case: &Position| {
        Some(format!(
            "{} → {}",
            tell::name(rulebook, case),
            tell::name(rulebook, &rulebook.best(case)?)
        ))
    };
    match cases
        .iter()
        .map(reply)
        .collect::<Option<Vec<_>>>()
        .filter(|replies| replies.len() <= MOST_CASES)
    {
        Some(replies) => say!(solution.replies, replies = joined(replies, "; ")),
        None => say!(solution.every_move_answered),
    }
}

/// The last line of the working, for the tasks that have only one answer.
pub(super) fn conclusion(question: &Question) -> String {
    let rulebook = &question.task.rulebook();
    match *question.task.plain() {
        Task::Value(ref position) => tell::reason(rulebook, position),
        Task::Mex(_) => paragraph([
            apart!(Subtraction, values::premise(&question.task, 0)),
            say!(values.so, value = listed(question.task.values())),
        ]),
        Task::ToBinary(number) | Task::FromBinary(number) => {
            say!(
                binary.result,
                number,
                powers = joined(binary::powers(number.into()), " + "),
                digits = format!("{number:b}")
            )
        }
        Task::SumDigits(ref numbers) | Task::SumNumber(ref numbers) => explain::balance(numbers),
        Task::Blunder(..) => {
            let game = question.task.game(None);
            let mut turns = (1..).zip(game.iter().flat_map(|game| game.turns()));
            let found = turns.find(|(_, turn)| turn.judgement == Judgement::Blunder);
            let better = found.and_then(|(number, turn): (u32, _)| {
                Some((number, &turn.before, rulebook.best(&turn.before)?))
            });
            better.map_or_else(String::new, |(number, position, next)| {
                paragraph([
                    say!(solution.blunder, number, position = tell::name(rulebook, position)),
                    tell::advice(rulebook, position, &next),
                ])
            })
        }
        _ => String::new(),
    }
}

fn solution(question: &Question) -> Markup {
    let (task, sums) = (&question.task, question.skill.knows_nim_sums());
    let rulebook = &task.rulebook();
    let table = |position: &Position, ending| html! { @if sums && rulebook.is_nim() && follows_sum(position, ending) { (apart!(Nim, Columns::summing(position.sizes()).render())) } };
    let worked = match (task.plain(), subject(task), task.solution()) {
        (Task::Value(_) | Task::Mex(_), ..) => conclusion(question).render(),
        (Task::Verdicts(positions, ending), ..) => html! {
            @for position in positions { (table(position, *ending)) p { (because(rulebook, position, sums)) } }
        },
        (Task::AddHeap(..), Some((position, ending)), Some(Answer::Number(heap))) => {
            let grown = position.with(heap.into());
            html! { (question.key()) (table(&grown, ending)) p { (because(rulebook, &grown, sums)) } }
        }
        (_, Some((position, ending)), _) => html! {
            (table(position, ending))
            p {
                @if sums || rulebook.outcome(position) == Outcome::Lost { (because(rulebook, position, sums)) " " }
                (question.key())
                @if matches!(task.plain(), Task::Beat(..)) { " " (say!(solution.keep_on)) }
            }
        },
        (Task::SumDigits(numbers) | Task::SumNumber(numbers), ..) => {
            html! { (apart!(Nim, Columns::summing(numbers.sizes()).render())) p { (conclusion(question)) } }
        }
        (Task::ToBinary(_) | Task::FromBinary(_) | Task::Blunder(..), ..) => {
            conclusion(question).render()
        }
        (&Task::Counterexample(rule, _), _, Some(Answer::Heaps(position))) => {
            paragraph([question.key(), apart!(Nim, feedback::facts(rule, &position))]).render()
        }
        _ => question.key().render(),
    };
    html! { (worked) @if let Some(why) = &question.wording.why { " " (why) } }
}
