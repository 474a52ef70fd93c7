//! A patched page equals a fresh drawing, as a browser's parser reads them.

use std::collections::BTreeMap;

use ego_tree::NodeRef;
use nimbook_engine::Random;
use nimbook_widgets::{
    Action, Context, Widget,
    markup::{Drawn, Edit},
    registry,
};

use crate::{offered, widgets};

/// An element, or a text, which has no name.
#[derive(Debug, Default, PartialEq)]
struct Node {
    name: String,
    text: String,
    attributes: BTreeMap<String, String>,
    children: Vec<Self>,
}

impl Node {
    fn of(parsed: NodeRef<'_, scraper::Node>) -> Self {
        let Some(element) = parsed.value().as_element() else {
            let text = parsed.value().as_text().map(|text| text.to_string()).unwrap_or_default();
            return Self { text, ..Self::default() };
        };
        Self {
            name: element.name().into(),
            text: String::new(),
            attributes: element.attrs().map(|(name, value)| (name.into(), value.into())).collect(),
            children: parsed.children().map(Self::of).collect(),
        }
    }

    /// What `theme/js/drawing.js` does.
    fn edit(&mut self, path: &[u32], edit: Edit, html: &str) {
        let mut elements = self.children.iter_mut().filter(|child| !child.name.is_empty());
        match (path, edit) {
            ([place, rest @ ..], _) => {
                elements.nth(*place as usize).expect("an element").edit(rest, edit, html)
            }
            ([], Edit::Append) => self.children.extend(parse(html)),
            ([], Edit::Attributes) => self.attributes = parse(html).remove(0).attributes,
            ([], _) => *self = parse(html).remove(0),
        }
    }
}

fn parse(html: &str) -> Vec<Node> {
    let page = scraper::Html::parse_fragment(&format!("<template>{html}</template>"));
    let content = page.root_element().first_child().and_then(|template| template.first_child());
    content.expect("a template's content").children().map(Node::of).collect()
}

#[test]
fn every_widget_of_the_course_is_patched_into_its_next_view() {
    let drawing = |widget: &dyn Widget| format!("<div>{}</div>", widget.view().body.into_string());
    let mut parts = 0;
    for (kind, id, prepared) in widgets() {
        let (mut context, mut random) = (Context::default(), Random::new(2));
        let mut widget = registry::start(&kind, &prepared.spec).expect("it starts");
        let mut drawn = Drawn::new(drawing(&*widget));
        let mut page = parse(&drawing(&*widget)).remove(0);
        for _ in 0..10 {
            let action = offered(&*widget, &mut random).unwrap_or(Action::Refresh);
            widget.update(action, &mut context);
            let html = drawing(&*widget);
            // A browser would put in a `tbody` of its own, which the paths of edits do not count.
            let mut tables = html.split("<table").skip(1).filter_map(|rest| rest.split_once('>'));
            assert!(tables.all(|(_, inside)| !inside.starts_with("<tr")), "{id} has no tbody");
            drawn = drawn.change(html.clone(), &mut |path, edit, text| {
                parts += usize::from(!path.is_empty());
                page.edit(path, edit, text);
            });
            assert!(page == parse(&html)[0], "{id} is not patched into {html}");
        }
    }
    assert!(parts > 1000, "only {parts} edits were of a part");
}
