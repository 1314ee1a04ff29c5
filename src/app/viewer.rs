//! One open maze with its searches, its clock and its camera.

mod looking;
mod searches;
mod stepping;

use std::sync::Arc;

use super::clock::Clock;
use super::race::Race;
use super::{Action, Editor, Lineup, Moment, Quiz, Source};
use crate::lang::{Phrase, phrase};
use crate::maze::{Cell, Maze, Order};
use crate::search::audit::Audit;
use crate::search::{AllShortest, Solver, State};

/// How many ticks are run between two looks at the keyboard.
const SLICE: usize = 4096;

pub struct Viewer {
    pub source: Source,
    pub maze: Arc<Maze>,
    pub lineup: Lineup,
    pub race: Race,
    pub clock: Clock,
    pub mode: Mode,
    pub editor: Editor,
    pub camera: Camera,
    pub window: Window,
    pub inspection: Option<Inspection>,
    pub shortest: Option<AllShortest>,
    /// A student's log, which then runs in the second lane.
    pub audit: Option<Audit>,
    /// The file's neighbour order, while another is being tried.
    own_order: Option<Order>,
    is_seeking_difference: bool,
}

pub enum Mode {
    Watch,
    Quiz(Quiz),
    Edit,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// Steps closer than the scale that shows the whole maze.
    pub zoom: usize,
    /// `None` follows the search.
    pub centre: Option<Cell>,
    pub layer: Option<u32>,
}

/// What the last frame had room for. Only the view can know it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    pub rows: usize,
    pub cols: usize,
    pub centre: Cell,
    pub most_zoom: usize,
    pub most_help_scroll: usize,
}

pub struct Inspection {
    pub lane: usize,
    pub state: State,
    /// A search from the state onward, for holding h against the truth.
    pub onward: Option<Solver>,
}

impl Viewer {
    pub fn new(source: Source, lineup: Lineup) -> Self {
        let maze = source.case().maze.clone();
        Self {
            race: Race::new(&maze, &lineup, None),
            clock: Clock::for_area(maze.area()),
            editor: Editor::new(&maze),
            mode: Mode::Watch,
            camera: Camera::default(),
            window: Window::default(),
            inspection: None,
            shortest: None,
            audit: None,
            own_order: None,
            is_seeking_difference: false,
            source,
            maze,
            lineup,
        }
    }

    pub fn replaying(source: Source, audit: Audit) -> Self {
        let mut viewer = Self {
            audit: Some(audit),
            ..Self::new(source, Lineup::default())
        };
        viewer.restart();
        viewer
    }

    pub fn moment(&self, lane: usize) -> Moment<'_> {
        Moment::of(&self.race.lanes[lane], self.clock.tick, self.clock.tried)
    }

    pub fn inspection_in(&self, lane: usize) -> Option<&Inspection> {
        self.inspection
            .as_ref()
            .filter(|inspection| inspection.lane == lane)
    }

    /// The tick at which a mistake or another variant first parts from the correct search.
    pub fn variant_difference(&self) -> Option<u32> {
        self.race
            .difference
            .filter(|_| self.lineup.variant.is_some())
    }

    /// Carries out an action, and may have something to say about it.
    pub fn update(&mut self, action: &Action) -> Option<Phrase> {
        match (action, &self.mode) {
            (
                Action::ZoomIn
                | Action::ZoomOut
                | Action::Pan(_)
                | Action::Follow
                | Action::NextLayer,
                _,
            ) => self.look(action),
            (Action::NextAlgorithm, _) => self.change_searches(action),
            (Action::Edit, _) => self.start_editing(),
            (Action::NextCase, _) => self.next_case(),
            (_, Mode::Quiz(_)) => self.answer(action),
            (_, Mode::Edit) => self.edit(action),
            (_, Mode::Watch) => {
                // Each of these passes over the actions that are not its own.
                let said = [
                    self.step(action),
                    self.look(action),
                    self.change_searches(action),
                ];
                said.into_iter().flatten().next()
            }
        }
    }

    pub fn has_work(&self) -> bool {
        self.race.has_work()
            || self
                .shortest
                .as_ref()
                .is_some_and(|shortest| !shortest.is_ready())
            || self
                .inspection
                .iter()
                .flat_map(|inspection| &inspection.onward)
                .any(|onward| !onward.is_finished())
    }

    /// Runs the searches a little further ahead of the shown tick.
    pub fn work(&mut self) {
        self.race.advance(SLICE);
        self.shortest
            .iter_mut()
            .for_each(|shortest| shortest.advance(SLICE));
        self.inspection
            .iter_mut()
            .flat_map(|inspection| &mut inspection.onward)
            .for_each(|onward| onward.advance(SLICE));
        self.catch_up();
    }

    pub fn finish_work(&mut self) {
        while self.has_work() {
            self.work();
        }
    }

    /// Searches anew, since the maze or the lineup has changed. Someone at the end stays at the end.
    pub(super) fn restart(&mut self) {
        let is_at_end = self.is_at_end() && self.clock.tick > 0 || self.clock.wanted == u32::MAX;
        let was_playing = self.clock.is_playing;
        self.race = Race::new(&self.maze, &self.lineup, self.audit.as_ref());
        (self.inspection, self.shortest, self.camera.layer) = (None, None, None);
        self.go_to(if is_at_end { u32::MAX } else { self.clock.tick });
        self.clock.is_playing = was_playing;
    }

    pub(super) fn reload(&mut self, source: Source) {
        self.source = source;
        let old = self.take_maze_from_source();
        self.editor.replace(old, &self.maze);
        if matches!(self.mode, Mode::Quiz(_)) {
            self.mode = Mode::Watch;
        }
        self.restart();
    }

    /// Returns the maze that it replaces.
    fn take_maze_from_source(&mut self) -> Arc<Maze> {
        self.restore_order();
        self.audit = None;
        std::mem::replace(&mut self.maze, self.source.case().maze.clone())
    }

    fn next_case(&mut self) -> Option<Phrase> {
        let count = self.source.document.cases.len();
        if count == 1 {
            return Some(phrase!("case-only-one"));
        }
        self.source.case = (self.source.case + 1) % count;
        self.take_maze_from_source();
        self.editor = Editor::new(&self.maze);
        (self.clock, self.camera) = (Clock::for_area(self.maze.area()), Camera::default());
        self.restart();
        self.source.remarks()
    }

    /// The maze as it would be saved: an order that is only being tried is no edit.
    pub(super) fn maze_as_edited(&self) -> Arc<Maze> {
        let mut maze = self.maze.clone();
        if let Some(order) = self.own_order {
            Arc::make_mut(&mut maze).rules.order = order;
        }
        maze
    }

    pub(super) fn restore_order(&mut self) {
        self.maze = self.maze_as_edited();
        self.own_order = None;
    }
}
