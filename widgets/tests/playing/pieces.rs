//! A page loads the code that its widgets enter as they are first drawn, so no widget may enter more later.

use std::collections::BTreeSet;

use nimbook_engine::Random;
use nimbook_entry::entered_by;
use nimbook_widgets::{Action, Context, registry};

use crate::{offered, widgets};

#[test]
fn no_widget_of_the_course_enters_more_in_play_than_in_its_first_drawing() {
    let mut seen = BTreeSet::new();
    // The other pages load every game and kind.
    for (kind, id, prepared) in widgets().filter(|(.., prepared)| !prepared.needs_exercises) {
        let (mut context, mut random) = (Context::default(), Random::new(1));
        let (mut widget, loaded) = entered_by(|| {
            let widget = registry::start(&kind, &prepared.spec).expect("it starts");
            prepared.root(&kind, &id, &mut context);
            widget
        });
        let ((), played) = entered_by(|| {
            for _ in 0..60 {
                let action = offered(&*widget, &mut random).unwrap_or(Action::Refresh);
                widget.update(action, &mut context);
            }
        });
        // Nim is in the core.
        let missing =
            Vec::from_iter(played.difference(&loaded).filter(|entry| !entry.ends_with("::Nim")));
        assert!(missing.is_empty(), "{id} enters {missing:?}");
        seen.extend(played);
    }
    assert!(seen.iter().any(|entry| entry.ends_with("::Kayles")), "{seen:?}");
}
