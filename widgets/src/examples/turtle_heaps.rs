//! A Nim move carried out on the turtles that stand for the heaps.

use maud::{Markup, html};
use nimbook_engine::{Ending, Position, Rulebook, Ruleset, binary};
use serde::{Deserialize, Serialize};

use crate::{
    games::scene::Scene,
    parts::columns::{BinaryRow, Columns},
    stepper::{Calculation, Frame},
    typing::within,
    words::listed,
};

/// The row is at least this long, and at most that.
const TURTLES: [u64; 2] = [8, 12];

/// The numbers are those of the turtles that are on their backs.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurtleHeaps {
    numbers: Position,
}

/// The turtles, and how the picture of them stays the same size from step to step.
struct Row {
    length: u64,
    /// The turtles that have a line in the table.
    listed: Vec<u64>,
}

impl Row {
    /// The row with these turtles on their backs, above their numbers in binary.
    fn picture(&self, over: &[u64], focus: u64) -> Markup {
        let row: Position =
            (1..=self.length).map(|turtle| u64::from(over.contains(&turtle))).collect();
        let line = |&turtle: &u64| match over.contains(&turtle) {
            true => BinaryRow::of(turtle),
            false => BinaryRow { label: "0".into(), ..BinaryRow::default() },
        };
        let sum = BinaryRow::sum(binary::nim_sum(over.iter().copied()));
        let rows = self.listed.iter().map(line).chain([sum]).collect();
        html! {
            (Scene::still(&Rulebook::new(Ruleset::Turtles, Ending::Normal), &row))
            div.tray.below { (Columns { largest: self.length, ..Columns::new(rows, focus) }) }
        }
    }
}

/// The same turtles, after this one has been turned over. There is no turtle 0.
fn turned(over: &[u64], turtle: u64) -> Vec<u64> {
    let others = over.iter().copied().filter(|&other| other != turtle);
    others.chain((turtle > 0 && !over.contains(&turtle)).then_some(turtle)).collect()
}

impl Calculation for TurtleHeaps {
    fn title(&self) -> String {
        say!(turtle_heaps.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(turtle_heaps.prompt)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        for (place, &turtle) in numbers.sizes().iter().enumerate() {
            if numbers.sizes()[..place].contains(&within(turtle, 1, TURTLES[1])?) {
                return Err(say!(turtle_heaps.twice, turtle));
            }
        }
        let (heaps, sum) = (numbers.tidied(), numbers.nim_sum());
        let over = heaps.sizes();
        let power = binary::leading(sum).unwrap_or(0);
        // From nim-sum 0 any move will do, to show that the zero is spoiled.
        let from = heaps.heaps_with(power).next().map_or(heaps.largest(), |heap| heap.size());
        let to = if sum == 0 { from - 1 } else { from ^ sum };
        let righted = turned(over, from);
        let after = turned(&righted, to);
        let lines = (1..=heaps.largest()).filter(|turtle| over.contains(turtle) || *turtle == to);
        let row = Row { length: heaps.largest().max(TURTLES[0]), listed: lines.collect() };

        let plan = match sum {
            0 => say!(turtle_heaps.balanced, from, to),
            _ => say!(turtle_heaps.plan, power, from, to),
        };
        let second_turn = match to {
            0 => say!(turtle_heaps.no_other),
            _ if over.contains(&to) => say!(turtle_heaps.twins, to),
            _ => say!(turtle_heaps.new_heap, to),
        };
        let left = binary::nim_sum(after.iter().copied());
        let (was, now): (u64, u64) = (over.iter().sum(), after.iter().sum());
        let opening = say!(turtle_heaps.heaps, count = over.len(), heaps = listed(over), sum);
        Ok(vec![
            Frame::new(row.picture(over, 0), opening),
            Frame::new(row.picture(over, power), plan).printed(),
            Frame::new(row.picture(&righted, 0), say!(turtle_heaps.first_turn, from)),
            Frame::new(row.picture(&after, 0), second_turn),
            Frame::new(row.picture(&after, 0), say!(turtle_heaps.result, left, was, now)),
        ])
    }
}
