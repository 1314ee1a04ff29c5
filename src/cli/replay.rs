//! `mazeviz replay`: a student's own log, played beside the correct search.

mod log;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::input::{self, MazeArgs};
use super::scene::ScreenFlags;
use super::{lang, tr};
use crate::app::Viewer;
use crate::lang::{Phrase, phrase, plural};
use crate::maze::read::Text;
use crate::search::Space;
use crate::search::audit::audit;
use crate::terminal;
use crate::view::words::finding;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: MazeArgs,
    #[arg(value_name = "LOG", help_heading = tr("Arguments", "인자"))]
    #[arg(help = tr("One line `row col [layer]` for each state taken, or - for a pipe", "꺼낸 상태마다 `row col [layer]` 한 줄. 파이프는 -"))]
    log: PathBuf,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if input::is_standard_input(&args.input.maze) && input::is_standard_input(&args.log) {
        return Err(phrase!(
            "only one of MAZE and LOG can be -; put the other in a file",
            "MAZE와 LOG 중 하나만 -일 수 있습니다. 다른 하나는 파일로 주세요"
        )
        .into());
    }
    let source = args.input.source()?;
    source
        .case()
        .require_ends()
        .map_err(|error| input::explain(&error, &args.input.maze))?;
    let bytes = input::read_bytes(&args.log)?;
    let (steps, passed_over) = log::parse(
        &Text::decode(&bytes)
            .map_err(|error| input::explain(&error, &args.log))?
            .content,
    );
    if steps.is_empty() {
        let name = input::shown_name(&args.log);
        return Err(phrase!(
            "{name}: no line holds a row and a column; print them where your code takes from the queue, such as `3 4`",
            "{name}: 행과 열이 적힌 줄이 없습니다. 큐에서 꺼내는 곳에서 `3 4`처럼 출력하세요"
        ).into());
    }
    let maze = source.case().maze.clone();
    let audit = audit(&maze, &steps);
    let others = plural(passed_over, "other line");
    let space = Space::new(maze, None);
    let mut sentences = vec![Phrase::from_fn(|lang| {
        finding::sentences(lang, &space, &audit).join(" ")
    })];
    sentences.extend((passed_over > 0).then(|| {
        phrase!(
            "{others} passed over.",
            "다른 줄 {passed_over}개는 건너뛰었습니다."
        )
    }));
    let status = if audit.fault.is_some() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    };
    if io::stdout().is_terminal() {
        let mut app = args.screen.app(Viewer::replaying(source, audit));
        sentences.push(phrase!(
            "Space plays the log, and d goes to its end.",
            "Space는 로그 재생, d는 로그의 끝으로 이동."
        ));
        app.message = Some(Phrase::join(&sentences, " "));
        terminal::run(app, args.screen.abilities())?;
    } else {
        input::note_reading(source.case());
        writeln!(
            io::stdout(),
            "{}",
            Phrase::join(&sentences, "\n").text(lang())
        )?;
    }
    Ok(status)
}
