//! Parts a formula into statements, provided that nothing in it could change what they mean.

use super::signs::{Item, Node, text};

/// The statements of a formula, each a chain of sides and relations, or why none can be judged.
pub fn of(nodes: &[Node]) -> Result<Vec<Vec<Node>>, String> {
    let nodes = match nodes {
        [Node { item: Item::Group(Some('('), inner), .. }] => inner,
        _ => nodes,
    };
    if let Some(foreign) = find(nodes, &|node| node.item == Item::Foreign) {
        return Err(format!("`{}` may change what it means", foreign.text));
    }
    let nodes = without_layout(nodes)?;
    if let Some(word) = nodes.windows(3).find(|run| is_operator(run)) {
        return Err(format!("“{}” may be an operation here", word[1].text));
    }
    let statements = nodes.split(|node| node.item == Item::Break).filter(|it| !it.is_empty());
    statements.map(|statement| whole(statement).map(|()| statement.to_vec())).collect()
}

pub fn is_relation(node: &Node) -> bool {
    matches!(node.item, Item::Relation(_))
}

/// The first node, at any depth, that passes the test.
pub fn find<'a>(nodes: &'a [Node], test: &dyn Fn(&Node) -> bool) -> Option<&'a Node> {
    nodes.iter().find_map(|node| if test(node) { Some(node) } else { find(node.inner(), test) })
}

/// A new line or column goes on with a statement if a sign stands next to it, and otherwise ends it.
fn without_layout(nodes: &[Node]) -> Result<Vec<Node>, String> {
    let is_space = |node: &Node| matches!(node.item, Item::Layout | Item::Gap);
    let joins = |node: &Node| matches!(node.item, Item::Relation(_) | Item::Sign(_));
    let runs = Vec::from_iter(nodes.chunk_by(|a, b| is_space(a) == is_space(b)));
    let mut kept = Vec::new();
    for (place, run) in runs.iter().enumerate() {
        let (last, next) = (kept.last(), runs.get(place + 1).map(|run| &run[0]));
        match (last, next) {
            _ if !is_space(&run[0]) => kept.extend_from_slice(run),
            (Some(last), Some(next)) if !joins(last) && last.item != Item::Break => {
                let is_wide = run.iter().any(|node| node.item == Item::Layout);
                if is_wide && next.item == Item::Sign('−') {
                    return Err("a minus after a break may begin a statement, or go on".into());
                } else if !joins(next) && next.item != Item::Break {
                    kept.push(if is_wide { Node::single(",") } else { run[0].clone() });
                }
            }
            _ => {}
        }
    }
    Ok(kept)
}

/// As in `5 \text{ and } 3 = 1`.
fn is_operator(run: &[Node]) -> bool {
    let is_number = |node: &Node| matches!(node.item, Item::Numeral | Item::Group(None, _));
    run[1].text.eq_ignore_ascii_case("and") && is_number(&run[0]) && is_number(&run[2])
}

/// Whether a statement stands by itself, with no words or loose ends that may bear on its neighbours.
fn whole(statement: &[Node]) -> Result<(), String> {
    let sides = Vec::from_iter(statement.split(is_relation));
    if let Some(words) = sides.iter().find_map(|side| words_among_numbers(side)) {
        return Err(format!("“{}” may change what it means", words.text));
    }
    let is_marked = |node: &Node| matches!(node.item, Item::Wrong(_) | Item::Unchecked);
    let is_loose = |side: &&[Node]| side.last().is_none_or(|it| matches!(it.item, Item::Sign(_)));
    match sides.len() {
        1 if !statement.iter().any(is_marked) => {
            Err(format!("`{}` is no statement, and may be part of one", text(statement)))
        }
        // As in `1 << 2` and `3 -> 2`.
        count if sides[..count - 1].iter().skip(usize::from(sides[0].is_empty())).any(is_loose) => {
            Err("two signs together may be one that is not known".into())
        }
        _ => Ok(()),
    }
}

/// Words may name a side, as in `\text{value}(5)`, or be a subscript. Any others may be a unit or an operation.
fn words_among_numbers(side: &[Node]) -> Option<&Node> {
    let is_attached = |node: &Node| matches!(node.item, Item::Group(..) | Item::Sign('_'));
    let rest = match side {
        [name, rest @ ..] if name.item == Item::Words && rest.iter().all(is_attached) => rest,
        _ => side,
    };
    rest.iter().find_map(|node| match &node.item {
        Item::Words => Some(node),
        Item::Group(Some(_), inner) => find(inner, &|node| node.item == Item::Words),
        _ => None,
    })
}
