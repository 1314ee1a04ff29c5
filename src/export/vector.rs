//! A frame as SVG. Lines and blocks are shapes, not text, so that no font can leave seams.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};

use super::{Frame, Glyph};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub(super) fn opening(frame: &Frame) -> String {
    let (width, height) = (frame.width() * WIDTH, frame.height() * HEIGHT);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" shape-rendering="crispEdges" text-anchor="middle" font-size="16" font-family="DejaVu Sans Mono,Menlo,Consolas,D2Coding,NanumGothic,Malgun Gothic,monospace">"##
    )
}

pub(super) fn write_svg(frame: &Frame, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{}", opening(frame))?;
    for index in 0..frame.height() {
        writeln!(output, "{}", row(frame, index))?;
    }
    writeln!(output, "</svg>")
}

/// The part of a cell that is filled from side to side: its top and its height.
type Band = (u16, u16);

fn band(symbol: &str) -> Option<Band> {
    match symbol {
        "█" => Some((0, HEIGHT)),
        "▀" => Some((0, HEIGHT / 2)),
        "▄" => Some((HEIGHT / 2, HEIGHT / 2)),
        "─" => Some((HEIGHT / 2, 1)),
        "━" => Some((HEIGHT / 2 - 1, 3)),
        _ => None,
    }
}

pub(super) fn row(frame: &Frame, index: u16) -> String {
    let glyphs: Vec<Glyph> = frame.row(index).collect();
    let y = index * HEIGHT;
    let mut markup = String::new();
    let mut fill = |part: &dyn Fn(&Glyph) -> Option<(u32, Band)>| {
        let mut paths: BTreeMap<u32, String> = BTreeMap::new();
        for run in glyphs.chunk_by(|one, next| part(one) == part(next)) {
            if let Some((colour, (top, height))) = part(&run[0]) {
                let width = run.iter().map(|glyph| glyph.width * WIDTH).sum::<u16>();
                let _ = write!(
                    paths.entry(colour).or_default(),
                    "M{} {}h{width}v{height}h-{width}z",
                    run[0].col * WIDTH,
                    y + top
                );
            }
        }
        markup.extend(
            paths
                .iter()
                .map(|(colour, path)| format!(r##"<path fill="#{colour:06x}" d="{path}"/>"##)),
        );
    };
    fill(&|glyph| Some((glyph.paper, (0, HEIGHT))));
    fill(&|glyph| Some((glyph.ink, band(glyph.symbol)?)));

    // Each letter is placed in its own cell, whatever the font's widths are.
    let is_letter = |glyph: &Glyph| glyph.symbol != " " && band(glyph.symbol).is_none();
    let goes_on = |one: &Glyph, next: &Glyph| {
        let is_single = |glyph: &Glyph| {
            glyph.symbol.encode_utf16().count() == 1 && band(glyph.symbol).is_none()
        };
        (one.ink, one.is_bold) == (next.ink, next.is_bold) && is_single(one) && is_single(next)
    };
    for run in glyphs.chunk_by(goes_on) {
        let (Some(first), Some(last)) = (
            run.iter().position(is_letter),
            run.iter().rposition(is_letter),
        ) else {
            continue;
        };
        let run = &run[first..=last];
        let places = run
            .iter()
            .map(|glyph| (glyph.col * WIDTH + glyph.width * WIDTH / 2).to_string())
            .collect::<Vec<_>>()
            .join(" ");
        let weight = if run[0].is_bold {
            r#" font-weight="bold""#
        } else {
            ""
        };
        let words = escaped(&run.iter().map(|glyph| glyph.symbol).collect::<String>());
        let _ = write!(
            markup,
            r##"<text xml:space="preserve" x="{places}" y="{}" fill="#{:06x}"{weight}>{words}</text>"##,
            y + 15,
            run[0].ink
        );
    }
    markup
}
