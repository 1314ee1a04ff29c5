//! Setting a search up at tick 0.

use std::sync::Arc;

use super::Solver;
use crate::maze::Maze;
use crate::search::estimate::Estimate;
use crate::search::frontier::Frontier;
use crate::search::journal::Journal;
use crate::search::marks::Marks;
use crate::search::record::Record;
use crate::search::setup::Habits;
use crate::search::sieve::Sieve;
use crate::search::trail::Shortcuts;
use crate::search::{Algorithm, Entry, Setup, Space, State, Variant};

impl Solver {
    pub(crate) fn with(maze: Arc<Maze>, setup: Setup) -> Self {
        let space = Space::new(maze, setup.variant);
        let starts = space.starts();
        Self::from_starts(space, setup, starts, Frontier::new(setup))
    }

    /// A search that has run to its end.
    pub(crate) fn finished(maze: Arc<Maze>, setup: Setup) -> Self {
        let mut solver = Self::with(maze, setup);
        solver.run();
        solver
    }

    /// A search from one state onward, for finding how far the goal really is from it.
    pub(crate) fn from_state(maze: Arc<Maze>, state: State) -> Self {
        let setup = Setup::of(Algorithm::AStar);
        let start = Entry {
            tick: 0,
            via: 0,
            state,
            g: 0,
            is_free: false,
        };
        Self::from_starts(
            Space::new(maze, None),
            setup,
            vec![start],
            Frontier::new(setup),
        )
    }

    /// A search whose frontier serves states in the order of someone's log.
    pub(crate) fn replaying(maze: Arc<Maze>, log: &[State], restarts: bool) -> Self {
        let space = Space::new(maze, None);
        let setup = Setup {
            variant: Some(Variant::Log { restarts }),
            ..Setup::of(space.simplest_exact())
        };
        let starts = space.starts();
        Self::from_starts(space, setup, starts, Frontier::scripted(log))
    }

    /// Keeps a journal even where stamps would do, so that tests can hold one against the other.
    #[cfg(test)]
    pub(in crate::search) fn journaled(maze: Arc<Maze>, setup: Setup) -> Self {
        let mut solver = Self::with(maze, setup);
        let mut journal = Journal::new(&solver.habits);
        solver
            .record
            .starts
            .iter()
            .for_each(|&start| journal.note_push(start, super::Fate::Added));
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
            sieve: if habits.needs_journal() {
                Sieve::OPEN
            } else {
                Sieve::new(&space, &habits)
            },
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
