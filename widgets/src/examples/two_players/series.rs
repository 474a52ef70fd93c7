//! The games of a match. The score is worked out from their moves, and never stored.

use nimbook_course::{
    token,
    wire::{after_move, move_number},
};
use nimbook_engine::{Game, Player};

use super::link::Terms;
use crate::{
    action::Action,
    games::scene::ENOUGH,
    play::{duel::Duel, past},
};

/// The checksum of the game's part of the link, and the moves of each game so far.
type Past = (u32, Vec<Vec<u32>>);

pub struct Series {
    pub terms: Terms,
    /// The games before the one on the board.
    earlier: Vec<Game>,
    pub duel: Duel,
    /// A slip of the finger can be taken back, but no move before it.
    has_taken_back: bool,
}

impl Series {
    pub fn new(terms: Terms) -> Self {
        let game = Game::under(terms.setup.rulebook(), terms.setup.heaps.clone());
        Self { duel: duel(&terms, 0, game), terms, earlier: Vec::new(), has_taken_back: false }
    }

    /// The match after the moves of a link's `past`, if they are a match on these terms.
    pub fn resumed(terms: Terms, past: &str) -> Option<Self> {
        let (checksum, games): Past = token::read(past).ok()?;
        let mut series = Some(Self::new(terms)).filter(|it| it.checksum() == checksum)?;
        for (number, moves) in games.iter().enumerate() {
            if number > 0 {
                series.can_go_on().then(|| series.go_on())?;
            }
            for &number in moves {
                let game = series.duel.game();
                series.duel.play(&after_move(game.rulebook(), game.position(), number)?);
            }
        }
        Some(series)
    }

    fn checksum(&self) -> u32 {
        token::checksum(self.terms.setup.game_link().as_bytes())
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.earlier.iter().chain([self.duel.game()])
    }

    /// The part of a link after `#` that leads to this very moment.
    pub fn link(&self) -> String {
        let moves = |game: &Game| {
            let turns = game.turns().iter();
            turns.map(|turn| move_number(game.rulebook(), &turn.before, &turn.after)).collect()
        };
        let past: Past = (self.checksum(), self.games().map(moves).collect());
        match past.1.iter().all(Vec::is_empty) {
            true => self.terms.link(),
            false => format!("{}&{}={}", self.terms.link(), past::KEY, token::write(&past)),
        }
    }

    /// The game on the board, counted from 0.
    pub fn number(&self) -> usize {
        self.earlier.len()
    }

    /// Which of the two people, 0 or 1, plays this side of the game on the board.
    pub fn person(&self, side: Player) -> usize {
        person(&self.terms, self.number(), side)
    }

    /// How many games each has won.
    pub fn score(&self) -> [usize; 2] {
        let mut score = [0; 2];
        for (number, game) in self.games().enumerate() {
            if let Some(side) = game.winner() {
                score[person(&self.terms, number, side)] += 1;
            }
        }
        score
    }

    /// Who has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.score().iter().position(|&wins| wins >= self.terms.wins_needed())
    }

    /// Whether this game is over, and the match is not.
    pub fn can_go_on(&self) -> bool {
        self.duel.game().is_over() && self.winner().is_none()
    }

    pub fn can_take_back(&self) -> bool {
        !self.has_taken_back && self.duel.last_choice().is_some()
    }

    fn go_on(&mut self) {
        let finished = self.duel.game().clone();
        self.duel = duel(&self.terms, self.number() + 1, finished.rewound(0));
        self.earlier.push(finished);
    }

    pub fn update(&mut self, action: &Action) {
        let moves = self.duel.game().turns().len();
        match action {
            Action::Next if self.can_go_on() => self.go_on(),
            // The other person gets the extra start of the next match.
            Action::Restart if self.winner().is_some() => {
                *self = Self::new(Terms { first: 1 - self.terms.first, ..self.terms.clone() });
            }
            Action::Undo if !self.can_take_back() => {}
            Action::Undo | Action::Take { .. } | Action::Pick(_) => self.duel.update(action),
            _ if action.command().0 == ENOUGH => self.duel.update(action),
            _ => {}
        }
        if self.duel.game().turns().len() != moves {
            self.has_taken_back = *action == Action::Undo;
        }
    }
}

/// They take turns to start.
fn person(terms: &Terms, game: usize, side: Player) -> usize {
    (terms.first + game + side.of(&[0, 1])) % 2
}

fn duel(terms: &Terms, number: usize, game: Game) -> Duel {
    let name = |side| terms.names[person(terms, number, side)].clone();
    Duel::between(game, [Player::First, Player::Second].map(name))
}
