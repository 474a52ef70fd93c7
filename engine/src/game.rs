//! A game in progress: where it began and every move since.

use crate::{Ending, Judgement, Move, Outcome, Position, Rulebook};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The player who makes the first move of the game.
    First,
    /// The player who makes the second.
    Second,
}

impl Player {
    /// This player's opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// This player's member of a pair that lists the first player first.
    pub fn of<T>(self, pair: &[T; 2]) -> &T {
        &pair[self as usize]
    }
}

/// One move of a game, with its circumstances.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who moved.
    pub player: Player,
    /// The position they faced.
    pub before: Position,
    /// The position they left.
    pub after: Position,
    /// What the move did to their prospects.
    pub judgement: Judgement,
}

impl Turn {
    /// The move, if it only took counters from one heap.
    pub fn mv(&self) -> Option<Move> {
        self.before.move_to(&self.after)
    }
}

/// A game. The position is read from the list of turns, so the two cannot come apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    rulebook: Rulebook,
    turns: Vec<Turn>,
}

impl Game {
    /// A game of Nim that has not begun.
    pub fn new(start: Position, ending: Ending) -> Self {
        Self::under(Rulebook::nim(ending), start)
    }

    /// Any game that has not begun.
    pub fn under(rulebook: Rulebook, start: Position) -> Self {
        Self { start, rulebook, turns: Vec::new() }
    }

    /// Its rules.
    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// Whether the player to move cannot.
    pub fn is_over(&self) -> bool {
        self.rulebook.is_over(self.position())
    }

    /// The opening position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// What taking the last counter means in this game.
    pub fn ending(&self) -> Ending {
        self.rulebook.ending()
    }

    /// The moves so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    /// Whose turn it is, or would be if any counters were left.
    pub fn to_move(&self) -> Player {
        self.turns.last().map_or(Player::First, |turn| turn.player.other())
    }

    /// Who wins from here under best play.
    pub fn favourite(&self) -> Player {
        match self.rulebook.outcome(self.position()) {
            Outcome::Won => self.to_move(),
            Outcome::Lost => self.to_move().other(),
        }
    }

    /// Who has won, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.is_over().then(|| self.favourite())
    }

    /// Makes the move that leaves `next`, for the player whose turn it is. If no move does, nothing happens.
    pub fn play_to(&mut self, next: &Position) {
        let before = self.position().clone();
        if let Some(after) = self.rulebook.option(&before, next) {
            self.turns.push(Turn {
                player: self.to_move(),
                judgement: self.rulebook.judge(&before, &after),
                before,
                after,
            });
        }
    }

    /// Takes counters from a heap. A move for some other position is ignored.
    pub fn play(&mut self, mv: Move) {
        self.play_to(&self.position().after(mv));
    }

    /// The game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = self.clone();
        game.turns.truncate(moves);
        game
    }
}
