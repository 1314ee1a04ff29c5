//! The top line: what is open, and how it was read.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Painter;
use crate::app::App;
use crate::view::pairs::say;

pub fn draw(painter: &mut Painter, app: &App, area: Rect) {
    let (lang, theme, viewer) = (painter.lang, painter.theme, &app.viewer);
    let (source, maze) = (&viewer.source, &viewer.maze);
    painter.clear(area, theme.panel);
    let (number, count) = (source.case + 1, source.document.cases.len());
    let mut flags = String::new();
    if count > 1 {
        flags += &say!(
            lang,
            " case {number} of {count} ",
            " 케이스 {number}/{count} "
        );
    }
    if viewer.has_unsaved_edits() {
        flags += lang.pick(" unsaved ", " 저장 안 됨 ");
    }
    let area = painter.line_right(area, Span::styled(flags, theme.accent));

    // The reading matters more than the end of a long name.
    let rest = painter.line(
        area,
        Line::from(vec![Span::styled(" mazeviz ", theme.lit), Span::raw(" ")]),
    );
    let name_room = Rect {
        width: (rest.width / 3).min(super::text::width(&source.name)),
        ..rest
    };
    painter.line(name_room, Span::styled(&source.name, theme.strong));
    let reading = source
        .case()
        .reading_of(maze, &viewer.race.lanes[0].space.inventory);
    let words = format!("  {}×{} · {}", maze.rows(), maze.cols(), reading.text(lang));
    painter.line(
        super::text::beyond(rest, name_room.width),
        Span::styled(words, theme.dim),
    );
}
