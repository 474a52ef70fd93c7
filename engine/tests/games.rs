//! Every game: theory against the referee, and both against published values.

use nimbook_engine::{
    Ending::{self, Misere, Normal},
    Game, Level, MOST_LISTED, OutOfReach, Outcome, Position, Referee, Rulebook, Ruleset, Solution,
    games::{
        subtraction::{Period, Subtraction},
        wythoff,
    },
};
use serde_json::Value;

fn game(name: &str) -> Ruleset {
    Ruleset::named(name).expect("a game")
}

fn solved(name: &str, sizes: &[u64]) -> Solution {
    game(name).solve(&Position::new(sizes), Normal).expect("a solution")
}

fn numbers(list: &Value) -> Vec<u64> {
    serde_json::from_value(list.clone()).expect("numbers")
}

#[test]
fn values_are_the_published_ones() {
    let published: Value =
        serde_json::from_str(include_str!("../../tests/reference/beyond-nim.json")).unwrap();
    let value = |name: &str, sizes: &[u64]| solved(name, sizes).value.unwrap() as u64;
    for (name, entry) in [
        ("subtract:1,2,3", &published["subtraction"][0]),
        ("lasker", &published["lasker"]),
        ("kayles", &published["kayles"]),
        ("grundy", &published["grundy"]),
    ] {
        let values = numbers(&entry["values"]);
        assert_eq!(
            Vec::from_iter((0..values.len() as u64).map(|heap| value(name, &[heap]))),
            values,
            "{name}"
        );
    }
    let lost = (0..=16).chain([100]).filter(|&heap| value("subtract:1,3,4", &[heap]) == 0);
    assert_eq!(
        Vec::from_iter(lost),
        ["lost_heaps", "also_lost"].map(|key| numbers(&published["subtraction"][1][key])).concat()
    );
    assert_eq!(Subtraction::solved(&[1, 3, 4], None).period(), Some(Period { from: 0, length: 7 }));
    for (n, smaller) in (1..).zip(numbers(&published["wythoff"]["smaller_heaps"])) {
        assert_eq!(wythoff::lost_pair(n), [smaller, smaller + n].map(u128::from));
    }
    for (sum, row) in (0..).zip(published["wythoff"]["antidiagonals"].as_array().unwrap()) {
        assert_eq!(
            Vec::from_iter((0..=sum).map(|a| value("wythoff", &[a, sum - a]))),
            numbers(row)
        );
    }
    let sum = "subtract:1,2,3+subtract:1,2,3,4,5+subtract:1,2,3,4,5,6,7";
    for (name, example) in [("lasker", &published["lasker"]["example"]), (sum, &published["sum"])] {
        let solution = solved(name, &numbers(&example["heaps"]));
        assert_eq!(solution.value, example["grundy"].as_u64().map(u128::from));
        assert!(solution.moves.contains(&Position::new(numbers(&example["a_winning_move"]))));
    }
}

#[test]
fn solutions_list_exactly_the_referees_winning_moves() {
    let games = [
        ("subtract:2,4,7", 1, 40),
        ("subtract:1,3,4", 2, 9),
        ("lasker", 2, 10),
        ("kayles", 2, 10),
        ("grundy", 2, 11),
        ("wythoff", 2, 14),
        ("moore:2", 4, 4),
        ("moore:5", 3, 3),
    ];
    for ((name, heaps, largest), ending) in
        games.into_iter().flat_map(|game| Ending::BOTH.map(|ending| (game, ending)))
    {
        let rules = game(name).rules();
        let mut referee = Referee::of(rules.clone(), ending);
        for position in Position::all(heaps, largest) {
            let solution = game(name).solve(&position, ending).unwrap();
            let tidy = |moves: Vec<Position>| {
                moves
                    .iter()
                    .map(|next| rules.tidied(next))
                    .collect::<std::collections::BTreeSet<_>>()
            };
            let wins = rules
                .options(&position)
                .into_iter()
                .filter(|next| referee.outcome(next) == Outcome::Lost)
                .collect();
            assert_eq!(
                solution.outcome,
                referee.outcome(&position),
                "{name} {position} {ending:?}"
            );
            assert_eq!(
                solution.moves.len(),
                std::collections::BTreeSet::from_iter(&solution.moves).len(),
                "{name} {position}"
            );
            assert_eq!(tidy(solution.moves), tidy(wins), "{name} {position} {ending:?}");
            assert_eq!(
                solution.value,
                (ending == Normal).then(|| referee.value(&position).into()),
                "{name} {position}"
            );
        }
    }
}

#[test]
fn shortcuts_for_long_rows_miss_no_split() {
    for name in ["lasker", "kayles"] {
        let value = |size| solved(name, &[size]).heap_values[0];
        let values = Vec::from_iter((0..=260).map(value));
        for (size, other) in
            (150..=260).flat_map(|size| (0..24).chain([200]).map(move |other| (size, other)))
        {
            let lefts = if name == "lasker" { vec![size] } else { vec![size - 1, size - 2] };
            let splits =
                lefts.into_iter().flat_map(|left| (1..=left / 2).map(move |a| (a, left - a)));
            let expected = splits.filter(|&(a, b)| values[a] ^ values[b] == values[other]).count();
            let moves = solved(name, &[size as u64, other as u64]).moves;
            assert_eq!(
                moves
                    .iter()
                    .filter(|next| next.sizes().len() == 3
                        && next.sizes()[2] == other as u64
                        && next.sizes()[0] < size as u64)
                    .count(),
                expected,
                "{name} {size} {other}"
            );
        }
    }
}

