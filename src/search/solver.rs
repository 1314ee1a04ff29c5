//! The one search loop. The algorithms differ only in their frontier, and a mistake is one changed habit.

use std::sync::Arc;

use super::estimate::Estimate;
use super::frontier::Frontier;
use super::journal::Journal;
use super::marks::{Mark, Marks};
use super::record::Record;
use super::setup::Habits;
use super::sieve::Sieve;
use super::trail::Shortcuts;
use super::{Algorithm, Blocked, Entry, Outcome, Setup, Space, State, Tick, Variant};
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
        let Some(here) = self.take_next() else { return self.conclude(None) };
        if space.is_goal(here.state) && self.habits.stops_at_goal {
            return self.conclude(Some(here));
        }
        for via in self.sieve.moves_worth_trying(space, &self.marks, here.state) {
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
            if let (Mark::Taken { tick }, true) = (self.marks.get(entry.state), self.habits.takes_once) {
                self.record.note_outdated(entry, tick);
                continue;
            }
            self.record.note_taken(entry, wave, self.marks.number(entry.state), self.waiting);
            self.marks.set_taken(entry.state, self.record.ticks());
            self.waiting = self.waiting.saturating_sub(1);
            if self.journal.is_some() {
                self.note_taken_in_journal(entry);
            }
            return Some(entry);
        }
    }

    /// Puts a neighbour into the frontier if it is new, or if this way to it is cheaper.
    #[inline(always)]
    fn offer(&mut self, next: Entry) -> Fate {
        let fate = match self.marks.get(next.state) {
            Mark::Unseen => Fate::Added,
            Mark::Waiting if self.habits.may_lower(next.is_free) && next.g < self.marks.cost(next.state) => {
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
            journal.note_push(next, fate);
        }
        fate
    }

    #[cold]
    fn end_tick_by_journal(&mut self) {
        let Some(journal) = &self.journal else { return };
        let seen_goal =
            journal.just_pushed().find(|entry| self.habits.stops_on_push && self.space.is_goal(entry.state));
        if seen_goal.is_some() {
            self.conclude(seen_goal);
        } else if journal.is_full() {
            self.outcome = Some(Outcome::GaveUp);
        }
    }

    #[cold]
    fn note_taken_in_journal(&mut self, entry: Entry) {
        let Some(journal) = &mut self.journal else { return };
        let carried = |state: State| self.space.layers.without_facing(state.layer);
        let enters_a_layer =
            journal.last_taken().is_some_and(|last| carried(last.state) != carried(entry.state));
        journal.note_taken(entry);
        if self.habits.restarts_in_new_layer && enters_a_layer {
            for dropped in journal.drop_frontier() {
                self.marks.forget(dropped);
            }
            self.frontier.clear();
            self.waiting = 0;
        }
    }
}

impl Solver {
    pub(crate) fn with(maze: Arc<Maze>, setup: Setup) -> Self {
        let space = Space::new(maze, setup.variant);
        let starts = space.starts();
        Self::from_starts(space, setup, starts, Frontier::new(setup))
    }

    /// A search from one state onward, for finding how far the goal really is from it.
    pub(crate) fn from_state(maze: Arc<Maze>, state: State) -> Self {
        let setup = Setup::of(Algorithm::AStar);
        let start = Entry { tick: 0, via: 0, state, g: 0, is_free: false };
        Self::from_starts(Space::new(maze, None), setup, vec![start], Frontier::new(setup))
    }

    /// A search whose frontier serves states in the order of someone's log.
    pub(crate) fn replaying(maze: Arc<Maze>, log: &[State], restarts: bool) -> Self {
        let space = Space::new(maze, None);
        let setup = Setup { variant: Some(Variant::Log { restarts }), ..Setup::of(space.simplest_exact()) };
        let starts = space.starts();
        Self::from_starts(space, setup, starts, Frontier::scripted(log))
    }

    /// Keeps a journal even where stamps would do, so that tests can hold one against the other.
    #[cfg(test)]
    pub(super) fn journaled(maze: Arc<Maze>, setup: Setup) -> Self {
        let mut solver = Self::with(maze, setup);
        let mut journal = Journal::new(&solver.habits);
        solver.record.starts.iter().for_each(|&start| journal.note_push(start, Fate::Added));
        (solver.journal, solver.sieve) = (Some(journal), Sieve::OPEN);
        solver
    }

    fn from_starts(space: Space, setup: Setup, starts: Vec<Entry>, frontier: Frontier) -> Self {
        let habits = Habits::of(setup);
        let mut solver = Self {
            estimate: Estimate::new(&space, setup),
            marks: Marks::new(&space, &habits),
            record: Record::new(&space, starts.clone()),
            journal: habits.needs_journal().then(|| Journal::new(&habits)),
            sieve: if habits.needs_journal() { Sieve::OPEN } else { Sieve::new(&space, &habits) },
            shortcuts: Shortcuts::default(),
            waiting: 0,
            outcome: None,
            space: Arc::new(space),
            setup,
            habits,
            frontier,
        };
        for start in starts {
            solver.offer(start);
        }
        if solver.frontier.is_spent(solver.waiting) {
            solver.conclude(None);
        }
        solver
    }
}
