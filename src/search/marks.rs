//! `visited`, in four bytes a state: unseen, waiting at some cost, or taken at some tick.

use super::setup::Habits;
use super::slots::Slots;
use super::{Cost, Space, State};
use crate::maze::Cell;

const TAKEN: u32 = 1 << 31;
const WAITING: u32 = 1 << 30;
const COST_BITS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Unseen,
    Waiting,
    Taken { tick: u32 },
}

pub(super) struct Marks {
    /// Zero means unseen, so a layer that is never reached is never touched.
    slots: Slots,
    /// Waiting costs in full; empty unless they can outgrow a slot.
    large_costs: Vec<u64>,
    cols: usize,
    /// How far apart two layers lie. With 0 they all share one array, which is a classic mistake.
    layer_size: usize,
}

impl Marks {
    pub fn new(space: &Space, habits: &Habits) -> Self {
        let layer_size = space.maze.area();
        let states = layer_size * space.layers.count as usize;
        let may_be_large = habits.lowers_on_free_move
            && space.cost_range().1.saturating_mul(states as Cost + 1) >> COST_BITS != 0;
        Self {
            slots: Slots::zeroed(space.layers.count as usize, layer_size),
            large_costs: vec![0; if may_be_large { states } else { 0 }],
            cols: space.maze.cols(),
            layer_size: if habits.marks_each_layer {
                layer_size
            } else {
                0
            },
        }
    }

    #[inline(always)]
    fn index(&self, state: State) -> usize {
        let (row, col) = (usize::from(state.cell.row), usize::from(state.cell.col));
        self.layer_start(state.layer) + row * self.cols + col
    }

    #[inline(always)]
    pub fn layer_start(&self, layer: u32) -> usize {
        layer as usize * self.layer_size
    }

    /// Whether the state with this number is unseen, or waits at a cost that could still be lowered.
    #[inline(always)]
    pub fn is_unsettled(&self, number: usize, may_lower: bool) -> bool {
        self.slots
            .get(number)
            .is_some_and(|slot| slot < if may_lower { TAKEN } else { WAITING })
    }

    /// A state in four bytes.
    #[inline]
    pub fn number(&self, state: State) -> u32 {
        self.index(state) as u32
    }

    #[inline]
    pub fn state(&self, number: u32) -> State {
        let (layer_size, cols) = (self.layer_size as u32, self.cols as u32);
        let (layer, index) = if number < layer_size {
            (0, number)
        } else {
            (number / layer_size, number % layer_size)
        };
        State {
            cell: Cell {
                row: (index / cols) as u16,
                col: (index % cols) as u16,
            },
            layer,
        }
    }

    #[inline(always)]
    pub fn get(&self, state: State) -> Mark {
        match self.slots.get(self.index(state)).unwrap_or(0) {
            0 => Mark::Unseen,
            slot if slot & TAKEN != 0 => Mark::Taken {
                tick: slot & !TAKEN,
            },
            _ => Mark::Waiting,
        }
    }

    /// The tick that took the state, or one later than any.
    #[inline]
    pub fn taken_at(&self, state: State) -> u32 {
        if let Mark::Taken { tick } = self.get(state) {
            tick
        } else {
            u32::MAX
        }
    }

    /// The cost at which a state waits.
    #[inline]
    pub fn cost(&self, state: State) -> Cost {
        let index = self.index(state);
        self.large_costs
            .get(index)
            .copied()
            .unwrap_or(Cost::from(self.slots.get(index).unwrap_or(0) & !WAITING))
    }

    #[inline(always)]
    pub fn set_waiting(&mut self, state: State, g: Cost) {
        let index = self.index(state);
        self.slots.set(index, WAITING | g as u32 & (WAITING - 1));
        if let Some(cost) = self.large_costs.get_mut(index) {
            *cost = g;
        }
    }

    #[inline(always)]
    pub fn set_taken(&mut self, state: State, tick: u32) {
        self.slots.set(self.index(state), TAKEN | tick);
    }

    pub fn forget(&mut self, state: State) {
        self.slots.set(self.index(state), 0);
    }
}
