//! The first generator of each kind, which draws fresh numbers as hard as an exercise's own.
//!
//! A better one goes into its kind's file, at the end of [`Kind::GENERATORS`](crate::kinds::Kind::GENERATORS).
//! It may use [`like`] and [`balanced`].

use nimbook_engine::{Game, Judgement, Outcome, Position, Random, Rulebook, Ruleset, binary};

use crate::{
    MOST_HEAPS,
    conjecture::Condition,
    kinds::{
        Kind,
        add_heap::AddHeap,
        beat::Beat,
        binary::Binary,
        blunder::Blunder,
        graph::Graph,
        mex::Mex,
        moves::{Moves, Wanted},
        nim_sum::NimSum,
        value::Value,
        verdict::Verdict,
    },
    wire::move_number,
};

/// How many candidates to draw before giving up.
const TRIES: usize = 4000;

pub(crate) fn verdict(examples: &Verdict, game: &Rulebook, random: &mut Random) -> Option<Verdict> {
    let mut positions: Vec<Position> = Vec::new();
    for example in &examples.0 {
        let (outcome, tidied) = (toss(random), |position: &Position| game.rules().tidied(position));
        let is_new =
            |position: &Position| positions.iter().all(|other| tidied(other) != tidied(position));
        positions
            .push(like(game, example, random, &|it| game.outcome(it) == outcome && is_new(it))?);
    }
    Some(Verdict(positions))
}

pub(crate) fn moves(example: &Moves, game: &Rulebook, random: &mut Random) -> Option<Moves> {
    let position = match example.wanted {
        Wanted::One => {
            like(game, &example.position, random, &|it| game.outcome(it) == Outcome::Won)
        }
        Wanted::OneIfAny => balanced(game, &example.position, random),
        Wanted::All => {
            // One or several, equally often, so that their number cannot be guessed.
            let count = 1 + random.below(2) as usize;
            like(game, &example.position, random, &|it| game.winning(it).len().min(2) == count)
        }
    };
    Some(Moves { position: position?, wanted: example.wanted })
}

pub(crate) fn add_heap(example: &AddHeap, game: &Rulebook, random: &mut Random) -> Option<AddHeap> {
    let has_answer = |task: AddHeap| task.check(game).is_ok() && task.solution(game).is_some();
    let is_alike =
        |it: &Position| carries(it) == carries(&example.0) && has_answer(AddHeap(it.clone()));
    like(game, &example.0, random, &is_alike).map(AddHeap)
}

pub(crate) fn binary(example: &Binary, _: &Rulebook, random: &mut Random) -> Option<Binary> {
    let top = binary::leading(example.number.into()).unwrap_or(1);
    Some(Binary { number: (top + random.below(top)) as u16, ..*example })
}

pub(crate) fn nim_sum(example: &NimSum, _: &Rulebook, random: &mut Random) -> Option<NimSum> {
    Some(NimSum { numbers: with_like_columns(&example.numbers, random, &carries)?, ..*example })
}

pub(crate) fn beat(example: &Beat, game: &Rulebook, random: &mut Random) -> Option<Beat> {
    balanced(game, &example.0, random).map(Beat)
}

pub(crate) fn value(example: &Value, game: &Rulebook, random: &mut Random) -> Option<Value> {
    like(game, &example.0, random, &|_| true).map(Value)
}

pub(crate) fn mex(example: &Mex, _: &Rulebook, random: &mut Random) -> Option<Mex> {
    let count = example.0.sizes().len() as u64;
    Some(Mex((0..count).map(|_| random.below(count)).collect()))
}

/// Each point has two or three arrows, to the few before it.
pub(crate) fn graph(example: &Graph, _: &Rulebook, random: &mut Random) -> Option<Graph> {
    let arrows = |point: u64| {
        (0..point.min(3))
            .fold(0, |arrows, _| arrows | 1 << (point - 1 - random.below(point.min(4))))
    };
    Some(Graph((0..example.0.len().min(16) as u64).map(arrows).collect()))
}

