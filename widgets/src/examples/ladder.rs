//! Opponents of rising strength, each played on fresh heaps with the choice of who starts.

use maud::{Markup, html};
use nimbook_course::{kinds::generators, progress};
use nimbook_engine::{Ending, Game, Level, Player, Position, Random, Rulebook};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::{Claims, Key},
    context::Context,
    names,
    parts::{
        controls::{Button, status},
        heap_board::{self, HeapBoard},
    },
    play::duel::{Computer, Duel},
    widget::{Spec, View, Widget},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LadderSpec {
    rungs: Vec<Rung>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rung {
    level: Level,
    #[serde(default)]
    rule: Ending,
    /// The first game's heaps. Later games have others like them.
    start: Position,
}

impl Rung {
    fn name(&self) -> String {
        say!(general.note, first = names::ending(self.rule), second = names::level(self.level))
    }
}

pub struct Ladder {
    rungs: Vec<Rung>,
    beaten: Vec<bool>,
    current: usize,
    heaps: Position,
    /// The game, once the reader has said who starts.
    duel: Option<Duel>,
    /// Whether the reader has done anything here. Until then it shows the first rung that is not beaten.
    is_touched: bool,
}

impl Spec for LadderSpec {
    type Widget = Ladder;

    fn title(&self) -> String {
        say!(ladder.title)
    }

    fn check(&self, claims: &mut Claims) {
        if self.rungs.is_empty() {
            claims.fault(&[Key::Name("rungs")], "a ladder needs at least one rung");
        }
        for (index, rung) in self.rungs.iter().enumerate() {
            if let Err(problem) = heap_board::fits(&rung.start) {
                claims.fault(&[Key::Name("rungs"), Key::Index(index)], problem);
            }
        }
    }

    fn start(self) -> Option<Ladder> {
        let heaps = self.rungs.first()?.start.clone();
        Some(Ladder {
            beaten: vec![false; self.rungs.len()],
            rungs: self.rungs,
            current: 0,
            heaps,
            duel: None,
            is_touched: false,
        })
    }

    fn figure(ladder: &Ladder) -> Markup {
        html! {
            p { (say!(ladder.on_paper)) }
            ol { @for rung in &ladder.rungs { li { (rung.start) " " (names::ending(rung.rule)) } } }
        }
    }
}

impl Ladder {
    fn go_to(&mut self, place: usize) {
        if let Some(rung) = self.rungs.get(place) {
            (self.current, self.heaps, self.duel) = (place, rung.start.clone(), None);
        }
    }

    /// The next rung that is not beaten, going round from the last to the first.
    fn next_unbeaten(&self, from: usize) -> Option<usize> {
        (from..self.rungs.len()).chain(0..from).find(|&place| !self.beaten[place])
    }

    fn controls(&self) -> Markup {
        let Some(duel) = &self.duel else {
            return html! {
                div data-miss=(say!(exercise.choose_starter)) { (HeapBoard::still(&self.heaps)) }
                (status(if self.beaten.contains(&false) { say!(ladder.choose) } else { say!(ladder.top) }))
                div.bar {
                    (Button::command("begin", say!(game.you_start)).value(0).main())
                    (Button::command("begin", say!(game.computer_starts)).value(1))
                }
            };
        };
        html! {
            (duel.board(false, false))
            (duel.status(false))
            @if duel.reader_won() && !self.beaten.contains(&false) {
                p.note.good.above role="status" { b { (say!(ladder.done)) } " " (say!(ladder.all_beaten, count = self.rungs.len())) }
            }
            div.bar {
                (duel.undo_button())
                (Button::new(Action::Shuffle, say!(ladder.again)))
                @if duel.reader_won() && self.beaten.contains(&false) {
                    (Button::new(Action::Harder, say!(ladder.up)).main())
                }
            }
            (duel.review())
        }
    }
}

impl Widget for Ladder {
    fn update(&mut self, action: Action, context: &mut Context) {
        let &Rung { level, rule, ref start } = &self.rungs[self.current];
        match (&action, action.command(), &mut self.duel) {
            (&Action::Pick(place), ..) => self.go_to(place),
            (Action::Harder, ..) => {
                self.go_to(self.next_unbeaten(self.current + 1).unwrap_or(self.current))
            }
            (Action::Shuffle, ..) => {
                let random = &mut Random::new(context.chance.into());
                let fresh = generators::balanced(&Rulebook::nim(rule), start, random);
                (self.heaps, self.duel) = (fresh.unwrap_or_else(|| start.clone()), None);
            }
            (_, ("begin", starter), None) => {
                let side = if starter == 0 { Player::Second } else { Player::First };
                let computer = Computer { side, level, seed: context.chance.into() };
                self.duel = Some(Duel::new(Game::new(self.heaps.clone(), rule), Some(computer)));
            }
            (Action::Refresh, ..) | (_, _, None) => {}
            (_, _, Some(duel)) => {
                duel.update(&action);
                if duel.reader_won() {
                    progress::record_win(&mut context.shelf, level, rule);
                }
            }
        }
        self.beaten = self
            .rungs
            .iter()
            .map(|rung| progress::has_beaten(&context.shelf, rung.level, rung.rule))
            .collect();
        self.is_touched |= action != Action::Refresh;
        if !self.is_touched {
            self.go_to(self.next_unbeaten(0).unwrap_or(self.rungs.len() - 1));
        }
    }

    fn view(&self) -> View {
        let rung = &self.rungs[self.current];
        let body = html! {
            div.bar.rungs {
                @for (place, &beaten) in self.beaten.iter().enumerate() {
                    @let number = place + 1;
                    @let label = if beaten { say!(ladder.beaten, number) } else { say!(ladder.rung, number) };
                    (Button::new(Action::Pick(place), label).pressed(place == self.current))
                }
            }
            (self.controls())
        };
        let position = self.duel.as_ref().map_or(&self.heaps, |duel| duel.game().position());
        View {
            note: rung.name(),
            body,
            board: Some((position.clone(), rung.rule)),
            turn: self.duel.as_ref().map(Duel::turn),
            status: None,
        }
    }

    fn pause(&self) -> Option<u16> {
        self.duel.as_ref()?.pause()
    }
}
