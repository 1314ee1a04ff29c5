//! This tick in words, or the inspected cell.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Painter;
use super::canvas::Role;
use super::text::{fitting, padded, width, wrap};
use super::words::{inspection, names, narration};
use crate::app::{Moment, Viewer};
use crate::search::{Fate, Neighbour};

pub fn draw(painter: &mut Painter, viewer: &Viewer, lane: usize, moment: &Moment, mut area: Rect) {
    let (lang, theme) = (painter.lang, painter.theme);
    let inspected = viewer.inspection_in(lane);
    if area.height >= 7 {
        let title = if inspected.is_some() {
            lang.pick("This cell (Esc closes)", "이 칸 (Esc로 닫기)")
        } else {
            lang.pick("This tick", "이번 틱")
        };
        area = painter.heading(area, title, theme.strong);
    }
    let paragraphs = match inspected {
        Some(inspected) => {
            inspection::sentences(lang, moment, inspected.state, inspected.onward.as_ref())
        }
        None if moment.tick == 0 && moment.outcome.is_none() => {
            let about = viewer
                .source
                .document
                .about
                .as_ref()
                .filter(|_| viewer.race.lanes.len() == 1);
            [narration::start(lang, moment)]
                .into_iter()
                .chain(about.map(|about| about.text(lang).to_owned()))
                .collect()
        }
        None => {
            let lines = tick_lines(painter, moment, area);
            return painter.lines(area, lines);
        }
    };
    let styles = [theme.strong]
        .into_iter()
        .chain(std::iter::repeat(theme.base));
    painter.lines(
        area,
        paragraphs
            .iter()
            .zip(styles)
            .flat_map(|(words, style)| wrap(words, area.width, style)),
    );
}

/// The fullest telling that fits: a row for each neighbour, or all of them in one sentence.
fn tick_lines(painter: &Painter, moment: &Moment, area: Rect) -> Vec<Line<'static>> {
    let (lang, theme) = (painter.lang, painter.theme);
    let room = usize::from(area.height);
    let (tried, to_come) = moment.neighbours();
    let is_log = moment.solver.setup.is_log();
    let remark = match moment.outcome.filter(|_| !is_log) {
        Some(outcome) => Some((
            narration::ending(lang, moment),
            if outcome.has_answer() {
                theme.good
            } else {
                theme.bad
            },
        )),
        None if moment.is_exit_too_early() => Some((
            narration::exit_too_early(lang, area.width),
            theme.pill(Role::Alert),
        )),
        None => moment.crossing().map(|entry| {
            (
                narration::crossing(lang, moment, entry, area.width),
                theme.pill(Role::Crossing),
            )
        }),
    };
    let remark = remark.map_or(vec![], |(words, style)| wrap(&words, area.width, style));
    let mut lines: Vec<Line> = narration::took(lang, moment)
        .map(|wordings| Span::styled(fitting(wordings, area.width), theme.strong).into())
        .into_iter()
        .collect();
    if !remark.is_empty() && room < remark.len() + 2 {
        return remark;
    }
    lines.extend(remark);

    let count = tried.len() + to_come.len();
    let columns = if lines.len() + count > room && area.width >= 72 {
        2
    } else {
        1
    };
    if lines.len() + count.div_ceil(columns) > room {
        let fates: Vec<String> = tried
            .iter()
            .map(|neighbour| {
                format!(
                    "{} {}",
                    names::step(lang, neighbour.step),
                    narration::fate_briefly(lang, moment, neighbour)
                )
            })
            .collect();
        lines.extend(wrap(&fates.join("; "), area.width, theme.base));
        return lines;
    }
    if lines.len() + count.div_ceil(columns) + 1 < room && count > 0 && lines.len() == 1 {
        lines.push(Line::default());
    }
    let all: Vec<(&Neighbour, bool)> = tried
        .iter()
        .map(|neighbour| (neighbour, true))
        .chain(to_come.iter().map(|neighbour| (neighbour, false)))
        .collect();
    let name_width = all
        .iter()
        .map(|(neighbour, _)| width(&names::step(lang, neighbour.step)))
        .max()
        .unwrap_or(0)
        + 1;
    let cell_width = width(&moment.solver.space.maze.last_cell().to_string()) + 1;
    let fate_width = (area.width / columns as u16).saturating_sub(name_width + cell_width);
    let spans = |&(neighbour, is_tried): &(&Neighbour, bool)| {
        let place = padded(
            &neighbour
                .cell
                .map_or(String::new(), |cell| cell.to_string()),
            cell_width,
        );
        let (fate, style) = match neighbour.fate {
            _ if !is_tried => ("…".into(), theme.dim),
            fate => {
                let style = match fate {
                    Fate::Blocked(_) => theme.dim,
                    Fate::Added | Fate::Lowered => theme.accent,
                    Fate::Waiting | Fate::Done => theme.seen,
                };
                (
                    fitting(narration::fate(lang, moment, neighbour), fate_width),
                    style,
                )
            }
        };
        [
            Span::raw(padded(&names::step(lang, neighbour.step), name_width)),
            Span::styled(place, theme.dim),
            Span::styled(padded(&fate, fate_width), style),
        ]
    };
    lines.extend(
        all.chunks(columns)
            .map(|pair| pair.iter().flat_map(spans).collect::<Line>()),
    );
    lines
}
