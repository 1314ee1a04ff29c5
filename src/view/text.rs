//! Putting text into a buffer by its width on the screen, and never outside the room given.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Painter;

pub fn width(text: &str) -> u16 {
    text.width().min(u16::MAX.into()) as u16
}

/// `format!` pads by characters, which would misalign Hangul.
pub fn padded(text: &str, to: u16) -> String {
    format!(
        "{text}{}",
        " ".repeat(to.saturating_sub(width(text)).into())
    )
}

/// The first wording that fits, or else the last.
pub fn fitting<const N: usize>(wordings: [String; N], room: u16) -> String {
    let at = wordings
        .iter()
        .position(|words| width(words) <= room)
        .unwrap_or(N - 1);
    wordings.into_iter().nth(at).unwrap_or_default()
}

pub fn wrap(text: &str, room: u16, style: Style) -> Vec<Line<'static>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if width(line).saturating_add(width(word)) < room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
        .into_iter()
        .map(|line| Line::from(Span::styled(line, style)))
        .collect()
}

/// One row of an area; empty where the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect {
        y: area.y.saturating_add(index),
        height: u16::from(index < area.height),
        ..area
    }
}

/// What is left of an area below its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

/// What is left of an area to the right of its first columns.
pub fn beyond(area: Rect, cols: u16) -> Rect {
    let cols = cols.min(area.width);
    Rect {
        x: area.x + cols,
        width: area.width - cols,
        ..area
    }
}

impl Painter<'_> {
    pub fn clear(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[position];
            cell.reset();
            cell.set_style(self.theme.base.patch(style));
        }
        // Half of a wide glyph must not stick into the area.
        for y in area.top()..area.bottom() {
            if let Some(cell) = area
                .x
                .checked_sub(1)
                .and_then(|x| self.buffer.cell_mut((x, y)))
                .filter(|cell| width(cell.symbol()) > 1)
            {
                cell.set_char(' ');
            }
        }
    }

    #[inline]
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Ends with an ellipsis where the line is too long. Returns the rest of the row.
    pub fn line<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) -> Rect {
        let line: Line = line.into();
        let is_cut = line.width() > area.width.into();
        let end = area.right().saturating_sub(is_cut.into());
        let mut x = area.x;
        let glyphs = line
            .spans
            .iter()
            .flat_map(|span| span.content.chars().map(|glyph| (glyph, span.style)));
        for (glyph, style) in glyphs.filter(|_| !area.is_empty()) {
            let wide = glyph.width().unwrap_or(0) as u16;
            if x + wide > end {
                self.put(x, area.y, '…', style);
                return beyond(area, area.width);
            }
            if wide == 0 {
                if let Some(cell) = x
                    .checked_sub(1)
                    .and_then(|x| self.buffer.cell_mut((x, area.y)))
                    .filter(|_| !glyph.is_control())
                {
                    cell.set_symbol(&format!("{}{glyph}", cell.symbol()));
                }
                continue;
            }
            self.put(x + wide - 1, area.y, ' ', style);
            self.put(x, area.y, glyph, style);
            x += wide;
        }
        beyond(area, x - area.x)
    }

    pub fn lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        for (index, line) in (0..area.height).zip(lines) {
            self.line(row(area, index), line);
        }
    }

    /// Writes at the right end of a row, and returns what is left of it.
    pub fn line_right<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) -> Rect {
        let line: Line = line.into();
        let left = area.width.saturating_sub(line.width() as u16);
        self.line(beyond(area, left), line);
        Rect {
            width: left,
            ..area
        }
    }

    /// A title with a rule after it. Returns the area below.
    pub fn heading(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        let rest = beyond(self.line(row(area, 0), Span::styled(title, style)), 1);
        self.line(
            rest,
            Span::styled("─".repeat(rest.width.into()), self.theme.rule),
        );
        below(area, 1)
    }

    /// A framed box over whatever is there. Returns its inside.
    pub fn popup(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area, self.theme.panel);
        let (edge, inner) = (self.theme.dim, usize::from(area.width.saturating_sub(2)));
        for index in 0..area.height {
            let [left, middle, right] = match index {
                0 => ["╭", "─", "╮"],
                _ if index + 1 == area.height => ["╰", "─", "╯"],
                _ => ["│", " ", "│"],
            };
            let line = [
                Span::styled(left, edge),
                Span::styled(
                    middle.repeat(inner),
                    if middle == " " { Style::new() } else { edge },
                ),
                Span::styled(right, edge),
            ];
            self.line(row(area, index), Line::from_iter(line));
        }
        let inside = inside_popup(area);
        self.line(
            Rect {
                y: area.y,
                height: 1,
                ..inside
            },
            Span::styled(format!(" {title} "), self.theme.accent),
        );
        inside
    }
}

pub fn inside_popup(area: Rect) -> Rect {
    area.inner(ratatui::layout::Margin::new(2, 1))
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}
