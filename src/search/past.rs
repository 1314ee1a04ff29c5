//! Any past tick, without replaying.
//!
//! The loop stamps each state with the tick that took it, and nothing more is needed: a state was
//! found when the first state with a move into it was taken, and its cost is the best such offer.

use super::marks::Mark;
use super::{Algorithm, Cost, Entry, Fate, Move, Outcome, Solver, State};
use crate::maze::Cell;

/// How far the search had come with a state at some tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Not found yet.
    Unseen,
    /// Found and not yet taken.
    Frontier,
    /// Taken from the frontier.
    Done {
        /// The tick that took it.
        taken_at: u32,
    },
}

/// One state taken from the frontier, and its neighbours tried.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tick {
    /// Counted from 1.
    pub number: u32,
    /// The state taken.
    pub state: State,
    /// The cost of the way to it.
    pub g: f64,
    /// In the order they were tried. The tick that takes the goal has none.
    pub neighbours: Vec<Neighbour>,
    pub(crate) entry: Entry,
}

/// One move tried in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Neighbour {
    /// What became of it.
    pub fate: Fate,
    /// Where the move leads, or the cell that blocks it. `None` outside the grid.
    pub cell: Option<Cell>,
    pub(crate) step: Move,
    /// What the move offers to the frontier, unless it is blocked.
    pub(crate) offer: Option<Entry>,
}

impl Neighbour {
    /// The state that the move leads to, unless it is blocked.
    pub fn state(&self) -> Option<State> {
        self.offer.map(|offer| offer.state)
    }
}

/// A move into some state from one that had been taken.
#[derive(Clone, Copy)]
struct Offer {
    tick: u32,
    via: u8,
    from: State,
    cost: Cost,
}

impl Solver {
    /// How many ticks have run.
    #[inline]
    pub fn ticks(&self) -> u32 {
        self.record.ticks()
    }

    /// What a state was after `tick`. One that the maze does not have is unseen.
    pub fn status(&self, state: State, tick: u32) -> Status {
        if !self.space.maze.contains(state.cell) || state.layer >= self.space.layers.count {
            return Status::Unseen;
        }
        if let Some(journal) = &self.journal {
            return journal.status(state, tick.min(self.ticks()));
        }
        match self.marks.get(state) {
            Mark::Unseen => Status::Unseen,
            Mark::Taken { tick: taken_at } if taken_at <= tick => Status::Done { taken_at },
            _ if self.is_found_by(state, tick) => Status::Frontier,
            _ => Status::Unseen,
        }
    }

    /// The tick that took a state, or one later than any.
    #[inline]
    pub(crate) fn taken_at(&self, state: State) -> u32 {
        self.journal.as_ref().map_or_else(
            || self.marks.taken_at(state),
            |journal| journal.taken_at(state),
        )
    }

    /// What happened in a tick that has run.
    pub fn tick(&self, number: u32) -> Option<Tick> {
        let entry = self.taken(number)?;
        let moves = self.space.moves(entry.state);
        let noted = self.journal.as_ref().map(|journal| journal.fates(number));
        let tried = noted.map_or(
            if number <= self.last_expansion() {
                moves.len()
            } else {
                0
            },
            <[Fate]>::len,
        );
        let neighbour = |(via, &step): (usize, &Move)| {
            let offer = self.space.follow(entry, via as u8, number);
            let fate = match (noted, offer) {
                (Some(fates), _) => fates[via],
                (None, Ok(offer)) => self.derive_fate(offer),
                (None, Err(why)) => Fate::Blocked(why),
            };
            let cell = offer.map_or(entry.state.cell.moved(step.offset), |offer| {
                offer.state.cell
            });
            Neighbour {
                fate,
                cell: self.space.maze.contains(cell).then_some(cell),
                step,
                offer: offer.ok(),
            }
        };
        let neighbours = moves[..tried].iter().enumerate().map(neighbour).collect();
        Some(Tick {
            number,
            state: entry.state,
            g: self.space.real(entry.g),
            neighbours,
            entry,
        })
    }

    fn derive_fate(&self, offer: Entry) -> Fate {
        if self.marks.taken_at(offer.state) <= offer.tick {
            return Fate::Done;
        }
        match self.entry_at(offer.state, offer.tick - 1) {
            None => Fate::Added,
            Some(queued) if self.habits.may_lower(offer.is_free) && offer.g < queued.g => {
                Fate::Lowered
            }
            Some(_) => Fate::Waiting,
        }
    }

    /// The entry that a tick took.
    pub(crate) fn taken(&self, tick: u32) -> Option<Entry> {
        match &self.journal {
            _ if !(1..=self.ticks()).contains(&tick) => None,
            Some(journal) => Some(journal.taken(tick)),
            None => self.entry_at(self.state_taken(tick), tick),
        }
    }

    #[inline]
    pub(super) fn state_taken(&self, tick: u32) -> State {
        match &self.journal {
            Some(journal) => journal.taken(tick).state,
            None => self.marks.state(self.record.taken[tick as usize - 1]),
        }
    }

