//! Games that an author defines in a chapter. A game's name holds its whole definition, so links
//! and stored work need nothing from the book.

use base32::Alphabet;
use serde::{Deserialize, Serialize};

use super::{
    Definition,
    heaps::{HeapGame, Heaps, LARGEST},
};
use crate::{
    Ending, OutOfReach, Position, Random, Rules, Ruleset, Shape, Solution, binary, laws::Law, solve,
};

/// The most positions in a table.
pub const MOST_PLACES: usize = 40;
/// The most moves from one of them.
pub const MOST_MOVES: usize = 12;
/// The largest heap.
pub const LARGEST_HEAP: u64 = LARGEST;
const VERSION: u8 = 1;
/// Links lose their capitals, and take `+` for a sum.
const LETTERS: Alphabet = Alphabet::Rfc4648Lower { padding: false };

/// An author's game, as the letters of its [`Design`]. Only a page that plays it reads them.
#[derive(Debug, Default)]
pub struct Own(pub String);

/// All that an author has said of a game. It is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    /// What the book's chapters call it.
    pub id: String,
    /// What readers are shown.
    pub title: String,
    /// What a move is, in words.
    pub description: String,
    /// Its moves.
    pub moves: Moves,
}

/// The moves of a [`Design`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    /// Named positions. A [`Position`] is one number, a place in this list counted from 1.
    Table(Vec<Place>),
    /// For each heap from 0 to [`LARGEST_HEAP`], a bit for each smaller heap that a move can leave.
    Heap(Vec<u32>),
}

/// One position of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// What it is called.
    pub name: String,
    /// The places that one move reaches.
    pub moves: Vec<u64>,
}

/// A game with no positions, which is what a damaged name comes to.
impl Default for Moves {
    fn default() -> Self {
        Self::Table(Vec::new())
    }
}

impl Design {
    /// The game that it defines.
    pub fn ruleset(&self) -> Ruleset {
        let bytes = postcard::to_allocvec(&(VERSION, self)).unwrap_or_default();
        Ruleset::Own(base32::encode(LETTERS, &bytes))
    }

    /// The design of a game, if it is an author's own.
    pub fn of(game: &Ruleset) -> Option<Self> {
        let Ruleset::Own(letters) = game else { return None };
        Some(Own(letters.clone()).design())
    }

    /// The positions of its table, if it has one.
    pub fn places(&self) -> Option<&[Place]> {
        let Moves::Table(places) = &self.moves else { return None };
        Some(places)
    }
}

impl Own {
    /// What its letters say.
    pub fn design(&self) -> Design {
        let bytes = base32::decode(LETTERS, &self.0).unwrap_or_default();
        match postcard::from_bytes::<(u8, Design)>(&bytes) {
            Ok((VERSION, design)) if design.moves.are_sound() => design,
            _ => Design::default(),
        }
    }
}

impl Moves {
    fn are_sound(&self) -> bool {
        match self {
            Self::Heap(left) => left.len() as u64 == LARGEST_HEAP + 1,
            Self::Table(places) => {
                let exists = |next: &u64| (1..=places.len() as u64).contains(next);
                let is_sound =
                    |it: &Place| it.moves.len() <= MOST_MOVES && it.moves.iter().all(exists);
                places.len() <= MOST_PLACES && places.iter().all(is_sound) && values(places).is_ok()
            }
        }
    }
}

/// Each place's Grundy value, worked backwards. If play could go on for ever, some places that form a loop.
pub fn values(places: &[Place]) -> Result<Vec<u64>, Vec<usize>> {
    let mut values = vec![None; places.len()];
    for _ in places {
        for (number, place) in places.iter().enumerate() {
            let reached = place.moves.iter().map(|&next| values[next as usize - 1]);
            values[number] = reached.collect::<Option<Vec<_>>>().map(binary::mex);
        }
    }
    let Some(start) = values.iter().position(Option::is_none) else {
        return Ok(values.into_iter().flatten().collect());
    };
    // A place without a value moves to another such place.
    let onward = |&from: &usize| {
        places[from]
            .moves
            .iter()
            .map(|&next| next as usize - 1)
            .find(|&next| values[next].is_none())
    };
    let mut path = Vec::new();
    for place in std::iter::successors(Some(start), onward) {
        if let Some(first) = path.iter().position(|&earlier| earlier == place) {
            return Err(path.split_off(first));
        }
        path.push(place);
    }
    Err(path)
}

struct Table {
    places: Vec<Place>,
    values: Vec<u64>,
}

impl Table {
    fn index(&self, position: &Position) -> Option<usize> {
        let &[number] = position.sizes() else { return None };
        (1..=self.places.len() as u64).contains(&number).then(|| number as usize - 1)
    }
}

impl Rules for Table {
    fn options(&self, position: &Position) -> Vec<Position> {
        let moves = self.index(position).map_or(&[][..], |index| &self.places[index].moves);
        moves.iter().map(|&next| Position::new([next])).collect()
    }

