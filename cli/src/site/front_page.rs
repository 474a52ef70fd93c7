//! mdBook writes the first chapter again as `index.html`. From a subfolder, its addresses would be wrong there.

use anyhow::Result;
use lol_html::{element, html_content::ContentType};

use super::{html, links, sitemap};
use crate::files::Files;

/// Makes the copy whole for a reader without scripts, and sends any other to the chapter itself,
/// since widgets write links of their own.
pub fn mend(files: &mut Files, first: &str) -> Result<()> {
    let Some(page) = files.get(first).filter(|_| first.contains('/')) else { return Ok(()) };
    let address = serde_json::json!(sitemap::address("", first));
    let script = format!("<script>location.replace({address} + location.hash)</script>");
    let handlers = vec![
        element!("meta[charset]", |meta| {
            meta.after(&script, ContentType::Html);
            Ok(())
        }),
        element!("head script", |script| {
            script.remove();
            Ok(())
        }),
        links::moved("href", first, ""),
        links::moved("src", first, ""),
    ];
    let copy = html::rewrite(&String::from_utf8_lossy(page), handlers, &[])?;
    files.insert("index.html".into(), copy.into());
    Ok(())
}
