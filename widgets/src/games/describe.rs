//! Positions, moves and verdicts of any game, put into words.

use nimbook_engine::{Ending, Move, Outcome, Position, Rulebook, Ruleset};

use super::{GameView, Voice, view_of};
use crate::{
    names, typing,
    words::{noted, paragraph},
};

fn view(rulebook: &Rulebook) -> Box<dyn GameView> {
    view_of(rulebook.ruleset())
}

/// A position as a sentence names it. A tidied one may have no heaps at all.
pub fn name(rulebook: &Rulebook, position: &Position) -> String {
    if position.sizes().is_empty() {
        say!(exercise.empty_table)
    } else {
        view(rulebook).name(position)
    }
}

/// What a move leaves, after its [`phrase`].
pub(crate) fn left(rulebook: &Rulebook, position: &Position) -> String {
    view(rulebook).left(position)
}

pub(crate) fn unbracketed(name: &str) -> String {
    name.trim_matches(['(', ')']).into()
}

/// The same, without brackets.
pub fn bare(rulebook: &Rulebook, position: &Position) -> String {
    unbracketed(&name(rulebook, position))
}

pub(crate) fn voice(rulebook: &Rulebook) -> Voice {
    view(rulebook).voice()
}

/// An ending, in words that suit the game: not every game has a last counter.
pub(crate) fn ending(game: &Ruleset, ending: Ending) -> String {
    match (view_of(game).voice(), ending) {
        (Voice::Counters, ending) => names::ending(ending),
        (Voice::Moves, Ending::Normal) => say!(general.last_move_wins),
        (Voice::Moves, Ending::Misere) => say!(general.last_move_loses),
    }
}

/// The game and its ending.
pub fn terms(rulebook: &Rulebook) -> String {
    let ending = ending(rulebook.ruleset(), rulebook.ending());
    match voice(rulebook) {
        Voice::Counters => ending,
        Voice::Moves => noted([view(rulebook).words().title, ending]),
    }
}

/// What a move is, unless every reader knows.
pub fn rule(rulebook: &Rulebook) -> String {
    view(rulebook).words().rule
}

/// What the game's positions look like, unless they are simply heaps.
pub fn limits(rulebook: &Rulebook) -> String {
    view(rulebook).words().limits
}

/// How to make a move on the board.
pub fn how(rulebook: &Rulebook) -> String {
    view(rulebook).words().how
}

/// Whether there is a theory to show under the board.
pub(crate) fn has_theory(rulebook: &Rulebook) -> bool {
    rulebook.ending() == Ending::Normal && view(rulebook).words().theory.is_some()
}

/// The move, in a game whose moves are told as counters taken from a heap.
pub fn taking(rulebook: &Rulebook, before: &Position, after: &Position) -> Option<Move> {
    before.move_to(after).filter(|_| voice(rulebook) == Voice::Counters)
}

/// A move in a few words.
pub fn phrase(rulebook: &Rulebook, before: &Position, after: &Position) -> String {
    match taking(rulebook, before, after) {
        Some(mv) => say!(moves.taken, count = mv.taken(), heap = names::heap(mv.heap())),
        None => view(rulebook).gesture(before, after).1,
    }
}

/// A move as advice: "Take 2 from the first heap, leaving (1, 4, 5)."
pub fn advice(rulebook: &Rulebook, before: &Position, after: &Position) -> String {
    let position = left(rulebook, after);
    match taking(rulebook, before, after) {
        Some(mv) => say!(verdict.take, count = mv.taken(), heap = names::heap(mv.heap()), position),
        None => say!(verdict.play, phrase = phrase(rulebook, before, after), position),
    }
}

/// A move that the reader has chosen, with no word on whether it is good.
pub(crate) fn choice(rulebook: &Rulebook, before: &Position, after: &Position) -> String {
    let phrase = view(rulebook).gesture(before, after).1;
    say!(moving.chosen, phrase, position = left(rulebook, after))
}

/// Who wins.
pub fn verdict(rulebook: &Rulebook, position: &Position) -> String {
    match rulebook.outcome(position) {
        Outcome::Won => say!(verdict.won, position = name(rulebook, position)),
        Outcome::Lost => say!(verdict.lost, position = name(rulebook, position)),
    }
}

/// What the game's theory says, if it has one for this ending.
pub fn reason(rulebook: &Rulebook, position: &Position) -> String {
    view(rulebook).reason(rulebook, position).unwrap_or_default()
}

/// How many winning moves there are.
pub fn move_count(count: usize) -> String {
    if count == 0 { say!(verdict.no_winning_move) } else { say!(verdict.winning_moves, count) }
}

/// That, and each of them.
pub fn moves(rulebook: &Rulebook, position: &Position) -> String {
    let moves = rulebook.winning(position);
    paragraph(
        [move_count(moves.len())]
            .into_iter()
            .chain(moves.iter().map(|next| advice(rulebook, position, next))),
    )
}

/// Why a game cannot start from `position`, if it cannot.
pub(crate) fn misfit(rulebook: &Rulebook, position: &Position) -> Option<String> {
    (!rulebook.fits(position)).then(|| match rulebook.rules() {
        rules if !rules.fits(position) => limits(rulebook),
        rules if rules.is_over(position) => say!(input.no_move),
        rules if rules.can_loop() => say!(input.endless),
        _ => say!(input.unsearchable),
    })
}

/// Whether a game can start from `position`, and if not, why.
pub fn fits(rulebook: &Rulebook, position: &Position) -> Result<(), String> {
    view(rulebook).fits(rulebook, position)
}

/// A position for a board, as a reader typed it.
pub fn read(rulebook: &Rulebook, text: &str) -> Result<Position, String> {
    let position = typing::read(text)?;
    fits(rulebook, &position).map(|()| position)
}

/// The warning that goes with a table of digits at the end of a misère game.
pub fn nim_sum_is_no_guide() -> String {
    say!(verdict.no_guide)
}
