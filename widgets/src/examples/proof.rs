//! A proof to play. The reader is the sceptic: they choose any position and any move, and each
//! step of the proof is carried out on their choice, beside its general wording.

use maud::{Markup, html};
use nimbook_engine::{
    Ending, Game, Judgement, Move, Outcome, Position, Reason, Rulebook, Turn, binary,
};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    names,
    parts::{
        controls::{Button, NumbersField, facts, roomy_status},
        heap_board::{self, Access, HeapBoard},
    },
    widget::{Spec, View, Widget},
    words::{joined, listed, paragraph},
};

/// Normal play gives Bouton's theorem, and misère play the misère theorem.
/// The command that makes a move for the sceptic, so that a clicker can go through the whole proof.
const ANY_MOVE: &str = "any-move";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProofSpec {
    start: Position,
    #[serde(default)]
    rule: Ending,
}

pub struct Proof {
    example: Position,
    game: Game,
    /// Whether the last move is still being discussed, before the next is considered.
    lingering: bool,
    entry: NumbersField,
}

/// The steps of the two proofs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    End,
    Spoiled,
    Restored,
    Finite,
    OnlyOnes,
    OneLargeHeap,
    MisereSpoiled,
    MisereRestored,
}

impl Fact {
    fn of(ending: Ending) -> [Self; 4] {
        match ending {
            Ending::Normal => [Self::End, Self::Spoiled, Self::Restored, Self::Finite],
            Ending::Misere => {
                [Self::OnlyOnes, Self::OneLargeHeap, Self::MisereSpoiled, Self::MisereRestored]
            }
        }
    }

    /// The fact that says what can be done from `position`.
    fn about(position: &Position, ending: Ending) -> Self {
        match (position.as_nim().reason(ending), ending) {
            (Reason::Over, Ending::Normal) => Self::End,
            (Reason::Balanced, Ending::Normal) => Self::Spoiled,
            (Reason::Unbalanced { .. }, Ending::Normal) => Self::Restored,
            (Reason::Over | Reason::OnlyOnes { .. }, _) => Self::OnlyOnes,
            (Reason::OneLargeHeap { .. }, _) => Self::OneLargeHeap,
            (Reason::Balanced, _) => Self::MisereSpoiled,
            (Reason::Unbalanced { .. }, _) => Self::MisereRestored,
        }
    }

    fn wording(self) -> String {
        match self {
            Self::End => say!(proof.end),
            Self::Spoiled => say!(proof.spoiled),
            Self::Restored => say!(proof.restored),
            Self::Finite => say!(proof.finite),
            Self::OnlyOnes => say!(proof.only_ones),
            Self::OneLargeHeap => say!(proof.one_large_heap),
            Self::MisereSpoiled => say!(proof.misere_spoiled),
            Self::MisereRestored => say!(proof.misere_restored),
        }
    }
}

impl Spec for ProofSpec {
    type Widget = Proof;

    fn title(&self) -> String {
        say!(proof.title)
    }

    fn check(&self, claims: &mut Claims) {
        claims.fits_board("start", &Rulebook::nim(self.rule), &self.start);
    }

    fn start(self) -> Option<Proof> {
        heap_board::fits(&self.start).ok()?;
        Some(Proof::new(self.start, self.rule))
    }

    fn figure(proof: &Proof) -> Markup {
        let mut run = Proof::new(proof.example.clone(), proof.game.ending());
        let mut sentences = Vec::new();
        loop {
            if !run.awaits_sceptic() {
                sentences.push(run.moment().1);
            }
            match run.game.position().heaps().max_by_key(|heap| heap.size()) {
                Some(heap) if heap.size() > 0 && run.awaits_sceptic() => {
                    run.act(Action::Take { heap: heap.index(), count: heap.size().div_ceil(2) });
                }
                Some(heap) if heap.size() > 0 => run.act(Action::Next),
                _ => break,
            }
        }
        html! {
            (proof.facts(None))
            (HeapBoard::still(&proof.example))
            @for sentence in sentences { p { (sentence) } }
        }
    }
}

impl Proof {
    fn new(start: Position, ending: Ending) -> Self {
        let (game, entry) = (Game::new(start.clone(), ending), NumbersField::holding(&start));
        Self { example: start, game, lingering: false, entry }
    }

    fn awaits_sceptic(&self) -> bool {
        let position = self.game.position();
        !position.is_over() && position.as_nim().outcome(self.game.ending()) == Outcome::Lost
    }

    /// The move that the proof is about to make.
    fn answer(&self) -> Option<Move> {
        self.game.position().as_nim().winning_move(self.game.ending()).filter(|_| !self.lingering)
    }

    fn play(&mut self, mv: Move, lingering: bool) {
        self.game.play(mv);
        self.lingering = lingering && !self.game.position().is_over();
    }

    fn back(&mut self) {
        let last = self.game.turns().last().map(|turn| turn.judgement);
        if last == Some(Judgement::Hopeless) && self.answer().is_some() {
            self.lingering = true;
        } else {
            self.game = self.game.rewound(self.game.turns().len().saturating_sub(1));
            self.lingering = false;
        }
    }

