//! Reporting a command line that clap refused.

use std::error::Error;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::{COULD_NOT_RUN, lang, note};
use crate::lang::{Lang, printable};

pub fn report(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    let message = match lang() {
        Lang::English => error
            .to_string()
            .trim_start_matches("error: ")
            .trim_end()
            .to_owned(),
        Lang::Korean => in_korean(error),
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

fn in_korean(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let what = match error.kind() {
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {argument}"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 없습니다: {argument}"),
        ErrorKind::ArgumentConflict => {
            format!(
                "함께 쓸 수 없는 옵션입니다: {argument} {}",
                context(ContextKind::PriorArg)
            )
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("값이 필요합니다: {argument}"),
        ErrorKind::InvalidValue => format!(
            "{argument}에 쓸 수 없는 값입니다: '{value}' (쓸 수 있는 값: {})",
            context(ContextKind::ValidValue)
        ),
        ErrorKind::ValueValidation => {
            // Our own reasons are in Korean already; those of the standard library are not.
            let reason = error
                .source()
                .map(ToString::to_string)
                .filter(|reason| !reason.is_ascii());
            format!(
                "{argument}: {}",
                reason.unwrap_or_else(|| format!("쓸 수 없는 값입니다: '{value}'"))
            )
        }
        _ => format!("명령을 이해하지 못했습니다 {argument}"),
    };
    format!("{what}\n자세한 사용법은 --help로 확인하세요.")
}
