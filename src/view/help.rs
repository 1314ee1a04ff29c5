//! All the keys, from the table that handles them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Painter;
use super::text::{beyond, centred, padded, row, width};
use crate::app::App;

const COLUMN_WIDTH: u16 = 38;

/// Draws the list if it is open, and returns how far it can scroll.
pub fn draw(painter: &mut Painter, app: &App, area: Rect) -> usize {
    let (lang, theme) = (painter.lang, painter.theme);
    let Some(scroll) = app.help else { return 0 };
    let rows: Vec<_> = app.context_under_help().bindings().collect();
    let columns = if area.width >= 2 * COLUMN_WIDTH + 4 && rows.len() > 12 {
        2
    } else {
        1
    };
    let length = rows.len().div_ceil(columns);
    let popup = centred(
        area,
        (COLUMN_WIDTH + 4) * columns as u16 + 4,
        length as u16 + 2,
    );
    let inside = painter.popup(popup, lang.pick("Keys", "모든 키"));
    let most_scroll = length.saturating_sub(inside.height.into());
    for (column, rows) in (0..).zip(rows.chunks(length)) {
        let room = Rect {
            width: inside.width / columns as u16,
            ..beyond(inside, column * inside.width / columns as u16)
        };
        let label_width = rows.iter().map(|row| width(row.label)).max().unwrap_or(0) + 1;
        let line = |row: &&crate::app::Binding| {
            Line::from(vec![
                Span::styled(padded(row.label, label_width), theme.accent),
                Span::raw(lang.pick(row.help.0, row.help.1)),
            ])
        };
        painter.lines(room, rows.iter().skip(scroll.min(most_scroll)).map(line));
    }
    if scroll < most_scroll {
        painter.line_right(
            row(
                Rect {
                    y: popup.bottom() - 1,
                    ..inside
                },
                0,
            ),
            Span::styled(lang.pick(" ↓ more ", " ↓ 더 있음 "), theme.accent),
        );
    }
    most_scroll
}
