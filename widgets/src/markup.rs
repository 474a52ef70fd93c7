//! Finds the parts of a view that differ from the one before, so that a redraw leaves the rest alone.
//!
//! It reads only what maud writes, in which every `<` and `>` belongs to a tag.

/// Elements whose children the browser's parser leaves exactly as they are written.
const PLAIN: [&str; 5] = ["div", "details", "table", "tbody", "form"];
/// The elements that sentences are made of.
const WORDS: [&str; 4] = ["p", "b", "em", "span"];

/// One element of the new view, by the places of its ancestors among their siblings.
#[derive(Debug, PartialEq, Eq)]
pub struct Change<'a> {
    /// The way to it from the view's root.
    pub path: Vec<u32>,
    /// What to do there.
    pub edit: Edit,
    /// The HTML that the edit needs.
    pub html: &'a str,
}

/// What has changed in an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Anything. The HTML is the whole element.
    Whole,
    /// Its attributes. The HTML is its start tag.
    Attributes,
    /// It has more children. The HTML is those.
    Append,
    /// Its words, among which there is no control whose focus could be lost. The HTML is its content.
    Words,
}

/// An element of a view.
struct Node<'a> {
    html: &'a str,
    /// The length of its start tag.
    content: usize,
    /// Whether it has text beside its children.
    has_text: bool,
    children: Vec<Self>,
}

impl<'a> Node<'a> {
    /// Reads the element that `rest` starts with.
    fn read(rest: &'a str) -> Option<Self> {
        let content = rest.find('>')? + 1;
        let mut node = Self { html: &rest[..content], content, has_text: false, children: vec![] };
        // These have no end tag.
        if let [.., b'/', b'>']
        | [_, b'i', b'n', b'p', ..]
        | [_, b'i', b'm', b'g', ..]
        | [_, b'b' | b'h', b'r', ..] = node.html.as_bytes()
        {
            return Some(node);
        }
        let mut at = content;
        loop {
            let text = rest[at..].find('<')?;
            node.has_text |= text > 0;
            at += text;
            if rest[at..].starts_with("</") {
                node.html = &rest[..=at + rest[at..].find('>')?];
                return Some(node);
            }
            let child = Self::read(&rest[at..])?;
            at += child.html.len();
            node.children.push(child);
        }
    }

    fn tag(&self) -> &'a str {
        &self.html[..self.content]
    }

    fn name(&self) -> &'a str {
        let end = self.html.bytes().position(|byte| byte == b' ' || byte == b'>');
        &self.html[1..end.unwrap_or(1)]
    }

    /// What it holds, apart from the first `skipped` bytes.
    fn inside(&self, skipped: usize) -> &'a str {
        let end = self.html.len() - self.name().len() - "</>".len();
        self.html.get(self.content + skipped..end).unwrap_or_default()
    }

    fn is_words(&self) -> bool {
        WORDS.contains(&self.name()) && self.children.iter().all(Self::is_words)
    }

    /// Adds what turns `old`, which is at `path`, into this.
    fn compare(&self, old: &Self, path: &[u32], changes: &mut Vec<Change<'a>>) {
        let change = |edit, html| Change { path: path.into(), edit, html };
        let pairs = || old.children.iter().zip(&self.children);
        let is_plain = |node: &Self| PLAIN.contains(&node.name()) && !node.has_text;
        if is_plain(self)
            && is_plain(old)
            && self.name() == old.name()
            && old.children.len() <= self.children.len()
            && pairs().all(|(old, new)| old.name() == new.name())
        {
            let mut kept = 0;
            for (place, (old, new)) in (0..).zip(pairs()) {
                kept += new.html.len();
                if old.html != new.html {
                    new.compare(old, &[path, &[place]].concat(), changes);
                }
            }
            if old.tag() != self.tag() {
                changes.push(change(Edit::Attributes, self.tag()));
            }
            if old.children.len() < self.children.len() {
                changes.push(change(Edit::Append, self.inside(kept)));
            }
        } else if old.tag() == self.tag() && old.is_words() && self.is_words() {
            changes.push(change(Edit::Words, self.inside(0)));
        } else {
            changes.push(change(Edit::Whole, self.html));
        }
    }
}

/// What turns the element `old` into the element `new`.
pub fn changes<'a>(old: &'a str, new: &'a str) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    match Node::read(old).and_then(|old| Some((old, Node::read(new)?))) {
        Some((old, new)) => new.compare(&old, &[], &mut changes),
        None => changes.push(Change { path: Vec::new(), edit: Edit::Whole, html: new }),
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found<'a>(old: &'a str, new: &'a str) -> Vec<(Vec<u32>, Edit, &'a str)> {
        changes(old, new)
            .into_iter()
            .map(|change| (change.path, change.edit, change.html))
            .collect()
    }

    #[test]
    fn only_what_differs_is_changed() {
        let old = "<div><div a><p>x</p><input></div><div><i></i></div><div>1<b>t</b></div><div><i></i></div></div>";
        let new = "<div><div b><p>é <b>y</b></p><input></div><div><i></i><i>2</i></div><div>2<b>t</b></div><div></div></div>";
        let expected = [
            (vec![0, 0], Edit::Words, "é <b>y</b>"),
            (vec![0], Edit::Attributes, "<div b>"),
            (vec![1], Edit::Append, "<i>2</i>"),
            (vec![2], Edit::Whole, "<div>2<b>t</b></div>"),
            (vec![3], Edit::Whole, "<div></div>"),
        ];
        assert_eq!(found(old, new), expected);
    }

    #[test]
    fn a_sentence_with_a_control_is_patched_and_not_rewritten() {
        let (plain, control) = ("<p>x</p>", "<p><b><button>y</button></b></p>");
        assert_eq!(found(plain, control), [(vec![], Edit::Whole, control)]);
        assert_eq!(found(control, plain), [(vec![], Edit::Whole, plain)]);
    }

    #[test]
    fn with_no_view_before_it_everything_is_changed() {
        assert_eq!(found("", "<div></div>"), [(vec![], Edit::Whole, "<div></div>")]);
    }
}
