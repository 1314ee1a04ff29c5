//! The position in time, with a mark where each lane opens a layer and where it finishes.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Painter;
use super::canvas::Role;
use super::text::beyond;
use crate::app::{Mode, Viewer};
use crate::view::pairs::say;

const STATE_WIDTH: u16 = 18;
const MOST_MARKS: usize = 12;

/// The part of the row that stands for the ticks.
pub fn track(viewer: &Viewer, area: Rect) -> Rect {
    let digits = viewer.race.known_ticks().to_string().len().max(2) as u16;
    let track = beyond(area, "tick  /   ".len() as u16 + 2 * digits);
    Rect {
        width: track.width.saturating_sub(STATE_WIDTH),
        ..track
    }
}

pub fn tick_at(viewer: &Viewer, track: Rect, x: u16) -> u32 {
    let (along, length) = (
        u64::from(x.saturating_sub(track.x)),
        u64::from(track.width.max(2) - 1),
    );
    ((along.min(length) * u64::from(viewer.race.known_ticks()) + length / 2) / length) as u32
}

pub fn draw(painter: &mut Painter, viewer: &Viewer, area: Rect) {
    let (lang, theme, clock, race) = (painter.lang, painter.theme, &viewer.clock, &viewer.race);
    let (tick, last, speed) = (clock.tick, race.known_ticks(), clock.speed);
    let rest = painter.line(
        area,
        Span::styled(say!(lang, " tick {tick}", " 틱 {tick}"), theme.strong),
    );
    painter.line(
        rest,
        Span::styled(
            if race.is_finished() {
                format!(" / {last}")
            } else {
                " / …".into()
            },
            theme.dim,
        ),
    );
    let speed = match speed {
        1_000_000.. => format!("{}M", speed / 1_000_000),
        10_000.. => format!("{}k", speed / 1000),
        _ => speed.to_string(),
    };
    let state = match viewer.mode {
        Mode::Quiz(_) => Span::styled(say!(lang, "quiz ", "퀴즈 "), theme.accent),
        Mode::Edit => Span::styled(say!(lang, "editing ", "편집 중 "), theme.accent),
        Mode::Watch if clock.is_playing => Span::styled(
            say!(lang, "playing · {speed}/s ", "재생 중 · {speed}/초 "),
            theme.good,
        ),
        Mode::Watch => Span::styled(
            say!(lang, "paused · {speed}/s ", "멈춤 · {speed}/초 "),
            theme.dim,
        ),
    };
    painter.line_right(area, state);

    let track = track(viewer, area);
    let x_of = |tick: u32| {
        track.x
            + (u64::from(tick) * u64::from(track.width.saturating_sub(1)) / u64::from(last.max(1)))
                as u16
    };
    for x in track.left()..track.right() {
        let (glyph, style) = if x < x_of(tick) {
            ('━', theme.accent)
        } else {
            ('─', theme.rule)
        };
        painter.put(x, area.y, glyph, style);
    }
    painter.put(x_of(tick), area.y, '●', theme.strong);
    // In a quiz, the marks would tell when the next layer opens.
    for lane in race
        .lanes
        .iter()
        .filter(|_| !matches!(viewer.mode, Mode::Quiz(_)))
    {
        if lane.is_finished() && lane.ticks() < last {
            painter.put(x_of(lane.ticks()), area.y, 'E', theme.pill(Role::Path));
        }
        let openings = lane.openings(last).iter().filter(|opening| {
            opening.tick > 0 && lane.space.layers.without_facing(opening.state.layer) > 0
        });
        for opening in openings.take(MOST_MARKS) {
            painter.put(
                x_of(opening.tick),
                area.y,
                viewer.maze.tile(opening.state.cell).symbol(),
                theme.pill(Role::Piece),
            );
        }
    }
    if let Some(difference) = viewer.variant_difference() {
        painter.put(x_of(difference), area.y, '!', theme.pill(Role::Alert));
    }
}
