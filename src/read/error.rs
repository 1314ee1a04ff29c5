//! Why a file could not be read, where, and what would settle it.

use std::fmt;

use crate::lang::{Lang, Phrase, say};

/// A maze that could not be read. Its text names the place, the cause and the way out.
#[derive(Clone, Debug)]
pub struct ReadError {
    /// Line and column, from 1.
    pub(crate) place: Option<(usize, usize)>,
    pub(crate) message: Box<Phrase>,
    /// The readings between which the file does not decide.
    pub(crate) choices: Vec<Choice>,
    pub(crate) problems_that_fit: Vec<String>,
    pub(crate) may_need_problem: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub key: &'static str,
    pub value: &'static str,
    pub meaning: Phrase,
}

impl ReadError {
    /// The line and the column of the fault, both from 1, if it has a place.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    pub(crate) fn or_name_a_problem(mut self) -> Self {
        self.may_need_problem = true;
        self
    }

    /// The whole message. `command` is what the user ran, for spelling out the commands that settle it.
    pub(crate) fn explain(&self, lang: Lang, file: &str, command: &str) -> String {
        let place = self
            .place
            .map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        let mut lines = vec![format!("{file}{place}: {}", self.message.text(lang))];
        for Choice {
            key,
            value,
            meaning,
        } in &self.choices
        {
            lines.push(format!(
                "  {command} --{key} {value}   # {}",
                meaning.text(lang)
            ));
        }
        if !self.problems_that_fit.is_empty() {
            let names = self.problems_that_fit.join(", ");
            lines.push(format!("  {}", say!(lang, "read-fits-problems", names)));
        }
        lines.join("\n")
    }
}

impl From<Phrase> for ReadError {
    fn from(message: Phrase) -> Self {
        let message = Box::new(message);
        Self {
            place: None,
            message,
            choices: vec![],
            problems_that_fit: vec![],
            may_need_problem: false,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.explain(Lang::ENGLISH, "maze", "mazeviz MAZE"))
    }
}

impl std::error::Error for ReadError {}
