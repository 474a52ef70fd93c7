//! The figures of Part II's proofs say what is true, whatever numbers a reader gives them.

use nimbook_engine::{Ending, Outcome, Position, Referee, Rulebook, Ruleset, games::moore::Moore};
use nimbook_widgets::{Action, Claims, Context, Heading, Widget, registry};
use serde_json::{Value, json};

fn start(kind: &str, block: Value) -> Box<dyn Widget> {
    let heading = Heading { id: "figure", title: None };
    let prepared = registry::prepare(kind, heading, block, &mut Claims::default());
    registry::start(kind, &prepared.expect("a spec").expect("a sound spec").spec).expect("a widget")
}

/// Acts, and gives the sentence that is then shown.
fn after(widget: &mut dyn Widget, action: Action) -> String {
    widget.update(action, &mut Context::default());
    let html = widget.view().body.into_string();
    let sentence = html.split("role=\"status\" tabindex=\"-1\">").nth(1).expect("a sentence");
    sentence.split('<').next().unwrap_or_default().into()
}

/// Every sentence of a stepper, in order.
fn told(kind: &str, numbers: &[u64]) -> Vec<String> {
    let mut widget = start(kind, json!({ "numbers": numbers }));
    let mut sentences = Vec::from_iter((0..12).map(|step| after(&mut *widget, Action::Jump(step))));
    sentences.dedup();
    sentences
}

fn searched(game: &Ruleset) -> Referee {
    Referee::of(game.rules(), Ending::Normal)
}

#[test]
fn laskers_argument_finds_the_referees_value() {
    let mut referee = searched(&Ruleset::Lasker);
    for heap in 2..=14 {
        let (sentences, value) =
            (told("lasker-rule", &[heap]), referee.value(&Position::new([heap])));
        assert!(sentences[4].starts_with(&format!("The mex is {value}.")), "{sentences:?}");
        // The digits that rule the value out are none of those that a split can end in.
        let (digits, splits) = (format!("{:02b}", value % 4), sentences[2].split("ends in").nth(1));
        assert!(
            sentences[3].contains(&format!("{value}"))
                && sentences[3].contains(&format!("ends in {digits}"))
        );
        assert!(splits.is_some_and(|endings| !endings.contains(&digits)), "{sentences:?}");
    }
}

#[test]
fn guys_argument_holds_from_156_and_owns_up_before() {
    for (row, pin) in [(156, 78), (156, 1), (157, 157), (999, 500)] {
        let sentences = told("kayles-period", &[row, pin]).join(" ");
        assert!(
            ["its value stays", "It works backwards", "the same mex"]
                .iter()
                .all(|it| sentences.contains(it))
        );
    }
    assert!(told("kayles-period", &[100, 58])[1].contains("changes from 4 to 8"));
    assert!(told("kayles-period", &[154, 77, 78])[2].contains("not safe"));
    assert!(told("kayles-period", &[70, 35])[3].contains("the values 6 and 2"));
}

#[test]
fn every_number_on_the_golden_line_gets_the_shape_that_it_has_in_decimals() {
    let golden = (1.0 + 5.0_f64.sqrt()) / 2.0;
    for number in 2..=58 {
        let sentences = told("golden-line", &[number]);
        let is_circle = (1..60).any(|n| (f64::from(n) * golden) as u64 == number);
        assert!(
            sentences[3].contains(&format!("about {:.2},", number as f64 / golden)),
            "{sentences:?}"
        );
        assert!(
            sentences[4].ends_with(&format!("= {}.", number - 1))
                && sentences[5].ends_with(&format!("= {number}."))
        );
        assert_eq!(sentences[6].contains("circle"), is_circle);
        assert!(sentences[6].contains(&format!("= {number}.")));
    }
}

#[test]
fn moores_repairs_are_a_winning_move_wherever_there_is_one() {
    for most in 2..=3 {
        let (game, mut referee) = (Ruleset::Moore(most).rules(), searched(&Ruleset::Moore(most)));
        for position in Position::all(4, 5).filter(|position| !position.is_over()) {
            let left = Moore(most).repairs(&position).pop().expect("a column").after;
            assert_eq!(referee.outcome(&left), Outcome::Lost);
            assert!(left == position || game.options(&position).contains(&left), "{position}");
        }
    }
    assert!(told("moore-columns", &[2, 3, 5, 6])[4].ends_with("it leaves (2, 3, 1, 3)."));
    assert!(told("moore-columns", &[3, 5, 6, 7])[1].contains("it is lost"));
}

