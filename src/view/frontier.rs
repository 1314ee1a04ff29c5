//! The queue or open list, in the order it will be served, with a line where one wave gives way to the next.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Painter;
use super::canvas::Role;
use super::text::{below, fitting, padded, row, width};
use super::words::names;
use crate::app::Moment;
use crate::search::{Algorithm, Entry};
use crate::view::pairs::say;

pub fn draw(painter: &mut Painter, moment: &Moment, area: Rect) {
    match area.height {
        0 => {}
        1 => draw_strip(painter, moment, area),
        _ => draw_list(painter, moment, area),
    }
}

fn title(painter: &Painter, moment: &Moment) -> String {
    format!(
        "{} {}",
        names::capitalised(names::frontier(painter.lang, moment.solver.setup)),
        moment.frontier_len()
    )
}

fn style_of(painter: &Painter, moment: &Moment, entry: Entry) -> Style {
    if entry.tick == moment.tick {
        painter.theme.accent
    } else {
        Style::new()
    }
}

fn draw_strip(painter: &mut Painter, moment: &Moment, area: Rect) {
    let theme = painter.theme;
    let mut spans = vec![Span::styled(title(painter, moment), theme.strong)];
    let mut last_wave = String::new();
    for entry in moment.frontier(usize::from(area.width) / 5) {
        let wave = names::wave(moment.solver, entry);
        if wave != last_wave {
            spans.push(Span::styled(format!(" │{wave}"), theme.dim));
            last_wave = wave;
        }
        spans.push(Span::styled(
            format!(" {}", names::triple(&moment.solver.space, entry.state)),
            style_of(painter, moment, entry),
        ));
    }
    painter.line(area, Line::from(spans));
}

fn draw_list(painter: &mut Painter, moment: &Moment, area: Rect) {
    let (lang, theme, solver) = (painter.lang, painter.theme, moment.solver);
    let area = painter.heading(area, &title(painter, moment), theme.strong);
    let spelled = |label: &str, entry: Entry| {
        let place = names::triple(&solver.space, entry.state);
        let left = format!("{}{place} ", padded(label, 5));
        let value = names::cost(&solver.space, solver.value(entry));
        let numbers = match names::g_plus_h(solver, entry) {
            Some(sum) => fitting(
                [format!("{sum}={value}"), sum, value],
                area.width.min(30).saturating_sub(width(&left)),
            ),
            None => value,
        };
        padded(
            &left,
            area.width.min(30).saturating_sub(numbers.len() as u16),
        ) + &numbers
    };
    let mut lines = Vec::new();
    let mut last_wave = None;
    if let Some(step) = &moment.step {
        lines.push(Line::from(Span::styled(
            spelled(lang.pick("took", "꺼냄"), step.entry),
            theme.pill(Role::Taken),
        )));
        last_wave = Some(names::wave(solver, step.entry));
    }
    let mut listed = 0;
    let total = moment.frontier_len();
    for entry in moment.frontier(area.height.into()) {
        let wave = names::wave(solver, entry);
        let begins_wave =
            last_wave.as_ref() != Some(&wave) && solver.setup.served_like() != Algorithm::Dfs;
        if lines.len() + usize::from(begins_wave) + 1 + usize::from(listed + 1 < total)
            > area.height.into()
        {
            break;
        }
        if begins_wave {
            let rule = "─".repeat(usize::from(area.width.min(30)).saturating_sub(wave.len() + 1));
            lines.push(Line::from(vec![
                Span::styled(rule, theme.rule),
                Span::styled(format!(" {wave}"), theme.dim),
            ]));
        }
        let label = match listed {
            0 => lang.pick("next", "다음"),
            _ if entry.tick == moment.tick && entry.tick > 0 => lang.pick("new", "새로"),
            _ => "",
        };
        lines.push(Line::from(Span::styled(
            spelled(label, entry),
            style_of(painter, moment, entry),
        )));
        (last_wave, listed) = (Some(wave), listed + 1);
    }
    let rest = below(area, lines.len() as u16);
    painter.lines(area, lines);
    let more = total - listed.min(total);
    if more > 0 || total == 0 {
        let words = if total == 0 {
            say!(lang, "empty", "비어 있음")
        } else {
            say!(lang, "… {more} more", "… 외 {more}개")
        };
        painter.line(row(rest, 0), Span::styled(words, theme.dim));
    }
}
