//! Reporting a command line that clap refused.

use std::error::Error;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::notes::{COULD_NOT_RUN, note};
use crate::cli::language::{lang, tr};
use crate::lang::{Lang, printable};

pub fn report(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    let message = match lang() {
        Lang::ENGLISH => error
            .to_string()
            .trim_start_matches("error: ")
            .trim_end()
            .to_owned(),
        _ => translated(error),
    };
    note(
        &message
            .lines()
            .map(printable)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    ExitCode::from(COULD_NOT_RUN)
}

/// clap words its own errors in English only.
fn translated(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let what = match error.kind() {
        ErrorKind::UnknownArgument => tr!("usage-unknown-argument", argument),
        ErrorKind::MissingRequiredArgument => tr!("usage-missing-argument", argument),
        ErrorKind::ArgumentConflict => tr!(
            "usage-conflict",
            argument,
            other = context(ContextKind::PriorArg)
        ),
        ErrorKind::InvalidValue if value.is_empty() => tr!("usage-missing-value", argument),
        ErrorKind::InvalidValue => tr!(
            "usage-not-one-of",
            argument,
            value,
            values = context(ContextKind::ValidValue)
        ),
        ErrorKind::ValueValidation => {
            // Our own reasons are translated already; those of the standard library are not.
            let reason = match error.source() {
                Some(reason) if !reason.to_string().is_ascii() => reason.to_string(),
                _ => tr!("usage-bad-value", value),
            };
            format!("{argument}: {reason}")
        }
        _ => tr!("usage-not-understood", argument),
    };
    format!("{what}\n{}", tr!("usage-see-help"))
}
