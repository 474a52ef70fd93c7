//! Finding a winning move, or all of them, or saying that there is none.

use maud::{Markup, html};
use nimbook_course::{
    Answer,
    kinds::{
        Kind,
        moves::{Moves, Wanted, Wrong},
    },
    wire::move_number,
};
use nimbook_engine::{Position, Rulebook};

use super::{
    Correction, KindView,
    inputs::{Input, marks},
    keys::Keys,
    question::Posed,
    reasons,
};
use crate::{
    action::Action,
    games::{
        describe,
        hints::Goal,
        scene::{PartialMove, Scene},
    },
    parts::{controls::Button, heap_board::Access},
    words::paragraph,
};

impl KindView for Moves {
    fn names() -> &'static [&'static str] {
        &["move", "move-if-any", "all-moves"]
    }

    fn limits() -> &'static str {
        "its position must fit its game’s board, which in Nim is up to 8 heaps of 31"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        let wanted = match keys.kind {
            "move" => Wanted::One,
            "move-if-any" => Wanted::OneIfAny,
            _ => Wanted::All,
        };
        Some(Self { position: keys.take_rule().needed("heaps")?, wanted })
    }

    fn title(&self) -> String {
        if self.wanted == Wanted::All { say!(kind.all_moves) } else { say!(kind.winning_move) }
    }

    fn minutes(&self) -> u32 {
        if self.wanted == Wanted::All { 3 } else { 2 }
    }

    fn instruction(&self) -> String {
        match self.wanted {
            Wanted::One => say!(ask.winning_move),
            Wanted::OneIfAny => say!(ask.move_if_any),
            Wanted::All => say!(ask.all_moves),
        }
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let chosen = last.and_then(|answer| self.given(&posed.game, answer));
        Box::new(Marks {
            rulebook: posed.game.clone(),
            task: self.clone(),
            partial: PartialMove::default(),
            chosen,
        })
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        posed.game_view().nudge(&posed.asking(goal(self.wanted), self.boards()))
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        posed.game_view().method(&posed.asking(goal(self.wanted), self.boards()))
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        reasons::working(posed, &self.position, self.key(posed, solution))
    }

    fn praise(&self, posed: &Posed<'_>, answer: &Answer, _: bool) -> String {
        match &self.given(&posed.game, answer).unwrap_or_default()[..] {
            all if self.wanted == Wanted::All => describe::move_count(all.len()),
            [] => reasons::because(posed, &self.position),
            [left, ..] => reasons::leaves_lost(posed, left),
        }
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        Some(match self.mark(&posed.game, answer)?.err()? {
            Wrong::Loses(left) => {
                let phrase = describe::phrase(&posed.game, &self.position, &left);
                let which = (answer.moves()?.len() > 1).then(|| say!(feedback.one_of_them, phrase));
                reasons::punishment(posed, which.unwrap_or_default(), left)
            }
            Wrong::MissedWin => say!(feedback.missed_win).into(),
            Wrong::Incomplete => say!(feedback.missing_moves).into(),
        })
    }

    fn describe(&self, posed: &Posed<'_>, answer: &Answer) -> Option<String> {
        Some(match self.given(&posed.game, answer)? {
            given if given.is_empty() => describe::move_count(0),
            given => paragraph(
                given.iter().map(|next| describe::advice(&posed.game, &self.position, next)),
            ),
        })
    }

    fn key(&self, posed: &Posed<'_>, solution: &Answer) -> String {
        match self.wanted {
            Wanted::All => self.describe(posed, solution).unwrap_or_default(),
            Wanted::One | Wanted::OneIfAny => describe::moves(&posed.game, &self.position),
        }
    }
}

fn goal(wanted: Wanted) -> Goal {
    match wanted {
        Wanted::One => Goal::Move,
        Wanted::OneIfAny => Goal::MoveIfAny,
        Wanted::All => Goal::AllMoves,
    }
}

/// A board on which one move is marked, or several.
struct Marks {
    rulebook: Rulebook,
    task: Moves,
    partial: PartialMove,
    /// What the marked moves leave. An empty list says that no move wins, and `None` says nothing yet.
    chosen: Option<Vec<Position>>,
}

impl Marks {
    fn wants_several(&self) -> bool {
        self.task.wanted == Wanted::All
    }

    fn number(&self, next: &Position) -> u32 {
        move_number(&self.rulebook, &self.task.position, next)
    }

    /// No Nim heap has two winning moves, so there a new mark replaces any other in its heap.
    fn mark(&mut self, next: Position) {
        let heap = |next: &Position| {
            describe::taking(&self.rulebook, &self.task.position, next).map(|mv| mv.heap())
        };
        let mut chosen = self.chosen.clone().unwrap_or_default();
        let unmark = self.wants_several() && chosen.contains(&next);
        chosen.retain(|other| {
            self.wants_several()
                && *other != next
                && heap(other).is_none_or(|other| Some(other) != heap(&next))
        });
        if !unmark {
            chosen.insert(
                chosen.partition_point(|other| self.number(other) < self.number(&next)),
                next,
            );
        }
        self.chosen = Some(chosen).filter(|chosen| !chosen.is_empty());
    }
}

impl Input for Marks {
    fn update(&mut self, action: &Action) {
        let choose = if self.wants_several() { PartialMove::make } else { PartialMove::choose };
        match choose(&mut self.partial, &self.rulebook, &self.task.position, action) {
            Some(next) => self.mark(next),
            None if action.command().0 == "none" => {
                (self.chosen, self.partial) = (Some(Vec::new()), PartialMove::default())
            }
            None if !self.wants_several()
                && matches!(action, Action::Pick(_) | Action::Take { .. }) =>
            {
                self.chosen = None
            }
            None => {}
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        let chosen = self.chosen.as_ref().ok_or_else(|| say!(exercise.choose_move))?;
        self.partial = PartialMove::default();
        Ok(self.task.answer(&self.rulebook, chosen))
    }

    fn view(&self, open: bool) -> Markup {
        let chosen = self.chosen.as_deref().unwrap_or_default();
        let access = if open { Access::Choosing } else { Access::Waiting };
        // Among several moves, only the board's own button can say that a short one is complete.
        let is_answer = !(open && self.wants_several());
        html! {
            (Scene { access, marked: chosen.to_vec(), picks: &self.partial.0, is_answer, ..Scene::still(&self.rulebook, &self.task.position) })
            (marks::sentence(&self.rulebook, &self.task.position, self.chosen.as_deref(), self.wants_several()))
            @if self.task.wanted == Wanted::OneIfAny {
                div.bar { (Button::command("none", say!(exercise.no_move)).pressed(self.chosen == Some(Vec::new())).enabled(open)) }
            }
        }
    }

    fn on_paper(&self) -> Markup {
        html! { (Scene::still(&self.rulebook, &self.task.position)) }
    }
}
