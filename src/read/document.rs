//! The steps from a file's bytes to its cases.

use std::sync::Arc;

use super::case::Case;
use super::decode::bytes::PNG_SIGNATURE;
use super::decode::encoding::Encoding;
use super::decode::text::Text;
use super::error::ReadError;
use super::forms::{detect, picture};
use super::options::ReadOptions;
use super::symbols::declared::Declared;
use super::syntax::{header, prose};
use crate::lang::{Phrase, phrase};
use crate::maze::{MAX_CELLS, Maze};
use crate::problem::{PROBLEMS, Problem};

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
    let is_picture = bytes.starts_with(PNG_SIGNATURE);
    let text = if is_picture {
        Text::default()
    } else {
        Text::decode(bytes)?
    };
    // A header outside any fence may declare the very symbols that fences are made of.
    let outer = header::read(&text, &text.content).unwrap_or_default();
    let (caption, body) = prose::unfence(&text.content, &Declared::by(&flags.over(outer.options)));
    let header = header::read(&text, body)?;
    let options = flags.over(header.options);
    let inputs = if is_picture {
        vec![picture::read(bytes)?]
    } else {
        detect::parse(&text, header.rest, &options)?
    };

    let title = inputs
        .iter()
        .find_map(|input| input.title.clone())
        .or(caption)
        .map(Phrase::verbatim);
    let mut cells = 0;
    let is_one_case = inputs.len() == 1;
    let mut cases = Vec::with_capacity(inputs.len());
    for input in inputs {
        cells += input.grid.rows * input.grid.cols;
        if cells > 8 * MAX_CELLS {
            return Err(text.error(input.grid.offset, phrase!("read-too-many-cases")));
        }
        // Only a lone case is written back. Among many, each would copy the whole file.
        let punctuation = if is_one_case {
            input.punctuation(&text)
        } else {
            None
        };
        let mut case = input.into_case(&text, &options)?;
        case.punctuation = punctuation;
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
