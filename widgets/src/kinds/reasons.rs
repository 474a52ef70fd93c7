//! Why a position is won or lost, for the solutions and replies of the kinds that are played on a board.

use maud::{Markup, Render, html};
use nimbook_engine::{Level, Outcome, Position};

use super::{Correction, question::Posed};
use crate::{
    games::{describe, hints},
    names,
    words::{joined, paragraph},
};

/// A position's verdict and its reason.
pub fn because(posed: &Posed<'_>, position: &Position) -> String {
    paragraph([describe::verdict(&posed.game, position), reason(posed, position)])
}

fn by_theory(posed: &Posed<'_>, position: &Position) -> Option<String> {
    posed.knows_theory().then(|| posed.game_view().reason(&posed.game, position))?
}

/// Why a position is won or lost, by the game's theory or by looking at its moves.
pub fn reason(posed: &Posed<'_>, position: &Position) -> String {
    by_theory(posed, position).unwrap_or_else(|| match posed.game.best(position) {
        Some(next) => describe::advice(&posed.game, position, &next),
        None => posed
            .game_view()
            .plainly_lost(&posed.game, position)
            .unwrap_or_else(|| replies(posed, position)),
    })
}

/// The reply to each different move from a lost position.
fn replies(posed: &Posed<'_>, position: &Position) -> String {
    let reply = |case: &Position| {
        Some(format!("{} → {}", posed.name(case), posed.name(&posed.game.best(case)?)))
    };
    let replies: Option<Vec<_>> = hints::cases(&posed.game, position).iter().map(reply).collect();
    match replies.filter(|replies| replies.len() <= hints::MOST_CASES) {
        Some(replies) => say!(solution.replies, replies = joined(replies, "; ")),
        None => say!(solution.every_move_answered),
    }
}

/// Why it is right to leave `position`.
pub fn leaves_lost(posed: &Posed<'_>, position: &Position) -> String {
    paragraph([
        say!(feedback.leaves_lost, position = posed.name(position)),
        by_theory(posed, position).unwrap_or_default(),
    ])
}

/// What the theory sees in a position, for a reader who has it.
pub fn picture(posed: &Posed<'_>, position: &Position) -> Markup {
    posed
        .knows_theory()
        .then(|| posed.game_view().working(&posed.game, position))
        .flatten()
        .unwrap_or_default()
}

/// The worked solution of a position, which ends with `answer`.
pub fn working(posed: &Posed<'_>, position: &Position, answer: String) -> Markup {
    let verdict = match posed.game.outcome(position) {
        Outcome::Lost => because(posed, position),
        Outcome::Won if posed.knows_theory() => paragraph([
            describe::verdict(&posed.game, position),
            describe::reason(&posed.game, position),
        ]),
        Outcome::Won => String::new(),
    };
    html! { (picture(posed, position)) p { (paragraph([verdict, answer])) } }
}

/// Why leaving `position` loses: the perfect opponent's answer to it, after `opening`.
pub fn punishment(posed: &Posed<'_>, opening: String, position: Position) -> Correction {
    let game = &posed.game;
    let reply = match Level::Perfect
        .reply(game, &position, 0)
        .map(|next| (describe::taking(game, &position, &next), next))
    {
        None => say!(feedback.took_the_last),
        Some((Some(mv), next)) if next.is_over() => say!(feedback.reply_ends, count = mv.taken()),
        Some((Some(mv), next)) => {
            say!(feedback.reply, count = mv.taken(), heap = names::heap(mv.heap()), position = next)
        }
        Some((None, next)) => say!(
            feedback.other_reply,
            phrase = describe::phrase(game, &position, &next),
            position = describe::left(game, &next)
        ),
    };
    let words =
        paragraph([opening, say!(feedback.leaves_won, position = posed.name(&position)), reply]);
    Correction { words: words.render(), misjudged: Some(position) }
}
