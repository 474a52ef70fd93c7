//! A page loads the pieces that its widgets declare, so no widget may enter another.

use std::{collections::BTreeSet, fs, path::Path};

use nimbook_engine::{Piece, Random, piece};
use nimbook_widgets::{Action, Claims, Heading, Widget, World, beyond, catalogue, nim};

/// The kind and the body of every block in the course.
fn blocks() -> Vec<(String, toml::Table)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src");
    let files = fs::read_dir(folder).expect("the course").map(|file| file.expect("a file").path());
    let chapters = files.filter_map(|file| fs::read_to_string(file).ok());
    let block = |text: &str| {
        let (kind, body) = text.split_once('\n')?;
        Some((kind.to_owned(), body.parse().ok()?))
    };
    chapters
        .flat_map(|text| Vec::from_iter(text.split("```").skip(1).step_by(2).filter_map(block)))
        .collect()
}

/// Something that the view lets a reader do.
fn offered(widget: &dyn Widget, random: &mut Random) -> Option<Action> {
    let html = widget.view().body.into_string();
    let number = random.below(4).to_string();
    let action = |tag: &str| {
        let value = |name| Some(tag.split_once(&format!(" {name}=\""))?.1.split_once('"')?.0);
        let place = |name| value(name)?.parse::<usize>().ok();
        match (value("data-action"), value("name")) {
            _ if tag.contains("type=\"submit\"") => Some(Action::Submit),
            (Some(name), _) => Some(Action::of_button(name, place("data-value").unwrap_or(0))),
            (_, Some(name)) => Some(Action::Set { name: name.into(), value: number.clone() }),
            _ => {
                Some(Action::Take { heap: place("data-heap")?, count: place("data-take")? as u64 })
            }
        }
    };
    let mut actions = Vec::from_iter(html.split('>').filter_map(action));
    // A board has so many buttons that the few others would hardly be pressed.
    if random.below(2) == 0 {
        actions.retain(|action| !matches!(action, Action::Take { .. } | Action::Pick(_)));
    }
    widget.pause().map(|_| Action::Tick).or_else(|| random.pick(&Vec::from_iter(&actions)).cloned())
}

#[test]
fn no_widget_of_the_course_enters_a_piece_that_it_has_not_declared() {
    let mut seen = BTreeSet::new();
    for (kind, mut body) in blocks() {
        let id = body.remove("id").map(|id| id.to_string()).unwrap_or_default();
        body.remove("title");
        let heading = Heading { id: &id, title: None };
        let prepared =
            [catalogue::prepare, nim::prepare, beyond::prepare].into_iter().find_map(|prepare| {
                prepare(&kind, heading, body.clone(), &mut Claims::default())
                    .expect("a sound block")
            });
        // The other kinds load every piece before their own.
        let Some(prepared) = prepared else { continue };
        let declared = Vec::from_iter(prepared.pieces.iter().flat_map(|piece| piece.with_needs()));

        piece::take_entered();
        let starts = [catalogue::start, nim::start, beyond::start];
        let mut widget =
            starts.iter().find_map(|start| start(&kind, &prepared.spec)).expect("it starts");
        let (mut world, mut random) = (World::default(), Random::new(1));
        for _ in 0..60 {
            let action = offered(&*widget, &mut random).unwrap_or(Action::Refresh);
            widget.update(action, &mut world);
        }
        for piece in piece::take_entered() {
            assert!(declared.contains(&piece), "{id} enters {piece:?}");
            seen.insert(piece);
        }
    }
    let tools = [Piece::Study, Piece::Classroom];
    assert_eq!(seen, Piece::ALL.into_iter().filter(|piece| !tools.contains(piece)).collect());
}
