//! Says which of mdBook's HTML options do nothing in this theme.

use mdbook_driver::config::Config;

use super::theme::Theme;
use crate::terminal;

/// Each option, the name by which a book's own `index.hbs` could use it, and what holds instead.
const UNUSED: [(&str, &str, &str); 8] = [
    (
        "mathjax-support",
        "mathjax_support",
        r"KaTeX typesets formulas, and [preprocessor.katex] can make \( and \[ their delimiters",
    ),
    ("default-theme", "default_theme", "the reader's device chooses light or dark"),
    ("preferred-dark-theme", "preferred_dark_theme", "there is one dark theme"),
    ("git-repository-icon", "git_repository_icon", "the link to the repository is in words"),
    ("fold", "fold_enable", "the contents are always unfolded"),
    ("no-section-label", "no_section_label", "chapters always have their numbers"),
    ("sidebar-header-nav", "sidebar_header_nav", "the contents list only chapters"),
    ("playground", "playground", "code is not run"),
];

pub fn warn_of_unused(config: &Config, theme: &Theme) {
    let template = String::from_iter(theme.texts("index.hbs"));
    for (option, name, instead) in UNUSED {
        let value = config.get::<toml::Value>(&format!("output.html.{option}")).ok().flatten();
        if value.is_some_and(|value| value.as_bool() != Some(false)) && !template.contains(name) {
            terminal::warn(format!(
                "warning: `{option}` does nothing in Nimbook's theme: {instead}"
            ));
        }
    }
}
