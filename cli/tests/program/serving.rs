//! `nimbook serve`. The browser tests cover its rebuilding and reloading.

use std::net::TcpListener;

use crate::Desk;

#[test]
fn a_port_in_use_is_named_with_the_cure() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    Desk::with_chapter("")
        .run(&format!("serve --port {port}"))
        .fails(1, "choose another with --port");
}
