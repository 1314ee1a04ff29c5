//! A maze as a judge would hand it to a solution.

use super::{ElementType, Extra, InputFormat, Problem, SizeOrder};
use crate::maze::{Cell, Maze, Tile};

/// The grid in the problem's own symbols.
fn symbol_rows(problem: &Problem, maze: &Maze) -> Vec<Vec<String>> {
    let symbols = &problem.symbols;
    let symbol = |cell| match maze.tile(cell) {
        _ if problem.digits().is_some() => maze.cost(cell).to_string(),
        Tile::Floor if maze.is_start(cell) && !symbols.start.is_empty() => symbols.start.clone(),
        Tile::Floor if maze.is_goal(cell) && !symbols.goal.is_empty() => symbols.goal.clone(),
        Tile::Floor => symbols.floor.clone(),
        Tile::Wall => symbols.wall.clone(),
        Tile::Item(item) => symbols.of_item(item).unwrap_or_default().into(),
        tile => tile.symbol().to_string(),
    };
    (0..maze.rows())
        .map(|row| {
            (0..maze.cols())
                .map(|col| symbol(Cell::at(row, col)))
                .collect()
        })
        .collect()
}

/// The arguments of the problem's function, each as JSON.
pub fn call_arguments(problem: &Problem, items: ElementType, maze: &Maze) -> Vec<String> {
    let rows = symbol_rows(problem, maze);
    let number = |symbol: &String| symbol.parse::<i64>().ok();
    let grid = match items {
        ElementType::Numbers => {
            let numbers = |row: &Vec<String>| row.iter().map(number).collect::<Vec<_>>();
            json(&rows.iter().map(numbers).collect::<Vec<_>>())
        }
        ElementType::Strings => json(&rows.iter().map(|row| row.concat()).collect::<Vec<_>>()),
        ElementType::Chars => json(&rows),
    };
    let extra = |extra: &Extra| match extra.numbers(maze)[..] {
        [number] => json(&number),
        ref cell => json(&cell),
    };
    std::iter::once(grid)
        .chain(problem.extras.iter().map(extra))
        .collect()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("numbers, texts and lists always serialize")
}

fn spelled(extra: &Extra, maze: &Maze) -> String {
    extra
        .numbers(maze)
        .iter()
        .map(u32::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The judge's input with these cases. Only the forms that hold several take more than one.
pub fn judge_input(problem: &Problem, cases: &[&Maze]) -> String {
    let body: String = cases.iter().map(|maze| one_case(problem, maze)).collect();
    match &problem.input_format {
        InputFormat::SquareCases => body + "0\n",
        InputFormat::Boards => format!("{}\n{body}", cases.len()),
        InputFormat::Rows { .. } | InputFormat::Call { .. } => body,
    }
}

fn one_case(problem: &Problem, maze: &Maze) -> String {
    let rows = maze.rows();
    let cols = maze.cols();
    let grid = |gap: &str| {
        symbol_rows(problem, maze)
            .iter()
            .map(|row| row.join(gap) + "\n")
            .collect::<String>()
    };
    // A number shares the size's line; a cell has a line of its own.
    let extras: String = problem
        .extras
        .iter()
        .map(|extra| {
            format!(
                "{}{}",
                if extra.is_cell() { "\n" } else { " " },
                spelled(extra, maze)
            )
        })
        .collect();
    match &problem.input_format {
        InputFormat::Rows { size, gap } => {
            let header = match size {
                SizeOrder::Unstated => String::new(),
                SizeOrder::RowsCols => format!("{rows} {cols}{extras}\n"),
                SizeOrder::ColsRows => format!("{cols} {rows}{extras}\n"),
            };
            header + &grid(gap)
        }
        InputFormat::SquareCases => format!("{rows}\n{}", grid(" ")),
        InputFormat::Boards => format!("{rows}{extras}\n"),
        InputFormat::Call { grid, items, .. } => {
            let arguments = call_arguments(problem, *items, maze);
            if let [only] = &arguments[..] {
                return format!("{only}\n");
            }
            let names = std::iter::once(grid.as_str())
                .chain(problem.extras.iter().map(|extra| extra.name()));
            names
                .zip(arguments)
                .map(|(name, value)| format!("{name} = {value}"))
                .collect::<Vec<_>>()
                .join(", ")
                + "\n"
        }
    }
}
