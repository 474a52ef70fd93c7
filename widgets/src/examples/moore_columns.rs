//! Moore's proof on the reader's heaps: the columns are mended from the left, and any reply spoils one.

use maud::Markup;
use nimbook_engine::{
    Position, binary,
    games::moore::{Moore, Repair},
};
use serde::{Deserialize, Serialize};

use crate::{
    parts::columns::{BinaryRow, Columns},
    stepper::{Calculation, Frame, tray},
    typing::within,
    words::{listed, paragraph},
};

/// The digits of this heap and the remarks beside them fit a phone.
const LARGEST: u64 = 63;

/// The numbers are the heaps.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MooreColumns {
    numbers: Position,
    /// How many heaps a move may take from.
    #[serde(default = "two")]
    most: u8,
}

fn two() -> u8 {
    2
}

/// The heaps as `now` has them, with their changes since `before` ringed. The digits of the `open`
/// ones are not yet chosen in the columns of `undecided`.
fn picture(
    largest: u64,
    [before, now]: [&Position; 2],
    open: &[usize],
    undecided: u64,
    focus: u64,
) -> Markup {
    let row = |(heap, (&was, &number)): (usize, (&u64, &u64))| {
        let unknown = if open.contains(&heap) { undecided } else { 0 };
        let remark = match unknown {
            0 if was == number => String::new(),
            0 => format!("→ {number}"),
            _ => say!(moore_columns.open),
        };
        BinaryRow { number, unknown, ringed: was ^ number, remark, ..BinaryRow::of(was) }
    };
    let counts = BinaryRow {
        label: say!(moore_columns.ones),
        ruled: true,
        is_count: true,
        ..BinaryRow::default()
    };
    let rows = before.sizes().iter().zip(now.sizes()).enumerate().map(row).chain([counts]);
    tray(Columns { largest, ..Columns::new(rows.collect(), focus) })
}

impl MooreColumns {
    fn account(&self, heaps: &Position, repair: &Repair) -> String {
        let Repair { power, ones, given, .. } = *repair;
        let (multiple, most) = (u64::from(self.most) + 1, self.most);
        let count = match repair.open.len() {
            0 => say!(moore_columns.count, power, ones),
            _ => say!(moore_columns.count_others, power, ones),
        };
        let opened = listed(repair.opened.iter().map(|&heap| heaps.sizes()[heap]));
        let deed = match (repair.opened.len(), given) {
            (0, 0) => say!(moore_columns.sound, multiple),
            (0, count) => say!(moore_columns.give, count, most, total = ones + given),
            (count, _) => say!(moore_columns.open_more, count, opened, total = ones - count),
        };
        let zeros = (repair.open.len() > given).then(|| match given {
            0 => say!(moore_columns.zeros, count = repair.open.len()),
            _ => say!(moore_columns.other_zeros, count = repair.open.len() - given),
        });
        paragraph([count, deed, zeros.unwrap_or_default()])
    }

    /// One move from a balanced position, as an example of them all: it halves the first heaps that it may.
    fn spoiling(&self, largest: u64, balanced: &Position) -> Option<Frame> {
        let chosen = balanced.heaps().filter(|heap| heap.size() > 0).take(self.most.into());
        let after = chosen.fold(balanced.clone(), |after, heap| {
            after.replacing(heap.index(), &[heap.size() / 2])
        });
        let changes = balanced.sizes().iter().zip(after.sizes()).map(|(was, now)| was ^ now);
        let power = binary::leading(changes.max()?)?;
        let (ones, left) = (balanced.ones_in_column(power), after.ones_in_column(power));
        let sentence = say!(
            moore_columns.spoiled,
            after,
            power,
            ones,
            left,
            most = self.most,
            multiple = u64::from(self.most) + 1
        );
        Some(Frame::new(picture(largest, [balanced, &after], &[], 0, power), sentence))
    }
}

impl Calculation for MooreColumns {
    fn title(&self) -> String {
        say!(moore_columns.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(stepper.heaps)
    }

    fn frames(&self, heaps: &Position) -> Result<Vec<Frame>, String> {
        let (largest, most) =
            (within(heaps.largest(), 1, LARGEST)?, within(self.most.into(), 2, 9)?);
        let repairs = Moore(most).repairs(heaps);
        let balanced = repairs.last().map_or(heaps, |last| &last.after);
        let plain = |focus| picture(largest, [heaps, heaps], &[], 0, focus);
        let mut frames =
            vec![Frame::new(plain(0), say!(moore_columns.opening, most, multiple = most + 1))];
        if balanced == heaps {
            frames.push(Frame::new(plain(0), say!(moore_columns.balanced)).printed());
        } else {
            frames.extend(repairs.iter().map(|repair| {
                let open = [&repair.open[..], &repair.opened].concat();
                let picture =
                    picture(largest, [heaps, &repair.after], &open, repair.power - 1, repair.power);
                Frame::new(picture, self.account(heaps, repair))
            }));
            let count = repairs.iter().map(|repair| repair.opened.len()).sum::<usize>();
            let result = say!(moore_columns.result, count, balanced);
            frames
                .push(Frame::new(picture(largest, [heaps, balanced], &[], 0, 0), result).printed());
        }
        frames.extend(self.spoiling(largest, balanced));
        Ok(frames)
    }
}
