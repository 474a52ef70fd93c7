//! Several different games side by side. A position lists their numbers one after another.

use std::rc::Rc;

use crate::{Part, Position, Rules};

#[derive(Debug)]
pub struct Sum {
    parts: Vec<Part>,
    rules: Vec<Rc<dyn Rules>>,
}

/// The position of each part.
pub fn parts(parts: &[Part], position: &Position) -> Vec<Position> {
    let mut sizes = position.sizes().iter().copied();
    parts.iter().map(|part| sizes.by_ref().take(part.width()).collect()).collect()
}

impl Sum {
    pub fn new(parts: &[Part]) -> Self {
        Self {
            parts: parts.into(),
            rules: parts.iter().map(|part| part.ruleset().rules()).collect(),
        }
    }
}

impl Rules for Sum {
    fn options(&self, position: &Position) -> Vec<Position> {
        let parts = parts(&self.parts, position);
        let with = |place: usize, next: Position| {
            let changed = parts
                .iter()
                .enumerate()
                .map(|(other, part)| if other == place { &next } else { part });
            changed.flat_map(Position::sizes).copied().collect()
        };
        let moves = self.rules.iter().zip(&parts).enumerate().flat_map(|(place, (rules, part))| {
            rules.options(part).into_iter().map(move |next| (place, next))
        });
        moves.map(|(place, next)| with(place, next)).collect()
    }

    fn fits(&self, position: &Position) -> bool {
        let width: usize = self.parts.iter().map(Part::width).sum();
        position.sizes().len() == width
            && self
                .rules
                .iter()
                .zip(parts(&self.parts, position))
                .all(|(rules, part)| rules.fits(&part))
    }

    /// The Sprague–Grundy theorem.
    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        self.rules
            .iter()
            .zip(parts(&self.parts, position))
            .map(|(rules, part)| Some(rules.hidden_heaps(&part)?.nim_sum()))
            .collect()
    }
}
