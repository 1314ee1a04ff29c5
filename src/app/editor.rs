//! Drawing on the maze. Every stroke starts the search anew, so the path moves under the mouse.

mod brush;

use std::sync::Arc;

pub use brush::Brush;

use super::{Action, Mode, Place, Viewer};
use crate::lang::{Phrase, phrase};
use crate::maze::{Cell, Maze, Side, Tile, check_size};

/// The oldest steps of the undo history are dropped past this many cells in all.
const MOST_UNDO_CELLS: usize = 1 << 28;

pub struct Editor {
    pub cursor: Cell,
    pub brush: Brush,
    /// Which key or door the brush draws: 0 is `a`.
    pub letter: u8,
    undo: Vec<Arc<Maze>>,
    redo: Vec<Arc<Maze>>,
    saved: Arc<Maze>,
    stroke: Stroke,
}

/// A drag paints or erases throughout, as its first cell decides, and is undone as one.
#[derive(Clone, Copy, Default)]
struct Stroke {
    erases: bool,
    has_changed_maze: bool,
}

impl Editor {
    pub(super) fn new(maze: &Arc<Maze>) -> Self {
        let cursor = maze.starts.first().copied().unwrap_or_default();
        Self {
            cursor,
            brush: Brush::Wall,
            letter: 0,
            undo: vec![],
            redo: vec![],
            saved: maze.clone(),
            stroke: Stroke::default(),
        }
    }

    /// Takes on a maze that was read anew. The one before it can be brought back by undoing.
    pub(super) fn replace(&mut self, old: Arc<Maze>, new: &Arc<Maze>) {
        self.undo.extend((old != *new).then_some(old));
        self.redo.clear();
        (self.cursor, self.saved) = (within(new, self.cursor), new.clone());
    }
}

fn within(maze: &Maze, cell: Cell) -> Cell {
    Cell {
        row: cell.row.min(maze.last_cell().row),
        col: cell.col.min(maze.last_cell().col),
    }
}

impl Viewer {
    pub fn has_unsaved_edits(&self) -> bool {
        let was_edited = !self.editor.undo.is_empty() || !self.editor.redo.is_empty();
        was_edited && self.maze_as_edited() != self.editor.saved
    }

    pub(super) fn mark_saved(&mut self) {
        self.editor.saved = self.maze_as_edited();
    }

    pub(super) fn discard_edits(&mut self) {
        self.restore_order();
        self.editor
            .undo
            .push(std::mem::replace(&mut self.maze, self.editor.saved.clone()));
        self.search_edited_maze();
    }

    pub(super) fn start_editing(&mut self) -> Option<Phrase> {
        (self.mode, self.audit, self.camera.centre) = (Mode::Edit, None, None);
        self.restore_order();
        self.restart();
        self.go_to(u32::MAX);
        None
    }

    pub(super) fn edit(&mut self, action: &Action) -> Option<Phrase> {
        let at_cursor = Place {
            lane: 0,
            layer: 0,
            cell: self.editor.cursor,
            fence: None,
        };
        match *action {
            Action::Back => {
                self.mode = Mode::Watch;
                self.go_to(0);
            }
            Action::TakeBrush(brush) => self.editor.brush = brush,
            Action::NextLetter => self.editor.letter = (self.editor.letter + 1) % 6,
            Action::MoveCursor(side) => self.move_cursor(side),
            Action::MoveAndPaint(side)
                if self.maze.has_fences() && self.editor.brush == Brush::Wall =>
            {
                return self.begin_stroke(
                    Place {
                        fence: Some(side),
                        ..at_cursor
                    },
                    true,
                );
            }
            Action::MoveAndPaint(side) => {
                self.move_cursor(side);
                return self.begin_stroke(
                    Place {
                        cell: self.editor.cursor,
                        ..at_cursor
                    },
                    false,
                );
            }
            Action::Confirm if self.maze.has_fences() && self.editor.brush == Brush::Wall => {
                return Some(phrase!("edit-thin-walls"));
            }
            Action::Confirm => return self.begin_stroke(at_cursor, true),
            Action::Click(place) => {
                self.hold_camera();
                return self.begin_stroke(place, true);
            }
            Action::Drag(place)
                if self.maze.has_fences() || self.editor.brush.draws_one_piece() =>
            {
                return self.paint([place]);
            }
            Action::Drag(place) => {
                return self.paint(
                    line(self.editor.cursor, place.cell).map(|cell| Place { cell, ..place }),
                );
            }
            Action::Resize { rows, cols } => return self.resize(rows, cols).err(),
            Action::Undo | Action::Redo => return self.travel(*action == Action::Undo),
            _ => {}
        }
        None
    }

