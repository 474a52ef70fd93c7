//! Moore's Nim: take from as many as k heaps at once.

use std::{iter::successors, ops::ControlFlow, rc::Rc};

use super::{Definition, numbers_in};
use crate::{
    Ending, MOST_LISTED, OutOfReach, Outcome, Position, Referee, Rules, Ruleset, Shape, Solution,
    binary,
    laws::{Law, against_theory},
    parse_number, solve,
};

/// The game in which a move can change this many heaps.
#[derive(Debug, Default)]
pub struct Moore(pub u64);

/// Every way to choose `count` of `items`.
fn choices(items: &[usize], count: usize) -> impl Iterator<Item = Vec<usize>> {
    let places =
        successors((count <= items.len()).then(|| Vec::from_iter(0..count)), move |places| {
            let moved = (0..count).rfind(|&place| places[place] < items.len() - count + place)?;
            Some(places[..moved].iter().copied().chain(places[moved] + 1..).take(count).collect())
        });
    places.map(|places| places.into_iter().map(|place| items[place]).collect())
}

/// How many positions have no heap larger than this one's.
fn positions_below(position: &Position) -> u64 {
    position.sizes().iter().fold(1, |count, size| count.saturating_mul(size.saturating_add(1)))
}

/// What Moore's proof does to one column, on its way to a winning move.
#[derive(Debug)]
pub struct Repair {
    /// The column's place value.
    pub power: u64,
    /// The heaps that were open already: smaller, whatever their later digits.
    pub open: Vec<usize>,
    /// How many 1s the other heaps have here.
    pub ones: usize,
    /// Those of them that lose their 1, and so are opened.
    pub opened: Vec<usize>,
    /// How many open heaps are given a 1.
    pub given: usize,
    /// The heaps afterwards. The later digits of an open one are 0.
    pub after: Position,
}

impl Moore {
    /// The repair of each column, from the left. The last leaves a lost position.
    pub fn repairs(&self, position: &Position) -> Vec<Repair> {
        let most = self.0.min(position.sizes().len() as u64) as usize;
        let (mut sizes, mut open) = (position.sizes().to_vec(), Vec::new());
        let repair = |power| {
            let ones =
                Vec::from_iter((0..sizes.len()).filter(|&heap| binary::has(sizes[heap], power)));
            let spare = ones.len() % (most + 1);
            let (opened, given) = match open.len() + spare <= most {
                true => (ones[..spare].to_vec(), 0),
                false => (Vec::new(), most + 1 - spare),
            };
            opened.iter().for_each(|&heap| sizes[heap] = (sizes[heap] ^ power) & !(power - 1));
            open.iter().rev().take(given).for_each(|&heap: &usize| sizes[heap] |= power);
            let repair = Repair {
                power,
                open: open.clone(),
                ones: ones.len(),
                opened,
                given,
                after: Position::new(&*sizes),
            };
            open.extend(&repair.opened);
            repair
        };
        binary::columns(position.largest()).map(repair).collect()
    }

    /// Gives `found` what each winning move leaves, until it breaks off.
    ///
    /// The columns are mended from the left. A heap that has lost a 1 is `free`: it is smaller
    /// whatever its later digits. By Moore's proof each column can be mended, so no branch is a dead end.
    fn mend(
        &self,
        sizes: &[u64],
        free: &[usize],
        power: u64,
        found: &mut dyn FnMut(Position) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if power == 0 {
            return if free.is_empty() {
                ControlFlow::Continue(())
            } else {
                found(Position::new(sizes))
            };
        }
        let most = self.0.min(sizes.len() as u64) as usize;
        let ones: Vec<_> =
            (0..sizes.len()).filter(|&heap| binary::has(sizes[heap], power)).collect();
        for dropped in 0..=ones.len().min(most - free.len()) {
            let added = (most + 1 - (ones.len() - dropped) % (most + 1)) % (most + 1);
            for cut in choices(&ones, dropped).take_while(|_| added <= free.len()) {
                for given in choices(free, added) {
                    let mut sizes = sizes.to_vec();
                    cut.iter().for_each(|&heap| sizes[heap] = (sizes[heap] ^ power) & !(power - 1));
                    given.iter().for_each(|&heap| sizes[heap] |= power);
                    self.mend(&sizes, &[free, &cut].concat(), power / 2, found)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Rules for Moore {
    fn options(&self, position: &Position) -> Vec<Position> {
        let mut reached = vec![(position.clone(), 0)];
        for heap in position.heaps() {
            let able = reached.iter().filter(|(_, changed)| *changed < self.0);
            let more: Vec<_> = able
                .flat_map(|(from, changed)| {
                    heap.moves().map(move |mv| (from.after(mv), changed + 1))
                })
                .collect();
            reached.extend(more);
        }
        reached.into_iter().skip(1).map(|(next, _)| next).collect()
    }

    fn shape(&self) -> Shape {
        Shape::Amounts
    }

    fn fits(&self, position: &Position) -> bool {
        self.0 <= 3 && position.sizes().len() <= 5 && position.largest() <= 9
    }

    fn hidden_heaps(&self, _: &Position) -> Option<Position> {
        None
    }

    /// Moore's theorem gives verdicts alone, so values come from a search.
    fn grundy_value(&self, position: &Position, referee: &mut Referee) -> Option<u64> {
        // A board's small heaps have few moves, so more positions can be afforded: enough for every exercise.
        let most = if self.fits(position) { 10_000 } else { 2000 };
        match self.0 {
            1 => Some(position.nim_sum()),
            _ => (positions_below(position) <= most).then(|| referee.value(position)),
        }
    }

    fn tidied(&self, position: &Position) -> Position {
        position.tidied()
    }

    fn is_over(&self, position: &Position) -> bool {
        position.is_over()
    }

    /// Moore's theorem: lost exactly when the number of 1s in every column is a multiple of k + 1.
    fn verdict(&self, position: &Position, ending: Ending) -> Option<Outcome> {
        let is_whole =
            |power| (position.ones_in_column(power) as u128).is_multiple_of(u128::from(self.0) + 1);
        (ending == Ending::Normal)
            .then(|| Outcome::lost_if(binary::columns(position.largest()).all(is_whole)))
    }
}

impl Definition for Moore {
    const NAME: &str = "moore";

    const LAWS: &[Law] = &[Law::new("moore", |_| {
        (2..=3).find_map(|heaps| against_theory(&Ruleset::Moore(heaps), Position::all(4, 4)))
    })];

    fn rules(self) -> impl Rules {
        self
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        if ending == Ending::Misere {
            return solve::by_search(
                Rc::new(self),
                position,
                ending,
                positions_below(position) <= 50_000,
            );
        }
        let (mut moves, power) = (Vec::new(), binary::leading(position.largest()).unwrap_or(0));
        _ = self.mend(position.sizes(), &[], power, &mut |next| {
            moves.push(next);
            if moves.len() > MOST_LISTED {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let searched =
            || self.grundy_value(position, &mut Referee::of(Rc::new(Self(self.0)), ending));
        Ok(Solution::new(moves.is_empty().then_some(0).or_else(searched).map(u128::from), moves))
    }

    fn named(name: &str) -> Option<Self> {
        parse_number(numbers_in::<Self>(name)?).ok().map(Self)
    }

    fn name(&self) -> String {
        format!("{}:{}", Self::NAME, self.0)
    }

    fn is_sound(&self) -> bool {
        self.0 > 0
    }
}
