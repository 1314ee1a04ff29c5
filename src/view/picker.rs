//! The list of built-in mazes. The preview beside it is an ordinary lane.

use std::sync::LazyLock;

use ratatui::text::Span;

use super::Painter;
use super::layout::Layout;
use super::text::{padded, row, wrap};
use crate::app::{App, Source};
use crate::lang::Phrase;
use crate::maze::samples::SAMPLES;

static TITLES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let title = |&sample| {
        Source::sample(sample)
            .ok()
            .and_then(|source| source.document.title)
    };
    SAMPLES
        .iter()
        .map(|sample| title(sample).unwrap_or(Phrase::verbatim(sample.name)))
        .collect()
});

pub fn draw(painter: &mut Painter, app: &App, chosen: usize, layout: &Layout) {
    let (lang, theme) = (painter.lang, painter.theme);
    let list = painter.heading(
        layout.list,
        lang.pick("Built-in mazes", "내장 미로"),
        theme.strong,
    );
    for (index, title) in TITLES.iter().enumerate() {
        let (mark, style) = if index == chosen {
            ('▶', theme.lit)
        } else {
            (' ', theme.base)
        };
        painter.line(
            row(list, index as u16),
            Span::styled(
                padded(&format!("{mark} {}", title.text(lang)), list.width),
                style,
            ),
        );
    }
    let invitation = lang.pick(
        "Or paste a maze of your own into this window, or run mazeviz FILE.",
        "내 미로를 이 창에 붙여 넣거나 mazeviz FILE로 열어도 됩니다.",
    );
    painter.lines(
        super::text::below(list, TITLES.len() as u16 + 1),
        wrap(invitation, list.width, theme.dim),
    );

    let about = painter.heading(layout.about, SAMPLES[chosen].name, theme.strong);
    let words = app
        .viewer
        .source
        .document
        .about
        .as_ref()
        .map_or("", |about| about.text(lang));
    painter.lines(about, wrap(words, about.width, theme.base));
}
