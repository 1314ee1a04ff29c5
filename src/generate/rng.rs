//! Seeded chance from PCG32, whose output is fixed by its definition.

pub struct Rng(oorandom::Rand32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// From 0 up to but not including `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.rand_u32()) * count as u64) >> 32) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most.saturating_sub(least) + 1)
    }

    pub fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Removes one of the items and returns it.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.below(items.len());
        (index < items.len()).then(|| items.swap_remove(index))
    }
}
