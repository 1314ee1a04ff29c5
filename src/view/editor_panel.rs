//! The editor's brushes, and the answer for the maze as it stands.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Painter;
use super::text::{below, beyond, row, width, wrap};
use super::words::narration;
use crate::app::{Action, Brush, Editor, KEY_TABLE, Key, Moment, Viewer};
use crate::lang::Lang;
use crate::maze::Tile;
use crate::view::pairs::say;

pub fn draw(painter: &mut Painter, viewer: &Viewer, moment: &Moment, area: Rect) {
    let (lang, theme, editor) = (painter.lang, painter.theme, &viewer.editor);
    let cursor = editor.cursor;
    painter.heading(
        area,
        &say!(lang, "Editor · cursor {cursor}", "편집기 · 커서 {cursor}"),
        theme.strong,
    );
    let mut bottom = area.y;
    for (room, label, brush) in brushes(lang, editor, area) {
        let is_held = brush == editor.brush;
        painter.line(
            room,
            Span::styled(
                format!("{}{label}", if is_held { '▶' } else { ' ' }),
                if is_held { theme.lit } else { theme.panel },
            ),
        );
        bottom = room.bottom();
    }
    let rest = below(area, bottom - area.y + 1);
    let answer = moment.outcome.map_or(vec![], |outcome| {
        wrap(
            &narration::ending(lang, moment),
            rest.width,
            if outcome.has_answer() {
                theme.good
            } else {
                theme.bad
            },
        )
    });
    let how = lang.pick(
        "Pick a brush, then click, drag, or move with the arrows and press Space.",
        "붓을 고른 뒤 클릭하거나 끌거나, 화살표로 옮겨 Space를 누르세요.",
    );
    painter.lines(rest, [answer, wrap(how, rest.width, theme.dim)].concat());
}

/// Each brush of the key table with its place and label.
pub fn brushes(lang: Lang, editor: &Editor, area: Rect) -> Vec<(Rect, String, Brush)> {
    let mut rows = below(area, 1);
    let mut rest = row(rows, 0);
    let mut placed = Vec::new();
    for binding in KEY_TABLE {
        let (Key::Char(_), Action::TakeBrush(brush)) = &binding.keys[0] else {
            continue;
        };
        let (brush, detail) = match (*brush, editor.brush) {
            (Brush::Cost(_), Brush::Cost(cost)) => (editor.brush, format!(" {cost}")),
            (Brush::Cost(_), _) => (Brush::Cost(5), String::new()),
            (Brush::Key, _) => (
                Brush::Key,
                format!(" {}", Tile::Key(editor.letter).symbol()),
            ),
            (Brush::Door, _) => (
                Brush::Door,
                format!(" {}", Tile::Door(editor.letter).symbol()),
            ),
            (brush, _) => (brush, String::new()),
        };
        let name = lang
            .pick(binding.help.0, binding.help.1)
            .rsplit(' ')
            .next()
            .unwrap_or_default();
        let label = format!("{} {name}{detail} ", binding.label);
        if width(&label) >= rest.width {
            rows = below(rows, 1);
            rest = row(rows, 0);
        }
        let room = Rect {
            width: (width(&label) + 1).min(rest.width),
            ..rest
        };
        rest = beyond(rest, room.width + 1);
        placed.push((room, label, brush));
    }
    placed
}
