//! Several square grids, each below its side.

use super::rows;
use crate::lang::phrase;
use crate::maze::check_size;
use crate::read::decode::text::Text;
use crate::read::error::ReadError;
use crate::read::options::ReadOptions;
use crate::read::parsed_input::ParsedInput;
use crate::read::symbols::declared::Declared;
use crate::read::syntax::prose;
use crate::read::syntax::size_line::{SizeLines, as_side, numbers};

/// Cases of `N` and N rows, until a `0`. A lone grid is read as it is.
pub fn read(
    text: &Text,
    lines: &[&str],
    options: &ReadOptions,
) -> Result<Vec<ParsedInput>, ReadError> {
    let (above, grid, _) = prose::split(lines, &Declared::default());
    let filled: Vec<&str> = grid
        .iter()
        .copied()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let lone_number = |line: &str| {
        numbers(text, line)
            .filter(|numbers| numbers.len() == 1)?
            .pop()
    };
    if filled
        .first()
        .and_then(|line| lone_number(line))
        .is_none_or(|side| as_side(&side) == 0)
    {
        return Ok(vec![rows::read(text, lines, options)?]);
    }
    let mut title = prose::title(above);
    let mut inputs: Vec<ParsedInput> = Vec::new();
    let mut rest = &filled[..];
    while let [line, below @ ..] = rest {
        let size = lone_number(line)
            .ok_or_else(|| text.error(text.offset(line), phrase!("read-case-without-size")))?;
        let side = as_side(&size);
        if let (0, Some(last)) = (side, inputs.last_mut()) {
            last.notes
                .extend(below.first().map(|line| prose::passed_over(text, line)));
            break;
        }
        check_size(side, side).map_err(|why| text.error(size.offset, why))?;
        let (rows, later) = below.split_at(side.min(below.len()));
        let mut input = ParsedInput {
            title: title.take(),
            ..ParsedInput::of(rows::read_grid(text, rows, &mut vec![])?)
        };
        SizeLines(vec![size.clone(), size]).check(text, options, &mut input)?;
        inputs.push(input);
        rest = later;
    }
    Ok(inputs)
}
