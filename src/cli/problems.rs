//! `mazeviz problems`.

use std::io::{self, Write};

use super::tr;
use crate::maze::{PROBLEMS, Problem, Says, Unit};
use crate::view::padded;

pub fn run() -> io::Result<()> {
    let head = [
        tr("NAME", "이름"),
        tr("ANSWER", "답"),
        tr("SIDES", "한 변"),
        tr("RULES", "문제"),
    ]
    .map(String::from);
    let mut output = io::stdout().lock();
    for [name, unit, sides, summary] in std::iter::once(head).chain(PROBLEMS.iter().map(row)) {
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
        _ if problem.says == Says::TrueOrFalse => "true/false",
        Unit::Moves => tr("moves", "이동 횟수"),
        Unit::Cells => tr("cells", "칸 수"),
        Unit::Cost => tr("cost", "비용"),
    };
    let (least, most) = problem.sides;
    [
        problem.name.into(),
        unit.into(),
        format!("{least}-{most}"),
        tr(problem.summary.0, problem.summary.1).into(),
    ]
}
