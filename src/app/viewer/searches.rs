//! Changing which searches run, and how.

use std::sync::Arc;

use super::Viewer;
use crate::app::Action;
use crate::lang::{Phrase, phrase};
use crate::maze::Named;
use crate::search::{Algorithm, Variant};

impl Viewer {
    pub(super) fn change_searches(&mut self, action: &Action) -> Option<Phrase> {
        let running: Vec<Algorithm> = self
            .race
            .lanes
            .iter()
            .map(|lane| lane.setup.algorithm)
            .collect();
        let is_variant = self.lineup.variant.is_some() || self.audit.is_some();
        let lineup = &mut self.lineup;
        let mut said = None;
        match *action {
            Action::ToggleRace if is_variant => (lineup.variant, self.audit) = (None, None),
            Action::ToggleRace => {
                lineup.algorithms = match running[..] {
                    [Algorithm::AStar] => {
                        vec![self.race.lanes[0].space.simplest_exact(), Algorithm::AStar]
                    }
                    [only] => vec![only, Algorithm::AStar],
                    _ => vec![running[0]],
                };
            }
            Action::NextAlgorithm => {
                // In a race it is the last lane that changes.
                lineup.algorithms = if is_variant {
                    vec![running[0]]
                } else {
                    running
                };
                let last = lineup.algorithms.pop().unwrap_or(Algorithm::Bfs);
                let mut later =
                    std::iter::successors(Some(last.next()), |algorithm| Some(algorithm.next()));
                lineup
                    .algorithms
                    .extend(later.find(|algorithm| !lineup.algorithms.contains(algorithm)));
            }
            Action::NextHeuristic | Action::NextTies => {
                if *action == Action::NextTies {
                    lineup.ties = lineup.ties.next();
                } else {
                    lineup.heuristic = lineup.heuristic.next();
                }
                let (heuristic, ties) = (lineup.heuristic.name(), lineup.ties.name());
                said = Some(
                    match running.iter().any(|algorithm| algorithm.uses_estimate()) {
                        true => phrase!("heuristic-changed", heuristic, ties),
                        false => phrase!("heuristic-changed-unused", heuristic, ties),
                    },
                )
                .filter(|_| !self.is_at_end());
            }
            Action::NextOrder => {
                let rules = &mut Arc::make_mut(&mut self.maze).rules;
                self.own_order.get_or_insert(rules.order);
                rules.order = rules.order.next();
                let order = rules.order.spelled();
                said = Some(phrase!("order-changed", order));
            }
            Action::ToggleTwoSearches => {
                lineup.variant =
                    (lineup.variant != Some(Variant::TwoSearches)).then_some(Variant::TwoSearches);
                self.audit = None;
            }
            Action::MakeMistake(mistake) => {
                (lineup.variant, self.audit) = (mistake.map(Variant::Mistake), None);
                self.go_to(0);
            }
            _ => return None,
        }
        self.restart();
        said
    }
}
