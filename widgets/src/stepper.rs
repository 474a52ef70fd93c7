//! Calculations and arguments shown a step at a time, on the book's numbers or the reader's own.
//!
//! A [`Calculation`] turns numbers into frames, and this file does the rest.

use maud::{Markup, Render, html};
use nimbook_engine::{Ending, Position};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    action::Action,
    claims::{Claims, Key},
    context::Context,
    names,
    parts::controls::{NumbersField, roomy_status, stepping},
    typing,
    widget::{Spec, View, Widget},
};

/// The most numbers that a calculator takes. Each can be as large as 2^64 − 1.
const MOST_NUMBERS: usize = 12;

/// One step.
pub struct Frame {
    picture: Markup,
    sentence: String,
    /// Whether the still figure shows this picture. It always shows the last.
    printed: bool,
}

impl Frame {
    pub(crate) fn new(picture: impl Render, sentence: String) -> Self {
        Self { picture: picture.render(), sentence, printed: false }
    }

    pub(crate) fn printed(self) -> Self {
        Self { printed: true, ..self }
    }
}

pub trait Calculation {
    fn title(&self) -> String;

    /// The title over a reader's own numbers, unless the author's holds for any.
    fn title_for(&self, numbers: &Position) -> Option<String> {
        Some(say!(stepper.titled, title = self.title(), numbers = numbers.joined(", ")))
    }

    /// The book's numbers.
    fn numbers(&self) -> &Position;

    /// The label of the field for the reader's numbers.
    fn prompt(&self) -> String;

    /// The ending, where the numbers are the heaps of a game.
    fn ending(&self) -> Option<Ending> {
        None
    }

    /// Whether a reader's numbers change only the last step, which is then shown at once.
    fn varies_at_end(&self) -> bool {
        false
    }

    /// The steps for these numbers, at least one, or why they will not do.
    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String>;
}

fn frames(calculation: &dyn Calculation, numbers: &Position) -> Result<Vec<Frame>, String> {
    match numbers.sizes().len() {
        0 => Err(say!(input.empty)),
        count if count > MOST_NUMBERS => {
            Err(say!(input.too_many_numbers, count, limit = MOST_NUMBERS))
        }
        _ => calculation.frames(numbers),
    }
}

pub struct Stepper {
    calculation: Box<dyn Calculation>,
    numbers: Position,
    frames: Vec<Frame>,
    step: usize,
    entry: NumbersField,
}

impl<C: Calculation + Serialize + DeserializeOwned + 'static> Spec for C {
    type Widget = Stepper;

    fn title(&self) -> String {
        Calculation::title(self)
    }

    fn check(&self, claims: &mut Claims) {
        if let Err(problem) = frames(self, self.numbers()) {
            claims.fault(&[Key::Name("numbers")], problem);
        }
    }

    fn start(self) -> Option<Stepper> {
        let numbers = self.numbers().clone();
        let (frames, entry) = (frames(&self, &numbers).ok()?, NumbersField::holding(&numbers));
        Some(Stepper { calculation: Box::new(self), numbers, frames, step: 0, entry })
    }

    fn figure(stepper: &Stepper) -> Markup {
        html! {
            @for part in stepper.frames.split_inclusive(|frame| frame.printed) {
                @if let Some(frame) = part.last() { (frame.picture) }
                ul { @for frame in part { li { (frame.sentence) } } }
            }
        }
    }
}

impl Stepper {
    fn submit(&mut self) {
        let calculation = self.calculation.as_ref();
        let wants_one = calculation.numbers().sizes().len() == 1;
        let read = |text: &str| {
            let numbers = if wants_one { typing::read_for_one(text) } else { typing::read(text) }?;
            Ok((frames(calculation, &numbers)?, numbers))
        };
        if let Some(worked) = self.entry.submit(read) {
            (self.frames, self.numbers) = worked;
            let skips = calculation.varies_at_end() && self.numbers != *calculation.numbers();
            self.step = if skips { self.frames.len() - 1 } else { 0 };
        }
    }
}

impl Widget for Stepper {
    fn update(&mut self, action: Action, _: &mut Context) {
        self.entry.update(&action);
        match action {
            Action::Submit => self.submit(),
            Action::Restart => {
                self.entry = NumbersField::holding(self.calculation.numbers());
                self.submit();
            }
            _ => self.step = action.step(self.step, self.frames.len() - 1),
        }
    }

    fn view(&self) -> View {
        let frame = &self.frames[self.step];
        let ending = self.calculation.ending();
        let progress = say!(controls.step, step = self.step + 1, steps = self.frames.len());
        View {
            note: match ending {
                Some(ending) => {
                    say!(general.note, first = names::ending(ending), second = progress)
                }
                None => progress,
            },
            body: html! {
                (frame.picture)
                (roomy_status(&frame.sentence, self.frames.iter().map(|frame| frame.sentence.clone())))
                (stepping(self.step, self.frames.len() - 1, self.numbers != *self.calculation.numbers()))
                (self.entry.view(&self.calculation.prompt(), &say!(stepper.submit)))
            },
            board: ending.map(|ending| (self.numbers.clone(), ending)),
            ..View::default()
        }
    }

    fn own_title(&self) -> Option<String> {
        self.calculation
            .title_for(&self.numbers)
            .filter(|_| self.numbers != *self.calculation.numbers())
    }
}

/// The shaded ground that every picture stands on.
pub fn tray(content: impl Render) -> Markup {
    html! { div.tray { (content) } }
}
