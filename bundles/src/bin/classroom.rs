//! What the teacher's pages load, and readers never do.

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
