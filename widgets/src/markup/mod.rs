//! Finds the parts of a view that differ from the one before, so that a redraw leaves the rest alone.

mod element;

use std::rc::Rc;

use self::element::{Element, Shape};

/// Elements whose children the browser's parser leaves exactly as they are written.
const PLAIN: [&str; 5] = ["div", "details", "table", "tbody", "form"];
/// The elements that sentences are made of.
const WORDS: [&str; 4] = ["p", "b", "em", "span"];
/// The elements that counters are made of.
const COUNTERS: [&str; 2] = ["button", "i"];

/// What has changed in an element, and what the text that goes with it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Anything. The text is the whole element.
    Whole,
    /// Its attributes. The text is its start tag.
    Attributes,
    /// It has more children. The text is those.
    Append,
    /// Its words, among which there is no control whose focus could be lost. The text is its content.
    Words,
    /// A row of counters. The text is a list parted by `\0`: the place from which children are
    /// replaced, how many are, the new ones, and then a place, a name and a value for each
    /// attribute that changes. The row's own have no place, and one that goes has `-` before its name.
    Row,
}

/// Makes an [`Edit`] at the element that these places among siblings lead to from the view's root.
pub type Editor<'a> = dyn FnMut(&[u32], Edit, &str) + 'a;

/// The view that is on show, if the page is known to match one.
#[derive(Default)]
pub struct Drawn {
    html: String,
    shape: Option<Rc<Shape>>,
}

impl Drawn {
    /// A view that is on show already.
    pub fn new(html: String) -> Self {
        Self { html, shape: None }
    }

    /// Whether this is the view `html`.
    pub fn is(&self, html: &str) -> bool {
        self.html == html
    }

    /// Has `edit` turn this view into the view `html`.
    pub fn change(self, html: String, edit: &mut Editor<'_>) -> Self {
        let earlier = self.shape.or_else(|| Shape::read(&self.html, None));
        let old = earlier.as_ref().map(|shape| Element { html: &self.html, shape });
        let shape = Shape::read(&html, old);
        match (old, &shape) {
            (Some(old), Some(shape)) => compare(old, Element { html: &html, shape }, &[], edit),
            _ => edit(&[], Edit::Whole, &html),
        }
        Self { html, shape }
    }
}

fn is_same((old, new): &(Element<'_>, Element<'_>)) -> bool {
    Rc::ptr_eq(old.shape, new.shape)
}

fn is_words(element: Element<'_>) -> bool {
    WORDS.contains(&element.name()) && element.children().all(is_words)
}

fn compare(old: Element<'_>, new: Element<'_>, path: &[u32], edit: &mut Editor<'_>) {
    let pairs = || old.children().zip(new.children());
    let is_plain = PLAIN.contains(&new.name())
        && old.name() == new.name()
        && !old.has_text()
        && !new.has_text();
    if let Some(row) = is_plain.then(|| row(old, new)).flatten() {
        edit(path, Edit::Row, &row);
    } else if is_plain
        && old.count() <= new.count()
        && pairs().all(|(old, new)| old.name() == new.name())
    {
        for (place, (old, new)) in (0..).zip(pairs()).filter(|(_, pair)| !is_same(pair)) {
            compare(old, new, &[path, &[place]].concat(), edit);
        }
        if old.tag() != new.tag() {
            edit(path, Edit::Attributes, new.tag());
        }
        if old.count() < new.count() {
            edit(path, Edit::Append, new.between(old.count(), new.count()));
        }
    } else if old.tag() == new.tag() && is_words(old) && is_words(new) {
        edit(path, Edit::Words, new.inside());
    } else {
        edit(path, Edit::Whole, new.html);
    }
}

/// The text of an [`Edit::Row`]. When a heap shrinks all its labels change, and it is far quicker
/// to set them than to parse and replace the counters.
fn row(old: Element<'_>, new: Element<'_>) -> Option<String> {
    let is_counter = |child: Element<'_>| {
        child.count() == 0 && !child.has_text() && COUNTERS.contains(&child.name())
    };
    let is_row = |row: Element<'_>| row.count() > 0 && row.children().all(is_counter);
    if old.count() != new.count() || !is_row(old) || !is_row(new) {
        return None;
    }
    let (mut values, mut from) = (String::new(), 0);
    add_values(&mut values, "", old, new)?;
    for pair @ (old, new) in old.children().zip(new.children()) {
        if !is_same(&pair) && add_values(&mut values, &from.to_string(), old, new).is_none() {
            break;
        }
        from += 1;
    }
    let ends = old.children().rev().zip(new.children().rev());
    let to = from.max(new.count() - ends.take_while(is_same).count());
    Some(format!("{from}\0{}\0{}{values}", to - from, new.between(from, to)))
}

