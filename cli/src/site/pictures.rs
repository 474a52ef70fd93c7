//! Leaves each picture as a plain `img`.

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;

use crate::chapter::pattern;

/// mdBook adds a checkbox and a second copy, which only its own stylesheet turns into a zoom.
static ZOOMING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"(?s)<label class="checkbox-label"><input class="checkbox-img" type="checkbox">"#,
        r#"(?<picture><img .*?)<span class="img-wrapper">.*?</span></label>"#,
    ))
});

pub fn plain(page: &str) -> Cow<'_, str> {
    ZOOMING.replace_all(page, "$picture")
}
