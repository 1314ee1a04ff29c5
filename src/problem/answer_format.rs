//! An answer spelled the way its judge wants it.

use crate::maze::Offset;

/// How the judge wants the answer spelled.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerFormat {
    /// The number, or this word where there is no way.
    NumberOr(String),
    TrueOrFalse,
    /// `Problem 1: 20`.
    Numbered,
    /// `YES`, the number and the path in UDLR letters; or `NO`.
    YesAndPath,
}

impl Default for AnswerFormat {
    fn default() -> Self {
        Self::NumberOr("-1".into())
    }
}

impl AnswerFormat {
    /// What a correct program prints. `case` counts from 1, and `path` is asked only where it is printed.
    pub fn spell(
        &self,
        answer: Option<f64>,
        case: usize,
        path: impl FnOnce() -> Vec<Offset>,
    ) -> String {
        match (self, answer.map(spelled_number)) {
            (Self::NumberOr(no_way), answer) => answer.unwrap_or_else(|| no_way.clone()),
            (Self::TrueOrFalse, answer) => answer.is_some().to_string(),
            (Self::Numbered, answer) => {
                format!("Problem {case}: {}", answer.as_deref().unwrap_or("-1"))
            }
            (Self::YesAndPath, None) => "NO".into(),
            (Self::YesAndPath, Some(answer)) => format!("YES\n{answer}\n{}", letters(&path())),
        }
    }
}

fn letters(steps: &[Offset]) -> String {
    let letter = |step: &Offset| step.heading().side().map_or('?', |side| side.letter());
    steps.iter().map(letter).collect()
}

/// A whole number as it is, any other to six decimals.
pub fn spelled_number(number: f64) -> String {
    let digits = format!("{number:.6}");
    digits
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}
