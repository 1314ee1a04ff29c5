//! One layer of one lane: its title, its rulers and its squares.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Painter;
use super::board::{Board, Viewport};
use super::canvas::{Canvas, Role};
use super::cell_face::{self, piece_letter};
use super::lane_layout::LayerPanel;
use super::scale::Scale;
use super::text::{fitting, row};
use super::words::names;
use crate::app::{Moment, Viewer};
use crate::view::pairs::say;

pub fn draw(
    painter: &mut Painter,
    viewer: &Viewer,
    lane: usize,
    moment: &Moment,
    panel: &LayerPanel,
    viewport: Viewport,
) {
    let Some(layer) = panel.layer else {
        painter.heading(
            panel.area,
            painter.lang.pick("not reached", "아직 닿지 않음"),
            painter.theme.rule,
        );
        return;
    };
    let above = Rect {
        height: panel.grid.y.saturating_sub(panel.area.y),
        ..panel.area
    };
    draw_title(painter, viewer, moment, layer, above, viewport);
    if panel.grid.is_empty() {
        return;
    }
    draw_rulers(painter, Board(&viewer.maze), panel, viewport);
    let canvas = Canvas::of(viewer, lane, moment, layer, viewport);
    match viewport.scale {
        Scale::Chars { width, height } => {
            for index in 0..canvas.units.len() {
                let (row, col) = (index / canvas.cols, index % canvas.cols);
                let area = Rect::new(
                    panel.grid.x + col as u16 * width,
                    panel.grid.y + row as u16 * height,
                    width,
                    height,
                );
                cell_face::draw(painter, &canvas, lane, (row, col), area);
            }
        }
        Scale::Pixels { .. } => draw_pixels(painter, &canvas, lane, panel.grid),
    }
}

fn draw_title(
    painter: &mut Painter,
    viewer: &Viewer,
    moment: &Moment,
    layer: u32,
    area: Rect,
    viewport: Viewport,
) {
    let (lang, theme, space) = (painter.lang, painter.theme, &moment.solver.space);
    let zoom = match viewport.scale.per() {
        _ if viewport.size != Board(&viewer.maze).size() && viewer.camera.centre.is_none() => {
            say!(lang, " · following", " · 따라가는 중")
        }
        _ if viewport.size != Board(&viewer.maze).size() => {
            say!(lang, " · f follows", " · f: 따라가기")
        }
        1 => String::new(),
        per => say!(
            lang,
            " · {per}×{per} cells a dot",
            " · 한 점은 {per}×{per}칸"
        ),
    };
    if space.layers.count == 1 {
        let title = viewer
            .source
            .document
            .title
            .as_ref()
            .map_or(lang.pick("Maze", "미로"), |title| title.text(lang));
        painter.heading(
            area,
            &fitting([format!("{title}{zoom}"), title.into()], area.width),
            theme.dim,
        );
        return;
    }
    let name = names::layer(lang, space, layer);
    let long = if area.width > 26 {
        say!(lang, "Layer {layer} · {name}", "{layer}층 · {name}")
    } else {
        format!("{layer} · {name}")
    };
    let title = fitting(
        [
            format!("{long}{zoom}"),
            long,
            format!("{layer} · {name}"),
            name,
        ],
        area.width.saturating_sub(2),
    );
    let style = match moment.crossing() {
        Some(crossing) if crossing.state.layer == layer => theme.pill(Role::Crossing),
        _ if moment.focus().layer == layer => theme.accent,
        _ => theme.dim,
    };
    painter.heading(area, &title, style);
}

