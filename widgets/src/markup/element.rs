//! Reads the shape of a view. It reads only what maud writes, in which every `<` and `>` belongs to a tag.

use std::rc::Rc;

/// Where the parts of an element lie, counted from its start, so that it can serve the next view too.
pub struct Shape {
    length: usize,
    /// The length of its start tag.
    content: usize,
    /// Whether it has text beside its children.
    has_text: bool,
    children: Vec<(usize, Rc<Self>)>,
}

impl Shape {
    /// Reads the element that `rest` starts with. What is the same as in `old` is not read again.
    pub fn read(rest: &str, old: Option<Element<'_>>) -> Option<Rc<Self>> {
        if let Some(old) = old.filter(|old| starts_with(rest, old.html)) {
            return Some(old.shape.clone());
        }
        let after = |at, sign| find(rest, at, |byte| byte == sign);
        let content = after(0, b'>')? + 1;
        let mut shape = Self { length: content, content, has_text: false, children: vec![] };
        // These have no end tag.
        if let [.., b'/', b'>']
        | [_, b'i', b'n', b'p', ..]
        | [_, b'i', b'm', b'g', ..]
        | [_, b'b' | b'h', b'r', ..] = rest.as_bytes()[..content]
        {
            return Some(shape.into());
        }
        loop {
            let tag = after(shape.length, b'<')?;
            shape.has_text |= tag > shape.length;
            if rest.as_bytes().get(tag + 1) == Some(&b'/') {
                shape.length = after(tag, b'>')? + 1;
                return Some(shape.into());
            }
            let child =
                Self::read(&rest[tag..], old.and_then(|old| old.child(shape.children.len())))?;
            shape.length = tag + child.length;
            shape.children.push((tag, child));
        }
    }
}

/// The first place from `start` on whose byte is `wanted`.
fn find(text: &str, start: usize, wanted: impl Fn(u8) -> bool) -> Option<usize> {
    Some(start + text.as_bytes().get(start..)?.iter().position(|&byte| wanted(byte))?)
}

/// In WebAssembly the standard library compares a byte at a time, and a large board has 30,000.
fn starts_with(text: &str, start: &str) -> bool {
    let Some(text) = text.as_bytes().get(..start.len()) else { return false };
    let ((words, rest), (others, other_rest)) = (text.as_chunks(), start.as_bytes().as_chunks());
    let same = |(&word, &other)| u64::from_ne_bytes(word) == u64::from_ne_bytes(other);
    words.iter().zip(others).all(same) && rest == other_rest
}

/// An element of a view.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub html: &'a str,
    pub shape: &'a Rc<Shape>,
}

impl<'a> Element<'a> {
    pub fn count(self) -> usize {
        self.shape.children.len()
    }

    pub fn child(self, place: usize) -> Option<Self> {
        let (start, shape) = self.shape.children.get(place)?;
        Some(Self { html: &self.html[*start..start + shape.length], shape })
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        (0..self.count()).filter_map(move |place| self.child(place))
    }

    pub fn has_text(self) -> bool {
        self.shape.has_text
    }

    pub fn tag(self) -> &'a str {
        &self.html[..self.shape.content]
    }

    pub fn name(self) -> &'a str {
        let end = self.html.bytes().position(|byte| byte == b' ' || byte == b'>');
        &self.html[1..end.unwrap_or(1)]
    }

    /// Its children from the place `from` up to the place `to`.
    pub fn between(self, from: usize, to: usize) -> &'a str {
        match &self.shape.children[from..to] {
            [] => "",
            run @ [(start, _), ..] => {
                &self.html[*start..run[run.len() - 1].0 + run[run.len() - 1].1.length]
            }
        }
    }
}