/// A short game that has exactly one blunder, which is not the last move.
pub(crate) fn blunder(
    example: &Blunder,
    rulebook: &Rulebook,
    random: &mut Random,
) -> Option<Blunder> {
    let start = balanced(rulebook, &example.start, random)?;
    (0..TRIES / 20).find_map(|_| {
        let mut game = Game::under(rulebook.clone(), start.clone());
        let mut good_moves_first = Some(random.below(3));
        while !game.is_over() {
            let won = rulebook.outcome(game.position()) == Outcome::Won;
            let errs = won && good_moves_first == Some(0);
            if won {
                good_moves_first = good_moves_first.and_then(|moves| moves.checked_sub(1));
            }
            let options = rulebook.options(game.position());
            let wanted = options
                .iter()
                .filter(|next| (rulebook.outcome(next) == Outcome::Lost) == (won && !errs));
            game.play_to(random.pick(&Vec::from_iter(wanted))?);
        }
        let blunder = game.turns().iter().position(|turn| turn.judgement == Judgement::Blunder)?;
        let moves: Vec<_> = game
            .turns()
            .iter()
            .map(|turn| move_number(rulebook, &turn.before, &turn.after))
            .collect();
        ((5..=9).contains(&moves.len()) && blunder + 1 < moves.len())
            .then(|| Blunder { start: start.clone(), moves })
    })
}

fn toss(random: &mut Random) -> Outcome {
    Outcome::lost_if(random.below(2) == 1)
}

/// Whether the nim-sum and the ordinary sum differ.
fn carries(numbers: &Position) -> bool {
    numbers.total() != numbers.nim_sum().into()
}

/// A position that is as hard as `example`, and as likely to be won as lost.
pub fn balanced(game: &Rulebook, example: &Position, random: &mut Random) -> Option<Position> {
    let outcome = toss(random);
    like(game, example, random, &|position| game.outcome(position) == outcome)
}

/// A position that is as hard as `example`, and that `wanted` accepts.
pub fn like(
    game: &Rulebook,
    example: &Position,
    random: &mut Random,
    wanted: &dyn Fn(&Position) -> bool,
) -> Option<Position> {
    if *game.ruleset() == Ruleset::Nim {
        return with_like_columns(example, random, wanted);
    }
    // If version 1 can number the example's moves, it must be able to number these.
    let has_few_moves = |position: &Position| game.options(position).len() <= u8::MAX.into();
    let needs_few = has_few_moves(example);
    (0..TRIES)
        .map(|_| game.rules().similar(example, random))
        .find(|it| game.fits(it) && (!needs_few || has_few_moves(it)) && wanted(it))
}

/// Heaps that are as hard as `example` for someone who works in binary.
///
/// With two or more large heaps, that is as many heaps, as many binary columns, and equal heaps
/// only if the example has them. With fewer, the number of ones is the question, so it varies.
fn with_like_columns(
    example: &Position,
    random: &mut Random,
    wanted: &dyn Fn(&Position) -> bool,
) -> Option<Position> {
    let count = example.sizes().len() as u64;
    let top = binary::leading(example.largest())?;
    let large = example.large_heaps().count();
    let twins = |position: &Position| count > 2 && Condition::Twins.holds(position);
    (0..TRIES).find_map(|_| {
        let position: Position = if large < 2 {
            let count = (count + random.below(4)).saturating_sub(1).clamp(2, MOST_HEAPS as u64);
            let (place, size) = (random.below(count), top + random.below(top));
            (0..count).map(|heap| if heap == place { size } else { 1 }).collect()
        } else {
            (0..count).map(|_| 1 + random.below(2 * top - 1)).collect()
        };
        let alike = large < 2
            || (position.largest() >= top
                && position.large_heaps().count() >= 2
                && twins(&position) == twins(example));
        (alike && wanted(&position)).then_some(position)
    })
}