/// Lists the attributes that differ, unless it would take a parser to change `old` into `new`.
fn add_values(list: &mut String, place: &str, old: Element<'_>, new: Element<'_>) -> Option<()> {
    if old.name() != new.name() || new.tag().as_bytes().iter().any(|byte| matches!(byte, b'&' | 0))
    {
        return None;
    }
    let mut olds = old.attributes();
    for (name, value) in new.attributes() {
        let was = olds.iter().position(|(other, _)| *other == name).map(|at| olds.remove(at).1);
        if was != Some(value) {
            list.extend(["\0", place, "\0", name, "\0", value]);
        }
    }
    olds.into_iter().for_each(|(name, _)| list.extend(["\0", place, "\0-", name, "\0"]));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(old: &str, new: &str) -> Vec<(Vec<u32>, Edit, String)> {
        let mut edits = Vec::new();
        Drawn::new(old.into()).change(new.into(), &mut |path, edit, text| {
            edits.push((path.into(), edit, text.into()))
        });
        edits
    }

    #[test]
    fn only_what_differs_is_changed() {
        let old = "<div><div a><p>x</p><input></div><div><i></i></div><div>1<b>t</b></div><div><i></i></div></div>";
        let new = "<div><div b><p>é <b>y</b></p><input></div><div><i></i><i>2</i></div><div>2<b>t</b></div><div></div></div>";
        let expected = [
            (vec![0, 0], Edit::Words, "é <b>y</b>".into()),
            (vec![0], Edit::Attributes, "<div b>".into()),
            (vec![1], Edit::Append, "<i>2</i>".into()),
            (vec![2], Edit::Whole, "<div>2<b>t</b></div>".into()),
            (vec![3], Edit::Whole, "<div></div>".into()),
        ];
        assert_eq!(found(old, new), expected);
    }

    #[test]
    fn the_counters_that_stay_are_relabelled_and_those_that_go_replaced() {
        let old =
            r#"<div a="2"><button b="x" c="2"></button><button b="x" c="1"></button><i></i></div>"#;
        let new = r#"<div a="1"><button b="x" c="1"></button><i d="y"></i><i></i></div>"#;
        let row = ["1", "1", r#"<i d="y"></i>"#, "", "a", "1", "0", "c", "1"].join("\0");
        assert_eq!(found(old, new), [(vec![], Edit::Row, row)]);
    }

    #[test]
    fn a_counter_gains_and_loses_attributes() {
        let (old, new) =
            (r#"<div><i a="x y" b c="="></i></div>"#, r#"<div><i d c="=" e=""></i></div>"#);
        let row =
            ["1", "0", "", "0", "d", "", "0", "e", "", "0", "-a", "", "0", "-b", ""].join("\0");
        assert_eq!(found(old, new), [(vec![], Edit::Row, row)]);
    }

    #[test]
    fn a_value_that_is_escaped_goes_through_the_parser() {
        let counter = r#"<i a="&amp;"></i>"#;
        let row = ["0", "1", counter].join("\0");
        let edits = found(r#"<div><i a="b"></i></div>"#, &format!("<div>{counter}</div>"));
        assert_eq!(edits, [(vec![], Edit::Row, row)]);
    }

    #[test]
    fn a_sentence_with_a_control_is_patched_and_not_rewritten() {
        let (plain, control) = ("<p>x</p>", "<p><b><button>y</button></b></p>");
        assert_eq!(found(plain, control), [(vec![], Edit::Whole, control.into())]);
        assert_eq!(found(control, plain), [(vec![], Edit::Whole, plain.into())]);
    }

    #[test]
    fn with_no_view_before_it_everything_is_changed() {
        assert_eq!(found("", "<div></div>"), [(vec![], Edit::Whole, "<div></div>".into())]);
    }
}
