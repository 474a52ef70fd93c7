//! Positions, moves and verdicts of any game, put into words. [`explain`] has Nim's own.

use nimbook_engine::{Ending, Move, Outcome, Position, Rulebook, Ruleset};

use crate::{
    explain,
    games::scene::board_of,
    parts::board,
    words::{noted, paragraph},
};

/// A position as a sentence names it.
pub fn name(rulebook: &Rulebook, position: &Position) -> String {
    match (rulebook.ruleset(), position.sizes()) {
        (Ruleset::Subtract(_), [heap]) => heap.to_string(),
        (Ruleset::Kayles, _) if position.is_over() => say!(kayles.none),
        _ => board_of(rulebook).map_or_else(|| position.to_string(), |board| board.name(position)),
    }
}

/// The same, without brackets.
pub fn bare(rulebook: &Rulebook, position: &Position) -> String {
    name(rulebook, position).trim_matches(['(', ')']).into()
}

/// The game and its ending.
pub fn terms(rulebook: &Rulebook) -> String {
    match (board_of(rulebook), rulebook.ending()) {
        (None, ending) => explain::ending(ending),
        (Some(board), Ending::Normal) => noted([board.words().title, say!(general.last_move_wins)]),
        (Some(board), Ending::Misere) => {
            noted([board.words().title, say!(general.last_move_loses)])
        }
    }
}

/// What a move is, unless the game is Nim.
pub fn rule(rulebook: &Rulebook) -> String {
    board_of(rulebook).map(|board| board.words().rule).unwrap_or_default()
}

/// What its positions look like, unless the game is Nim.
pub fn limits(rulebook: &Rulebook) -> String {
    board_of(rulebook).map(|board| board.words().limits).unwrap_or_default()
}

/// How to make a move on the board.
pub fn how(rulebook: &Rulebook) -> String {
    board_of(rulebook).map_or_else(|| say!(duel.how), |board| board.words().how)
}

/// The move, if the game is Nim.
pub fn taking(rulebook: &Rulebook, before: &Position, after: &Position) -> Option<Move> {
    before.move_to(after).filter(|_| rulebook.is_nim())
}

/// A move in a few words.
pub fn phrase(rulebook: &Rulebook, before: &Position, after: &Position) -> String {
    match taking(rulebook, before, after) {
        Some(mv) => say!(moves.taken, count = mv.taken(), heap = explain::heap(mv.heap())),
        None => board_of(rulebook).map(|board| board.phrase(before, after)).unwrap_or_default(),
    }
}

/// A move as advice.
pub fn advice(rulebook: &Rulebook, before: &Position, after: &Position) -> String {
    match taking(rulebook, before, after) {
        Some(mv) => explain::advice(before, mv),
        None => say!(
            verdict.play,
            phrase = phrase(rulebook, before, after),
            position = name(rulebook, after)
        ),
    }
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
    match (board_of(rulebook), rulebook.ending()) {
        (None, ending) => explain::reason(position, ending),
        (Some(board), Ending::Normal) => board.reason(rulebook, position),
        (Some(_), Ending::Misere) => String::new(),
    }
}

/// How many winning moves there are, and each of them.
pub fn moves(rulebook: &Rulebook, position: &Position) -> String {
    let moves = rulebook.winning(position);
    let count = if moves.is_empty() {
        say!(verdict.no_winning_move)
    } else {
        say!(verdict.winning_moves, count = moves.len())
    };
    paragraph([count].into_iter().chain(moves.iter().map(|next| advice(rulebook, position, next))))
}

/// Whether a game can start from `position`, and if not, why.
pub fn fits(rulebook: &Rulebook, position: &Position) -> Result<(), String> {
    match board_of(rulebook) {
        None => board::fits(position),
        Some(_) if rulebook.fits(position) => Ok(()),
        Some(board) if !rulebook.rules().fits(position) => Err(board.words().limits),
        Some(_) if rulebook.is_over(position) => Err(say!(input.no_move)),
        Some(_) if rulebook.ruleset().is_endless(rulebook.ending()) => Err(say!(input.endless)),
        Some(_) => Err(say!(input.unsearchable)),
    }
}

/// A position for a board, as a reader typed it.
pub fn read(rulebook: &Rulebook, text: &str) -> Result<Position, String> {
    let position = explain::read(text)?;
    fits(rulebook, &position).map(|()| position)
}
