//! From bytes as people save them to text, and back. Mazes and source files both come this way.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How a file was saved, so that it can be saved that way again.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    charset: &'static encoding_rs::Encoding,
    has_bom: bool,
    pub newline: &'static str,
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

/// The text without its byte order mark. Line ends stay as they are.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Encoding) {
    let (marked, bom_length) = encoding_rs::Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[bom_length.unwrap_or(0)..];
    let mut encoding = Encoding {
        has_bom: marked.is_some(),
        ..Encoding::default()
    };
    encoding.charset = match marked.or_else(|| unmarked_utf16(bytes)) {
        Some(charset) => charset,
        None => match str::from_utf8(bytes) {
            Ok(text) => return (text.into(), encoding),
            Err(error) => legacy_charset(bytes, error.valid_up_to()),
        },
    };
    (
        encoding.charset.decode_without_bom_handling(bytes).0,
        encoding,
    )
}

/// CP949 or Windows-1252. A maze has too few letters to tell more code pages apart: chardetng takes
/// a CP949 grid of `■` and `□` for Thai.
fn legacy_charset(bytes: &[u8], first_non_utf8: usize) -> &'static encoding_rs::Encoding {
    const SAMPLE: usize = 64 << 10;
    let end = bytes.len().min(first_non_utf8 + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let is_cp949 = detector.guess(None, Utf8Detection::Deny) != WINDOWS_1252
        && EUC_KR
            .decode_without_bom_handling_and_without_replacement(bytes)
            .is_some();
    if is_cp949 { EUC_KR } else { WINDOWS_1252 }
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    let is_marked =
        encoding_rs::Encoding::for_bom(bytes).is_some_and(|(charset, _)| charset != UTF_8);
    is_marked || unmarked_utf16(bytes).is_some()
}

/// In UTF-16, every other byte of a maze is zero. chardetng does not look for that.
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

#[test]
fn short_samples_are_told_apart_and_written_back() {
    let korean = [
        "미로\nS.E",
        "미로 탈출\nS.E",
        "길\nS.E",
        "■■■\nS□E\n■■■",
        "S■E",
        "S·E",
        "// 방문\nint n;",
        "# 똠방각하 큐\n",
    ];
    let western = [
        "Café\nS.E",
        "Größe\nS.E",
        "[“SOE”, “OXO”]",
        "‘SOE’",
        "1\u{a0}0\u{a0}1\n",
        "\u{a0}\u{a0}S.E\n\u{a0}\u{a0}...\n",
        "S·#\n#·E",
        "#\u{a0}\u{a0}S\u{a0}#\n",
        "Maze – one\nS.E",
        "It’s easy\nS.E",
        "“SOE”",
    ];
    let mut misread = Vec::new();
    for (charset, texts) in [
        (EUC_KR, &korean[..]),
        (WINDOWS_1252, &western),
        (UTF_8, &korean),
    ] {
        for text in texts {
            let bytes = charset.encode(text).0;
            let (decoded, encoding) = decode(&bytes);
            if decoded != *text || encoding.encode(&decoded) != *bytes {
                misread.push((charset.name(), text, decoded.into_owned()));
            }
        }
    }
    assert_eq!(misread, []);
}
