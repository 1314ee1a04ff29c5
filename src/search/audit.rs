//! Holds a student's log of taken states against what BFS, or on weights Dijkstra, could have done.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::{Cost, Space, State};
use crate::maze::{Cell, Maze, Target, Tile};

/// One line of the log.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Logged {
    pub line: usize,
    pub row: i64,
    pub col: i64,
    pub layer: Option<i64>,
    /// A fourth number, where the line also has the distance.
    pub extra: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Outside,
    Wall,
    TakenTwice { first_line: usize },
    NotStart,
    NotAdjacent,
    OutOfOrder { g: Cost, due: State, due_g: Cost },
    EndedEarly { due: State, waiting: usize },
}

/// How the log's numbers were read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    pub is_swapped: bool,
    pub counts_from_one: bool,
    /// The line begins with something else, such as a heap entry's cost.
    pub is_shifted: bool,
    pub layers: LayerNumbers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LayerNumbers {
    #[default]
    AsOurs,
    /// The breaks left, not the breaks used.
    Remaining,
    /// There is no third number, or it is something else, such as the distance.
    Ignored,
}

#[derive(Clone, Debug)]
pub struct Audit {
    pub reading: Reading,
    /// The states to play: those before the fault.
    pub states: Vec<State>,
    /// The first step that could not have been made. A log that ends early has its last line here.
    pub fault: Option<(Logged, Fault)>,
    /// The state to point at for that fault.
    pub culprit: Option<State>,
    /// Whether a second search began at the lever.
    pub restarts: bool,
    /// False where the log does not say enough about layers.
    pub is_judged: bool,
    /// How many lines were found in order.
    accepted: usize,
}

/// Tries each way to read the numbers, and keeps the one under which the log gets farthest.
pub fn audit(maze: &Arc<Maze>, log: &[Logged]) -> Audit {
    let mut best = audit_columns(maze, log);
    let layer_last = |logged: &Logged| Some(Logged { layer: Some(logged.extra?), ..*logged });
    let shifted = |logged: &Logged| {
        Some(Logged {
            row: logged.col,
            col: logged.layer?,
            layer: logged.extra.or(Some(logged.row)),
            ..*logged
        })
    };
    for (is_shifted, reorder) in
        [(false, &layer_last as &dyn Fn(&Logged) -> Option<Logged>), (true, &shifted)]
    {
        let is_in_doubt = best.fault.is_some() || !best.is_judged;
        let Some(reordered) = log.iter().map(reorder).collect::<Option<Vec<_>>>().filter(|_| is_in_doubt)
        else {
            continue;
        };
        let mut other = audit_columns(maze, &reordered);
        other.reading.is_shifted = is_shifted;
        if other.is_judged && (other.fault.is_none() || other.accepted > best.accepted + 2) {
            best = other;
        }
    }
    best
}

fn audit_columns(maze: &Arc<Maze>, log: &[Logged]) -> Audit {
    let space = Space::new(maze.clone(), None);
    let carried = space.layers.carried(0);
    let is_one_way = space.layers.count <= 2 && carried.lever.is_some() || space.layers.count == 1;
    let has_layers = space.layers.count > 1 && log.iter().all(|logged| logged.layer.is_some());
    // Nobody agrees on how to number the ways faced, or several things carried at once.
    let kinds =
        [carried.lever.is_some(), carried.sword.is_some(), carried.keys.is_some(), carried.broken.is_some()];
    let is_numbered =
        has_layers && carried.facing.is_none() && kinds.iter().filter(|&&kind| kind).count() == 1;
    let numberings = [
        (LayerNumbers::AsOurs, is_numbered),
        (LayerNumbers::Remaining, is_numbered && carried.broken.is_some()),
        (LayerNumbers::Ignored, is_one_way),
    ];
    let mut best: Option<Audit> = None;
    for (is_swapped, counts_from_one) in [(false, false), (false, true), (true, false), (true, true)] {
        for (layers, _) in numberings.iter().filter(|(_, is_possible)| *is_possible) {
            for restarts in [false, true]
                .into_iter()
                .filter(|&restarts| !restarts || is_one_way && carried.lever.is_some())
            {
                let audit = Auditor::new(
                    &space,
                    Reading { is_swapped, counts_from_one, is_shifted: false, layers: *layers },
                    restarts,
                )
                .run(log);
                if audit.fault.is_none() {
                    return audit;
                }
                // A stranger reading must explain clearly more, or any slip would be blamed on it.
                let is_stranger = |best: &Audit| {
                    (best.reading.is_swapped, best.reading.counts_from_one) != (is_swapped, counts_from_one)
                };
                let margin = |best: &Audit| if is_stranger(best) && best.accepted > 0 { 2 } else { 0 };
                if best.as_ref().is_none_or(|best| audit.accepted > best.accepted + margin(best)) {
                    best = Some(audit);
                }
            }
        }
    }
    let numbers_mean_layers = log
        .iter()
        .all(|logged| logged.layer.is_some_and(|layer| (0..i64::from(space.layers.count)).contains(&layer)));
    best.filter(|_| is_one_way || numbers_mean_layers).unwrap_or_else(|| unjudged(&space, log))
}

