//! What stops a build, and what the author is told.

use crate::Desk;

#[track_caller]
pub fn stops(chapter: &str, line: usize, message: &str) {
    let run = Desk::with_chapter(chapter).run("check");
    let report = run.err.lines().find(|report| report.contains(&format!("src/one.md:{line}: ")));
    assert!(
        run.status == 1 && report.is_some_and(|report| report.contains(message)),
        "{chapter}\n{}",
        run.err
    );
}

/// A replay that starts on line 3, with `extra` on line 8 and its steps from line 10.
fn replay(start: &str, extra: &str, steps: &[&str]) -> String {
    let steps: String = steps.iter().map(|step| format!("  {{ {step} }},\n")).collect();
    format!(
        "```replay\nid = \"game\"\nrule = \"misere\"\nplayers = [\"A\", \"B\"]\nstart = {start}\n{extra}\nsteps = [\n{steps}]\n```"
    )
}

#[test]
fn each_error_found_in_other_texts_is_answered_with_the_right_value() {
    for (claim, right) in [
        ("$5 = 011_2$", "5 is 101 in binary"),
        (r"$5 \oplus 7 = 8$", "5 ⊕ 7 is 2"),
        ("$100_2 = 8$", "100₂ is 4"),
        (r"$$2 \oplus 6 = 6$$", "2 ⊕ 6 is 4"),
        ("Plainly 2 ⊕ 6 = 6.", "2 ⊕ 6 is 4"),
        ("{{moves 3 5 7 = 1}}", "is 3, not 1"),
        ("{{moves 3 3 1 = 1}}", "is 3, not 1"),
        (r"$3 \oplus 1 < 3 \oplus 5 \oplus 7$", "3 ⊕ 1 is 2, and 3 ⊕ 5 ⊕ 7 is 1"),
        ("{{winning 1 3 -> 1 1 misere}}", "the winning move leaves (1, 0)"),
        ("{{won 1 1 1 misere}}", "(1, 1, 1) is lost in misère play"),
        ("{{lost misère 1 1}}", "(1, 1) is won in misère play"),
        ("{{won 1 1 1 1 1 misere}}", "is lost in misère play"),
    ] {
        stops(claim, 3, right);
    }
}

