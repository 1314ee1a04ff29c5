//! `mazeviz completions` and `mazeviz man`, both made from the flags themselves.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::language::tr;

#[derive(clap::Args)]
pub struct Args {
    #[arg(hide_possible_values = true, help = tr!("help-completions-shell"))]
    shell: Shell,
}

pub fn print_script(args: &Args, mut command: clap::Command) -> io::Result<()> {
    // Through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "mazeviz", &mut script);
    io::stdout().write_all(&script)
}

/// One page, with a section for each command.
pub fn print_man_page(mut command: clap::Command) -> io::Result<()> {
    command.build();
    let mut output = io::stdout().lock();
    let page = Man::new(command.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
    ] {
        section(&page, &mut output)?;
    }
    let examples = command
        .get_before_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    writeln!(
        output,
        ".SH EXAMPLES\n.nf\n{}\n.fi",
        examples
            .split_once('\n')
            .unwrap_or_default()
            .1
            .replace('-', r"\-")
    )?;
    page.render_options_section(&mut output)?;
    for subcommand in command.get_subcommands() {
        writeln!(
            output,
            ".SH \"MAZEVIZ {}\"\n{}",
            subcommand.get_name().to_uppercase(),
            subcommand.get_about().unwrap_or_default()
        )?;
        let is_shared = |arg: &clap::Arg| {
            command
                .get_arguments()
                .any(|shared| shared.get_help() == arg.get_help() && !arg.is_positional())
        };
        let mut section = Vec::new();
        Man::new(subcommand.clone()).render_synopsis_section(&mut section)?;
        let own = subcommand
            .clone()
            .mut_args(|arg| if is_shared(&arg) { arg.hide(true) } else { arg });
        Man::new(own).render_options_section(&mut section)?;
        output.write_all(
            String::from_utf8_lossy(&section)
                .replace(".SH", ".SS")
                .as_bytes(),
        )?;
    }
    Ok(())
}
