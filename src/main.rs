//! The `mazeviz` command.

fn main() -> std::process::ExitCode {
    mazeviz::run_command_line()
}
