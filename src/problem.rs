//! A judge's problem: its rules, its limits, and the forms of its input and its answer.

mod answer_format;
mod built_in;
mod definition;
mod judge_input;
mod legality;

pub use answer_format::{AnswerFormat, spelled_number};
pub use built_in::PROBLEMS;
pub use definition::{ElementType, Extra, InputFormat, Problem, Promise, SizeOrder, Symbols};
pub use judge_input::{call_arguments, judge_input};
