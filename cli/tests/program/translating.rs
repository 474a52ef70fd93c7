//! `nimbook translate`, and what a build makes of a PO file.

use std::process::Command;

use ferrocat_po::{MsgStr, SerializeOptions, parse_po, stringify_po};

use crate::{Desk, Run};

const CHAPTER: &str = r#"## A "small" game

Here $3 \oplus 5 = 6$, and {{won 3 5}} has
12 moves. See [above](#a-small-game).

> **Definition.** A heap is a heap.

| Size | Verdict |
| --- | --- |
| 2 | {{blank [even] / odd}} |

```guess
id = "which"
ask = 'Is $1 \oplus 1$ zero?'
options = ["Yes", "No"]
right = "Yes"
why = "Twins cancel."
```

```picture
file = "dot.svg"
alt = "A dot"
```

> [!TIP]
> Read [the rules][r] in 2.5 hours.[^n]

[r]: #one

[^n]: 7

<!-- i18n:skip -->
Veni, vidi.

<!-- i18n:comment: This is about Python. -->
The program:

```python
print("two")  # Says so.
```"#;
const SUM: &str =
    r"Here $3 \oplus 5 = 6$, and {{won 3 5}} has 12 moves. See [above](#a-small-game).";
const NOTED: &str = "Read [the rules][r] in 2.5 hours.[^n]";
const SUMME: &str = r"12. Hier ist $3 \oplus 5 = 6$, mit {{won 3 5}}. Siehe [oben](#a-small-game).";

fn started(code: &str) -> Desk {
    let desk = Desk::with_chapter(CHAPTER);
    desk.write(
        "src/dot.svg",
        r#"<svg viewBox="0 0 9 9"><text x="1">a dot</text><text>7</text></svg>"#,
    );
    desk.run(&format!("translate {code}")).succeeds();
    desk
}

/// Fills in translations by their originals or their keys, and folds the file as an editor would.
/// A `|` parts the forms of a plural. Gives the line of the last.
fn fill(desk: &Desk, code: &str, pairs: &[(&str, &str)]) -> usize {
    let path = format!("po/{code}.po");
    let (mut file, mut last) = (parse_po(&desk.read(&path)).expect("a PO file"), 0);
    for (original, words) in pairs {
        let is_it = |it: &ferrocat_po::PoItem| {
            it.msgid == *original || it.msgctxt.as_deref() == Some(original)
        };
        last = file.items.iter().position(is_it).unwrap_or_else(|| panic!("no passage {original}"));
        file.items[last].msgstr = match file.items[last].msgid_plural {
            Some(_) => MsgStr::Plural(words.split('|').map(String::from).collect()),
            None => MsgStr::Singular((*words).into()),
        };
    }
    let text =
        stringify_po(&file, &SerializeOptions { fold_length: 40, ..SerializeOptions::default() });
    desk.write(&path, &text);
    let starts = (1..)
        .zip(text.lines())
        .filter(|(_, it)| it.starts_with("msgstr ") || it.starts_with("msgstr[0]"));
    starts.map(|(line, _)| line).nth(last + 1).unwrap_or_default()
}

#[test]
fn the_file_has_all_words_and_no_ids_numbers_or_moves() {
    let desk = started("de");
    let items = parse_po(&desk.read("po/de.po")).unwrap().items;
    let of_book =
        items.iter().filter(|it| it.references.iter().any(|file| file != "syllabus.toml"));
    let wanted = [
        "Small",
        "One",
        r#"A "small" game"#,
        SUM,
        "**Definition.** A heap is a heap.",
        "Size",
        "Verdict",
        "{{blank [even] / odd}}",
        r"Is $1 \oplus 1$ zero?",
        "Yes",
        "No",
        "Twins cancel.",
        "A dot",
        NOTED,
        "The program:",
        "Says so.",
        "a dot",
    ];
    assert_eq!(Vec::from_iter(of_book.map(|it| it.msgid.as_str())), wanted);
    assert!(items.iter().any(|it| it.extracted_comments == ["This is about Python."]));
    assert!(
        items
            .iter()
            .any(|it| it.msgctxt.as_deref() == Some("board.take") && it.msgid_plural.is_some())
    );
}

#[test]
fn a_translation_is_built_beside_the_original_and_the_rest_is_marked_and_counted() {
    let desk = started("de");
    let pairs = [
        (SUM, SUMME),
        (r#"A "small" game"#, "Ein Spiel"),
        ("Size", "a | b"),
        ("{{blank [even] / odd}}", "{{blank [gerade] / ungerade}}"),
        ("Yes", r#"Ja, "<b>""#),
        ("a dot", "ein <Punkt>"),
        ("Says so.", "Sagt es."),
        ("edition.name", "Deutsch"),
        ("frame.skip", "Zum Text"),
        ("frame.alerts", "Notiz|Tipp"),
        (NOTED, "Lies [die Regeln][r] in 2,5 Stunden.[^n]"),
    ];
    let missing = |desk: &Desk| {
        desk.run("check").succeeds().split(' ').nth(1).unwrap().parse::<usize>().unwrap()
    };
    let before = missing(&desk);
    fill(&desk, "de", &pairs);
    assert_eq!(missing(&desk), before - pairs.len());
    assert!(
        desk.run("check -v").succeeds().contains("not translated in src/one.md: Twins cancel.")
    );

    desk.run("build --site-url https://example.org/nim/").succeeds();
    let (english, german) = (desk.read("book/one.html"), desk.read("book/de/one.html"));
    for markup in [
        r#"<html lang="de""#,
        r#"<h2 id="a-small-game">"#,
        "<p>12. Hier ist",
        "<th>a | b</th>",
        r#"<option value="even">gerade</option>"#,
        "Ja, &quot;&lt;b&gt;&quot;",
        "ein &lt;Punkt&gt;",
        "Sagt es.",
        "</svg>Tipp</p>",
        "Zum Text",
        r#"<p lang="en">The program:</p>"#,
        r#"<span lang="en">Twins cancel.</span>"#,
        r#"<li lang="en">No</li>"#,
        r#"<a class="site-language" href="../one.html" hreflang="en" lang="en">English</a>"#,
        r#"<link rel="canonical" href="https://example.org/nim/de/one.html">"#,
    ] {
        assert!(german.contains(markup), "{markup}");
    }
    for page in [&english, &german] {
        assert!(page.contains(r#"hreflang="de" href="https://example.org/nim/de/one.html""#));
        assert!(page.contains(r#"hreflang="en" href="https://example.org/nim/one.html""#));
    }
    assert!(english.contains(">Deutsch</a>") && !english.contains("Zum Text"));
    assert!(desk.read("book/sitemap.xml").contains("/nim/de/one.html"));

    desk.run("build --lang de --out alone").succeeds();
    assert!(
        desk.read("alone/one.html").contains("Zum Text")
            && !desk.read("alone/one.html").contains("hreflang")
    );
    desk.run("build --lang fr").fails(1, "the book is not in `fr`; it is in en, de");
}

#[test]
fn a_faulty_translation_stops_the_build_at_its_line() {
    let desk = started("hu");
    let clean = desk.read("po/hu.po");
    let changed = |from, to| (SUM, SUMME.replace(from, to));
    let cases = [
        (changed("= 6", "= 7"), r"lost or changed the formula $3 \oplus 5 = 6$"),
        (changed("Siehe", "$1 + 1 = 3$"), "is false"),
        (changed("Siehe", "$1{,}5 + 1{,}5 = 4$"), "is false"),
        (changed("won 3 5", "lost 3 3"), "lost or changed {{won 3 5}}"),
        (changed("Siehe", "{{lost 3 3}}"), "the original has no {{lost 3 3}}"),
        (changed("12.", "13."), "lost the number 12"),
        (changed("#a-small-game", "#one"), "lost or changed the link to #a-small-game"),
        (changed("Siehe", "[da](two.md)"), "dead link"),
        (changed("Siehe", "**Siehe **"), "these ** would be printed"),
        (changed("Siehe", "<em>Siehe<em>"), "each <em> needs its </em>"),
        (changed("[oben]", "![oben]"), "keep each ![picture]"),
        ((NOTED, "Lies [die Regeln][regeln] in 2,5 Stunden.[^n]".into()), "lost [r]"),
        ((NOTED, "Lies [die Regeln][r] in 2,5 Stunden.".into()), "lost [^n]"),
        ((NOTED, "Lies [die Regeln][r] in 25 Stunden.[^n]".into()), "lost the number 2.5"),
        (changed("Siehe", "<script>x</script>"), "the original has no <script>"),
        (("Twins cancel.", r#"Az "ikrek": $2 \oplus 2 = 1$."#.into()), "is false"),
        (
            ("{{blank [even] / odd}}", "{{blank páros / [páratlan]}}".into()),
            "keep the original's blanks",
        ),
        (("No", "Yes".into()), "the same words"),
        (
            ("**Definition.** A heap is a heap.", "**Tétel.** Minden állás nyerő.".into()),
            "nothing tests it",
        ),
        (("page.opened", "Játék".into()), "has lost its value {position}"),
        (("page.opened", "{position}{-nyi}".into()), "the suffixes are -t -ból"),
        (("page.minutes", "Egy perc|".into()), "needs a form for each plural"),
    ];
    for ((original, words), error) in cases {
        desk.write("po/hu.po", &clean);
        let line = fill(&desk, "hu", &[(original, &words)]);
        let run = desk.run("build");
        let is_named = |it: &str| it.contains(&format!("po/hu.po:{line}: ")) && it.contains(error);
        assert!(run.status == 1 && run.err.lines().any(is_named), "{line}: {error}\n{}", run.err);
        assert!(!desk.path("book").exists());
    }
    desk.write("po/hu.po", &clean);
    fill(&desk, "hu", &[(SUM, &SUMME.replace("Siehe", "$1{,}5 + 1{,}5 = 3$"))]);
    desk.run("check").succeeds();
}

#[test]
fn a_changed_passage_falls_back_and_keeps_its_old_translation_for_checking() {
    let desk = started("de");
    fill(&desk, "de", &[(SUM, SUMME), ("Twins cancel.", "Zwillinge.")]);
    let chapter = desk.read("src/one.md");
    desk.write("src/one.md", chapter.replace("See [", "Look [").replace("Twins cancel.", "Yes!"));
    for _ in 0..2 {
        desk.run("build").succeeds();
        assert!(desk.read("book/de/one.html").contains(r#"<p lang="en">Here "#));
        assert!(desk.run("translate de").succeeds().ends_with("and 1 checking.\n"));
    }
    let file = desk.read("po/de.po");
    assert!(
        file.contains("#, fuzzy")
            && file.contains("12. Hier")
            && file.contains("#. The original was: Here")
    );
    assert!(file.contains("#~ msgstr \"Zwillinge.\""));

    desk.write("src/one.md", chapter);
    desk.run("translate de").succeeds();
    let file = desk.read("po/de.po");
    assert!(file.contains("\nmsgstr \"Zwillinge.\"") && !file.contains("fuzzy"));
}

#[test]
fn plurals_follow_cldr_and_gettext_accepts_the_file() {
    for (code, forms, wanted) in [
        ("pl", "one|few {count}|many {count}", "one,few 2,many 5,many 12,few 22,many 112,few 122"),
        ("ru", "one {count}|few {count}|many {count}", "one 1,many 11,one 21,one 101,many 211"),
        ("fr", "one {count}|other {count}", "one 0,one 1,other 2,other 101"),
        ("ja", "any {count}", "any 1,any 2"),
    ] {
        let counts = wanted.split(',').map(|it| it.split(' ').nth(1).unwrap_or("1"));
        let desk = Desk::with_chapter(&String::from_iter(
            counts.map(|it| format!("{{{{minutes {it}}}}}\n\n")),
        ));
        desk.run(&format!("translate {code}")).succeeds();
        let mut msgfmt = Command::new("msgfmt");
        let checked = Run::of(
            msgfmt
                .args(["--check", "-o", "-"])
                .arg(desk.path(&format!("po/{code}.po")))
                .stdout(std::process::Stdio::null()),
        );
        assert_eq!(checked.status, 0, "{}", checked.err);
        fill(&desk, code, &[("page.minutes", forms)]);
        desk.run("build").succeeds();
        let page = desk.read(&format!("book/{code}/one.html"));
        let said =
            page.split(r#"<span class="meta">"#).skip(1).filter_map(|it| it.split('<').next());
        assert_eq!(Vec::from_iter(said).join(","), wanted);
    }
    let desk = started("ru");
    fill(&desk, "ru", &[("page.minutes", "минута|{count}|{count}")]);
    desk.run("check").fails(1, "lost its value {count} in the form for `one`");
}

#[test]
fn a_file_reads_the_same_however_it_is_saved_and_a_broken_one_is_left_as_it_is() {
    let desk = started("de");
    fill(&desk, "de", &[("Size", "Größe")]);
    let clean = desk.read("po/de.po");
    desk.write(
        "po/de.po",
        format!("\u{feff}{}", clean.replace("\n\n", "\n").replace('\n', "\r\n")),
    );
    desk.run("build").succeeds();
    assert!(desk.read("book/de/one.html").contains("Größe"));

    let line = clean.lines().position(|it| it.contains("Größe")).unwrap() + 1;
    for (spoilt, error) in [
        ("Größe", "this is no line"),
        (r#""Größe"#, "this is no line"),
        (r#""a "b" c""#, "unescaped quote"),
    ] {
        let broken = clean.replace(r#""Größe""#, spoilt);
        desk.write("po/de.po", &broken);
        for command in ["check", "translate de"] {
            desk.run(command).fails(1, &format!("po/de.po:{line}: {error}"));
        }
        assert_eq!(desk.read("po/de.po"), broken);
    }
    desk.run("translate ../x").fails(1, "is not a language's code");
}

#[test]
fn a_language_has_one_file_however_its_code_is_typed() {
    let desk = started("PT_br");
    for (typed, file) in [("pt-br", "po/pt-BR.po"), ("pt_BR", "po/pt-BR.po"), ("EN", "po/en.po")] {
        assert!(desk.run(&format!("translate {typed}")).succeeds().contains(file), "{typed}");
    }
    std::fs::rename(desk.path("po/pt-BR.po"), desk.path("po/pt_BR.po")).unwrap();
    assert!(desk.run("translate pt-BR").succeeds().contains("po/pt_BR.po"));
    desk.run("build --lang pt-br").succeeds();
    assert!(desk.read("book/one.html").contains(r#"<html lang="pt-BR""#));
}

#[test]
fn a_sorted_glossary_is_sorted_again_and_keeps_its_anchors() {
    let terms = [
        ("A", "Öt"),
        ("B", "Csúcs"),
        ("C", "Oszlop"),
        ("D", "Cukor"),
        ("E", "Állás"),
        ("F", "Azonos"),
    ];
    let list = String::from_iter(terms.map(|(term, _)| format!("{term}\n: 1\n\n")));
    let desk = Desk::with_chapter(&format!("[1](#c)\n\n{list}"));
    desk.run("translate hu").succeeds();
    fill(&desk, "hu", &terms);
    desk.run("build").succeeds();
    let page = desk.read("book/hu/one.html");
    let places = ["Állás", "Azonos", "Cukor", "Csúcs", "Oszlop", "Öt"]
        .map(|it| page.find(&format!(">{it}<")).unwrap());
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn the_files_of_mdbook_gettext_are_left_to_it() {
    let desk = Desk::with_chapter("");
    desk.write("book.toml", "[book]\n[preprocessor.gettext]\noptional = true\nrenderers = []\n");
    desk.write("po/de.po", "not for nimbook");
    desk.run("build").succeeds();
    assert!(!desk.path("book/de").exists());
}

#[test]
fn a_translation_of_version_one_still_has_every_passage_of_its_chapter() {
    let desk = started("de");
    let frozen = include_str!("../../../tests/frozen/7/de.po");
    desk.write("src/one.md", include_str!("../../../tests/frozen/7/one.md.txt"));
    desk.write("po/de.po", frozen);
    let said = desk.run("check -v").succeeds();
    let is_missing = |line: &&str| line.contains(" in src/") || line.contains(" in dot.svg");
    assert_eq!(said.lines().find(is_missing), None);
    desk.write("po/de.po", frozen.replace("Format: 1", "Format: 2"));
    desk.run("check").fails(1, "a newer nimbook wrote this file");
}

#[test]
fn a_page_from_the_right_keeps_its_mathematics_from_the_left() {
    let desk = started("ar");
    desk.run("build").succeeds();
    let sheets = |page| desk.read(page).matches("assets/widget-").count();
    assert!(desk.read("book/ar/one.html").contains(r#"<html lang="ar" dir="rtl""#));
    assert_eq!(sheets("book/ar/one.html"), sheets("book/one.html") + 1);
}
