//! The quiz's questions, drawn from the real search.

use crate::generate::Chance;
use crate::search::{Algorithm, Cost, Entry, Fate, Solver, State, Status, Tick};

const QUESTIONS: u32 = 8;
/// Questions come from this many ticks at the start of a search.
pub(super) const TICKS_ASKED_ABOUT: u32 = 2000;
const MOST_OPTIONS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    WhichIsTaken,
    WhichGoIn,
    /// The distance, or in A* the f, of the neighbour with this index.
    WhatValue(usize),
    WhichLayer(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    State(State),
    /// An index into the tick's neighbours.
    Neighbour(usize),
    Value(Cost),
    Layer(u32),
}

#[derive(Clone, Debug)]
pub struct Question {
    pub ask: Ask,
    /// The tick that gives the answer.
    pub tick: Tick,
    pub options: Vec<Pick>,
}

impl Question {
    /// The last tick and neighbour that can be shown without giving the answer away.
    pub(super) fn shown_at(&self) -> (u32, Option<usize>) {
        match self.ask {
            Ask::WhichIsTaken => (self.tick.number - 1, None),
            Ask::WhichGoIn => (self.tick.number, Some(0)),
            Ask::WhatValue(index) | Ask::WhichLayer(index) => (self.tick.number, Some(index)),
        }
    }

    /// The entry that the question is about.
    pub fn subject(&self) -> Entry {
        match self.ask {
            Ask::WhatValue(index) | Ask::WhichLayer(index) => {
                self.tick.neighbours[index].offer.unwrap_or(self.tick.entry)
            }
            Ask::WhichIsTaken | Ask::WhichGoIn => self.tick.entry,
        }
    }

    /// Whether this option is a right answer, or for [`Ask::WhichGoIn`] a part of it.
    pub fn accepts(&self, solver: &Solver, pick: Pick) -> bool {
        match pick {
            Pick::State(state) => {
                let before = self.tick.number - 1;
                let waiting = solver
                    .entry_at(state, before)
                    .filter(|_| solver.status(state, before) == Status::Frontier);
                waiting
                    .is_some_and(|entry| solver.priority(entry) == solver.priority(self.tick.entry))
            }
            Pick::Neighbour(index) => self.tick.neighbours[index].fate.is_pushed(),
            Pick::Value(value) => value == solver.value(self.subject()),
            Pick::Layer(layer) => layer == self.subject().state.layer,
        }
    }

    pub fn is_right(&self, solver: &Solver, given: &[Pick]) -> bool {
        match self.ask {
            Ask::WhichGoIn => self
                .options
                .iter()
                .all(|pick| given.contains(pick) == self.accepts(solver, *pick)),
            _ => given.iter().any(|&pick| self.accepts(solver, pick)),
        }
    }
}

/// One question from each stretch of the search, and always one where it first changes layer.
pub(super) fn draw_questions(solver: &Solver, seed: u64) -> Vec<Question> {
    let mut chance = Chance::new(seed);
    let last = solver.ticks().min(TICKS_ASKED_ABOUT);
    let crossing = solver
        .openings(last)
        .iter()
        .find(|opening| opening.tick > 0);
    let first_kind = chance.below(3);
    let mut questions = Vec::new();
    for part in 0..QUESTIONS {
        let ticks = last * part / QUESTIONS + 1..=last * (part + 1) / QUESTIONS;
        if let Some(opening) = crossing.filter(|opening| ticks.contains(&opening.tick)) {
            questions.extend(
                solver
                    .tick(opening.tick)
                    .map(|tick| about_layer(solver, tick, opening.via.into())),
            );
            continue;
        }
        let kinds = [about_taking, about_neighbours, about_value];
        let mut kinds = kinds
            .iter()
            .cycle()
            .skip(first_kind + part as usize)
            .take(3);
        questions.extend(kinds.find_map(|kind| {
            let mut telling: Vec<Question> = ticks
                .clone()
                .filter_map(|tick| kind(solver, solver.tick(tick)?))
                .collect();
            chance.take(&mut telling)
        }));
    }
    questions
}

/// Telling where the frontier holds a wrong answer too.
fn about_taking(solver: &Solver, tick: Tick) -> Option<Question> {
    let waiting = solver.frontier_at(tick.number - 1, 64);
    let (right, wrong): (Vec<Entry>, Vec<Entry>) = waiting
        .iter()
        .partition(|&&entry| solver.priority(entry) == solver.priority(tick.entry));
    let mut states: Vec<State> = right
        .iter()
        .take(2)
        .chain(&wrong)
        .take(MOST_OPTIONS)
        .map(|entry| entry.state)
        .collect();
    // In the grid's order, which says nothing about the frontier's.
    states.sort_by_key(|state| (state.layer, state.cell));
    states.dedup();
    (!wrong.is_empty()).then(|| Question {
        ask: Ask::WhichIsTaken,
        tick,
        options: states.into_iter().map(Pick::State).collect(),
    })
}

/// Telling where one neighbour goes in and another has been seen.
fn about_neighbours(_: &Solver, tick: Tick) -> Option<Question> {
    let has = |test: fn(Fate) -> bool| tick.neighbours.iter().any(|neighbour| test(neighbour.fate));
    let is_telling = has(Fate::is_pushed) && has(|fate| matches!(fate, Fate::Done | Fate::Waiting));
    let options = (0..tick.neighbours.len())
        .filter(|&index| tick.neighbours[index].cell.is_some())
        .map(Pick::Neighbour)
        .collect();
    is_telling.then_some(Question {
        ask: Ask::WhichGoIn,
        tick,
        options,
    })
}

fn about_value(solver: &Solver, tick: Tick) -> Option<Question> {
    let (index, offer) = tick
        .neighbours
        .iter()
        .enumerate()
        .find_map(|(index, neighbour)| {
            Some((
                index,
                neighbour.offer.filter(|_| neighbour.fate.is_pushed())?,
            ))
        })?;
    let (right, unit) = (solver.value(offer), solver.space.unit);
    // The usual slips, then near misses, placed so that the right one is not always in the same spot.
    let slips = if solver.setup.algorithm == Algorithm::AStar {
        vec![offer.g]
    } else {
        vec![]
    };
    let lowest = right.saturating_sub(Cost::from(tick.number % 4) * unit);
    let mut values: Vec<Cost> = slips
        .into_iter()
        .chain([right])
        .chain((0..4).map(|step| lowest + step * unit))
        .collect();
    values.sort_unstable();
    values.dedup();
    Some(Question {
        ask: Ask::WhatValue(index),
        tick,
        options: values.into_iter().map(Pick::Value).collect(),
    })
}

fn about_layer(solver: &Solver, tick: Tick, index: usize) -> Question {
    let right = tick.neighbours[index].state().unwrap_or(tick.state).layer;
    let mut layers: Vec<u32> = solver
        .space
        .layers
        .possible()
        .take(3)
        .chain([tick.state.layer, right])
        .collect();
    layers.sort_unstable();
    layers.dedup();
    Question {
        ask: Ask::WhichLayer(index),
        tick,
        options: layers.into_iter().map(Pick::Layer).collect(),
    }
}
