//! The state space: which states follow this one, at what cost, and why not the others.

use std::sync::Arc;

use super::layers::Layers;
use super::{Algorithm, Cost, Entry, Mistake, State, Variant};
use crate::maze::{Cell, Inventory, Maze, Moves, Offset, Pricing, Target, Tile};

/// 3880899 / 2744210 is √2 to thirteen digits, so sums of diagonals compare exactly.
const FINE_UNIT: Cost = 2_744_210;

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// It would leave the grid.
    Outside,
    /// A wall is in the way.
    Wall,
    /// A diagonal would pass a wall's corner.
    Corner,
    /// A door, and its key is not held.
    Locked,
    /// The exit before the lever, in a search that mistakes it for a wall.
    EarlyExit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// [`Offset::NONE`] for a turn.
    pub offset: Offset,
    /// Quarter turns clockwise: 0, 1, or 3 for a turn to the left.
    pub turn: u8,
    /// Before any number on the cell is counted.
    pub cost: Cost,
}

#[derive(Clone)]
pub struct Space {
    pub maze: Arc<Maze>,
    pub layers: Layers,
    /// The [`Cost`] that is shown as 1.
    pub unit: Cost,
    pub inventory: Inventory,
    /// The moves for each way faced. Without that rule, only the first list is used.
    moves: [Vec<Move>; 4],
    /// True where a step onto floor needs no further look: no slides, corners, thin walls or numbers.
    pub(super) is_plain: bool,
    exit_is_wall: bool,
    /// The least and the most that entering a cell costs.
    pub cell_costs: (u16, u16),
}

impl Space {
    pub fn new(maze: Arc<Maze>, variant: Option<Variant>) -> Self {
        let rules = maze.rules;
        let is_measured = rules.pricing == Pricing::ByDistance;
        let unit = if is_measured && !matches!(rules.moves, Moves::Four | Moves::Slide) {
            FINE_UNIT
        } else {
            1
        };
        let step = |offset: Offset| {
            let length = f64::from(offset.rows.pow(2) + offset.cols.pow(2)).sqrt();
            Move {
                offset,
                turn: 0,
                cost: if is_measured {
                    (length * unit as f64).ceil() as Cost
                } else {
                    1
                },
            }
        };
        let moves = std::array::from_fn(|facing| {
            let ahead = Layers::side_faced(facing).offset();
            let goes_ahead = |offset: &Offset| {
                rules.turn_cost.is_none() || offset.rows * ahead.rows + offset.cols * ahead.cols > 0
            };
            let turns = rules.turn_cost.map(|cost| {
                [3, 1].map(|turn| Move {
                    offset: Offset::NONE,
                    turn,
                    cost: Cost::from(cost) * unit,
                })
            });
            rules
                .offsets()
                .into_iter()
                .filter(goes_ahead)
                .map(step)
                .chain(turns.into_iter().flatten())
                .collect()
        });
        let exit_is_wall = variant == Some(Variant::Mistake(Mistake::ExitIsWall));
        let is_plain = !matches!(rules.moves, Moves::Eight | Moves::Slide)
            && rules.pricing != Pricing::PerCell
            && rules.turn_cost.is_none()
            && !maze.has_fences()
            && !exit_is_wall;
        let cell_costs = if rules.pricing == Pricing::PerCell {
            maze.cost_range()
        } else {
            (1, 1)
        };
        let inventory = maze.inventory();
        Self {
            layers: Layers::of(&maze, &inventory),
            inventory,
            maze,
            unit,
            moves,
            is_plain,
            exit_is_wall,
            cell_costs,
        }
    }

    pub fn starts(&self) -> Vec<Entry> {
        let (maze, rules) = (&self.maze, self.maze.rules);
        let is_paid_for = rules.start_costs && rules.pricing == Pricing::PerCell;
        let start = |&cell: &Cell| {
            let g = if is_paid_for {
                maze.cost(cell).into()
            } else {
                0
            };
            let state = State {
                cell,
                layer: self.layers.gift(maze.tile(cell)),
            };
            Entry {
                tick: 0,
                via: 0,
                state,
                g,
                is_free: is_paid_for && g == 0,
            }
        };
        maze.starts
            .iter()
            .filter(|&&cell| maze.tile(cell) != Tile::Wall)
            .map(start)
            .collect()
    }

