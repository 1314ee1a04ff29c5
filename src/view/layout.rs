//! Where everything goes. It is a value, so that the mouse can ask it too.

use ratatui::layout::Rect;

use super::board::Board;
use super::lane_layout::LaneLayout;
use super::plan::Plan;
use super::text::{below, beyond, row};
use crate::app::{App, Mode, Viewer, Window};

pub const SMALLEST: (u16, u16) = (60, 16);
const LANE_GAP: u16 = 2;
const PICKER_WIDTH: u16 = 28;

pub struct Layout {
    pub title: Rect,
    pub body: Rect,
    pub lanes: Vec<LaneLayout>,
    /// The list of built-in mazes, and the words about the chosen one.
    pub list: Rect,
    pub about: Rect,
    pub banner: Rect,
    pub timeline: Rect,
    pub hints: Rect,
}

impl Layout {
    /// `None` where the window is too small.
    pub fn of(app: &App, area: Rect) -> Option<Self> {
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            return None;
        }
        let viewer = &app.viewer;
        let (title, hints) = (
            row(area, 0),
            row(area, area.height - u16::from(app.has_keyboard)),
        );
        let area = Rect {
            height: area.height + u16::from(!app.has_keyboard),
            ..area
        };
        let margin = u16::from(area.width >= 100);
        let area = area.inner(ratatui::layout::Margin::new(margin, 0));
        let banner_rows =
            if viewer.race.lanes.len() > 1 { 2 } else { 1 } + u16::from(area.height >= 36);
        let body = below(
            Rect {
                height: area.height - banner_rows - 2,
                ..area
            },
            1 + u16::from(area.height >= 36),
        );
        let banner = Rect {
            y: body.bottom(),
            height: banner_rows,
            ..area
        };
        let mut layout = Self {
            title,
            body,
            lanes: vec![],
            list: Rect::ZERO,
            about: Rect::ZERO,
            banner,
            timeline: row(area, area.height - 2),
            hints,
        };
        if app.picking.is_some() {
            let preview = beyond(body, PICKER_WIDTH + LANE_GAP);
            layout.list = Rect {
                width: PICKER_WIDTH,
                ..body
            };
            layout.about = Rect {
                height: 4,
                ..preview
            };
            layout.lanes = vec![LaneLayout::best(
                viewer,
                0,
                below(preview, 4),
                &[Plan::Bare],
            )];
        } else {
            let is_one_panel = !matches!(viewer.mode, Mode::Watch);
            layout.lanes = lanes(
                viewer,
                body,
                if is_one_panel {
                    &[Plan::Beside, Plan::Stack]
                } else {
                    &[Plan::Sidebar, Plan::Stack, Plan::Beside]
                },
            );
        }
        Some(layout)
    }

    pub fn window(&self, viewer: &Viewer) -> Window {
        let (lane, board) = (&self.lanes[0], Board(&viewer.maze));
        let (first, last) = (
            board.cell_near(lane.viewport.top_left),
            board.cell_near(lane.viewport.last()),
        );
        Window {
            rows: usize::from(last.row.saturating_sub(first.row)) + 1,
            cols: usize::from(last.col.saturating_sub(first.col)) + 1,
            centre: board.cell_near(lane.viewport.centre()),
            most_zoom: lane.whole.zooms().count() - 1,
            most_help_scroll: 0,
        }
    }
}

/// Lanes stand side by side, unless another arrangement gives larger cells.
fn lanes(viewer: &Viewer, area: Rect, plans: &[Plan]) -> Vec<LaneLayout> {
    let count = viewer.race.lanes.len() as u16;
    let arranged = |across: u16| {
        let down = count.div_ceil(across);
        let (width, height) = (
            area.width.saturating_sub(LANE_GAP * (across - 1)) / across,
            area.height / down,
        );
        let place = move |lane: u16| {
            Rect::new(
                area.x + lane % across * (width + LANE_GAP),
                area.y + lane / across * height,
                width,
                height,
            )
        };
        (0..count)
            .map(move |lane| LaneLayout::best(viewer, lane.into(), place(lane), plans))
            .collect::<Vec<_>>()
    };
    let has_room = |&across: &u16| {
        count == 1
            || across == 2
            || area.width / across >= 38 && area.height / count.div_ceil(across) >= 9
    };
    let arrangements = [count, 2.min(count), 1]
        .into_iter()
        .filter(has_room)
        .map(arranged);
    arrangements
        .min_by_key(|lanes| lanes[0].whole.rank())
        .unwrap_or_default()
}

/// The lanes without their panels, and the part of the area that they use.
pub fn bare_lanes(viewer: &Viewer, area: Rect) -> (Vec<LaneLayout>, Rect) {
    let roomy = lanes(viewer, area, &[Plan::Bare]);
    let is_stacked = |lane: &&LaneLayout| lane.header.x == area.x;
    let (down, first) = (roomy.iter().filter(is_stacked).count() as u16, &roomy[0]);
    let across = (roomy.len() as u16).div_ceil(down);
    let grids = first.layers.iter().fold(Rect::ZERO, |all, panel| {
        if all.is_empty() {
            panel.area
        } else {
            all.union(panel.area)
        }
    });
    let tight = Rect {
        width: (grids.width.max(28) + LANE_GAP) * across - LANE_GAP,
        height: (grids.height + 1) * down,
        ..area
    }
    .intersection(area);
    (lanes(viewer, tight, &[Plan::Bare]), tight)
}
