//! A book of someone's own: its theorems, its files, and what mdBook lets it set.

use std::fs;

use crate::{Desk, Run, checking::stops};

fn with_options(options: &str, chapter: &str) -> Desk {
    let desk = Desk::with_chapter(chapter);
    desk.write("book.toml", format!("[book]\ntitle = \"Small\"\n[output.nimbook]\n{options}\n"));
    desk
}

fn page(desk: &Desk) -> String {
    desk.run("build").succeeds();
    desk.read("book/one.html")
}

#[test]
fn a_tick_says_what_was_tested_and_a_theorem_may_go_without() {
    let borrowed = "> **Theorem.** Every octal game has period 2. {{test bouton}}";
    assert!(page(&Desk::with_chapter(borrowed)).contains("lost exactly when its nim-sum is 0."));
    let honest = "> **Theorem.** So. {{untested}}\n\n> **Fun fact.** So.\n\n> **House rule.** So.";
    assert!(!page(&Desk::with_chapter(honest)).contains("tested"));
    stops("> **Fact 2.** So.", 3, "write `{{untested}}`");
}

#[test]
fn an_error_in_an_included_file_has_that_file_and_line() {
    let desk = Desk::with_chapter("$1 = 2$\n\n{{#include parts/a.md}}\n\n$1 = 2$ again");
    desk.write("src/parts/a.md", "First\r\n\r\n{{#include ../../b.md:3:}}\r\n\r\nHere $1 = 2$");
    desk.write("b.md", "Not\n\nshown\n\n{{lost 1}}");
    let said = desk.run("check").err;
    for place in ["src/one.md:3:", "src/one.md:7:", "src/parts/a.md:5:", "× b.md:5:", "4 problems"]
    {
        assert!(said.contains(place), "{place}: {said}");
    }
}

#[test]
fn a_first_chapter_in_a_subfolder_has_a_front_page_that_works() {
    let desk = Desk::with_chapter("");
    desk.write("src/SUMMARY.md", "- [First](part/first.md)\n- [One](one.md)\n");
    desk.write("src/part/first.md", "![A dot](dot.svg) [on](../one.md#one)");
    desk.write("src/part/dot.svg", "<svg/>");
    desk.run("build").succeeds();
    let front = desk.read("book/index.html");
    assert!(front.contains(r#"src="part/dot.svg""#) && front.contains(r#"href="one.html#one""#));
    assert!(!front.contains("href=\"../") && front.contains(r#"replace("part/first.html""#));
}

#[test]
fn what_another_site_serves_needs_leave() {
    for outside in [
        "![A](https://example.org/a.png)",
        "<iframe title='A' src='https://example.org/a'></iframe>",
        "<script src=\"//example.org/a.js\"></script>",
    ] {
        stops(outside, 3, r#"allow-origins = ["https://example.org"]"#);
        let allowed = page(&with_options("allow-origins = ['https://example.org/']", outside));
        assert!(allowed.contains("default-src 'self' https://example.org;"));
    }
    with_options("allow-origins = ['example.org; x']", "").run("check").fails(1, "is not one");
}

#[test]
fn options_of_mdbook_work_or_are_said_not_to() {
    let desk =
        with_options("git-repository-url = 'https://example.org/a'\nmathjax-support = true", "");
    let run = Run::of(desk.command("build").env("MDBOOK_BOOK__TITLE", "Other"));
    assert!(run.status == 0 && run.err.starts_with("warning: `mathjax-support` does nothing"));
    let page = desk.read("book/one.html");
    assert!(
        page.contains("One - Other") && page.contains(r#"href="https://example.org/a">Source"#)
    );
}

#[test]
fn code_is_highlighted_and_only_pages_with_code_or_alerts_load_their_sheets() {
    let sheets = |page: &str| page.matches("assets/widget-").count();
    let code = page(&Desk::with_chapter("```python\nif a < 1:  # <b>\n```"));
    assert!(code.contains(r#"<span class="keyword p3">if</span> a &lt; "#), "{code}");
    assert!(code.contains("# &lt;b&gt;"));
    let alert = page(&Desk::with_chapter("> [!NOTE]\n> So."));
    let plain = page(&Desk::with_chapter("```nonesuch\nif\n```"));
    assert_eq!([&code, &alert, &plain].map(|page| sheets(page)), [1, 1, 0]);
}

#[test]
fn a_new_book_has_its_colours_and_builds() {
    for flag in ["", "--empty"] {
        let desk = Desk::new();
        desk.run(&format!("init mine {flag}")).succeeds();
        assert!(desk.read("mine/theme/css/0-variables.css").contains("--accent:"));
        assert_eq!(desk.read("mine/src/SUMMARY.md").matches(".md").count() == 1, !flag.is_empty());
    }
    let desk = Desk::new();
    desk.run("init . --empty").succeeds();
    desk.write("theme/css/0-variables.css", ":root { --accent: #123456 }");
    desk.run("build").succeeds();
    let files = fs::read_dir(desk.path("book/assets")).expect("assets").flatten();
    let sheet =
        files.map(|file| file.path()).find(|it| it.to_string_lossy().contains("assets/book-"));
    let sheet = fs::read_to_string(sheet.expect("a sheet")).expect("text");
    assert!(sheet.contains("--accent:#123456") && sheet.contains("--paper:"));
}

#[test]
fn text_about_a_chapter_has_its_number_and_goes_when_it_goes() {
    let desk = Desk::with_chapter(
        "## {{chapter a.md}}. Gone\n\nIts plan.\n\n### Under it\n\n## {{chapter b.md}}. Kept\n\n\
         | x |\n| - |\n| gone {{chapter a.md}} |\n| kept |\n\n`{{chapter a.md}}`\n\n$1 = 2$",
    );
    desk.write("src/SUMMARY.md", "- [One](one.md)\n- [B](b.md)\n");
    desk.write("src/b.md", "");
    desk.run("check").fails(1, "src/one.md:18: 1 = 2");
    desk.write("src/one.md", desk.read("src/one.md").replace("$1 = 2$", ""));
    let page = page(&desk);
    assert!(
        page.contains("2. Kept") && page.contains("<td>kept") && page.contains("{{chapter a.md}}")
    );
    assert!(!["Gone", "Its plan", "Under it", "<td>gone"].iter().any(|it| page.contains(it)));
}

#[test]
fn the_lesson_plans_and_routes_follow_a_copy_without_its_first_chapter() {
    let desk = Desk::new();
    desk.run("init .").succeeds();
    desk.write(
        "src/SUMMARY.md",
        desk.read("src/SUMMARY.md").replace("- [A game with a past](history.md)\n", ""),
    );
    for file in fs::read_dir(desk.path("src")).expect("chapters").flatten() {
        let (name, text) = (file.path(), fs::read_to_string(file.path()).unwrap_or_default());
        if text.contains("(history.md") && !name.ends_with("teach.md") {
            fs::write(name, text.replace("(history.md", "(https://example.org/"))
                .expect("a chapter");
        }
    }
    desk.run("build").succeeds();
    let plans = desk.read("book/teach.html");
    assert!(plans.contains(">1. The rules<") && plans.contains(">13. The golden queen<"));
    assert!(!plans.contains("A game with a past") && !plans.contains("six-weeks"));
    assert!(plans.contains(">plan 2<"));
}
