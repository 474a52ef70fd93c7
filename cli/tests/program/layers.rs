//! Within each crate, no chain of imports leads from a folder back to itself.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    path::Path,
};

use regex::Regex;
use walkdir::WalkDir;

/// The first name of each path that follows `start`, as in `crate::{a::{b, c}, d}`.
fn names_after(start: &str, text: &str) -> Vec<String> {
    let token = Regex::new(r"\w+|::|\S").expect("a pattern");
    let mut names = Vec::new();
    for (at, _) in text.match_indices(start) {
        let (mut depth, mut is_first) = (0, true);
        for token in token.find_iter(&text[at + start.len()..]).map(|token| token.as_str()) {
            depth += i32::from(token == "{") - i32::from(token == "}");
            names.extend((is_first && token != "{").then(|| token.to_owned()));
            is_first = depth == 1 && ["{", ","].contains(&token);
            if depth == 0 {
                break;
            }
        }
    }
    names
}

/// The top modules that each top module imports, directly or by a name that the root exports.
fn imports(sources: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let root = fs::read_to_string(sources.join("lib.rs")).unwrap_or_default();
    let export = Regex::new(r"pub use (\w+)::([^;]*);").expect("a pattern");
    let home = |name: String| {
        let has_name = |names: &str| {
            names.split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it == name)
        };
        let is_module = sources.join(&name).exists() || sources.join(format!("{name}.rs")).exists();
        let found = export.captures_iter(&root).find(|line| !is_module && has_name(&line[2]));
        found.map_or(name.clone(), |line| line[1].to_owned())
    };
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for file in
        WalkDir::new(sources).into_iter().flatten().filter(|file| file.file_type().is_file())
    {
        let top =
            file.path().strip_prefix(sources).expect("a source").iter().next().expect("a name");
        let top = top.to_string_lossy().replace(".rs", "");
        let text = fs::read_to_string(file.path()).expect("text");
        let code =
            Vec::from_iter(text.lines().filter(|line| !line.trim().starts_with("//"))).join("\n");
        let used = names_after("crate::", &code).into_iter().map(home);
        // The old paths that `compat` keeps are the one way back up.
        imports
            .entry(top.clone())
            .or_default()
            .extend(used.filter(|to| *to != top && to != "compat"));
    }
    imports
}

/// The shortest chain of imports that leads from one module to another.
fn chain<'a>(
    imports: &'a BTreeMap<String, BTreeSet<String>>,
    from: &'a str,
    to: &str,
) -> Option<Vec<&'a str>> {
    let (mut waiting, mut reached) = (VecDeque::from([vec![from]]), BTreeSet::new());
    while let Some(chain) = waiting.pop_front() {
        let last = chain[chain.len() - 1];
        if last == to {
            return Some(chain);
        }
        let next = imports.get(last).into_iter().flatten().filter(|next| reached.insert(*next));
        waiting.extend(next.map(|next| [&chain[..], &[next.as_str()]].concat()));
    }
    None
}

#[test]
fn no_two_folders_import_each_other() {
    let mut circles = Vec::new();
    for name in ["engine", "course", "widgets", "classroom", "cutter", "cli"] {
        let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        let imports = imports(&sources);
        let folders = Vec::from_iter(imports.keys().filter(|module| sources.join(module).is_dir()));
        for (place, one) in folders.iter().enumerate() {
            for other in &folders[..place] {
                let circle = chain(&imports, one, other).zip(chain(&imports, other, one));
                circles.extend(circle.map(|circle| format!("{name}: {circle:?}")));
            }
        }
    }
    assert!(circles.is_empty(), "{circles:#?}");
}
