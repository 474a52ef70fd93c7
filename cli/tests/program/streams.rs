//! Output that nobody reads, as in `nimbook check | true`.

use std::io::{self, PipeWriter};

use crate::{Desk, Run};

fn unread() -> PipeWriter {
    io::pipe().expect("a pipe").1
}

#[test]
fn a_closed_standard_output_is_a_quiet_end() {
    let desk = Desk::with_chapter("");
    for command in ["check", "build", "init new", "pack site --out site.zip", "solve 1 2"] {
        Run::of(desk.command(command).stdout(unread())).succeeds();
    }
}

#[test]
fn a_closed_standard_error_keeps_the_status() {
    let desk = Desk::with_chapter("$1 = 2$");
    assert_eq!(Run::of(desk.command("check").stderr(unread())).status, 1);
}

#[test]
fn marks_are_written_though_standard_error_is_closed() {
    let desk = Desk::with_chapter("");
    desk.write("link.txt", include_str!("../../../tests/sample-class/assignment.txt"));
    desk.write("form.csv", include_str!("../../../tests/sample-class/hand-ins.csv"));
    let run = Run::of(desk.command("mark --assignment link.txt form.csv").stderr(unread()));
    assert!(run.succeeds().contains("Kővári Éva"));
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    Run::of(Desk::with_chapter("").command("check").stdout(full)).fails(1, "No space left");
}
