//! Bachet's race: the players add to one total in turn, and whoever reaches the goal wins.
//!
//! The distance to the goal is a heap of a subtraction game, which gives the computer its moves.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use nimbook_engine::{Ending, Level, Random, games::subtraction::Subtraction};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::{Claims, Key},
    context::Context,
    names,
    parts::controls::{Button, roomy_status},
    widget::{Spec, View, Widget},
    words::paragraph,
};

/// The board is at most a hundred-square.
const LARGEST_GOAL: u64 = 100;
const NUMBERS_ACROSS: u64 = 10;
/// How long the computer seems to think, in milliseconds.
const THINKING: u16 = 900;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceSpec {
    goal: u64,
    /// The most that one turn may add.
    step: u64,
    #[serde(default)]
    level: Level,
}

pub struct Race {
    spec: RaceSpec,
    verdicts: Subtraction,
    computer_first: bool,
    /// The total after each turn.
    totals: Vec<u64>,
    /// How many races have been started. It seeds the computer, so that they differ.
    round: u64,
    latest: Latest,
}

/// What the last action did, where the board does not show it.
#[derive(Clone, Copy, PartialEq)]
enum Latest {
    Nothing,
    ComputerMoved,
    /// The reader chose this number, which no move reaches.
    Refused(u64),
}

impl RaceSpec {
    fn goal_fits(&self) -> bool {
        (3..=LARGEST_GOAL).contains(&self.goal)
    }

    fn step_fits(&self) -> bool {
        (2..self.goal).contains(&self.step)
    }
}

impl Spec for RaceSpec {
    type Widget = Race;

    fn title(&self) -> String {
        say!(race.title, goal = self.goal)
    }

    fn check(&self, claims: &mut Claims) {
        claims.require(&[Key::Name("goal")], self.goal_fits(), || {
            format!("the goal must be from 3 to {LARGEST_GOAL}")
        });
        claims.require(&[Key::Name("step")], self.step_fits(), || {
            "the largest step must be at least 2, and less than the goal".into()
        });
    }

    fn start(self) -> Option<Race> {
        (self.goal_fits() && self.step_fits()).then(|| Race {
            verdicts: Subtraction::solved(&Vec::from_iter(1..=self.step), Some(Ending::Normal)),
            spec: self,
            computer_first: false,
            totals: Vec::new(),
            round: 0,
            latest: Latest::Nothing,
        })
    }

    fn figure(race: &Race) -> Markup {
        html! {
            p.ask { (race.rule()) " " (say!(race.on_paper)) }
            div.race role="img" aria-label=(say!(race.numbers, goal = race.spec.goal)) {
                @for number in 1..=race.spec.goal { span { (number) } }
            }
        }
    }
}

impl Race {
    fn total(&self) -> u64 {
        self.totals.last().copied().unwrap_or(0)
    }

    /// The totals that one move can make.
    fn reach(&self) -> RangeInclusive<u64> {
        self.total() + 1..=self.spec.goal.min(self.total() + self.spec.step)
    }

    fn is_over(&self) -> bool {
        self.total() == self.spec.goal
    }

    /// Whether the turn at this place, counted from 0, is the computer's.
    fn is_computers(&self, turn: usize) -> bool {
        turn.is_multiple_of(2) == self.computer_first
    }

    fn is_open(&self) -> bool {
        !self.is_over() && !self.is_computers(self.totals.len())
    }

    /// Whoever would move next has lost.
    fn reader_won(&self) -> bool {
        self.is_over() && self.is_computers(self.totals.len())
    }

    fn last_choice(&self) -> Option<usize> {
        (0..self.totals.len()).rfind(|&turn| !self.is_computers(turn))
    }

    fn next_level(&self) -> Option<Level> {
        self.spec.level.stronger().filter(|_| self.reader_won())
    }

    /// A beginner sees a win on this turn, and an improver on the next. Other moves are by chance.
    fn computers_total(&self) -> Option<u64> {
        let RaceSpec { goal, step, level } = self.spec;
        let sight = match level {
            Level::Beginner => step,
            Level::Improver => 2 * step + 1,
            Level::Perfect => goal,
        };
        let wins = |total: &u64| {
            goal - self.total() <= sight && self.verdicts.label(goal - total) == Some(0)
        };
        let mut random = Random::new(self.round).stirred([self.total()]);
        self.reach().find(wins).or_else(|| random.pick(&Vec::from_iter(self.reach())))
    }

    fn rewind(&mut self, turns: usize) {
        self.totals.truncate(turns);
        self.latest = Latest::Nothing;
    }

    fn restart(&mut self) {
        self.round += 1;
        self.rewind(0);
    }

