//! An answer spelled the way its judge wants it.

use crate::maze::{Offset, Problem, Says};
use crate::search::Solver;

/// A whole number as it is, any other to six decimals.
pub fn spelled_number(number: f64) -> String {
    let digits = format!("{number:.6}");
    digits
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

/// What a correct program prints for a finished search. `case` counts from 1.
pub fn spelled_answer(problem: Option<&Problem>, solver: &Solver, case: usize) -> String {
    let answer = solver.answer().map(spelled_number);
    match (
        problem.map_or(Says::NumberOr("-1"), |problem| problem.says),
        answer,
    ) {
        (Says::NumberOr(no_way), answer) => answer.unwrap_or_else(|| no_way.into()),
        (Says::TrueOrFalse, answer) => answer.is_some().to_string(),
        (Says::Numbered, answer) => {
            format!("Problem {case}: {}", answer.as_deref().unwrap_or("-1"))
        }
        (Says::YesAndPath, None) => "NO".into(),
        (Says::YesAndPath, Some(answer)) => {
            let cells = solver.path_cells();
            let letter = |pair: &[_]| {
                Offset::between(pair[0], pair[1])
                    .heading()
                    .side()
                    .map_or('?', |side| side.letter())
            };
            format!(
                "YES\n{answer}\n{}",
                cells.windows(2).map(letter).collect::<String>()
            )
        }
    }
}