    /// The grid must not scroll away under the mouse.
    fn hold_camera(&mut self) {
        self.camera.centre = self.camera.centre.or(Some(self.window.centre));
    }

    fn move_cursor(&mut self, side: Side) {
        let next = self.editor.cursor.moved(side.offset());
        if self.maze.contains(next) {
            (self.editor.cursor, self.camera.centre) = (next, None);
        }
    }

    fn begin_stroke(&mut self, place: Place, may_erase: bool) -> Option<Phrase> {
        let erases = may_erase
            && self
                .editor
                .brush
                .is_already_at(&self.maze, place, self.editor.letter);
        self.editor.stroke = Stroke {
            erases,
            has_changed_maze: false,
        };
        self.paint([place])
    }

    fn paint(&mut self, places: impl IntoIterator<Item = Place>) -> Option<Phrase> {
        let Editor {
            brush,
            letter,
            stroke,
            ..
        } = self.editor;
        // A dragged piece leaves what it passes over as it was.
        let before_drag = self
            .editor
            .undo
            .last()
            .filter(|_| brush.draws_one_piece() && stroke.has_changed_maze && !stroke.erases);
        let mut maze = Maze::clone(before_drag.unwrap_or(&self.maze));
        let mut said = None;
        for place in places {
            self.editor.cursor = place.cell;
            said = if stroke.erases { Brush::Floor } else { brush }
                .paint(&mut maze, place, letter)
                .err();
        }
        if maze == *self.maze {
            return said;
        }
        self.editor.stroke.has_changed_maze = true;
        self.change_maze(maze, !stroke.has_changed_maze).err()
    }

    fn change_maze(&mut self, maze: Maze, is_new_step: bool) -> Result<(), Phrase> {
        maze.check_states()?;
        let old = std::mem::replace(&mut self.maze, Arc::new(maze));
        let editor = &mut self.editor;
        if is_new_step {
            editor.undo.push(old);
        }
        editor.undo.drain(
            ..editor
                .undo
                .len()
                .saturating_sub((MOST_UNDO_CELLS / self.maze.area()).max(1)),
        );
        editor.redo.clear();
        self.search_edited_maze();
        Ok(())
    }

    fn search_edited_maze(&mut self) {
        self.editor.cursor = within(&self.maze, self.editor.cursor);
        self.clock.wanted = u32::MAX;
        self.restart();
    }

    /// An end that would fall off the edge is pushed back inside.
    fn resize(&mut self, more_rows: isize, more_cols: isize) -> Result<(), Phrase> {
        let old = self.maze.clone();
        let (rows, cols) = (
            old.rows().saturating_add_signed(more_rows),
            old.cols().saturating_add_signed(more_cols),
        );
        check_size(rows, cols)?;
        let mut maze = old.remapped(rows, cols, Some);
        for (brush, ends) in [(Brush::Start, &old.starts), (Brush::Exit, &old.goals)] {
            if let Some(&end) = ends
                .first()
                .filter(|_| !ends.iter().any(|&end| maze.contains(end)))
            {
                let place = Place {
                    lane: 0,
                    layer: 0,
                    cell: within(&maze, end),
                    fence: None,
                };
                if !matches!(maze.tile(place.cell), Tile::Floor | Tile::Wall) {
                    return Err(phrase!("edit-end-on-edge"));
                }
                brush.paint(&mut maze, place, 0)?;
            }
        }
        self.change_maze(maze, true)
    }

    fn travel(&mut self, is_back: bool) -> Option<Phrase> {
        let Editor { undo, redo, .. } = &mut self.editor;
        let (from, to) = if is_back { (undo, redo) } else { (redo, undo) };
        let Some(maze) = from.pop() else {
            return Some(if is_back {
                phrase!("edit-nothing-to-undo")
            } else {
                phrase!("edit-nothing-to-redo")
            });
        };
        to.push(std::mem::replace(&mut self.maze, maze));
        self.search_edited_maze();
        None
    }
}

/// The cells after `from` on the way to `to`, each beside the last, so that a fast drag leaves no gap.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (rows, cols) = (
        u32::from(from.row.abs_diff(to.row)),
        u32::from(from.col.abs_diff(to.col)),
    );
    let toward = |from: u16, to: u16, by: u32| {
        if to > from {
            from + by as u16
        } else {
            from - by as u16
        }
    };
    (1..=rows + cols).map(move |step| {
        let down = (step * rows + (rows + cols) / 2) / (rows + cols);
        Cell {
            row: toward(from.row, to.row, down),
            col: toward(from.col, to.col, step - down),
        }
    })
}
