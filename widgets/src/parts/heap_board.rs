//! Heaps as rows of counters, with their binary digits beside them if those are wanted.

use std::cell::RefCell;

use maud::{Markup, Render, html};
use nimbook_course::{LARGEST_HEAP, MOST_HEAPS};
use nimbook_engine::{Ending, Game, Heap, Move, Position, binary};

use super::{columns::colour, how::how_to_move, memo::Memo};
use crate::{names, typing};

/// Whether `position` can be drawn and played, and if not, why.
pub fn fits(position: &Position) -> Result<(), String> {
    match (position.sizes().len(), position.largest()) {
        (count, _) if count > MOST_HEAPS => {
            Err(say!(input.too_many_heaps, count, limit = MOST_HEAPS))
        }
        (_, size) if size > LARGEST_HEAP => {
            Err(say!(input.heap_too_large, size, limit = LARGEST_HEAP))
        }
        (_, 0) => Err(say!(input.no_counters)),
        _ => Ok(()),
    }
}

/// Heaps for a board, as a reader typed them.
pub fn read(text: &str) -> Result<Position, String> {
    let position = typing::read(text)?;
    fits(&position).map(|()| position)
}

/// Whether the reader can take counters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// They can.
    Open,
    /// They can mark counters, and confirm the move afterwards.
    Choosing,
    /// Not just now. The counters stay buttons so that the focus has somewhere to wait.
    Waiting,
    /// This is only a picture.
    Still,
}

pub struct HeapBoard<'a> {
    /// The heaps before any were taken from. Counters that have gone keep their places.
    pub start: &'a Position,
    pub position: &'a Position,
    pub access: Access,
    /// The counters about to go.
    pub marked: Vec<Move>,
    /// If given, the heaps are also shown in binary, with this beside their nim-sum.
    pub columns: Option<String>,
    /// If given, each counter that makes a winning move under this ending says so.
    pub values: Option<Ending>,
}

impl<'a> HeapBoard<'a> {
    pub fn still(position: &'a Position) -> Self {
        let (marked, columns, values) = Default::default();
        Self { start: position, position, access: Access::Still, marked, columns, values }
    }

    pub fn of(game: &'a Game, access: Access) -> Self {
        Self { start: game.start(), access, ..Self::still(game.position()) }
    }

    /// A move changes one heap of up to eight, so the others' drawings are kept.
    fn heap(&self, heap: Heap, places: u64) -> Markup {
        thread_local!(static LAST: RefCell<[Memo<Counters>; MOST_HEAPS]> = RefCell::default());
        let here = |mv: &Move| mv.heap().index() == heap.index();
        let winning = |ending| {
            self.position.as_nim().winning_moves(ending).into_iter().filter(here).collect()
        };
        let counters = Counters {
            heap,
            places,
            access: self.access,
            marked: self.marked.iter().copied().filter(here).collect(),
            winning: self.values.map(winning),
        };
        LAST.with_borrow_mut(|last| {
            last[heap.index() % MOST_HEAPS].drawing(counters, Counters::render)
        })
    }

    fn bits(&self, number: u64) -> Markup {
        html! {
            div.bits role="img" aria-label=(say!(board.binary, number, digits = format!("{number:b}"))) {
                @for power in binary::columns(self.start.largest()) {
                    @if binary::has(number, power) { b class=(colour(power)) { "1" } } @else { span { "0" } }
                }
            }
        }
    }
}

impl Render for HeapBoard<'_> {
    fn render(&self) -> Markup {
        html! {
            @let waiting = self.access == Access::Waiting;
            div.tray.board.choosing[self.access == Access::Choosing] role=[waiting.then_some("group")] aria-disabled=[waiting.then_some("true")] style={ "--places:" (self.start.largest()) } {
                @if self.columns.is_some() {
                    div.row.places aria-hidden="true" {
                        div.bits {
                            @for power in binary::columns(self.start.largest()) { b class=(colour(power)) { (power) } }
                        }
                    }
                }
                @for (heap, &places) in self.position.heaps().zip(self.start.sizes()) {
                    div.row {
                        b.size aria-hidden="true" { (heap.size()) }
                        (self.heap(heap, places))
                        @if self.columns.is_some() { (self.bits(heap.size())) }
                    }
                }
                @if let Some(caption) = &self.columns {
                    div.row.sum { span { (caption) } (self.bits(self.position.nim_sum())) }
                }
                @if self.access != Access::Still {
                    (how_to_move(&say!(moving.counters), None, self.position.is_over(), self.start.sizes().iter().copied()))
                }
            }
        }
    }
}

/// All that the drawing of one heap depends on.
#[derive(PartialEq)]
struct Counters {
    heap: Heap,
    places: u64,
    access: Access,
    marked: Vec<Move>,
    /// The winning moves in it, if each counter is to say whether it wins.
    winning: Option<Vec<Move>>,
}

impl Counters {
    fn button(&self, mv: Move, heap: &str, taking: bool) -> Markup {
        let wins = self.winning.as_ref().map(|winning| winning.contains(&mv));
        let value = wins.map(|wins| if wins { say!(board.wins) } else { say!(board.loses) });
        let label = say!(board.take, count = mv.taken(), heap, left = mv.left());
        html! {
            button.counter.taking[taking].wins[wins == Some(true)].loses[wins == Some(false)] type="button"
                data-heap=(mv.heap().index()) data-take=(mv.taken()) aria-label={ (label) @if let Some(value) = value { " " (value) } }
                aria-pressed=[(self.access == Access::Choosing).then(|| self.marked.contains(&mv))]
                tabindex=(if mv.taken() == 1 { "0" } else { "-1" })
                {}
        }
    }
}

impl Render for Counters {
    fn render(&self) -> Markup {
        let (heap, marked) = (self.heap, self.marked.first());
        let name = names::heap(heap);
        let label = match marked {
            Some(mv) => {
                say!(board.marked_heap, heap = name, count = heap.size(), marked = mv.taken())
            }
            None => say!(board.heap, heap = name, count = heap.size()),
        };
        let playable = self.access != Access::Still && heap.size() > 0;
        html! {
            div.heap role=(if playable { "group" } else { "img" }) aria-label=(label) data-rove[playable] {
                @for place in 0..self.places {
                    @let taking = marked.is_some_and(|mv| place >= mv.left());
                    @match heap.reduce_to(place) {
                        Some(mv) if playable => (self.button(mv, &name, taking)),
                        Some(_) => { i.counter.taking[taking] {} }
                        // The same element as before it went, so that it can fade away.
                        None if self.access != Access::Still => { button.counter.gone type="button" disabled aria-hidden="true" {} }
                        None => { i.counter.gone {} }
                    }
                }
            }
        }
    }
}
