//! The `.map` files of the Moving AI benchmarks.

use super::sheet::{Dialect, Sheet};
use super::table::Table;
use super::{ReadError, Text, prose};
use crate::lang::phrase;
use crate::maze::check_size;

pub(super) fn read(text: &Text, lines: &[&str]) -> Result<Option<Sheet>, ReadError> {
    let top = &lines[..lines.len().min(24)];
    let side = |name: &str| {
        top.iter().find_map(|line| {
            let (key, value) = line.trim().split_once([' ', '\t'])?;
            let value = value.trim();
            (key.eq_ignore_ascii_case(name) && super::tokens::is_number(value))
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
    let mut sheet = Sheet {
        dialect: Dialect::MovingAi,
        ..Sheet::of(Table::default())
    };
    for row in lines[map_line + 1..]
        .iter()
        .map(|line| line.trim())
        .filter(|line| !line.is_empty())
    {
        if sheet.table.rows == rows && row.len() != cols {
            sheet.notes.push(prose::passed_over(text, row));
            break;
        }
        sheet.table.push_packed_row(text, row, 0)?;
    }
    let (found_rows, found_cols) = (sheet.table.rows, sheet.table.cols);
    if (found_rows, found_cols) != (rows, cols) {
        return Err(text.error(
            offset,
            phrase!("read-map-size-differs", rows, cols, found_rows, found_cols),
        ));
    }
    Ok(Some(sheet))
}