    fn fits(&self, position: &Position) -> bool {
        self.index(position).is_some()
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        Some(Position::new([self.values[self.index(position)?]]))
    }

    fn similar(&self, _: &Position, random: &mut Random) -> Position {
        Position::new([1 + random.below(self.places.len().max(1) as u64)])
    }
}

struct OnHeaps {
    left: Vec<u32>,
    values: Vec<u64>,
}

/// The heaps that a move can leave of one of this size, the largest first.
fn reached(left: &[u32], size: u64) -> impl Iterator<Item = u64> {
    let bits = usize::try_from(size).ok().and_then(|size| left.get(size).copied());
    (0..size.min(LARGEST_HEAP)).rev().filter(move |next| bits.unwrap_or(0) >> next & 1 == 1)
}

impl HeapGame for OnHeaps {
    fn parts(&self, size: u64) -> Vec<Vec<u64>> {
        reached(&self.left, size).map(|next| vec![next]).collect()
    }

    fn value(&self, size: u64) -> Option<u128> {
        self.values.get(usize::try_from(size).ok()?).map(|&value| value.into())
    }

    fn room(&self) -> u128 {
        90
    }

    fn splits(&self) -> bool {
        false
    }
}

/// The rules of either sort of game.
struct Either(Box<dyn Rules>);

impl Rules for Either {
    fn options(&self, position: &Position) -> Vec<Position> {
        self.0.options(position)
    }

    fn fits(&self, position: &Position) -> bool {
        self.0.fits(position)
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        self.0.hidden_heaps(position)
    }

    fn heap_values(&self, largest: u64) -> Option<Vec<u64>> {
        self.0.heap_values(largest)
    }

    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn tidied(&self, position: &Position) -> Position {
        self.0.tidied(position)
    }

    fn similar(&self, example: &Position, random: &mut Random) -> Position {
        self.0.similar(example, random)
    }
}

impl Definition for Own {
    const NAME: &str = "own";
    const LAWS: &[Law] = &[];

    fn rules(self) -> impl Rules {
        Either(match self.design().moves {
            Moves::Table(places) => {
                Box::new(Table { values: values(&places).unwrap_or_default(), places })
            }
            Moves::Heap(left) => {
                let mut values = Vec::new();
                for size in 0..=LARGEST_HEAP {
                    values
                        .push(binary::mex(reached(&left, size).map(|next| values[next as usize])));
                }
                Box::new(Heaps(Box::new(OnHeaps { left, values })))
            }
        })
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        solve::on_board(self.rules(), position, ending)
    }

    fn named(name: &str) -> Option<Self> {
        name.strip_prefix("own:").map(|letters| Self(letters.into()))
    }

    fn name(&self) -> String {
        ["own:", &self.0].concat()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::Referee;

    fn game(moves: Moves) -> Ruleset {
        Design { moves, ..Design::default() }.ruleset()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(14), ..Default::default() })]

        #[test]
        fn a_table_has_the_referees_values_or_if_it_loops_no_positions(rows in vec(vec(1..=6u64, 0..3), 6)) {
            let places = Vec::from_iter(rows.into_iter().map(|moves| Place { name: "A".into(), moves }));
            let rules = game(Moves::Table(places.clone())).rules();
            match values(&places) {
                Ok(values) => for (number, value) in (1..).zip(values) {
                    let mut referee = Referee::of(rules.clone(), Ending::Normal);
                    prop_assert_eq!(referee.value(&Position::new([number])), value);
                },
                Err(circle) => {
                    let mut steps = circle.iter().zip(circle.iter().cycle().skip(1));
                    prop_assert!(!circle.is_empty() && !rules.fits(&Position::new([1])));
                    prop_assert!(steps.all(|(&from, &to)| places[from].moves.contains(&(to as u64 + 1))));
                }
            }
        }

        #[test]
        fn any_bits_give_heaps_that_only_shrink_with_the_referees_values(left in vec(any::<u32>(), 32), a in 0..9u64, b in 0..9u64) {
            let (rules, position) = (game(Moves::Heap(left)).rules(), Position::new([a, b]));
            let value = Referee::of(rules.clone(), Ending::Normal).value(&position);
            prop_assert_eq!(rules.hidden_heaps(&position).map(|heaps| heaps.nim_sum()), Some(value));
        }
    }

    #[test]
    fn a_damaged_name_is_a_game_that_nothing_fits() {
        let outside = Moves::Table(vec![Place { name: "A".into(), moves: vec![0, 2] }]);
        let named = ["own:", "own:ae", "own:!"].map(|name| Ruleset::named(name).expect("a name"));
        for game in named.into_iter().chain([outside, Moves::Heap(vec![1])].map(game)) {
            assert!(!game.rules().fits(&Position::new([1])), "{game}");
        }
    }
}
