//! A verdict argued case by case, as a tree: every move of the loser, and one answer to each.

use maud::{Markup, html};
use nimbook_engine::{Ending, Outcome, Position, Rulebook};
use serde::{Deserialize, Serialize};

use crate::{
    games::describe,
    names,
    parts::heap_board,
    stepper::{Calculation, Frame},
    words::paragraph,
};

/// A tree with more lines than this cannot be followed on a screen.
const MOST_LINES: usize = 40;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cases {
    numbers: Position,
    #[serde(default)]
    rule: Ending,
}

/// One line of the tree: a move by the loser and the winner's answer.
struct Line {
    depth: usize,
    /// The one or two positions reached on this line.
    positions: Vec<Position>,
    /// The step at which the line appears.
    shown: usize,
    /// The step at which its verdicts are known.
    settled: usize,
}

struct Argument {
    ending: Ending,
    loser: String,
    winner: String,
    lines: Vec<Line>,
    /// For each step, its sentence and the line that it is about.
    steps: Vec<(String, usize)>,
    /// The lost positions already dealt with, tidied.
    known: Vec<Position>,
}

impl Calculation for Cases {
    fn title(&self) -> String {
        say!(cases.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(cases.prompt)
    }

    fn ending(&self) -> Option<Ending> {
        Some(self.rule)
    }

    fn frames(&self, position: &Position) -> Result<Vec<Frame>, String> {
        heap_board::fits(position)?;
        let argument = Argument::about(position, self.rule)
            .ok_or_else(|| say!(cases.too_many, position, limit = MOST_LINES))?;
        let steps = argument.steps.iter().enumerate();
        Ok(steps
            .map(|(step, (sentence, line))| {
                Frame::new(argument.tree(step, *line), sentence.clone())
            })
            .collect())
    }
}

impl Argument {
    fn about(position: &Position, ending: Ending) -> Option<Self> {
        let (first, second) = (say!(cases.first), say!(cases.second));
        let won = position.as_nim().outcome(ending) == Outcome::Won;
        let (winner, loser) = if won { (first.clone(), second) } else { (second, first.clone()) };
        let mut argument =
            Self { ending, loser, winner, lines: Vec::new(), steps: Vec::new(), known: Vec::new() };
        argument.line(0, position.clone(), say!(cases.start, position, name = first))?;
        let conclusion = say!(cases.conclusion, name = argument.winner);
        argument.lines[0].settled = argument.steps.len();
        argument.steps.push((
            paragraph([conclusion, describe::verdict(&Rulebook::nim(ending), position)]),
            0,
        ));
        Some(argument)
    }

    /// Adds the line that begins at `position`, and every line below it.
    fn line(&mut self, depth: usize, position: Position, opening: String) -> Option<()> {
        let index = self.lines.len();
        if index == MOST_LINES {
            return None;
        }
        let answer = position.as_nim().winning_move(self.ending).map(|mv| position.after(mv));
        let lost = answer.clone().unwrap_or_else(|| position.clone());
        let known = self.known.contains(&lost.tidied());
        let answered =
            answer.as_ref().map(|position| say!(cases.answer, name = self.winner, position));
        let closing = match self.ending {
            _ if known => say!(cases.known, name = self.loser),
            _ if !lost.is_over() => String::new(),
            Ending::Normal => say!(cases.last_wins, name = self.winner),
            Ending::Misere => say!(cases.last_loses, name = self.loser),
        };
        let shown = self.steps.len();
        self.steps.push((paragraph([opening, answered.unwrap_or_default(), closing]), index));
        self.lines.push(Line {
            depth,
            positions: [position].into_iter().chain(answer).collect(),
            shown,
            settled: shown,
        });
        if !known && !lost.is_over() {
            self.branch(depth + 1, &lost)?;
            self.known.push(lost.tidied());
            self.lines[index].settled = self.steps.len() - 1;
        }
        Some(())
    }

    /// Adds a line for each different move from `lost`.
    fn branch(&mut self, depth: usize, lost: &Position) -> Option<()> {
        let mut cases: Vec<Position> = Vec::new();
        for next in lost.moves().map(|mv| lost.after(mv)) {
            if cases.iter().all(|case| case.tidied() != next.tidied()) {
                cases.push(next);
            }
        }
        let count = cases.len();
        for (number, position) in (1..).zip(cases) {
            let opening = say!(cases.case, from = lost, name = self.loser, number, count, position);
            self.line(depth, position, opening)?;
        }
        Some(())
    }

    fn tree(&self, step: usize, current: usize) -> Markup {
        html! {
            div.tray { ul.tree {
                @for (index, line) in self.lines.iter().enumerate() {
                    li.later[line.shown > step] style={ "--depth:" (line.depth) }
                        aria-current=[(index == current).then_some("step")] {
                        @for (place, position) in line.positions.iter().enumerate() {
                            @let outcome = (line.settled <= step).then(|| position.as_nim().outcome(self.ending));
                            @if place + line.depth > 0 {
                                small { (if place == 0 { &self.loser } else { &self.winner }) " →" }
                            }
                            span.node data-outcome=[outcome.map(Outcome::name)] {
                                (position.joined(", ")) " "
                                b { (outcome.map_or_else(|| "?".into(), names::outcome)) }
                            }
                        }
                    }
                }
            } }
        }
    }
}