#[test]
fn the_turtles_reach_nim_sum_0_unless_they_start_there() {
    for row in Position::all(6, 1).filter(|row| !row.is_over()) {
        let over = Ruleset::Turtles.rules().hidden_heaps(&row).expect("heaps");
        let last = told("turtle-heaps", over.sizes()).pop().expect("a sentence");
        assert_eq!(last.starts_with("The nim-sum is 0,"), over.nim_sum() != 0, "{over}");
    }
    assert!(told("turtle-heaps", &[2, 4, 5, 6])[3].contains("the new heap of 1"));
    assert!(told("turtle-heaps", &[2, 3, 4, 7])[3].contains("no other turtle"));
    assert!(told("turtle-heaps", &[4, 5])[3].contains("two heaps of 4"));
}

#[test]
fn the_proof_of_a_sum_reaches_each_smaller_value_by_a_real_move() {
    for (game, start_at) in
        [("nim+subtract:1,3,4+wythoff", vec![4, 5, 2, 2]), ("kayles+lasker", vec![5, 7])]
    {
        let ruleset = Ruleset::named(game).expect("a game");
        let (rulebook, mut referee) =
            (Rulebook::new(ruleset.clone(), Ending::Normal), searched(&ruleset));
        let (position, block) =
            (Position::new(&*start_at), json!({ "game": game, "start": start_at }));
        let value = referee.value(&position);
        assert!(value > 3);
        for wanted in 0..value {
            let mut proof = start("sum-proof", block.clone());
            let steps =
                [Action::Command("reach".into(), wanted as usize), Action::Next, Action::Next];
            for action in steps.into_iter().chain([Action::Command("onward".into(), 0)]) {
                after(&mut *proof, action);
            }
            let (left, _) = proof.view().board.expect("a board");
            assert!(rulebook.options(&position).contains(&left) && referee.value(&left) == wanted);
        }
        let mut proof = start("sum-proof", block);
        let sentences = Vec::from_iter((0..3 * value).map(|_| after(&mut *proof, Action::Next)));
        let end = sentences.iter().position(|it| it.ends_with(&format!("So the mex is {value}.")));
        assert_eq!(end, Some(sentences.len() - 1));
    }
}

#[test]
fn a_reader_changes_one_game_of_the_sum_and_keeps_the_others() {
    let block = json!({ "game": "nim+subtract:1,3,4", "start": [4, 5], "others": ["wythoff"] });
    let mut proof = start("sum-proof", block);
    for (field, value, heaps) in [
        ("game-3", "2", "4,5,7,5"),
        ("game-1", "2", "7,5,5,7,5"),
        ("game-3", "", "7,5,5"),
        ("game-2", "", "7,5,5"),
        ("game-2", "9", "7,5,5"),
        ("numbers-2", "0", "7,5,0"),
        ("numbers-2", "1 2", "7,5,0"),
        ("numbers-2", "32", "7,5,0"),
        ("numbers-2", "31", "7,5,31"),
        ("numbers-1", "3", "7,5,31"),
    ] {
        after(&mut *proof, Action::Set { name: field.into(), value: value.into() });
        after(&mut *proof, Action::Submit);
        assert_eq!(proof.view().board.expect("a board").0.joined(","), heaps, "{field} {value}");
    }
}

/// The digits on each line of a drawing's table.
fn drawn(drawing: &str) -> Vec<String> {
    let digits = |line: &str| {
        String::from_iter(line.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)))
    };
    drawing.lines().filter(|line| line.starts_with("<text")).map(digits).collect()
}

#[test]
fn the_pictures_of_values_have_the_engines() {
    let mut referee = searched(&Ruleset::Wythoff);
    let line = |up| {
        String::from_iter(
            (0..6).map(|across| referee.value(&Position::new([across, up])).to_string()),
        )
    };
    assert_eq!(
        drawn(include_str!("../../src/pictures/queen-values.svg")),
        Vec::from_iter((0..6).rev().map(line))
    );
    let kayles = Ruleset::Kayles.rules().heap_values(107).expect("values");
    let lines = kayles.chunks(12).map(|line| String::from_iter(line.iter().map(u64::to_string)));
    assert_eq!(drawn(include_str!("../../src/pictures/kayles-values.svg")), Vec::from_iter(lines));
}

#[test]
fn a_number_that_changes_only_the_last_step_leads_straight_there() {
    let mut values = start("heap-values", json!({ "game": "kayles", "numbers": [20] }));
    after(&mut *values, Action::Set { name: "numbers".into(), value: "40".into() });
    assert!(after(&mut *values, Action::Submit).ends_with("up to 40."));
    assert!(after(&mut *values, Action::Restart).starts_with("From 0"));
}
