//! What is said beside a result.

use std::io::{self, Write};

/// Bad input or bad usage: the job could not be done at all.
pub const COULD_NOT_RUN: u8 = 2;

/// A line on standard error. `eprintln!` would panic on a terminal that has closed.
pub fn note(message: &str) {
    let _ = io::stderr().write_all(format!("mazeviz: {message}\n").as_bytes());
}
