//! A state's successors: what `Space::follow` gives for each of its moves, only sooner.
//!
//! Most neighbours are walls or settled states, and most steps lead onto bare floor.

use std::sync::Arc;

use crate::search::space::Space;
use crate::search::state::{Entry, State};
use crate::search::visited::Visited;

pub struct Successors {
    pub space: Arc<Space>,
    /// How far each of four neighbours lies in a layer's array, where that is all there is to a move.
    strides: Option<[isize; 4]>,
    compares_costs: bool,
}

impl Successors {
    /// Every one, for a history that wants each one's fate.
    pub fn all(space: Arc<Space>) -> Self {
        Self {
            space,
            strides: None,
            compares_costs: true,
        }
    }

    /// Leaves out some that the loop would only skip.
    pub fn worth_offering(space: Arc<Space>, compares_costs: bool) -> Self {
        let cols = space.maze.cols() as isize;
        let moves = space.moves(State::default()).iter();
        let strides: Vec<isize> = moves
            .map(|step| isize::from(step.offset.rows) * cols + isize::from(step.offset.cols))
            .collect();
        let are_walls_solid = space.maze.rules.breaks == 0 && !space.layers.passes_walls(u32::MAX);
        let strides = if space.has_plain_steps && are_walls_solid {
            strides.try_into().ok()
        } else {
            None
        };
        Self {
            space,
            strides,
            compares_costs,
        }
    }

    /// For the state that has just been taken, in the order of its moves.
    #[inline(always)]
    pub(in crate::search) fn of<'a>(
        &'a self,
        here: Entry,
        visited: &Visited,
    ) -> impl Iterator<Item = Entry> + use<'a> {
        let tick = visited.ticks;
        let mut moves_left = self.moves_worth_trying(here.state, visited);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while moves_left != 0 {
                    let via = moves_left.trailing_zeros() as u8;
                    moves_left &= moves_left - 1;
                    if let Some(next) = self.follow(here, via, tick) {
                        return Some(next);
                    }
                }
                None
            },
        )
    }

    #[inline(always)]
    fn follow(&self, here: Entry, via: u8, tick: u32) -> Option<Entry> {
        let space = &*self.space;
        let step = &space.moves(here.state)[usize::from(via)];
        let cell = here.state.cell.moved(step.offset);
        let (state, cost) = if space.has_plain_steps && space.maze.is_bare_floor(cell) {
            (State { cell, ..here.state }, step.cost)
        } else {
            space
                .try_move(here.state.cell, here.state.layer, step)
                .ok()?
        };
        Some(Entry {
            tick,
            via,
            state,
            g: here.g + cost,
            is_free: cost == 0,
        })
    }

    /// One bit for each move. It has no branch that depends on the maze, since those are mispredicted.
    #[inline(always)]
    fn moves_worth_trying(&self, here: State, visited: &Visited) -> u32 {
        let Some(strides) = self.strides else {
            return (1 << self.space.moves(here).len()) - 1;
        };
        let maze = &self.space.maze;
        let in_maze = maze.index(here.cell);
        let in_visited = visited.index(here);
        let mut bits = 0;
        for (via, stride) in strides.into_iter().enumerate() {
            // Past the left or right edge this is some other cell, which is fine: that move is blocked anyway.
            let is_worth_it = maze.is_passable_at(in_maze.wrapping_add_signed(stride))
                & visited
                    .is_open_to_offers(in_visited.wrapping_add_signed(stride), self.compares_costs);
            bits |= u32::from(is_worth_it) << via;
        }
        bits
    }
}
