//! `mazeviz problems`.

use std::io::{self, Write};

use crate::cli::language::{lang, tr};
use crate::maze::Unit;
use crate::problem::{AnswerFormat, PROBLEMS, Problem};
use crate::ui::padded;

pub fn run() -> io::Result<()> {
    let head = [
        tr!("problems-name"),
        tr!("problems-answer"),
        tr!("problems-sides"),
        tr!("problems-rules"),
    ];
    let mut output = io::stdout().lock();
    for [name, unit, sides, summary] in
        std::iter::once(head).chain(PROBLEMS.iter().map(|problem| row(problem)))
    {
        writeln!(
            output,
            "{}{}{}{summary}",
            padded(&name, 20),
            padded(&unit, 12),
            padded(&sides, 8)
        )?;
    }
    Ok(())
}

fn row(problem: &Problem) -> [String; 4] {
    let unit = match problem.rules.unit {
        _ if problem.answer_format == AnswerFormat::TrueOrFalse => "true/false".to_owned(),
        Unit::Moves => tr!("problems-moves"),
        Unit::Cells => tr!("problems-cells"),
        Unit::Cost => tr!("problems-cost"),
    };
    let (least, most) = problem.sides;
    [
        problem.name.clone(),
        unit,
        format!("{least}-{most}"),
        problem.summary.text(lang()).to_owned(),
    ]
}
