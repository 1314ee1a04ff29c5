//! The search. Start reading at `solver.rs`, which holds the one loop.
//!
//! Nothing here knows of screens or wording.

mod all_shortest;
mod estimate;
mod frontier;
mod journal;
mod layers;
mod marks;
mod outcome;
mod past;
mod past_frontier;
mod record;
mod setup;
mod sieve;
mod slots;
mod solver;
mod space;
#[cfg(test)]
pub mod tests;
mod trail;
mod wave_heap;

pub use all_shortest::AllShortest;
pub use estimate::Heuristic;
pub use journal::MOST_DUPLICATES;
pub use outcome::{NoWay, Outcome};
pub use past::{Neighbour, Status, Tick};
pub use setup::{Algorithm, Mistake, Setup, Ties, Variant};
pub use solver::{Fate, Solver};
pub use space::{Blocked, Move, Space};
pub use trail::Bounds;

use crate::maze::Cell;

/// A cell in a layer. The search runs on states, not on cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(8))]
pub struct State {
    /// Where the walker stands.
    pub cell: Cell,
    /// What the walker carries, as a number: 0 at the start, 1 once the lever is pulled.
    pub layer: u32,
}

/// A whole number of [`Space::unit`]s, so that every machine orders two costs alike.
pub type Cost = u64;

/// A state as it is put into the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// The tick that put it there, and so the tick that took its parent. A start has 0.
    pub tick: u32,
    /// Which of the parent's moves led here.
    pub via: u8,
    pub state: State,
    /// The cost of the way here.
    pub g: Cost,
    /// Whether that last move cost nothing.
    pub is_free: bool,
}

impl Entry {
    /// A copy to hand to rarely run code, which lets the compiler keep the original in registers.
    #[inline(always)]
    fn detached(self) -> Self {
        Self { ..self }
    }

    /// Grows with each entry put into the frontier.
    fn arrival(&self) -> u64 {
        match self.tick {
            0 => u64::from(self.state.cell.row) << 16 | u64::from(self.state.cell.col),
            tick => u64::from(tick) << 32 | u64::from(self.via),
        }
    }
}
