//! What a lesson loads.

fn main() {
    #[cfg(target_arch = "wasm32")]
    nimbook_widgets::browser::run(&[nimbook_widgets::catalogue::start]);
}
