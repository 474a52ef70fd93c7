//! A solver that knows a game's rules and nothing else. It checks the theorems, and answers where there are none.

use std::{collections::BTreeMap, rc::Rc};

use crate::{Ending, Move, Outcome, Position, Rules, binary};

/// Works backwards from the ends of a game, remembering the positions that it has settled.
#[derive(Debug)]
pub struct Referee {
    rules: Rc<dyn Rules>,
    ending: Ending,
    /// 0 for lost and 1 for won. With `Outcome` as its value, the WebAssembly would hold the code of one more kind of map.
    settled: BTreeMap<Position, usize>,
    valued: BTreeMap<Position, u64>,
    /// How many moves all its searches have looked at.
    pub(crate) effort: usize,
}

/// A position that a search has reached.
#[derive(Default)]
struct Node {
    /// The nodes that can move to it.
    parents: Vec<usize>,
    /// How many of its options are not yet known to be won.
    open: usize,
}

impl Referee {
    /// The most moves that one search looks at.
    pub const MOST_MOVES: usize = 1_000_000;

    /// A referee for any game. It calls nothing but [`Rules::options`] and [`Rules::tidied`].
    pub fn of(rules: Rc<dyn Rules>, ending: Ending) -> Self {
        let (settled, valued, effort) = Default::default();
        Self { rules, ending, settled, valued, effort }
    }

    /// The verdict for the player to move, unless the search is too large or neither player can force an end.
    pub fn search(&mut self, position: &Position) -> Option<Outcome> {
        self.search_within(position, Self::MOST_MOVES)
    }

    fn known(&self, position: &Position) -> Option<Outcome> {
        self.settled.get(position).map(|&label| Outcome::lost_if(label == 0))
    }

    fn search_within(&mut self, position: &Position, most_moves: usize) -> Option<Outcome> {
        let root = self.rules.tidied(position);
        if let Some(outcome) = self.known(&root) {
            return Some(outcome);
        }
        let (mut positions, mut nodes) = (vec![root.clone()], vec![Node::default()]);
        let mut places = BTreeMap::new();
        places.insert(root.clone(), 0);
        let (mut decided, mut looked_at, mut place) = (Vec::new(), 0, 0);
        while let Some(position) = positions.get(place) {
            // With no move left, the other player has made the last one.
            let known = self.known(position);
            let options = if known.is_some() { Vec::new() } else { self.rules.options(position) };
            if options.is_empty() {
                decided.push((
                    place,
                    known.unwrap_or(Outcome::lost_if(self.ending == Ending::Normal)),
                ));
            }
            self.effort = self.effort.saturating_add(options.len());
            looked_at = Some(looked_at + options.len()).filter(|&count| count <= most_moves)?;
            nodes[place].open = options.len();
            for next in options {
                let next = self.rules.tidied(&next);
                let child = places.get(&next).copied().unwrap_or(nodes.len());
                if child == nodes.len() {
                    places.insert(next.clone(), child);
                    positions.push(next);
                    nodes.push(Node::default());
                }
                nodes[child].parents.push(place);
            }
            place += 1;
        }
        // The labelling rule: won if some move leaves a lost position, and lost if every move leaves a won one.
        while let Some((place, outcome)) = decided.pop() {
            self.settled.insert(
                std::mem::take(&mut positions[place]),
                usize::from(outcome == Outcome::Won),
            );
            for parent in std::mem::take(&mut nodes[place].parents) {
                match (nodes[parent].open, outcome) {
                    (0, _) => {}
                    (1, _) | (_, Outcome::Lost) => {
                        nodes[parent].open = 0;
                        decided.push((parent, Outcome::lost_if(outcome == Outcome::Won)));
                    }
                    _ => nodes[parent].open -= 1,
                }
            }
        }
        self.known(&root)
    }

    /// The verdict, however long it takes. What someone has typed goes to [`Referee::search`].
    ///
    /// # Panics
    ///
    /// If neither player can force an end.
    pub fn outcome(&mut self, position: &Position) -> Outcome {
        self.search_within(position, usize::MAX).expect("a game that ends")
    }

    /// Every winning move from a small Nim position, in the order of the heaps.
    pub fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        position.moves().filter(|&mv| self.outcome(&position.after(mv)) == Outcome::Lost).collect()
    }

    /// The Grundy value of a small position in a game that cannot go round in circles: the mex of its options' values.
    pub fn value(&mut self, position: &Position) -> u64 {
        let position = self.rules.tidied(position);
        if let Some(&value) = self.valued.get(&position) {
            return value;
        }
        let options = self.rules.options(&position);
        self.effort = self.effort.saturating_add(options.len());
        let value = binary::mex(options.iter().map(|next| self.value(next)));
        self.valued.insert(position, value);
        value
    }
}
