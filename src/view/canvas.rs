//! The role that each visible part of one layer plays at the shown tick.

use super::board::{Board, Content, Square, Viewport};
use crate::app::{Mode, Moment, Viewer};
use crate::maze::{Cell, Pricing, Tile};
use crate::search::{Blocked, Bounds, Entry, Fate, State, Status};

/// Where cells share a pixel, this many of the frontier are picked out.
const FRONTIER_PICKED_OUT: usize = 400;
/// Past this many states of path in one frame, only its landmarks are drawn.
const PATH_BUDGET: usize = 30_000;

/// Where two roles meet in one pixel, the later one shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// `cost` and `age` are shades from 0 to 16.
    Unseen {
        cost: u8,
    },
    Wall,
    Done {
        age: u8,
    },
    Shortest,
    Frontier,
    Path,
    Tried,
    Added,
    /// A neighbour that goes into another layer.
    Crossing,
    Taken,
    Piece,
    /// The exit too early, or a step that could not have been made.
    Alert,
}

impl Role {
    pub const UNSEEN: Self = Self::Unseen { cost: 0 };
    pub const DONE: Self = Self::Done { age: 6 };

    /// Tells the roles apart without colour.
    pub fn glyph(self) -> char {
        match self {
            Self::Unseen { .. } | Self::Piece => ' ',
            Self::Wall => '█',
            Self::Done { .. } => '·',
            Self::Shortest => '=',
            Self::Frontier => '○',
            Self::Path => '•',
            Self::Tried => '~',
            Self::Added | Self::Crossing => '+',
            Self::Taken => '@',
            Self::Alert => '!',
        }
    }
}

/// One unit for each square, or for each pixel where squares are smaller than that.
pub struct Canvas<'a> {
    pub rows: usize,
    pub cols: usize,
    /// A role, and how many sixteenths of the unit are wall.
    pub units: Vec<(Role, u8)>,
    pub board: Board<'a>,
    pub viewport: Viewport,
    pub layer: u32,
    pub viewer: &'a Viewer,
    pub moment: &'a Moment<'a>,
}

impl<'a> Canvas<'a> {
    pub fn of(
        viewer: &'a Viewer,
        lane: usize,
        moment: &'a Moment<'a>,
        layer: u32,
        viewport: Viewport,
    ) -> Self {
        let per = viewport.scale.per();
        let (rows, cols) = (viewport.size.0.div_ceil(per), viewport.size.1.div_ceil(per));
        let mut canvas = Self {
            rows,
            cols,
            units: Vec::new(),
            board: Board(&viewer.maze),
            viewport,
            layer,
            viewer,
            moment,
        };
        canvas.units = (0..rows)
            .flat_map(|row| (0..cols).map(move |col| (row, col)))
            .map(|unit| canvas.ground(canvas.square(unit)))
            .collect();
        if per > 1 {
            moment
                .frontier(FRONTIER_PICKED_OUT)
                .iter()
                .for_each(|entry| canvas.mark(entry.state, Role::Frontier));
        }
        let inspected = viewer.inspection_in(lane);
        if let Some(tip) =
            inspected.map_or(moment.tip(), |inspection| moment.entry(inspection.state))
        {
            canvas.mark_path(tip);
        }
        if inspected.is_none() && moment.outcome.is_none_or(|_| moment.stepping.is_some()) {
            canvas.mark_tick();
        }
        canvas.mark_fault(lane);
        canvas
    }

    /// The top left square of a unit.
    pub fn square(&self, (row, col): (usize, usize)) -> Square {
        let (per, (top, left)) = (self.viewport.scale.per(), self.viewport.top_left);
        (top + row * per, left + col * per)
    }

    /// The index of the unit that holds a square, if it is in view.
    pub fn unit(&self, (row, col): Square) -> Option<usize> {
        let (per, (top, left)) = (self.viewport.scale.per(), self.viewport.top_left);
        let (row, col) = (row.checked_sub(top)? / per, col.checked_sub(left)? / per);
        (row < self.rows && col < self.cols).then_some(row * self.cols + col)
    }

    /// A pixel is judged by a few squares on its diagonal, which crosses walls of either direction.
    #[inline]
    fn ground(&self, (row, col): Square) -> (Role, u8) {
        let (per, (rows, cols)) = (self.viewport.scale.per(), self.board.size());
        if per == 1 {
            return (self.role((row, col), true), 0);
        }
        let samples = per.min(3);
        let (mut role, mut walls) = (Role::Wall, 0);
        for step in 0..samples {
            let square = ((row + step).min(rows - 1), (col + step).min(cols - 1));
            match self.board.content(square) {
                Content::Cell(cell) if role != Role::Wall => {
                    walls += usize::from(self.viewer.maze.tile(cell) == Tile::Wall)
                }
                _ => match self.role(square, false) {
                    Role::Wall => walls += 1,
                    found => role = found,
                },
            }
        }
        (
            role,
            (walls * if per <= 3 { 12 } else { 6 } / samples) as u8,
        )
    }

    #[inline]
    fn role(&self, square: Square, finds_frontier: bool) -> Role {
        let maze = &self.viewer.maze;
        match self.board.content(square) {
            Content::Cell(cell) => self.cell_role(cell, finds_frontier),
            Content::Between(cell, side) if !maze.is_fenced(cell, side) => {
                let other = Some(cell.moved(side.offset())).filter(|&other| maze.contains(other));
                other.map_or(Role::UNSEEN, |other| {
                    self.cell_role(cell, true).min(self.cell_role(other, true))
                })
            }
            Content::Between(..) | Content::Post => Role::Wall,
        }
    }

