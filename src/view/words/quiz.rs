//! The quiz's questions, and the reasons behind their answers.

use super::{names, narration};
use crate::app::{Ask, Moment, Pick, Question, Quiz};
use crate::lang::Lang;
use crate::search::{Algorithm, Solver, State, Status};
use crate::view::pairs::say;

pub fn prompt(lang: Lang, solver: &Solver, question: &Question) -> String {
    let (space, taken) = (&solver.space, question.tick.entry);
    let (here, frontier) = (
        names::state(lang, space, taken.state),
        names::frontier(lang, solver.setup),
    );
    let (cell, g) = (question.subject().state.cell, names::cost(space, taken.g));
    let value = match names::value_letter(solver.setup) {
        'd' => say!(lang, "distance", "거리"),
        letter => letter.to_string(),
    };
    match question.ask {
        Ask::WhichIsTaken => say!(
            lang,
            "Which state is taken from the {frontier} next?",
            "{frontier}에서 다음에 꺼낼 상태는 무엇일까요?"
        ),
        Ask::WhichGoIn => say!(
            lang,
            "{here} is taken. Which neighbours go into the {frontier}?",
            "{here} 칸을 꺼냈습니다. 인접 칸 중 {frontier}에 들어가는 것을 모두 고르세요."
        ),
        Ask::WhatValue(_) => say!(
            lang,
            "{here} is taken at distance {g}, and {cell} goes in. What is its {value}?",
            "거리 {g}인 {here} 칸을 꺼내 {cell} 칸을 넣습니다. 이 칸의 {value} 값은?"
        ),
        Ask::WhichLayer(_) => say!(
            lang,
            "{here} is taken, and {cell} goes in. Which layer is it in?",
            "{here} 칸을 꺼내 {cell} 칸을 넣습니다. 몇 층에 들어갈까요?"
        ),
    }
}

pub fn option(lang: Lang, solver: &Solver, question: &Question, pick: Pick) -> String {
    match pick {
        Pick::State(state) => names::state(lang, &solver.space, state),
        Pick::Neighbour(index) => {
            let neighbour = question.tick.neighbours[index];
            format!(
                "{} {}",
                names::step(lang, neighbour.step),
                neighbour.cell.unwrap_or_default()
            )
        }
        Pick::Value(value) => names::cost(&solver.space, value),
        Pick::Layer(layer) => say!(lang, "layer {layer}", "{layer}층"),
    }
}

/// Why the answer is what it is, from the search's real state.
pub fn reason(lang: Lang, solver: &Solver, question: &Question, given: &[Pick]) -> String {
    let (space, tick, subject) = (&solver.space, &question.tick, question.subject());
    let cost = |cost| names::cost(space, cost);
    match (question.ask, given) {
        (Ask::WhichIsTaken, &[Pick::State(state)]) => {
            reason_for_taking(lang, solver, question, state)
        }
        (Ask::WhatValue(_), _) => {
            let (from, step, g, h, cell) = (
                cost(tick.entry.g),
                cost(subject.g - tick.entry.g),
                cost(subject.g),
                cost(solver.h(subject.state)),
                subject.state.cell,
            );
            let distance = say!(
                lang,
                "The distance of {cell} is {from} plus {step} for the move: {g}.",
                "{cell}의 거리는 {from} + 이동 비용 {step} = {g}입니다."
            );
            let numbers = narration::numbers(lang, solver, subject);
            if solver.setup.algorithm.uses_estimate() {
                say!(
                    lang,
                    "{distance} Its estimate h is {h}, so {numbers}.",
                    "{distance} 추정값 h는 {h}이므로 {numbers}입니다."
                )
            } else {
                distance
            }
        }
        (Ask::WhichLayer(_), _) => {
            let (State { cell, layer }, name) = (
                subject.state,
                names::layer(lang, space, subject.state.layer),
            );
            say!(
                lang,
                "The step to {cell} changes what the walker carries, so it lands in layer {layer} ({name}), which has its own visited array.",
                "{cell} 칸으로 가면 가진 것이 달라져서, 방문 배열을 따로 쓰는 {layer}층({name})에 들어갑니다."
            )
        }
        _ => {
            let moment = Moment::of(solver, tick.number, None);
            let is_missed = |pick: &Pick| given.contains(pick) != question.accepts(solver, *pick);
            let told = |pick: &&Pick| is_missed(pick) || !question.options.iter().any(is_missed);
            let explain = |&pick: &Pick| {
                let Pick::Neighbour(index) = pick else {
                    return None;
                };
                let [fate, ..] = narration::fate(lang, &moment, &tick.neighbours[index]);
                Some(format!(
                    "{}: {fate}.",
                    names::capitalised(&option(lang, solver, question, pick))
                ))
            };
            question
                .options
                .iter()
                .filter(told)
                .filter_map(explain)
                .collect::<Vec<_>>()
                .join(" ")
        }
    }
}

