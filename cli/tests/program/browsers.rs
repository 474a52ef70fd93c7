//! What the build does for the oldest browsers that the site supports.

use std::fs;

use wasmparser::{Validator, WasmFeatures};

use crate::Desk;

/// The built files whose names end in `ending`.
fn built(desk: &Desk, ending: &str) -> Vec<Vec<u8>> {
    desk.run("build").succeeds();
    let listing = desk.read("book/.nimbook-site");
    let files = listing.lines().filter(|file| file.ends_with(ending));
    files.map(|file| fs::read(desk.path(&format!("book/{file}"))).expect("a built file")).collect()
}

#[test]
fn the_webassembly_needs_nothing_that_safari_16_or_chrome_100_lacks() {
    // See webassembly.org/features: Safari has SIMD from 16.4.
    let features = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
    let pieces = built(&Desk::with_chapter(""), ".wasm");
    assert!(pieces.len() > nimbook_classroom::KINDS.len());
    for piece in pieces {
        Validator::new_with_features(features).validate_all(&piece).unwrap();
    }
}

#[test]
fn a_books_own_sheet_is_lowered_unless_it_cannot_be_read() {
    let desk = Desk::with_chapter("");
    desk.write("theme/css/mine.css", ".mine { & b { color: red } }");
    desk.write("theme/css/odd.css", ".odd { *zoom: 1 }");
    let css = String::from_utf8(built(&desk, ".css").concat()).unwrap();
    assert!(css.contains(".mine b{color:red}") && css.contains(".odd { *zoom: 1 }"));
    assert!(!css.contains("light-dark("));
}
