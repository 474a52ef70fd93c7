//! Rewrites the theme's CSS for the oldest browsers that the site supports, and minifies it.

use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
};

/// A sheet that `lightningcss` cannot read is left as it is: it is a book's own, and a browser may know better.
pub fn lower(css: &str) -> String {
    lowered(css).unwrap_or_else(|| css.into())
}

fn lowered(css: &str) -> Option<String> {
    let version = |major: u32| Some(major << 16);
    let targets = Targets::from(Browsers {
        chrome: version(100),
        firefox: version(121),
        ios_saf: version(16),
        safari: version(16),
        ..Browsers::default()
    });
    let mut sheet = StyleSheet::parse(css, ParserOptions::default()).ok()?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() }).ok()?;
    let options = PrinterOptions { minify: true, targets, ..PrinterOptions::default() };
    Some(sheet.to_css(options).ok()?.code)
}
