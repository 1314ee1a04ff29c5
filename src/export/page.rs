//! A whole run as one web page that needs nothing else. Each frame holds only the rows that changed.

use std::io::{self, Write};

use super::animation::{frame_at, sampled_ticks};
use super::{Look, Progress, vector};
use crate::app::{App, Background};
use crate::lang::say;

/// Fewer ticks are kept where frames are large, to stay near this size.
const BYTES_AIMED_AT: usize = 16 << 20;

pub(super) fn write(
    app: &mut App,
    look: &Look,
    output: &mut dyn Write,
    progress: Progress,
) -> io::Result<()> {
    let lang = app.lang();
    let opening_tick = app.viewer().clock.tick;
    let last = frame_at(app, look, *look.ticks.end());
    let frame_bytes: usize = (0..last.height())
        .map(|row| vector::row(&last, row).len())
        .sum();
    let ticks = sampled_ticks(
        app,
        look,
        (BYTES_AIMED_AT / frame_bytes.max(1)).clamp(30, 1000),
    );
    let source = &app.viewer().source;
    let title = vector::escaped(
        source
            .document
            .title
            .as_ref()
            .map_or(&source.name, |title| title.text(lang)),
    );
    let play = say!(lang, "page-play");
    let pause = say!(lang, "page-pause");
    let back = say!(lang, "page-back");
    let next = say!(lang, "page-step");
    let tick = say!(lang, "page-tick");
    let (code, scheme, speed) = (
        lang.code(),
        if app.background() == Background::Light {
            "light"
        } else {
            "dark"
        },
        app.viewer().clock.speed.min(15),
    );
    write!(
        output,
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="{scheme}">
<title>{title} - mazeviz</title>
<style>{}</style>
{}{}</svg>
<p id="controls">
<button id="play" data-play="{play}" data-pause="{pause}" data-speed="{speed}">{play}</button>
<button id="back">{back}</button>
<button id="step">{next}</button>
<input id="slider" type="range" min="0" max="{}" value="{}" aria-label="{tick}">
<span>{tick} <output id="tick"></output></span>
</p>
<script id="frames" type="application/json">["#,
        include_str!("page.css"),
        vector::opening(&last),
        "<g></g>".repeat(last.height().into()),
        ticks.len() - 1,
        ticks.partition_point(|&(tick, _)| tick < opening_tick),
    )?;
    let mut shown = vec![String::new(); last.height().into()];
    for (index, &(tick, _)) in ticks.iter().enumerate() {
        progress(index, ticks.len())?;
        let frame = frame_at(app, look, tick);
        let mut rows = serde_json::Map::new();
        for (row, old) in (0..).zip(&mut shown) {
            let markup = vector::row(&frame, row);
            if markup != *old {
                rows.insert(row.to_string(), markup.replace('"', "'").into());
                *old = markup;
            }
        }
        // Users' text is escaped already; this keeps our own tags from ending the script.
        let json = serde_json::json!({ "tick": tick, "rows": rows })
            .to_string()
            .replace("</", r"<\/");
        writeln!(output, "{}{json}", if index == 0 { "" } else { "," })?;
    }
    writeln!(
        output,
        "]</script>\n<script>{}</script>\n</html>",
        include_str!("page.js")
    )
}
