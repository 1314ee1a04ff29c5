//! The command line.

mod arguments;
mod commands;
mod dispatch;
mod language;
mod output;

pub use dispatch::run_command_line;
