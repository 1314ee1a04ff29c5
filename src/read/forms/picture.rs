//! A black and white PNG with one pixel a cell.

use std::io::Cursor;

use crate::lang::phrase;
use crate::maze::check_size;
use crate::read::decode::text::Text;
use crate::read::error::ReadError;
use crate::read::parsed_input::{Dialect, ParsedInput};
use crate::read::symbols::symbol_grid::SymbolGrid;

pub fn read(bytes: &[u8]) -> Result<ParsedInput, ReadError> {
    let damaged =
        |error: png::DecodingError| phrase!("read-png-damaged", error = error.to_string());
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let rows = header.height as usize;
    let cols = header.width as usize;
    check_size(rows, cols)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;

    let mut grid = SymbolGrid::default();
    let no_text = Text::default();
    for (row, line) in pixels
        .chunks(frame.line_size)
        .take(frame.height as usize)
        .enumerate()
    {
        for (col, pixel) in line.chunks(frame.color_type.samples()).enumerate() {
            let symbol = symbol(pixel).ok_or_else(|| phrase!("read-grey-pixel", row, col))?;
            grid.push(&no_text, symbol, usize::MAX..usize::MAX)?;
        }
        grid.end_row(&no_text, usize::MAX)?;
    }
    Ok(ParsedInput {
        dialect: Dialect::Picture,
        ..ParsedInput::of(grid)
    })
}

fn symbol(pixel: &[u8]) -> Option<&'static str> {
    let (colour, opacity) = match pixel {
        [colour @ .., opacity] if pixel.len().is_multiple_of(2) => (colour, *opacity),
        _ => (pixel, u8::MAX),
    };
    if opacity < 64 || colour.iter().all(|&level| level >= 176) {
        Some(".")
    } else {
        colour.iter().all(|&level| level <= 80).then_some("#")
    }
}
