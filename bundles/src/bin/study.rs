//! What the pages for progress, practice and homework load.

fn main() {
    #[cfg(target_arch = "wasm32")]
    nimbook_widgets::browser::run(&[
        nimbook_widgets::catalogue::start,
        nimbook_widgets::study::start,
    ]);
}
