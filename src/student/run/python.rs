//! Python, run through a caller that loads the source.

use super::build_dir::BuildDir;
use super::launch::{Launch, command_line};
use crate::lang::Phrase;

pub fn build(build_dir: &BuildDir, source: &str) -> Result<Launch, Phrase> {
    build_dir.write("solution.py", source)?;
    build_dir.write("mazeviz_caller.py", include_str!("callers/caller.py"))?;
    // Asking for the interpreter's own path spares every run a version manager's slow wrapper.
    let names = if cfg!(windows) {
        ["python", "py"]
    } else {
        ["python3", "python"]
    };
    let found = build_dir.run_first_of(
        &names,
        &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
    )?;
    let interpreter = build_dir.require_success(found)?;
    let caller =
        |mode| command_line(&[interpreter.trim(), "-X", "utf8", "mazeviz_caller.py", mode]);
    match build_dir.function() {
        Some(function) => build_dir.function_launch(caller(function)),
        None => {
            build_dir.run(&caller("--compile"))?;
            // The caller forks for each input, which Windows cannot do.
            Ok(Launch::Script {
                alone: caller("--script"),
                caller: cfg!(unix).then(|| caller("--script")),
            })
        }
    }
}
