//! Formulas: their limits, what is left alone, and the settings of mdbook-katex.

use crate::{Desk, Run, checking::stops};

fn check(tex: &str) -> Run {
    Desk::with_chapter(&format!("${tex}$")).run("check")
}

#[test]
fn a_power_of_more_than_4096_binary_digits_is_left_alone() {
    for tex in ["2^{2049} > 1", "2^{4095} < 3^{2584}", "2^{-4095} < 1", "(-1)^{99999999999} = -1"] {
        assert!(check(tex).succeeds().contains("Checked 1 claim"), "{tex}");
    }
    for tex in ["2^{4096} > 1", "3^{2585} > 1", "2^{-4096} < 1", "2^{99999999999999999999} > 1"] {
        let said = Desk::with_chapter(&format!("${tex}$")).run("check --verbose").succeeds();
        assert!(said.contains("4096 binary digits") && said.contains("Checked 0 claims"), "{said}");
    }
}

#[test]
fn a_formula_may_have_5000_characters_of_any_width() {
    let words = "é".repeat(5000 - r"1<2=\text{}".len());
    assert!(check(&format!(r"1<2=\text{{{words}}}")).succeeds().contains("Checked 1 claim"));
    check(&format!(r"1<2=\text{{{words}é}}")).fails(1, "5000 characters");
}

#[test]
fn a_formula_that_is_too_long_is_never_typeset() {
    let run = check(&format!(r"\oplsu {}1", "1+".repeat(2500)));
    assert!(!run.err.contains("KaTeX"));
    run.fails(1, "5000 characters");
}

#[test]
fn a_formula_full_of_the_largest_powers_is_worked_out() {
    let product = |count| vec!["9^{999}"; count].join("*");
    check(&format!("{} = 1", product(6))).fails(1, "is greater than 1");
    assert!(check(&format!("{} > 1", product(600))).succeeds().contains("Checked 1 claim"));
}

fn with_settings(settings: &str, chapter: &str) -> Desk {
    let desk = Desk::with_chapter(chapter);
    desk.write("book.toml", format!("[book]\ntitle = \"Small\"\n{settings}\n"));
    desk
}

fn with_katex(settings: &str, chapter: &str) -> Desk {
    with_settings(&format!("[preprocessor.katex]\n{settings}"), chapter)
}

#[test]
fn what_was_left_alone_is_listed_on_request_with_its_line() {
    let desk = Desk::with_chapter(
        "$5 \\text{ xor } 7 = 2$ and $x$\n\n$\\unchecked{1 + 1 = 0}$\n\n> **Theorem.** So. {{untested}}",
    );
    assert_eq!(desk.run("check").succeeds().lines().count(), 1);
    let said = desk.run("check --verbose").succeeds();
    let lines = Vec::from_iter(said.lines());
    assert_eq!(
        lines[0],
        r"src/one.md:3: left alone $5 \text{ xor } 7 = 2$: “xor” may change what it means"
    );
    assert!(lines[1].starts_with("src/one.md:5:") && lines[2].starts_with("src/one.md:7:"));
    assert_eq!(lines.len(), 4);
}

#[test]
fn a_sum_in_plain_signs_is_judged_only_if_it_is_whole() {
    let true_ones = "a1 ⊕ 3 = 5, and 5 ⊕ 1 = 2^2, and 1,000 ⊕ 1 = 1,001, and 12 ⊕ 5 = 2 mod 7.";
    assert!(Desk::with_chapter(true_ones).run("check").succeeds().contains("Checked 0 claims"));
    let whole = "5 ⊕ 7 = 2 (3 times), (so 1 ⊕ 2 = 3).";
    assert!(Desk::with_chapter(whole).run("check").succeeds().contains("Checked 2 claims"));
    stops("(so 5 ⊕ 7 = 8), **or not**", 3, "5 ⊕ 7 is 2");
}

#[test]
fn the_books_language_decides_what_a_comma_is() {
    let chapter = r"$1,5 + 1,5 = 3$ und $\frac{1}{2} = 0{,}7$";
    with_settings("language = \"de\"", chapter).run("check").fails(1, "the book has 1 problem");
    assert!(with_settings("", chapter).run("check").succeeds().contains("Checked 0 claims"));
}

#[test]
fn macros_are_expanded_before_a_formula_is_checked() {
    let desk = with_katex("macros = \"macros.txt\"", r"$5 \xor 7 = 8$");
    desk.run("check").fails(1, "there is no file macros.txt");
    desk.write("macros.txt", "\u{feff}% Ours\r\n\\xor:{\\oplus}\r\n");
    desk.run("check").fails(1, "5 ⊕ 7 is 2");
    desk.write("src/one.md", r"$5 \xor 7 = 2$");
    desk.run("build").succeeds();
    assert!(desk.read("book/one.html").contains("<mo") && desk.read("book/one.html").contains('⊕'));
    desk.write("macros.txt", "\n\\xor{\\oplus}");
    desk.run("check").fails(1, "macros.txt:2: write a macro as");
}

#[test]
fn the_delimiters_and_options_of_mdbook_katex_hold() {
    with_katex("", "$ 1 = 2 $").run("check").fails(1, "one.md:3: 1 = 2 is false");
    with_katex("", "It costs $5.").run("check").fails(1, "never ends");
    with_katex("leqno = 3", "").run("check").fails(1, "leqno");
    let settings = "block-delimiter = { left = '\\[', right = '\\]' }\n\
                    inline-delimiter = { left = '\\(', right = '\\)' }\nfleqn = true";
    let chapter = "\\(1 = 1\\) for $1 = 2$.\n\n> \\[\n> 2 = 2\n> \\]\n\n~~~\n\\(1 = 2\\)\n~~~";
    let desk = with_katex(settings, chapter);
    assert!(desk.run("build").succeeds().contains("Checked 2 claims"));
    let page = desk.read("book/one.html");
    assert!(page.contains("katex-display fleqn") && page.contains("for $1 = 2$."));
}

#[test]
fn bars_in_a_formula_do_not_end_its_cell() {
    let table = "| a | b |\n| - | - |\n| $|x|$ | kept, $1 = 1$ |\n| $5 | 10$ |";
    for desk in [Desk::with_chapter(table), with_katex("", &table.replace("$5 | 10$", "5 | 10"))] {
        assert!(desk.run("build").succeeds().contains("Checked 1 claim"));
        let page = desk.read("book/one.html");
        assert!(
            page.contains(">|x|</annotation>")
                && page.contains("<td>kept")
                && page.contains("<td>10")
        );
    }
}
