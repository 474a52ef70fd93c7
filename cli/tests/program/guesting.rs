//! `nimbook install`, and the preprocessor inside mdBook's own driver.

use std::{fs, process::Stdio};

use mdbook_driver::{MDBook, book::Book};
use mdbook_katex::preprocess::KatexProcessor;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use crate::{Desk, Run};

fn installed(settings: &str, chapter: &str) -> Desk {
    let desk = Desk::with_chapter(chapter);
    desk.write("book.toml", format!("[book]\ntitle = \"Small\"\n{settings}"));
    desk.run("install").succeeds();
    desk
}

/// Runs the preprocessor as mdBook does, after mdbook-katex or before it.
fn preprocess(desk: &Desk, renderer: &str, is_after_katex: bool) -> Run {
    let MDBook { root, config, mut book, .. } = MDBook::load(desk.path("")).expect("a book");
    let context = PreprocessorContext::new(root, config, renderer.into());
    if is_after_katex {
        book = KatexProcessor.run(&context, book).expect("formulas");
    }
    desk.write("input.json", serde_json::json!([context, book]).to_string());
    let input = fs::File::open(desk.path("input.json")).expect("the input");
    Run::of(desk.command("preprocess").stdin(Stdio::from(input)))
}

fn text(run: Run) -> String {
    let book: Book = serde_json::from_str(&run.succeeds()).expect("a book");
    book.chapters().map(|chapter| chapter.content.as_str()).collect()
}

#[test]
fn install_only_adds_to_the_settings_and_a_second_run_changes_nothing() {
    let own = "\u{feff}# Mine\r\n[book]\r\ntitle   = 'Small' # spaced\r\n\r\n[output.html]\r\nadditional-js = [ 'a.js' ]\r\n";
    let desk = Desk::with_chapter("");
    desk.write("book.toml", own);
    assert!(desk.run("install").succeeds().starts_with("Added"));
    let once = desk.read("book.toml");
    assert!(
        once.starts_with(own.trim_end_matches(" ]\r\n"))
            && once.contains("[preprocessor.nimbook]\r\n")
    );

    let times = || {
        ["book.toml", "nimbook.js", "src/nimbook-widgets/notices.txt"]
            .map(|file| desk.path(file).metadata().and_then(|it| it.modified()).expect("a time"))
    };
    let before = times();
    assert!(desk.run("install .").succeeds().contains("already"));
    text(preprocess(&desk, "html", false));
    assert_eq!((desk.read("book.toml"), times()), (once, before));
}

#[test]
fn install_refuses_what_it_would_spoil() {
    Desk::new().run("install").fails(1, "mdbook init");
    for (file, content, message) in [
        ("book.toml", "[output.nimbook]", "gives them already"),
        ("book.toml", "[output.markdown]", "no [output.html]"),
        ("book.toml", "[book", "book.toml"),
        ("nimbook.css", "p { color: red }", "not nimbook's"),
    ] {
        let desk = Desk::with_chapter("");
        desk.write(file, content);
        let settings = desk.read("book.toml");
        desk.run("install").fails(1, message);
        assert_eq!((desk.read("book.toml"), desk.read(file)), (settings, content.into()));
        assert!(!desk.path("nimbook.js").exists());
    }
}

#[test]
fn a_build_brings_the_files_up_to_date() {
    let desk = installed("", "");
    let script = desk.read("nimbook.js");
    fs::remove_dir_all(desk.path("src/nimbook-widgets")).expect("the folder");
    desk.write("syllabus.toml", "skills = []");
    text(preprocess(&desk, "html", false));
    assert!(
        desk.path("src/nimbook-widgets/notices.txt").exists() && desk.read("nimbook.js") != script
    );
}

#[test]
fn what_is_not_ours_is_left_as_it_is() {
    let foreign = "{{ name }} {{end}} {{value | round 2}} {{test}} {{ for x in list }} {{#quiz a.toml}} \
                   {{0}} {{2024}} {{1, 2}} {{value 3}} {{blank line}} {{paper}} {{held by}} $1 + 1 = 0$ {{ \
                   $a$ costs $5 ∎\n\n> **Theorem.** So.\n\n<div>{{won 1}} $b$</div>\n\n[a](gone.md)\n\n\
                   ```graph\nA -> B\n```\n\n```admonish\nid = \"a\"\n```\n\n```rules\nBe kind.\n```\n\n\
                   ```game\ntitle = \"Chess\"\n```";
    let desk = installed("", foreign);
    assert_eq!(text(preprocess(&desk, "html", false)), desk.read("src/one.md"));

    let desk = installed("", "{{lost 1}}");
    assert_eq!(text(preprocess(&desk, "markdown", false)), desk.read("src/one.md"));
    let supports = |renderer| desk.run(&format!("preprocess supports {renderer}")).status;
    assert_eq!(["html", "epub"].map(supports), [0, 1]);
}

#[test]
fn faults_have_their_saved_lines_before_mdbook_katex_and_after_it() {
    let chapter = "$$\n5 \\xor 7 = 8\n$$\n\n$x^{{1}}$ and {{lost 1}}\n\n```mark\nid = \"m\"\n```";
    let desk = installed("[preprocessor.katex]\noutput = \"htmlAndMathml\"\n", chapter);
    desk.write(
        "book.toml",
        desk.read("book.toml").replace("output = ", "macros = \"m.txt\"\noutput = "),
    );
    desk.write("m.txt", "\\xor:\\oplus");
    for is_after_katex in [false, true] {
        let said = preprocess(&desk, "html", is_after_katex).err;
        for fault in [
            "one.md:3: 5 ⊕ 7 = 8 is false",
            "one.md:7: (1) is won",
            "one.md:9: `mark` needs",
            "3 problems",
        ] {
            assert!(said.contains(fault), "{fault}: {said}");
        }
    }
}

#[test]
fn a_nim_sum_is_checked_in_any_chapter_and_other_sums_only_beside_something_of_ours() {
    for chapter in ["$(1 \\oplus 1) = 2$", "$1 + 1 = 0$ {{1 2}}"] {
        preprocess(&installed("", chapter), "html", false).fails(1, r"\unchecked{…}");
    }
}

#[test]
fn a_position_of_a_game_from_another_chapter_is_something_of_ours() {
    let desk = installed("", "$1 + 1 = 0$ {{won Top in mine}}");
    desk.write("src/SUMMARY.md", "- [One](one.md)\n- [Two](two.md)\n");
    desk.write(
        "src/two.md",
        "```rules\nid = \"mine\"\n[positions]\nTop = [\"End\"]\nEnd = []\n```",
    );
    preprocess(&desk, "html", false).fails(1, "1 + 1 = 0 is false");
}

#[test]
fn the_marks_are_typeset_and_nothing_is_left_for_mdbook_katex_to_misread() {
    let chapter = "$\\wrong{1 = 2}$\n\n```guess\nid = \"g\"\nask = 'Is $a_1$ worth \\$5?'\nwhy = \"So.\"\nheaps = [1]\nis = \"won\"\n```";
    let desk = installed("[preprocessor.katex]\nno-css = true\n", chapter);
    for is_after_katex in [false, true] {
        let text = text(preprocess(&desk, "html", is_after_katex));
        assert!(!text.contains(['$', '\\', '`']) && text.contains("<mn>2</mn>"), "{text}");
    }
}
