//! What the pages for progress, practice and homework load: every widget that a reader has.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use nimbook_widgets::*;
        browser::run(&[catalogue::start, nim::start, beyond::start, study::start]);
    }
}
