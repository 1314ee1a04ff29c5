//! The little that the loop writes down besides the marks. `past.rs` derives the rest.

use super::{Cost, Entry, Space};

/// Ticks are indexed in blocks of this many.
pub(super) const BLOCK: u32 = 64;

#[derive(Clone, Copy)]
pub(super) struct Block {
    /// How many states waited before the block's first tick.
    pub waiting: u32,
    /// The earliest tick that queued any state taken in this block.
    pub earliest_found: u32,
}

pub(super) struct Record {
    pub starts: Vec<Entry>,
    /// The number of the state that each tick took.
    pub taken: Vec<u32>,
    /// The first tick of each wave, and the wave's value.
    pub wave_starts: Vec<u32>,
    pub wave_values: Vec<Cost>,
    pub blocks: Vec<Block>,
    /// The first entry into each layer, in the order they came.
    pub openings: Vec<Entry>,
    is_opened: Vec<bool>,
}

impl Record {
    pub fn new(space: &Space, starts: Vec<Entry>) -> Self {
        let is_opened = vec![false; space.layers.count as usize];
        // Room that is never written costs nothing, and growing would copy.
        let taken = Vec::with_capacity(space.maze.area() * is_opened.len());
        Self {
            starts,
            taken,
            wave_starts: vec![],
            wave_values: vec![],
            blocks: vec![],
            openings: vec![],
            is_opened,
        }
    }

    #[inline]
    pub fn ticks(&self) -> u32 {
        self.taken.len() as u32
    }

    #[inline(always)]
    pub fn note_taken(&mut self, entry: Entry, wave: Cost, number: u32, waiting: usize) {
        let begins_block = self.ticks().is_multiple_of(BLOCK);
        match self.blocks.last_mut() {
            Some(block) if !begins_block => {
                block.earliest_found = block.earliest_found.min(entry.tick)
            }
            _ => self.blocks.push(Block {
                waiting: waiting as u32,
                earliest_found: entry.tick,
            }),
        }
        self.taken.push(number);
        if self.wave_values.last() != Some(&wave) {
            self.wave_starts.push(self.ticks());
            self.wave_values.push(wave);
        }
    }

    /// An outdated entry shows that its state was found earlier than the entry that was taken.
    #[inline]
    pub fn note_outdated(&mut self, entry: Entry, taken_at: u32) {
        let block = &mut self.blocks[((taken_at - 1) / BLOCK) as usize];
        block.earliest_found = block.earliest_found.min(entry.tick);
    }

    #[inline(always)]
    pub fn note_layer(&mut self, entry: Entry) {
        if !self.is_opened[entry.state.layer as usize] {
            self.is_opened[entry.state.layer as usize] = true;
            self.openings.push(entry);
        }
    }

    /// The index of the wave that holds `tick`.
    pub fn wave(&self, tick: u32) -> usize {
        self.wave_starts
            .partition_point(|&start| start <= tick)
            .saturating_sub(1)
    }
}
