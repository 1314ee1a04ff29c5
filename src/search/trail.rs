//! The way back from a state. It can be a million steps long, so shortcuts skip what is out of sight.

use super::record::BLOCK;
use super::{Entry, Solver, State};
use crate::maze::Cell;

/// The rectangle and the layers that a stretch of path stays within.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Cell,
    pub high: Cell,
    /// The lowest and the highest.
    pub layers: (u32, u32),
}

impl Bounds {
    fn of(State { cell, layer }: State) -> Self {
        Self {
            low: cell,
            high: cell,
            layers: (layer, layer),
        }
    }

    fn include(&mut self, State { cell, layer }: State) {
        self.layers = (self.layers.0.min(layer), self.layers.1.max(layer));
        self.low = Cell {
            row: self.low.row.min(cell.row),
            col: self.low.col.min(cell.col),
        };
        self.high = Cell {
            row: self.high.row.max(cell.row),
            col: self.high.col.max(cell.col),
        };
    }

    /// `None` if the stretch changes layer.
    pub fn middle(&self) -> Option<State> {
        let cell = Cell {
            row: self.low.row.midpoint(self.high.row),
            col: self.low.col.midpoint(self.high.col),
        };
        (self.layers.0 == self.layers.1).then_some(State {
            cell,
            layer: self.layers.0,
        })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.low.row <= other.high.row
            && other.low.row <= self.high.row
            && self.low.col <= other.high.col
            && other.low.col <= self.high.col
            && self.layers.0 <= other.layers.1
            && other.layers.0 <= self.layers.1
    }
}

/// From one landmark back to the next one on its path.
#[derive(Clone, Copy)]
struct Shortcut {
    to_tick: u32,
    /// Moves from the start to this landmark.
    moves: u32,
    bounds: Bounds,
}

/// One for each block of ticks.
#[derive(Default)]
pub(super) struct Shortcuts(Vec<Shortcut>);

/// Scattered, so that no branch of a search can keep missing the landmarks.
fn landmark(block: u32) -> u32 {
    block * BLOCK + 1 + (block.wrapping_mul(0x9e37_79b9) >> 16).wrapping_mul(block | 1) % BLOCK
}

impl Shortcuts {
    fn from(&self, tick: u32) -> Option<Shortcut> {
        let block = (tick - 1) / BLOCK;
        self.0
            .get(block as usize)
            .copied()
            .filter(|_| landmark(block) == tick)
    }
}

impl Solver {
    /// Lays shortcuts for the ticks run since the last call. Only a screen needs them.
    pub(crate) fn lay_shortcuts(&mut self) {
        for block in self.shortcuts.0.len() as u32..self.ticks() / BLOCK {
            let mut tick = landmark(block);
            let mut state = self.state_taken(tick);
            let mut shortcut = Shortcut {
                to_tick: 0,
                moves: 0,
                bounds: Bounds::of(state),
            };
            loop {
                tick = self.parent_tick(tick);
                if tick == 0 {
                    break;
                }
                let before = self.state_taken(tick);
                shortcut.moves += u32::from(before.cell != state.cell);
                shortcut.bounds.include(before);
                state = before;
                if let Some(next) = self.shortcuts.from(tick) {
                    shortcut = Shortcut {
                        to_tick: tick,
                        moves: shortcut.moves + next.moves,
                        ..shortcut
                    };
                    break;
                }
            }
            self.shortcuts.0.push(shortcut);
        }
    }

    /// Calls `visit(state, parent)` from `tip` back to the start.
    ///
    /// Of a stretch that `is_wanted` turns down, only the first state is visited, and with no parent.
    pub(crate) fn walk_back(
        &self,
        tip: Entry,
        mut is_wanted: impl FnMut(&Bounds) -> bool,
        mut visit: impl FnMut(State, Option<State>),
    ) {
        let state_at = |tick: u32| (tick > 0).then(|| self.state_taken(tick));
        let (mut tick, mut next) = (tip.tick, state_at(tip.tick));
        visit(tip.state, next);
        while let Some(state) = next {
            let skip = self
                .shortcuts
                .from(tick)
                .filter(|shortcut| !is_wanted(&shortcut.bounds));
            tick = skip.map_or_else(|| self.parent_tick(tick), |shortcut| shortcut.to_tick);
            next = state_at(tick);
            visit(state, next.filter(|_| skip.is_none()));
        }
    }

    pub(crate) fn way_to(&self, tip: Entry) -> Vec<State> {
        let mut states = Vec::new();
        self.walk_back(tip, |_| true, |state, _| states.push(state));
        states.reverse();
        states
    }

    /// How many moves lead to `tip`. A turn on the spot is none.
    pub(crate) fn moves_to(&self, tip: Entry) -> u32 {
        let rules = self.space.maze.rules;
        if rules.pricing == crate::maze::Pricing::PerMove && rules.turn_cost.is_none() {
            return tip.g as u32;
        }
        let (mut tick, mut cell, mut moves) = (tip.tick, tip.state.cell, 0);
        while tick > 0 {
            let before = self.state_taken(tick).cell;
            moves += u32::from(before != cell);
            if let Some(shortcut) = self.shortcuts.from(tick) {
                return moves + shortcut.moves;
            }
            (tick, cell) = (self.parent_tick(tick), before);
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, ReadOptions};

    #[test]
    fn a_walk_skips_other_layers_and_places_but_nothing_in_view() {
        let corridor = format!("SE{}L", "O".repeat(2000));
        let mut solver = Solver::new(
            &crate::read(corridor, &ReadOptions::default()).unwrap()[0],
            Algorithm::Bfs,
        );
        solver.run();
        solver.lay_shortcuts();
        let (path, tip) = (solver.path(), solver.taken(solver.ticks()).unwrap());
        for (layer, left, right) in [(0, 0, 2002), (1, 0, 2002), (0, 700, 900), (1, 1900, 2002)] {
            let view = Bounds {
                low: Cell::at(0, left),
                high: Cell::at(0, right),
                layers: (layer, layer),
            };
            let mut visited = Vec::new();
            solver.walk_back(
                tip,
                |stretch| stretch.overlaps(&view),
                |state, _| visited.push(state),
            );
            let is_in_view = |state: &&State| Bounds::of(**state).overlaps(&view);
            assert!(
                visited
                    .iter()
                    .rev()
                    .filter(is_in_view)
                    .eq(path.iter().filter(is_in_view))
            );
            assert!(
                visited.len() < right - left + 400,
                "{} states visited for {view:?}",
                visited.len()
            );
        }
    }
}
