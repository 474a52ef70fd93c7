//! What a lesson on the other games loads, and the page for playing them all.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use nimbook_widgets::*;
        browser::run(&[catalogue::start, beyond::start]);
    }
}
