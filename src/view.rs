//! The one painter: a pure function from the app to a buffer, for the terminal and for exports alike.

mod ascii;
mod banner;
mod board;
mod canvas;
mod cell_face;
mod code;
mod counters;
mod editor_panel;
mod frontier;
mod grid;
mod help;
mod hints;
mod lane;
mod lane_layout;
mod layout;
mod legend;
mod menu;
mod mouse;
mod pairs;
mod picker;
mod plan;
mod quiz_panel;
mod scale;
mod story;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod timeline;
mod title_bar;
pub mod words;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use layout::SMALLEST;
pub use mouse::{Grip, Mouse};
pub use text::padded;
pub use theme::{Depth, Theme};

use crate::app::{App, Window};
use crate::lang::Lang;
use crate::view::pairs::say;
use layout::Layout;

/// What every widget draws with.
pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub lang: Lang,
}

/// Draws the whole screen, and reports what it had room for.
///
/// ```text
///  mazeviz  lever.txt  the reading                     title bar
///  BFS  taken 12 · queue 4                             a lane: its header,
///  ─ Layer 0 ─────────  ─ Layer 1 ─────────  ─ Queue ─   grids, frontier,
///  ─ This tick ───────────────────  ─ BFS ───────────    story and code
///  ■ taken ■ queued …                                  legend, verdict or message
///  tick 12 / 61 ━━━━●────L──────────                   timeline
///  Space play  ← → tick …                              hints
/// ```
pub fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Window {
    let area = buffer.area;
    let painter = &mut Painter {
        buffer,
        theme,
        lang: app.lang,
    };
    painter.clear(area, theme.base);
    let mut window = app.viewer.window;
    match Layout::of(app, area) {
        Some(layout) => {
            draw_screen(painter, app, &layout);
            window = Window {
                most_help_scroll: help::draw(painter, app, layout.body),
                ..layout.window(&app.viewer)
            };
        }
        None => draw_too_small(painter, area),
    }
    if theme.is_ascii {
        ascii::convert(buffer);
    }
    window
}

/// Only the grids and their headers, cut to the room they need.
pub fn draw_grids_alone(app: &App, theme: &Theme, size: Rect) -> Buffer {
    let (lanes, used) = layout::bare_lanes(&app.viewer, size);
    let mut buffer = Buffer::empty(used);
    let painter = &mut Painter {
        buffer: &mut buffer,
        theme,
        lang: app.lang,
    };
    painter.clear(used, theme.base);
    for (index, layout) in lanes.iter().enumerate() {
        lane::draw(painter, &app.viewer, index, layout);
    }
    if theme.is_ascii {
        ascii::convert(&mut buffer);
    }
    buffer
}

fn draw_screen(painter: &mut Painter, app: &App, layout: &Layout) {
    title_bar::draw(painter, app, layout.title);
    for (index, lane) in layout.lanes.iter().enumerate() {
        lane::draw(painter, &app.viewer, index, lane);
    }
    match app.picking {
        Some(chosen) => picker::draw(painter, app, chosen, layout),
        None => timeline::draw(painter, &app.viewer, layout.timeline),
    }
    banner::draw(painter, app, layout.banner);
    hints::draw(painter, app, layout.hints);
    if let Some(open) = &app.menu {
        menu::draw(painter, open, layout.body);
    }
}

fn draw_too_small(painter: &mut Painter, area: Rect) {
    let ((cols, rows), width, height) = (SMALLEST, area.width, area.height);
    let words = say!(
        painter.lang,
        "The window is too small: {width}x{height}. Make it at least {cols}x{rows}, or press q to quit.",
        "창이 너무 작습니다({width}x{height}). {cols}x{rows} 이상으로 키우거나 q로 종료하세요."
    );
    painter.lines(area, text::wrap(&words, area.width, painter.theme.strong));
}