    /// Whether the walker stands where the search is meant to end, lever or no lever.
    #[inline(always)]
    pub fn is_at_target(&self, state: State) -> bool {
        match self.maze.rules.target {
            Target::Exit => self.maze.is_goal(state.cell),
            Target::Border => self.maze.is_on_border(state.cell) && !self.maze.is_start(state.cell),
            Target::AllKeys => self.layers.has_all_keys(state.layer),
            Target::Everything => false,
        }
    }

    #[inline(always)]
    pub fn is_goal(&self, state: State) -> bool {
        self.is_at_target(state) && !self.layers.awaits_lever(state.layer)
    }

    #[inline]
    pub fn moves(&self, state: State) -> &[Move] {
        &self.moves[self.layers.facing(state.layer)]
    }

    /// The entry that move number `via` from `here` would put into the frontier at `tick`.
    #[inline(always)]
    pub(super) fn follow(&self, here: Entry, via: u8, tick: u32) -> Result<Entry, Blocked> {
        let step = &self.moves(here.state)[usize::from(via)];
        let cell = here.state.cell.moved(step.offset);
        let (state, cost) = if self.is_plain && self.maze.is_bare_floor(cell) {
            (State { cell, ..here.state }, step.cost)
        } else {
            self.try_move(here.state.cell, here.state.layer, step)?
        };
        Ok(Entry {
            tick,
            via,
            state,
            g: here.g + cost,
            is_free: cost == 0,
        })
    }

    /// Where a move leads and what it costs.
    #[inline(never)]
    pub fn try_move(&self, cell: Cell, layer: u32, step: &Move) -> Result<(State, Cost), Blocked> {
        let from = State { cell, layer };
        if step.turn != 0 {
            return Ok((
                State {
                    layer: self.layers.turned(from.layer, step.turn),
                    ..from
                },
                step.cost,
            ));
        }
        let rules = &self.maze.rules;
        let price = |cell| {
            if rules.pricing == Pricing::PerCell {
                self.maze.cost(cell).into()
            } else {
                step.cost
            }
        };
        let mut to = State {
            cell: from.cell.moved(step.offset),
            ..from
        };
        let obstacle = self.obstacle(from, step.offset);
        let mut cost = if obstacle == Some(Blocked::Outside) {
            0
        } else {
            price(to.cell)
        };
        match obstacle {
            Some(Blocked::Wall) => {
                to.layer = self.layers.after_break(from.layer).ok_or(Blocked::Wall)?
            }
            Some(why) => return Err(why),
            None => {
                while rules.moves == Moves::Slide && self.obstacle(to, step.offset).is_none() {
                    to.cell = to.cell.moved(step.offset);
                    cost += if rules.pricing == Pricing::PerMove {
                        0
                    } else {
                        price(to.cell)
                    };
                }
            }
        }
        to.layer |= self.layers.gift(self.maze.tile(to.cell));
        Ok((to, cost))
    }

    /// What stops a single step. Only [`Blocked::Wall`] can be broken.
    fn obstacle(&self, from: State, offset: Offset) -> Option<Blocked> {
        let cell = from.cell.moved(offset);
        if !self.maze.contains(cell) {
            return Some(Blocked::Outside);
        }
        let tile = self.maze.tile(cell);
        if matches!(tile, Tile::Door(key) if !self.layers.has_key(from.layer, key)) {
            return Some(Blocked::Locked);
        }
        if self.exit_is_wall && self.maze.is_goal(cell) && self.layers.awaits_lever(from.layer) {
            return Some(Blocked::EarlyExit);
        }
        let is_fenced = self.maze.has_fences()
            && offset
                .side()
                .is_some_and(|side| self.maze.is_fenced(from.cell, side));
        let is_walled = (tile == Tile::Wall || is_fenced) && !self.layers.passes_walls(from.layer);
        let is_hopeless = is_walled && self.maze.rules.breaks == 0;
        if !is_hopeless && offset.is_diagonal() && !self.passes_corner(from, offset) {
            return Some(Blocked::Corner);
        }
        is_walled.then_some(Blocked::Wall)
    }

    /// A diagonal needs both ways round it free. Cutting corners, it needs only one of them free of thin walls.
    fn passes_corner(&self, from: State, diagonal: Offset) -> bool {
        let (down, across) = (Offset::new(diagonal.rows, 0), Offset::new(0, diagonal.cols));
        let ways_round = [(down, across), (across, down)];
        let is_unfenced = |(first, second): (Offset, Offset)| {
            let is_fenced = |cell, offset: Offset| {
                offset
                    .side()
                    .is_some_and(|side| self.maze.is_fenced(cell, side))
            };
            !self.maze.has_fences()
                || self.layers.passes_walls(from.layer)
                || !is_fenced(from.cell, first) && !is_fenced(from.cell.moved(first), second)
        };
        match self.maze.rules.moves {
            Moves::EightCutting => ways_round.into_iter().any(is_unfenced),
            _ => ways_round
                .into_iter()
                .all(|way| is_unfenced(way) && self.obstacle(from, way.0).is_none()),
        }
    }

