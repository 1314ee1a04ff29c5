//! A frame as SVG. Lines and blocks are shapes, not text, so that no font can leave seams.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};

use super::shapes::{Bar, FULL, HEIGHT, LIGHT, Shape, WIDTH};
use super::{Frame, Glyph};

/// At this size, a letter of the usual monospaced fonts is one cell wide.
const FONT_SIZE: f32 = 16.6;
const FONTS: &str = "DejaVu Sans Mono,Menlo,Consolas,D2Coding,NanumGothic,Malgun Gothic,monospace";
const BASELINE: u16 = 15;

const UNDERLINE: Bar = Bar {
    left: 0,
    top: BASELINE + 2,
    width: WIDTH,
    height: 1,
};

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub(super) fn opening(frame: &Frame) -> String {
    let width = frame.width() * WIDTH;
    let height = frame.height() * HEIGHT;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" shape-rendering="crispEdges" text-anchor="middle" font-size="{FONT_SIZE}" font-family="{FONTS}">"##
    )
}

pub(super) fn write_svg(frame: &Frame, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{}", opening(frame))?;
    for index in 0..frame.height() {
        writeln!(output, "{}", row(frame, index))?;
    }
    writeln!(output, "</svg>")
}

pub(super) fn row(frame: &Frame, index: u16) -> String {
    let glyphs: Vec<Glyph> = frame.row(index).collect();
    let y = index * HEIGHT;
    grounds(&glyphs, y) + &shapes(&glyphs, y) + &text(&glyphs, y)
}

fn grounds(glyphs: &[Glyph], y: u16) -> String {
    let mut fills = Fills::default();
    for run in glyphs.chunk_by(|one, next| one.paper == next.paper) {
        fills.add(run[0].paper, FULL, run, y);
    }
    fills.markup()
}

fn shapes(glyphs: &[Glyph], y: u16) -> String {
    let is_one_shape = |one: &Glyph, next: &Glyph| {
        one.symbol == next.symbol
            && one.has_style_of(next)
            && Shape::of(one.symbol).is_some_and(|shape| shape.spans_cell())
    };
    let mut fills = Fills::default();
    let mut strokes = String::new();
    for run in glyphs.chunk_by(is_one_shape) {
        let Glyph { ink, paper, .. } = run[0];
        match Shape::of(run[0].symbol) {
            Some(Shape::Bars(bars)) => {
                for bar in bars {
                    fills.add(ink, bar, run, y);
                }
            }
            Some(Shape::Shade(quarters)) => fills.add(mixed(ink, paper, quarters), FULL, run, y),
            Some(Shape::Stroke(path)) => {
                let x = run[0].col * WIDTH;
                let _ = write!(
                    strokes,
                    r##"<path fill="none" stroke="#{ink:06x}" stroke-width="{LIGHT}" shape-rendering="auto" d="M{x} {y}{path}"/>"##
                );
            }
            None => {}
        }
    }
    for run in glyphs.chunk_by(Glyph::has_style_of) {
        if run[0].is_underlined {
            fills.add(run[0].ink, UNDERLINE, run, y);
        }
    }
    fills.markup() + &strokes
}

fn mixed(ink: u32, paper: u32, quarters_of_ink: u32) -> u32 {
    let mut colour = 0;
    for shift in [0, 8, 16] {
        let ink = (ink >> shift) & 0xff;
        let paper = (paper >> shift) & 0xff;
        colour |= ((ink * quarters_of_ink + paper * (4 - quarters_of_ink)) / 4) << shift;
    }
    colour
}

/// Rectangles, gathered into one path for each colour.
#[derive(Default)]
struct Fills(BTreeMap<u32, String>);

impl Fills {
    /// The bar is stretched from the first cell of the run to its last.
    fn add(&mut self, colour: u32, bar: Bar, run: &[Glyph], y: u16) {
        let left = run[0].col * WIDTH + bar.left;
        let top = y + bar.top;
        let width = width_of(run) - WIDTH + bar.width;
        let height = bar.height;
        let path = self.0.entry(colour).or_default();
        let _ = write!(path, "M{left} {top}h{width}v{height}h-{width}z");
    }

