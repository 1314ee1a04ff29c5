//! The search so far, in numbers.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Painter;
use super::text::row;
use super::words::names;
use crate::app::Moment;

pub fn draw(painter: &mut Painter, moment: &Moment, area: Rect) {
    let (lang, theme, space) = (painter.lang, painter.theme, &moment.solver.space);
    let area = painter.heading(area, lang.pick("So far", "지금까지"), theme.strong);
    let openings = moment.openings();
    let lever_tick = openings
        .iter()
        .find(|opening| !space.layers.awaits_lever(opening.state.layer))
        .map(|opening| opening.tick.to_string());
    let counters = [
        Some((
            lang.pick("states taken", "꺼낸 상태"),
            moment.tick.to_string(),
        )),
        Some((
            lang.pick("states waiting", "대기 중인 상태"),
            moment.frontier_len().to_string(),
        )),
        Some((
            lang.pick("distance", "거리"),
            moment
                .step
                .as_ref()
                .map_or("-".into(), |step| names::cost(space, step.entry.g)),
        )),
        (space.layers.count > 1).then(|| {
            (
                lang.pick("layers reached", "닿은 층"),
                format!("{}/{}", openings.len(), space.layers.possible_count()),
            )
        }),
        space.layers.awaits_lever(0).then(|| {
            (
                lang.pick("lever at tick", "레버를 찾은 틱"),
                lever_tick.unwrap_or("-".into()),
            )
        }),
    ];
    for (index, (label, value)) in (0..).zip(counters.into_iter().flatten()) {
        let line = row(
            Rect {
                width: area.width.min(30),
                ..area
            },
            index,
        );
        let left = painter.line_right(line, Span::styled(value, theme.strong));
        painter.line(left, Span::styled(label, theme.dim));
    }
}