fn reason_for_taking(lang: Lang, solver: &Solver, question: &Question, given: State) -> String {
    let (before, right) = (question.tick.number - 1, question.tick.entry);
    let (yours, taken) = (
        names::state(lang, &solver.space, given),
        names::state(lang, &solver.space, right.state),
    );
    let numbers = narration::numbers(lang, solver, right);
    let rule = match solver.setup.served_like() {
        Algorithm::Bfs => say!(
            lang,
            "A queue serves the oldest first, so the fewest moves",
            "큐는 먼저 넣은 것, 곧 가장 가까운 것부터 꺼냅니다"
        ),
        Algorithm::Dfs => say!(
            lang,
            "A stack serves the newest first",
            "스택은 나중에 넣은 것부터 꺼냅니다"
        ),
        Algorithm::AStar => say!(
            lang,
            "A* takes the lowest f",
            "A*는 f가 가장 작은 것을 꺼냅니다"
        ),
        Algorithm::Greedy => say!(
            lang,
            "Greedy takes the lowest h",
            "그리디는 h가 가장 작은 것을 꺼냅니다"
        ),
        Algorithm::Dijkstra | Algorithm::ZeroOneBfs => {
            say!(
                lang,
                "The lowest distance goes first",
                "거리가 가장 작은 것부터 꺼냅니다"
            )
        }
    };
    let about_yours = match (solver.status(given, before), solver.entry_at(given, before)) {
        _ if given == right.state => String::new(),
        _ if question.accepts(solver, Pick::State(given)) => say!(
            lang,
            "{yours} is as good; only the order of ties parts them. ",
            "{yours} 칸도 똑같이 맞습니다. 동점의 순서만 다릅니다. "
        ),
        (Status::Done { taken_at }, _) => say!(
            lang,
            "{yours} was already taken, at tick {taken_at}. ",
            "{yours} 칸은 틱 {taken_at}에 이미 꺼냈습니다. "
        ),
        (_, Some(entry)) => {
            let (numbers, since) = (narration::numbers(lang, solver, entry), entry.tick);
            say!(
                lang,
                "{yours} went in at tick {since}, at {numbers}. ",
                "{yours} 칸은 틱 {since}에 들어갔고 {numbers}입니다. "
            )
        }
        (_, None) => say!(
            lang,
            "{yours} has not been found, so it is not waiting. ",
            "{yours} 칸은 아직 발견하지 못해 대기 중이 아닙니다. "
        ),
    };
    format!("{about_yours}{rule}: {taken}, {numbers}.")
}

pub fn score(lang: Lang, quiz: &Quiz, solver: &Solver) -> [String; 2] {
    let (score, count) = (quiz.score(solver), quiz.questions.len());
    [
        say!(
            lang,
            "Score: {score} of {count}.",
            "점수: {count}문제 중 {score}문제 정답."
        ),
        say!(
            lang,
            "s saves the questions and answers. Enter goes back to the search.",
            "s를 누르면 문제와 답을 저장합니다. Enter를 누르면 탐색으로 돌아갑니다."
        ),
    ]
}

/// The questions answered so far, as Markdown.
pub fn transcript(lang: Lang, name: &str, quiz: &Quiz, solver: &Solver) -> String {
    let name: String = name
        .chars()
        .flat_map(|mark| {
            ("\\`*_[]<>&#|!".contains(mark).then_some('\\'))
                .into_iter()
                .chain([mark])
        })
        .collect();
    let (algorithm, seed, [score, _]) = (
        names::lane(lang, solver.setup),
        quiz.seed,
        score(lang, quiz, solver),
    );
    let mut text = say!(
        lang,
        "# Quiz on {name}\n\n{algorithm}, seed {seed}. {score}\n",
        "# 퀴즈: {name}\n\n{algorithm}, 시드 {seed}. {score}\n"
    );
    for (number, (question, given)) in (1..).zip(quiz.questions.iter().zip(&quiz.answers)) {
        let (tick, prompt, reason) = (
            question.tick.number,
            prompt(lang, solver, question),
            reason(lang, solver, question, given),
        );
        let answer = given
            .iter()
            .map(|&pick| option(lang, solver, question, pick))
            .collect::<Vec<_>>()
            .join(", ");
        let verdict = if question.is_right(solver, given) {
            lang.pick("right", "정답")
        } else {
            lang.pick("wrong", "오답")
        };
        text += &say!(
            lang,
            "\n{number}. Tick {tick}: {prompt}\n   - Answer ({verdict}): {answer}\n   - {reason}\n",
            "\n{number}. 틱 {tick}: {prompt}\n   - 답({verdict}): {answer}\n   - {reason}\n"
        );
    }
    text
}
