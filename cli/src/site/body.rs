//! What a page's body gets once mdBook has written it: the contents, the outline, and plainer markup.

use anyhow::Result;
use lol_html::element;
use nimbook_widgets::assignable::ATTRIBUTE;

use super::html;

/// `outline` and `assignable` are escaped already.
pub fn complete(
    page: &str,
    contents: &str,
    outline: &str,
    assignable: Option<&str>,
) -> Result<String> {
    let handlers = vec![
        element!("[data-outline]", |holder| {
            assignable.map(|token| holder.set_attribute(ATTRIBUTE, token)).transpose()?;
            Ok(holder.set_attribute("data-outline", outline)?)
        }),
        // A wide table scrolls, and so the keyboard must be able to reach it.
        element!(".table-wrapper", |wrapper| Ok(wrapper.set_attribute("tabindex", "0")?)),
        // mdBook gives each picture a checkbox and a second copy, which only its own stylesheet turns into a zoom.
        element!("label.checkbox-label", |label| {
            label.remove_and_keep_content();
            Ok(())
        }),
        element!(
            "label.checkbox-label > input.checkbox-img, label.checkbox-label > .img-wrapper",
            |zoom| {
                zoom.remove();
                Ok(())
            }
        ),
    ];
    html::rewrite(page, handlers, &[("contents", contents)])
}
