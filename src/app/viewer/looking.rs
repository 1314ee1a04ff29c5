//! The camera, and looking closely at a cell or at all shortest paths.

use super::{Inspection, Viewer};
use crate::app::Action;
use crate::lang::{Phrase, phrase};
use crate::maze::{Cell, Target};
use crate::search::{AllShortest, Solver, State};

impl Viewer {
    pub(super) fn look(&mut self, action: &Action) -> Option<Phrase> {
        let zoom = self.camera.zoom.min(self.window.most_zoom);
        match *action {
            Action::ZoomIn => self.camera.zoom = (zoom + 1).min(self.window.most_zoom),
            Action::ZoomOut => self.camera.zoom = zoom.saturating_sub(1),
            Action::Pan(side) => {
                let (from, by) = (
                    self.camera.centre.unwrap_or(self.window.centre),
                    side.offset(),
                );
                let moved = |at: u16, by: i16, seen: usize, all: usize| {
                    let within = |at: usize| {
                        at.clamp(
                            (seen / 2).min(all / 2),
                            all.saturating_sub(seen.div_ceil(2).max(1)).max(all / 2),
                        )
                    };
                    within(
                        within(at.into())
                            .saturating_add_signed(isize::from(by) * (seen / 4).max(1) as isize),
                    )
                };
                let (row, col) = (
                    moved(from.row, by.rows, self.window.rows, self.maze.rows()),
                    moved(from.col, by.cols, self.window.cols, self.maze.cols()),
                );
                self.camera.centre = Some(Cell::at(row, col));
            }
            Action::Follow => (self.camera.centre, self.camera.layer) = (None, None),
            Action::NextLayer => {
                let (shown, openings) = (self.focus(0).layer, self.moment(0).openings());
                let layers = || openings.iter().map(|opening| opening.state.layer);
                self.camera.layer = layers()
                    .chain(layers())
                    .skip_while(|&layer| layer != shown)
                    .nth(1);
            }
            Action::InspectTaken if self.inspection.is_none() => {
                self.inspect(0, self.moment(0).focus())
            }
            Action::Click(spot) => {
                let state = State {
                    cell: spot.cell,
                    layer: spot.layer,
                };
                let is_again = self
                    .inspection
                    .take()
                    .is_some_and(|old| (old.lane, old.state) == (spot.lane, state));
                if !is_again {
                    self.inspect(spot.lane, state);
                }
            }
            Action::InspectTaken | Action::Back => (self.inspection, self.shortest) = (None, None),
            Action::ToggleShortest if self.maze.rules.target == Target::Everything => {
                return Some(phrase!("shortest-no-goal"));
            }
            Action::ToggleShortest if self.shortest.is_some() && self.is_at_end() => {
                self.shortest = None
            }
            Action::ToggleShortest => {
                self.shortest = Some(AllShortest::new(self.maze.clone()));
                self.go_to(u32::MAX);
            }
            _ => {}
        }
        None
    }

    fn inspect(&mut self, lane: usize, state: State) {
        let has_estimate = self.race.lanes[lane].setup.algorithm.uses_estimate()
            && self.maze.rules.target != Target::Everything;
        self.inspection = Some(Inspection {
            lane,
            state,
            onward: has_estimate.then(|| Solver::from_state(self.maze.clone(), state)),
        });
        self.work();
    }

    /// The state that a lane's camera follows.
    pub fn focus(&self, lane: usize) -> State {
        let searched = self.moment(lane).focus();
        let state = match &self.mode {
            super::Mode::Edit => State {
                cell: self.editor.cursor,
                ..searched
            },
            super::Mode::Quiz(quiz) => quiz.pointed_at().unwrap_or(searched),
            super::Mode::Watch => searched,
        };
        State {
            layer: self.camera.layer.unwrap_or(state.layer),
            ..state
        }
    }
}
