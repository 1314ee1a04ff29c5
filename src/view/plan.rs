//! The ways to share a lane's room between its grids and its panels.

use ratatui::layout::Rect;

use super::text::{below, beyond};

/// A lane lower than this gives up its rulers and most of its panels.
pub const CRAMPED_ROWS: u16 = 10;
/// A heading and seven lines.
const PANEL_ROWS: u16 = 8;
const CODE_WIDTH: u16 = 34;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plan {
    /// The frontier to the right of the grids; story and code below.
    Sidebar,
    /// Everything below the grids.
    Stack,
    /// Everything to the right of the grids.
    Beside,
    Bare,
}

/// An empty one is not drawn. A frontier or code of one row is drawn as a single line.
#[derive(Default)]
pub struct Panels {
    pub frontier: Rect,
    pub counters: Rect,
    pub story: Rect,
    pub code: Rect,
}

impl Plan {
    /// The most room that this plan can give the grids; `None` where its panels would not fit.
    pub(super) fn grid_room(self, area: Rect, is_one_panel: bool) -> Option<Rect> {
        let less = |cols: u16, rows: u16| Rect {
            width: area.width.saturating_sub(cols),
            height: area.height.saturating_sub(rows),
            ..area
        };
        match self {
            Self::Sidebar => (area.width >= 76 && area.height >= 17)
                .then(|| less(if area.width < 110 { 21 } else { 28 }, PANEL_ROWS)),
            Self::Stack if is_one_panel => Some(less(0, PANEL_ROWS.min(area.height / 2))),
            Self::Stack if area.width >= 76 && area.height >= 17 => Some(less(0, PANEL_ROWS + 1)),
            Self::Stack if area.height < CRAMPED_ROWS => Some(less(0, 1)),
            Self::Stack => Some(less(0, (area.height * 2 / 5).clamp(2, PANEL_ROWS + 1))),
            Self::Beside => (area.width >= 76 && (!is_one_panel || area.height >= 12))
                .then(|| less(if area.width < 110 { 37 } else { 48 }, 0)),
            Self::Bare => Some(area),
        }
    }

    /// Shares out what the grids leave over. Returns the panels, and the room to centre the grids in.
    pub(super) fn panels(
        self,
        area: Rect,
        room: Rect,
        used: Rect,
        is_one_panel: bool,
    ) -> (Panels, Rect) {
        let spare_rows = room.height - used.height;
        let (grids, rest) = match self {
            Self::Bare => {
                return (
                    Panels::default(),
                    Rect {
                        height: used.height,
                        ..room
                    },
                );
            }
            Self::Beside => {
                let grids = Rect {
                    width: room.width - (room.width - used.width).min(12),
                    ..room
                };
                (grids, beyond(area, grids.width + 2))
            }
            Self::Sidebar | Self::Stack => {
                let grids = Rect {
                    height: room.height - spare_rows.min(if self == Self::Stack { 12 } else { 4 }),
                    ..room
                };
                let breath = u16::from(spare_rows > 0 && area.height >= CRAMPED_ROWS);
                (grids, below(area, grids.height + breath))
            }
        };
        let mut panels = Panels {
            story: rest,
            ..Panels::default()
        };
        match self {
            _ if is_one_panel => {}
            Self::Sidebar => {
                (panels.frontier, panels.counters) = above_counters(beyond(
                    Rect {
                        width: area.width,
                        ..grids
                    },
                    grids.width + 2,
                ));
                (panels.story, panels.code) = side_by_side(rest);
            }
            Self::Stack if rest.width >= 76 && rest.height > PANEL_ROWS => {
                let list_rows = if rest.height >= PANEL_ROWS + 7 {
                    rest.height - PANEL_ROWS - 2
                } else {
                    1
                };
                panels.frontier = Rect {
                    height: list_rows,
                    ..rest
                };
                if list_rows > 1 {
                    (panels.frontier, panels.counters) = side_by_side(panels.frontier);
                }
                (panels.story, panels.code) = side_by_side(below(
                    rest,
                    list_rows + u16::from(rest.height > PANEL_ROWS + 1),
                ));
            }
            _ => panels = column(rest),
        }
        (panels, grids)
    }
}

fn side_by_side(area: Rect) -> (Rect, Rect) {
    let right = if area.width < 100 {
        CODE_WIDTH
    } else {
        CODE_WIDTH + 10
    };
    (
        Rect {
            width: area.width - right - 2,
            ..area
        },
        beyond(area, area.width - right),
    )
}

fn above_counters(area: Rect) -> (Rect, Rect) {
    let rows = if area.height >= 17 { 7 } else { 0 };
    (
        Rect {
            height: area.height - rows,
            ..area
        },
        below(area, area.height - rows + 1),
    )
}

/// Frontier, story and code one below the other, each shrinking to a line as room runs out.
fn column(area: Rect) -> Panels {
    let code_rows = if area.height > 2 * PANEL_ROWS {
        PANEL_ROWS
    } else {
        u16::from(area.height >= 4)
    };
    let spare = area.height.saturating_sub(code_rows + PANEL_ROWS + 4);
    let list_rows = if spare >= 6 { spare } else { 1 };
    let gap = u16::from(spare > 0);
    let (frontier, counters) = above_counters(Rect {
        height: list_rows.min(area.height),
        ..area
    });
    let rest = below(area, list_rows + gap);
    let story = Rect {
        height: rest.height.saturating_sub(code_rows),
        ..rest
    };
    Panels {
        frontier,
        counters,
        story,
        code: below(rest, story.height),
    }
}