fn unjudged(space: &Space, log: &[Logged]) -> Audit {
    let reading = Reading::default();
    let state = |logged: &Logged| {
        let layer = logged
            .layer
            .and_then(|layer| u32::try_from(layer).ok())
            .filter(|&layer| layer < space.layers.count);
        Some(State { cell: reading.cell(space, logged)?, layer: layer.unwrap_or(0) })
    };
    Audit {
        reading,
        states: log.iter().filter_map(state).collect(),
        fault: None,
        culprit: None,
        restarts: false,
        is_judged: false,
        accepted: 0,
    }
}

impl Reading {
    pub fn cell(self, space: &Space, logged: &Logged) -> Option<Cell> {
        let (row, col) = if self.is_swapped { (logged.col, logged.row) } else { (logged.row, logged.col) };
        let coordinate = |number: i64| u16::try_from(number.checked_sub(self.counts_from_one.into())?).ok();
        Some(Cell { row: coordinate(row)?, col: coordinate(col)? }).filter(|&cell| space.maze.contains(cell))
    }
}

struct Auditor<'a> {
    space: &'a Space,
    reading: Reading,
    restarts: bool,
    costs: HashMap<State, Cost>,
    waiting: BTreeSet<(Cost, State)>,
    /// The line on which each state was taken.
    taken: HashMap<State, usize>,
    /// Outdated heap entries, which a correct Dijkstra may print before it passes over them.
    spare_entries: HashMap<State, usize>,
    layers_found: HashMap<Cell, Vec<u32>>,
    has_seen_goal: bool,
    has_restarted: bool,
}

impl<'a> Auditor<'a> {
    fn new(space: &'a Space, reading: Reading, restarts: bool) -> Self {
        let mut auditor = Self {
            space,
            reading,
            restarts,
            costs: HashMap::new(),
            waiting: BTreeSet::new(),
            taken: HashMap::new(),
            spare_entries: HashMap::new(),
            layers_found: HashMap::new(),
            has_seen_goal: false,
            has_restarted: false,
        };
        for start in space.starts() {
            auditor.offer(start.state, start.g);
        }
        auditor
    }

    fn run(mut self, log: &[Logged]) -> Audit {
        let mut audit = Audit {
            reading: self.reading,
            states: vec![],
            fault: None,
            culprit: None,
            restarts: self.restarts,
            is_judged: true,
            accepted: 0,
        };
        for logged in log {
            match self.take(logged) {
                Ok(state) => audit.states.extend(state),
                Err(fault) => {
                    let culprit = self
                        .state(logged)
                        .map(|state| State { layer: state.layer.min(self.space.layers.count - 1), ..state });
                    return Audit { fault: Some((*logged, fault)), culprit, ..audit };
                }
            }
            audit.accepted += 1;
        }
        let limit = self.space.cost_limit();
        let is_all_seen = self.space.maze.rules.target == Target::Everything && self.has_seen_every_cell();
        if let (Some((g, due)), Some(&last)) = (self.first_due(), log.last())
            && !self.has_seen_goal
            && !is_all_seen
            && g < limit
        {
            audit.fault = Some((last, Fault::EndedEarly { due, waiting: self.waiting.len() }));
            audit.culprit = Some(due);
        }
        audit
    }

    fn has_seen_every_cell(&self) -> bool {
        let maze = &self.space.maze;
        maze.cells().all(|cell| maze.tile(cell) == Tile::Wall || self.layers_found.contains_key(&cell))
    }

