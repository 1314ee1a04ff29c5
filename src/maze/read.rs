//! From a file's bytes to mazes. The form is told by content:
//!
//! ```text
//! bytes ─▶ text ─▶ header ─▶ rows | literal | drawing | movingai ─▶ sheet ─▶ legend ─▶ ends ─▶ maze
//!       └▶ picture ────────────────────────────────────────────────┘
//! ```

mod arguments;
mod binary;
mod codes;
mod drawing;
mod encoding;
mod ends;
mod error;
mod header;
mod legend;
mod literal;
mod movingai;
mod picture;
mod prose;
mod rows;
pub mod scenario;
mod sheet;
mod size_line;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tokens;

use std::sync::Arc;

pub use encoding::{Encoding, decode};
pub use error::{Choice, ReadError};
pub use header::FORMAT_VERSION;
pub use legend::Meaning;
pub use source::{read_bounded, read_file};
pub use table::Frame;
pub use text::Text;

use super::{Form, MAX_CELLS, Maze, PROBLEMS, Problem, ReadOptions};
use crate::lang::{Lang, Phrase, phrase};
use sheet::Sheet;

/// A file with one maze in it, or several.
#[derive(Clone, Debug)]
pub struct Document {
    /// Never empty.
    pub cases: Vec<Case>,
    pub title: Option<Phrase>,
    /// The point that the maze makes, from its header.
    pub about: Option<Phrase>,
    pub encoding: Encoding,
    /// Whether the file has mazeviz's own header.
    pub has_header: bool,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub maze: Arc<Maze>,
    pub problem: Option<Arc<Problem>>,
    /// Which symbol was taken for what.
    pub symbols: Phrase,
    /// Whatever was assumed or passed over.
    pub notes: Vec<Phrase>,
    /// A Moving AI map names no start and no goal.
    pub lacks_ends: bool,
    /// How the file spells its cells and what stands round them, so that it can be written back.
    pub spelling: Vec<(String, Meaning)>,
    pub frame: Option<Frame>,
}

impl Case {
    /// The reading that was taken: symbols first, since they are what can be misread.
    pub fn reading(&self, lang: Lang) -> String {
        let rules = self.maze.describe_rules(&self.maze.inventory());
        let mut parts = vec![self.symbols.text(lang)];
        parts.extend(rules.iter().map(|rule| rule.text(lang)));
        parts.extend(self.problem.as_ref().map(|problem| problem.name.as_str()));
        parts.join(" · ")
    }

    pub fn require_ends(&self) -> Result<(), ReadError> {
        if self.lacks_ends {
            return Err(ReadError::from(phrase!("read-map-without-ends")));
        }
        Ok(())
    }
}

impl ReadOptions {
    /// Adds a setting, named like its flag: `with("problem", "boj-2206")`, `with("goal", "3,4")`.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, ReadError> {
        self.set(key, value)?;
        Ok(self)
    }
}

/// Reads every maze in a file's contents; most files hold one.
pub fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Maze>, ReadError> {
    let cases = read_document(bytes.as_ref(), options)?.cases;
    cases
        .into_iter()
        .map(|case| {
            case.require_ends()
                .map(|()| Arc::unwrap_or_clone(case.maze))
        })
        .collect()
}

pub fn read_document(bytes: &[u8], flags: &ReadOptions) -> Result<Document, ReadError> {
    read_as_told(bytes, flags).map_err(|mut error| {
        if error.may_need_problem && flags.problem.is_none() {
            error.problems_that_fit = problems_that_fit(bytes, flags);
        }
        error
    })
}

fn problems_that_fit(bytes: &[u8], flags: &ReadOptions) -> Vec<String> {
    // Past any judge's size, and too slow to read once for each problem.
    const LARGEST_TRIED: usize = 3 << 20;
    if bytes.len() > LARGEST_TRIED {
        return Vec::new();
    }
    let fits = |problem: &&Arc<Problem>| {
        let mut options = flags.clone();
        options.problem = Some(Arc::clone(problem));
        read_as_told(bytes, &options).is_ok_and(|document| {
            let digits_fit = |maze: &Maze| {
                let (least, most) = maze.cost_range();
                problem
                    .digits()
                    .is_none_or(|digits| digits.0 <= least && most <= digits.1)
            };
            document.cases.iter().all(|case| digits_fit(&case.maze))
        })
    };
    PROBLEMS
        .iter()
        .filter(fits)
        .map(|problem| problem.name.clone())
        .collect()
}

fn read_as_told(bytes: &[u8], flags: &ReadOptions) -> Result<Document, ReadError> {
    let is_picture = bytes.starts_with(picture::SIGNATURE);
    let text = if is_picture {
        Text::default()
    } else {
        Text::decode(bytes)?
    };
    let (caption, body) = prose::unfence(&text.content);
    let header = header::read(&text, body)?;
    let options = flags.over(header.options);
    let sheets = if is_picture {
        vec![picture::read(bytes)?]
    } else {
        read_sheets(&text, header.rest, &options)?
    };

    let title = sheets
        .iter()
        .find_map(|sheet| sheet.title.clone())
        .or(caption)
        .map(Phrase::verbatim);
    let mut cells = 0;
    let is_one_case = sheets.len() == 1;
    let mut cases = Vec::with_capacity(sheets.len());
    for sheet in sheets {
        cells += sheet.table.rows * sheet.table.cols;
        if cells > 8 * MAX_CELLS {
            return Err(text.error(sheet.table.offset, phrase!("read-too-many-cases")));
        }
        // Only a lone case is written back. Among many, each would copy the whole file.
        let frame = if is_one_case {
            sheet.frame(&text)
        } else {
            None
        };
        let mut case = sheet.into_case(&text, &options)?;
        case.frame = frame;
        // The colours may have been what told walls from floors.
        case.notes.extend(
            text.had_colours
                .then(|| phrase!("read-colours-passed-over")),
        );
        cases.push(case);
    }
    Ok(Document {
        cases,
        title: header.title.or(title),
        about: header.about,
        encoding: text.encoding,
        has_header: header.is_present,
    })
}

fn read_sheets(text: &Text, body: &str, options: &ReadOptions) -> Result<Vec<Sheet>, ReadError> {
    if body.trim().is_empty() {
        return Err(text.error(text.offset(body), phrase!("read-empty")));
    }
    if let Some(sheets) = literal::read(text, body)? {
        return Ok(sheets);
    }
    let lines = source::lines(text, body)?;
    scenario::refuse_as_maze(text, &lines)?;
    if let Some(sheet) = movingai::read(text, &lines)? {
        return Ok(vec![sheet]);
    }
    if let Some(sheet) = drawing::read(text, &lines)? {
        return Ok(vec![sheet]);
    }
    match options.input_form() {
        Some(Form::Boards) => size_line::read_boards(text, &lines),
        Some(Form::SquareCases) => size_line::read_square_cases(text, &lines, options),
        _ => Ok(vec![rows::read(text, &lines, options)?]),
    }
}
