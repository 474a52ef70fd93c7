//! `nimbook pack pdf`, as far as it goes without a browser.

use crate::Desk;

#[test]
fn a_wrong_page_lists_the_choices() {
    let desk = Desk::with_chapter("Text.");
    desk.write("src/SUMMARY.md", "- [One](one.md)\n- [Two](two.md)\n\n[Tool](tool.md)\n");
    desk.write("src/two.md", "# Two\n");
    desk.write("src/tool.md", "# Tool\n\n```progress\nid = \"mine\"\n```\n");
    for (pages, problem) in [
        ("one,three", "the book has no page `three`"),
        ("tool", "`tool` works only on a screen"),
        ("one,", "--pages has an empty name"),
    ] {
        let message = format!("{problem}. The pages that can be printed are: one, two\n");
        desk.run(&format!("pack pdf --pages {pages} --out a.pdf")).fails(1, &message);
    }
    assert!(!desk.path("a.pdf").exists());
}

#[test]
fn the_options_of_a_pdf_are_refused_where_they_would_do_nothing() {
    let desk = Desk::with_chapter("Text.");
    desk.run("pack site --answers none --out a.zip").fails(1, "go with `pack pdf` alone");
    desk.run("pack pdf --paper a5 --out a.pdf").fails(2, "a4, letter");
    desk.write("theme/index.hbs", "<html><head></head><body>{{{ content }}}</body></html>");
    desk.run("pack pdf --answers none --out a.pdf").fails(1, "<!-- chapters -->");
}

#[test]
fn the_names_for_the_index_must_be_a_list() {
    let desk = Desk::with_chapter("Text.");
    desk.write("book.toml", "[book]\ntitle = \"Small\"\n[output.nimbook]\nindex = \"Guy\"\n");
    desk.run("check").fails(1, "`index` must be a list of names");
}
