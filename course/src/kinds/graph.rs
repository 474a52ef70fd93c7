//! Give the Grundy value of each point of a graph.

use nimbook_engine::{Position, Rulebook, binary};
use serde::{Deserialize, Serialize};

use super::{
    Games, Generator, Kind, Marking, TaskError, generators,
    labels::{self, WrongValue},
    require,
};
use crate::{Answer, Mistake};

/// For each point, a bit for every earlier one that it can move to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graph(pub Vec<u16>);

impl Graph {
    /// The points that `point` can move to.
    pub fn targets(&self, point: usize) -> impl Iterator<Item = usize> {
        (0..point.min(16)).filter(move |other| self.0[point] >> other & 1 == 1)
    }

    /// The right values.
    pub fn values(&self) -> Vec<u64> {
        (0..self.0.len()).fold(Vec::new(), |mut values, point| {
            values.push(binary::mex(self.targets(point).map(|other| values[other])));
            values
        })
    }
}

impl Kind for Graph {
    type Wrong = WrongValue;

    const GAMES: Games = Games::None;
    const GENERATORS: &[Generator<Self>] = &[generators::graph];

    fn boards(&self) -> &[Position] {
        &[]
    }

    fn check(&self, _: &Rulebook) -> Result<(), TaskError> {
        let point_back = |(point, arrows): (usize, &u16)| arrows >> point == 0;
        require(
            (2..=10).contains(&self.0.len()) && self.0.iter().enumerate().all(point_back),
            TaskError::Size,
        )
    }

    fn solution(&self, _: &Rulebook) -> Option<Answer> {
        Some(Answer::Heaps(Position::new(self.values())))
    }

    fn mark(&self, _: &Rulebook, answer: &Answer) -> Marking<WrongValue> {
        labels::mark_values(&self.values(), answer)
    }

    fn diagnose(&self, _: &Rulebook, _: &Answer, _: WrongValue) -> Option<Mistake> {
        None
    }
}
