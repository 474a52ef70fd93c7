//! The Sprague–Grundy theorem to play. The reader chooses a sum of games, and then either tries to
//! keep the nim-sum of its values, or names a smaller one for the proof to reach.

mod editor;

use maud::{Markup, html};
use nimbook_engine::{Ending, Position, Rulebook, Ruleset, binary};
use serde::{Deserialize, Serialize};

use self::editor::{SumEditor, games_in};
use crate::{
    action::Action,
    claims::{Claims, Key},
    context::Context,
    games::{
        describe,
        name::GameName,
        scene::{PartialMove, Scene},
    },
    parts::{
        columns::{BinaryRow, Columns},
        controls::{Button, facts, roomy_status},
        heap_board::Access,
    },
    widget::{Spec, View, Widget},
    words::{listed, paragraph},
};

/// The commands that name a nim-sum to reach, and that make the move which is shown.
const REACH: &str = "reach";
const ONWARD: &str = "onward";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SumProofSpec {
    game: GameName,
    start: Position,
    /// The games that the reader may put into the sum, beside its own.
    #[serde(default)]
    others: Vec<GameName>,
}

pub struct SumProof {
    spec: SumProofSpec,
    rulebook: Rulebook,
    position: Position,
    /// The move under discussion, and how far the discussion has got.
    trial: Option<(Position, Stage)>,
    /// The nim-sums that moves have been seen to leave.
    reached: Vec<u64>,
    picks: PartialMove,
    editor: SumEditor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The reader has made the move.
    Tried,
    /// The proof finds it: first the column, then the new value, then the move itself.
    Column,
    Flipped,
    Found,
}

impl Spec for SumProofSpec {
    type Widget = SumProof;

    fn title(&self) -> String {
        say!(sum_proof.title)
    }

    fn check(&self, claims: &mut Claims) {
        let is_unfit = |game: &Ruleset| matches!(game, Ruleset::Sum(_)) || game.rules().can_loop();
        let own = games_in(&self.game.0);
        if own.is_empty() || own.iter().any(is_unfit) {
            let message = "this must be a sum of games that end, such as `nim+subtract:1,3,4`";
            return claims.fault(&[Key::Name("game")], message);
        }
        if self.others.iter().any(|game| is_unfit(&game.0)) {
            claims.fault(&[Key::Name("others")], "each of these must be one game that ends");
        }
        claims.fits_board(
            "start",
            &Rulebook::new(self.game.0.clone(), Ending::Normal),
            &self.start,
        );
    }

    fn start(self) -> Option<SumProof> {
        let (game, position) = (self.game.0.clone(), self.start.clone());
        Some(SumProof::new(self, game, position))
    }

    fn figure(proof: &SumProof) -> Markup {
        let mut run =
            SumProof::new(proof.spec.clone(), proof.spec.game.0.clone(), proof.spec.start.clone());
        let opening = html! { (facts(wordings(), None)) (Scene::still(&run.rulebook, &run.position)) (run.columns()) };
        let mut sentences = Vec::new();
        for wanted in 0..run.sum() {
            run.reach(wanted);
            sentences.extend(run.trial.iter().map(|(next, _)| run.account(next, Stage::Found)));
        }
        html! { (opening) ul { @for sentence in sentences { li { (sentence) } } } p { (say!(sum_proof.mex, sum = run.sum())) } }
    }
}

fn wordings() -> [String; 3] {
    [say!(sum_proof.never_kept), say!(sum_proof.smaller_reached), say!(sum_proof.so_mex)]
}

impl SumProof {
    fn new(spec: SumProofSpec, game: Ruleset, position: Position) -> Self {
        let mut offered = games_in(&spec.game.0);
        offered.extend(spec.others.iter().map(|game| game.0.clone()));
        let (editor, rulebook) =
            (SumEditor::new(&offered, &game, &position), Rulebook::new(game, Ending::Normal));
        let (trial, reached, picks) = Default::default();
        Self { spec, rulebook, position, trial, reached, picks, editor }
    }

    fn begin(&mut self, game: Ruleset, position: Position) {
        *self = Self::new(self.spec.clone(), game, position);
    }

