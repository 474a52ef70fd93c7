//! Text that waits, blanks, words for one medium, and pictures.

use crate::{Desk, checking::stops};

/// It takes lines 3 to 9, so what follows starts on line 11.
const GUESS: &str =
    "```guess\nid = \"g\"\nask = \"?\"\nwhy = \"!\"\nheaps = [1, 1]\nis = \"lost\"\n```\n\n";
const DRAWING: &str = "\u{feff}<?xml version=\"1.0\"?>\r\n<svg viewBox=\"0 0 9 9\">\r\n\r\n<text>*a*</text></svg>\r\n";

fn built(desk: &Desk) -> [String; 2] {
    desk.run("build").succeeds();
    ["book/one.html", "book/print.html"].map(|page| desk.read(page))
}

#[test]
fn held_text_is_still_markdown_and_has_no_veil_on_paper() {
    let text =
        "{{held g}}\n\n## Two\n\n*Yes*: $1 < 2$.\n\n{{end}}\n\n- It is {{held g}}*so*{{end}}.";
    let [page, paper] = built(&Desk::with_chapter(&format!("{GUESS}{text}")));
    assert!(
        page.contains(r#"<div class="passage" data-held="g">"#) && page.contains("<em>Yes</em>")
    );
    assert!(page.contains("</button><span><em>so</em></span></span>."));
    assert_eq!(page.matches("<button type=\"button\" data-show").count(), 1);
    assert!(!paper.contains("\" data-show") && paper.contains("<em>Yes</em>"));
}

#[test]
fn an_enclosure_that_cannot_work_is_refused_at_its_line() {
    for (text, line, message) in [
        ("{{held h}}\n\nA\n\n{{end}}", 11, "as in `{{held g}}`"),
        ("{{held}}\n\nA\n\n{{end}}", 11, "name a guess"),
        ("{{held g}}\n\nA", 11, "no `{{end}}`"),
        ("A {{end}}", 11, "has no `{{held ID}}`"),
        ("{{held g}}\n\nA {{end}}", 13, "begins at src/one.md:11"),
        ("A {{screen}}\n\nB {{end}}", 13, "put both in one paragraph"),
        ("{{paper}}\n\n> A\n>\n> {{end}}", 15, "same list item or quotation"),
        ("A {{screen press it}} {{end}}", 11, "then the words"),
    ] {
        stops(&format!("{GUESS}{text}"), line, message);
    }
    stops(&format!("{{{{held g}}}}\n\nA\n\n{{{{end}}}}\n\n{GUESS}"), 3, "none stands above");
    stops(&GUESS.replace('!', "{{held g}}a{{end}}"), 6, "never veiled");
}

#[test]
fn a_blank_is_checked_like_any_claim() {
    for (blank, message) in [
        ("5 ⊕ 7 = 12", "5 ⊕ 7 is 2"),
        (r"5 \oplus 1 = 101_2", "5 ⊕ 1 is 4"),
        ("moves 3 5 7 = 1", "is 3, not 1"),
        ("value 5 = 5 in kayles", "is 4, not 5"),
        ("won 1 2 3", "is lost"),
        ("x + 1 = 2", "cannot be checked"),
        ("1 / 2 = 0.5", "whole number"),
        ("7", "write a blank as"),
        ("odd / even", "write a blank as"),
        ("[odd] / [even]", "one in square brackets"),
        ("[odd] / odd", "different words"),
        ("[odd]", "two or more"),
    ] {
        stops(&format!("It is {{{{blank {blank}}}}}."), 3, message);
    }
}

#[test]
fn a_blank_is_a_field_on_screen_and_its_answer_on_paper() {
    let desk = Desk::with_chapter(
        "{{blank 6 = 110_2}}, {{blank 6 = 110_2}}, {{blank lost 2 2}}, {{blank in / [out]}}",
    );
    let [page, paper] = built(&desk);
    let keys = std::collections::BTreeSet::from_iter(
        page.split("data-blank=\"").skip(1).map(|rest| &rest[..8]),
    );
    assert_eq!(keys.len(), 4);
    assert!(page.contains("<option>in</option><option>out</option>"));
    assert!(
        ["110", "lost", "out"].iter().all(|answer| paper.contains(&format!("<b>{answer}</b>")))
    );
    assert!(!paper.contains("data-blank"));
}

#[test]
fn a_picture_is_set_into_the_page_with_its_words() {
    let desk = Desk::with_chapter(
        "```picture\nfile = \"a.svg\"\nalt = 'A \"b\"'\ncaption = \"*So* $1 < 2$\"\n```",
    );
    desk.write("src/a.svg", DRAWING);
    let [page, _] = built(&desk);
    assert!(page.contains("<svg role=\"img\" aria-label=\"A &quot;b&quot;\" viewBox=\"0 0 9 9\">\n\n<text>*a*</text></svg>"));
    assert!(page.contains("<figcaption><em>So</em>"));
}

#[test]
fn a_picture_that_cannot_be_shown_names_the_cause() {
    for (keys, message) in [
        ("file = \"b.svg\"\nalt = \"A\"", "one.md:4: `b.svg` cannot be read"),
        ("file = \"one.md\"\nalt = \"A\"", "not an SVG drawing"),
        ("file = \"../a.svg\"\nalt = \"A\"", "outside the folder"),
        ("file = \"a.svg\"\nalt = \" \"", "one.md:5: `alt` must say"),
        ("file = \"a.svg\"", "missing key `alt`"),
    ] {
        let desk = Desk::with_chapter(&format!("```picture\n{keys}\n```"));
        ["src/a.svg", "a.svg"].into_iter().for_each(|file| desk.write(file, DRAWING));
        desk.run("check").fails(1, message);
    }
}

#[test]
fn the_stylesheet_has_katexs_rules_for_the_books_own_formulas_alone() {
    let sheet = |text: &str| {
        let desk = Desk::with_chapter(text);
        let [page, _] = built(&desk);
        let name = page.split('"').find(|address| address.starts_with("assets/book-"));
        desk.read(&format!("book/{}", name.expect("a stylesheet")))
    };
    assert!(sheet(&GUESS.replace("\"!\"", r"'$\frac 1 2$'")).contains(".frac-line"));
    assert!(!sheet("$1 < 2$").contains(".frac-line"));
}

#[test]
fn a_page_loads_a_widgets_own_sheet_and_the_letters_only_if_it_uses_them() {
    let sheets = |text: &str| {
        let [page, _] = built(&Desk::with_chapter(text));
        ["assets/widget-", "assets/letters-"].map(|name| page.matches(name).count())
    };
    assert_eq!(sheets("$1 < 2$"), [0, 0]);
    assert_eq!(sheets("$x$\n\n```turn\nid = \"a\"\n```"), [1, 1]);
}
