//! Brings a page to life. The page calls this once it has joined the pieces that it needs.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use nimbook_widgets::*;
        browser::run(&[
            catalogue::start,
            nim::start,
            beyond::start,
            study::start,
            nimbook_classroom::start,
        ]);
    }
}
