//! Each search in seven lines.

use crate::lang::Lang;
use crate::search::{Algorithm, Mistake, Setup, Variant};

/// The lines, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Loop,
    Take,
    Stop,
    Neighbours,
    Skip,
    Push,
    GiveUp,
}

/// The lines, and the one that holds the mistake.
#[rustfmt::skip]
pub fn lines(lang: Lang, setup: Setup) -> ([&'static str; 7], Option<Step>) {
    let mut lines = [
        ("while the queue is not empty:", "큐가 빌 때까지 반복:"),
        ("  here = queue.pop_front()", "  현재 = 큐의 맨 앞에서 꺼내기"),
        ("  if here is the goal: stop", "  현재 칸이 목표이면 종료"),
        ("  for next in neighbours(here):", "  인접한 칸마다:"),
        ("    if blocked or seen: skip", "    막혔거나 방문했으면 건너뜀"),
        ("    mark seen; queue.push(next)", "    방문 처리하고 큐에 넣기"),
        ("there is no way: -1", "길이 없음: -1"),
    ];
    let open_loop = (Step::Loop, ("while open is not empty:", "열린 목록이 빌 때까지 반복:"));
    let no_cheaper = (Step::Skip, ("    blocked or no cheaper: skip", "    더 싼 길이 아니면 건너뜀"));
    let relax = (Step::Push, ("    set g and parent; add to open", "    g와 부모를 적고 목록에 넣기"));
    let differences = match setup.algorithm {
        Algorithm::Bfs => vec![],
        Algorithm::Dfs => vec![
            (Step::Loop, ("while the stack is not empty:", "스택이 빌 때까지 반복:")),
            (Step::Take, ("  here = stack.pop()", "  현재 = 스택의 맨 위에서 꺼내기")),
            (Step::Push, ("    mark seen; stack.push(next)", "    방문 처리하고 스택에 넣기")),
        ],
        Algorithm::ZeroOneBfs => vec![
            (Step::Loop, ("while the deque is not empty:", "덱이 빌 때까지 반복:")),
            (Step::Take, ("  here = deque.pop_front()", "  현재 = 덱의 맨 앞에서 꺼내기")),
            no_cheaper,
            (Step::Push, ("    free: to front; else: to back", "    비용 0은 앞에, 아니면 뒤에")),
        ],
        Algorithm::Dijkstra => vec![open_loop, (Step::Take, ("  here = lowest g; close it", "  현재 = g가 가장 작은 것")), no_cheaper, relax],
        Algorithm::AStar => vec![open_loop, (Step::Take, ("  here = lowest f=g+h; close it", "  현재 = f=g+h가 가장 작은 것")), no_cheaper, relax],
        Algorithm::Greedy => vec![
            open_loop,
            (Step::Take, ("  here = lowest h; close it", "  현재 = h가 가장 작은 것")),
            (Step::Push, ("    mark seen; add to open", "    방문 처리하고 목록에 넣기")),
        ],
    };
    let departure = match setup.variant {
        Some(Variant::Mistake(mistake)) => Some(match mistake {
            Mistake::FlatVisited => (Step::Skip, ("    if seen in ANY layer: skip", "    어느 층이든 봤으면 건너뜀")),
            Mistake::ExitIsWall => (Step::Skip, ("    wall, seen or EXIT: skip", "    벽, 방문, 출구이면 건너뜀")),
            Mistake::MarkOnPop => (Step::Push, ("    push; mark only when TAKEN", "    넣기만 하고 꺼낼 때 방문 처리")),
            Mistake::Stack => (Step::Take, ("  here = queue.pop_BACK()", "  현재 = 큐의 맨 뒤에서 꺼내기")),
            Mistake::Overestimate => (Step::Take, ("  here = lowest f = g + 5*h", "  현재 = g+5*h가 가장 작은 것")),
            Mistake::NeverLower => (Step::Skip, ("    blocked or IN OPEN: skip", "    목록에 있으면 무조건 건너뜀")),
            Mistake::StopOnPush => (Step::Push, ("    add it; if the goal: STOP", "    넣으면서 목표이면 바로 끝")),
        }),
        Some(Variant::TwoSearches) => Some((Step::Neighbours, ("  new layer? clear queue. each:", "  새 층이면 큐를 비우고, 칸마다:"))),
        Some(Variant::Log { .. }) => Some((Step::Take, ("  here = the log's next line", "  현재 = 로그의 다음 줄"))),
        None => None,
    };
    for (step, words) in differences.into_iter().chain(departure) {
        lines[step as usize] = words;
    }
    (lines.map(|(english, korean)| lang.pick(english, korean)), setup.mistake().and(departure).map(|(step, _)| step))
}
