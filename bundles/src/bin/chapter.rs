//! What a lesson on Nim loads.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use nimbook_widgets::*;
        browser::run(&[catalogue::start, nim::start]);
    }
}
