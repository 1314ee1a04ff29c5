//! The squares that are drawn. Usually each is a cell; a wall drawing has squares for its thin walls too.

use super::scale::Scale;
use crate::maze::{Cell, Maze, Side};

/// Row and column on the board.
pub type Square = (usize, usize);

pub enum Content {
    Cell(Cell),
    /// The thin wall or the gap on one side of a room.
    Between(Cell, Side),
    Post,
}

#[derive(Clone, Copy)]
pub struct Board<'a>(pub &'a Maze);

impl Board<'_> {
    pub fn size(self) -> (usize, usize) {
        let (rows, cols) = (self.0.rows(), self.0.cols());
        if self.0.has_fences() {
            (2 * rows + 1, 2 * cols + 1)
        } else {
            (rows, cols)
        }
    }

    pub fn square(self, cell: Cell) -> Square {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        if self.0.has_fences() {
            (2 * row + 1, 2 * col + 1)
        } else {
            (row, col)
        }
    }

    /// The cell at a square, or one beside it.
    pub fn cell_near(self, (row, col): Square) -> Cell {
        let (row, col) = if self.0.has_fences() {
            (row.saturating_sub(1) / 2, col.saturating_sub(1) / 2)
        } else {
            (row, col)
        };
        Cell::at(row.min(self.0.rows() - 1), col.min(self.0.cols() - 1))
    }

    #[inline]
    pub fn content(self, (row, col): Square) -> Content {
        if !self.0.has_fences() {
            return Content::Cell(Cell::at(row, col));
        }
        let cell = self.cell_near((row, col));
        match (row % 2, col % 2) {
            (1, 1) => Content::Cell(cell),
            (1, _) => Content::Between(cell, if col == 0 { Side::Left } else { Side::Right }),
            (_, 1) => Content::Between(cell, if row == 0 { Side::Up } else { Side::Down }),
            _ => Content::Post,
        }
    }
}

/// The part of the board that is in view.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub scale: Scale,
    pub top_left: Square,
    pub size: (usize, usize),
}

impl Viewport {
    /// A camera that follows moves by thirds of the view, so that it does not tremble with every tick.
    pub fn around(
        board: Board,
        scale: Scale,
        room: (usize, usize),
        centre: Square,
        is_following: bool,
    ) -> Self {
        let size = (room.0.min(board.size().0), room.1.min(board.size().1));
        let first = |centre: usize, seen: usize, all: usize| {
            let stride = if is_following { (seen / 3).max(1) } else { 1 };
            let centre = centre / stride * stride + stride / 2;
            centre.saturating_sub(seen / 2).min(all - seen)
        };
        Self {
            scale,
            size,
            top_left: (
                first(centre.0, size.0, board.size().0),
                first(centre.1, size.1, board.size().1),
            ),
        }
    }

    pub fn centre(&self) -> Square {
        (
            self.top_left.0 + self.size.0 / 2,
            self.top_left.1 + self.size.1 / 2,
        )
    }

    pub fn last(&self) -> Square {
        (
            (self.top_left.0 + self.size.0).saturating_sub(1),
            (self.top_left.1 + self.size.1).saturating_sub(1),
        )
    }
}
