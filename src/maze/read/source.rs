//! Taking in bytes and lines, within limits.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{ReadError, Text, picture, text};
use crate::lang::{Phrase, phrase};

/// Room for the largest maze as an array of quoted letters.
const MAX_BYTES: u64 = 96 << 20;
const MAX_LINES: usize = 1 << 20;
const FIRST_LOOK: u64 = 64 << 10;

pub fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    if path.is_dir() {
        return Err(phrase!(
            "this is a directory; name a maze file inside it",
            "디렉터리입니다. 그 안의 미로 파일을 지정하세요"
        )
        .into());
    }
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().map_or(0, |facts| facts.len());
    if length > MAX_BYTES {
        return Err(too_long().into());
    }
    read_into(Vec::with_capacity(length as usize + 1), file)
}

/// Reads to the end, but gives up on input that is binary or never ends.
pub fn read_bounded(input: impl Read) -> Result<Vec<u8>, ReadError> {
    read_into(Vec::new(), input)
}

fn read_into(mut bytes: Vec<u8>, mut input: impl Read) -> Result<Vec<u8>, ReadError> {
    input
        .by_ref()
        .take(FIRST_LOOK)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if (bytes.len() as u64) < FIRST_LOOK {
        return Ok(bytes);
    }
    if !bytes.starts_with(picture::SIGNATURE) {
        text::refuse_binary(&bytes)?;
    }
    input
        .take(MAX_BYTES + 1 - FIRST_LOOK)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_long().into());
    }
    Ok(bytes)
}

pub(super) fn lines<'a>(text: &Text, body: &'a str) -> Result<Vec<&'a str>, ReadError> {
    let lines: Vec<&str> = body.lines().take(MAX_LINES + 1).collect();
    match lines.get(MAX_LINES) {
        None => Ok(lines),
        Some(line) => Err(text.error(
            text.offset(line),
            phrase!(
                "the input is past the limit of {MAX_LINES} lines; use a smaller maze",
                "입력이 한도({MAX_LINES}줄)를 넘습니다. 더 작은 미로를 쓰세요"
            ),
        )),
    }
}

fn too_long() -> Phrase {
    let megabytes = MAX_BYTES >> 20;
    phrase!(
        "the input is past the limit of {megabytes} MiB; use a smaller maze",
        "입력이 한도({megabytes} MiB)를 넘습니다. 더 작은 미로를 쓰세요"
    )
}

fn unreadable(error: io::Error) -> ReadError {
    match error.kind() {
        io::ErrorKind::NotFound => phrase!(
            "no such file; check the path, or run `mazeviz` alone for the built-in mazes",
            "파일이 없습니다. 경로를 확인하거나, 인자 없이 `mazeviz`를 실행해 내장 미로를 여세요"
        ),
        _ => phrase!("cannot be read: {error}", "읽을 수 없습니다: {error}"),
    }
    .into()
}