    /// The state that the line takes; `None` for a harmless repeat.
    fn take(&mut self, logged: &Logged) -> Result<Option<State>, Fault> {
        let state = self.state(logged).ok_or(Fault::Outside)?;
        let cell = state.cell;
        let is_lever = self.space.maze.tile(cell) == Tile::Lever;
        if let Some(&first_line) = self.taken.get(&state) {
            // The first search may take the lever before the second starts from it.
            let spare = self.spare_entries.entry(state).or_default();
            *spare = spare.checked_sub(1).ok_or(Fault::TakenTwice { first_line })?;
            return Ok(None);
        }
        if self.restarts && is_lever && !self.taken.is_empty() && self.first_due().is_none() {
            // The first search never found the lever, and the second runs all the same.
            self.offer(state, 0);
            self.has_seen_goal = true;
        }
        let Some(&g) = self.costs.get(&state) else {
            let is_wall = self.space.maze.tile(cell) == Tile::Wall
                && (state.layer == 0 || self.space.layers.carried(0).lever.is_some());
            return Err(if is_wall {
                Fault::Wall
            } else if self.taken.is_empty() {
                Fault::NotStart
            } else {
                Fault::NotAdjacent
            });
        };
        if self.restarts && is_lever {
            self.waiting.clear();
            self.has_restarted = true;
            *self.spare_entries.entry(state).or_default() += 1;
        } else if let Some((due_g, due)) = self.first_due().filter(|&(due_g, _)| due_g < g) {
            return Err(Fault::OutOfOrder { g, due, due_g });
        }
        self.waiting.remove(&(g, state));
        self.taken.insert(state, logged.line);
        for step in self.space.moves(state) {
            if let Ok((next, cost)) = self.space.try_move(state.cell, state.layer, step) {
                self.offer(next, g + cost);
            }
        }
        Ok(Some(state))
    }

    fn state(&self, logged: &Logged) -> Option<State> {
        let cell = self.reading.cell(self.space, logged)?;
        let is_lever = self.space.maze.tile(cell) == Tile::Lever;
        let count = self.space.layers.count;
        let number = logged.layer.and_then(|layer| u32::try_from(layer).ok()).unwrap_or(u32::MAX);
        let layer = match self.reading.layers {
            LayerNumbers::AsOurs => number,
            LayerNumbers::Remaining => (count - 1).wrapping_sub(number),
            LayerNumbers::Ignored if self.restarts => u32::from(self.has_restarted || is_lever),
            LayerNumbers::Ignored => {
                let in_layer = |layer| State { cell, layer };
                let waiting = (0..count).filter(|&layer| !self.taken.contains_key(&in_layer(layer)));
                let cheapest =
                    waiting.filter_map(|layer| Some((self.costs.get(&in_layer(layer))?, layer))).min();
                cheapest.map_or(0, |(_, layer)| layer)
            }
        };
        // Many print before they pick up what lies on the cell.
        Some(State { cell, layer: layer | self.space.layers.gift(self.space.maze.tile(cell)) })
    }

    fn offer(&mut self, state: State, g: Cost) {
        let known = self.costs.get(&state).copied();
        if self.taken.contains_key(&state) {
            return;
        }
        let is_weighted = self.space.simplest_exact() != super::Algorithm::Bfs;
        if known.is_some() && is_weighted {
            *self.spare_entries.entry(state).or_default() += 1;
        }
        if known.is_some_and(|known| known <= g) {
            return;
        }
        match known {
            Some(known) => drop(self.waiting.remove(&(known, state))),
            None => self.layers_found.entry(state.cell).or_default().push(state.layer),
        }
        self.costs.insert(state, g);
        self.waiting.insert((g, state));
        self.has_seen_goal |= self.space.is_goal(state);
    }

    /// The cheapest waiting state that must be taken. Goals need not be, nor states that a better one makes useless.
    fn first_due(&mut self) -> Option<(Cost, State)> {
        while let Some(&(g, state)) = self.waiting.first() {
            let is_better = |&layer: &u32| {
                layer != state.layer
                    && self.space.layers.covers(layer, state.layer)
                    && self.costs[&State { layer, ..state }] <= g
            };
            if !self.space.is_goal(state) && !self.layers_found[&state.cell].iter().any(is_better) {
                return Some((g, state));
            }
            self.waiting.pop_first();
        }
        None
    }
}