    /// The tick that took the parent of the state that `tick` took; 0 for a start.
    #[inline]
    pub(super) fn parent_tick(&self, tick: u32) -> u32 {
        match &self.journal {
            Some(journal) => journal.taken(tick).tick,
            None => {
                let state = self.state_taken(tick);
                if self.start_entry(state).is_some() {
                    0
                } else {
                    self.best_offer(state, tick - 1)
                        .map_or(0, |offer| offer.tick)
                }
            }
        }
    }

    /// A state's cost and parent as they were after `tick`, if it had been found.
    pub(crate) fn entry_at(&self, state: State, tick: u32) -> Option<Entry> {
        if let Some(journal) = &self.journal {
            return journal.entry_at(state, tick);
        }
        self.start_entry(state).or_else(|| {
            let offer = self.best_offer(state, tick.min(self.marks.taken_at(state) - 1))?;
            Some(Entry {
                tick: offer.tick,
                via: offer.via,
                state,
                g: self.offered_cost(offer),
                is_free: offer.cost == 0,
            })
        })
    }

    /// The tick at which a state first went into the frontier.
    pub(crate) fn found_at(&self, state: State) -> Option<u32> {
        if let Some(journal) = &self.journal {
            return journal.found_at(state);
        }
        let mut first = self.start_entry(state).map(|_| 0);
        self.for_each_offer(state, u32::MAX, |offer| {
            first = Some(first.unwrap_or(u32::MAX).min(offer.tick))
        });
        first
    }

    #[inline]
    pub(super) fn is_found_by(&self, state: State, tick: u32) -> bool {
        let mut is_found = false;
        self.for_each_offer(state, tick, |_| is_found = true);
        is_found || self.start_entry(state).is_some()
    }

    #[inline]
    fn start_entry(&self, state: State) -> Option<Entry> {
        let starts = &self.record.starts;
        starts
            .binary_search_by_key(&state, |start| start.state)
            .ok()
            .map(|index| starts[index])
    }

    /// The first offer stands until one that may lower it is cheaper.
    #[inline]
    fn best_offer(&self, state: State, tick: u32) -> Option<Offer> {
        let mut first: Option<Offer> = None;
        let mut count = 0;
        self.for_each_offer(state, tick, |offer| {
            count += 1;
            if first.is_none_or(|first| offer.tick < first.tick) {
                first = Some(offer);
            }
        });
        let mut best = first?;
        if count > 1 && self.habits.lowers_on_free_move {
            let mut best_g = self.offered_cost(best);
            self.for_each_offer(state, tick, |offer| {
                if offer.tick != best.tick && self.habits.may_lower(offer.cost == 0) {
                    let g = self.offered_cost(offer);
                    if (g, offer.tick) < (best_g, best.tick) {
                        (best, best_g) = (offer, g);
                    }
                }
            });
        }
        Some(best)
    }

    #[inline]
    fn for_each_offer(&self, state: State, tick: u32, mut visit: impl FnMut(Offer)) {
        let last = tick.min(self.last_expansion());
        self.space.for_each_way_into(
            state,
            |from| self.marks.taken_at(from) <= last,
            |from, via, cost| {
                visit(Offer {
                    tick: self.marks.taken_at(from),
                    via,
                    from,
                    cost,
                })
            },
        );
    }

    fn offered_cost(&self, offer: Offer) -> Cost {
        self.cost_taken(offer.tick, offer.from) + offer.cost
    }

    /// The g of the state that `tick` took, from its wave.
    pub(super) fn cost_taken(&self, tick: u32, state: State) -> Cost {
        let wave = self.record.wave_values[self.record.wave(tick)];
        if self.setup.served_like() == Algorithm::AStar {
            wave - self.h(state)
        } else {
            wave
        }
    }

    /// The tick that takes the goal tries no neighbours.
    #[inline]
    fn last_expansion(&self) -> u32 {
        let took_goal = self.outcome.is_some_and(Outcome::took_goal);
        self.ticks() - u32::from(took_goal)
    }

    pub(crate) fn h(&self, state: State) -> Cost {
        self.estimate.h(state)
    }

    /// The first entry into each layer that was reached by `tick`, in the order they came.
    pub(crate) fn openings(&self, tick: u32) -> &[Entry] {
        let openings = &self.record.openings;
        &openings[..openings.partition_point(|opening| opening.tick <= tick)]
    }

    /// The last tick of the wave that is under way after `tick`, or of the next if `tick` ends its own.
    pub(crate) fn end_of_wave_after(&self, tick: u32) -> u32 {
        let starts = &self.record.wave_starts;
        starts
            .get(starts.partition_point(|&start| start <= tick + 1))
            .map_or(self.ticks(), |start| start - 1)
    }

    /// The last tick of the wave before the one that holds `tick`.
    pub(crate) fn end_of_wave_before(&self, tick: u32) -> u32 {
        self.record
            .wave_starts
            .get(self.record.wave(tick))
            .map_or(0, |start| start - 1)
    }
}
