//! Checks a chapter, and expands its formulas, positions and widgets.

mod block;
mod directive;
mod formula;
mod kinds;
mod pages;
mod scan;
mod slots;

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use nimbook_engine::{Ending, Position, Ruleset, laws::Referees};
use nimbook_widgets::Claims;

pub use self::pages::{Drawn, Needs};
use self::{
    formula::Formulas,
    pages::{Page, Waiting},
    scan::Token,
    slots::Slots,
};
use crate::{
    arithmetic,
    error::{BookError, Place, Source},
    pattern::pattern,
};

/// What the checks have learnt about a book so far.
#[derive(Default)]
pub struct Findings {
    pub checked: usize,
    pub problems: Vec<BookError>,
    pub links: Vec<Link>,
    /// Each widget's id, with its page and the place that gives it.
    pub ids: BTreeMap<String, (String, Place)>,
}

pub struct Link {
    pub page: String,
    pub target: String,
    pub place: Place,
}

#[derive(Default)]
pub struct Expander {
    pub findings: Findings,
    pub slots: Slots,
    pages: BTreeMap<String, Page>,
    /// Where the prose first names each position, tidied, as one that opens.
    named: BTreeMap<(Ruleset, Ending, Position), Place>,
    formulas: Formulas,
    skips_formulas: bool,
    referees: Referees,
}

/// Some Markdown, and the way back from a stretch of it to the author's file.
struct Passage<'a> {
    text: &'a str,
    page: &'a str,
    in_exercise: bool,
    locate: &'a dyn Fn(Range<usize>) -> Place,
}

impl Expander {
    /// One that is quick, for finding out what a book holds.
    pub fn without_formulas() -> Self {
        Self { skips_formulas: true, ..Self::default() }
    }

    /// The chapter's Markdown, with a slot in place of everything that this program draws.
    pub fn chapter(&mut self, source: Arc<Source>, page: &str) -> String {
        let locate = |span| Place { source: source.clone(), span };
        self.expand(&Passage { text: &source.text, page, in_exercise: false, locate: &locate })
    }

    fn expand(&mut self, passage: &Passage<'_>) -> String {
        let mut expanded = String::new();
        let mut copied = 0;
        for (span, piece) in scan::pieces(passage.text) {
            if let Some(slot) = self.piece(piece, (passage.locate)(span.clone()), passage) {
                expanded += &passage.text[copied..span.start];
                expanded += &slot;
                copied = span.end;
            }
        }
        expanded + &passage.text[copied..]
    }

    /// Checks one piece, and gives what replaces it, if anything does.
    fn piece(&mut self, piece: Token, place: Place, passage: &Passage<'_>) -> Option<String> {
        match piece {
            Token::Formula { .. } if self.skips_formulas => {}
            Token::Formula { tex, display } => {
                // KaTeX would take many seconds over one that is far too long.
                arithmetic::within_limit(&tex)
                    .map_err(|message| self.report(&place, message))
                    .ok()?;
                self.record(arithmetic::check(&tex), &place);
                match self.formulas.render(&tex, display) {
                    Ok(html) => return Some(self.slots.inline(html, &formula::as_text(&tex))),
                    Err(message) => self.report(&place, message),
                }
            }
            Token::Sum(text) => self.record(arithmetic::check(&text), &place),
            Token::Directive(text) => {
                let mut claims = Claims::default();
                let result = self.directive(&text, &place, passage, &mut claims);
                self.record(claims, &place);
                match result {
                    Ok((html, text)) => return Some(self.slots.inline(html.into_string(), &text)),
                    Err(message) => self.report(&place, message),
                }
            }
            // A faulty widget leaves a gap, so that the rest of the book can still be checked.
            Token::Block(block) => {
                return Some(self.widget(&block, &place, passage).unwrap_or_default());
            }
            Token::Link(target) => {
                self.findings.links.push(Link { page: passage.page.into(), target, place })
            }
            Token::Mistake(message) => self.report(&place, message),
        }
        None
    }

    fn record(&mut self, claims: Claims, place: &Place) {
        self.findings.checked += claims.checked;
        self.findings
            .problems
            .extend(claims.faults.into_iter().map(|fault| place.problem(fault.message)));
    }

    fn report(&mut self, place: &Place, message: impl Into<String>) {
        self.findings.problems.push(place.problem(message));
    }
}