#[test]
fn the_winner_of_the_second_misere_game_did_not_play_perfectly() {
    let steps =
        |label| ["to = [1, 2, 1]", label, "to = [1, 1, 0]", "to = [0, 1, 0]", "to = [0, 0, 0]"];
    stops(
        &replay("[3, 2, 1]", "", &steps(r#"to = [1, 2, 0], is = "winning""#)),
        11,
        "leaves (1, 1, 1)",
    );
    stops(
        &replay("[3, 2, 1]", r#"flawless = ["B"]"#, &steps("to = [1, 2, 0]")),
        8,
        "leaves (1, 1, 1)",
    );
    stops(&replay("[3, 2, 1]", r#"winner = "A""#, &steps("to = [1, 2, 0]")), 8, "B wins");
}

#[test]
fn faults_in_a_widget_point_at_their_own_line() {
    stops(&replay("[3, 4]", "", &["to = [3, 3]", "to = [2, 2]"]), 11, "more than one heap");
    stops(&replay("[3, 4]", "", &["to = [3, 5]"]), 10, "a heap grows");
    stops(&replay("[3, 4]", "", &[r#"to = [3, 3], is = "forced""#]), 10, "a real choice");
    stops(&replay("[3, 4]", "colums = true", &["to = [3, 3]"]), 8, "unknown key `colums`");
    stops(&replay("[3, 4]", "", &["to = [3, 3], sy = 1"]), 10, "unknown key `sy`");
    stops(&replay("[3, 40]", "", &["to = [3, 3]"]), 7, "at most 31");
    stops(&replay("[3, -4]", "", &["to = [3, 3]"]), 7, "-4");
    stops(&replay("[3, 4]", "", &[r"to = [3, 3], say = '$3 \oplus 3 = 6$'"]), 10, "3 ⊕ 3 is 0");
    stops(&replay("[3, 4]", r#"end = "$3 \oplus 3$""#, &["to = [3, 3]"]), 8, "single quotes");
    stops("- In a list:\n\n  ```xor\n  id = \"x\"\n  numbers = []\n  ```", 7, "no numbers");
    stops(
        "```safe-positions\nid = \"x\"\nboth = [\n[1, 2, 3],\n[1, 3, 4]]\n```",
        7,
        "(1, 3, 4) is won",
    );
    stops("```safe-positions\nid = \"x\"\nboth = []\npatterns = [\"n n m\"]\n```", 6, "is won");
}

#[test]
fn a_widget_needs_a_known_kind_and_an_id_of_its_own() {
    stops("```xor\nnumbers = [1]\n```", 3, "missing key `id`");
    stops("```xor\nid = \"x\"\n```", 3, "missing key `numbers`");
    stops("```reply\nid = \"x\"\n```", 3, "no widget `reply`");
    stops("```turn\nid = \"a b\"\n```", 4, "only letters");
    stops(
        "```turn\nid = \"x\"\n```\n\n```turn\nid = \"x\"\n```",
        8,
        "already used at src/one.md:4",
    );
    stops("## Twin\n\n```turn\nid = \"twin\"\n```", 6, "also the id of a heading");
}

#[test]
fn nothing_slips_past_the_checks_by_being_miswritten() {
    stops(r"$\oplsu$", 3, r"Undefined control sequence: \oplsu");
    stops(r"$ 5 \oplus 7 = 8 $", 3, "not read as a formula");
    stops("{{won 3 4 5}", 3, "has no `}}`");
    stops("{{wins 3 4 5}}", 3, "`wins` means nothing");
    stops("{{won 3 4.5}}", 3, "not a whole number");
    stops("<div>\n$1 = 2$\n</div>", 4, "inside HTML");
    stops("> **Bouton's theorem.** It is so.", 3, "must name the law");
    stops("> **A rule.** It is so. {{test hunch}}", 3, "no law `hunch`");
}

#[test]
fn dead_links_and_anchors_stop_the_build() {
    stops("[a](two.md)", 3, "no page or file `two.md`");
    stops("![a](picture.png)", 3, "picture.png");
    stops("<a href=\"../one.html\">a</a>", 3, "dead link");
    stops("[a](one.md#onne)", 3, "the nearest is `#one`");
    stops("[a](#heaps=1,x)", 3, "“x” is not a number");
}

#[test]
fn every_problem_is_reported_in_one_run() {
    let desk = Desk::with_chapter("$1 = 2$\n\n[a](gone.md)\n\n<b>open");
    desk.write("src/SUMMARY.md", "- [One](one.md)\n- [Two](two.md)\n");
    desk.write("src/two.md", "{{lost 1}}");
    let report = desk.run("check").err;
    for part in ["one.md:3", "one.md:5", "unclosed HTML tag", "two.md:1", "4 problems"] {
        assert!(report.contains(part), "{part}: {report}");
    }
}

#[test]
fn a_missing_chapter_is_an_error_and_is_not_created() {
    let desk = Desk::with_chapter("");
    desk.write("src/SUMMARY.md", "- [Two](two.md)\n");
    desk.run("check").fails(1, "two.md");
    assert!(!desk.path("src/two.md").exists());
}

#[test]
fn true_claims_are_counted_and_code_and_prices_are_left_alone() {
    let chapter = "{{won 3 4 5}} as $3 \\oplus 4 \\oplus 5 = 2 > 0$, not $\\wrong{1 = 2}$.\n\n\
                   `$1 = 2$` and `{{lost 1}}` and \\{{ cost $5 or $6.\n\n```text\n$1 = 2$\n```\n\n\
                   > **A theorem.** So. {{test\n> bouton}}";
    let desk = Desk::with_chapter(chapter);
    assert!(desk.run("check").succeeds().contains("Checked 5 claims"));
    assert!(!desk.path("book").exists());
}

#[test]
fn an_exercise_must_have_an_answer_that_the_prose_does_not_give_away() {
    let exercise = |keys: &str| format!("```exercise\nid = \"e\"\nskill = \"move\"\n{keys}\n```");
    stops(&exercise("kind = \"move\"\nheaps = [1, 2, 3]"), 6, "no right answer");
    stops(&exercise("kind = \"move\""), 6, "needs the key `heaps`");
    stops(
        &exercise("kind = \"move\"\nheaps = [3]\nnumber = 3"),
        8,
        "does not use the key `number`",
    );
    stops(&exercise("kind = \"tree\"\nheaps = [2]\nfresh = true"), 8, "cannot have fresh numbers");
    stops(
        &exercise("kind = \"blunder\"\nheaps = [2, 2]\nmoves = [[2, 1], [1, 1]]"),
        6,
        "exactly one blunder",
    );
    stops(
        &(exercise("kind = \"move\"\nheaps = [5, 3]") + "\n\n{{3 0 5}}"),
        3,
        "one.md:10 names (5, 3)",
    );
}

#[test]
fn claims_about_other_games_are_checked_too() {
    stops("{{value 4 in subtract:1,3 = 4}}", 3, "is 0, not 4");
    stops("{{won 100 in subtract:1,3,4}}", 3, "(100) is lost");
    stops("{{lost 5 5 in kayles misere}}", 3, "is won in misère play of kayles");
    stops("{{winning 4 -> 2 2 in grundy}}", 3, "not a legal move");
    stops("{{won 3 in chess}}", 3, "is not a game");
    stops("```game\nid = \"g\"\ngame = \"wythoff\"\nstart = [3]\n```", 6, "two numbers");
}
