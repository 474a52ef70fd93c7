//! A book's own words and syllabus.

use crate::Desk;

const EXERCISE: &str = "```exercise\nid = \"e\"\nskill = \"knots\"\nkind = \"verdict\"\nheaps = [1, 2]\nask = \"?\"\n```";

fn in_latin(words: &str) -> Desk {
    let desk = Desk::with_chapter("{{minutes 2}}");
    desk.write("book.toml", "[book]\ntitle = \"Small\"\nlanguage = \"la\"\n");
    desk.write("words/la.toml", words);
    desk
}

#[test]
fn a_books_words_replace_the_english_as_text_and_the_rest_stays() {
    let desk = in_latin("\u{feff}[frame]\r\nskip = \"<Sali>\"\r\nlicences = '\"Iura\" & c.'\r\n");
    desk.run("build").succeeds();
    let page = desk.read("book/one.html");
    for words in ["&lt;Sali&gt;", "&quot;Iura&quot; &amp; c.", "Dark colours"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn faulty_words_are_refused_with_their_line() {
    for (words, error) in [
        ("[frame]\nskipp = 'a'", "la.toml:2: the interface has no sentence `frame.skipp`"),
        ("[frame]\n\nfound = 'a'", "la.toml:3: `frame.found` has lost its value {count}"),
        ("[frame]\nskip = '{heap}'", "la.toml:2: `frame.skip` has no value {heap}"),
        ("[frame]\nskip = 3", "la.toml:2: `frame.skip` must be some text"),
        ("[frame]\nskip = 'a", "la.toml:2"),
    ] {
        in_latin(words).run("check").fails(1, error);
    }
}

#[test]
fn a_book_has_skills_and_anchors_of_its_own() {
    let desk = Desk::with_chapter(EXERCISE);
    desk.run("check").fails(1, "knots");
    let skill = "[[skills]]\nname = \"knots\"\ntitle = \"Knots\"\nknows = \"rules\"\n";
    let section = |at| format!("{skill}[[sections]]\nmistake = \"carrying\"\nat = \"{at}\"\n");
    desk.write("syllabus.toml", section("one.html#one"));
    desk.run("check").succeeds();
    desk.write("syllabus.toml", section("one.html#two"));
    desk.run("check").fails(1, "syllabus.toml:7: dead anchor");
    desk.write("syllabus.toml", skill.repeat(2));
    desk.run("check").fails(1, "syllabus.toml:6: there are two skills called `knots`");
}

#[test]
fn routes_and_problems_are_checked_against_the_book() {
    let problem = "**Why.** Say why.\n\n<details class=\"answer\" id=\"why\"><summary>Answer</summary>\n\nSo.\n\n</details>\n\n";
    let route = |work: &str| {
        let stage =
            format!("{{ title = 'A', instructions = '', work = [\"one.html\", \"{work}\"] }}");
        format!(
            "[[routes]]\nname = 'short'\ntitle = 'Short'\ndays_apart = 7\nassignments = [{stage}]"
        )
    };
    let desk = Desk::with_chapter(&format!("{problem}[Go](#route=short)"));
    desk.run("check").fails(1, "routes.toml has no route `short`");
    desk.write("src/routes.toml", route("why"));
    desk.run("check").succeeds();
    desk.write("src/routes.toml", route("how"));
    desk.run("check").fails(1, "routes.toml:5: `how` is not");
    Desk::with_chapter(&problem.repeat(2))
        .run("check")
        .fails(1, "two folded answers have the id `why`");
}
