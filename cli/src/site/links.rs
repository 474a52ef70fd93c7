//! Checks links, anchors and ids against the pages that mdBook really wrote.

use std::{collections::BTreeMap, sync::LazyLock};

use anyhow::Result;
use lol_html::element;
use nimbook_engine::Position;
use nimbook_widgets::{MATCH_PAGE, Setup, assignable::Route, check_match_link, solving::Query};
use percent_encoding::percent_decode_str;
use regex::Regex;

use super::html;
use crate::{
    chapter::{Findings, Link},
    error::BookError,
    files::Files,
    pattern::pattern,
};

pub static OUTSIDE: LazyLock<Regex> = LazyLock::new(|| pattern("^([a-zA-Z][a-zA-Z0-9+.-]*:|//)"));

/// The ids of each page.
type Anchors<'a> = BTreeMap<&'a str, Vec<String>>;

/// On the pages in `solvers`, a fragment may name a position that no board holds.
pub fn check(
    findings: &Findings,
    files: &Files,
    solvers: &[String],
    routes: &[Route],
) -> Result<Vec<BookError>> {
    let pages =
        files.iter().filter(|(path, _)| path.ends_with(".html") && *path != super::paper::PAGE);
    let anchors: Anchors<'_> =
        pages.map(|(path, page)| Ok((path.as_str(), ids(page)?))).collect::<Result<_>>()?;

    let dead = findings.links.iter().chain(&findings.sources).filter_map(|link| {
        Some(link.place.problem(follow(link, files, &anchors, solvers, routes).err()?))
    });
    // The print page joins all chapters, so a heading anywhere can clash with a widget.
    let clashes = findings.ids.iter().filter_map(|(id, (page, place))| {
        let clashes = |other: &str, ids: &[String]| {
            let own = usize::from(
                other == page
                    || (other == "index.html"
                        && anchors.get(page.as_str()).is_some_and(|same| same == ids)),
            );
            ids.iter().filter(|&used| used == id).count() > own
        };
        let (other, _) = anchors.iter().find(|(other, ids)| clashes(other, ids))?;
        Some(place.problem(format!(
            "the id `{id}` is also the id of a heading or element in {other}; rename one"
        )))
    });
    Ok(dead.chain(clashes).collect())
}

pub fn ids(page: &[u8]) -> Result<Vec<String>> {
    let mut ids = Vec::new();
    let note = element!("[id]", |element| {
        ids.extend(element.get_attribute("id"));
        Ok(())
    });
    html::rewrite(&String::from_utf8_lossy(page), vec![note], &[])?;
    Ok(ids)
}

fn follow(
    link: &Link,
    files: &Files,
    anchors: &Anchors<'_>,
    solvers: &[String],
    routes: &[Route],
) -> Result<(), String> {
    let target = &link.target;
    if OUTSIDE.is_match(target) {
        return Ok(());
    }
    let (address, fragment) = target.split_once('#').unwrap_or((target, ""));
    let path =
        percent_decode_str(address.split('?').next().unwrap_or_default()).decode_utf8_lossy();
    let page = resolve(&link.page, &path).filter(|page| files.contains_key(page));
    let page = page.ok_or_else(|| format!("dead link: the book has no page or file `{path}`"))?;
    if let Some(name) = fragment.strip_prefix("route=") {
        let exists = routes.iter().any(|route| route.name == name);
        return exists.then_some(()).ok_or_else(|| format!("routes.toml has no route `{name}`"));
    }
    if Setup::is_link(fragment) && solvers.contains(&page) {
        let query = Query::from_link(fragment, &Position::default());
        return query
            .map(drop)
            .map_err(|problem| format!("the solver cannot read this link. {problem}"));
    }
    if Setup::is_link(fragment) {
        let game = match page == MATCH_PAGE {
            true => check_match_link(fragment),
            false => Setup::from_link(fragment, &Position::default()).map(drop),
        };
        return game.map_err(|problem| format!("this link’s game cannot be opened. {problem}"));
    }
    let fragment = percent_decode_str(fragment).decode_utf8_lossy();
    match anchors.get(page.as_str()) {
        Some(ids) if !fragment.is_empty() && !ids.iter().any(|id| *id == fragment) => {
            let nearest = ids.iter().min_by_key(|id| strsim::levenshtein(id, &fragment));
            let nearest = nearest.map(|id| format!("; the nearest is `#{id}`")).unwrap_or_default();
            Err(format!("dead anchor: {page} has no `#{fragment}`{nearest}"))
        }
        _ => Ok(()),
    }
}

/// Rewrites each address in `attribute` that was written for the page `from`, for a page from
/// which `root` leads to the site's root.
pub fn moved<'a>(attribute: &'a str, from: &'a str, root: &'a str) -> html::Handler<'a> {
    element!(format!("[{attribute}]"), move |element| {
        let address = element.get_attribute(attribute).unwrap_or_default();
        let (path, rest) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
        let is_relative = !OUTSIDE.is_match(path) && !path.starts_with('/');
        // `#id` in a drawing names a part of that drawing.
        let is_own = path.is_empty() && element.tag_name() != "a";
        if let Some(path) = resolve(from, path).filter(|_| is_relative && !is_own) {
            element.set_attribute(attribute, &format!("{root}{path}{rest}"))?;
        }
        Ok(())
    })
}

/// The file that `path` names when it is written on the page `from`.
pub fn resolve(from: &str, path: &str) -> Option<String> {
    if path.is_empty() {
        return Some(from.to_owned());
    }
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    let file = parts.join("/");
    Some(match file.strip_suffix(".md") {
        Some(stem) => format!("{stem}.html"),
        None if file.is_empty() || file.ends_with('/') => file + "index.html",
        None => file,
    })
}
