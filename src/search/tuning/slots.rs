//! An array of zeros that costs nothing until it is written.

use memmap2::MmapMut;

const SLOT: usize = size_of::<u32>();
const HUGE_PAGE: usize = 2 << 20;

pub enum Slots {
    Plain(Vec<u8>),
    /// A wave crosses every row of a large maze, and with ordinary pages each row is a page fault.
    OnHugePages(MmapMut),
}

impl Slots {
    pub fn zeroed(layers: usize, layer_size: usize) -> Self {
        let bytes = layers * layer_size * SLOT;
        // With smaller layers, one huge page would also pay for layers that are never reached.
        let map = (layer_size * SLOT >= HUGE_PAGE)
            .then(|| on_huge_pages(bytes))
            .flatten();
        map.map_or_else(|| Self::Plain(vec![0; bytes]), Self::OnHugePages)
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<u32> {
        let bytes: &[u8] = match self {
            Self::Plain(bytes) => bytes,
            Self::OnHugePages(map) => map,
        };
        bytes
            .as_chunks::<SLOT>()
            .0
            .get(index)
            .copied()
            .map(u32::from_ne_bytes)
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: u32) {
        let bytes: &mut [u8] = match self {
            Self::Plain(bytes) => bytes,
            Self::OnHugePages(map) => map,
        };
        bytes.as_chunks_mut::<SLOT>().0[index] = value.to_ne_bytes();
    }
}

/// Only Linux takes the hint. A refusal costs speed and nothing else.
fn on_huge_pages(bytes: usize) -> Option<MmapMut> {
    let map = MmapMut::map_anon(bytes).ok()?;
    #[cfg(target_os = "linux")]
    map.advise(memmap2::Advice::HugePage).ok()?;
    Some(map)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_and_large_arrays_behave_alike() {
        for layer_size in [5, HUGE_PAGE / SLOT + 1] {
            let (mut slots, last) = (Slots::zeroed(2, layer_size), 2 * layer_size - 1);
            slots.set(last, 0xdead_beef);
            assert_eq!(
                [0, last - 1, last, last + 1, usize::MAX].map(|index| slots.get(index)),
                [Some(0), Some(0), Some(0xdead_beef), None, None]
            );
        }
    }
}
