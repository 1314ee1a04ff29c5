//! The search as pseudocode, with the current line lit and a mistake's line marked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Painter;
use super::canvas::Role;
use super::text::{padded, row};
use super::words::{names, pseudocode};
use crate::app::Moment;
use crate::search::Outcome;
use pseudocode::Step;

pub fn draw(painter: &mut Painter, moment: &Moment, area: Rect) {
    let (lang, theme, setup) = (painter.lang, painter.theme, moment.solver.setup);
    let (lines, faulty) = pseudocode::lines(lang, setup);
    let current = current_step(moment) as usize;
    let faulty = faulty.map(|step| step as usize);
    let marked = |index: usize, text: &str| {
        let (mark, style) = match (Some(index) == faulty, index == current) {
            (true, true) => ('×', theme.pill(Role::Alert)),
            (true, false) => ('×', theme.bad),
            (false, true) => ('▶', theme.lit),
            (false, false) => (' ', Style::new()),
        };
        Span::styled(padded(&format!("{mark}{text}"), area.width), style)
    };
    if area.height == 1 {
        let shown = faulty.unwrap_or(current);
        painter.line(area, marked(shown, &format!(" {}", lines[shown].trim())));
        return;
    }
    let area = painter.heading(area, names::lane(lang, setup), theme.strong);
    for (index, text) in lines.iter().enumerate() {
        painter.line(row(area, index as u16), marked(index, text));
    }
}

fn current_step(moment: &Moment) -> Step {
    let tried = moment.neighbours().0;
    match (moment.outcome, moment.stepping) {
        (Some(Outcome::NoWay(_) | Outcome::Covered(_)), None) => Step::GiveUp,
        _ if moment.step.is_none() => Step::Loop,
        (_, Some(0)) => Step::Take,
        _ if tried.is_empty() => Step::Stop,
        (_, Some(_)) if tried.last().is_some_and(|last| last.fate.is_pushed()) => Step::Push,
        (_, None) if tried.iter().any(|neighbour| neighbour.fate.is_pushed()) => Step::Push,
        _ => Step::Skip,
    }
}
