//! Finds the parts of a view that differ from the one before, so that a redraw leaves the rest alone.
//!
//! It reads only what maud writes, in which every `<` and `>` belongs to a tag.

/// Elements whose children the browser's parser leaves exactly as they are written.
const PLAIN: [&str; 5] = ["<div", "<details", "<table", "<tbody", "<form"];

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
}

/// An element's start tag and its children, unless it has text of its own.
fn parts(element: &str) -> Option<(&str, Vec<&str>)> {
    let (start, end) = (element.find('>')? + 1, element.rfind('<')?);
    let inside =
        element.get(start..end).filter(|_| PLAIN.iter().any(|tag| element.starts_with(tag)))?;
    let (mut children, mut depth, mut from, mut at) = (Vec::new(), 0usize, 0, 0);
    let bytes = inside.as_bytes();
    while at < bytes.len() {
        let open = at
            + bytes[at..]
                .iter()
                .position(|&byte| byte == b'<')
                .filter(|&text| depth > 0 || text == 0)?;
        at = open + inside[open..].find('>')? + 1;
        match &bytes[open + 1..at] {
            [b'/', ..] => depth = depth.checked_sub(1)?,
            // These have no end tag.
            [.., b'/', b'>']
            | [b'i', b'n', b'p', ..]
            | [b'i', b'm', b'g', ..]
            | [b'b' | b'h', b'r', ..] => {}
            _ => depth += 1,
        }
        if depth == 0 {
            children.push(&inside[std::mem::replace(&mut from, at)..at]);
        }
    }
    (depth == 0).then_some((&element[..start], children))
}

/// What turns the element `old` into the element `new`.
pub fn changes<'a>(old: &str, new: &'a str, path: &[u32]) -> Vec<Change<'a>> {
    let change = |edit, html| Change { path: path.into(), edit, html };
    let name = |element: &str| element.split([' ', '>']).next().map(str::to_owned);
    if old == new {
        return Vec::new();
    }
    let Some(((old_tag, olds), (new_tag, news))) =
        parts(old).and_then(|old| Some((old, parts(new)?)))
    else {
        return vec![change(Edit::Whole, new)];
    };
    if name(old) != name(new)
        || olds.len() > news.len()
        || olds.iter().zip(&news).any(|(old, new)| old != new && name(old) != name(new))
    {
        return vec![change(Edit::Whole, new)];
    }
    let kept = new_tag.len() + news[..olds.len()].iter().map(|child| child.len()).sum::<usize>();
    let added = &new[kept..new.rfind('<').unwrap_or(kept)];
    let own = [
        (old_tag != new_tag).then(|| change(Edit::Attributes, new_tag)),
        (!added.is_empty()).then(|| change(Edit::Append, added)),
    ];
    let inner = (0..)
        .zip(olds.iter().zip(&news))
        .flat_map(|(place, (old, new))| changes(old, new, &[path, &[place]].concat()));
    inner.chain(own.into_iter().flatten()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_changed() {
        let old = "<div><div a><p>x</p><input></div><div><i></i></div><div>1<b>t</b></div><div><i></i></div></div>";
        let new = "<div><div b><p>y</p><input></div><div><i></i><i>2</i></div><div>2<b>t</b></div><div></div></div>";
        let found: Vec<_> = changes(old, new, &[])
            .into_iter()
            .map(|change| (change.path, change.edit, change.html))
            .collect();
        let expected = [
            (vec![0, 0], Edit::Whole, "<p>y</p>"),
            (vec![0], Edit::Attributes, "<div b>"),
            (vec![1], Edit::Append, "<i>2</i>"),
            (vec![2], Edit::Whole, "<div>2<b>t</b></div>"),
            (vec![3], Edit::Whole, "<div></div>"),
        ];
        assert_eq!(found, expected);
    }
}
