//! JavaScript, run by Node.

use super::build_dir::BuildDir;
use super::launch::{Launch, command_line};
use crate::lang::Phrase;

pub fn build(build_dir: &BuildDir, source: &str) -> Result<Launch, Phrase> {
    // In kilobytes, and just under what the system gives a main thread.
    let stack = if cfg!(windows) {
        "--stack-size=900"
    } else {
        "--stack-size=7000"
    };
    if let Some(function) = build_dir.function() {
        build_dir.write("solution.js", source)?;
        build_dir.write("caller.cjs", include_str!("callers/caller.js"))?;
        return build_dir.function_launch(command_line(&["node", stack, "caller.cjs", function]));
    }
    let is_module = source.lines().any(|line| line.starts_with("import "));
    let file = if is_module {
        "solution.mjs"
    } else {
        "solution.cjs"
    };
    build_dir.write(file, source)?;
    build_dir.run(&command_line(&["node", "--check", file]))?;
    Ok(Launch::Script {
        alone: command_line(&["node", stack, file]),
        caller: None,
    })
}
