//! Writing frames to the terminal: only the cells that changed, and nothing at all if none did.
//!
//! ratatui's own backend spells the sixteen basic colours in a way that a 16-colour terminal does not
//! know, and writes to a closed terminal when it is dropped.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{self, Clear, ClearType};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::view::Depth;

/// No real window is larger, and a buffer for a made-up size could fill the memory.
const LARGEST_SIDE: u16 = 1000;

#[derive(Default)]
pub struct Screen {
    shown: Buffer,
}

impl Screen {
    pub fn area(&self) -> Rect {
        self.shown.area
    }

    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) = terminal::size().unwrap_or_default();
        let mut frame = Buffer::empty(Rect::new(
            0,
            0,
            width.min(LARGEST_SIDE),
            height.min(LARGEST_SIDE),
        ));
        draw(&mut frame);
        let mut bytes = Vec::new();
        if frame.area != self.shown.area {
            self.shown = Buffer::empty(frame.area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        write_changes(&mut bytes, &self.shown, &frame)?;
        self.shown = frame;
        let mut output = io::stdout().lock();
        output.write_all(&bytes)?;
        output.flush()
    }
}

pub fn write_changes(bytes: &mut Vec<u8>, old: &Buffer, new: &Buffer) -> io::Result<()> {
    const RESET: (Color, Color, Modifier) = (Color::Reset, Color::Reset, Modifier::empty());
    let (mut pen, mut cursor) = (RESET, None);
    for (x, y, cell) in old.diff(new) {
        if cursor != Some((x, y)) {
            queue!(bytes, MoveTo(x, y))?;
        }
        if cell.modifier != pen.2 {
            let code = |modifier, code| {
                if cell.modifier.contains(modifier) {
                    code
                } else {
                    ""
                }
            };
            write!(
                bytes,
                "\x1b[0{}{}m",
                code(Modifier::BOLD, ";1"),
                code(Modifier::REVERSED, ";7")
            )?;
            pen = RESET;
        }
        for (colour, before, base) in [(cell.fg, pen.0, 30), (cell.bg, pen.1, 40)] {
            if colour != before {
                write_colour(bytes, colour, base)?;
            }
        }
        pen = (cell.fg, cell.bg, cell.modifier);
        bytes.write_all(cell.symbol().as_bytes())?;
        cursor = Some((x + cell.symbol().width() as u16, y));
    }
    if pen != RESET {
        write!(bytes, "\x1b[0m")
    } else {
        Ok(())
    }
}

/// `base` is 30 for text and 40 for its ground.
fn write_colour(bytes: &mut Vec<u8>, colour: Color, base: usize) -> io::Result<()> {
    use Color::*;
    const BASIC: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    match (colour, BASIC.iter().position(|&basic| basic == colour)) {
        (Rgb(red, green, blue), _) => write!(bytes, "\x1b[{};2;{red};{green};{blue}m", base + 8),
        (Indexed(index), _) => write!(bytes, "\x1b[{};5;{index}m", base + 8),
        (_, Some(index)) => write!(bytes, "\x1b[{}m", base + index % 8 + index / 8 * 60),
        (_, None) => write!(bytes, "\x1b[{}m", base + 9),
    }
}

pub fn detect_depth() -> Depth {
    let variable = |name| std::env::var(name).unwrap_or_default().to_lowercase();
    let name = variable("TERM");
    if !variable("NO_COLOR").is_empty() || name == "dumb" || name.starts_with("vt") {
        Depth::Plain
    } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
        || name.ends_with("direct")
        || cfg!(windows)
    {
        Depth::TrueColour
    } else if name.contains("256") {
        Depth::Colours256
    } else {
        Depth::Colours16
    }
}
