//! What the teacher's pages load, and readers never do.

fn main() {
    #[cfg(target_arch = "wasm32")]
    nimbook_widgets::browser::run(&[
        nimbook_widgets::catalogue::start,
        nimbook_widgets::study::start,
        nimbook_classroom::start,
    ]);
}
