//! The frontier at a past tick: how many states waited, and which were to be served first.

use super::frontier::Ranked;
use super::record::BLOCK;
use super::{Algorithm, Cost, Entry, Fate, Solver};

impl Solver {
    /// The number that the screen shows for an entry: f in A*, h in greedy, else the distance.
    pub(crate) fn value(&self, entry: Entry) -> Cost {
        match self.setup.served_like() {
            Algorithm::AStar => entry.g + self.h(entry.state),
            Algorithm::Greedy => self.h(entry.state),
            _ => entry.g,
        }
    }

    /// Entries with the same priority are equally right to take: only ties or the neighbour order part them.
    pub(crate) fn priority(&self, entry: Entry) -> Cost {
        match self.setup.served_like() {
            Algorithm::Dfs => entry.tick.into(),
            Algorithm::Bfs if self.space.maze.rules.turn_cost.is_some() => entry.tick.into(),
            Algorithm::Bfs => self.moves_to(entry).into(),
            _ => self.value(entry),
        }
    }

    pub(crate) fn frontier_len(&self, tick: u32) -> usize {
        if let Some(journal) = &self.journal {
            return journal.frontier_at(tick).count();
        }
        let Some(block) = self
            .record
            .blocks
            .get((tick / BLOCK) as usize)
            .filter(|_| tick < self.ticks())
        else {
            return self.waiting;
        };
        let ticks = (tick - tick % BLOCK + 1..=tick).filter_map(|number| self.tick(number));
        let added = ticks
            .flat_map(|tick| tick.neighbours)
            .filter(|neighbour| neighbour.fate == Fate::Added)
            .count();
        block.waiting as usize + added - (tick % BLOCK) as usize
    }

    /// The first `count` entries of the frontier after `tick`, in the order they would be served.
    pub(crate) fn frontier_at(&self, tick: u32, count: usize) -> Vec<Entry> {
        let candidates = match &self.journal {
            Some(journal) => journal.frontier_at(tick).collect(),
            None => self.candidates(tick, count),
        };
        self.in_serving_order(candidates, count)
    }

    /// The first `count` of these entries, each once.
    pub(crate) fn in_serving_order(&self, candidates: Vec<Entry>, count: usize) -> Vec<Entry> {
        let mut ranked: Vec<Ranked> = candidates
            .into_iter()
            .map(|entry| Ranked::new(entry, self.setup, &self.estimate))
            .collect();
        let with_repeats = count.saturating_mul(REPEATS);
        if ranked.len() > with_repeats {
            ranked.select_nth_unstable(with_repeats);
            ranked.truncate(with_repeats);
        }
        ranked.sort_unstable();
        ranked.dedup();
        ranked
            .iter()
            .take(count)
            .map(|ranked| ranked.entry)
            .collect()
    }

    /// Entries that waited at `tick` were taken later in the order they then had, or wait still.
    /// One that was lowered meanwhile comes too early, so it is kept but does not count.
    fn candidates(&self, tick: u32, count: usize) -> Vec<Entry> {
        let mut candidates = Vec::new();
        let mut in_order = 0;
        let later_blocks = (0..).zip(&self.record.blocks).skip((tick / BLOCK) as usize);
        for (index, _) in later_blocks.filter(|(_, block)| block.earliest_found <= tick) {
            for later in (index * BLOCK).max(tick) + 1..=((index + 1) * BLOCK).min(self.ticks()) {
                let state = self.state_taken(later);
                let Some(entry) = self.entry_at(state, tick) else {
                    continue;
                };
                candidates.push(entry);
                in_order += usize::from(
                    !self.habits.lowers_on_free_move || entry.g == self.cost_taken(later, state),
                );
                if in_order == count {
                    return candidates;
                }
            }
        }
        // Outdated entries hide among those that wait still, so look further until enough are real.
        let mut looked_at = count;
        loop {
            let waiting = self.frontier.first_since(tick, looked_at);
            let is_all = waiting.len() < looked_at;
            let is_real = |entry: &Entry| {
                self.marks.taken_at(entry.state) > tick
                    && self.entry_at(entry.state, tick) == Some(*entry)
            };
            let real: Vec<Entry> = waiting.into_iter().filter(is_real).collect();
            if is_all || real.len() >= count {
                return [candidates, real].concat();
            }
            looked_at = looked_at.saturating_mul(4);
        }
    }
}

/// A lowered entry can be a candidate twice: as taken later, and as outdated in the frontier.
const REPEATS: usize = 2;
