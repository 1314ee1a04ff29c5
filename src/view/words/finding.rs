//! What the audit of a student's log found.

use super::names;
use crate::lang::Lang;
use crate::search::audit::{Audit, Fault, LayerNumbers, Logged};
use crate::search::{Algorithm, Space};
use crate::view::pairs::{plural, say};

pub fn sentences(lang: Lang, space: &Space, audit: &Audit) -> Vec<String> {
    let (steps, count) = (plural(audit.states.len(), "step"), audit.states.len());
    let search = names::algorithm(
        lang,
        if space.simplest_exact() == Algorithm::Bfs {
            Algorithm::Bfs
        } else {
            Algorithm::Dijkstra
        },
    );
    let finding = match audit.fault {
        _ if !audit.is_judged => say!(
            lang,
            "This log cannot be judged: under these rules it does not show which layer each step is in. Its {steps} can still be played.",
            "이 규칙에서는 로그만으로 각 단계의 층을 알 수 없어 판정하지 않습니다. {count}단계를 재생만 합니다."
        ),
        None => say!(
            lang,
            "No fault found: {search} could have made all {steps}.",
            "잘못을 찾지 못했습니다. {count}단계 모두 {search}에서 가능한 순서입니다."
        ),
        Some((logged, fault)) => fault_sentence(lang, space, audit, logged, fault),
    };
    let reading = audit.reading;
    let remarks = [
        reading.is_swapped.then(|| {
            say!(
                lang,
                "The log has rows and columns swapped, and was read that way.",
                "로그는 행과 열이 바뀌어 있어 그에 맞춰 읽었습니다."
            )
        }),
        reading.is_shifted.then(|| {
            say!(
                lang,
                "The row was read from the second number of each line.",
                "각 줄의 두 번째 수부터 행, 열로 읽었습니다."
            )
        }),
        reading.counts_from_one.then(|| {
            say!(
                lang,
                "The log counts from 1, and was read that way.",
                "로그는 좌표를 1부터 세고 있어 그에 맞춰 읽었습니다."
            )
        }),
        (reading.layers == LayerNumbers::Remaining).then(|| {
            say!(
                lang,
                "Its third number was read as the breaks left.",
                "세 번째 수는 남은 부수기 횟수로 읽었습니다."
            )
        }),
        audit.restarts.then(|| {
            say!(
                lang,
                "It searches anew from the lever, which is fine.",
                "레버에서 새로 탐색하는데, 올바른 방법입니다."
            )
        }),
    ];
    std::iter::once(finding)
        .chain(remarks.into_iter().flatten())
        .collect()
}

fn fault_sentence(
    lang: Lang,
    space: &Space,
    audit: &Audit,
    Logged { line, row, col, .. }: Logged,
    fault: Fault,
) -> String {
    let name = |state| names::state(lang, space, state);
    let step = audit.culprit.map_or(format!("({row},{col})"), name);
    let (rows, cols) = (space.maze.rows(), space.maze.cols());
    let why = match fault {
        Fault::Outside => say!(
            lang,
            "{step} is outside the grid of {rows} rows and {cols} columns.",
            "{step}: 격자({rows}행 {cols}열) 밖입니다."
        ),
        Fault::Wall => say!(lang, "{step} is a wall.", "{step}: 벽입니다."),
        Fault::TakenTwice { first_line } => say!(
            lang,
            "{step} is taken twice, first on line {first_line}. Mark a state when it is queued.",
            "{step}: {first_line}번째 줄에서 이미 꺼냈는데 또 꺼냅니다. 큐에 넣을 때 방문 처리하세요."
        ),
        Fault::NotStart => say!(
            lang,
            "{step} is not a start, and is next to nothing taken so far.",
            "{step}: 시작 칸이 아닙니다."
        ),
        Fault::NotAdjacent => say!(
            lang,
            "{step} is next to nothing taken so far.",
            "{step}: 지금까지 꺼낸 어느 상태와도 인접하지 않습니다."
        ),
        Fault::OutOfOrder { g, due, due_g } => {
            let (g, due, due_g) = (names::cost(space, g), name(due), names::cost(space, due_g));
            say!(
                lang,
                "{step} is out of distance order: it is at {g}, while {due} at {due_g} has not been taken.",
                "{step}: 거리 순서가 틀렸습니다. 거리가 {g}인데, 거리 {due_g}인 {due} 칸을 아직 꺼내지 않았습니다."
            )
        }
        Fault::EndedEarly { due, waiting } => {
            let (due, states) = (name(due), plural(waiting, "state"));
            say!(
                lang,
                "the log ended with {states} still to take, such as {due}.",
                "꺼낼 상태가 {waiting}개 남았는데 로그가 끝났습니다. 예: {due}"
            )
        }
    };
    say!(lang, "Line {line}: {why}", "{line}번째 줄: {why}")
}
