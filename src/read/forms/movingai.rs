//! The `.map` files of the Moving AI benchmarks.

use crate::lang::phrase;
use crate::maze::check_size;
use crate::read::decode::text::Text;
use crate::read::error::ReadError;
use crate::read::parsed_input::{Dialect, ParsedInput};
use crate::read::symbols::symbol_grid::SymbolGrid;
use crate::read::syntax::prose;
use crate::read::syntax::separator::is_number;

pub fn read(text: &Text, lines: &[&str]) -> Result<Option<ParsedInput>, ReadError> {
    let top = &lines[..lines.len().min(24)];
    let side = |name: &str| {
        top.iter().find_map(|line| {
            let (key, value) = line.trim().split_once([' ', '\t'])?;
            let value = value.trim();
            (key.eq_ignore_ascii_case(name) && is_number(value))
                .then(|| (value.parse().unwrap_or(usize::MAX), text.offset(line)))
        })
    };
    let map_line = top
        .iter()
        .position(|line| line.trim().eq_ignore_ascii_case("map"));
    let (Some((rows, offset)), Some((cols, _)), Some(map_line)) =
        (side("height"), side("width"), map_line)
    else {
        return Ok(None);
    };
    check_size(rows, cols).map_err(|why| text.error(offset, why))?;
    let mut input = ParsedInput {
        dialect: Dialect::MovingAi,
        ..ParsedInput::of(SymbolGrid::default())
    };
    for row in lines[map_line + 1..]
        .iter()
        .map(|line| line.trim())
        .filter(|line| !line.is_empty())
    {
        if input.grid.rows == rows && row.len() != cols {
            input.notes.push(prose::passed_over(text, row));
            break;
        }
        input.grid.push_packed_row(text, row, 0)?;
    }
    let found_rows = input.grid.rows;
    let found_cols = input.grid.cols;
    if (found_rows, found_cols) != (rows, cols) {
        return Err(text.error(
            offset,
            phrase!("read-map-size-differs", rows, cols, found_rows, found_cols),
        ));
    }
    Ok(Some(input))
}
