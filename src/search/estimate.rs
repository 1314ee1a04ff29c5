//! h: an estimate of the cost from a state to the goal.

use std::f64::consts::SQRT_2;

use strum::{Display, EnumIter, EnumString};

use super::layers::Layers;
use super::{Cost, Mistake, Setup, Space, State};
use crate::maze::{Cell, Moves, Pricing, Target, Tile};

/// How far too large the estimate of [`Mistake::Overestimate`] is.
const OVERESTIMATE: Cost = 5;
/// Past this many, targets are measured as the rectangle round them.
const MOST_TARGETS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Heuristic {
    /// The best of these that never overestimates under the maze's rules.
    Auto,
    Manhattan,
    Euclidean,
    Octile,
    Chebyshev,
    Zero,
    /// The fewest knight's jumps. Only `Auto` chooses this and the next.
    #[strum(disabled)]
    Jumps,
    /// The fewest slides: one for each of row and column that differs.
    #[strum(disabled)]
    Slides,
}

impl Heuristic {
    pub fn resolved(self, space: &Space) -> Self {
        let rules = space.maze.rules;
        match rules.moves {
            _ if self != Self::Auto => self,
            Moves::Slide if rules.pricing == Pricing::PerMove => Self::Slides,
            Moves::Four | Moves::Slide => Self::Manhattan,
            Moves::Eight | Moves::EightCutting if rules.pricing == Pricing::ByDistance => {
                Self::Octile
            }
            Moves::Eight | Moves::EightCutting => Self::Chebyshev,
            Moves::Knight => Self::Jumps,
        }
    }

    /// Whether no move covers more estimated distance than it costs.
    pub fn is_admissible(self, space: &Space) -> bool {
        const MANY: Cost = 1000;
        let rules = space.maze.rules;
        let reach = if rules.moves == Moves::Slide && rules.pricing == Pricing::PerMove {
            MANY
        } else {
            1
        };
        let far = |cells: i16| Cost::from(cells.unsigned_abs()) * MANY * reach;
        let steps = space
            .moves(State::default())
            .iter()
            .filter(|step| step.turn == 0);
        self == Self::Auto
            || steps.into_iter().all(|step| {
                self.measure(far(step.offset.rows), far(step.offset.cols), space.unit)
                    <= step.cost * MANY
            })
    }

    #[inline(always)]
    fn measure(self, rows: Cost, cols: Cost, unit: Cost) -> Cost {
        let (long, short) = (rows.max(cols), rows.min(cols));
        match self {
            Self::Manhattan => (rows + cols) * unit,
            Self::Chebyshev => long * unit,
            Self::Euclidean => (((rows * rows + cols * cols) as f64).sqrt() * unit as f64) as Cost,
            Self::Octile if unit == 1 => long + (short as f64 * (SQRT_2 - 1.0)) as Cost,
            Self::Octile => (long - short) * unit + short * (unit as f64 * SQRT_2).ceil() as Cost,
            Self::Jumps => long.div_ceil(2).max((rows + cols).div_ceil(3)) * unit,
            Self::Slides => (Cost::from(rows > 0) + Cost::from(cols > 0)) * unit,
            Self::Auto | Self::Zero => 0,
        }
    }
}

/// A rectangle of cells, by two corners.
#[derive(Clone, Copy)]
struct Area(Cell, Cell);

fn areas(cells: &[Cell]) -> Vec<Area> {
    let each = cells.iter().map(|&cell| Area(cell, cell));
    let both = |Area(low, high), Area(cell, _)| {
        Area(
            Cell {
                row: low.row.min(cell.row),
                col: low.col.min(cell.col),
            },
            Cell {
                row: high.row.max(cell.row),
                col: high.col.max(cell.col),
            },
        )
    };
    if cells.len() <= MOST_TARGETS {
        each.collect()
    } else {
        each.reduce(both).into_iter().collect()
    }
}

pub(super) struct Estimate {
    heuristic: Heuristic,
    unit: Cost,
    pub factor: Cost,
    layers: Layers,
    exits: Vec<Area>,
    /// The lever, and the estimate from there on.
    lever: Option<(Area, Cost)>,
    /// Where each key lies, if all must be collected.
    keys: Vec<(u8, Vec<Area>)>,
}

impl Estimate {
    pub fn new(space: &Space, setup: Setup) -> Self {
        let maze = &space.maze;
        let heuristic = if setup.served_like().uses_estimate() {
            setup.heuristic.resolved(space)
        } else {
            Heuristic::Zero
        };
        let (first, last) = (Cell::default(), maze.last_cell());
        let mut estimate = Self {
            heuristic,
            unit: if heuristic == Heuristic::Jumps {
                space.moves(State::default())[0].cost
            } else {
                space.unit
            },
            factor: space.cheapest_cell()
                * if setup.mistake() == Some(Mistake::Overestimate) {
                    OVERESTIMATE
                } else {
                    1
                },
            layers: space.layers.clone(),
            exits: vec![],
            lever: None,
            keys: vec![],
        };
        match maze.rules.target {
            _ if heuristic == Heuristic::Zero => return estimate,
            Target::Everything => return estimate,
            Target::Exit => estimate.exits = areas(&maze.goals),
            Target::Border => {
                let (top_right, bottom_left) = (Cell { row: 0, ..last }, Cell { col: 0, ..last });
                estimate.exits = vec![
                    Area(first, top_right),
                    Area(first, bottom_left),
                    Area(top_right, last),
                    Area(bottom_left, last),
                ];
            }
            Target::AllKeys => {
                let places = |key| {
                    maze.pieces()
                        .filter(|&(_, tile)| tile == Tile::Key(key))
                        .map(|(cell, _)| cell)
                        .collect::<Vec<_>>()
                };
                estimate.keys = (0..26)
                    .filter(|&key| space.layers.has_key(u32::MAX, key))
                    .map(|key| (key, areas(&places(key))))
                    .collect();
            }
        }
        estimate.lever = space
            .inventory
            .lever()
            .map(|lever| (Area(lever, lever), estimate.nearest(lever, &estimate.exits)));
        estimate
    }

    /// Before the lever, the way leads to the lever and from there to the exit.
    #[inline(always)]
    pub fn h(&self, state: State) -> Cost {
        let to_exit = match self.lever {
            Some((lever, onward)) if self.layers.awaits_lever(state.layer) => {
                self.distance(state.cell, lever) + onward
            }
            _ => self.nearest(state.cell, &self.exits),
        };
        if self.keys.is_empty() {
            return to_exit * self.factor;
        }
        let missing = self
            .keys
            .iter()
            .filter(|(key, _)| !self.layers.has_key(state.layer, *key));
        missing
            .map(|(_, places)| self.nearest(state.cell, places))
            .fold(to_exit, Cost::max)
            * self.factor
    }

    #[inline(always)]
    fn nearest(&self, from: Cell, areas: &[Area]) -> Cost {
        match *areas {
            [only] => self.distance(from, only),
            _ => areas
                .iter()
                .map(|&area| self.distance(from, area))
                .min()
                .unwrap_or(0),
        }
    }

    #[inline(always)]
    fn distance(&self, from: Cell, Area(low, high): Area) -> Cost {
        let gap = |at: u16, low: u16, high: u16| {
            Cost::from(low.saturating_sub(at).max(at.saturating_sub(high)))
        };
        self.heuristic.measure(
            gap(from.row, low.row, high.row),
            gap(from.col, low.col, high.col),
            self.unit,
        )
    }
}
