//! Building a proof from its shuffled steps.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{
        Kind,
        order::{Order, Wrong},
    },
    token,
};
use nimbook_engine::Random;
use serde::Deserialize;

use super::{
    Correction, KindView,
    inputs::Input,
    keys::Keys,
    question::{Line, Posed},
};
use crate::{
    action::Action,
    claims::{Claims, Key},
    names::letter,
    prose::Prose,
    words::{joined, listed},
};

impl KindView for Order {
    fn names() -> &'static [&'static str] {
        &["order"]
    }

    fn limits() -> &'static str {
        "a proof has 2 to 10 steps"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        shuffled(keys.list("steps")?, keys.id, &mut keys.lines, keys.claims)
    }

    fn title(&self) -> String {
        say!(kind.order)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        say!(ask.order)
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let step = |place| html! { b { (letter(place)) } " " span { (posed.line(place)) } };
        let mut used =
            if let Some(Answer::Steps(steps)) = last { steps.clone() } else { Vec::new() };
        used.retain(|&step| usize::from(step) < self.0.len());
        used.truncate(self.0.len());
        Box::new(Proof { steps: (0..self.0.len()).map(step).collect(), used })
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(nudge.order)
    }

    fn method(&self, _: &Posed<'_>) -> Markup {
        let free = Vec::from_iter((0..self.0.len()).filter(|&step| self.0[step] == Some(0)));
        match free.len() < self.0.iter().flatten().count() {
            true => say!(
                method.order,
                count = free.len(),
                steps = listed(free.iter().copied().map(letter))
            )
            .render(),
            false => say!(method.each_step).render(),
        }
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.key(posed, solution).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        String::new()
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        Some(match self.mark(&posed.game, answer)?.err()? {
            Wrong::FalseStep(step) => {
                let (why, step) = (posed.why_not(step.into()), letter(step.into()));
                let words = html! { (say!(feedback.false_step, step)) @if let Some(why) = why { " " (why) } };
                Correction { words, misjudged: None }
            }
            Wrong::TooEarly(step, needed) => {
                say!(feedback.too_early, step = letter(step.into()), needed = letter(needed.into()))
                    .into()
            }
            Wrong::Incomplete => say!(feedback.missing_steps).into(),
        })
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        let Answer::Steps(steps) = answer else { return None };
        Some(joined(steps.iter().map(|&step| letter(step.into())), ", ") + ".")
    }

    fn key(&self, posed: &Posed<'_>, solution: &Answer) -> String {
        say!(answer.one_of_many, answer = self.describe(posed, solution).unwrap_or_default())
    }

    fn needs_words(&self) -> bool {
        true
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    say: Prose,
    /// The steps that this one rests on, counted from 1.
    #[serde(default)]
    after: Vec<usize>,
    #[serde(default)]
    wrong: bool,
    why: Option<Prose>,
}

/// The steps in an order that depends only on the id, and is never itself a right answer.
fn shuffled(
    steps: Vec<Step>,
    id: &str,
    lines: &mut Vec<Line>,
    claims: &mut Claims,
) -> Option<Order> {
    for (index, step) in steps.iter().enumerate() {
        let sound = |&after: &usize| (1..=index).contains(&after) && !steps[after - 1].wrong;
        if !step.after.iter().all(sound) || (step.wrong && !step.after.is_empty()) || index >= 10 {
            claims.fault(&[Key::Name("steps"), Key::Index(index)], "a proof has up to 10 steps, and `after` may name only earlier true steps, counted from 1");
            return None;
        }
    }
    let mut random = Random::new(token::checksum(id.as_bytes()).into());
    let mut places: Vec<usize> = Vec::new();
    for step in 0..steps.len() {
        places.insert(random.below(step as u64 + 1) as usize, step);
    }
    let place_of =
        |places: &[usize], step: usize| places.iter().position(|&other| other == step).unwrap_or(0);
    let is_in_order = |places: &[usize]| {
        (0..steps.len()).all(|step| {
            steps[step]
                .after
                .iter()
                .all(|after| place_of(places, after - 1) < place_of(places, step))
        })
    };
    if is_in_order(&places) {
        places.reverse();
    }
    let needs = |step: &Step| {
        (!step.wrong).then(|| {
            step.after.iter().fold(0, |bits, after| bits | 1 << place_of(&places, after - 1))
        })
    };
    lines.extend(
        places
            .iter()
            .map(|&step| Line { say: steps[step].say.clone(), why: steps[step].why.clone() }),
    );
    Some(Order(places.iter().map(|&step| needs(&steps[step])).collect()))
}

/// The steps, of which the reader presses one after another.
struct Proof {
    steps: Vec<Markup>,
    /// The steps used so far, in order.
    used: Vec<u8>,
}

impl Proof {
    fn unused(&self) -> impl Iterator<Item = u8> {
        (0..self.steps.len() as u8).filter(|step| !self.used.contains(step))
    }
}

impl Input for Proof {
    fn update(&mut self, action: &Action) {
        match *action {
            Action::Pick(step) if self.used.contains(&(step as u8)) => {
                self.used.retain(|&used| used != step as u8)
            }
            Action::Pick(step) if step < self.steps.len() => self.used.push(step as u8),
            _ => {}
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        if self.used.is_empty() {
            Err(say!(exercise.choose_steps))
        } else {
            Ok(Answer::Steps(self.used.clone()))
        }
    }

    fn view(&self, open: bool) -> Markup {
        let button = |step: u8| {
            html! {
                li { button.step type="button" data-action="pick" data-value=(step) aria-disabled=[(!open).then_some("true")] { (self.steps[usize::from(step)]) } }
            }
        };
        html! {
            div.tray {
                p.aside aria-live="polite" {
                    @if self.used.is_empty() { (say!(exercise.proof_empty)) }
                    @else { (say!(exercise.proof_so_far, steps = joined(self.used.iter().map(|&step| letter(step.into())), ", "))) }
                }
                ol.plain { @for &step in &self.used { (button(step)) } }
            }
            ul.plain aria-label=(say!(exercise.unused_steps)) { @for step in self.unused() { (button(step)) } }
        }
    }

    fn on_paper(&self) -> Markup {
        html! { ul.plain { @for step in self.unused() { li { (self.steps[usize::from(step)]) } } } }
    }
}
