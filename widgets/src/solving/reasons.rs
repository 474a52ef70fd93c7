//! Why a position is won or lost. A game that is not named here is explained by its board's theory, or by the search.

use nimbook_engine::{
    Ending, Outcome, Position, Reason, Rulebook, Ruleset, Shape, Solution, binary,
    games::{
        kayles,
        subtraction::{Period, Subtraction},
        wythoff::lost_pair,
    },
};

use crate::{
    games::{describe, view_of},
    parts::columns::balance,
    words::listed,
};

/// The most Grundy values that a sentence lists.
const MOST_VALUES: usize = 12;

/// The reason, a sentence or two at a time.
pub fn of(rulebook: &Rulebook, position: &Position, solution: &Solution) -> Vec<String> {
    let outcome = solution.outcome;
    if is_over(rulebook, position) {
        return vec![either(outcome, say!(because.over_won), say!(because.over_lost))];
    }
    let value = solution.value.filter(|&value| value > 0).map(|value| say!(because.value, value));
    match (rulebook.ruleset(), rulebook.ending()) {
        (Ruleset::Nim, _) => by_bouton(rulebook, position),
        (Ruleset::Wythoff, Ending::Normal) => {
            by_pairs(position, outcome).into_iter().chain(value).collect()
        }
        (&Ruleset::Moore(heaps), Ending::Normal) => {
            by_columns(position, heaps).into_iter().chain(value).collect()
        }
        (Ruleset::Subtract(takes), Ending::Misere) if position.tidied().sizes().len() == 1 => {
            by_labels(takes, position.largest())
        }
        (game, _) if !solution.heap_values.is_empty() => by_values(game, position, solution),
        _ => by_board(rulebook, position, solution)
            .unwrap_or_else(|| by_search(rulebook, position, outcome)),
    }
}

/// Whether the player to move cannot. It never lists the moves of a heap that is too large for a board.
pub fn is_over(rulebook: &Rulebook, position: &Position) -> bool {
    let rules = rulebook.rules();
    let is_stuck = |position: &Position| rules.fits(position) && rules.is_over(position);
    match (rulebook.ruleset(), rules.shape()) {
        (Ruleset::Subtract(takes), _) => takes.iter().all(|&take| take > position.largest()),
        (_, Shape::Heaps | Shape::SplittingHeaps) => {
            position.sizes().iter().all(|&size| is_stuck(&Position::new([size])))
        }
        _ if rules.fits(position) => rules.is_over(position),
        _ => position.is_over(),
    }
}

fn either(outcome: Outcome, if_won: String, if_lost: String) -> String {
    if outcome == Outcome::Won { if_won } else { if_lost }
}

fn by_bouton(rulebook: &Rulebook, position: &Position) -> Vec<String> {
    let follows = match (position.as_nim().reason(rulebook.ending()), rulebook.ending()) {
        (Reason::Unbalanced { .. }, _) => say!(because.zero_wins),
        (Reason::Balanced, Ending::Normal) => say!(because.zero_loses),
        (Reason::Balanced, Ending::Misere) => say!(because.zero_loses_misere),
        _ => return vec![describe::nim_sum_is_no_guide(), describe::reason(rulebook, position)],
    };
    let ending = (rulebook.ending() == Ending::Misere).then(|| say!(verdict.as_in_normal_play));
    vec![ending.unwrap_or_default(), say!(because.in_binary), balance(position), follows]
}

/// The Sprague–Grundy theorem, with what is known of values that are too far out to be found by mex.
fn by_values(game: &Ruleset, position: &Position, solution: &Solution) -> Vec<String> {
    let sum = solution.value.unwrap_or_default();
    let worth = match &solution.heap_values[..] {
        [value] => say!(because.one_value, value),
        values if values.len() > MOST_VALUES => say!(because.many_values, sum),
        values => say!(because.values, values = listed(values), sum),
    };
    let source = match game {
        Ruleset::Lasker => Some(say!(because.lasker)),
        Ruleset::Kayles if position.largest() >= kayles::PERIODIC_FROM => {
            Some(say!(because.kayles, from = kayles::PERIODIC_FROM, period = kayles::PERIOD))
        }
        Ruleset::Subtract(takes) => (Subtraction::solved(takes, None).period())
            .map(|Period { from, length }| say!(because.period, count = length, from)),
        _ => None,
    };
    let follows = either(solution.outcome, say!(because.zero_wins), say!(because.zero_loses));
    vec![worth, follows, source.unwrap_or_default()]
}

fn by_pairs(position: &Position, outcome: Outcome) -> [String; 2] {
    let gap = position.sizes().iter().fold(0, |gap: u64, &size| gap.abs_diff(size));
    let [smaller, larger] = lost_pair(gap);
    let won = say!(because.is_not_pair, gap, smaller, larger);
    [say!(because.lost_pair), either(outcome, won, say!(because.is_pair, gap))]
}

/// Moore's theorem, for moves in up to `heaps` heaps.
fn by_columns(position: &Position, heaps: u64) -> [String; 2] {
    let count = u128::from(heaps) + 1;
    let mut columns =
        binary::columns(position.largest()).map(|power| (power, position.ones_in_column(power)));
    let counted = match columns.find(|&(_, ones)| !(ones as u128).is_multiple_of(count)) {
        Some((power, ones)) => say!(because.broken_column, power, ones, count),
        None => say!(because.whole_columns, count),
    };
    [say!(because.in_binary), counted]
}

/// One heap of a subtraction game in misère play, whose verdicts have a period of their own.
fn by_labels(takes: &[u64], heap: u64) -> Vec<String> {
    let mut sentences = vec![say!(because.one_heap)];
    if let Some(Period { from, length }) = Subtraction::solved(takes, Some(Ending::Misere)).period()
    {
        let (from, count) = (from as u64, length as u64);
        sentences.push(say!(because.labels_repeat, count, from));
        if heap >= from + count {
            sentences.push(say!(because.same_label, heap, like = from + (heap - from) % count));
        }
    }
    sentences
}

/// What the game's theory shows here, and the method that its hints give.
fn by_board(rulebook: &Rulebook, position: &Position, solution: &Solution) -> Option<Vec<String>> {
    let view = view_of(rulebook.ruleset());
    let [_, method] = view.words().theory.filter(|_| rulebook.rules().fits(position))?;
    let reason = view.reason(rulebook, position)?;
    let is_zero = solution.value == Some(0) && rulebook.rules().hidden_heaps(position).is_some();
    Some(vec![reason, if is_zero { say!(because.zero_loses) } else { String::new() }, method])
}

fn by_search(rulebook: &Rulebook, position: &Position, outcome: Outcome) -> Vec<String> {
    if outcome == Outcome::Won {
        return vec![say!(because.searched), say!(because.search_won)];
    }
    // The move that leaves least is the quickest to answer.
    let example = || {
        let next = rulebook.options(position).into_iter().min_by_key(Position::total)?;
        let replies = rulebook.ruleset().solve(&next, rulebook.ending()).ok()?.moves;
        let [next, reply] = [&next, replies.first()?].map(|it| describe::name(rulebook, it));
        Some(say!(because.search_example, next, reply))
    };
    vec![say!(because.searched), say!(because.search_lost), example().unwrap_or_default()]
}
