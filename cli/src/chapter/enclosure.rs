//! The directives that enclose some prose, up to an `{{end}}`: `held`, `screen` and `paper`.

use nimbook_widgets::reading;

use super::{Expander, Passage, scan::Setting};
use crate::error::Place;

/// Those that have begun and not ended, the innermost last.
#[derive(Default)]
pub(super) struct Enclosures(Vec<Enclosure>);

struct Enclosure {
    setting: Setting,
    place: Place,
    end_tags: &'static str,
}

impl Enclosures {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The HTML that ends the innermost.
    pub fn end(&mut self, setting: Setting) -> Result<String, String> {
        let open = self
            .0
            .pop()
            .ok_or("this `{{end}}` has no `{{held ID}}`, `{{screen}}` or `{{paper}}` before it")?;
        match open.setting == setting {
            true => Ok(open.end_tags.into()),
            false => Err(format!(
                "this cannot end what begins at {}: put both in one paragraph, or each in a paragraph \
                 of its own, and in the same list item or quotation",
                open.place
            )),
        }
    }
}

impl Expander {
    /// The HTML that begins one.
    pub(super) fn begin(
        &mut self,
        name: &str,
        guess: &str,
        setting: Setting,
        place: &Place,
        passage: &Passage<'_>,
        open: &mut Enclosures,
    ) -> Result<String, String> {
        let (tag, inner, end_tags) = match (setting.is_alone, name) {
            (true, _) => ("div", "", "</div>"),
            (false, "held") => ("span", "<span>", "</span></span>"),
            (false, _) => ("span", "", "</span>"),
        };
        open.0.push(Enclosure { setting, place: place.clone(), end_tags });
        if name != "held" {
            return match guess {
                "" => Ok(format!(r#"<{tag} class="passage on-{name}">"#)),
                _ => Err(format!("write `{{{{{name}}}}}`, then the words, then `{{{{end}}}}`")),
            };
        }
        if let Some(kind) = passage.in_block {
            return Err(format!("a widget is never veiled, so text in this `{kind}` cannot wait"));
        }
        let widgets = self.pages.get(passage.page).into_iter().flat_map(|page| &page.widgets);
        let guesses = Vec::from_iter(widgets.filter(|it| it.kind == "guess").map(|it| &*it.id));
        if !guesses.contains(&guess) {
            return Err(match guesses.last() {
                Some(last) => format!(
                    "name a guess that stands above this on its page, as in `{{{{held {last}}}}}`"
                ),
                None => "text can wait only for a `guess`, and none stands above this on its page"
                    .into(),
            });
        }
        let veil = [reading::veil(setting.is_alone).into_string(), String::new()];
        let veil = self.slots.inline_or_printed(veil, "");
        Ok(format!(r#"<{tag} class="passage" data-held="{guess}">{veil}{inner}"#))
    }

    /// Reports those that a text leaves open, and ends them.
    pub(super) fn end_all(&mut self, open: Enclosures) -> String {
        let end = |open: &Enclosure| {
            self.report(&open.place, "this has no `{{end}}` after it");
            if open.setting.is_alone { "\n\n</div>\n" } else { "" }
        };
        open.0.iter().rev().map(end).collect()
    }
}
