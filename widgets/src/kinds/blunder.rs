//! Finding the one blunder in a game.

use maud::{Markup, Render};
use nimbook_course::{
    Answer,
    kinds::{Kind, blunder::Blunder},
    wire::move_number,
};
use nimbook_engine::{Game, Judgement, Position, Turn};

use super::{
    Correction, KindView,
    inputs::{Input, options::Options},
    keys::Keys,
    question::Posed,
};
use crate::{
    claims::Key,
    games::{describe, scene::Scene},
    words::paragraph,
};

impl KindView for Blunder {
    fn names() -> &'static [&'static str] {
        &["blunder"]
    }

    fn limits() -> &'static str {
        "its position must fit its game’s board, which in Nim is up to 8 heaps of 31"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        let (start, positions) =
            (keys.take_rule().needed("heaps")?, keys.list::<Position>("moves")?);
        keys.claims.fits_board("heaps", &keys.game, &start).then_some(())?;
        let (mut from, mut moves) = (start.clone(), Vec::new());
        for (index, to) in positions.iter().enumerate() {
            let next = keys.claims.legal(
                &[Key::Name("moves"), Key::Index(index)],
                &keys.game,
                &from,
                to,
            )?;
            moves.push(move_number(&keys.game, &from, &next));
            from = next;
        }
        Some(Self { start, moves })
    }

    fn title(&self) -> String {
        say!(kind.blunder)
    }

    fn minutes(&self) -> u32 {
        3
    }

    fn instruction(&self) -> String {
        say!(ask.blunder)
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let (game, players) = (game(self, posed), [say!(cases.first), say!(cases.second)]);
        let label = |(number, turn): (usize, &Turn)| {
            let [before, after] =
                [&turn.before, &turn.after].map(|position| describe::bare(&posed.game, position));
            say!(exercise.numbered_move, number, name = turn.player.of(&players), before, after)
                .render()
        };
        let labels = (1..).zip(game.turns()).map(label).collect();
        Box::new(Options::new(labels, last, move |chosen| board(&game, chosen)))
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        say!(nudge.blunder, position = posed.name(&self.start))
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        paragraph([describe::verdict(&posed.game, &self.start), say!(method.blunder)]).render()
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.praise(posed, solution, false).render()
    }

    fn praise(&self, posed: &Posed<'_>, answer: &Answer, _: bool) -> String {
        let place = answer.number().unwrap_or(0) as usize;
        let position = game(self, posed).rewound(place).position().clone();
        let better =
            posed.game.best(&position).map(|next| describe::advice(&posed.game, &position, &next));
        paragraph([
            say!(solution.blunder, number = place + 1, position = posed.name(&position)),
            better.unwrap_or_default(),
        ])
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let turn = self.mark(&posed.game, answer)?.err()?;
        Some(Correction::from(match turn.judgement == Judgement::Winning {
            true => say!(feedback.was_winning, position = posed.name(&turn.after)),
            false => say!(feedback.was_hopeless, position = posed.name(&turn.before)),
        }))
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.number().map(|place| say!(answer.numbered_move, number = place.saturating_add(1)))
    }
}

fn game(blunder: &Blunder, posed: &Posed<'_>) -> Game {
    blunder
        .played(&posed.game)
        .unwrap_or_else(|| Game::under(posed.game.clone(), blunder.start.clone()))
}

/// The board just before the chosen move.
fn board(game: &Game, chosen: Option<usize>) -> Markup {
    let turn = chosen.and_then(|place| game.turns().get(place));
    let marked = Vec::from_iter(turn.map(|turn| turn.after.clone()));
    let position = turn.map_or(game.start(), |turn| &turn.before);
    Scene { start: game.start(), marked, ..Scene::still(game.rulebook(), position) }.render()
}
