//! Winning without digits: group each heap by powers of two, and let pairs cancel.

use maud::{Markup, html};
use nimbook_engine::{Ending, Heap, Position, Rulebook, binary};
use serde::{Deserialize, Serialize};

use crate::{
    games::describe,
    parts::groups::{Groups, MOST_DRAWN},
    stepper::{Calculation, Frame, tray},
    words::{joined, listed, paragraph},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Powers {
    numbers: Position,
}

impl Calculation for Powers {
    fn title(&self) -> String {
        say!(powers.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(stepper.heaps)
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending::Normal)
    }

    fn frames(&self, position: &Position) -> Result<Vec<Frame>, String> {
        if position.is_over() {
            return Err(say!(input.no_counters));
        }
        let drawn = position.largest() <= MOST_DRAWN;
        let all = position.sizes().len();
        let mut frames = vec![Frame::new(picture(position, 0, false, drawn), say!(powers.start))];
        for heap in position.heaps().filter(|heap| heap.size() > 0) {
            let (size, groups) = (heap.size(), joined(binary::powers(heap.size()), " + "));
            let sentence = say!(powers.grouped, size, groups, count = size.count_ones());
            frames.push(Frame::new(picture(position, heap.index() + 1, false, drawn), sentence));
        }
        let paired = picture(position, all, true, drawn);
        let Some(mv) = position.as_nim().winning_move(Ending::Normal) else {
            frames.push(Frame::new(paired, say!(powers.all_paired)));
            return Ok(frames);
        };
        let sum = position.nim_sum();
        let groups = listed(binary::powers(sum));
        frames.push(Frame::new(&paired, say!(powers.left_over, groups, count = sum.count_ones())));

        let (size, power) = (mv.heap().size(), binary::leading(sum).unwrap_or_default());
        let wanted = match mv.left() {
            0 => say!(powers.want_nothing),
            left => say!(powers.want, groups = joined(binary::powers(left), " + ")),
        };
        frames.push(
            Frame::new(paired, paragraph([say!(powers.choose, power, size), wanted])).printed(),
        );
        let sentence = paragraph([
            describe::advice(&Rulebook::nim(Ending::Normal), position, &position.after(mv)),
            say!(powers.done),
        ]);
        frames.push(Frame::new(picture(&position.after(mv), all, true, drawn), sentence));
        Ok(frames)
    }
}

/// The heaps, of which the first `grouped` are in groups.
fn picture(position: &Position, grouped: usize, pairing: bool, drawn: bool) -> Markup {
    tray(html! {
        @for heap in position.heaps() {
            (Groups {
                size: heap.size(),
                gathered: if heap.index() < grouped { u64::MAX } else { 0 },
                paired: if pairing { !unpaired(position, heap) } else { 0 },
                drawn,
            })
        }
    })
}

/// The groups of `heap` that have no partner. Any one of an odd number could be the odd one out,
/// so the choice falls on the heap that is about to be played where it can.
fn unpaired(position: &Position, heap: Heap) -> u64 {
    let played = position.as_nim().winning_move(Ending::Normal).map(|mv| mv.heap());
    let odd_one_out = |power| {
        played.filter(|heap| binary::has(heap.size(), power)).or(position.heaps_with(power).last())
    };
    binary::powers(position.nim_sum()).filter(|&power| odd_one_out(power) == Some(heap)).sum()
}
