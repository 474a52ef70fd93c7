//! Any games can be added together.

use nimbook_engine::{
    Ending::{Misere, Normal},
    Game, Level, OutOfReach, Position, Referee, Rulebook, Ruleset,
    games::sum::Sum,
};

const GAMES: [(&str, &[u64]); 11] = [
    ("nim", &[3]),
    ("subtract:1,3", &[4]),
    ("nimble", &[1, 3]),
    ("northcott", &[2, 5]),
    ("turtles", &[1, 0, 1]),
    ("staircase", &[1, 0, 1]),
    ("lasker", &[3]),
    ("kayles", &[3, 1]),
    ("grundy", &[5]),
    ("wythoff", &[2, 2]),
    ("moore:2", &[1, 1, 2]),
];

fn sum(name: &str) -> (Ruleset, Sum) {
    let Some(Ruleset::Sum(parts)) = Ruleset::named(name) else { panic!("{name} is not a sum") };
    (Ruleset::Sum(parts.clone()), Sum(parts))
}

#[test]
fn every_pair_of_games_is_won_by_the_nim_sum_of_its_values() {
    for ((one, first), (other, second)) in
        GAMES.into_iter().flat_map(|one| GAMES.map(|other| (one, other)))
    {
        let (name, parts) = (format!("{one}+{other}"), [first, second].map(Position::new));
        let (game, sum) = sum(&name);
        let (rulebook, start) = (Rulebook::new(game.clone(), Normal), sum.join(&parts));
        assert!(
            game.to_string() == name && sum.split(&start) == parts && rulebook.fits(&start),
            "{name}"
        );

        let mut referee = Referee::of(game.rules(), Normal);
        for position in rulebook.options(&start).iter().chain([&start]) {
            assert!(rulebook.rules().fits(position), "{name} {position}");
            assert_eq!(
                Some(rulebook.outcome(position)),
                referee.search(position),
                "{name} {position}"
            );
        }
        assert_eq!(game.solve(&start, Normal).unwrap().moves, rulebook.winning(&start), "{name}");

        let mut played = Game::under(rulebook.clone(), start);
        let favourite = played.favourite();
        while let Some(next) = Level::Perfect.reply(&rulebook, played.position(), 1) {
            played.play_to(&next);
        }
        assert_eq!(played.winner(), Some(favourite), "{name}");
    }
}

#[test]
fn a_position_needs_no_lengths_where_they_are_plain() {
    let split = |name, sizes: &[u64]| {
        Vec::from_iter(sum(name).1.split(&Position::new(sizes)).iter().map(|part| part.joined(" ")))
    };
    assert_eq!(split("kayles+nim", &[1, 3, 4]), ["1 3", "4"]);
    assert_eq!(split("wythoff+kayles+nim", &[2, 5, 1, 3, 4]), ["2 5", "1 3", "4"]);
    assert_eq!(split("kayles+lasker", &[5, 3]), ["5", "3"]);
    assert_eq!(split("kayles+lasker", &[1, 3, 7, 2]), ["1 3", "7"]);
}

#[test]
fn lengths_that_do_not_add_up_are_refused() {
    for sizes in [&[5][..], &[5, 3, 1], &[1, 3, 7, 0], &[1, 3, 7, 3], &[1, 3, 7, u64::MAX]] {
        assert_eq!(
            sum("kayles+lasker").0.solve(&Position::new(sizes), Normal),
            Err(OutOfReach::Shape),
            "{sizes:?}"
        );
    }
}

#[test]
fn a_sum_that_can_go_on_for_ever_has_no_misere_verdict() {
    let (game, position) = (sum("northcott+nim").0, Position::new([2, 5, 3]));
    assert_eq!(Rulebook::new(game.clone(), Misere).verdict(&position), None);
    assert_eq!(game.solve(&position, Misere), Err(OutOfReach::Search));
}
