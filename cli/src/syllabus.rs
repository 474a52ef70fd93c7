//! A book's own skills and anchors: `syllabus.toml`.

use std::path::Path;

use anyhow::Result;
use nimbook_widgets::syllabus::Syllabus;

use crate::{
    book::{Folder, SYLLABUS},
    chapter::Link,
    error::{self, BookErrors, Place},
};

/// The book's syllabus, and its anchors as links to check. A book without one has the course's.
pub fn read(folder: &Folder) -> Result<(Syllabus, Vec<Link>)> {
    let Some(source) = folder.source(Path::new(SYLLABUS))? else {
        return Ok((Syllabus::built_in(), Vec::new()));
    };
    let syllabus: Syllabus = error::read_toml(&source)?;
    let place = |value: &str| Place::of_value(&source, value);
    for (count, topic) in syllabus.skills.iter().enumerate() {
        if syllabus.skills[..count].iter().any(|earlier| earlier.name == topic.name) {
            let error =
                place(&topic.name).problem(format!("there are two skills called `{}`", topic.name));
            return Err(BookErrors(vec![error]).into());
        }
    }
    let link =
        |at: &String| Link { page: "index.html".into(), target: at.clone(), place: place(at) };
    let links = syllabus.sections.iter().map(|section| link(&section.at)).collect();
    Ok((syllabus, links))
}
