//! One way to draw and play every board beyond Nim: as lanes of cells, where a move is a few presses.
//!
//! A game says only where its pieces are and which cells each move presses. The rules then decide
//! which cells are buttons, so a board can never offer an illegal move.

use maud::{Markup, html};
use nimbook_engine::{Outcome, Position, Rulebook};

use crate::{
    Action, explain,
    games::scene::{ENOUGH, GameBoard, GameWords, Scene},
    parts::{
        board::{Access, Board},
        controls::Button,
    },
    words::{listed, paragraph},
};

/// A place on a board.
#[derive(Default)]
pub struct Cell {
    /// What gestures call it, if it can ever be pressed.
    pub id: Option<usize>,
    pub class: &'static str,
    pub text: String,
    /// What is written under it.
    pub number: Option<usize>,
    /// What is there, in words.
    pub label: String,
    /// For a counter in a heap: the heap, and how many a press takes.
    pub take: Option<(usize, u64)>,
}

/// A row of cells, which is one tab stop.
#[derive(Default)]
pub struct Lane {
    pub class: &'static str,
    /// What stands above it, and to its left.
    pub caption: String,
    pub size: String,
    /// All that is in it, in words.
    pub label: String,
    /// Its `--places`: how many cells must fit across.
    pub places: u64,
    /// Whether a narrow screen must scroll it.
    pub scrolls: bool,
    pub cells: Vec<Cell>,
}

/// How one game lies on the table.
pub trait Layout {
    fn words(&self) -> GameWords;

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane>;

    /// The cells to press for a move, and the move as a phrase.
    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String);

    /// Whether a move's cells can be pressed in any order.
    fn in_any_order(&self) -> bool {
        false
    }

    /// Whether pressing `new` takes back the press of `old`.
    fn replaces(&self, _old: usize, _new: usize) -> bool {
        false
    }

    fn name(&self, position: &Position) -> String {
        position.to_string()
    }

    /// The position without the numbers that only hold places.
    fn parts(&self, position: &Position) -> Position {
        position.clone()
    }

    fn reason(&self, rulebook: &Rulebook, position: &Position) -> String {
        let heaps = rulebook.rules().hidden_heaps(&self.parts(position)).unwrap_or_default();
        match heaps.sizes() {
            [] => say!(hidden.nothing),
            [value] => say!(hidden.one, value),
            sizes => {
                paragraph([say!(hidden.heaps, heaps = listed(sizes)), explain::balance(&heaps)])
            }
        }
    }

    /// What the theory sees: as a rule, the Nim heaps that the position is worth.
    fn reveal(&self, rulebook: &Rulebook, position: &Position) -> Markup {
        let heaps = rulebook.rules().hidden_heaps(&self.parts(position)).unwrap_or_default();
        // Rows keep their places, unless the game makes new ones.
        let heaps = if heaps.sizes().len() > Position::MOST_HEAPS { heaps.tidied() } else { heaps };
        html! {
            p.caption { (say!(hidden.caption)) }
            (Board { columns: Some(say!(board.sum, sum = heaps.nim_sum())), ..Board::still(&heaps) })
        }
    }
}

/// One legal move.
struct Gesture {
    next: Position,
    cells: Vec<usize>,
    phrase: String,
}

/// A [`Layout`] as a board.
pub struct Laid(pub Box<dyn Layout>);

impl Laid {
    fn gestures(&self, rulebook: &Rulebook, position: &Position) -> Vec<Gesture> {
        let gesture = |next: Position| {
            let (cells, phrase) = self.0.gesture(position, &next);
            Gesture { next, cells, phrase }
        };
        rulebook.options(position).into_iter().map(gesture).collect()
    }

    fn begins(&self, gesture: &Gesture, picks: &[usize]) -> bool {
        if self.0.in_any_order() {
            picks.iter().all(|pick| gesture.cells.contains(pick))
        } else {
            gesture.cells.starts_with(picks)
        }
    }

