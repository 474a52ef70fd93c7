//! `nimbook solve`.

use serde_json::{Value, json};

use crate::Desk;

fn solve(arguments: &str) -> Value {
    let answer: Value =
        serde_json::from_str(&Desk::new().run(&format!("solve --json {arguments}")).succeeds())
            .expect("JSON");
    json!([answer["winner"], answer["nim_sum"], answer["winning_moves"]])
}

#[test]
fn json_gives_the_winner_the_nim_sum_and_every_winning_move() {
    assert_eq!(solve("2 3 7"), json!(["first", 6, [[2, 3, 1]]]));
    assert_eq!(
        solve("--game nim (3, 5, 7)"),
        json!(["first", 1, [[2, 5, 7], [3, 4, 7], [3, 5, 6]]])
    );
    assert_eq!(solve("1,1,1 --misere"), json!(["second", 1, []]));
    assert_eq!(solve("--misere 0"), json!(["first", 0, []]));
    assert_eq!(solve("18446744073709551615; 0; 1"), json!(["first", u64::MAX - 1, [[1, 0, 1]]]));
}

#[test]
fn words_come_with_the_binary_table() {
    let expected = "\
Last counter wins.
The first player wins. (2, 3, 7) is won for the player to move.

            | 4 2 1
          2 | 0 1 0
          3 | 0 1 1
          7 | 1 1 1
  ----------+------
  Nim-sum 6 | 1 1 0

Write the heaps in binary. The 4s and 2s columns are odd, so the nim-sum is 6. A winning move makes it 0.
There is one winning move.
Take 6 from the third heap, leaving (2, 3, 1).
";
    assert_eq!(Desk::new().run("solve 2 3 7").succeeds(), expected);
}

#[test]
fn bad_heaps_are_bad_data_and_no_heaps_is_bad_usage() {
    let desk = Desk::new();
    desk.run("solve 3 -4").fails(1, "-4 is negative");
    desk.run("solve -3,4").fails(1, "-3 is negative");
    desk.run("solve 2.5").fails(1, "not a whole number");
    desk.run("solve many").fails(1, "“many” is not a number");
    desk.run("solve 18446744073709551616").fails(1, "too big");
    desk.run("solve").fails(2, "HEAP");
    desk.run("solve --jsno 1").fails(2, "--jsno");
    desk.run("solve --game chess 1").fails(2, "chess");
}

#[test]
fn other_games_are_solved_with_their_values_and_splits() {
    for (arguments, parts) in [
        ("--game lasker --json 2 5 7", &[r#""grundy": 15"#, "[2, 5, 1, 6]"][..]),
        (
            "--game subtract:1,3 --json 4",
            &[r#""winner": "second""#, r#""grundy": 0"#, r#""winning_moves": []"#],
        ),
        (
            "--game subtract:1,2,3 --misere --json 18446744073709551615",
            &["[[18446744073709551613]]"],
        ),
        ("--game kayles --misere --json 5 5", &[r#""winner": "first""#]),
        ("--game wythoff 9 7", &["is won", "(4, 7)", "(5, 3)"]),
        ("--game moore:2 1 1 1", &["is lost"]),
        ("--game kayles 18446744073709551615 3", &["too many to list"]),
    ] {
        let answer = Desk::new().run(&format!("solve {arguments}")).succeeds();
        assert!(parts.iter().all(|part| answer.contains(part)), "{arguments}: {answer}");
    }
}

#[test]
fn what_is_out_of_reach_is_refused_with_its_limit() {
    Desk::new().run("solve --game grundy 10001").fails(1, "only up to 10000");
    Desk::new().run("solve --game kayles --misere 500").fails(1, "limit of 1000000 moves");
    Desk::new().run("solve --game wythoff 1 2 3").fails(1, "exactly two heaps");
    Desk::new().run("solve --game subtract:0,1 5").fails(2, "is not a game");
}

#[test]
fn misere_northcott_is_refused_because_play_can_go_on_for_ever() {
    for heaps in ["1 3", "1 8 1 8 1 8 1 8 1 8"] {
        let run = Desk::new().run(&format!("solve --misere --game northcott {heaps}"));
        assert!(!run.err.contains("smaller"), "{run:?}");
        run.fails(1, "go on for ever");
    }
    let stuck = Desk::new().run("solve --misere --game northcott 1 2").succeeds();
    assert!(stuck.contains("is won"));
    for chapter in ["{{won 1 3 in northcott misere}}", "[a](#game=northcott&rule=misere)"] {
        Desk::with_chapter(chapter).run("check").fails(1, "go on for ever");
    }
}