    /// The Grundy value of each game.
    fn values(&self, position: &Position) -> Position {
        self.rulebook.rules().hidden_heaps(position).unwrap_or_default()
    }

    fn sum(&self) -> u64 {
        self.values(&self.position).nim_sum()
    }

    /// The proof's move: in the first game whose value has the leading digit of the change.
    fn reach(&mut self, wanted: u64) -> Option<()> {
        let (values, change) = (self.values(&self.position), self.sum() ^ wanted);
        let game =
            values.heaps_with(binary::leading(change).filter(|_| wanted < self.sum())?).next()?;
        let flipped = values.replacing(game.index(), &[game.size() ^ change]);
        let options = self.rulebook.options(&self.position);
        self.trial =
            Some((options.into_iter().find(|next| self.values(next) == flipped)?, Stage::Column));
        Some(())
    }

    fn discuss(&mut self, next: Position, stage: Stage) {
        if matches!(stage, Stage::Tried | Stage::Found) {
            self.reached.push(self.values(&next).nim_sum());
        }
        self.trial = Some((next, stage));
    }

    /// What the proof says of a move.
    fn account(&self, next: &Position, stage: Stage) -> String {
        let (before, after) = (self.values(&self.position), self.values(next));
        let place = before.sizes().iter().zip(after.sizes()).position(|(a, b)| a != b).unwrap_or(0);
        let (game, from, to) = (place + 1, before.sizes()[place], after.sizes()[place]);
        let (sum, left) = (before.nim_sum(), after.nim_sum());
        let phrase = describe::phrase(&self.rulebook, &self.position, next);
        match stage {
            Stage::Tried => say!(sum_proof.tried, game, from, to, sum, left),
            Stage::Column => {
                let power = binary::leading(sum ^ left).unwrap_or_default();
                say!(sum_proof.column, sum, left, power, game)
            }
            Stage::Flipped => say!(sum_proof.flipped, sum, left, from, to),
            Stage::Found => say!(sum_proof.found, from, to, phrase, left),
        }
    }

    /// The step of the proof that is in use, and what it says of the reader's sum.
    fn moment(&self) -> (usize, String) {
        let (values, sum) = (listed(self.values(&self.position).sizes()), self.sum());
        let is_complete = sum > 0 && (0..sum).all(|smaller| self.reached.contains(&smaller));
        match &self.trial {
            Some((next, stage @ (Stage::Tried | Stage::Found))) if is_complete => {
                (2, paragraph([self.account(next, *stage), say!(sum_proof.mex, sum)]))
            }
            Some((next, stage)) => {
                (usize::from(*stage != Stage::Tried), self.account(next, *stage))
            }
            None if self.rulebook.is_over(&self.position) => (2, say!(sum_proof.over)),
            None if sum == 0 => (0, say!(sum_proof.zero, values)),
            None => (0, say!(sum_proof.invitation, values, sum)),
        }
    }

    fn columns(&self) -> Markup {
        let before = self.values(&self.position);
        let after = self.trial.as_ref().map_or(before.clone(), |(next, _)| self.values(next));
        let stage = self.trial.as_ref().map(|&(_, stage)| stage);
        let shown = if stage == Some(Stage::Column) { &before } else { &after };
        let row = |label, was: u64, number: u64| BinaryRow {
            label,
            number,
            ringed: was ^ number,
            remark: if was == number { was.to_string() } else { format!("{was} → {number}") },
            ..BinaryRow::default()
        };
        let games = (1..).zip(before.sizes().iter().zip(shown.sizes()));
        let mut rows = Vec::from_iter(
            games.map(|(game, (&was, &now))| row(say!(sum_proof.game, game), was, now)),
        );
        rows.push(BinaryRow {
            ruled: true, ..row("⊕".into(), before.nim_sum(), shown.nim_sum())
        });
        let change = before.nim_sum() ^ after.nim_sum();
        let is_aimed = stage.is_some_and(|stage| stage != Stage::Tried);
        rows.extend(
            is_aimed.then(|| row(say!(sum_proof.wanted), after.nim_sum(), after.nim_sum())),
        );
        let focus = binary::leading(change).filter(|_| is_aimed).unwrap_or(0);
        let largest = before.largest().max(after.largest());
        html! { p.caption { (say!(sum_proof.values)) } div.tray.compact { (Columns { largest, ..Columns::new(rows, focus) }) } }
    }

