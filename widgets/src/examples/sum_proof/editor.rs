//! The form in which a reader puts together a sum: a game and its numbers on each line.

use maud::{Markup, Render, html};
use nimbook_engine::{Ending, Part, Position, Rulebook, Ruleset, games::sum::Sum};

use crate::{
    action::Action,
    games::{describe, view_of},
    parts::controls::{problem, select, text_field},
    typing,
};

/// The names of each line's two fields.
const FIELDS: [[&str; 2]; 4] = [
    ["game-1", "numbers-1"],
    ["game-2", "numbers-2"],
    ["game-3", "numbers-3"],
    ["game-4", "numbers-4"],
];

pub struct SumEditor {
    offered: Vec<Ruleset>,
    /// Each game, with the text that stands for its position.
    lines: Vec<(Ruleset, String)>,
    problem: Option<String>,
}

fn sum_of(game: &Ruleset) -> Sum {
    match game {
        Ruleset::Sum(parts) => Sum(parts.clone()),
        _ => Sum::default(),
    }
}

/// The games of a sum. Any other game has none.
pub fn games_in(game: &Ruleset) -> Vec<Ruleset> {
    sum_of(game).0.iter().map(Part::ruleset).collect()
}

/// One game's position, as a reader typed it.
fn read(game: &Ruleset, text: &str) -> Result<Position, String> {
    let position = typing::read(text)?;
    if matches!(game, Ruleset::Nim | Ruleset::Subtract(_)) {
        typing::only(&position)?;
    }
    // A game that is over can be part of a sum.
    if !game.rules().fits(&position) {
        describe::fits(&Rulebook::new(game.clone(), Ending::Normal), &position)?;
    }
    Ok(position)
}

impl SumEditor {
    pub fn new(games: &[Ruleset], sum: &Ruleset, position: &Position) -> Self {
        let mut offered = Vec::new();
        games
            .iter()
            .for_each(|game| offered.extend((!offered.contains(game)).then(|| game.clone())));
        let texts = sum_of(sum).split(position).into_iter().map(|part| part.joined(" "));
        Self { offered, lines: games_in(sum).into_iter().zip(texts).collect(), problem: None }
    }

    /// Follows the reader's changes, and gives the sum once they have made a new one.
    pub fn update(&mut self, action: &Action) -> Option<(Ruleset, Position)> {
        let mut is_made = *action == Action::Submit;
        for (place, [game, numbers]) in FIELDS.into_iter().enumerate() {
            if let (Some(text), Some(line)) = (action.sets(numbers), self.lines.get_mut(place)) {
                line.1 = text.into();
            }
            is_made |= action.sets(game).and_then(|choice| self.choose(place, choice)).is_some();
        }
        let made = is_made.then(|| self.sum())?;
        self.problem = made.as_ref().err().cloned();
        made.ok()
    }

    /// Puts an offered game on a line, or takes the line away. Two lines always stay.
    fn choose(&mut self, place: usize, choice: &str) -> Option<()> {
        let Some(game) = choice.parse().ok().and_then(|index: usize| self.offered.get(index))
        else {
            return (2..self.lines.len()).contains(&place).then(|| _ = self.lines.remove(place));
        };
        let alone = Ruleset::Sum(vec![Part::of(game.clone())]);
        let line = (game.clone(), view_of(&alone).opening()?.joined(" "));
        match self.lines.get_mut(place) {
            Some(old) => *old = line,
            None => self.lines.push(line),
        }
        Some(())
    }

    fn sum(&self) -> Result<(Ruleset, Position), String> {
        let (mut sum, mut parts) = (Sum::default(), Vec::new());
        for (number, (game, text)) in (1..).zip(&self.lines) {
            parts.push(
                read(game, text)
                    .map_err(|problem| say!(sum_proof.problem, game = number, problem))?,
            );
            sum.0.push(Part::of(game.clone()));
        }
        let (position, game) = (sum.join(&parts), Ruleset::Sum(sum.0));
        describe::fits(&Rulebook::new(game.clone(), Ending::Normal), &position)?;
        Ok((game, position))
    }
}

impl Render for SumEditor {
    fn render(&self) -> Markup {
        let option =
            |(index, game): (usize, &Ruleset)| (index.to_string(), view_of(game).words().title);
        let mut options = Vec::from_iter(self.offered.iter().enumerate().map(option));
        options.push((String::new(), say!(sum_proof.no_game)));
        html! {
            details {
                summary { (say!(sum_proof.own_sum)) }
                form {
                    @for (place, [list, numbers]) in FIELDS.into_iter().enumerate().take(self.lines.len().max(3)) {
                        @let line = self.lines.get(place);
                        @let chosen = self.offered.iter().position(|game| line.is_some_and(|line| line.0 == *game));
                        @let options = &options[..self.offered.len() + usize::from(place >= 2)];
                        div.entry {
                            (select(list, &say!(sum_proof.game, game = place + 1), &chosen.map(|it| it.to_string()).unwrap_or_default(), options))
                            @if let Some((_, text)) = line { (text_field(numbers, &say!(sum_proof.numbers, game = place + 1), text)) }
                        }
                    }
                    div.entry { button type="submit" { (say!(stepper.submit)) } (problem(self.problem.as_ref())) }
                }
            }
        }
    }
}
