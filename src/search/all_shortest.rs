//! Every state that lies on some shortest path, and how many such paths there are.

use std::sync::Arc;

use super::{Cost, Setup, Solver, Space, State};
use crate::maze::Maze;

/// Worked out in slices: an exact search runs just past the goal's cost, then is read backwards.
pub struct AllShortest {
    solver: Solver,
    shortest: Option<Cost>,
    /// For each tick, the shortest ways from its state to a goal. Empty while the search runs.
    ways: Vec<u64>,
    /// Ticks up to this one are still to be read.
    unread: u32,
    paths: u64,
}

impl AllShortest {
    pub fn new(maze: Arc<Maze>) -> Self {
        let algorithm = Space::new(maze.clone(), None).simplest_exact();
        let mut solver = Solver::with(maze, Setup::of(algorithm));
        solver.habits.stops_at_goal = false;
        Self {
            solver,
            shortest: None,
            ways: vec![],
            unread: 0,
            paths: 0,
        }
    }

    pub fn is_ready(&self) -> bool {
        !self.ways.is_empty() && self.unread == 0
    }

    pub fn advance(&mut self, steps: usize) {
        for _ in 0..steps {
            if self.ways.is_empty() {
                self.search_on();
            } else if self.unread > 0 {
                self.unread -= 1;
                self.read_back(self.unread + 1);
            }
        }
    }

    fn search_on(&mut self) {
        self.solver.advance(1);
        let tick = self.solver.ticks();
        let mut is_past_goal = false;
        if tick > 0 {
            let state = self.solver.state_taken(tick);
            if self.shortest.is_some() || self.solver.space.is_goal(state) {
                let g = self.solver.cost_taken(tick, state);
                is_past_goal =
                    g > self.solver.space.cost_limit() || g > *self.shortest.get_or_insert(g);
            }
        }
        if is_past_goal || self.solver.is_finished() {
            self.ways = vec![0; tick as usize + 1];
            self.unread = tick;
        }
    }

    /// Hands a state's count on to each state from which a shortest way leads into it.
    fn read_back(&mut self, tick: u32) {
        let Self { solver, ways, .. } = self;
        let mut to_read = vec![tick];
        while let Some(later) = to_read.pop() {
            let state = solver.state_taken(later);
            if solver.space.is_goal(state) && Some(solver.cost_taken(later, state)) == self.shortest
            {
                ways[later as usize] = 1;
            }
            let count = ways[later as usize];
            if count == 0 {
                continue;
            }
            let g = solver.cost_taken(later, state);
            if solver.parent_tick(later) == 0 {
                self.paths = self.paths.saturating_add(count);
            }
            let is_on_the_way =
                |from| solver.marks.taken_at(from) != u32::MAX && !solver.space.is_goal(from);
            solver
                .space
                .for_each_way_into(state, is_on_the_way, |from, _, cost| {
                    let earlier = solver.marks.taken_at(from);
                    if solver.cost_taken(earlier, from) + cost == g {
                        // A free move can lead back to a tick that has been read already.
                        to_read.extend(
                            (earlier > tick && ways[earlier as usize] == 0).then_some(earlier),
                        );
                        ways[earlier as usize] = ways[earlier as usize].saturating_add(count);
                    }
                });
        }
    }

    pub fn contains(&self, state: State) -> bool {
        self.ways
            .get(self.solver.marks.taken_at(state) as usize)
            .is_some_and(|&ways| ways > 0)
    }

    /// Stops at `u64::MAX`. Free moves can loop, so with them there is no count.
    pub fn count(&self) -> Option<u64> {
        (!self.solver.space.has_free_moves()).then_some(self.paths)
    }
}
