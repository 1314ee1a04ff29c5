//! The parts of a tick that only a run with a journal has: the habits that depart from the textbook.

use super::Solver;
use crate::search::{Entry, Outcome, State};

impl Solver {
    #[cold]
    pub(super) fn end_tick_by_journal(&mut self) {
        let Some(journal) = &self.journal else { return };
        let seen_goal = journal
            .just_pushed()
            .find(|entry| self.habits.stops_on_push && self.space.is_goal(entry.state));
        if seen_goal.is_some() {
            self.conclude(seen_goal);
        } else if journal.is_full() {
            self.outcome = Some(Outcome::GaveUp);
        }
    }

    #[cold]
    pub(super) fn note_taken_in_journal(&mut self, entry: Entry) {
        let Some(journal) = &mut self.journal else {
            return;
        };
        let carried = |state: State| self.space.layers.without_facing(state.layer);
        let enters_a_layer = journal
            .last_taken()
            .is_some_and(|last| carried(last.state) != carried(entry.state));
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
