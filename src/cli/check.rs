//! `mazeviz check`: looks for a small input on which a solution fails.

mod report;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use super::input::{self, shown_name};
use super::{COULD_NOT_RUN, flags, lang, note, progress, tr, view};
use crate::app::Lineup;
use crate::check::{
    self, Attempt, Diagnosis, Interrupts, Program, Progress, Report, Settings, Verdict,
};
use crate::files;
use crate::lang::{Phrase, phrase, say};
use crate::maze::read::read_document;
use crate::maze::{Problem, ReadOptions};

#[derive(clap::Args)]
#[command(after_help = tr(
    "The solution runs with your own rights, in no sandbox.\nExit status: 0 every case passed, 1 a counterexample was found, 2 it could not be checked.",
    "풀이는 샌드박스 없이 사용자 권한으로 실행됩니다.\n종료 코드: 0 모두 통과, 1 반례 찾음, 2 검사하지 못함.",
))]
pub struct Args {
    #[arg(
        value_name = "SOURCE",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    #[arg(help = tr("A .py, .java, .cpp or .js file, as you would submit it", "제출할 그대로의 .py, .java, .cpp, .js 파일"))]
    source: Option<PathBuf>,
    #[arg(value_name = "COMMAND", last = true)]
    #[arg(help = tr("Or any command that reads the judge's input and prints its answer", "또는 문제의 입력을 읽어 답을 출력하는 명령"))]
    command: Vec<OsString>,
    #[arg(long, value_name = "NAME", value_parser = flags::problem)]
    #[arg(help = tr("The problem that it solves (see `mazeviz problems`)", "풀이가 푸는 문제 (`mazeviz problems` 참고)"))]
    problem: &'static Problem,
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = cases)]
    #[arg(help = tr("How many inputs to try", "시험할 입력의 수"))]
    cases: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(help = tr("Another seed gives other inputs", "시드를 바꾸면 입력이 달라짐"))]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = tr(
        "The time limit for each input. Default: 1 second, and more for a slow start or a large input",
        "입력 하나의 제한 시간. 기본값: 1초이며, 시작이 느리거나 입력이 크면 늘어남",
    ))]
    timeout: Option<Duration>,
    #[arg(long, value_name = "FILE", help = tr("Save the counterexample as a new file", "반례를 새 파일로 저장"))]
    save: Option<PathBuf>,
    #[arg(long, help = tr("Print the result as one JSON object", "결과를 JSON 객체 하나로 출력"))]
    json: bool,
}

fn cases(text: &str) -> Result<usize, &'static str> {
    let count = text
        .parse()
        .ok()
        .filter(|count| (1..=10_000).contains(count));
    count.ok_or(tr(
        "write a number from 1 to 10000",
        "1부터 10000까지의 수를 쓰세요",
    ))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or(tr(
        "write a number of seconds above 0, such as 1.5",
        "1.5처럼 0보다 큰 초를 쓰세요",
    ))
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let settings = Settings {
        problem: args.problem,
        cases: args.cases,
        seed: args.seed,
        timeout: args.timeout,
    };
    let interrupts = Interrupts::catch()?;
    let outcome = check_with_bar(args, &settings, &interrupts);
    interrupts.make_fatal();
    if let Some(signal) = interrupts.caught() {
        return Ok(ExitCode::from(128 + signal));
    }
    let report = outcome.inspect_err(|why| {
        if args.json {
            let _ = writeln!(io::stdout(), "{}", report::error_json(&settings, why));
        }
    })?;
    let text = if args.json {
        report::json(&settings, &report).to_string()
    } else {
        report::text(&report)
    };
    match writeln!(io::stdout(), "{text}") {
        // A reader that left early must not turn a failure into success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => {}
    }
    if let (Some(path), Verdict::Failed(attempt, _) | Verdict::Unfinished(attempt)) =
        (&args.save, &report.verdict)
    {
        files::create_new(path, attempt.trial.input().as_bytes())
            .map_err(|error| cannot_save(path, &error))?;
        let name = shown_name(path);
        note(&say!(
            lang(),
            "saved the input as {name}",
            "입력을 저장했습니다: {name}"
        ));
    }
    match report.verdict {
        Verdict::Passed => Ok(ExitCode::SUCCESS),
        Verdict::Unfinished(_) => Ok(ExitCode::from(COULD_NOT_RUN)),
        Verdict::Failed(attempt, diagnosis) => {
            if !args.json && wants_to_open()? {
                // The screen handles signals itself, to restore the terminal first.
                drop(interrupts);
                open(&attempt, diagnosis)?;
            }
            Ok(ExitCode::FAILURE)
        }
    }
}

