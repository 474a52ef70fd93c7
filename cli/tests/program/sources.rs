//! Which of a book's files reach its site, and how.

use crate::Desk;

#[test]
#[cfg(unix)]
fn what_editors_leave_among_the_sources_is_ignored() {
    let desk = Desk::with_chapter("");
    desk.write("src/.htaccess", "mine");
    desk.write("src/deep/notes.txt", "mine");
    desk.write("theme/css/mine.css", ".mine {}");
    desk.run("build --out clean").succeeds();
    assert_eq!([desk.read("clean/.htaccess"), desk.read("clean/deep/notes.txt")], ["mine"; 2]);

    for folder in ["src", "src/deep", "theme/css"] {
        for file in ["a.md~", ".a.md.swp", ".a.md.swo", "#a.md#", ".~lock.a.odt#", ".DS_Store"] {
            desk.write(&format!("{folder}/{file}"), ".draft { color: red }");
        }
        // Emacs locks a file with a link that leads nowhere.
        let lock = desk.path(&format!("{folder}/.#a.md"));
        std::os::unix::fs::symlink("me@computer.1234", lock).unwrap();
    }
    desk.run("build --out edited").succeeds();
    assert_eq!(desk.read("edited/.nimbook-site"), desk.read("clean/.nimbook-site"));
}

#[test]
fn a_template_can_link_to_the_source_of_its_chapter() {
    let desk = Desk::with_chapter("");
    desk.write("book.toml", "[output.nimbook]\nedit-url-template = \"/edit/{path}\"\n");
    desk.write("theme/index.hbs", "<a href=\"{{git_repository_edit_url}}\"></a>{{{content}}}");
    desk.run("build").succeeds();
    assert!(desk.read("book/one.html").contains(r#"href="/edit/src/one.md""#));
}
