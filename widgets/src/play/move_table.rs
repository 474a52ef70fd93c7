//! A whole game as a table.

use maud::{Markup, Render, html};
use nimbook_engine::{Game, Judgement};

use crate::{
    games::{Voice, describe, view_of},
    parts::controls::scrolling,
};

/// The longest name of a position that is kept on one line.
const LONGEST_UNBROKEN: usize = 20;

pub struct MoveTable<'a> {
    pub game: &'a Game,
    pub players: &'a [String; 2],
    /// Whether to give the nim-sum that each move leaves.
    pub sums: bool,
    /// Whether to say which moves were winning.
    pub judged: bool,
    /// The row to pick out: 0 for the start, then one for each move.
    pub current: Option<usize>,
}

impl MoveTable<'_> {
    /// The table, folded away under `summary`.
    pub fn folded(&self, summary: &str) -> Markup {
        html! { details.fold { summary { (summary) } (self) } }
    }
}

impl Render for MoveTable<'_> {
    fn render(&self) -> Markup {
        let current = |row| (self.current == Some(row)).then_some("step");
        let (start, rulebook) = (self.game.start(), self.game.rulebook());
        let view = view_of(rulebook.ruleset());
        let sum = |position| view.measure(rulebook, position);
        let sums = self.sums && sum(start).is_some();
        let position_cell = |position| {
            let name = describe::bare(rulebook, position);
            html! { td.heaps.long[name.len() > LONGEST_UNBROKEN] { (name) } }
        };
        let table = html! {
            table.moves {
                thead { tr {
                    th scope="col" { (say!(moves.player)) }
                    th scope="col" { (if view.voice() == Voice::Counters { say!(moves.takes) } else { say!(moves.plays) }) }
                    th scope="col" { (say!(moves.leaves)) }
                    @if sums { th scope="col" { (if view.voice() == Voice::Counters { say!(general.nim_sum) } else { say!(moves.value) }) } }
                    @if self.judged { th scope="col" { (say!(moves.verdict)) } }
                } }
                tbody {
                    tr aria-current=[current(0)] {
                        th scope="row" colspan="2" { (say!(moves.start)) }
                        (position_cell(start))
                        @if sums { td { (sum(start).unwrap_or(0)) } }
                        @if self.judged { td {} }
                    }
                    @for (row, turn) in (1..).zip(self.game.turns()) {
                        tr aria-current=[current(row)] {
                            th scope="row" { (turn.player.of(self.players)) }
                            td { (describe::phrase(rulebook, &turn.before, &turn.after)) }
                            (position_cell(&turn.after))
                            @if sums { td { (sum(&turn.after).unwrap_or(0)) } }
                            @if self.judged { td { (judgement(turn.judgement)) } }
                        }
                    }
                }
            }
        };
        scrolling(&say!(moves.table), table)
    }
}

fn judgement(judgement: Judgement) -> Markup {
    html! {
        @match judgement {
            Judgement::Winning => { b.good { (say!(moves.winning)) } }
            Judgement::Blunder => { b.bad { (say!(moves.blunder)) } }
            Judgement::Hopeless => (say!(moves.hopeless)),
        }
    }
}
