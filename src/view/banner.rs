//! The rows above the timeline: a message, a verdict, or else the legend.

use ratatui::layout::Rect;

use super::text::{row, wrap};
use super::words::verdict;
use super::{Painter, legend};
use crate::app::{App, Mode};

/// Long words may grow upward over the panels, to this many rows.
const MOST_ROWS: usize = 5;

pub fn draw(painter: &mut Painter, app: &App, area: Rect) {
    let (lang, theme) = (painter.lang, painter.theme);
    let is_watching = app.picking.is_none() && matches!(app.viewer.mode, Mode::Watch);
    let words = match &app.message {
        Some(message) => Some((message.text(lang).to_owned(), theme.accent)),
        None if is_watching => {
            verdict::headline(lang, &app.viewer).map(|words| (words, theme.strong))
        }
        None => None,
    };
    let mut lines = words.map_or(vec![], |(words, style)| {
        wrap(&words, area.width.saturating_sub(1), style)
    });
    lines.truncate(MOST_ROWS);
    let has_legend = lines.len() < area.height.into();
    if has_legend {
        legend::draw(painter, &app.viewer, row(area, area.height - 1));
    }
    let rows = lines.len() as u16;
    let room = Rect {
        y: area.bottom() - u16::from(has_legend) - rows,
        height: rows,
        ..area
    };
    painter.clear(room, theme.panel);
    painter.lines(super::text::beyond(room, 1), lines);
}
