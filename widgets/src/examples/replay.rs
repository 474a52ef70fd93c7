//! A game from the text, move by move. The reader can leave it at any move and rejoin it.

use maud::{Markup, html};
use nimbook_engine::{Ending, Game, Judgement, Player, Position, Rulebook, Turn};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::{
        self, Claims,
        Key::{Index, Name},
        Label,
    },
    context::Context,
    games::{
        describe,
        name::GameName,
        scene::{PartialMove, Scene},
    },
    names,
    parts::{
        controls::{Button, roomy_status, stepping},
        heap_board::Access,
    },
    play::{duel::Duel, move_table::MoveTable},
    prose::Prose,
    widget::{Spec, View, Widget},
    words::paragraph,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplaySpec {
    #[serde(default)]
    game: GameName,
    #[serde(default)]
    rule: Ending,
    players: [String; 2],
    start: Position,
    steps: Vec<Step>,
    /// The sentence after the last move.
    end: Option<Prose>,
    /// Shows the heaps in binary, with their nim-sum.
    #[serde(default)]
    columns: bool,
    /// Shows who can win at each step, and which moves were winning.
    #[serde(default)]
    judged: bool,
    /// A claim: this player wins.
    winner: Option<String>,
    /// A claim: these players never blunder.
    #[serde(default)]
    flawless: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    to: Position,
    is: Option<Label>,
    say: Option<Prose>,
}

pub struct Replay {
    spec: ReplaySpec,
    game: Game,
    /// How many of the text's moves have been made.
    step: usize,
    partial: PartialMove,
    /// The reader's own game, if they have left the text.
    detour: Option<Duel>,
}

impl ReplaySpec {
    fn rulebook(&self) -> Rulebook {
        Rulebook::new(self.game.0.clone(), self.rule)
    }

    fn game(&self) -> Option<Game> {
        let mut game = Some(Game::under(self.rulebook(), self.start.clone()))
            .filter(|game| game.rulebook().fits(&self.start))?;
        self.steps.iter().for_each(|step| game.play_to(&step.to));
        (game.turns().len() == self.steps.len()).then_some(game)
    }

    fn check_players(&self, game: &Game, claims: &mut Claims) {
        if let Some(claim) = &self.winner {
            let winner = game.winner().map(|player| player.of(&self.players));
            claims.require(&[Name("winner")], winner == Some(claim), || match winner {
                Some(winner) => format!("{winner} wins this game, not {claim}"),
                None => format!(
                    "nobody has won: the game stops at {}",
                    claims::written(game.rulebook(), game.position())
                ),
            });
        }
        for (index, name) in self.flawless.iter().enumerate() {
            let path = [Name("flawless"), Index(index)];
            if !self.players.contains(name) {
                claims.fault(&path, format!("{name} is not one of the players"));
            }
            for turn in game.turns().iter().filter(|turn| turn.player.of(&self.players) == name) {
                claims.require(&path, turn.judgement != Judgement::Blunder, || {
                    let wins = claims::wins(game.rulebook(), &turn.before);
                    format!(
                        "{name} is not flawless: {} to {} is a blunder, for {wins}",
                        claims::written(game.rulebook(), &turn.before),
                        claims::written(game.rulebook(), &turn.after)
                    )
                });
            }
        }
    }
}

impl Spec for ReplaySpec {
    type Widget = Replay;

    fn title(&self) -> String {
        say!(replay.title, first = self.players[0], second = self.players[1])
    }

    fn check(&self, claims: &mut Claims) {
        let rulebook = self.rulebook();
        if !claims.fits_board("start", &rulebook, &self.start) {
            return;
        }
        if self.steps.is_empty() {
            claims.fault(&[Name("steps")], "a replay needs at least one step");
        }
        let mut from = self.start.clone();
        for (index, step) in self.steps.iter().enumerate() {
            let next = claims.legal(
                &[Name("steps"), Index(index), Name("to")],
                &rulebook,
                &from,
                &step.to,
            );
            if let (Some(next), Some(label)) = (&next, step.is) {
                claims.label(
                    &[Name("steps"), Index(index), Name("is")],
                    &rulebook,
                    [&from, next],
                    label,
                );
            }
            // After an illegal move, the rest is checked from what the author wrote.
            let Some(next) = next.or(Some(step.to.clone()).filter(|to| rulebook.fits(to))) else {
                break;
            };
            from = next;
        }
        if let Some(game) = self.game() {
            self.check_players(&game, claims);
        }
    }

    fn start(self) -> Option<Replay> {
        Some(Replay {
            game: self.game()?,
            spec: self,
            step: 0,
            partial: PartialMove::default(),
            detour: None,
        })
    }

    fn figure(replay: &Replay) -> Markup {
        html! {
            (Scene { revealed: replay.spec.columns, ..Scene::still(replay.game.rulebook(), replay.game.start()) })
            (replay.moves(None))
            ol { @for step in 0..replay.last() { li { (replay.sentence(step)) } } }
            p { (describe::terms(replay.game.rulebook())) ". " (replay.sentence(replay.last())) }
        }
    }
}

impl Replay {
    fn last(&self) -> usize {
        self.game.turns().len()
    }