    #[inline]
    fn cell_role(&self, cell: Cell, finds_frontier: bool) -> Role {
        let (maze, state) = (
            &self.viewer.maze,
            State {
                cell,
                layer: self.layer,
            },
        );
        let is_wall = maze.tile(cell) == Tile::Wall;
        if is_wall && self.moment.solver.space.layers.count == 1 {
            return Role::Wall;
        }
        if self
            .viewer
            .shortest
            .as_ref()
            .is_some_and(|all| self.viewer.is_at_end() && all.contains(state))
        {
            return Role::Shortest;
        }
        match self.moment.solver.taken_at(state) {
            // The shade swings with the ticks, which shows how the search spread.
            tick if tick <= self.moment.tick => Role::Done {
                age: (((u64::from(tick) << 5 >> maze.area().max(256).ilog2()) + 8) % 16).abs_diff(8)
                    as u8
                    * 2,
            },
            _ if finds_frontier && self.moment.status(state) == Status::Frontier => Role::Frontier,
            _ if is_wall => Role::Wall,
            _ if maze.rules.pricing == Pricing::PerCell => Role::Unseen {
                cost: maze.cost(cell).min(8) as u8 * 2,
            },
            _ => Role::UNSEEN,
        }
    }

    fn mark_square(&mut self, square: Square, role: Role) {
        if let Some(index) = self.unit(square) {
            self.units[index] = (role.max(self.units[index].0), 0);
        }
    }

    fn mark(&mut self, state: State, role: Role) {
        if state.layer == self.layer {
            self.mark_square(self.board.square(state.cell), role);
        }
    }

    fn mark_path(&mut self, tip: Entry) {
        let in_view = Bounds {
            low: self.board.cell_near(self.viewport.top_left),
            high: self.board.cell_near(self.viewport.last()),
            layers: (self.layer, self.layer),
        };
        let per = self.viewport.scale.per();
        let (mut stretches, mut specks) = (0, Vec::new());
        let is_wanted = |stretch: &Bounds| {
            // A speck spans two dots at most, so its ends and its middle draw it without a gap.
            let span = (stretch.high.row - stretch.low.row).max(stretch.high.col - stretch.low.col);
            let speck = stretch.middle().filter(|_| usize::from(span) < per * 2 - 2);
            specks.extend(speck);
            let is_wanted = stretch.overlaps(&in_view)
                && speck.is_none()
                && (per == 1 || stretches * 64 < PATH_BUDGET);
            stretches += usize::from(is_wanted);
            is_wanted
        };
        self.moment
            .solver
            .walk_back(tip, is_wanted, |state, parent| {
                self.mark(state, Role::Path);
                // The layer that is left shows the step out of it too, and a slide shows the squares that it passes.
                let Some(parent) = parent.filter(|parent| parent.layer == self.layer) else {
                    return;
                };
                let (mut at, end) = (
                    self.board.square(parent.cell),
                    self.board.square(state.cell),
                );
                let is_straight = at.0 == end.0 || at.1 == end.1;
                while at != end {
                    let toward = |from: usize, to: usize| {
                        from + usize::from(to > from) - usize::from(to < from)
                    };
                    at = if is_straight {
                        (toward(at.0, end.0), toward(at.1, end.1))
                    } else {
                        end
                    };
                    if at != end || state.layer != self.layer {
                        self.mark_square(at, Role::Path);
                    }
                }
            });
        specks
            .into_iter()
            .for_each(|middle| self.mark(middle, Role::Path));
    }

    fn mark_tick(&mut self) {
        let Some(step) = &self.moment.step else {
            return;
        };
        let crossing = self.moment.crossing();
        for neighbour in self.moment.neighbours().0 {
            match (neighbour.fate, neighbour.offer) {
                (_, Some(offer)) if Some(offer) == crossing => {
                    self.mark(offer.state, Role::Crossing);
                    self.mark(
                        State {
                            layer: step.state.layer,
                            ..offer.state
                        },
                        Role::Crossing,
                    );
                }
                (fate, Some(offer)) if fate.is_pushed() => self.mark(offer.state, Role::Added),
                (_, Some(offer))
                    if Some(offer.state)
                        != self
                            .moment
                            .solver
                            .taken(step.entry.tick)
                            .map(|parent| parent.state)
                        || self.moment.stepping.is_some() =>
                {
                    self.mark(offer.state, Role::Tried)
                }
                (Fate::Blocked(Blocked::EarlyExit), _) => neighbour
                    .cell
                    .into_iter()
                    .for_each(|cell| self.mark(State { cell, ..step.state }, Role::Alert)),
                _ => {}
            }
        }
        self.mark(
            step.state,
            if self.moment.is_exit_too_early() {
                Role::Alert
            } else {
                Role::Taken
            },
        );
    }

    /// Where a student's log goes wrong.
    fn mark_fault(&mut self, lane: usize) {
        let Some(audit) = self.viewer.audit.as_ref().filter(|_| {
            lane == 1 && self.moment.outcome.is_some() && matches!(self.viewer.mode, Mode::Watch)
        }) else {
            return;
        };
        if let Some(state) = audit.culprit {
            self.mark(state, Role::Alert);
        }
    }
}