    fn rule(&self) -> String {
        say!(race.rule, step = self.spec.step, goal = self.spec.goal)
    }

    fn square(&self, number: u64) -> Markup {
        let turn = self.totals.iter().position(|&total| total == number);
        let (class, label) = match turn {
            Some(turn) if self.is_computers(turn) => {
                (Some("computers"), Some(say!(race.computers, number)))
            }
            Some(_) => (Some("yours"), Some(say!(race.yours, number))),
            None if self.is_open() && self.reach().contains(&number) => {
                (Some("near"), Some(say!(race.reachable, number, count = number - self.total())))
            }
            None => (None, None),
        };
        let is_stop = number == self.spec.goal.min(self.total() + 1);
        // The keyboard follows the computer's move, or it would be left many squares behind.
        let attend = (is_stop && self.latest == Latest::ComputerMoved).then_some(number);
        html! {
            button class=[class] type="button" data-action="pick" data-value=(number) aria-label=[label]
                tabindex=(if is_stop { "0" } else { "-1" }) data-attend=[attend] { (number) }
        }
    }

    fn news(&self) -> String {
        let total = self.total();
        let count = total - self.totals.iter().nth_back(1).unwrap_or(&0);
        match (self.latest, self.totals.len().checked_sub(1)) {
            (Latest::Refused(number), _) => say!(race.too_far, total, number),
            (_, None) => say!(race.start),
            (_, Some(turn)) if self.is_computers(turn) => say!(race.computer_added, count, total),
            (_, Some(_)) => say!(race.you_added, count, total),
        }
    }

    fn status(&self) -> Markup {
        let how = |first: u64, last: u64| say!(race.how, first, last, count = last + 1 - first);
        let sentence = html! {
            (self.news()) " "
            @if self.reader_won() {
                b.result { (say!(duel.you_win)) }
            } @else if self.is_over() {
                b.result.bad { (say!(duel.computer_wins)) }
            } @else if self.is_open() {
                b { (how(*self.reach().start(), *self.reach().end())) }
            } @else {
                span.thinking { (say!(duel.thinking)) }
            }
        };
        let RaceSpec { goal, step, .. } = self.spec;
        let longest = [say!(race.computer_added, count = step, total = goal), how(step, goal)];
        roomy_status(sentence, [paragraph(longest)])
    }

    fn buttons(&self) -> Markup {
        let swap =
            if self.computer_first { say!(game.you_start) } else { say!(game.computer_starts) };
        html! {
            div.bar {
                (Button::new(Action::Undo, say!(controls.undo)).enabled(self.last_choice().is_some()))
                @if self.is_over() && self.next_level().is_none() {
                    (Button::new(Action::Restart, say!(game.again)).main())
                } @else {
                    (Button::new(Action::Restart, say!(controls.restart)))
                }
                @if let Some(level) = self.next_level() {
                    (Button::new(Action::Harder, say!(game.harder, opponent = names::level(level))).main())
                }
                @if self.last_choice().is_none() || self.is_over() { (Button::new(Action::Swap, swap)) }
            }
        }
    }
}

impl Widget for Race {
    fn update(&mut self, action: Action, _: &mut Context) {
        match action {
            Action::Pick(number) if self.is_open() => match number as u64 {
                number if self.reach().contains(&number) => {
                    self.totals.push(number);
                    self.latest = Latest::Nothing;
                }
                number => self.latest = Latest::Refused(number),
            },
            Action::Tick if self.pause().is_some() => {
                self.totals.extend(self.computers_total());
                self.latest = Latest::ComputerMoved;
            }
            Action::Undo => self.rewind(self.last_choice().unwrap_or(self.totals.len())),
            Action::Restart => self.restart(),
            Action::Swap => {
                self.computer_first ^= true;
                self.restart();
            }
            Action::Harder => {
                if let Some(level) = self.next_level() {
                    self.spec.level = level;
                    self.restart();
                }
            }
            _ => {}
        }
    }

    fn view(&self) -> View {
        let goal = self.spec.goal;
        let body = html! {
            p.ask.aside { (self.rule()) }
            div.race role="group" aria-label=(say!(race.numbers, goal)) data-rove=(NUMBERS_ACROSS) {
                @for number in 1..=goal { (self.square(number)) }
            }
            (self.status())
            (self.buttons())
        };
        let turn = match (self.is_over(), self.is_open()) {
            (true, _) => "over",
            (_, true) => "reader",
            _ => "computer",
        };
        View { note: names::level(self.spec.level), body, turn: Some(turn), ..View::default() }
    }

    fn pause(&self) -> Option<u16> {
        (!self.is_over() && !self.is_open()).then_some(THINKING)
    }
}