    fn markup(&self) -> String {
        let mut markup = String::new();
        for (colour, path) in &self.0 {
            let _ = write!(markup, r##"<path fill="#{colour:06x}" d="{path}"/>"##);
        }
        markup
    }
}

/// Each word is centred on its own cells, so that a font of another width cannot shift the row.
/// librsvg cannot place single letters by a list of positions.
fn text(glyphs: &[Glyph], y: u16) -> String {
    let is_text = |word: &&[Glyph]| word[0].symbol != " " && Shape::of(word[0].symbol).is_none();
    let words: Vec<&[Glyph]> = glyphs.chunk_by(is_one_word).filter(is_text).collect();
    let is_alike = |one: &&[Glyph], next: &&[Glyph]| {
        one[0].ink == next[0].ink && one[0].is_bold == next[0].is_bold
    };
    let mut markup = String::new();
    for group in words.chunk_by(is_alike) {
        let Glyph { ink, is_bold, .. } = group[0][0];
        let weight = if is_bold {
            r#" font-weight="bold""#
        } else {
            ""
        };
        let _ = write!(markup, r##"<g fill="#{ink:06x}"{weight}>"##);
        markup.extend(group.iter().map(|glyphs| word(glyphs, y)));
        markup += "</g>";
    }
    markup
}

/// Any symbol but a letter of ASCII or Hangul stands alone, since its width in the font is unknown.
fn is_one_word(one: &Glyph, next: &Glyph) -> bool {
    let both_are = |kind: fn(char) -> bool| one.symbol.chars().chain(next.symbol.chars()).all(kind);
    one.has_style_of(next)
        && (both_are(|letter| letter.is_ascii_graphic())
            || both_are(|letter| ('가'..='힣').contains(&letter)))
}

fn word(glyphs: &[Glyph], y: u16) -> String {
    let width = width_of(glyphs);
    let x = glyphs[0].col * WIDTH + width / 2;
    let y = y + BASELINE;
    let letters = escaped(&glyphs.iter().map(|glyph| glyph.symbol).collect::<String>());
    // Stretched to its cells, Hangul would have gaps as wide within words as between them.
    if glyphs.len() == 1 || !letters.is_ascii() {
        format!(r#"<text x="{x}" y="{y}">{letters}</text>"#)
    } else {
        format!(r#"<text x="{x}" y="{y}" textLength="{width}">{letters}</text>"#)
    }
}

fn width_of(run: &[Glyph]) -> u16 {
    run.iter().map(|glyph| glyph.width * WIDTH).sum()
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;

    fn markup(line: &str) -> String {
        let frame = Frame {
            buffer: Buffer::with_lines([line]),
            ink: 0xff_ffff,
            paper: 0,
        };
        row(&frame, 0)
    }

    #[test]
    fn blocks_and_lines_need_no_font() {
        for symbol in "▀▄█▌▐▒─│━╭╮╰╯┌┐└┘├┤┬┴┼╱╲".chars()
        {
            let markup = markup(&symbol.to_string());
            assert_eq!(markup.matches("<path").count(), 2, "{symbol}");
            assert!(!markup.contains("<text"), "{symbol}");
        }
        assert!(markup("▄▄▄").contains(r#"d="M0 10h30v10h-30z""#));
    }

    #[test]
    fn each_word_is_centred_on_its_cells() {
        let markup = markup("ab 미로●c");
        for word in [
            r#"<text x="10" y="15" textLength="20">ab<"#,
            r#"<text x="50" y="15">미로<"#,
            r#"<text x="75" y="15">●<"#,
            r#"<text x="85" y="15">c<"#,
        ] {
            assert!(markup.contains(word), "{word} in {markup}");
        }
    }
}
