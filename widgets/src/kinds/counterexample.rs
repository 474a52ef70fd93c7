//! Giving a position on which a plausible rule fails.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer, FalseRule,
    kinds::{
        Kind,
        counterexample::{Counterexample, Wrong},
    },
};
use nimbook_engine::{Ending, Position, Rulebook};

use super::{Correction, KindView, inputs::Input, keys::Keys, question::Posed};
use crate::{
    action::Action,
    games::describe,
    names,
    parts::{
        controls::NumbersField,
        heap_board::{self, HeapBoard},
    },
    words::paragraph,
};

impl KindView for Counterexample {
    fn names() -> &'static [&'static str] {
        &["counterexample"]
    }

    fn limits() -> &'static str {
        "`least-heaps` is from 1 to 5"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        Some(Self { rule: keys.needed("claim")?, heaps: keys.optional("least-heaps").unwrap_or(1) })
    }

    fn title(&self) -> String {
        say!(kind.counterexample)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        say!(ask.counterexample, claim = claim(self.rule), count = self.heaps)
    }

    fn input(&self, _: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let text = if let Some(Answer::Heaps(position)) = last {
            position.joined(" ")
        } else {
            String::new()
        };
        Box::new(Heaps { field: NumbersField { text, problem: None }, least: self.heaps.into() })
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(nudge.counterexample, count = self.heaps)
    }

    fn method(&self, _: &Posed<'_>) -> Markup {
        let smallest = self.rule.smallest_counterexample(self.heaps.into()).unwrap_or_default();
        // The exact bound would often leave only one position.
        say!(method.counterexample, count = smallest.sizes().len(), limit = smallest.largest() + 2)
            .render()
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        paragraph([self.key(posed, solution), self.praise(posed, solution, false)]).render()
    }

    fn praise(&self, _: &Posed<'_>, answer: &Answer, _: bool) -> String {
        if let Answer::Heaps(position) = answer {
            facts(self.rule, position)
        } else {
            String::new()
        }
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        Some(Correction::from(match self.mark(&posed.game, answer)?.err()? {
            Wrong::TooFewHeaps => say!(feedback.too_few_heaps),
            Wrong::RuleSilent => say!(feedback.rule_silent),
            Wrong::RuleHolds(position) => {
                paragraph([say!(feedback.rule_holds), facts(self.rule, &position)])
            }
        }))
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        let Answer::Heaps(position) = answer else { return None };
        Some(format!("{position}."))
    }

    fn key(&self, posed: &Posed<'_>, solution: &Answer) -> String {
        say!(answer.one_of_many, answer = self.describe(posed, solution).unwrap_or_default())
    }
}

fn claim(rule: FalseRule) -> String {
    match rule {
        FalseRule::EvenTotal => say!(claim.even_total),
        FalseRule::LargestIsSum => say!(claim.largest_is_sum),
        FalseRule::Neighbours => say!(claim.neighbours),
        FalseRule::OneWinningMove => say!(claim.one_winning_move),
        FalseRule::LargestHeapWins => say!(claim.largest_heap_wins),
        FalseRule::MisereReverses => say!(claim.misere_reverses),
        FalseRule::MisereFollowsSum => say!(claim.misere_follows_sum),
        FalseRule::LeaveOne => say!(claim.leave_one),
    }
}

/// What is true of `position`, as far as it bears on `rule`.
fn facts(rule: FalseRule, position: &Position) -> String {
    let verdict = |ending| describe::verdict(&Rulebook::nim(ending), position);
    let under =
        |ending| say!(feedback.under, ending = names::ending(ending), verdict = verdict(ending));
    let ending = rule.ending();
    match rule {
        FalseRule::MisereReverses => paragraph(Ending::BOTH.map(under)),
        FalseRule::MisereFollowsSum => {
            paragraph([say!(feedback.sum_is, sum = position.nim_sum()), under(ending)])
        }
        _ => paragraph([verdict(ending), describe::moves(&Rulebook::nim(ending), position)]),
    }
}

/// Heaps that appear on a board as they are typed.
struct Heaps {
    field: NumbersField,
    least: usize,
}

impl Input for Heaps {
    fn update(&mut self, action: &Action) {
        self.field.update(action);
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        if self.field.text.trim().is_empty() {
            return Err(say!(exercise.type_answer));
        }
        let typed = heap_board::read(&self.field.text)?;
        let position: Position = typed.sizes().iter().copied().filter(|&size| size > 0).collect();
        (position.sizes().len() >= self.least)
            .then_some(Answer::Heaps(position))
            .ok_or_else(|| say!(feedback.too_few_heaps))
    }

    fn view(&self, open: bool) -> Markup {
        html! {
            div.entry { (self.field.field(&say!(exercise.your_heaps), open)) }
            @if let Ok(position) = heap_board::read(&self.field.text) { div.below { (HeapBoard::still(&position)) } }
        }
    }

    fn on_paper(&self) -> Markup {
        Markup::default()
    }
}
