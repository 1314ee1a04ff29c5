//! How a search ends: the answer, or why there is none.

use super::{Cost, Entry, Solver, State};
use crate::maze::{Cell, Target, Tile, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Found(Entry),
    /// Every cell was reached. This is the farthest, unless there was no start.
    Covered(Option<Entry>),
    /// The goal was reached, but at a cost over the limit.
    TooCostly(Entry),
    NoWay(NoWay),
    /// The journal is full.
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoWay {
    NoStart,
    StartIsWall,
    ExitIsWall,
    LeverOutOfReach,
    ExitOutOfReach,
    KeysOutOfReach,
    CellsOutOfReach(usize),
}

impl Outcome {
    /// The end of the path to show.
    pub fn tip(self) -> Option<Entry> {
        match self {
            Self::Found(entry) | Self::TooCostly(entry) => Some(entry),
            Self::Covered(farthest) => farthest,
            Self::NoWay(_) | Self::GaveUp => None,
        }
    }

    pub fn has_answer(self) -> bool {
        matches!(self, Self::Found(_) | Self::Covered(_))
    }

    pub(super) fn took_goal(self) -> bool {
        matches!(self, Self::Found(_) | Self::TooCostly(_))
    }
}

impl Solver {
    /// Whether the search has ended.
    pub fn is_finished(&self) -> bool {
        self.outcome.is_some()
    }

    /// The answer in the maze's own unit. `None` before the end, and where there is no way.
    pub fn answer(&self) -> Option<f64> {
        let outcome = self.outcome.filter(|outcome| outcome.has_answer())?;
        Some(outcome.tip().map_or(0.0, |tip| self.answer_at(tip)))
    }

    /// The states from the start to the goal. Empty wherever there is no answer.
    pub fn path(&self) -> Vec<State> {
        self.outcome
            .filter(|outcome| outcome.has_answer())
            .and_then(Outcome::tip)
            .map_or(vec![], |tip| self.way_to(tip))
    }

    /// The path's cells. A turn on the spot adds none.
    pub(crate) fn path_cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.path().iter().map(|state| state.cell).collect();
        cells.dedup();
        cells
    }

    /// What the path of the answer costs.
    pub(crate) fn cost(&self) -> Option<Cost> {
        let outcome = self.outcome.filter(|outcome| outcome.has_answer())?;
        Some(outcome.tip().map_or(0, |tip| tip.g))
    }

    /// Whether a cheaper way to a waiting state can replace the one found first.
    pub(crate) fn compares_costs(&self) -> bool {
        self.habits.lowers_on_free_move
    }

    /// Whether each layer has a `visited` of its own.
    pub(crate) fn keeps_layers_apart(&self) -> bool {
        self.habits.marks_each_layer
    }

    /// What the heuristic's distance is multiplied by.
    pub(crate) fn h_factor(&self) -> Cost {
        self.estimate.factor
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn answer_at(&self, tip: Entry) -> f64 {
        match self.space.maze.rules.unit {
            Unit::Moves => self.moves_to(tip).into(),
            Unit::Cells => f64::from(self.moves_to(tip)) + 1.0,
            Unit::Cost => self.space.real(tip.g),
        }
    }

    #[cold]
    pub(super) fn conclude(&mut self, goal: Option<Entry>) {
        let rules = self.space.maze.rules;
        self.outcome = Some(match goal {
            Some(goal) if goal.g > self.space.cost_limit() => Outcome::TooCostly(goal),
            Some(goal) => Outcome::Found(goal),
            None if rules.target == Target::Everything => self.coverage(),
            None => Outcome::NoWay(self.why_no_way()),
        });
    }

    /// A cell counts as reached when it is first taken, in whichever layer.
    fn coverage(&self) -> Outcome {
        let maze = &self.space.maze;
        let limit = self.space.cost_limit();
        let mut is_reached: Vec<bool> = maze
            .cells()
            .map(|cell| maze.tile(cell) == Tile::Wall)
            .collect();
        let mut farthest = (0, 0);
        for tick in 1..=self.ticks() {
            let state = self.state_taken(tick);
            let g = self.cost_taken(tick, state);
            if g <= limit && !std::mem::replace(&mut is_reached[maze.index(state.cell)], true) {
                farthest = farthest.max((g, tick));
            }
        }
        match is_reached.iter().filter(|&&is_reached| !is_reached).count() {
            0 => Outcome::Covered(self.taken(farthest.1)),
            missed => Outcome::NoWay(NoWay::CellsOutOfReach(missed)),
        }
    }

    fn why_no_way(&self) -> NoWay {
        let maze = &self.space.maze;
        let is_wall = |cell: &Cell| maze.tile(*cell) == Tile::Wall;
        if self.record.starts.is_empty() {
            if maze.starts.is_empty() {
                NoWay::NoStart
            } else {
                NoWay::StartIsWall
            }
        } else if self
            .record
            .openings
            .iter()
            .all(|opening| self.space.layers.awaits_lever(opening.state.layer))
        {
            NoWay::LeverOutOfReach
        } else if maze.rules.target == Target::AllKeys {
            NoWay::KeysOutOfReach
        } else if !maze.goals.is_empty() && maze.goals.iter().all(is_wall) {
            NoWay::ExitIsWall
        } else {
            NoWay::ExitOutOfReach
        }
    }
}
