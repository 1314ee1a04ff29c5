//! The command line: one file a command.

mod check;
mod completions;
mod edit;
mod export;
mod flags;
mod generate;
mod input;
mod language;
mod problems;
mod progress;
mod replay;
mod scen;
mod scene;
mod solve;
mod trace;
mod usage_error;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::lang::Phrase;
use language::{lang, tr};

/// Bad input or bad usage: the job could not be done at all.
const COULD_NOT_RUN: u8 = 2;

#[derive(Parser)]
#[command(
    name = "mazeviz",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
#[command(about = tr("Step through shortest-path searches on a maze", "미로 위의 최단 경로 탐색을 한 단계씩 봅니다"))]
#[command(before_help = tr(
    "Examples:
  mazeviz mazes/lever.txt --race                      race BFS against A*
  mazeviz solve input.txt --problem boj-2206          print a judge's answer
  mazeviz check --problem boj-2206 solution.py        find a maze that breaks a solution",
    "예시:
  mazeviz mazes/lever.txt --race                      BFS와 A*를 겨루기
  mazeviz solve input.txt --problem boj-2206          문제의 정답 출력
  mazeviz check --problem boj-2206 solution.py        내 풀이의 반례 찾기",
))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: view::Args,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr("Print the answer", "답을 출력합니다"))]
    Solve(solve::Args),
    #[command(about = tr("Print every tick, as JSON lines or as a table", "모든 틱을 JSON 줄이나 표로 출력합니다"))]
    Trace(trace::Args),
    #[command(about = tr("Save the screen as a picture, an animation or a web page", "화면을 그림, 움직이는 그림, 웹 페이지로 저장합니다"))]
    Export(export::Args),
    #[command(about = tr("Draw a maze, new or existing", "미로를 새로 그리거나 고칩니다"))]
    Edit(edit::Args),
    #[command(about = tr("Play your own program's log beside the correct search", "내 프로그램의 로그를 올바른 탐색과 나란히 재생합니다"))]
    Replay(replay::Args),
    #[command(about = tr("Make a maze", "미로를 만듭니다"))]
    Gen(generate::Args),
    #[command(about = tr("Find a small maze that breaks your solution", "내 풀이가 틀리는 작은 미로를 찾습니다"))]
    Check(check::Args),
    #[command(about = tr("Run a Moving AI scenario file against its map", "Moving AI 시나리오 파일을 지도에서 검증합니다"))]
    Scen(scen::Args),
    #[command(about = tr("List the judges' problems", "지원하는 문제 목록을 보여 줍니다"))]
    Problems,
    #[command(about = tr("Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다"))]
    Completions(completions::Args),
    #[command(about = tr("Print the man page", "man 페이지를 출력합니다"))]
    Man,
}

/// Runs the `mazeviz` program. Not part of the library's interface.
pub fn run_command_line() -> ExitCode {
    let arguments = language::settle(std::env::args_os().collect());
    let cli = match command()
        .try_get_matches_from(arguments)
        .and_then(|matches| Cli::from_arg_matches(&matches))
    {
        Ok(cli) => cli,
        Err(error) => return usage_error::report(&error),
    };
    run(cli).unwrap_or_else(|error| {
        // Whoever reads our output has seen enough.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        note(&error.downcast_ref::<Phrase>().map_or_else(
            || format!("{error:#}"),
            |phrase| phrase.text(lang()).to_owned(),
        ));
        ExitCode::from(COULD_NOT_RUN)
    })
}

fn command() -> clap::Command {
    language::localised(Cli::command())
}

fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => view::run(&cli.view)?,
        Some(Command::Solve(args)) => solve::run(&args)?,
        Some(Command::Trace(args)) => trace::run(&args)?,
        Some(Command::Export(args)) => export::run(&args)?,
        Some(Command::Edit(args)) => edit::run(&args)?,
        Some(Command::Replay(args)) => return replay::run(&args),
        Some(Command::Gen(args)) => generate::run(&args)?,
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::Scen(args)) => return scen::run(&args),
        Some(Command::Problems) => problems::run()?,
        Some(Command::Completions(args)) => completions::print_script(&args)?,
        Some(Command::Man) => completions::print_man_page()?,
    }
    Ok(ExitCode::SUCCESS)
}

/// A line on standard error. `eprintln!` would panic on a terminal that has closed.
fn note(message: &str) {
    let _ = writeln!(io::stderr(), "mazeviz: {message}");
}
