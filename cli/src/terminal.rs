//! Lines for whoever is watching. `println!` would panic if they have gone, as in `nimbook check | true`.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Writes a line to standard output.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn warn(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}
