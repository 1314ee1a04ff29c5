//! What ratatui's `Terminal` writes through.
//!
//! ratatui's own backend spells the sixteen basic colours in a way that a 16-colour terminal does not
//! know, and writes to a closed terminal when it is dropped.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::{queue, terminal};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// No real window is larger, and a buffer for a made-up size could fill the memory.
const LARGEST_SIDE: u16 = 1000;

const MODIFIER_CODES: [(Modifier, u8); 3] = [
    (Modifier::BOLD, 1),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// The code of black. Those of the other colours are counted from it.
const FOREGROUND: usize = 30;
const BACKGROUND: usize = 40;

const BASIC_COLOURS: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

pub struct AnsiBackend<W> {
    output: W,
    measure: fn() -> Size,
    /// A frame goes out in one write, so that no half of it is seen.
    frame: Vec<u8>,
}

impl<W> AnsiBackend<W> {
    pub fn new(output: W, measure: fn() -> Size) -> Self {
        Self {
            output,
            measure,
            frame: Vec::new(),
        }
    }
}

/// 0x0 if the terminal does not tell.
pub fn size_of_window() -> Size {
    let (width, height) = terminal::size().unwrap_or_default();
    Size::new(width.min(LARGEST_SIDE), height.min(LARGEST_SIDE))
}

impl<W: Write> Backend for AnsiBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut pen = Pen::default();
        let mut cursor = None;
        for (x, y, cell) in changes {
            if cursor != Some((x, y)) {
                queue!(self.frame, MoveTo(x, y))?;
            }
            pen.change_to(Pen::of(cell), &mut self.frame)?;
            self.frame.write_all(cell.symbol().as_bytes())?;
            cursor = Some((x + cell.symbol().width() as u16, y));
        }
        if pen != Pen::default() {
            write!(self.frame, "\x1b[0m")?;
        }
        Ok(())
    }

    /// The guard hides and shows the cursor. `Terminal` would do so on every frame, and when dropped.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Asking the terminal can take two seconds.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let Position { x, y } = position.into();
        queue!(self.frame, MoveTo(x, y))
    }

    fn clear(&mut self) -> io::Result<()> {
        queue!(self.frame, terminal::Clear(terminal::ClearType::All))
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        match region {
            ClearType::All => self.clear(),
            // A full-screen `Terminal` asks for no other.
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    fn size(&self) -> io::Result<Size> {
        Ok((self.measure)())
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize {
            columns_rows: self.size()?,
            pixels: Size::ZERO,
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.write_all(&self.frame)?;
        self.frame.clear();
        self.output.flush()
    }
}

/// The style that the terminal is writing in.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    fn of(cell: &Cell) -> Self {
        Self {
            foreground: cell.fg,
            background: cell.bg,
            modifier: cell.modifier,
        }
    }

    fn change_to(&mut self, wanted: Self, bytes: &mut Vec<u8>) -> io::Result<()> {
        if wanted.modifier != self.modifier {
            // Code 0 is the one way to end a modifier that every terminal knows. It ends the colours too.
            write!(bytes, "\x1b[0")?;
            for (modifier, code) in MODIFIER_CODES {
                if wanted.modifier.contains(modifier) {
                    write!(bytes, ";{code}")?;
                }
            }
            write!(bytes, "m")?;
            *self = Self::default();
        }
        if wanted.foreground != self.foreground {
            write_colour(bytes, wanted.foreground, FOREGROUND)?;
        }
        if wanted.background != self.background {
            write_colour(bytes, wanted.background, BACKGROUND)?;
        }
        *self = wanted;
        Ok(())
    }
}

fn write_colour(bytes: &mut Vec<u8>, colour: Color, black: usize) -> io::Result<()> {
    match colour {
        Color::Rgb(red, green, blue) => write!(bytes, "\x1b[{};2;{red};{green};{blue}m", black + 8),
        Color::Indexed(index) => write!(bytes, "\x1b[{};5;{index}m", black + 8),
        _ => {
            let code = match BASIC_COLOURS.iter().position(|&basic| basic == colour) {
                Some(dark @ 0..8) => black + dark,
                Some(bright) => black + 60 + (bright - 8),
                None => black + 9,
            };
            write!(bytes, "\x1b[{code}m")
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::style::Stylize;
    use ratatui::text::Line;

    use super::*;

    /// What is written for the frames, one after another.
    fn written(measure: fn() -> Size, frames: &[&Line]) -> String {
        let mut bytes = Vec::new();
        let mut terminal = Terminal::new(AnsiBackend::new(&mut bytes, measure)).unwrap();
        for &line in frames {
            terminal
                .draw(|frame| frame.render_widget(line, frame.area()))
                .unwrap();
        }
        drop(terminal);
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn basic_colours_have_their_short_codes_and_outlast_a_change_of_modifier() {
        let line = Line::from(vec![
            "a".red().on_light_blue(),
            "b".red().bold().underlined().reversed(),
        ]);
        assert_eq!(
            written(|| Size::new(4, 1), &[&line]),
            "\x1b[1;1H\x1b[31m\x1b[104ma\x1b[0;1;4;7m\x1b[31mb\x1b[0m"
        );
    }

    #[test]
    fn nothing_is_written_for_the_same_frame_or_for_no_room() {
        let line = Line::from("미로".green());
        assert_eq!(
            written(|| Size::new(6, 1), &[&line, &line]),
            written(|| Size::new(6, 1), &[&line])
        );
        assert_eq!(written(|| Size::ZERO, &[&line]), "");
    }
}
