//! The quiz's question, its options, and afterwards the reason.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Painter;
use super::text::{below, beyond, row, width, wrap};
use super::words::quiz as words;
use crate::app::{Ask, Question, Quiz};
use crate::lang::Lang;
use crate::search::Solver;
use crate::view::pairs::say;

pub fn draw(painter: &mut Painter, quiz: &Quiz, solver: &Solver, area: Rect) {
    let (lang, theme) = (painter.lang, painter.theme);
    let (number, count, score) = (quiz.current + 1, quiz.questions.len(), quiz.score(solver));
    let Some(question) = quiz.question() else {
        let inside = painter.heading(area, lang.pick("The quiz is over", "퀴즈 끝"), theme.strong);
        let [result, next] = words::score(lang, quiz, solver);
        return painter.lines(
            inside,
            [
                wrap(&result, inside.width, theme.good),
                wrap(&next, inside.width, theme.base),
            ]
            .concat(),
        );
    };
    let inside = painter.heading(
        area,
        &say!(
            lang,
            "Question {number} of {count} · score {score}",
            "문제 {number}/{count} · 점수 {score}"
        ),
        theme.strong,
    );
    if let Some(given) = quiz.answers.get(quiz.current) {
        let (verdict, style) = if question.is_right(solver, given) {
            (lang.pick("Right.", "정답입니다."), theme.good)
        } else {
            (lang.pick("Not quite.", "틀렸습니다."), theme.bad)
        };
        let head = Line::from(vec![
            Span::styled(verdict, style),
            Span::styled(
                lang.pick(" Enter goes on.", " Enter를 누르면 넘어갑니다."),
                theme.dim,
            ),
        ]);
        return painter.lines(
            inside,
            wrap(
                &words::prompt(lang, solver, question),
                inside.width,
                theme.dim,
            )
            .into_iter()
            .filter(|_| inside.height > 5)
            .chain([head])
            .chain(wrap(
                &words::reason(lang, solver, question, given),
                inside.width,
                theme.base,
            )),
        );
    }
    painter.lines(
        inside,
        wrap(
            &words::prompt(lang, solver, question),
            inside.width,
            theme.strong,
        ),
    );
    for (index, (room, label)) in options(lang, quiz, solver, question, area)
        .into_iter()
        .enumerate()
    {
        painter.line(
            room,
            Span::styled(
                label,
                if index == quiz.cursor {
                    theme.lit
                } else {
                    theme.panel
                },
            ),
        );
    }
}

/// Each option's place and label. Where several can be ticked, a button to answer comes last.
pub fn options(
    lang: Lang,
    quiz: &Quiz,
    solver: &Solver,
    question: &Question,
    area: Rect,
) -> Vec<(Rect, String)> {
    let takes_many = question.ask == Ask::WhichGoIn;
    let label = |(index, &pick)| {
        let mark = match (takes_many, quiz.ticked.contains(&pick)) {
            (true, true) => "[x] ",
            (true, false) => "[ ] ",
            (false, _) => "",
        };
        format!(
            "{}{mark}{} ",
            if index == quiz.cursor { '▶' } else { ' ' },
            words::option(lang, solver, question, pick)
        )
    };
    let labels = question
        .options
        .iter()
        .enumerate()
        .map(label)
        .chain(takes_many.then(|| lang.pick(" Enter: answer ", " Enter: 답하기 ").to_owned()));
    let prompt_rows = wrap(
        &words::prompt(lang, solver, question),
        area.width,
        Style::new(),
    )
    .len() as u16;
    let mut rows = below(
        area,
        1 + prompt_rows + u16::from(area.height > prompt_rows + 4),
    );
    let mut rest = row(rows, 0);
    let place = |label: String| {
        if width(&label) > rest.width && rest.x > rows.x {
            rows = below(rows, 1);
            rest = row(rows, 0);
        }
        let room = Rect {
            width: width(&label).min(rest.width),
            ..rest
        };
        rest = beyond(rest, room.width + 2);
        (room, label)
    };
    labels.map(place).collect()
}
