//! Legal moves, whole games, and the computer's three strengths.
#![allow(deprecated, reason = "the released methods must go on giving these answers")]

use nimbook_engine::{Ending, Game, Judgement, Level, Outcome, Player, Position, Random, Referee};

fn played(levels: [Level; 2], start: &Position, ending: Ending, seed: u64) -> Game {
    let mut game = Game::new(start.clone(), ending);
    while let Some(mv) = game.to_move().of(&levels).choose(game.position(), ending, seed) {
        assert!(game.position().allows(mv));
        game.play(mv);
    }
    game
}

#[test]
fn taking_nothing_or_too_much_is_not_a_move() {
    let position = Position::new([3, 0]);
    for (heap, count) in [(0, 0), (0, 4), (1, 1), (2, 1), (0, u64::MAX)] {
        assert_eq!(position.take(heap, count), None);
    }
    assert_eq!(position.take(0, 3).map(|mv| mv.left()), Some(0));
}

#[test]
fn a_move_changes_exactly_one_heap_downwards() {
    let position = Position::new([3, 4]);
    for next in [&[3, 4][..], &[2, 3], &[3, 5], &[4, 3], &[2], &[2, 4, 0]] {
        assert_eq!(position.move_to(&Position::new(next)), None, "{next:?}");
    }
    assert_eq!(position.move_to(&Position::new([3, 1])), position.take(1, 3));
}

#[test]
fn a_move_made_for_another_position_is_ignored() {
    let mut game = Game::new(Position::new([3]), Ending::Normal);
    game.play(Position::new([9]).take(0, 1).unwrap());
    assert_eq!(game.turns(), []);
}

#[test]
fn the_last_counter_wins_normal_play_and_loses_misere() {
    let winner = |ending| played([Level::Perfect; 2], &Position::new([1]), ending, 0).winner();
    assert_eq!(Ending::BOTH.map(winner), [Some(Player::First), Some(Player::Second)]);
}

#[test]
fn every_level_moves_legally_from_the_lost_position_four_four() {
    let position = Position::new([4, 4]);
    for level in Level::ALL {
        for ending in Ending::BOTH {
            assert!(position.allows(level.choose(&position, ending, 0).unwrap()));
        }
    }
}

#[test]
fn the_perfect_opponent_never_blunders() {
    for (seed, start) in (0..).zip(Position::all(4, 5)) {
        for ending in Ending::BOTH {
            let game = played([Level::Beginner, Level::Perfect], &start, ending, seed);
            let mut own = game.turns().iter().filter(|turn| turn.player == Player::Second);
            assert!(own.all(|turn| turn.judgement != Judgement::Blunder), "{start}");
        }
    }
}

#[test]
fn from_a_lost_position_no_move_leaves_more_room_to_go_wrong() {
    for ending in Ending::BOTH {
        let mut referee = Referee::new(ending);
        for position in Position::all(5, 5).chain(Position::all(3, 20)) {
            if position.total() < 2 || referee.outcome(&position) == Outcome::Won {
                continue;
            }
            let mut share = |mv| {
                let next = position.after(mv);
                referee.winning_moves(&next).len() as f64 / next.moves().count() as f64
            };
            let chosen = share(Level::Perfect.choose(&position, ending, 0).unwrap());
            assert!(position.moves().all(|mv| share(mv) >= chosen), "{position} {ending:?}");
        }
    }
}

#[test]
fn a_lost_position_of_huge_heaps_is_answered_without_listing_its_moves() {
    let position = Position::new([u64::MAX, u64::MAX]);
    assert_eq!(Level::Perfect.choose(&position, Ending::Normal, 0), position.take(0, 1));
}

#[test]
fn each_level_usually_beats_the_one_below() {
    let start = Position::new([3, 5, 7]);
    for weak in [Level::Beginner, Level::Improver] {
        let levels = [weak, weak.stronger().unwrap()];
        let upsets = (0..200).filter(|&seed| {
            played(levels, &start, Ending::Normal, seed).winner() == Some(Player::First)
        });
        assert!(upsets.count() < 50, "{weak:?}");
    }
}

#[test]
fn the_random_source_is_splitmix64() {
    let mut random = Random::new(0);
    assert_eq!([random.number(), random.number()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}
