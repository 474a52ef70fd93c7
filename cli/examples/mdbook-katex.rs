//! The mdbook-katex preprocessor as a program, for the tests that run stock mdBook beside it.

use std::io;

use mdbook_katex::preprocess::KatexProcessor;
use mdbook_preprocessor::{Preprocessor, parse_input};

fn main() -> anyhow::Result<()> {
    // It supports every renderer.
    if std::env::args().nth(1).is_none() {
        let (context, book) = parse_input(io::stdin())?;
        serde_json::to_writer(io::stdout(), &KatexProcessor.run(&context, book)?)?;
    }
    Ok(())
}
