//! The layout of one lane: of several plans, the one that gives the largest cells.

use ratatui::layout::Rect;

use super::board::{Board, Viewport};
use super::plan::{CRAMPED_ROWS, Panels, Plan};
use super::scale::{NUMBERED, Scale};
use super::text::{below, centred, row};
use crate::app::{Mode, Viewer};

const MOST_LAYERS_SHOWN: u32 = 12;

pub struct LayerPanel {
    /// `None` for a slot that no layer has reached yet.
    pub layer: Option<u32>,
    pub area: Rect,
    /// Where the squares are drawn.
    pub grid: Rect,
}

pub struct LaneLayout {
    pub header: Rect,
    pub layers: Vec<LayerPanel>,
    /// The scale that shows the whole maze.
    pub whole: Scale,
    pub viewport: Viewport,
    pub panels: Panels,
}

/// How the layers' grids are arranged in their room.
#[derive(Clone, Copy)]
struct Tiling {
    slots: u16,
    across: u16,
    scale: Scale,
    ruler: u16,
    /// The rows for a layer's title and the column ruler.
    above: u16,
    /// The characters that one grid may fill.
    room: (u16, u16),
}

impl Tiling {
    fn best(viewer: &Viewer, area: Rect, is_cramped: bool) -> Self {
        let above = if is_cramped {
            u16::from(viewer.race.lanes[0].space.layers.count > 1)
        } else {
            2
        };
        let ruler = (viewer.maze.rows() - 1).to_string().len() as u16 + 1;
        let tiled = |slots: u16, across: u16| {
            let room = (
                area.width.saturating_sub(ruler + across - 1) / across,
                (area.height / slots.div_ceil(across)).saturating_sub(above),
            );
            let scale = if room.0.min(room.1) == 0 {
                Scale::Pixels { per: 1 << 16 }
            } else {
                Scale::fitting(Board(&viewer.maze).size(), room.0, room.1)
            };
            Self {
                slots,
                across,
                scale,
                ruler,
                above,
                room,
            }
        };
        let best_of = |slots: u16| {
            (1..=slots)
                .rev()
                .map(|across| tiled(slots, across))
                .min_by_key(|tiling| tiling.scale.rank())
                .unwrap_or(tiled(1, 1))
        };
        let layers = viewer.race.lanes[0]
            .space
            .layers
            .possible_count()
            .min(MOST_LAYERS_SHOWN) as u16;
        // Two layers are always shown. More are, while they stay legible or cost nothing.
        let least = best_of(layers.min(2));
        let is_legible = |tiling: &Self| {
            tiling.scale.rank()
                <= least
                    .scale
                    .rank()
                    .max(NUMBERED.rank() + usize::from(layers <= 4))
                && tiling.room.0 >= 12
        };
        (3..=layers)
            .rev()
            .map(best_of)
            .find(is_legible)
            .unwrap_or(least)
    }

    fn down(self) -> u16 {
        self.slots.div_ceil(self.across)
    }
}

impl LaneLayout {
    pub fn best(viewer: &Viewer, lane: usize, area: Rect, plans: &[Plan]) -> Self {
        let (header, area) = (row(area, 0), below(area, 1));
        let is_one_panel = !matches!(viewer.mode, Mode::Watch);
        let is_cramped =
            area.height < CRAMPED_ROWS && viewer.race.lanes.len() > 1 && plans != [Plan::Bare];
        let candidates = plans
            .iter()
            .filter_map(|&plan| Some((plan, plan.grid_room(area, is_one_panel)?)));
        let tiled =
            candidates.map(|(plan, room)| (plan, room, Tiling::best(viewer, room, is_cramped)));
        let (plan, room, tiling) = tiled
            .min_by_key(|(_, _, tiling)| {
                (
                    tiling.scale.rank().max(NUMBERED.rank()),
                    u16::MAX - tiling.slots,
                    tiling.scale.rank(),
                )
            })
            .unwrap_or((Plan::Bare, area, Tiling::best(viewer, area, is_cramped)));

        let board = Board(&viewer.maze);
        let scale = tiling
            .scale
            .zooms()
            .take(viewer.camera.zoom + 1)
            .last()
            .unwrap_or(tiling.scale);
        let focus = viewer.focus(lane);
        let centre = board.square(viewer.camera.centre.unwrap_or(focus.cell));
        let viewport = Viewport::around(
            board,
            scale,
            scale.squares_in(tiling.room.0, tiling.room.1),
            centre,
            viewer.camera.centre.is_none(),
        );
        let (width, height) = scale.extent(viewport.size);
        let (width, height) = (width as u16, height as u16);

        // A narrow grid still gets room for its title, and spare width goes into the gaps.
        let slot_width = width.max(tiling.room.0.min(22));
        let gap = (1 + tiling.room.0.saturating_sub(slot_width)).min(3);
        let used = Rect {
            width: tiling.ruler + (slot_width + gap) * tiling.across - gap,
            height: (height + tiling.above) * tiling.down(),
            ..room
        }
        .intersection(room);
        let (panels, room) = plan.panels(area, room, used, is_one_panel);
        let used = centred(room, used.width, used.height);
        let panel = |(slot, layer): (u16, Option<u32>)| {
            let (column, line) = (slot % tiling.across, slot / tiling.across);
            let grid = Rect::new(
                used.x + tiling.ruler + column * (slot_width + gap),
                used.y + line * (height + tiling.above) + tiling.above,
                width,
                height,
            );
            let ruler = if column == 0 { tiling.ruler } else { 0 };
            let area = Rect::new(
                grid.x - ruler,
                grid.y - tiling.above,
                slot_width + ruler,
                height + tiling.above,
            );
            LayerPanel {
                layer,
                area: area.intersection(room),
                grid: grid.intersection(room),
            }
        };
        let layers = (0..)
            .zip(layers_shown(viewer, lane, focus.layer, tiling.slots.into()))
            .map(panel)
            .collect();
        Self {
            header,
            layers,
            whole: tiling.scale,
            viewport,
            panels,
        }
    }
}

/// All layers if they fit. Otherwise a page of those reached: the one with the active layer, and at the end the path's.
fn layers_shown(viewer: &Viewer, lane: usize, active: u32, slots: usize) -> Vec<Option<u32>> {
    let moment = viewer.moment(lane);
    let layers = &moment.solver.space.layers;
    if layers.possible_count() as usize <= slots {
        return layers.possible().map(Some).collect();
    }
    let mut reached: Vec<u32> = moment
        .openings()
        .iter()
        .map(|opening| opening.state.layer)
        .collect();
    if let Some(tip) = moment.tip().filter(|&tip| {
        moment.outcome.is_some()
            && viewer.camera.layer.is_none()
            && moment.solver.moves_to(tip) < 5000
    }) {
        let on_path: Vec<u32> = moment
            .solver
            .way_to(tip)
            .iter()
            .map(|state| state.layer)
            .collect();
        reached.sort_by_cached_key(|layer| {
            on_path
                .iter()
                .position(|other| other == layer)
                .unwrap_or(usize::MAX)
        });
    }
    if !reached.contains(&active) {
        reached.push(active);
    }
    let at = reached
        .iter()
        .position(|&layer| layer == active)
        .unwrap_or(0);
    let first = if moment.outcome.is_some() {
        (at + 1).saturating_sub(slots)
    } else {
        (at / slots * slots).min(reached.len().saturating_sub(slots))
    };
    (first..first + slots)
        .map(|index| reached.get(index).copied())
        .collect()
}
