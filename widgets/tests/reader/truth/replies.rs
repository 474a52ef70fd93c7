//! What is said about the reader's own answer.

use nimbook_course::{Answer, Task};
use nimbook_engine::{Ending, Position, Ruleset, Turn};

use super::{Reading, claim, places};
use crate::{
    judge::{is_odd_ones, large_heaps, mex, ones_in, xor},
    sentences::Sentence,
};

fn small_positions() -> impl Iterator<Item = Position> {
    Position::all(3, 4)
}

impl Reading<'_> {
    fn given(&self) -> Option<u64> {
        let &Answer::Number(given) = self.answer? else { return None };
        Some(given.into())
    }

    /// The positions that the answer leaves to the other player.
    fn left(&self) -> Option<Vec<Position>> {
        let (start, rulebook) = (self.task.board()?.0, self.task.rulebook());
        match *self.answer? {
            Answer::Moves(ref takes) => {
                takes.iter().map(|take| take.on(&rulebook, start)).collect()
            }
            Answer::Number(heap) => Some(vec![start.with(heap.into())]),
            Answer::Game { reader_starts, .. } => {
                let game = self.task.game(self.answer)?;
                let own = game.turns().iter().skip(usize::from(!reader_starts)).step_by(2);
                Some(own.map(|turn| turn.after.clone()).collect())
            }
            _ => None,
        }
    }

    fn mislabelled(&self) -> Option<Vec<Position>> {
        let (answer, positions) = (self.answer?, self.task.positions().into_iter().enumerate());
        let wrong = positions
            .filter(|(place, position)| answer.calls_lost(*place) != self.judge.is_lost(position));
        Some(wrong.map(|(_, position)| position).collect())
    }

    fn chosen_turn(&self) -> Option<Turn> {
        self.task.game(None)?.turns().get(self.given()? as usize).cloned()
    }

    pub(super) fn feedback(&mut self, key: &str, said: &Sentence) -> Option<bool> {
        let (judge, position) = (self.judge.clone(), self.position.clone());
        let has_kept_the_win = || Some(self.left()?.iter().all(|left| judge.is_lost(left)));
        let is_stuck = || judge.options(&position).is_empty();
        Some(match (key, self.task.plain(), self.answer) {
            ("leaves_lost" | "leaves_won", ..) => {
                let name = said.text("position");
                let left = self.left()?.into_iter().rfind(|left| self.is_called(left, name))?;
                self.turn_to(left, name) && self.is_lost() == (key == "leaves_lost")
            }
            ("one_of_them", ..) => self.left()?.len() > 1 && !has_kept_the_win()?,
            ("reply" | "other_reply", ..) => self.is_winning_move(said)?,
            ("reply_ends", ..) => {
                position.total() == said.number("count").into()
                    && judge.winning(&position).iter().any(Position::is_over)
            }
            ("took_the_last", ..) => is_stuck() && !self.is_lost(),
            ("no_move", ..) => is_stuck() && self.is_lost() == (said.text("verdict") == "lost"),
            ("all_labels", Task::Values(_) | Task::Graph(_), Some(Answer::Heaps(given))) => judge
                .reached_in(self.task)
                .iter()
                .map(|reached| mex(reached))
                .eq(given.sizes().iter().copied()),
            ("all_labels", ..) => self.mislabelled()?.is_empty(),
            ("labels", ..) => {
                let wrong = self.mislabelled()?;
                wrong.len() as u64 == said.number("count")
                    && self.turn_to(wrong[0].clone(), said.text("position"))
            }
            ("really_lost", ..) => self.is_lost(),
            ("really_won", ..) => judge.is_lost(&self.option(&position, said.text("next"))?),
            ("missed_win", ..) => !self.is_lost(),
            ("missing_moves", ..) => {
                has_kept_the_win()? && self.left()?.len() < judge.winning(&position).len()
            }
            ("good_move", ..) => !self.left()?.is_empty() && has_kept_the_win()?,
            ("flawless" | "beaten", ..) => {
                has_kept_the_win()? && self.task.game(self.answer)?.is_over()
            }
            ("good_side", _, Some(&Answer::Game { reader_starts, .. })) => {
                reader_starts != self.is_lost()
            }
            ("should_start" | "should_wait", _, Some(&Answer::Game { reader_starts, .. })) => {
                self.is_called(&position, said.text("position"))
                    && reader_starts == self.is_lost()
                    && reader_starts == (key == "should_wait")
            }
            ("was_winning", ..) => {
                self.turn_to(self.chosen_turn()?.after, said.text("position")) && self.is_lost()
            }
            ("was_hopeless", ..) => {
                self.turn_to(self.chosen_turn()?.before, said.text("position")) && self.is_lost()
            }
            (
                "digits_make" | "written",
                &(Task::ToBinary(number) | Task::FromBinary(number)),
                _,
            ) => {
                let given = self.given()?;
                said.number("given") == given
                    && (given ^ u64::from(number)) & said.number("power") != 0
                    && (key != "written"
                        || u64::from_str_radix(said.text("digits"), 2) == Ok(given))
            }
            ("column", ..) => {
                let [digit, power, count] =
                    ["digit", "power", "count"].map(|name| said.number(name));
                digit == ones_in(&[self.given()?], power)
                    && count == ones_in(&self.heaps, power)
                    && digit != count % 2
            }
            ("in_binary", ..) => {
                u64::from_str_radix(&self.given()?.to_string(), 2) == Ok(xor(&self.heaps))
            }
            ("sum_is", ..) => xor(&self.heaps) == said.number("sum"),
            ("too_few_heaps", &Task::Counterexample(_, heaps), _) => {
                position.tidied().sizes().len() < heaps.into()
            }
            ("rule_silent", &Task::Counterexample(rule, _), _) => claim(rule, &position).is_none(),
            ("rule_holds", &Task::Counterexample(rule, _), _) => claim(rule, &position)?,
            ("false_step", Task::Order(steps), _) => steps[places(said.text("step"))[0]].is_none(),
            ("too_early", Task::Order(steps), Some(Answer::Steps(order))) => {
                let [step, needed] = ["step", "needed"].map(|name| places(said.text(name))[0]);
                let mut before = order.iter().take_while(|&&other| usize::from(other) != step);
                steps[step]? >> needed & 1 == 1 && before.all(|&other| usize::from(other) != needed)
            }
            ("missing_steps", Task::Order(steps), Some(Answer::Steps(order))) => {
                order.iter().all(|&step| steps[usize::from(step)].is_some())
                    && order.len() < steps.iter().flatten().count()
            }
            ("other_option", &Task::Choice(_, right), _) => self.given()? != u64::from(right),
            _ => panic!("no condition is written for {} in {:?}", said.key, self.task),
        })
    }

    /// What is true in place of a mistaken rule, under the ending in force.
    pub(super) fn cure(&self, key: &str, said: &Sentence) -> Option<bool> {
        let (judge, examples) = (&self.judge, said.examples());
        let lost = |position: &Position| judge.is_lost(position);
        let is_even = |position: &Position| position.total().is_multiple_of(2);
        let is_zero = |position: &Position| xor(position.sizes()) == 0;
        Some(match key {
            "even_total" => {
                small_positions().filter(lost).all(|position| is_even(&position))
                    && !lost(&examples[0])
            }
            "misere_even_total" => !lost(&examples[0]) && lost(&examples[1]),
            "largest_is_sum" => judge.winning(&examples[0]).contains(&examples[1]),
            "carrying" => self.heaps.iter().sum::<u64>() == self.given()?,
            "take_the_sum" => {
                self.says("cure.zero_to_the_end")
                    || small_positions().filter(is_zero).all(|position| lost(&position))
            }
            "zero_to_the_end" => small_positions().all(|position| {
                lost(&position)
                    == if large_heaps(&position) > 0 {
                        is_zero(&position)
                    } else {
                        is_odd_ones(&position)
                    }
            }),
            "misere_reverses" => {
                let lost_in = |position: &Position| {
                    Ending::BOTH.map(|ending| judge.under(ending).is_lost(position))
                };
                lost_in(&examples[0]) == [true; 2]
                    && small_positions().all(|position| {
                        (lost_in(&position)[0] != lost_in(&position)[1])
                            == (large_heaps(&position) == 0)
                    })
            }
            "one_winning_move" => judge.winning(&self.position).len() > 1,
            "wrong_player" => true,
            "as_in_nim" => {
                let mut spoken_of =
                    [self.position.clone()].into_iter().chain(self.task.positions());
                judge.ruleset != Ruleset::Nim
                    && spoken_of.any(|position| judge.value(&position) != xor(position.sizes()))
            }
            _ => panic!("no condition is written for {}", said.key),
        })
    }

    pub(super) fn values(&mut self, key: &str, said: &Sentence) -> Option<bool> {
        let (reached, judge) = (self.judge.reached_in(self.task), &self.judge);
        let place = || {
            places(said.text("name"))
                .first()
                .copied()
                .unwrap_or_else(|| said.number("name") as usize)
        };
        let given = || said.number("given");
        let parts = || Some(judge.worth(&self.position)).filter(|parts| parts.len() > 1);
        let is_passed_over = |values: &[u64]| !values.contains(&given()) && mex(values) < given();
        Some(match key {
            "in_order" => reached[0] == said.numbers("values"),
            "so" => mex(&reached[0]) == said.number("value"),
            "stuck" => self.in_sight.insert(reached[place()].clone()).is_empty(),
            "reaches" => *self.in_sight.insert(said.numbers("values")) == reached[place()],
            "first_wrong" => {
                let Answer::Heaps(given) = self.answer? else { return None };
                reached
                    .iter()
                    .zip(given.sizes())
                    .position(|(reached, &given)| mex(reached) != given)?
                    == place()
            }
            "present" => self.in_sight.as_ref()?.contains(&given()),
            "not_least" => is_passed_over(self.in_sight.as_ref()?),
            "smaller" => is_passed_over(self.in_sight.as_ref().unwrap_or(&reached[0])),
            "reached" => {
                judge.value(&self.option(&self.position, said.text("position"))?) == given()
            }
            "added" => {
                parts()?.iter().sum::<u64>() == given() && judge.value(&self.position) != given()
            }
            "not_the_sum" => xor(&parts()?) != given(),
            _ => panic!("no condition is written for {}", said.key),
        })
    }
}