    fn made<'a>(&self, gestures: &'a [Gesture], picks: &[usize]) -> Option<&'a Gesture> {
        gestures
            .iter()
            .find(|gesture| gesture.cells.len() == picks.len() && self.begins(gesture, picks))
    }

    /// The picks after pressing `id`: it goes on with the move, or else starts another, or else does nothing.
    fn pressed(&self, gestures: &[Gesture], picks: &[usize], id: usize) -> Option<Vec<usize>> {
        if picks.contains(&id) {
            return Some(
                picks.iter().copied().filter(|&pick| pick != id && self.0.in_any_order()).collect(),
            );
        }
        let longer =
            picks.iter().copied().filter(|&pick| !self.0.replaces(pick, id)).chain([id]).collect();
        [longer, vec![id]]
            .into_iter()
            .find(|picks: &Vec<_>| gestures.iter().any(|gesture| self.begins(gesture, picks)))
    }

    fn lane(
        &self,
        scene: &Scene<'_>,
        gestures: &[Gesture],
        marked: &[usize],
        lane: &Lane,
    ) -> Markup {
        let presses: Vec<_> =
            lane.cells.iter().map(|cell| self.pressed(gestures, scene.picks, cell.id?)).collect();
        let stop = if lane.class.starts_with("heap") {
            presses.iter().rposition(Option::is_some)
        } else {
            presses.iter().position(Option::is_some)
        };
        let is_marked = |cell: &Cell| cell.id.is_some_and(|id| marked.contains(&id));
        let label = if lane.cells.iter().any(is_marked) && stop.is_none() {
            say!(hidden.marked, label = lane.label)
        } else {
            lane.label.clone()
        };
        html! {
            @if !lane.caption.is_empty() { p.caption { (lane.caption) } }
            div.row {
                @if !lane.size.is_empty() { b.size aria-hidden="true" { (lane.size) } }
                div.lane.(lane.class) role=(if stop.is_some() { "group" } else { "img" }) aria-label=(label) data-rove[stop.is_some()] tabindex=[(lane.scrolls && stop.is_none()).then_some("0")] style={ "--places:" (lane.places) ";--cells:" (lane.cells.len()) } {
                    @for (place, (cell, picks)) in lane.cells.iter().zip(&presses).enumerate() {
                        @match picks {
                            Some(picks) => (self.button(scene, gestures, cell, picks, is_marked(cell), stop == Some(place))),
                            None => { i.(cell.class).taking[is_marked(cell)] aria-hidden="true" data-number=[cell.number] { (cell.text) } }
                        }
                    }
                }
            }
        }
    }

    /// A cell that can be pressed, after which the hand would hold `picks`.
    fn button(
        &self,
        scene: &Scene<'_>,
        gestures: &[Gesture],
        cell: &Cell,
        picks: &[usize],
        marked: bool,
        is_stop: bool,
    ) -> Markup {
        let held = cell.id.is_some_and(|id| scene.picks.contains(&id));
        let mut onward = gestures.iter().filter(|gesture| self.begins(gesture, picks));
        let wins = (scene.values && !held)
            .then(|| onward.any(|gesture| scene.rulebook.outcome(&gesture.next) == Outcome::Lost));
        let made = self.made(gestures, picks).filter(|_| !held);
        let value = wins.map(|wins| if wins { say!(board.wins) } else { say!(board.loses) });
        let label = paragraph(
            [made.map_or_else(|| cell.label.clone(), |gesture| gesture.phrase.clone())]
                .into_iter()
                .chain(value),
        );
        html! {
            button.(cell.class).taking[marked].onward[picks.len() > 1 && !held].wins[wins == Some(true)].loses[wins == Some(false)] type="button"
                data-action=[cell.take.is_none().then_some("pick")] data-value=[cell.id] data-number=[cell.number]
                data-heap=[cell.take.map(|(heap, _)| heap)] data-take=[cell.take.map(|(_, count)| count)]
                aria-label=(label) aria-pressed=[(held || scene.access == Access::Choosing).then_some(marked)] tabindex=(if is_stop { "0" } else { "-1" }) { (cell.text) }
        }
    }
}

impl GameBoard for Laid {
    fn draw(&self, scene: &Scene<'_>) -> Markup {
        let gestures = if scene.access == Access::Still {
            Vec::new()
        } else {
            self.gestures(scene.rulebook, scene.position)
        };
        let shown = scene
            .marked
            .iter()
            .filter(|_| scene.picks.is_empty())
            .flat_map(|next| self.0.gesture(scene.position, next).0);
        let marked: Vec<_> = shown.chain(scene.picks.iter().copied()).collect();
        let waiting = scene.access == Access::Waiting;
        let takes_several = gestures.iter().any(|gesture| gesture.cells.len() > 1)
            && gestures.iter().any(|gesture| gesture.cells.len() == 1);
        html! {
            div.tray.board.laid.choosing[scene.access == Access::Choosing] role=[waiting.then_some("group")] aria-disabled=[waiting.then_some("true")] {
                @for lane in self.0.lanes(scene.start, scene.position) { (self.lane(scene, &gestures, &marked, &lane)) }
            }
            @if takes_several && !scene.is_answer {
                div.bar.options { (Button::command(ENOUGH, say!(hidden.enough)).enabled(self.made(&gestures, scene.picks).is_some())) }
            }
            @if scene.revealed && scene.rulebook.ending() == nimbook_engine::Ending::Normal { div.revealed { (self.0.reveal(scene.rulebook, scene.position)) } }
        }
    }

    fn pick(
        &self,
        rulebook: &Rulebook,
        position: &Position,
        picks: &mut Vec<usize>,
        action: &Action,
    ) -> Option<(Position, bool)> {
        let id = match *action {
            Action::Pick(id) => Some(id),
            Action::Take { heap, count } => {
                self.0
                    .lanes(position, position)
                    .iter()
                    .flat_map(|lane| &lane.cells)
                    .find(|cell| cell.take == Some((heap, count)))?
                    .id
            }
            _ if action.command().0 == ENOUGH => None,
            _ => return None,
        };
        let gestures = self.gestures(rulebook, position);
        if let Some(id) = id {
            *picks = self.pressed(&gestures, picks, id)?;
        }
        let is_whole = gestures.iter().filter(|gesture| self.begins(gesture, picks)).count() == 1;
        self.made(&gestures, picks).map(|gesture| (gesture.next.clone(), is_whole))
    }

    fn name(&self, position: &Position) -> String {
        self.0.name(position)
    }

    fn phrase(&self, before: &Position, after: &Position) -> String {
        self.0.gesture(before, after).1
    }

    fn reason(&self, rulebook: &Rulebook, position: &Position) -> String {
        self.0.reason(rulebook, position)
    }

    fn parts(&self, position: &Position) -> Position {
        self.0.parts(position)
    }

    fn words(&self) -> GameWords {
        self.0.words()
    }
}
