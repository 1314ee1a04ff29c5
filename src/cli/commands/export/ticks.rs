//! `--ticks A..B`: the range, and the numbered stills that it stands for.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::cli::language::tr;
use crate::lang::{Phrase, phrase};

const MOST_STILLS: u32 = 1000;
const LEAST_DIGITS: usize = 3;

pub struct Still {
    pub tick: u32,
    pub path: PathBuf,
}

pub fn parse(text: &str) -> Result<RangeInclusive<u32>, String> {
    if let Some((first, last)) = text.split_once("..")
        && let Some(first) = end(first, 0)
        && let Some(last) = end(last, u32::MAX)
        && first <= last
    {
        Ok(first..=last)
    } else {
        Err(tr!("export-bad-ticks"))
    }
}

fn end(text: &str, if_left_out: u32) -> Option<u32> {
    match text.trim().parse::<u32>() {
        Ok(tick) => Some(tick),
        Err(error) => match error.kind() {
            IntErrorKind::Empty => Some(if_left_out),
            IntErrorKind::PosOverflow => Some(u32::MAX),
            _ => None,
        },
    }
}

/// The part of the range that a search with this last tick reaches.
pub fn within(ticks: RangeInclusive<u32>, last: u32) -> Result<RangeInclusive<u32>, Phrase> {
    if *ticks.start() > last {
        return Err(phrase!("export-ticks-past-end", last));
    }
    Ok(*ticks.start()..=last.min(*ticks.end()))
}

/// The numbers are padded for the whole search, so that the stills of two exports sort together.
pub fn stills(output: &Path, ticks: RangeInclusive<u32>, last: u32) -> Result<Vec<Still>, Phrase> {
    let count = ticks.end() - ticks.start() + 1;
    if count > MOST_STILLS {
        return Err(phrase!("export-too-many-stills", count, most = MOST_STILLS));
    }
    let digits = last.to_string().len().max(LEAST_DIGITS);
    let still = |tick| {
        let mut name = output.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{tick:0digits$}."));
        name.push(output.extension().unwrap_or_default());
        Still {
            tick,
            path: output.with_file_name(name),
        }
    };
    Ok(ticks.map(still).collect())
}

/// Tells the names, since the user did not choose them.
pub fn written(stills: &[Still]) -> String {
    match stills {
        [] => String::new(),
        [only] => tr!("saved", path = only.path),
        [first, .., last] => tr!(
            "export-stills-written",
            first = first.path,
            last = last.path
        ),
    }
}
