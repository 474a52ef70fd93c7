//! A site is never written among a book's sources or someone's files, however the path is spelt.

use crate::Desk;

#[test]
fn a_path_through_a_missing_folder_does_not_lead_into_the_sources() {
    let desk = Desk::with_chapter("");
    for out in ["new/../src/site", "a/b/../../src", "theme", "new/../theme/site"] {
        desk.run(&format!("build --out {out}")).fails(1, "built from");
    }
    for made in ["new", "a", "src/site", "theme"] {
        assert!(!desk.path(made).exists(), "{made}");
    }
    desk.run("build --out src/new/../../site").succeeds();
    assert!(desk.path("site/one.html").exists() && !desk.path("src/new").exists());
}

#[test]
#[cfg(unix)]
fn a_link_does_not_lead_into_the_sources() {
    let desk = Desk::with_chapter("");
    std::os::unix::fs::symlink("src", desk.path("link")).unwrap();
    desk.run("build --out new/../link/site").fails(1, "built from");
}

#[test]
fn a_path_through_a_missing_folder_does_not_overwrite_other_files() {
    let desk = Desk::with_chapter("");
    desk.write("mine/index.html", "mine");
    desk.run("build --out new/../mine").fails(1, "not from an earlier build");
    assert_eq!(desk.read("mine/index.html"), "mine");
}