#[test]
fn the_largest_heaps_are_answered_with_moves_that_win() {
    let most = u64::MAX;
    assert_eq!(solved("lasker", &[most]).value, Some(1 << 64));
    // Times φ, a Fibonacci number lands just above or just below the next, too closely for floating point.
    assert_eq!(wythoff::lost_pair(4_660_046_610_375_530_309)[0], 7_540_113_804_746_346_429);
    assert_eq!(wythoff::lost_pair(7_540_113_804_746_346_429)[0], 12_200_160_415_121_876_737);
    for name in ["lasker", "kayles", "wythoff", "moore:2", "subtract:2,4,7"] {
        for sizes in [[most, most - 5], [most - 1, 1 << 63], [most, 3], [1 << 40, most / 3]] {
            let solution = solved(name, &sizes);
            assert_eq!(
                solution.outcome == Outcome::Lost,
                solution.value == Some(0),
                "{name} {sizes:?}"
            );
            for next in solution.moves.iter().take(20) {
                assert_eq!(
                    solved(name, next.sizes()).outcome,
                    Outcome::Lost,
                    "{name} {sizes:?} {next}"
                );
            }
        }
    }
    let many = solved("kayles", &[most, 3]);
    assert_eq!((many.moves.len(), many.is_complete), (MOST_LISTED, false));
}

#[test]
fn what_only_search_could_answer_is_refused_beyond_its_limit() {
    let refusal =
        |name, sizes: &[u64], ending| game(name).solve(&Position::new(sizes), ending).unwrap_err();
    assert_eq!(refusal("grundy", &[10_001], Normal), OutOfReach::Heap(10_000));
    assert_eq!(refusal("kayles", &[90, 90], Misere), OutOfReach::Search);
    assert_eq!(refusal("subtract:1,2", &[u64::MAX, 5], Misere), OutOfReach::Search);
    assert_eq!(refusal("wythoff", &[1, 2, 3], Normal), OutOfReach::Shape);
}

#[test]
fn the_perfect_opponent_wins_every_won_game_against_any_level() {
    let starts: [(&str, &[u64]); 13] = [
        ("kayles+nim", &[5, 3]),
        ("lasker+turtles+moore:2", &[3, 1, 0, 1, 2, 1, 1, 3]),
        ("subtract:1,3,4", &[17, 6]),
        ("nimble", &[2, 5, 9]),
        ("northcott", &[1, 8, 2, 6, 3, 5]),
        ("turtles", &[0, 1, 1, 0, 1, 0, 1]),
        ("staircase", &[2, 1, 3, 1]),
        ("lasker", &[2, 5, 7]),
        ("kayles", &[1, 11]),
        ("grundy", &[13]),
        ("wythoff", &[9, 11]),
        ("moore:2", &[3, 5, 6, 2]),
        ("nim+subtract:1,3,4+wythoff", &[3, 9, 4, 2]),
    ];
    for ((name, start), ending) in
        starts.into_iter().flat_map(|game| Ending::BOTH.map(|ending| (game, ending)))
    {
        let rulebook = Rulebook::new(game(name), ending);
        assert_eq!(game(name).to_string(), name);
        // Misère Northcott never ends, since either player can retreat for ever.
        if (name, ending) == ("northcott", Misere) {
            assert!(!rulebook.fits(&Position::new(start)));
            continue;
        }
        for (level, seed) in
            Level::ALL.into_iter().flat_map(|level| (0..8).map(move |seed| (level, seed)))
        {
            let mut game = Game::under(rulebook.clone(), Position::new(start));
            let favourite = game.favourite();
            while let Some(next) =
                (if game.to_move() == favourite { Level::Perfect } else { level }).reply(
                    &rulebook,
                    game.position(),
                    seed,
                )
            {
                assert!(rulebook.options(game.position()).contains(&next));
                game.play_to(&next);
            }
            assert_eq!(game.winner(), Some(favourite), "{name} {ending:?}");
        }
    }
}

#[test]
fn in_misere_northcott_neither_player_can_force_an_end() {
    let rules = game("northcott").rules();
    assert!(rules.can_loop());
    let one_row = Position::all(2, 8).flat_map(|row| [row.with(0), row]);
    // Each second row is shut, nearly shut or wide open.
    let two_rows = Position::all(2, 8)
        .flat_map(|row| [[1, 2], [7, 8], [6, 8], [1, 8]].map(|[a, b]| row.with(a).with(b)));
    for position in one_row.chain(two_rows).filter(|position| rules.fits(position)) {
        let verdict = Referee::of(rules.clone(), Misere).search(&position);
        assert_eq!(verdict.is_some(), rules.is_over(&position), "{position}");
    }
}
