//! The part of a `play` link that says how the game came to its position, so that a reload loses nothing.

use nimbook_course::token;
use nimbook_engine::{Game, Position};

use super::setup::Setup;

pub const KEY: &str = "past";

/// The number that seeds the computer, and every position before the one on the board.
type Past = (u64, Vec<Position>);

/// What to add to the link of a game's present position.
pub fn written(game: &Game, seed: u64) -> String {
    let before = Vec::from_iter(game.turns().iter().map(|turn| turn.before.clone()));
    format!("&{KEY}={}", token::write(&(seed, before)))
}

/// The opening, the game and the seed of a link that has been read as `now`.
///
/// A past that is cut short, or leads elsewhere because the link has been edited, is left out.
pub fn resume(fragment: &str, now: Setup) -> (Setup, Game, u64) {
    let (rulebook, mut pairs) = (now.rulebook(), form_urlencoded::parse(fragment.as_bytes()));
    let replay = |(seed, before): Past| {
        let start = before.first().filter(|start| rulebook.fits(start))?;
        let mut game = Game::under(rulebook.clone(), start.clone());
        before[1..].iter().chain([&now.heaps]).for_each(|next| game.play_to(next));
        let computer_first = !now.two_people && now.computer_first == (before.len() % 2 == 0);
        (game.turns().len() == before.len())
            .then(|| (Setup { heaps: start.clone(), computer_first, ..now.clone() }, game, seed))
    };
    let past = pairs.find(|(key, _)| key == KEY).and_then(|(_, past)| token::read(&past).ok());
    past.and_then(replay)
        .unwrap_or_else(|| (now.clone(), Game::under(rulebook.clone(), now.heaps.clone()), 0))
}