/// Numbers every row and column that there is room for, at round steps where there is not.
fn draw_rulers(painter: &mut Painter, board: Board, panel: &LayerPanel, viewport: Viewport) {
    let (first, last) = (
        board.cell_near(viewport.top_left),
        board.cell_near(viewport.last()),
    );
    let spread = if board.0.has_fences() { 2 } else { 1 };
    let round_steps = || (0..5).flat_map(|power| [1, 2, 5].map(|step| step * 10_usize.pow(power)));
    let extent = |cells: usize| viewport.scale.extent((cells * spread, cells * spread));
    let digits = last.col.to_string().len();
    let is_pixels = matches!(viewport.scale, Scale::Pixels { .. });
    let col_step = round_steps()
        .find(|&step| extent(step).0 > digits + 2 * usize::from(is_pixels))
        .unwrap_or(1);
    let row_step = round_steps()
        .find(|&step| extent(step).1 > usize::from(is_pixels))
        .unwrap_or(1);
    let (wide, high) = viewport.scale.extent((1, 1));
    let offset =
        |square: usize, top: usize| viewport.scale.extent((square - top + 1, square - top + 1));

    for col in
        (usize::from(first.col).next_multiple_of(col_step)..=last.col.into()).step_by(col_step)
    {
        let (label, square) = (col.to_string(), col * spread + spread - 1);
        if (viewport.top_left.1..=viewport.last().1).contains(&square) {
            let x = offset(square, viewport.top_left.1).0 - wide
                + (wide + 1).saturating_sub(label.len()) / 2;
            let room = super::text::beyond(
                Rect {
                    y: panel.grid.y.saturating_sub(1),
                    height: 1,
                    ..panel.grid
                },
                x as u16,
            );
            if label.len() <= room.width.into() && room.y > panel.area.y {
                painter.line(room, Span::styled(label, painter.theme.dim));
            }
        }
    }
    let ruler = Rect {
        x: panel.area.x,
        width: panel.grid.x.saturating_sub(panel.area.x + 1),
        ..panel.grid
    };
    for number in
        (usize::from(first.row).next_multiple_of(row_step)..=last.row.into()).step_by(row_step)
    {
        let square = number * spread + spread - 1;
        if (viewport.top_left.0..=viewport.last().0).contains(&square) {
            let y = offset(square, viewport.top_left.0).1 - high + (high - 1) / 2;
            painter.line_right(
                row(ruler, y as u16),
                Span::styled(number.to_string(), painter.theme.dim),
            );
        }
    }
}

fn draw_pixels(painter: &mut Painter, canvas: &Canvas, lane: usize, area: Rect) {
    let theme = painter.theme;
    let colour = |(role, walled): (Role, u8)| theme.ground(role, walled);
    for (y, rows) in (area.top()..area.bottom()).zip(canvas.units.chunks(2 * canvas.cols)) {
        for (x, col) in (area.left()..area.right()).zip(0..canvas.cols) {
            let (upper, lower) = (rows[col], rows.get(canvas.cols + col).copied());
            if theme.has_half_blocks() {
                let (upper, lower) = (
                    colour(upper),
                    lower.map(colour).or(theme.base.bg).unwrap_or_default(),
                );
                painter.put(
                    x,
                    y,
                    if upper == lower { ' ' } else { '▀' },
                    Style::new().fg(upper).bg(lower),
                );
            } else {
                let lower = lower.unwrap_or(upper);
                match (upper.0.max(lower.0), upper.0.min(lower.0)) {
                    (Role::Wall, Role::Unseen { .. }) if !theme.is_ascii => painter.put(
                        x,
                        y,
                        if upper.0 == Role::Wall { '▀' } else { '▄' },
                        theme.base,
                    ),
                    (role, _) => painter.put(x, y, role.glyph(), theme.cell(role)),
                }
            }
        }
    }
    // A letter fills a whole character, so only the few pieces that matter most are drawn.
    let (maze, viewer, space) = (canvas.board.0, canvas.viewer, &canvas.moment.solver.space);
    let few = |cells: &[_]| {
        if cells.len() <= 8 {
            cells.to_vec()
        } else {
            vec![]
        }
    };
    let pieces = space.inventory.first_pieces.iter().map(|&(cell, _)| cell);
    let letters = pieces
        .chain(few(&maze.starts))
        .chain(few(&maze.goals))
        .filter_map(|cell| Some((cell, piece_letter(space, cell)?, Role::Piece)));
    for (cell, glyph, role) in letters.chain(
        cell_face::pointer(viewer, lane, canvas.layer).map(|cell| (cell, '+', Role::Shortest)),
    ) {
        if let Some(index) = canvas.unit(canvas.board.square(cell)) {
            painter.put(
                area.x + (index % canvas.cols) as u16,
                area.y + (index / canvas.cols / 2) as u16,
                glyph,
                theme.pill(role),
            );
        }
    }
}
