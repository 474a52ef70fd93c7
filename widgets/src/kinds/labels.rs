//! The words that are shared by the kinds in which positions are labelled won or lost.

use maud::Render;
use nimbook_course::{Answer, kinds::labels::Mislabelled};
use nimbook_engine::Position;

use super::{Correction, question::Posed, reasons};
use crate::{
    games::hints,
    words::{listed, paragraph},
};

/// The first hint, where the positions are all that a small game can reach.
pub fn from_the_end(posed: &Posed<'_>) -> String {
    say!(nudge.from_the_end, verdict = hints::at_the_end(&posed.game))
}

/// What is true of the first of `total` positions that has a wrong label.
pub fn correction(
    posed: &Posed<'_>,
    total: usize,
    Mislabelled { first, count }: Mislabelled,
) -> Correction {
    let (game, position) = (&posed.game, posed.name(&first));
    let wrong = if total > 1 { say!(feedback.labels, count, position) } else { String::new() };
    let truth = match game.best(&first) {
        _ if game.is_over(&first) => say!(feedback.no_move, verdict = hints::at_the_end(game)),
        Some(next) => say!(feedback.really_won, next = posed.name(&next)),
        None => paragraph([say!(feedback.really_lost), reasons::reason(posed, &first)]),
    };
    Correction { words: paragraph([wrong, truth]).render(), misjudged: Some(first) }
}

/// The positions that an answer calls lost.
pub fn describe(posed: &Posed<'_>, positions: &[Position], answer: &Answer) -> String {
    let lost = (0..positions.len()).filter(|&place| answer.calls_lost(place));
    match Vec::from_iter(lost.map(|place| posed.name(&positions[place]))) {
        lost if lost.is_empty() => say!(answer.all_won),
        lost => say!(answer.lost_ones, positions = listed(lost)),
    }
}
