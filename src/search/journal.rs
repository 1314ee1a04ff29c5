//! A plain, bounded log of events, for runs that stamps cannot hold: a state queued twice,
//! a shared `visited`, a dropped frontier, a student's log.

use std::collections::HashMap;

use super::setup::Habits;
use super::{Entry, Fate, State, Status};

/// Where a search that floods its queue is stopped.
pub const MOST_DUPLICATES: usize = 1_000_000;
const MOST_ENTRIES: usize = 1 << 24;
const NEVER: u32 = u32::MAX;

struct Stay {
    entry: Entry,
    /// The tick at which the entry was taken, outdated or dropped.
    left_at: u32,
    /// The same state's stay before this one.
    earlier: u32,
}

pub(super) struct Journal {
    stays: Vec<Stay>,
    latest_stay: HashMap<State, u32>,
    taken: Vec<Entry>,
    first_taken_at: HashMap<State, u32>,
    fates: Vec<Fate>,
    /// For each tick, where its fates begin.
    first_fates: Vec<u32>,
    /// Stays before this one have all left.
    dropped: usize,
    most_entries: usize,
}

impl Journal {
    pub fn new(habits: &Habits) -> Self {
        Self {
            stays: vec![],
            latest_stay: HashMap::new(),
            taken: vec![],
            first_taken_at: HashMap::new(),
            fates: vec![],
            first_fates: vec![],
            dropped: 0,
            most_entries: if habits.marks_on_push {
                MOST_ENTRIES
            } else {
                MOST_DUPLICATES
            },
        }
    }

    pub fn is_full(&self) -> bool {
        self.stays.len() >= self.most_entries
    }

    fn now(&self) -> u32 {
        self.taken.len() as u32
    }

    #[cold]
    pub fn note_fate(&mut self, fate: Fate) {
        self.fates.push(fate);
    }

    #[cold]
    pub fn note_push(&mut self, entry: Entry, fate: Fate) {
        let earlier = self
            .latest_stay
            .insert(entry.state, self.stays.len() as u32)
            .unwrap_or(NEVER);
        if let (Fate::Lowered, Some(outdated)) = (fate, self.stays.get_mut(earlier as usize)) {
            outdated.left_at = entry.tick;
        }
        self.stays.push(Stay {
            entry,
            left_at: NEVER,
            earlier,
        });
    }

    pub fn note_taken(&mut self, entry: Entry) {
        self.taken.push(entry);
        self.first_fates.push(self.fates.len() as u32);
        let now = self.now();
        self.first_taken_at.entry(entry.state).or_insert(now);
        if let Ok(index) = self.stays.binary_search_by(|stay| stay.entry.cmp(&entry)) {
            self.stays[index].left_at = self.stays[index].left_at.min(now);
        }
    }

    /// Ends every stay, and returns the states that were waiting.
    pub fn drop_frontier(&mut self) -> Vec<State> {
        let now = self.now();
        let from = std::mem::replace(&mut self.dropped, self.stays.len());
        let mut states = Vec::new();
        for stay in self.stays[from..]
            .iter_mut()
            .filter(|stay| stay.left_at == NEVER)
        {
            stay.left_at = now;
            states.push(stay.entry.state);
        }
        states
    }

    /// What the latest tick put into the frontier.
    pub fn just_pushed(&self) -> impl Iterator<Item = Entry> {
        self.stays
            .iter()
            .rev()
            .map(|stay| stay.entry)
            .take_while(|entry| entry.tick == self.now())
    }

    pub fn last_taken(&self) -> Option<Entry> {
        self.taken.last().copied()
    }

    pub fn taken(&self, tick: u32) -> Entry {
        self.taken[tick as usize - 1]
    }

    pub fn taken_at(&self, state: State) -> u32 {
        self.first_taken_at.get(&state).copied().unwrap_or(NEVER)
    }

    pub fn fates(&self, tick: u32) -> &[Fate] {
        let end = self
            .first_fates
            .get(tick as usize)
            .map_or(self.fates.len(), |&end| end as usize);
        &self.fates[self.first_fates[tick as usize - 1] as usize..end]
    }

    /// A state's stays, the latest first.
    fn stays_of(&self, state: State) -> impl Iterator<Item = &Stay> {
        let latest = self
            .latest_stay
            .get(&state)
            .and_then(|&index| self.stays.get(index as usize));
        std::iter::successors(latest, |stay| self.stays.get(stay.earlier as usize))
    }

    pub fn found_at(&self, state: State) -> Option<u32> {
        self.stays_of(state).last().map(|stay| stay.entry.tick)
    }

    pub fn entry_at(&self, state: State, tick: u32) -> Option<Entry> {
        match self.taken_at(state) {
            taken_at if taken_at <= tick => Some(self.taken(taken_at)),
            _ => self
                .stays_of(state)
                .find(|stay| stay.spans(tick))
                .map(|stay| stay.entry),
        }
    }

    pub fn status(&self, state: State, tick: u32) -> Status {
        match self.taken_at(state) {
            taken_at if taken_at <= tick => Status::Done { taken_at },
            _ if self.stays_of(state).any(|stay| stay.spans(tick)) => Status::Frontier,
            _ => Status::Unseen,
        }
    }

    pub fn frontier_at(&self, tick: u32) -> impl Iterator<Item = Entry> {
        self.stays
            .iter()
            .take_while(move |stay| stay.entry.tick <= tick)
            .filter(move |stay| stay.spans(tick))
            .map(|stay| stay.entry)
    }
}

impl Stay {
    fn spans(&self, tick: u32) -> bool {
        (self.entry.tick..self.left_at).contains(&tick)
    }
}
