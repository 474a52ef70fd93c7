//! Every public item of the first release, with its type. Code that was written against it must
//! go on compiling, so this list never loses a line.
#![allow(deprecated, clippy::type_complexity)]

use nimbook_engine::*;

/// A game written against the release gives these three methods, and may give the others.
struct Outside;

impl Rules for Outside {
    fn options(&self, _: &Position) -> Vec<Position> {
        Vec::new()
    }
    fn fits(&self, _: &Position) -> bool {
        true
    }
    fn hidden_heaps(&self, _: &Position) -> Option<Position> {
        None
    }
}

#[test]
fn every_released_item_is_still_public() {
    let _: u64 = beyond::northcott::WIDTH;
    let _: fn(&'static Position) -> (&'static [[u64; 2]], bool) = beyond::northcott::rows;
    let _: usize = beyond::subtraction::MOST_HEAPS;

    let _: fn(beyond::subtraction::Period) -> (usize, usize) = |it| (it.from, it.length);

    let _: fn(&[u64], Option<Ending>) -> beyond::subtraction::Subtraction =
        beyond::subtraction::Subtraction::solved;
    let _: fn(&beyond::subtraction::Subtraction) -> usize =
        beyond::subtraction::Subtraction::window;
    let _: fn(&beyond::subtraction::Subtraction) -> Option<beyond::subtraction::Period> =
        beyond::subtraction::Subtraction::period;
    let _: fn(&beyond::subtraction::Subtraction, u64) -> Option<u8> =
        beyond::subtraction::Subtraction::label;
    let _: u64 = beyond::wythoff::LARGEST;
    let _: fn(u64) -> [u128; 2] = beyond::wythoff::lost_pair;
    let _: usize = beyond::MOST_LISTED;

    let _: fn(u64) -> beyond::OutOfReach = beyond::OutOfReach::Heap;
    let _ = [beyond::OutOfReach::Shape, beyond::OutOfReach::Search];

    let _: fn(beyond::Solution) -> (Outcome, Option<u128>, Vec<u128>, Vec<Position>) =
        |it| (it.outcome, it.value, it.heap_values, it.moves);
    let _: fn(beyond::Solution) -> bool = |it| it.is_complete;
    let _: fn(&Ruleset, &Position, Ending) -> Result<beyond::Solution, beyond::OutOfReach> =
        beyond::solve;
    let _: fn(&[Part], &Position) -> Vec<Position> = beyond::parts;
    let _: fn(&Ruleset, u64) -> Option<Vec<u64>> = beyond::heap_values;
    let _: fn(u64) -> u32 = binary::width;
    let _: fn(u64) -> _ = binary::columns;
    let _: fn(u64, u64) -> bool = binary::has;
    let _: fn(u64) -> _ = binary::powers;
    let _: fn(u64) -> Option<u64> = binary::leading;
    let _: fn([u64; 2]) -> u64 = binary::nim_sum;
    let _: fn([u64; 2]) -> u64 = binary::mex;
    let _: usize = laws::MOST_HEAPS;
    let _: u64 = laws::LARGEST_HEAP;

    let _: fn(laws::Law) -> &'static str = |it| it.name;
    let _: fn(&str) -> Option<laws::Law> = laws::Law::named;
    let _: fn(laws::Law, &mut laws::Referees) -> Option<Position> = laws::Law::counterexample;

    let _: Option<laws::Referees> = None;
    let _: fn() -> _ = laws::names;
    let _: fn(&str, &mut laws::Referees) -> Option<Option<Position>> = laws::run;
    let _: &[laws::Law] = laws::LAWS;

    let _ = [
        piece::Piece::Core,
        piece::Piece::Nim,
        piece::Piece::Backwards,
        piece::Piece::Lab,
        piece::Piece::Binary,
        piece::Piece::Proofs,
        piece::Piece::Strategy,
        piece::Piece::Misere,
        piece::Piece::Subtraction,
        piece::Piece::Disguises,
        piece::Piece::Sums,
        piece::Piece::Splitting,
        piece::Piece::Wythoff,
        piece::Piece::Queens,
        piece::Piece::Moore,
        piece::Piece::Play,
        piece::Piece::Study,
        piece::Piece::Classroom,
    ];
    let _: [piece::Piece; 18] = piece::Piece::ALL;
    let _: fn(piece::Piece) -> String = piece::Piece::name;
    let _: fn(piece::Piece) -> Vec<piece::Piece> = piece::Piece::with_needs;
    let _: u8 = piece::gate::<0, _>(|| apart!(Core, 0));
    let _: fn() -> Vec<Piece> = piece::take_entered;

    let _: fn(Position, Ending) -> Game = Game::new;
    let _: fn(Rulebook, Position) -> Game = Game::under;
    let _: fn(&'static Game) -> &'static Rulebook = Game::rulebook;
    let _: fn(&Game) -> bool = Game::is_over;
    let _: fn(&'static Game) -> &'static Position = Game::start;
    let _: fn(&Game) -> Ending = Game::ending;
    let _: fn(&'static Game) -> &'static [Turn] = Game::turns;
    let _: fn(&'static Game) -> &'static Position = Game::position;
    let _: fn(&Game) -> Player = Game::to_move;
    let _: fn(&Game) -> Player = Game::favourite;
    let _: fn(&Game) -> Option<Player> = Game::winner;
    let _: fn(&mut Game, &Position) = Game::play_to;
    let _: fn(&mut Game, Move) = Game::play;
    let _: fn(&Game, usize) -> Game = Game::rewound;

    let _ = [Player::First, Player::Second];
    let _: fn(Player) -> Player = Player::other;
    let _: fn(Player, &[u8; 2]) -> &u8 = Player::of;

    let _: fn(Turn) -> (Player, Position, Position, Judgement) =
        |it| (it.player, it.before, it.after, it.judgement);
    let _: fn(&Turn) -> Option<Move> = Turn::mv;

    let _ = [Level::Beginner, Level::Improver, Level::Perfect];
    let _: [Level; 3] = Level::ALL;
    let _: fn(Level) -> &'static str = Level::name;
    let _: fn(&str) -> Option<Level> = Level::named;
    let _: fn(Level) -> Option<Level> = Level::stronger;
    let _: fn(Level, &Rulebook, &Position, u64) -> Option<Position> = Level::reply;
    let _: fn(Level, &Position, Ending, u64) -> Option<Move> = Level::choose;

    let _: fn(String) -> ParseError = ParseError::Negative;
    let _: fn(String) -> ParseError = ParseError::Fraction;
    let _: fn(String) -> ParseError = ParseError::TooLarge;
    let _: fn(String) -> ParseError = ParseError::Thousands;
    let _: fn(String) -> ParseError = ParseError::NotANumber;
    let _ = [ParseError::Empty, ParseError::Gap];
    let _: fn(&str) -> Result<u64, ParseError> = parse_number;

    let _ = [
        Piece::Core,
        Piece::Nim,
        Piece::Backwards,
        Piece::Lab,
        Piece::Binary,
        Piece::Proofs,
        Piece::Strategy,
        Piece::Misere,
        Piece::Subtraction,
        Piece::Disguises,
        Piece::Sums,
        Piece::Splitting,
        Piece::Wythoff,
        Piece::Queens,
        Piece::Moore,
        Piece::Play,
        Piece::Study,
        Piece::Classroom,
    ];
    let _: [Piece; 18] = Piece::ALL;
    let _: fn(Piece) -> String = Piece::name;
    let _: fn(Piece) -> Vec<Piece> = Piece::with_needs;

    let _: fn(Heap) -> usize = Heap::index;
    let _: fn(Heap) -> u64 = Heap::size;
    let _: fn(Heap, u64) -> Option<Move> = Heap::reduce_to;
    let _: fn(Heap, u64) -> Option<Move> = Heap::take;
    let _: fn(Heap) -> _ = Heap::moves;

    let _: fn(Move) -> Heap = Move::heap;
    let _: fn(Move) -> u64 = Move::taken;
    let _: fn(Move) -> u64 = Move::left;

    let _: usize = Position::MOST_HEAPS;
    let _: u64 = Position::LARGEST_HEAP;
    let _: fn(&Position, Ending) -> Option<Move> = Position::most_stubborn_move;
    let _: fn([u64; 2]) -> Position = Position::new;
    let _: fn(usize, u64) -> _ = Position::all;
    let _: fn(&'static Position) -> &'static [u64] = Position::sizes;
    let _: fn(&'static Position) -> _ = Position::heaps;
    let _: fn(&Position, usize) -> Option<Heap> = Position::heap;
    let _: fn(&Position) -> u64 = Position::largest;
    let _: fn(&Position) -> u128 = Position::total;
    let _: fn(&Position) -> bool = Position::is_over;
    let _: fn(&'static Position) -> _ = Position::moves;
    let _: fn(&Position, usize, u64) -> Option<Move> = Position::take;
    let _: fn(&Position, &Position) -> Option<Move> = Position::move_to;
    let _: fn(&Position, Move) -> bool = Position::allows;
    let _: fn(&Position, Move) -> Position = Position::after;
    let _: fn(&Position, u64) -> Position = Position::with;
    let _: fn(&Position, usize, &[u64]) -> Position = Position::replacing;
    let _: fn(&Position) -> Position = Position::tidied;
    let _: fn(&Position, &str) -> String = Position::joined;
    let _: fn(&Position) -> u64 = Position::nim_sum;
    let _: fn(&Position, u64) -> usize = Position::ones_in_column;
    let _: fn(&'static Position, u64) -> _ = Position::heaps_with;
    let _: fn(&'static Position) -> _ = Position::large_heaps;
    let _: fn(&Position) -> usize = Position::ones;
    let _: fn(&Position, Ending) -> Reason = Position::reason;
    let _: fn(&Position, Ending) -> Outcome = Position::outcome;
    let _: fn(&'static Position) -> _ = Position::balancing_moves;
    let _: fn(&Position, Ending) -> Vec<Move> = Position::winning_moves;
    let _: fn(&Position, Ending) -> Option<Move> = Position::winning_move;
    let _: fn(&Position, Move, Ending) -> Judgement = Position::judge;

    let _: fn(u64) -> Random = Random::new;
    let _: fn(Random, [u64; 2]) -> Random = Random::stirred;
    let _: fn(&mut Random) -> u64 = Random::number;
    let _: fn(&mut Random, u64) -> u64 = Random::below;
    let _: fn(&mut Random, &[u8]) -> Option<u8> = Random::pick;

    let _: usize = Referee::MOST_MOVES;
    let _: fn(Ending) -> Referee = Referee::new;
    let _: fn(std::rc::Rc<dyn Rules>, Ending) -> Referee = Referee::of;
    let _: fn(&mut Referee, &Position) -> Option<Outcome> = Referee::search;
    let _: fn(&mut Referee, &Position) -> Outcome = Referee::outcome;
    let _: fn(&mut Referee, &Position) -> Vec<Move> = Referee::winning_moves;
    let _: fn(&mut Referee, &Position) -> u64 = Referee::value;

    let _: fn(Ruleset, Ending) -> Rulebook = Rulebook::new;
    let _: fn(Ending) -> Rulebook = Rulebook::nim;
    let _: fn(&'static Rulebook) -> &'static Ruleset = Rulebook::ruleset;
    let _: fn(&Rulebook) -> bool = Rulebook::is_nim;
    let _: fn(&Rulebook) -> Ending = Rulebook::ending;
    let _: fn(&'static Rulebook) -> &'static dyn Rules = Rulebook::rules;
    let _: fn(&Rulebook, &Position) -> Vec<Position> = Rulebook::options;
    let _: fn(&Rulebook, &Position) -> bool = Rulebook::is_over;
    let _: fn(&Rulebook, &Position) -> bool = Rulebook::fits;
    let _: fn(&Rulebook, &Position) -> Outcome = Rulebook::outcome;
    let _: fn(&Rulebook, &Position) -> Option<u64> = Rulebook::value;
    let _: fn(&Rulebook, &Position) -> Vec<Position> = Rulebook::winning;
    let _: fn(&Rulebook, &Position) -> Option<Position> = Rulebook::best;
    let _: fn(&Rulebook, &Position, &Position) -> Judgement = Rulebook::judge;
    let _: fn(&Rulebook, &Position, &Position) -> Option<Position> = Rulebook::option;

    let _ = [Ending::Normal, Ending::Misere];
    let _: [Ending; 2] = Ending::BOTH;
    let _: fn(Ending) -> &'static str = Ending::name;
    let _: fn(&str) -> Option<Ending> = Ending::named;

    let _ = [Outcome::Won, Outcome::Lost];
    let _: fn(bool) -> Outcome = Outcome::lost_if;
    let _: fn(Outcome) -> &'static str = Outcome::name;
    let _ = (
        Outside::tidied,
        Outside::verdict,
        Outside::advances,
        Outside::similar,
        Outside::is_over,
        Outside::reply,
    );

    let _: fn(Vec<u64>) -> Part = Part::Subtract;
    let _ = [Part::Nim, Part::Wythoff];
    let _: fn(&Part) -> Ruleset = Part::ruleset;
    let _: fn(&Part) -> usize = Part::width;

    let _: fn(Vec<u64>) -> Ruleset = Ruleset::Subtract;
    let _: fn(u64) -> Ruleset = Ruleset::Moore;
    let _: fn(Vec<Part>) -> Ruleset = Ruleset::Sum;
    let _ = [
        Ruleset::Nim,
        Ruleset::Nimble,
        Ruleset::Northcott,
        Ruleset::Turtles,
        Ruleset::Staircase,
        Ruleset::Lasker,
        Ruleset::Kayles,
        Ruleset::Grundy,
        Ruleset::Wythoff,
    ];
    let _: usize = Ruleset::MOST_TAKES;
    let _: u64 = Ruleset::LARGEST_TAKE;
    let _: fn(&str) -> Option<Ruleset> = Ruleset::named;
    let _: fn(&Ruleset) -> bool = Ruleset::is_sound;
    let _: fn(&Ruleset) -> std::rc::Rc<dyn Rules> = Ruleset::rules;
    let _: fn(&Ruleset) -> Vec<Piece> = Ruleset::pieces;

    let _ = [Judgement::Winning, Judgement::Blunder, Judgement::Hopeless];
    let _: fn(Outcome, Outcome) -> Judgement = Judgement::of;

    let _: fn(u64) -> Reason = |sum| Reason::Unbalanced { sum };
    let _: fn(usize) -> Reason = |ones| Reason::OnlyOnes { ones };
    let _: fn(Heap, usize) -> Reason = |heap, ones| Reason::OneLargeHeap { heap, ones };
    let _ = [Reason::Over, Reason::Balanced];
}
