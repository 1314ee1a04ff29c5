//! The bottom line: the most useful keys that fit.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Painter;
use super::text::beyond;
use crate::app::{Action, App, Binding};

pub fn draw(painter: &mut Painter, app: &App, area: Rect) {
    let (lang, theme) = (painter.lang, painter.theme);
    painter.clear(area, theme.panel);
    let hint = |row: &Binding| {
        let (english, korean) = row.hint?;
        let keys = row.label.split(" (").next().unwrap_or(row.label);
        Some([
            Span::styled(format!(" {keys}"), theme.strong),
            Span::styled(format!(" {}", lang.pick(english, korean)), theme.dim),
        ])
    };
    let rows = || app.context().bindings();
    let is_always_shown =
        |row: &&Binding| matches!(row.keys[0].1, Action::Quit | Action::ToggleHelp);
    let last: Line = rows()
        .filter(is_always_shown)
        .filter_map(hint)
        .flat_map(|spans| spans.into_iter().chain([Span::raw(" ")]))
        .collect();
    let mut rest = painter.line_right(area, last);
    for spans in rows().filter(|row| !is_always_shown(row)).filter_map(hint) {
        let line = Line::from_iter(spans);
        if line.width() > rest.width.into() {
            break;
        }
        rest = beyond(painter.line(rest, line), 1 + u16::from(area.width >= 120));
    }
}
