//! One game played under both endings side by side, up to the move where the strategies part.

use maud::{Markup, html};
use nimbook_engine::{Ending, Move, Position};
use serde::{Deserialize, Serialize};

use crate::{
    names,
    parts::heap_board::{self, HeapBoard},
    stepper::{Calculation, Frame},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwoStrategies {
    numbers: Position,
}

impl Calculation for TwoStrategies {
    fn title(&self) -> String {
        say!(strategies.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(stepper.heaps)
    }

    fn frames(&self, start: &Position) -> Result<Vec<Frame>, String> {
        heap_board::fits(start)?;
        let mut frames = Vec::new();
        let mut position = start.clone();
        while let Some((mv, sentence)) = shared_move(&position) {
            frames.push(Frame::new(boards(start, [&position; 2], [Some(mv); 2]), sentence));
            position = position.after(mv);
        }
        let [Some(normal), Some(misere)] =
            Ending::BOTH.map(|ending| position.as_nim().winning_move(ending))
        else {
            frames.push(Frame::new(
                boards(start, [&position; 2], [None; 2]),
                say!(strategies.only_ones),
            ));
            return Ok(frames);
        };
        let sentence = say!(
            strategies.part,
            position,
            size = normal.heap().size(),
            normal = normal.left(),
            misere = misere.left()
        );
        frames.push(
            Frame::new(boards(start, [&position; 2], [Some(normal), Some(misere)]), sentence)
                .printed(),
        );
        let (normal, misere) = (position.after(normal), position.after(misere));
        let sentence = say!(strategies.result, normal = normal.ones(), misere = misere.ones());
        frames.push(Frame::new(boards(start, [&normal, &misere], [None; 2]), sentence));
        Ok(frames)
    }
}

/// The next move of both games, while two large heaps keep them the same.
fn shared_move(position: &Position) -> Option<(Move, String)> {
    position.large_heaps().nth(1)?;
    let winning = position.as_nim().winning_move(Ending::Misere);
    // The loser's move does not matter, and halving a heap keeps the example short.
    let largest = position.heaps().max_by_key(|heap| heap.size())?;
    let mv = winning.or(largest.reduce_to(largest.size() / 2))?;
    let (count, heap) = (mv.taken(), names::heap(mv.heap()));
    let sentence = match winning {
        Some(_) => say!(strategies.same, position, sum = position.nim_sum(), count, heap),
        None => say!(strategies.lost, position, count, heap),
    };
    Some((mv, sentence))
}

fn boards(start: &Position, positions: [&Position; 2], moves: [Option<Move>; 2]) -> Markup {
    html! {
        div.pair {
            @for ((ending, position), marked) in Ending::BOTH.into_iter().zip(positions).zip(moves) {
                div {
                    p.caption { (names::ending(ending)) }
                    (HeapBoard { start, marked: Vec::from_iter(marked), ..HeapBoard::still(position) })
                }
            }
        }
    }
}
