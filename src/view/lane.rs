//! One search: a header line, its layers and its panels.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Role;
use super::lane_layout::LaneLayout;
use super::text::{fitting, width};
use super::words::{names, result};
use super::{Painter, code, counters, editor_panel, frontier, grid, quiz_panel, story};
use crate::app::{Mode, Moment, Viewer};
use crate::view::pairs::say;

pub fn draw(painter: &mut Painter, viewer: &Viewer, lane: usize, layout: &LaneLayout) {
    let (moment, panels) = (viewer.moment(lane), &layout.panels);
    draw_header(painter, viewer, &moment, layout.header);
    for panel in &layout.layers {
        grid::draw(painter, viewer, lane, &moment, panel, layout.viewport);
    }
    match &viewer.mode {
        Mode::Quiz(quiz) => quiz_panel::draw(painter, quiz, moment.solver, panels.story),
        Mode::Edit => editor_panel::draw(painter, viewer, &moment, panels.story),
        Mode::Watch => {
            frontier::draw(painter, &moment, panels.frontier);
            counters::draw(painter, &moment, panels.counters);
            story::draw(painter, viewer, lane, &moment, panels.story);
            code::draw(painter, &moment, panels.code);
        }
    }
}

fn draw_header(painter: &mut Painter, viewer: &Viewer, moment: &Moment, area: Rect) {
    let (lang, theme, solver) = (painter.lang, painter.theme, moment.solver);
    let name_role = if solver.setup.mistake().is_some() {
        Role::Alert
    } else {
        Role::Taken
    };
    let mut spans = vec![Span::styled(
        format!(" {} ", names::lane(lang, solver.setup)),
        theme.pill(name_role),
    )];
    if let Some(outcome) = moment.outcome.filter(|_| !solver.setup.is_log()) {
        let lanes = &viewer.race.lanes;
        let is_beaten =
            |other: &&crate::search::Solver| !other.is_finished() || other.ticks() > solver.ticks();
        let is_first = lanes.len() > 1 && lanes.iter().filter(is_beaten).count() + 1 == lanes.len();
        let state = if is_first {
            lang.pick("finished first", "먼저 완료")
        } else {
            lang.pick("finished", "완료")
        };
        let brief = result::brief(lang, solver);
        let words = fitting(
            [format!(" {state}: {brief} "), format!(" {brief} ")],
            area.width.saturating_sub(spans[0].width() as u16),
        );
        spans.push(Span::styled(
            words,
            theme.pill(if outcome.has_answer() {
                Role::Path
            } else {
                Role::Alert
            }),
        ));
    }
    let rest = painter.line(area, Line::from(spans));

    let (taken, waiting, frontier) = (
        moment.tick,
        moment.frontier_len(),
        names::frontier(lang, solver.setup),
    );
    let short = say!(lang, " taken {taken}", " 꺼냄 {taken}");
    let counts = format!("{short} · {frontier} {waiting}");
    let mut long = counts.clone();
    if solver.setup.algorithm.uses_estimate() {
        let (heuristic, ties) = (
            names::heuristic(lang, solver.setup.heuristic.resolved(&solver.space)),
            names::ties(lang, solver.setup.ties),
        );
        long += &say!(
            lang,
            " · h is {heuristic} · ties: {ties}",
            " · h는 {heuristic} · 동점: {ties}"
        );
    } else if let Some(step) = &moment.step {
        let distance = names::cost(&solver.space, step.entry.g);
        long += &say!(lang, " · distance {distance}", " · 거리 {distance}");
    }
    let words = fitting([long, counts, short], rest.width);
    if width(&words) <= rest.width {
        painter.line(rest, Span::styled(words, theme.dim));
    }
}
