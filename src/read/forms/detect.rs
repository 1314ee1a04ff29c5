//! Tells the form of a text by its content. The first form that fits reads it.

use super::{array, boards, movingai, rows, scenario, square_cases, wall_drawing};
use crate::lang::phrase;
use crate::problem::InputFormat;
use crate::read::decode::bytes;
use crate::read::decode::text::Text;
use crate::read::error::ReadError;
use crate::read::options::ReadOptions;
use crate::read::parsed_input::ParsedInput;

pub fn parse(
    text: &Text,
    body: &str,
    options: &ReadOptions,
) -> Result<Vec<ParsedInput>, ReadError> {
    if body.trim().is_empty() {
        return Err(text.error(text.offset(body), phrase!("read-empty")));
    }
    if let Some(inputs) = array::read(text, body)? {
        return Ok(inputs);
    }
    let lines = bytes::lines(text, body)?;
    scenario::refuse_as_maze(text, &lines)?;
    if let Some(input) = movingai::read(text, &lines)? {
        return Ok(vec![input]);
    }
    if let Some(input) = wall_drawing::read(text, &lines)? {
        return Ok(vec![input]);
    }
    match options.input_format() {
        Some(InputFormat::Boards) => boards::read(text, &lines),
        Some(InputFormat::SquareCases) => square_cases::read(text, &lines, options),
        _ => Ok(vec![rows::read(text, &lines, options)?]),
    }
}
