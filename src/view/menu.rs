//! A question in a box, with its answers.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Painter;
use super::text::{below, beyond, centred, inside_popup, padded, row, wrap};
use super::words::dialog;
use crate::app::Menu;
use crate::lang::Lang;

const WIDTH: u16 = 88;
/// The key before each answer.
const INDENT: u16 = 3;

pub struct MenuLayout {
    popup: Rect,
    title: &'static str,
    question: Vec<Line<'static>>,
    pub answers: Vec<(Rect, Vec<Line<'static>>)>,
}

impl MenuLayout {
    pub fn of(lang: Lang, menu: &Menu, area: Rect) -> Self {
        let width = WIDTH.min(area.width);
        let words = dialog::words(lang, &menu.dialog);
        let mut question = wrap(&words.question, width - 4, Style::new());
        question.push(Line::default());
        let mut answers: Vec<_> = words
            .answers
            .iter()
            .map(|answer| wrap(answer, width - 4 - INDENT, Style::new()))
            .collect();
        let height = |answers: &[Vec<Line>]| {
            (question.len() + answers.iter().map(Vec::len).sum::<usize>()) as u16 + 2
        };
        if height(&answers) > area.height {
            answers.iter_mut().for_each(|lines| lines.truncate(1));
        }
        let popup = centred(area, width, height(&answers));
        let mut rest = below(inside_popup(popup), question.len() as u16);
        let place = |lines: Vec<Line<'static>>| {
            let room = Rect {
                height: (lines.len() as u16).min(rest.height),
                ..rest
            };
            rest = below(rest, room.height);
            (room, lines)
        };
        let answers = answers.into_iter().map(place).collect();
        Self {
            popup,
            title: words.title,
            question,
            answers,
        }
    }
}

pub fn draw(painter: &mut Painter, menu: &Menu, area: Rect) {
    let MenuLayout {
        popup,
        title,
        question,
        answers,
    } = MenuLayout::of(painter.lang, menu, area);
    let inside = painter.popup(popup, title);
    painter.lines(inside, question);
    for (index, ((room, lines), (key, _))) in
        answers.into_iter().zip(menu.dialog.choices()).enumerate()
    {
        let is_selected = index == menu.selected;
        if is_selected {
            painter.clear(room, painter.theme.lit);
        }
        let style = if is_selected {
            painter.theme.lit
        } else {
            painter.theme.accent
        };
        painter.line(
            row(room, 0),
            Span::styled(padded(&format!(" {key}"), INDENT), style),
        );
        painter.lines(beyond(room, INDENT), lines);
    }
}