    fn name(&self, player: Player) -> &String {
        player.of(&self.spec.players)
    }

    fn moves(&self, current: Option<usize>) -> MoveTable<'_> {
        let ReplaySpec { ref players, columns: sums, judged, .. } = self.spec;
        MoveTable { game: &self.game, players, sums, judged, current }
    }

    /// The author's sentence about the move made at `step`, or a plain one.
    fn sentence(&self, step: usize) -> Prose {
        let own = self.spec.steps.get(step).map_or(&self.spec.end, |step| &step.say);
        own.clone().unwrap_or_else(|| {
            Prose::from(match (self.game.turns().get(step), self.game.winner()) {
                (Some(Turn { player, before, after, .. }), _) => {
                    let (name, rulebook) = (self.name(*player), self.game.rulebook());
                    match describe::taking(rulebook, before, after) {
                        Some(mv) => say!(
                            replay.takes,
                            name,
                            count = mv.taken(),
                            heap = names::heap(mv.heap())
                        ),
                        None => say!(
                            replay.plays,
                            name,
                            phrase = describe::phrase(rulebook, before, after),
                            position = describe::left(rulebook, after)
                        ),
                    }
                }
                (None, Some(winner)) => say!(duel.player_wins, name = self.name(winner)),
                (None, None) => say!(replay.stops),
            })
        })
    }

    fn follow(&mut self, action: &Action) {
        let game = self.game.rewound(self.step);
        match self.partial.make(game.rulebook(), game.position(), action) {
            Some(next)
                if self.game.turns().get(self.step).is_some_and(|turn| turn.after == next) =>
            {
                self.step += 1
            }
            Some(next) => self.detour.insert(Duel::against_perfect(game)).play(&next),
            None if action.step(self.step, self.last()) == self.step => {}
            None => {
                (self.step, self.partial) =
                    (action.step(self.step, self.last()), PartialMove::default())
            }
        }
    }

    fn text_view(&self) -> View {
        let game = self.game.rewound(self.step);
        let (position, ending) = (game.position(), game.ending());
        let favourite = say!(replay.favourite, name = self.name(game.favourite()));
        let favourite = (self.spec.judged && !game.is_over()).then_some(favourite);
        let board = Scene {
            marked: Vec::from_iter(self.game.turns().get(self.step).map(|turn| turn.after.clone())),
            revealed: self.spec.columns,
            picks: &self.partial.0,
            ..Scene::of(&game, Access::Open)
        };
        let sentence = html! {
            span.unseen { (say!(replay.position, position = describe::name(game.rulebook(), position))) " " }
            @if let Some(favourite) = &favourite { b { (favourite) } " " }
            (self.sentence(self.step))
            @if self.step == 0 { " " em { (say!(replay.invitation)) } }
        };
        let others = (0..=self.last()).map(|step| {
            let invitation = if step == 0 { say!(replay.invitation) } else { String::new() };
            let lead = if self.spec.judged {
                say!(replay.favourite, name = self.name(Player::First))
            } else {
                String::new()
            };
            paragraph([lead, self.sentence(step).bare(), invitation])
        });
        let progress = match self.step < self.last() {
            true => say!(replay.progress, step = self.step + 1, steps = self.last()),
            false => say!(replay.finished),
        };
        View {
            note: say!(general.note, first = describe::terms(game.rulebook()), second = progress),
            body: html! {
                (board)
                (roomy_status(sentence, others))
                (stepping(self.step, self.last(), false))
                // The place of a detour's review.
                div {}
                (self.moves(Some(self.step)).folded(&say!(replay.table)))
            },
            board: Some((position.clone(), ending)),
            ..View::default()
        }
    }

    fn detour_view(&self, duel: &Duel) -> View {
        let name = self.name(self.game.rewound(self.step).to_move());
        View {
            note: say!(
                general.note,
                first = describe::terms(self.game.rulebook()),
                second = say!(replay.detour, name)
            ),
            body: html! {
                (duel.board(self.spec.columns, false))
                (duel.status(self.spec.columns))
                div.bar {
                    (duel.undo_button())
                    (duel.hint_button())
                    (Button::new(Action::Rejoin, say!(replay.rejoin, step = self.step + 1)).main())
                    (Button::new(Action::Restart, say!(controls.restart)))
                }
                (duel.review())
                (self.moves(Some(self.step)).folded(&say!(replay.table)))
            },
            board: Some((duel.game().position().clone(), self.spec.rule)),
            turn: Some(duel.turn()),
            status: None,
        }
    }
}

impl Widget for Replay {
    fn update(&mut self, action: Action, _: &mut Context) {
        match (&mut self.detour, &action) {
            (_, Action::Restart) => (self.step, self.partial, self.detour) = Default::default(),
            (_, Action::Rejoin) => self.detour = None,
            (Some(duel), _) => {
                duel.update(&action);
                if duel.last_choice().is_none() {
                    self.detour = None;
                }
            }
            (None, _) => self.follow(&action),
        }
    }

    fn view(&self) -> View {
        self.detour.as_ref().map_or_else(|| self.text_view(), |duel| self.detour_view(duel))
    }

    fn pause(&self) -> Option<u16> {
        self.detour.as_ref()?.pause()
    }
}
