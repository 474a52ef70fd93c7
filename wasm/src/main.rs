//! Brings a page to life. The page calls this once it has joined the pieces that it needs.

fn main() {
    #[cfg(target_arch = "wasm32")]
    nimbook_widgets::browser::run(&[nimbook_widgets::registry::start, nimbook_classroom::start]);
}