    /// Calls `visit(from, via, cost)` for each move into `to` from a state that `wanted` accepts.
    ///
    /// Beyond plain floor it only proposes candidates; `try_move` decides, so the rules stand in one place.
    #[inline]
    pub(super) fn for_each_way_into(
        &self,
        to: State,
        wanted: impl Fn(State) -> bool,
        mut visit: impl FnMut(State, u8, Cost),
    ) {
        if self.is_plain && self.maze.is_bare_floor(to.cell) {
            for (via, step) in (0..).zip(self.moves(to)) {
                let from = State {
                    cell: to.cell.moved(step.offset.reversed()),
                    ..to
                };
                if self.maze.contains(from.cell) && wanted(from) {
                    visit(from, via, step.cost);
                }
            }
            return;
        }
        let tile = self.maze.tile(to.cell);
        let without_gift =
            Some(to.layer & !self.layers.gift(tile)).filter(|&layer| layer != to.layer);
        let may_have_broken = tile == Tile::Wall || self.maze.has_fences();
        let unbroken =
            |layer: Option<u32>| self.layers.before_break(layer.filter(|_| may_have_broken)?);
        let earlier_layers = [
            Some(to.layer),
            without_gift,
            unbroken(Some(to.layer)),
            unbroken(without_gift),
        ];
        let mut consider = |from: State, via: usize| {
            if wanted(from)
                && let Ok((state, cost)) =
                    self.try_move(from.cell, from.layer, &self.moves(from)[via])
                && state == to
            {
                visit(from, via as u8, cost);
            }
        };
        for (via, step) in self.moves(to).iter().enumerate() {
            if step.turn != 0 {
                consider(
                    State {
                        layer: self.layers.turned(to.layer, 4 - step.turn),
                        ..to
                    },
                    via,
                );
                continue;
            }
            let mut cell = to.cell.moved(step.offset.reversed());
            while self.maze.contains(cell) {
                earlier_layers
                    .iter()
                    .flatten()
                    .for_each(|&layer| consider(State { cell, layer }, via));
                let slid_through = self.maze.rules.moves == Moves::Slide
                    && (self.maze.tile(cell) != Tile::Wall || self.layers.passes_walls(to.layer));
                if !slid_through {
                    break;
                }
                cell = cell.moved(step.offset.reversed());
            }
        }
    }

    /// The least and the most that one move can cost.
    pub(super) fn cost_range(&self) -> (Cost, Cost) {
        let rules = self.maze.rules;
        let longest = if rules.moves == Moves::Slide && rules.pricing != Pricing::PerMove {
            self.maze.rows().max(self.maze.cols())
        } else {
            1
        };
        let range = |step: &Move| match step.turn {
            0 => (
                step.cost * Cost::from(self.cell_costs.0),
                step.cost * Cost::from(self.cell_costs.1) * longest as Cost,
            ),
            _ => (step.cost, step.cost),
        };
        self.moves[0]
            .iter()
            .map(range)
            .fold((Cost::MAX, 0), |all, one| {
                (all.0.min(one.0), all.1.max(one.1))
            })
    }

    /// The most that a path may cost.
    pub fn cost_limit(&self) -> Cost {
        self.maze
            .rules
            .limit
            .map_or(Cost::MAX, |limit| Cost::from(limit) * self.unit)
    }

    pub(super) fn cheapest_cell(&self) -> Cost {
        self.cell_costs.0.into()
    }

    pub fn has_goal(&self) -> bool {
        self.maze.rules.target != Target::Everything
    }

    pub fn has_free_moves(&self) -> bool {
        self.cost_range().0 == 0
    }

    pub fn simplest_exact(&self) -> Algorithm {
        match self.cost_range() {
            (least, most) if least == most => Algorithm::Bfs,
            (0, 1) => Algorithm::ZeroOneBfs,
            _ => Algorithm::Dijkstra,
        }
    }

    /// A cost in the maze's own unit.
    pub fn real(&self, cost: Cost) -> f64 {
        cost as f64 / self.unit as f64
    }
}
