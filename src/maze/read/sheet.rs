//! What every form of file is read into, and how that becomes a maze.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::arguments::{self, Argument};
use super::legend::{Legend, Meaning};
use super::table::{Frame, Table};
use super::{Case, ReadError, Text, binary, ends};
use crate::lang::{Phrase, wording};
use crate::maze::{Cell, Item, Maze, ReadOptions, Side, Spot, Tile};

/// The kinds of file whose symbols have fixed meanings.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Plain,
    Drawing,
    MovingAi,
    Picture,
}

pub(super) struct Sheet {
    pub table: Table,
    pub dialect: Dialect,
    pub fences: Vec<(Cell, Side)>,
    pub arguments: Vec<Argument>,
    /// Problem pages print the expected answer behind an array.
    pub may_end_with_answer: bool,
    pub title: Option<String>,
    pub notes: Vec<Phrase>,
}

impl Sheet {
    pub fn of(mut table: Table) -> Self {
        table.codes.shrink_to_fit();
        Self {
            table,
            dialect: Dialect::Plain,
            fences: vec![],
            arguments: vec![],
            may_end_with_answer: false,
            title: None,
            notes: vec![],
        }
    }

    /// What stands round the grid, for the forms that can be written back into it.
    pub fn frame(&self, text: &Text) -> Option<Frame> {
        match self.dialect {
            Dialect::Plain | Dialect::MovingAi => self.table.frame(text),
            Dialect::Drawing | Dialect::Picture => None,
        }
    }

    pub fn into_case(mut self, text: &Text, given: &ReadOptions) -> Result<Case, ReadError> {
        crate::maze::check_size(self.table.rows, self.table.cols)
            .map_err(|why| text.error(self.table.offset, why))?;
        let options = arguments::settle(text, &mut self, given)?;
        let legend = Legend::settle(text, &self, &options)?;
        self.notes
            .extend(binary::stray_marks(&self.table, &options).map(binary::note_on_stray_marks));
        let mut maze = self.lay_tiles(&legend);
        for item in Item::iter() {
            if let Some(Spot::At(cell)) = options.item(item) {
                ends::check_cell(&maze, *cell, wording!("read-the-piece"))?;
                maze.set_tile(*cell, Tile::Item(item));
            }
        }
        let lacks_ends = !ends::place(text, &mut self, &legend, &options, &mut maze)?;
        maze.check_states()
            .map_err(|why| text.error(self.table.offset, why))?;
        Ok(Case {
            maze: Arc::new(maze),
            problem: legend.problem.clone(),
            symbols: legend.describe(&self),
            frame: None,
            notes: self.notes,
            lacks_ends,
            spelling: legend.spelling,
        })
    }

    /// Uses up the table's codes, whose memory becomes the maze's.
    fn lay_tiles(&mut self, legend: &Legend) -> Maze {
        let Table {
            rows,
            cols,
            ref codes,
            ..
        } = self.table;
        if codes.is_empty() {
            return Maze::open_field(rows, cols, legend.rules);
        }
        let mut costs = vec![];
        if legend
            .by_code
            .iter()
            .any(|meaning| matches!(meaning, Meaning::Cost(_)))
        {
            costs = (0..codes.len())
                .map(|index| legend.by_code[codes.at(index)].cost())
                .collect();
        }
        let starts = self.cells_meaning(legend, Meaning::Start);
        let goals = self.cells_meaning(legend, Meaning::Goal);
        let tile_codes: Vec<u8> = legend
            .by_code
            .iter()
            .map(|meaning| meaning.tile().code())
            .collect();
        let tiles = std::mem::take(&mut self.table.codes).translate(&tile_codes);
        let has_pieces = legend
            .by_code
            .iter()
            .any(|meaning| !matches!(meaning.tile(), Tile::Floor | Tile::Wall));
        let mut maze = if has_pieces {
            Maze::from_codes(rows, cols, tiles, legend.rules)
        } else {
            Maze::of_floor_and_walls(rows, cols, tiles, legend.rules)
        };
        maze.set_costs(costs);
        maze.starts = starts;
        maze.goals = goals;
        if self.dialect == Dialect::Drawing {
            maze.allow_fences();
        }
        for &(room, side) in &self.fences {
            maze.set_fence(room, side, true);
        }
        maze
    }

    fn cells_meaning(&self, legend: &Legend, meaning: Meaning) -> Vec<Cell> {
        let symbols = self
            .table
            .symbols()
            .filter(|&(code, _)| legend.by_code[code] == meaning);
        let mut cells: Vec<Cell> = symbols
            .flat_map(|(_, symbol)| self.table.cells_of(symbol))
            .collect();
        cells.sort_unstable();
        cells
    }
}
