//! What every form of file is read into, and how that becomes a maze.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::arguments::{self, Argument};
use super::legend::{Legend, Meaning};
use super::table::Table;
use super::{Case, ReadError, Text, binary, ends};
use crate::lang::{Phrase, phrase};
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
    pub fn of(table: Table) -> Self {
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
                ends::check_cell(&maze, *cell, &phrase!("read-the-piece"))?;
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
            frame: self
                .table
                .frame(text)
                .filter(|_| matches!(self.dialect, Dialect::Plain | Dialect::MovingAi)),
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
        let [starts, goals] =
            [Meaning::Start, Meaning::Goal].map(|end| self.cells_meaning(legend, end));
        let mut tile_codes = [0; 1 << u16::BITS];
        tile_codes
            .iter_mut()
            .zip(&legend.by_code)
            .for_each(|(code, meaning)| *code = meaning.tile().code());
        let tiles = std::mem::take(&mut self.table.codes).translate(&tile_codes);
        let mut maze = Maze {
            costs,
            starts,
            goals,
            ..Maze::from_codes(rows, cols, tiles, legend.rules)
        };
        if self.dialect == Dialect::Drawing {
            maze.fences = vec![0; maze.area()];
        }
        for &(room, side) in &self.fences {
            maze.set_fence(room, side, true);
        }
        maze
    }

    fn cells_meaning(&self, legend: &Legend, meaning: Meaning) -> Vec<Cell> {
        let Table {
            cols, ref codes, ..
        } = self.table;
        let symbols = self
            .table
            .symbols()
            .filter(|&(code, _)| legend.by_code[code] == meaning);
        let mut cells: Vec<Cell> = symbols
            .flat_map(|(code, _)| codes.find(code))
            .map(|index| Cell::at(index / cols, index % cols))
            .collect();
        cells.sort_unstable();
        cells
    }
}
