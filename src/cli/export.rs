//! `mazeviz export`.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use ratatui::layout::Rect;

use super::input::{self, MazeArgs};
use super::scene::{LineupFlags, ScreenFlags};
use super::{flags, lang, note, progress, tr};
use crate::app::Viewer;
use crate::export::{self, Format, Look};
use crate::files;
use crate::lang::{Phrase, phrase};
use crate::view::{Depth, SMALLEST, Theme};

const LARGEST: (usize, usize) = (500, 250);

#[derive(clap::Args)]
pub struct Args {
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = tr("The file to write: .gif or .html for the whole run; .png, .svg or .txt for one tick", "만들 파일: 전체 과정은 .gif, .html, 한 틱은 .png, .svg, .txt"))]
    output: PathBuf,
    #[arg(long, value_name = "COLSxROWS", value_parser = flags::size, help = tr("The screen's size in characters; 120x36 if not given", "화면 크기(글자 수). 기본값은 120x36"))]
    size: Option<(usize, usize)>,
    #[arg(long, help = tr("Leave out the panels", "패널 없이 격자만 그림"))]
    grid_only: bool,
    #[command(flatten)]
    input: MazeArgs,
    #[command(flatten)]
    lineup: LineupFlags,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn run(args: &Args) -> Result<()> {
    let name = input::shown_name(&args.output);
    let format = Format::of(&args.output).ok_or_else(|| {
        phrase!(
            "{name}: the ending picks the form; use .gif, .png, .svg, .txt or .html",
            "{name}: 확장자로 형식을 정합니다. .gif, .png, .svg, .txt, .html 중 하나를 쓰세요"
        )
    })?;
    if args.output.canonicalize().is_ok_and(|output| {
        args.input
            .maze
            .canonicalize()
            .is_ok_and(|maze| maze == output)
    }) {
        return Err(phrase!(
            "{name} is the maze itself; give -o another name",
            "{name}: 미로 파일 자체입니다. -o에 다른 이름을 쓰세요"
        )
        .into());
    }
    let size = size(args)?;
    let source = args.input.source()?;
    input::note_reading(source.case());
    let mut app = args.screen.app(Viewer::new(source, args.lineup.lineup()?));
    (app.message, app.has_keyboard) = (None, false);
    if args.screen.tick.is_none() && !format.is_a_whole_run() {
        app.viewer.go_to(u32::MAX);
    }
    app.viewer.finish_work();
    // Plain text has no colours, so there the glyphs must tell the states apart.
    let depth = if format == Format::Text || args.screen.color == Some(Depth::Plain) {
        Depth::Plain
    } else {
        Depth::TrueColour
    };
    let look = Look {
        theme: Theme::new(depth, app.is_light, args.screen.ascii),
        size,
        is_grid_only: args.grid_only,
    };

    let (bar, is_interrupted) = (progress::bar(0), watch_for_interruption()?);
    let mut report = |done: usize, all: usize| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
        if is_interrupted.load(Ordering::Relaxed) {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            Ok(())
        }
    };
    let mut warning = None;
    let written = files::replace(&args.output, |file| {
        export::write(&mut app, &look, format, file, &mut report)
            .map(|missing| warning = export::warning(&missing))
    });
    bar.finish_and_clear();
    written.map_err(|error| {
        let reason = files::reason(&error);
        phrase!("{name} was not written: {reason}", "{name} 파일을 쓰지 못했습니다: {reason}"; reason)
    })?;
    warning
        .iter()
        .for_each(|warning| note(warning.text(lang())));
    Ok(())
}

fn size(args: &Args) -> Result<Rect, Phrase> {
    let (cols, rows) = args.size.unwrap_or((120, 36));
    let (least_cols, least_rows) = if args.grid_only {
        (16, 6)
    } else {
        (SMALLEST.0.into(), SMALLEST.1.into())
    };
    let (most_cols, most_rows) = LARGEST;
    if !(least_cols..=most_cols).contains(&cols) || !(least_rows..=most_rows).contains(&rows) {
        return Err(phrase!(
            "--size is COLSxROWS, from {least_cols}x{least_rows} to {most_cols}x{most_rows}",
            "--size는 COLSxROWS이며 {least_cols}x{least_rows}부터 {most_cols}x{most_rows}까지입니다"
        ));
    }
    Ok(Rect::new(0, 0, cols as u16, rows as u16))
}

/// Lets Ctrl-C end the export by the ordinary way out, which removes the unfinished file.
fn watch_for_interruption() -> io::Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [
        signal_hook::consts::SIGINT,
        signal_hook::consts::SIGTERM,
        signal_hook::consts::SIGHUP,
    ] {
        signal_hook::flag::register(signal, is_interrupted.clone())?;
    }
    Ok(is_interrupted)
}
