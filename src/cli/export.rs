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
    #[arg(help = tr!("help-export-output"))]
    output: PathBuf,
    #[arg(long, value_name = "COLSxROWS", value_parser = flags::size, help = tr!("help-export-size"))]
    size: Option<(usize, usize)>,
    #[arg(long, help = tr!("help-export-grid-only"))]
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
    let format = Format::of(&args.output).ok_or_else(|| phrase!("export-unknown-ending", name))?;
    if args.output.canonicalize().is_ok_and(|output| {
        args.input
            .maze
            .canonicalize()
            .is_ok_and(|maze| maze == output)
    }) {
        return Err(phrase!("export-over-maze", name).into());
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
        phrase!("export-not-written", name, reason)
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
            "export-bad-size",
            least_cols,
            least_rows,
            most_cols,
            most_rows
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
