//! What is ours in a chapter of an ordinary mdBook. All else is its author's, or another preprocessor's.

use std::sync::{Arc, LazyLock};

use nimbook_engine::laws::Law;
use nimbook_widgets::{registry, study};
use regex::Regex;

use super::{
    Expander, MARKS, Passage,
    enclosure::Enclosures,
    pattern,
    scan::{self, Token},
};
use crate::error::{Place, Source};

/// A directive that no template language would have: heaps, a claim about some, or a word of ours.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    let claims = "won|lost|winning|losing|blunder|hopeless|forced|minutes|position";
    let forms = [
        r"\d+( \d+)+$|mis[eè]re [\d ]+$|[\d ]+ mis[eè]re$|untested$",
        &format!(r"(mis[eè]re |blank )?({claims}) (mis[eè]re )?\(?\d"),
        r"(moves|value) [^|=]*\d[^|=]*= *\d|blank [^|]*[=\[]",
    ];
    pattern(&format!("^({})", forms.join("|")))
});
/// One that is ours only if it is ended.
static OPENING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(screen|paper|held [\w-]+)$"));
static END: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{\s*end\s*\}\}"));
static IN_GAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\sin (\S+)"));

impl Expander {
    /// Checks a chapter's formulas as they are saved, since mdbook-katex may have typeset them already.
    /// A chapter with nothing of ours may be about any mathematics, so only nim-sums and mex are judged there.
    pub fn check_formulas(&mut self, source: &Arc<Source>) {
        let pieces = scan::pieces(&source.text, self.formulas.delimiters());
        let has_ours = pieces.iter().any(|(_, piece)| match piece {
            Token::Directive(text, _) => self.is_our_directive(text.trim()),
            Token::Block(block) | Token::Picture(block) | Token::Rules(block) => block.has_keys(),
            _ => false,
        });
        for (span, piece) in pieces {
            if let Token::Formula { tex, .. } = piece
                && (has_ours || self.notation.is_about_nim(&tex))
            {
                self.check(&tex, &Place { source: source.clone(), span });
            }
        }
    }

    pub(super) fn piece_as_guest(
        &mut self,
        piece: Token,
        place: Place,
        passage: &Passage<'_>,
        open: &mut Enclosures,
    ) -> Option<String> {
        // MathML holds the TeX of a formula that mdbook-katex has typeset.
        let before = &passage.text[..place.span.start];
        let is_ours = match &piece {
            _ if before.rfind("<annotation") > before.rfind("</annotation>") => false,
            // mdbook-katex does not know the marks.
            Token::Formula { tex, display } if MARKS.iter().any(|mark| tex.contains(mark)) => {
                return self.typeset(tex, *display, &place, passage);
            }
            Token::Directive(text, _) => match text.trim() {
                "end" => !open.is_empty(),
                text if OPENING.is_match(text) => END.is_match(&passage.text[place.span.end..]),
                text => self.is_our_directive(text),
            },
            Token::Block(block) if block.has_keys() && needs_backend(&block.kind) => {
                let kind = &block.kind;
                self.report(
                    &place,
                    format!("`{kind}` needs Nimbook's own backend, [output.nimbook]"),
                );
                false
            }
            Token::Block(block) | Token::Picture(block) | Token::Rules(block) => block.has_keys(),
            Token::Sum(_) => true,
            _ => false,
        };
        is_ours.then(|| self.piece(piece, place, passage, open))?
    }

    fn is_our_directive(&self, text: &str) -> bool {
        let names_game =
            IN_GAME.captures(text).is_some_and(|game| self.games.named(&game[1]).is_ok());
        match text.strip_prefix("test ") {
            Some(law) => Law::named(law.trim()).is_some(),
            None => names_game || DIRECTIVE.is_match(text),
        }
    }
}

/// Whether a kind of widget is one of the pages for study or for teachers.
fn needs_backend(kind: &str) -> bool {
    study::KINDS.contains(&kind) || !registry::kinds().contains(&kind)
}