    fn smaller_numbers(&self) -> Markup {
        let aim = self.trial.as_ref().filter(|(_, stage)| *stage != Stage::Tried);
        let aim = aim.map(|(next, _)| self.values(next).nim_sum());
        let button = |number: u64| {
            let label = match self.reached.contains(&number) {
                true => say!(sum_proof.reached, number),
                false => number.to_string(),
            };
            Button::command(REACH, label).value(number as usize).pressed(aim == Some(number))
        };
        html! {
            @if self.sum() > 0 {
                div.bar role="group" aria-label=(say!(sum_proof.choose, sum = self.sum())) {
                    @for number in 0..self.sum() { (button(number)) }
                }
            }
        }
    }
}

impl Widget for SumProof {
    fn update(&mut self, action: Action, _: &mut Context) {
        if let Some((game, position)) = self.editor.update(&action) {
            return self.begin(game, position);
        }
        let game = self.rulebook.ruleset().clone();
        if let Some(next) = self.picks.make(&self.rulebook, &self.position, &action) {
            return self.discuss(next, Stage::Tried);
        }
        match (&action, action.command(), self.trial.clone()) {
            (Action::Next, _, Some((next, Stage::Column))) => self.discuss(next, Stage::Flipped),
            (Action::Next, _, Some((next, Stage::Flipped))) => self.discuss(next, Stage::Found),
            (Action::Next, ..) => {
                (0..self.sum())
                    .find(|number| !self.reached.contains(number))
                    .and_then(|number| self.reach(number));
            }
            (Action::Back, _, Some((next, Stage::Found))) => self.discuss(next, Stage::Flipped),
            (Action::Back, _, Some((next, Stage::Flipped))) => self.discuss(next, Stage::Column),
            (Action::Back, ..) => self.trial = None,
            (Action::Restart, ..) => self.begin(self.spec.game.0.clone(), self.spec.start.clone()),
            (_, (REACH, wanted), _) => _ = self.reach(wanted as u64),
            (_, (ONWARD, _), Some((next, Stage::Tried | Stage::Found))) => self.begin(game, next),
            _ => {}
        }
    }

    fn view(&self) -> View {
        let (fact, sentence) = self.moment();
        let shown =
            self.trial.iter().filter(|(_, stage)| matches!(stage, Stage::Tried | Stage::Found));
        let marked = Vec::from_iter(shown.map(|(next, _)| next.clone()));
        let (has_move, is_begun) = (!marked.is_empty(), self.trial.is_some());
        let has_next = (is_begun && !has_move)
            || (0..self.sum()).any(|number| !self.reached.contains(&number));
        let is_changed =
            self.position != self.spec.start || *self.rulebook.ruleset() != self.spec.game.0;
        let board = Scene {
            access: Access::Open,
            marked,
            picks: &self.picks.0,
            ..Scene::still(&self.rulebook, &self.position)
        };
        let body = html! {
            (facts(wordings(), Some(fact)))
            div { (board) }
            (self.columns())
            (roomy_status(sentence, [say!(sum_proof.flipped, sum = 10, left = 10, from = 10, to = 10)]))
            div.smaller { (self.smaller_numbers()) }
            div.bar {
                (Button::new(Action::Back, say!(controls.back)).enabled(is_begun))
                (Button::new(Action::Next, say!(controls.next)).main().enabled(has_next))
                (Button::command(ONWARD, say!(sum_proof.onward)).enabled(has_move))
                (Button::new(Action::Restart, say!(controls.restart)).enabled(is_begun || is_changed || !self.reached.is_empty()))
            }
            (self.editor)
        };
        let board = Some((self.position.clone(), Ending::Normal));
        View { note: describe::terms(&self.rulebook), body, board, ..View::default() }
    }
}
