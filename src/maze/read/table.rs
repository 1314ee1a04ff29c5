//! A rectangle of symbols whose meaning is not yet known.

use std::collections::HashMap;
use std::ops::Range;

use super::codes::Codes;
use super::tokens::whole_decimal;
use super::{ReadError, Text};
use crate::lang::phrase;
use crate::maze::{MAX_CELLS, MAX_SIDE, check_size};

/// An ASCII symbol's code is its byte. Longer ones are numbered from here on.
const ASCII: usize = 128;

#[derive(Clone, Debug, Default)]
pub(super) struct Symbol {
    pub text: String,
    /// Where in the file it stands for the first and the second time, which is all that errors need.
    pub places: Vec<usize>,
}

/// The text round and between the cells.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub before: String,
    pub between_cells: String,
    pub between_rows: String,
    pub after: String,
}

#[derive(Default)]
pub(super) struct Table {
    pub rows: usize,
    pub cols: usize,
    /// Where the first row stands in the file.
    pub offset: usize,
    /// An index into `symbols` for each cell. Empty for a board that is all floor.
    pub codes: Codes,
    symbols: Vec<Symbol>,
    longer_symbols: HashMap<String, u16>,
    /// The codes whose two places are known.
    noted: Vec<u8>,
    first_gap: Option<Range<usize>>,
    row_spans: Vec<Range<usize>>,
    open_row: Option<Range<usize>>,
}

impl Table {
    pub fn new() -> Self {
        let ascii = (0..ASCII as u8).map(|byte| Symbol {
            text: char::from(byte).to_string(),
            places: vec![],
        });
        Self {
            symbols: ascii.collect(),
            ..Self::default()
        }
    }

    /// The symbols that occur, with their codes.
    pub fn symbols(&self) -> impl Iterator<Item = (usize, &Symbol)> {
        self.symbols
            .iter()
            .enumerate()
            .filter(|(_, symbol)| !symbol.places.is_empty())
    }

    pub fn code_count(&self) -> usize {
        self.symbols.len()
    }

    pub fn has(&self, text: &str) -> bool {
        self.symbols().any(|(_, symbol)| symbol.text == text)
    }

    pub fn symbol_at(&self, index: usize) -> &str {
        &self.symbols[self.codes.at(index)].text
    }

    /// Adds a cell that `span` of the file spells as `symbol`.
    pub fn push(&mut self, text: &Text, symbol: &str, span: Range<usize>) -> Result<(), ReadError> {
        let code = match symbol.as_bytes() {
            [] => b' '.into(),
            &[byte] => byte.into(),
            _ => match whole_decimal(symbol) {
                Some(number) => return self.push(text, &number.to_string(), span),
                None => self.code_of_longer(text, symbol, span.start)?,
            },
        };
        self.note_place(code, span.start);
        self.codes.push(code);
        if self.codes.len() - self.rows * self.cols > MAX_SIDE {
            check_size(self.rows + 1, MAX_SIDE + 1).map_err(|why| text.error(span.start, why))?;
        }
        if let (None, Some(row)) = (&self.first_gap, &self.open_row) {
            self.first_gap = Some(row.end..span.start);
        }
        self.open_row = Some(self.open_row.as_ref().map_or(span.start, |row| row.start)..span.end);
        Ok(())
    }

    pub fn push_slice(&mut self, text: &Text, symbol: &str) -> Result<(), ReadError> {
        let start = text.offset(symbol);
        self.push(text, symbol, start..start + symbol.len())
    }

    /// Adds a row in which each character is a cell, filled up with spaces to `width`.
    pub fn push_packed_row(
        &mut self,
        text: &Text,
        row: &str,
        width: usize,
    ) -> Result<(), ReadError> {
        let start = text.offset(row);
        if row.is_ascii() && row.len() <= MAX_SIDE {
            if self.rows == 1 && self.cols > 256 {
                // Growing a large table row by row would copy it again and again.
                self.codes.reserve(
                    (text.content.len() - start)
                        .min(MAX_CELLS)
                        .min(self.cols * self.cols * 2),
                );
            }
            self.codes.push_ascii(row);
            // Nearly every row holds only symbols whose places are known, which is quick to see.
            let count = |wanted: u8| {
                row.bytes()
                    .fold(0_u16, |count, byte| count + u16::from(byte == wanted))
            };
            if self
                .noted
                .iter()
                .map(|&byte| usize::from(count(byte)))
                .sum::<usize>()
                < row.len()
            {
                row.bytes()
                    .enumerate()
                    .for_each(|(at, byte)| self.note_place(byte.into(), start + at));
            }
            self.first_gap.get_or_insert(start..start);
        } else {
            for (at, symbol) in row.char_indices() {
                self.push_slice(text, &row[at..at + symbol.len_utf8()])?;
            }
        }
        let end = start + row.len();
        for _ in row.chars().count()..width {
            self.push(text, " ", end..end)?;
        }
        self.open_row = Some(start..end);
        self.end_row(text, start)
    }

    /// Closes the row that began at `offset`.
    pub fn end_row(&mut self, text: &Text, offset: usize) -> Result<(), ReadError> {
        let width = self.codes.len() - self.rows * self.cols;
        let span = self.open_row.take().unwrap_or(offset..offset);
        if self.rows == 0 {
            (self.cols, self.offset) = (width, offset);
        } else if width != self.cols {
            let cols = self.cols;
            let first_line = text.place(self.offset).map_or(1, |(line, _)| line);
            return Err(text
                .error(
                    span.end,
                    phrase!("read-ragged-row", width, first_line, cols),
                )
                .or_name_a_problem());
        }
        self.rows += 1;
        self.row_spans.push(span);
        check_size(self.rows, self.cols).map_err(|why| text.error(offset, why))
    }

    pub fn frame(&self, text: &Text) -> Option<Frame> {
        let (first, last) = (self.row_spans.first()?, self.row_spans.last()?);
        let part = |span: Range<usize>| text.content.get(span).map(str::to_owned);
        Some(Frame {
            before: part(0..first.start)?,
            between_cells: self.first_gap.clone().and_then(part).unwrap_or_default(),
            between_rows: self
                .row_spans
                .get(1)
                .map_or(Some("\n".into()), |second| part(first.end..second.start))?,
            after: part(last.end..text.content.len())?,
        })
    }

    fn note_place(&mut self, code: u16, offset: usize) {
        let places = &mut self.symbols[usize::from(code)].places;
        if places.len() < 2 {
            places.push(offset);
            self.noted
                .extend(u8::try_from(code).ok().filter(|_| places.len() == 2));
        }
    }

    fn code_of_longer(
        &mut self,
        text: &Text,
        symbol: &str,
        offset: usize,
    ) -> Result<u16, ReadError> {
        if let Some(&code) = self.longer_symbols.get(symbol) {
            return Ok(code);
        }
        let code = u16::try_from(self.symbols.len())
            .map_err(|_| text.error(offset, phrase!("read-too-many-symbols")))?;
        self.longer_symbols.insert(symbol.to_owned(), code);
        self.symbols.push(Symbol {
            text: symbol.to_owned(),
            places: vec![],
        });
        Ok(code)
    }
}
