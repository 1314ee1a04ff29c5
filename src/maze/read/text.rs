//! From bytes as people save them to plain text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;
use crate::lang::{Phrase, phrase};

#[derive(Default)]
pub struct Text<'a> {
    pub content: Cow<'a, str>,
    pub encoding: Encoding,
    /// Whether a terminal's colour codes were taken out.
    pub had_colours: bool,
}

/// How a file was saved, so that it can be saved that way again.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    charset: &'static encoding_rs::Encoding,
    has_bom: bool,
    newline: &'static str,
}

impl Default for Encoding {
    fn default() -> Self {
        Self {
            charset: UTF_8,
            has_bom: false,
            newline: "\n",
        }
    }
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = format!(
            "{}{}",
            if self.has_bom { "\u{feff}" } else { "" },
            text.replace('\n', self.newline)
        );
        match self.charset {
            charset if charset == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            charset if charset == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            charset => charset.encode(&text).0.into_owned(),
        }
    }
}

impl<'a> Text<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ReadError> {
        refuse_binary(bytes)?;
        let (marked, bom_length) = encoding_rs::Encoding::for_bom(bytes).unzip();
        let bytes = &bytes[bom_length.unwrap_or(0)..];
        let charset = marked
            .or_else(|| unmarked_utf16(bytes))
            .unwrap_or_else(|| eight_bit_charset(bytes));
        let (mut content, _) = charset.decode_without_bom_handling(bytes);
        let newline = match memchr::memchr(b'\r', content.as_bytes()) {
            Some(at) if content[at..].starts_with("\r\n") => "\r\n",
            Some(_) => "\r",
            None => "\n",
        };
        if newline != "\n" {
            content = content
                .replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', "\n")
                .into();
        }
        if !content.is_ascii() || memchr::memchr(0x1a, content.as_bytes()).is_some() {
            content = content.chars().filter_map(plain).collect::<String>().into();
        }
        let length = content.len();
        if memchr::memchr(0x1b, content.as_bytes()).is_some() {
            content = without_colours(&content).into();
        }
        let encoding = Encoding {
            charset,
            has_bom: marked.is_some(),
            newline,
        };
        Ok(Self {
            had_colours: content.len() < length,
            content,
            encoding,
        })
    }

    /// Where a slice of this text begins.
    pub(super) fn offset(&self, slice: &str) -> usize {
        slice
            .as_ptr()
            .addr()
            .saturating_sub(self.content.as_ptr().addr())
    }

    pub(super) fn place(&self, offset: usize) -> Option<(usize, usize)> {
        let before = self.content.get(..offset)?;
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        Some((
            before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            before[line_start..].chars().count() + 1,
        ))
    }

    pub(super) fn line_number(&self, slice: &str) -> usize {
        self.place(self.offset(slice)).map_or(1, |(line, _)| line)
    }

    pub(super) fn error(&self, offset: usize, message: Phrase) -> ReadError {
        ReadError {
            place: self.place(offset),
            ..message.into()
        }
    }
}

/// Undoes what word processors, web pages and input methods do to a character.
fn plain(letter: char) -> Option<char> {
    match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{ad}' | '\x1a' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '“' | '”' | '„' | '″' => Some('"'),
        '‘' | '’' | '‚' | '′' => Some('\''),
        '−' | '–' | '‐' | '‑' => Some('-'),
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0),
        _ => Some(letter),
    }
}

/// Drops colour codes, and the two codes that `grep` and `tput` write beside them.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_code = match piece.strip_prefix('[') {
            Some(code) => code
                .trim_start_matches(|letter| matches!(letter, '0'..='9' | ';' | ':'))
                .strip_prefix(['m', 'K']),
            None => piece.strip_prefix("(B"),
        };
        match after_code {
            Some(rest) => kept.push_str(rest),
            None => kept.extend(["\x1b", piece]),
        }
    }
    kept
}

fn eight_bit_charset(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // A curly quote before a letter also decodes as CP949, but only as one of its rare syllables.
    let has_common_korean = bytes
        .windows(2)
        .any(|pair| pair[0] >= 0xa1 && pair[1] >= 0xa1);
    let is_cp949 = has_common_korean
        && EUC_KR
            .decode_without_bom_handling_and_without_replacement(bytes)
            .is_some();
    if is_cp949 { EUC_KR } else { WINDOWS_1252 }
}

/// In UTF-16, every other byte of a maze is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let units = || bytes.chunks_exact(2).take(512);
    let is_mostly = |zero_at: usize| {
        let is_ascii = |unit: &&[u8]| {
            unit[zero_at] == 0 && matches!(unit[1 - zero_at], b'\t'..=b'\r' | b' '..=b'~')
        };
        units().filter(is_ascii).count() * 2 > units().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(zero_at, _)| is_mostly(zero_at))
        .map(|(_, charset)| charset)
}

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    let is_utf16 = encoding_rs::Encoding::for_bom(bytes)
        .is_some_and(|(charset, _)| charset != UTF_8)
        || unmarked_utf16(bytes).is_some();
    let sample = &bytes[..bytes.len().min(4096)];
    let is_control = |byte: &u8| matches!(byte, 0..=6 | 0x0e..=0x19 | 0x1c..=0x1f);
    let is_binary = sample.contains(&0)
        || sample.iter().filter(|byte| is_control(byte)).count() > 4 + sample.len() / 32;
    if is_binary && !is_utf16 {
        return Err(ReadError {
            place: Some((1, 1)),
            ..phrase!("read-binary").into()
        });
    }
    Ok(())
}