/// The program's processes and its folder are gone by the time this returns.
fn check_with_bar(
    args: &Args,
    settings: &Settings,
    interrupts: &Interrupts,
) -> Result<Report, Phrase> {
    if let Some(path) = &args.save {
        require_free(path)?;
    }
    let bar = progress::bar(settings.cases);
    bar.set_message(tr("preparing", "준비 중"));
    let program = match &args.source {
        Some(path) => Program::from_source(path, settings.problem, interrupts)?,
        None => Program::from_command(args.command.clone(), interrupts)?,
    };
    bar.set_message("");
    check::check(&program, settings, &|progress| match progress {
        Progress::Passed(count) => bar.set_position(count as u64),
        Progress::Diagnosing => {
            bar.set_message(tr("failed; looking for the cause", "실패. 원인을 찾는 중"))
        }
        Progress::Shrinking { rows, cols } => {
            bar.set_message(say!(
                lang(),
                "shrinking: {rows}x{cols}",
                "줄이는 중: {rows}x{cols}"
            ));
        }
    })
}

/// Refuses now what would otherwise be refused only after the whole run.
fn require_free(path: &Path) -> Result<(), Phrase> {
    if path.symlink_metadata().is_ok() {
        return Err(cannot_save(path, &io::ErrorKind::AlreadyExists.into()));
    }
    match path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
    {
        Some(folder) => folder
            .metadata()
            .map(drop)
            .map_err(|error| cannot_save(path, &error)),
        None => Ok(()),
    }
}

fn cannot_save(path: &Path, error: &io::Error) -> Phrase {
    let name = shown_name(path);
    match error.kind() {
        io::ErrorKind::AlreadyExists => phrase!(
            "{name} exists already; remove it, or give --save another name",
            "{name}: 이미 있는 파일입니다. 지우거나 --save에 다른 이름을 쓰세요"
        ),
        _ => phrase!(
            "{name} cannot be saved: {error}",
            "{name}: 저장할 수 없습니다: {error}"
        ),
    }
}

fn wants_to_open() -> io::Result<bool> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Ok(false);
    }
    write!(
        io::stdout(),
        "\n{} [y/N] ",
        tr(
            "Watch the search on this maze?",
            "이 미로의 탐색을 화면에서 볼까요?"
        )
    )?;
    io::stdout().flush()?;
    let mut reply = String::new();
    io::stdin().read_line(&mut reply)?;
    // A Korean input method sends ㅛ for the y key.
    Ok(["y", "yes", "ㅛ", "네", "예"].contains(&reply.trim().to_lowercase().as_str()))
}

fn open(attempt: &Attempt, diagnosis: Option<Diagnosis>) -> Result<()> {
    let name = tr("counterexample", "반례");
    let mut options = ReadOptions::default();
    options.problem = Some(attempt.trial.problem);
    let mut lineup = Lineup::default();
    if let Some(Diagnosis::Mistake(mistake, order)) = diagnosis {
        options.set("order", &order.spelled())?;
        lineup = Lineup::against(mistake);
    }
    let document = read_document(attempt.trial.input().as_bytes(), &options)
        .map_err(|error| input::explain(&error, name.as_ref()))?;
    view::show(name, document, lineup)
}
