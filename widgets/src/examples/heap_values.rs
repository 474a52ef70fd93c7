//! Single heaps labelled from 0 up, and for a subtraction game, the proof that the labels repeat.

use nimbook_engine::{
    Ending, Outcome, Position, Rulebook, Ruleset, Shape,
    games::{
        own,
        subtraction::{MOST_HEAPS, Period, Subtraction},
    },
};
use serde::{Deserialize, Serialize};

use crate::{
    games::name::GameName,
    names,
    parts::{squares::verdict_letter, strip::strip},
    stepper::{Calculation, Frame},
    typing::only,
    words::{joined, listed},
};

/// How many heaps are labelled one at a time.
const STEPS: usize = 9;
/// The most heaps in a picture.
const MOST_SHOWN: usize = 120;
/// The largest heap of a splitting game in one. Guy's proof for Kayles needs the values up to this.
const LARGEST_SPLIT: u64 = 167;

/// Without a `game`, the numbers are a subtraction set. With one, the number is the largest heap.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeapValues {
    numbers: Position,
    game: Option<GameName>,
    /// For a subtraction game: label heaps won or lost under this ending, rather than by value.
    rule: Option<Ending>,
}

struct Labelled {
    rulebook: Rulebook,
    labels: Vec<u64>,
    are_verdicts: bool,
}

impl Labelled {
    fn text(&self, label: u64) -> String {
        if self.are_verdicts {
            verdict_letter(Outcome::lost_if(label == 0))
        } else {
            label.to_string()
        }
    }

    /// The first `count` labels, with the heaps that `marked` accepts outlined.
    fn picture(&self, count: usize, marked: &dyn Fn(usize) -> bool) -> maud::Markup {
        let texts = (0..)
            .zip(&self.labels)
            .map(|(heap, &label)| if heap < count { self.text(label) } else { String::new() });
        let shown = if count <= STEPS { self.labels.len().min(24) } else { count };
        strip(&Vec::from_iter(texts.take(shown)), &|heap| match (
            heap < count && self.labels[heap] == 0,
            marked(heap),
        ) {
            (true, true) => "lost reached",
            (true, false) => "lost",
            (false, true) => "reached",
            (false, false) => "",
        })
    }

    fn step(&self, heap: usize) -> Frame {
        let mut options: Vec<Position> = Vec::new();
        for next in
            self.rulebook.options(&Position::new([heap as u64])).iter().map(Position::tidied)
        {
            let next = if next.is_over() { Position::new([0]) } else { next };
            options.extend((!options.contains(&next)).then_some(next));
        }
        let value = |next: &Position| {
            next.sizes().iter().fold(0, |sum, &size| sum ^ self.labels[size as usize])
        };
        let sizes = || listed(options.iter().map(|next| next.joined(" + ")));
        let sentence = match options.iter().find(|next| value(next) == 0) {
            _ if options.is_empty() && self.are_verdicts => say!(
                strip.stuck_verdict,
                heap,
                verdict = names::outcome(Outcome::lost_if(self.labels[heap] == 0))
            ),
            _ if options.is_empty() => say!(strip.stuck, heap),
            Some(lost) if self.are_verdicts => say!(strip.won, heap, lost = lost.largest()),
            None if self.are_verdicts => {
                say!(strip.lost, heap, count = options.len(), options = sizes())
            }
            _ => say!(
                strip.valued,
                heap,
                count = options.len(),
                options = sizes(),
                values = listed(options.iter().map(value)),
                value = self.labels[heap]
            ),
        };
        Frame::new(
            self.picture(heap + 1, &|other| {
                options.iter().any(|next| next.sizes().contains(&(other as u64)))
            }),
            sentence,
        )
    }

    fn steps(&self) -> Vec<Frame> {
        (0..STEPS.min(self.labels.len())).map(|heap| self.step(heap)).collect()
    }
}

impl HeapValues {
    fn subtraction(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        let refusal = || say!(strip.bad_set, limit = Ruleset::LARGEST_TAKE);
        let Some(Ruleset::Subtract(takes)) =
            Ruleset::named(&format!("subtract:{}", numbers.joined(",")))
        else {
            return Err(refusal());
        };
        let solved = Subtraction::solved(&takes, self.rule);
        let (window, period) = (solved.window(), solved.period());
        let count = period.map_or(MOST_SHOWN, |Period { from, length }| {
            (from + length + window).next_multiple_of(12).clamp(24, MOST_SHOWN)
        });
        let labels =
            (0..count as u64).filter_map(|heap| solved.label(heap)).map(u64::from).collect();
        let game = Labelled {
            rulebook: Rulebook::new(Ruleset::Subtract(takes), self.rule.unwrap_or_default()),
            labels,
            are_verdicts: self.rule.is_some(),
        };
        let mut frames = game.steps();
        frames.push(Frame::new(game.picture(count, &|_| false), say!(strip.go_on)));
        let Some(Period { from, length }) = period else {
            frames.push(Frame::new(
                game.picture(count, &|_| false),
                say!(strip.no_period, limit = MOST_HEAPS),
            ));
            return Ok(frames);
        };
        let in_window = |heap: usize| {
            [from, from + length].iter().any(|&start| (start..start + window).contains(&heap))
        };
        let proof = say!(strip.proof, count = window, from, again = from + length);
        let pattern = joined(
            (from..from + length.min(40))
                .filter_map(|heap| solved.label(heap as u64))
                .map(|label| game.text(label.into())),
            " ",
        );
        let result = say!(
            strip.period,
            from,
            length,
            pattern = if length > 40 { pattern + " …" } else { pattern }
        );
        frames.extend(
            [proof, result].map(|sentence| Frame::new(game.picture(count, &in_window), sentence)),
        );
        Ok(frames)
    }

    fn splitting(ruleset: &Ruleset, numbers: &Position) -> Result<Vec<Frame>, String> {
        let is_own = matches!(ruleset, Ruleset::Own(_));
        let limit = if is_own { own::LARGEST_HEAP } else { LARGEST_SPLIT };
        let largest = Some(only(numbers)?)
            .filter(|&largest| largest <= limit)
            .ok_or_else(|| say!(input.too_large, text = numbers.largest(), limit))?;
        let rulebook = Rulebook::new(ruleset.clone(), Ending::Normal);
        let labels = rulebook
            .rules()
            .heap_values(largest)
            .filter(|_| is_own || rulebook.rules().shape() == Shape::SplittingHeaps);
        let game = Labelled {
            labels: labels.ok_or_else(|| say!(strip.no_heaps))?,
            rulebook,
            are_verdicts: false,
        };
        let mut frames = game.steps();
        frames.push(Frame::new(
            game.picture(game.labels.len(), &|_| false),
            say!(strip.up_to, largest),
        ));
        Ok(frames)
    }
}

impl Calculation for HeapValues {
    fn title(&self) -> String {
        say!(strip.title)
    }

    fn title_for(&self, numbers: &Position) -> Option<String> {
        self.game.is_none().then(|| say!(strip.taking, takes = listed(numbers.sizes())))
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        if self.game.is_some() { say!(strip.largest) } else { say!(strip.set) }
    }

    fn varies_at_end(&self) -> bool {
        self.game.is_some()
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        self.game
            .as_ref()
            .map_or_else(|| self.subtraction(numbers), |game| Self::splitting(&game.0, numbers))
    }
}
