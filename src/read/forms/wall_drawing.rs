//! Wall drawings such as `+--+` and micromouse files. A cell is a room, and walls stand between cells.

use crate::lang::{excerpt, phrase};
use crate::maze::{Cell, Side, check_size};
use crate::read::decode::text::Text;
use crate::read::error::ReadError;
use crate::read::parsed_input::{Dialect, ParsedInput};
use crate::read::symbols::symbol_grid::SymbolGrid;
use crate::read::syntax::prose;

fn is_post(byte: u8) -> bool {
    matches!(byte, b'+' | b'o' | b'O')
}

/// The columns of the posts, if this is a line of posts with wall or gap between them.
fn posts(line: &str) -> Option<Vec<usize>> {
    let drawn = line.trim().as_bytes();
    if !drawn.first().is_some_and(|&byte| is_post(byte))
        || !drawn
            .iter()
            .all(|&byte| is_post(byte) || b"- ".contains(&byte))
    {
        return None;
    }
    let columns: Vec<usize> = line
        .bytes()
        .enumerate()
        .filter(|&(_, byte)| is_post(byte))
        .map(|(at, _)| at)
        .collect();
    (columns.len() > 1 && columns.windows(2).all(|pair| pair[1] > pair[0] + 1)).then_some(columns)
}

pub fn read(text: &Text, lines: &[&str]) -> Result<Option<ParsedInput>, ReadError> {
    let Some((top, columns)) = lines
        .iter()
        .take(12)
        .enumerate()
        .find_map(|(at, line)| Some((at, posts(line)?)))
    else {
        return Ok(None);
    };
    let has_upright_wall = lines[top..].iter().any(|line| line.contains('|'));
    let is_title = |line: &&str| {
        line.trim().is_empty()
            || prose::has_word(line)
            || line.trim().chars().all(|mark| "=-".contains(mark))
    };
    let has_wall = |wall: &str| lines[top..].iter().any(|line| line.contains(wall));
    let has_wide_rooms = lines[top].contains('+') && columns[1] > columns[0] + 2;
    if !(has_wide_rooms
        || has_wall("--") && lines[top].contains('-')
        || has_wall("-") && has_upright_wall)
    {
        return Ok(None);
    }
    if let Some(line) = lines[..top].iter().find(|line| !is_title(line)) {
        return if has_upright_wall {
            Err(misdrawn(text, line, 0))
        } else {
            Ok(None)
        };
    }
    // Where the posts are `+`, a line of only `o` and `O` holds keys and doors.
    let is_of_posts = |line: &str| {
        posts(line).is_some() && (!lines[top].contains('+') || line.contains(['+', '-']))
    };
    let bottom = lines
        .iter()
        .rposition(|line| is_of_posts(line))
        .unwrap_or(top);
    let drawn: Vec<&str> = lines[top..=bottom]
        .iter()
        .copied()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let rows = drawn.iter().filter(|line| is_of_posts(line)).count() - 1;
    let cols = columns.len() - 1;
    check_size(rows, cols).map_err(|why| text.error(text.offset(lines[top]), why))?;

    let mut input = ParsedInput {
        dialect: Dialect::Drawing,
        title: prose::title(&lines[..top]),
        ..ParsedInput::of(SymbolGrid::default())
    };
    let mut drawn = drawn.into_iter().peekable();
    for row in 0..=rows {
        let line = drawn.next().unwrap_or(lines[bottom]);
        if posts(line).as_ref() != Some(&columns) {
            return Err(misdrawn(
                text,
                line,
                columns
                    .iter()
                    .copied()
                    .find(|&at| !line.as_bytes().get(at).copied().is_some_and(is_post))
                    .unwrap_or(0),
            ));
        }
        for (col, pair) in columns.windows(2).enumerate() {
            let stretch = &line[pair[0] + 1..pair[1]];
            let room = if row < rows {
                (Cell::at(row, col), Side::Up)
            } else {
                (Cell::at(row - 1, col), Side::Down)
            };
            match (stretch.contains('-'), stretch.contains(' ')) {
                (true, true) if !stretch.starts_with(' ') || !stretch.ends_with(' ') => {
                    return Err(misdrawn(text, line, pair[0] + 1));
                }
                (is_wall, _) => input.fences.extend(is_wall.then_some(room)),
            }
        }
        if row < rows {
            // A row of rooms with no wall at all is a blank line.
            let rooms = drawn
                .next_if(|line| !is_of_posts(line))
                .unwrap_or(&line[line.len()..]);
            read_rooms(text, rooms, row, &columns, &mut input)?;
        }
    }
    for line in lines[bottom + 1..]
        .iter()
        .filter(|line| !line.trim().is_empty())
        .take(1)
    {
        if line.contains(['|', '+']) {
            return Err(misdrawn(text, line, 0));
        }
        input.notes.push(prose::passed_over(text, line));
    }
    Ok(Some(input))
}

fn read_rooms(
    text: &Text,
    line: &str,
    row: usize,
    columns: &[usize],
    input: &mut ParsedInput,
) -> Result<(), ReadError> {
    let cols = columns.len() - 1;
    if let Some(at) = line.find(|symbol: char| !symbol.is_ascii()) {
        return Err(misdrawn(text, line, at));
    }
    let part = |from: usize, to: usize| &line[from.min(line.len())..to.min(line.len())];
    if !part(0, columns[0]).trim().is_empty() || line.trim_end().len() > columns[cols] + 1 {
        return Err(misdrawn(text, line, line.trim_end().len() - 1));
    }
    for (col, &at) in columns.iter().enumerate() {
        let room = if col < cols {
            (Cell::at(row, col), Side::Left)
        } else {
            (Cell::at(row, col - 1), Side::Right)
        };
        match part(at, at + 1).trim() {
            "|" => input.fences.push(room),
            "" => {}
            _ => return Err(misdrawn(text, line, at)),
        }
        if col < cols {
            input
                .grid
                .push_slice(text, part(at + 1, columns[col + 1]).trim())?;
        }
    }
    input.grid.end_row(text, text.offset(line))
}

fn misdrawn(text: &Text, line: &str, column: usize) -> ReadError {
    let column = (0..=column.min(line.len()))
        .rfind(|&at| line.is_char_boundary(at))
        .unwrap_or(0);
    let found = excerpt(&line[column..]);
    text.error(
        text.offset(line) + column,
        phrase!("read-drawing-out-of-line", found),
    )
}
