//! The one search loop. The algorithms differ only in their frontier, and a mistake is one changed habit.

mod departures;
mod starting;

use std::sync::Arc;

use super::estimate::Estimate;
use super::frontier::Frontier;
use super::journal::Journal;
use super::marks::{Mark, Marks};
use super::record::Record;
use super::setup::Habits;
use super::sieve::Sieve;
use super::trail::Shortcuts;
use super::{Algorithm, Blocked, Entry, Outcome, Setup, Space, Tick};
use crate::maze::Maze;

/// What became of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// The move cannot be made.
    Blocked(Blocked),
    /// New, and put into the frontier.
    Added,
    /// Already in the frontier, but this way is cheaper.
    Lowered,
    /// Already in the frontier, and left as it is.
    Waiting,
    /// Taken at an earlier tick.
    Done,
}

impl Fate {
    /// Whether the neighbour went into the frontier.
    pub fn is_pushed(self) -> bool {
        matches!(self, Self::Added | Self::Lowered)
    }
}

/// A search that runs one tick at a time and remembers every tick.
pub struct Solver {
    pub(crate) space: Arc<Space>,
    pub(crate) setup: Setup,
    pub(super) habits: Habits,
    pub(super) estimate: Estimate,
    pub(super) frontier: Frontier,
    sieve: Sieve,
    /// The textbook's `visited`, with one slot for each state.
    pub(super) marks: Marks,
    /// How many states wait in the frontier, which may also hold outdated entries.
    pub(super) waiting: usize,
    pub(super) record: Record,
    pub(super) journal: Option<Journal>,
    pub(super) shortcuts: Shortcuts,
    pub(super) outcome: Option<Outcome>,
}

impl Solver {
    /// A search at tick 0: only the starts are in the frontier.
    pub fn new(maze: &Maze, algorithm: Algorithm) -> Self {
        Self::with(Arc::new(maze.clone()), Setup::of(algorithm))
    }

    /// Runs one tick and says what happened in it, or returns `None` once the search has ended.
    pub fn step(&mut self) -> Option<Tick> {
        let before = self.ticks();
        self.advance(1);
        self.tick(before + 1)
    }

    /// Runs to the end.
    pub fn run(&mut self) {
        self.advance(usize::MAX);
    }

    pub(crate) fn advance(&mut self, ticks: usize) {
        let space = Arc::clone(&self.space);
        for _ in 0..ticks {
            if self.outcome.is_some() {
                return;
            }
            self.run_one_tick(&space);
        }
    }

    #[inline(always)]
    fn run_one_tick(&mut self, space: &Space) {
        let Some(here) = self.take_next() else {
            return self.conclude(None);
        };
        if space.is_goal(here.state) && self.habits.stops_at_goal {
            return self.conclude(self.taken(self.ticks()));
        }
        for via in self
            .sieve
            .moves_worth_trying(space, &self.marks, here.state)
        {
            let fate = match space.follow(here, via, self.ticks()) {
                Ok(next) => self.offer(next),
                Err(why) => Fate::Blocked(why),
            };
            if let Some(journal) = &mut self.journal {
                journal.note_fate(fate);
            }
        }
        if self.journal.is_some() {
            self.end_tick_by_journal();
        }
        if self.frontier.is_spent(self.waiting) && self.outcome.is_none() {
            self.conclude(None);
        }
    }

    /// Takes the next state from the frontier, passing over entries that a cheaper one outdated.
    #[inline(always)]
    fn take_next(&mut self) -> Option<Entry> {
        loop {
            let (entry, wave) = self.frontier.pop()?;
            if let (Mark::Taken { tick }, true) =
                (self.marks.get(entry.state), self.habits.takes_once)
            {
                self.record.note_outdated(entry, tick);
                continue;
            }
            self.record
                .note_taken(entry, wave, self.marks.number(entry.state), self.waiting);
            self.marks.set_taken(entry.state, self.record.ticks());
            self.waiting = self.waiting.saturating_sub(1);
            if self.journal.is_some() {
                self.note_taken_in_journal(entry.detached());
            }
            return Some(entry);
        }
    }

    /// Puts a neighbour into the frontier if it is new, or if this way to it is cheaper.
    #[inline(always)]
    fn offer(&mut self, next: Entry) -> Fate {
        let fate = match self.marks.get(next.state) {
            Mark::Unseen => Fate::Added,
            Mark::Waiting
                if self.habits.may_lower(next.is_free) && next.g < self.marks.cost(next.state) =>
            {
                Fate::Lowered
            }
            Mark::Waiting => return Fate::Waiting,
            Mark::Taken { .. } => return Fate::Done,
        };
        // Marking now, and not when it is taken, is what keeps a state from being queued twice.
        if self.habits.marks_on_push {
            self.marks.set_waiting(next.state, next.g);
        }
        self.frontier.push(next, &self.estimate);
        self.waiting += usize::from(fate == Fate::Added);
        self.record.note_layer(next);
        if let Some(journal) = &mut self.journal {
            journal.note_push(next.detached(), fate);
        }
        fate
    }
}
