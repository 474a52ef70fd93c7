//! Label every position of a game tree, working backwards.

use nimbook_engine::{Position, Rulebook};
use serde::{Deserialize, Serialize};

use super::{
    Games, Generator, Kind, Marking, TaskError,
    labels::{self, Mislabelled},
    require,
};
use crate::{Answer, Mistake, mistake};

/// The root.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree(pub Position);

/// The most positions in a tree that is drawn in full.
const MOST_NODES: usize = 24;

impl Tree {
    /// The tree from the top down, each tidied position with its depth. Equal moves appear once.
    pub fn nodes(&self) -> Vec<(usize, Position)> {
        let (mut nodes, mut waiting) = (Vec::new(), vec![(0, self.0.tidied())]);
        while let Some((depth, position)) = waiting.pop().filter(|_| nodes.len() <= MOST_NODES) {
            let first_child = waiting.len();
            for child in position.moves().map(|mv| (depth + 1, position.after(mv).tidied())) {
                if !waiting[first_child..].contains(&child) {
                    waiting.push(child);
                }
            }
            nodes.push((depth, position));
        }
        nodes
    }

    /// Its different positions, each after all those that it can move to.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions: Vec<Position> = Vec::new();
        for (_, position) in self.nodes() {
            if !positions.contains(&position) {
                let place = positions.partition_point(|other| other.total() <= position.total());
                positions.insert(place, position);
            }
        }
        positions
    }
}

impl Kind for Tree {
    type Wrong = Mislabelled;

    const GAMES: Games = Games::Nim;
    const GENERATORS: &[Generator<Self>] = &[];

    fn boards(&self) -> &[Position] {
        std::slice::from_ref(&self.0)
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        require(game.fits(&self.0) && self.nodes().len() <= MOST_NODES, TaskError::Size)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        Some(labels::verdicts(game, &self.positions()))
    }

    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Mislabelled> {
        labels::mark_verdicts(game, &self.positions(), answer)
    }

    fn diagnose(&self, game: &Rulebook, answer: &Answer, _: Mislabelled) -> Option<Mistake> {
        mistake::of_labels(game, &self.positions(), answer)
    }
}