    /// The fact in use now, and what it says about the reader's own numbers.
    fn moment(&self) -> (Fact, String) {
        let (position, ending) = (self.game.position(), self.game.ending());
        let fact = Fact::about(position, ending);
        match (self.game.turns().last(), self.answer()) {
            (Some(turn), _) if self.lingering => {
                (Fact::about(&turn.before, ending), spoiled(turn, ending))
            }
            (_, Some(mv)) => (fact, answered(position, mv, fact)),
            _ if fact == Fact::End => (fact, say!(proof.ended)),
            _ if position.is_over() => (fact, say!(proof.misere_ended)),
            (Some(_), _) if ending == Ending::Normal => {
                let (start, count) = (self.game.start().total() as u64, position.total() as u64);
                (Fact::Finite, say!(proof.fewer, position, start, count))
            }
            _ if fact == Fact::OnlyOnes => {
                (fact, say!(proof.your_ones, position, count = position.ones()))
            }
            _ if ending == Ending::Misere => (fact, say!(proof.your_large, position)),
            _ => (fact, say!(proof.your_move, position)),
        }
    }

    fn facts(&self, current: Option<Fact>) -> Markup {
        let all = Fact::of(self.game.ending());
        facts(all.map(Fact::wording), all.iter().position(|&fact| Some(fact) == current))
    }
}

/// Why the sceptic's move has left a won position.
fn spoiled(turn: &Turn, ending: Ending) -> String {
    let (from, to) = turn.mv().map_or((0, 0), |mv| (mv.heap().size(), mv.left()));
    if Fact::about(&turn.before, ending) == Fact::OnlyOnes {
        return say!(proof.you_took_a_one, count = turn.after.ones());
    }
    let columns = listed(binary::powers(from ^ to).map(|power| say!(general.column, power)));
    let changed = say!(
        proof.you_changed,
        from,
        to,
        columns,
        count = (from ^ to).count_ones(),
        sum = turn.after.nim_sum()
    );
    paragraph(
        [changed]
            .into_iter()
            .chain((ending == Ending::Misere).then(|| say!(proof.large_heap_stays))),
    )
}

/// How the proof finds its move.
fn answered(position: &Position, mv: Move, fact: Fact) -> String {
    let (heap, from, to, after) =
        (names::heap(mv.heap()), mv.heap().size(), mv.left(), position.after(mv));
    match fact {
        Fact::OnlyOnes => say!(proof.i_take_a_one, before = position.ones(), count = after.ones()),
        Fact::OneLargeHeap => {
            say!(proof.i_cut, from, to, count = after.ones())
        }
        _ => {
            let power = binary::leading(position.nim_sum()).unwrap_or_default();
            let flipped = say!(proof.i_flip, power, heap, from, to, sum = position.nim_sum());
            let large = joined(after.large_heaps().map(|heap| heap.size()), ", ");
            let still_two =
                (fact == Fact::MisereRestored).then(|| say!(proof.two_large_stay, large));
            paragraph([flipped].into_iter().chain(still_two))
        }
    }
}

impl Proof {
    fn act(&mut self, action: Action) {
        self.entry.update(&action);
        match (action, self.answer()) {
            (Action::Take { heap, count }, _) if self.awaits_sceptic() => {
                if let Some(mv) = self.game.position().take(heap, count) {
                    self.play(mv, true);
                }
            }
            (Action::Command(name, _), _) if name == ANY_MOVE && self.awaits_sceptic() => {
                let largest = self.game.position().heaps().max_by_key(|heap| heap.size());
                if let Some(mv) = largest.and_then(|heap| heap.reduce_to(heap.size() / 2)) {
                    self.play(mv, true);
                }
            }
            (Action::Next, Some(mv)) => self.play(mv, false),
            (Action::Next, None) => self.lingering = false,
            (Action::Back, _) => self.back(),
            (Action::Restart, _) => *self = Self::new(self.example.clone(), self.game.ending()),
            (Action::Submit, _) => {
                if let Some(start) = self.entry.submit(heap_board::read) {
                    *self = Self {
                        example: self.example.clone(),
                        ..Self::new(start, self.game.ending())
                    };
                }
            }
            _ => {}
        }
    }
}

impl Widget for Proof {
    fn update(&mut self, action: Action, _: &mut Context) {
        self.act(action);
    }

    fn own_title(&self) -> Option<String> {
        (*self.game.start() != self.example).then(|| say!(proof.title))
    }

    fn view(&self) -> View {
        let (position, ending) = (self.game.position(), self.game.ending());
        let (fact, mut sentence) = self.moment();
        if position.is_over() && !self.lingering {
            sentence = sentence + " " + &say!(proof.again);
        }
        let go_on = self.lingering.then(|| say!(proof.go_on, button = say!(controls.next)));
        let sentence = paragraph([sentence, go_on.unwrap_or_default()]);
        let open = self.awaits_sceptic();
        let board = HeapBoard {
            marked: Vec::from_iter(self.answer()),
            columns: Some(say!(board.sum, sum = position.nim_sum())),
            ..HeapBoard::of(&self.game, if open { Access::Open } else { Access::Waiting })
        };
        let begun = !self.game.turns().is_empty();
        let longest =
            say!(proof.i_flip, power = 16, heap = say!(proof.title), from = 16, to = 16, sum = 16);
        let body = html! {
            (self.facts(Some(fact)))
            (board)
            (roomy_status(sentence, [longest]))
            div.bar {
                (Button::new(Action::Back, say!(controls.back)).enabled(begun))
                (Button::new(Action::Next, say!(controls.next)).main().enabled(!open && !position.is_over()))
                (Button::command(ANY_MOVE, say!(moving.for_me)).enabled(open))
                (Button::new(Action::Restart, say!(controls.restart)).enabled(begun || *position != self.example))
            }
            (self.entry.view(&say!(stepper.heaps), &say!(stepper.submit)))
        };
        let turn = if position.is_over() {
            "over"
        } else if open {
            "reader"
        } else {
            "computer"
        };
        View {
            note: names::ending(ending),
            body,
            board: Some((position.clone(), ending)),
            turn: Some(turn),
            status: None,
        }
    }
}
