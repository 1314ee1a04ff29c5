//! Holds a student's log of taken states against what BFS, or on weights Dijkstra, could have done.

mod auditor;

use std::sync::Arc;

use auditor::Auditor;

use super::{Cost, Space, State};
use crate::maze::{Cell, Maze};

/// One line of the log.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Logged {
    pub line: usize,
    pub row: i64,
    pub col: i64,
    pub layer: Option<i64>,
    /// A fourth number, where the line also has the distance.
    pub extra: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Outside,
    Wall,
    TakenTwice { first_line: usize },
    NotStart,
    NotAdjacent,
    OutOfOrder { g: Cost, due: State, due_g: Cost },
    EndedEarly { due: State, waiting: usize },
}

/// How the log's numbers were read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    pub is_swapped: bool,
    pub counts_from_one: bool,
    /// The line begins with something else, such as a heap entry's cost.
    pub is_shifted: bool,
    pub layers: LayerNumbers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LayerNumbers {
    #[default]
    AsOurs,
    /// The breaks left, not the breaks used.
    Remaining,
    /// There is no third number, or it is something else, such as the distance.
    Ignored,
}

#[derive(Clone, Debug)]
pub struct Audit {
    pub reading: Reading,
    /// The states to play: those before the fault.
    pub states: Vec<State>,
    /// The first step that could not have been made. A log that ends early has its last line here.
    pub fault: Option<(Logged, Fault)>,
    /// The state to point at for that fault.
    pub culprit: Option<State>,
    /// Whether a second search began at the lever.
    pub restarts: bool,
    /// False where the log does not say enough about layers.
    pub is_judged: bool,
    /// How many lines were found in order.
    accepted: usize,
}

/// Tries each way to read the numbers, and keeps the one under which the log gets farthest.
pub fn audit(maze: &Arc<Maze>, log: &[Logged]) -> Audit {
    let mut best = audit_columns(maze, log);
    let layer_last = |logged: &Logged| {
        Some(Logged {
            layer: Some(logged.extra?),
            ..*logged
        })
    };
    let shifted = |logged: &Logged| {
        Some(Logged {
            row: logged.col,
            col: logged.layer?,
            layer: logged.extra.or(Some(logged.row)),
            ..*logged
        })
    };
    for (is_shifted, reorder) in [
        (false, &layer_last as &dyn Fn(&Logged) -> Option<Logged>),
        (true, &shifted),
    ] {
        if best.is_judged && best.fault.is_none() {
            break;
        }
        let Some(reordered) = log.iter().map(reorder).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let mut other = audit_columns(maze, &reordered);
        other.reading.is_shifted = is_shifted;
        if other.is_judged && (other.fault.is_none() || other.accepted > best.accepted + 2) {
            best = other;
        }
    }
    best
}

fn audit_columns(maze: &Arc<Maze>, log: &[Logged]) -> Audit {
    let space = Space::new(maze.clone());
    let carried = space.layers.carried(0);
    let is_one_way =
        space.layers.count <= 2 && space.inventory.lever().is_some() || space.layers.count == 1;
    let has_layers = space.layers.count > 1 && log.iter().all(|logged| logged.layer.is_some());
    // Nobody agrees on how to number the ways faced, or several things carried at once.
    let kinds = [carried.keys.is_some(), carried.broken.is_some()];
    let is_numbered = has_layers
        && carried.facing.is_none()
        && carried.items.len() + kinds.iter().filter(|&&kind| kind).count() == 1;
    let numberings = [
        (LayerNumbers::AsOurs, is_numbered),
        (
            LayerNumbers::Remaining,
            is_numbered && carried.broken.is_some(),
        ),
        (LayerNumbers::Ignored, is_one_way),
    ];
    let mut best: Option<Audit> = None;
    for (is_swapped, counts_from_one) in
        [(false, false), (false, true), (true, false), (true, true)]
    {
        for (layers, _) in numberings.iter().filter(|(_, is_possible)| *is_possible) {
            for restarts in [false, true]
                .into_iter()
                .filter(|&restarts| !restarts || is_one_way && space.inventory.lever().is_some())
            {
                let audit = Auditor::new(
                    &space,
                    Reading {
                        is_swapped,
                        counts_from_one,
                        is_shifted: false,
                        layers: *layers,
                    },
                    restarts,
                )
                .run(log);
                if audit.fault.is_none() {
                    return audit;
                }
                // A stranger reading must explain clearly more, or any slip would be blamed on it.
                let is_stranger = |best: &Audit| {
                    (best.reading.is_swapped, best.reading.counts_from_one)
                        != (is_swapped, counts_from_one)
                };
                let margin = |best: &Audit| {
                    if is_stranger(best) && best.accepted > 0 {
                        2
                    } else {
                        0
                    }
                };
                if best
                    .as_ref()
                    .is_none_or(|best| audit.accepted > best.accepted + margin(best))
                {
                    best = Some(audit);
                }
            }
        }
    }
    let numbers_mean_layers = log.iter().all(|logged| {
        logged
            .layer
            .is_some_and(|layer| (0..i64::from(space.layers.count)).contains(&layer))
    });
    best.filter(|_| is_one_way || numbers_mean_layers)
        .unwrap_or_else(|| unjudged(&space, log))
}

fn unjudged(space: &Space, log: &[Logged]) -> Audit {
    let reading = Reading::default();
    let state = |logged: &Logged| {
        let layer = logged
            .layer
            .and_then(|layer| u32::try_from(layer).ok())
            .filter(|&layer| layer < space.layers.count);
        Some(State {
            cell: reading.cell(space, logged)?,
            layer: layer.unwrap_or(0),
        })
    };
    Audit {
        reading,
        states: log.iter().filter_map(state).collect(),
        fault: None,
        culprit: None,
        restarts: false,
        is_judged: false,
        accepted: 0,
    }
}

impl Reading {
    pub fn cell(self, space: &Space, logged: &Logged) -> Option<Cell> {
        let (row, col) = if self.is_swapped {
            (logged.col, logged.row)
        } else {
            (logged.row, logged.col)
        };
        let coordinate =
            |number: i64| u16::try_from(number.checked_sub(self.counts_from_one.into())?).ok();
        Some(Cell {
            row: coordinate(row)?,
            col: coordinate(col)?,
        })
        .filter(|&cell| space.maze.contains(cell))
    }
}
