//! What the colours, glyphs and numbers on the grid mean.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Painter;
use super::canvas::Role;
use crate::app::Viewer;
use crate::search::Algorithm;

pub fn draw(painter: &mut Painter, viewer: &Viewer, area: Rect) {
    let (lang, theme) = (painter.lang, painter.theme);
    let roles = [
        (Role::Taken, lang.pick("taken", "꺼냄")),
        (Role::Added, lang.pick("new", "새로")),
        (Role::Tried, lang.pick("seen", "이미 봄")),
        (Role::Frontier, lang.pick("waiting", "대기")),
        (Role::DONE, lang.pick("done", "완료")),
        (Role::Path, lang.pick("path", "경로")),
        (Role::Wall, lang.pick("wall", "벽")),
        (Role::UNSEEN, lang.pick("unseen", "미방문")),
    ];
    let swatch = |(role, name): (Role, &str)| {
        let glyph = theme.glyph(role);
        let label = format!(" {} ", format!("{glyph} {name}").trim());
        [
            Span::styled(label, theme.cell(role)),
            Span::raw(if area.width >= 100 { "  " } else { " " }),
        ]
    };
    let rest = painter.line(area, roles.into_iter().flat_map(swatch).collect::<Line>());
    let has = |algorithm| {
        viewer
            .race
            .lanes
            .iter()
            .any(|lane| lane.setup.served_like() == algorithm)
    };
    let numbers = match (has(Algorithm::AStar), has(Algorithm::Greedy)) {
        (true, _) => lang.pick("A*'s numbers: f = g + h", "A*의 숫자: f = g + h"),
        (_, true) => lang.pick("greedy's numbers: h", "그리디의 숫자: h"),
        _ => lang.pick("numbers: distance", "숫자: 거리"),
    };
    if super::text::width(numbers) < rest.width {
        painter.line_right(rest, Span::styled(numbers, theme.dim));
    }
}
