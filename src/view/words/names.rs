//! What things are called.

use crate::judge::spelled_number;
use crate::lang::Lang;
use crate::maze::{Named, Offset, Side, Unit};
use crate::search::{
    Algorithm, Carried, Cost, Entry, Heuristic, Mistake, Move, Setup, Solver, Space, State, Ties,
    Variant,
};
use crate::view::pairs::{plural, say};

pub fn algorithm(lang: Lang, algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs => "BFS",
        Algorithm::Dfs => "DFS",
        Algorithm::Dijkstra => lang.pick("Dijkstra", "다익스트라"),
        Algorithm::AStar => "A*",
        Algorithm::Greedy => lang.pick("Greedy", "그리디"),
        Algorithm::ZeroOneBfs => "0-1 BFS",
    }
}

pub fn lane(lang: Lang, setup: Setup) -> &'static str {
    match setup.variant {
        None => algorithm(lang, setup.algorithm),
        Some(Variant::Mistake(mistake)) => mistake.name(),
        Some(Variant::TwoSearches) => lang.pick("Two searches", "두 번 탐색"),
        Some(Variant::Log { .. }) => lang.pick("Your log", "내 로그"),
    }
}

pub fn frontier(lang: Lang, setup: Setup) -> &'static str {
    match setup.served_like() {
        Algorithm::Bfs => lang.pick("queue", "큐"),
        Algorithm::Dfs => lang.pick("stack", "스택"),
        Algorithm::ZeroOneBfs => lang.pick("deque", "덱"),
        Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Greedy => {
            lang.pick("open list", "열린 목록")
        }
    }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map_or(String::new(), |first| {
        first.to_uppercase().chain(letters).collect()
    })
}

pub fn mistake(lang: Lang, mistake: Mistake) -> &'static str {
    let (english, korean) = match mistake {
        Mistake::FlatVisited => (
            "One visited array for all layers shuts the way back from the lever.",
            "모든 층이 방문 배열 하나를 같이 써서 레버에서 돌아오는 길이 막힙니다.",
        ),
        Mistake::ExitIsWall => (
            "The exit cannot be crossed before the lever is pulled.",
            "레버를 당기기 전에는 출구 칸을 지나가지 못합니다.",
        ),
        Mistake::MarkOnPop => (
            "Marked when taken, not when queued, so duplicates flood the queue.",
            "넣을 때가 아니라 꺼낼 때 방문 처리를 해서 큐에 중복이 넘칩니다.",
        ),
        Mistake::Stack => (
            "States are taken from the wrong end: the newest first.",
            "큐의 반대쪽 끝에서, 가장 나중에 넣은 것부터 꺼냅니다.",
        ),
        Mistake::Overestimate => (
            "A*'s estimate is five times too large, so it rushes.",
            "A*의 추정값이 다섯 배로 커서 성급하게 나아갑니다.",
        ),
        Mistake::NeverLower => (
            "A* keeps the first cost it found for a queued state.",
            "A*가 대기 중인 상태의 비용을 처음 값에서 낮추지 않습니다.",
        ),
        Mistake::StopOnPush => (
            "A weighted search ends when it first sees the goal.",
            "가중치가 있는데도 목표를 처음 본 순간에 끝냅니다.",
        ),
    };
    lang.pick(english, korean)
}

pub fn heuristic(lang: Lang, heuristic: Heuristic) -> &'static str {
    match heuristic {
        Heuristic::Auto => lang.pick("auto", "자동"),
        Heuristic::Manhattan => lang.pick("Manhattan", "맨해튼"),
        Heuristic::Euclidean => lang.pick("Euclidean", "유클리드"),
        Heuristic::Octile => lang.pick("octile", "옥타일"),
        Heuristic::Chebyshev => lang.pick("Chebyshev", "체비쇼프"),
        Heuristic::Zero => "0",
        Heuristic::Jumps => lang.pick("fewest jumps", "최소 점프 수"),
        Heuristic::Slides => lang.pick("fewest slides", "최소 슬라이드 수"),
    }
}

pub fn ties(lang: Lang, ties: Ties) -> &'static str {
    match ties {
        Ties::LowH => lang.pick("lower h first", "h 작은 것 먼저"),
        Ties::HighH => lang.pick("higher h first", "h 큰 것 먼저"),
        Ties::Oldest => lang.pick("oldest first", "먼저 넣은 것 먼저"),
        Ties::Newest => lang.pick("newest first", "나중에 넣은 것 먼저"),
    }
}

pub fn step(lang: Lang, step: Move) -> String {
    match (step.turn, step.offset.side()) {
        (1, _) => lang.pick("turn R", "우회전").into(),
        (3, _) => lang.pick("turn L", "좌회전").into(),
        (_, Some(Side::Up)) => lang.pick("up", "위쪽").into(),
        (_, Some(Side::Down)) => lang.pick("down", "아래쪽").into(),
        (_, Some(Side::Left)) => lang.pick("left", "왼쪽").into(),
        (_, Some(Side::Right)) => lang.pick("right", "오른쪽").into(),
        _ if step.offset.is_diagonal() => arrow(step.offset).to_string(),
        _ => format!("{:+},{:+}", step.offset.rows, step.offset.cols),
    }
}

pub fn arrow(offset: Offset) -> char {
    let Offset { rows, cols } = offset.heading();
    [['↖', '↑', '↗'], ['←', '○', '→'], ['↙', '↓', '↘']][(rows + 1) as usize][(cols + 1) as usize]
}

/// A layer, by what it holds.
pub fn layer(lang: Lang, space: &Space, layer: u32) -> String {
    let Carried {
        facing,
        lever,
        sword,
        keys,
        broken,
    } = space.layers.carried(layer);
    let either = |is_so: bool, yes: &str, no: &str| if is_so { yes } else { no }.to_owned();
    let compass = |side: Side| {
        lang.pick(["north", "south", "west", "east"], ["북", "남", "서", "동"])[side as usize]
    };
    let parts = [
        lever.map(|is_pulled| {
            either(
                is_pulled,
                lang.pick("lever pulled", "레버 당김"),
                lang.pick("lever not pulled", "레버 전"),
            )
        }),
        sword.map(|is_held| {
            either(
                is_held,
                lang.pick("sword", "검 있음"),
                lang.pick("no sword", "검 없음"),
            )
        }),
        keys.map(|keys| {
            either(
                keys.is_empty(),
                lang.pick("no keys", "열쇠 없음"),
                &say!(lang, "keys {keys}", "열쇠 {keys}"),
            )
        }),
        broken.map(|count| say!(lang, "{count} broken", "벽 {count}개 부숨")),
        facing
            .map(compass)
            .map(|way| say!(lang, "facing {way}", "{way}쪽 방향")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// `(2,7)`, with its layer where the maze has several.
pub fn state(lang: Lang, space: &Space, State { cell, layer }: State) -> String {
    if space.layers.count == 1 {
        cell.to_string()
    } else {
        say!(lang, "{cell} in layer {layer}", "{layer}층 {cell}")
    }
}

/// `(2,7)`, with the layer as a third number where the maze has several.
pub fn triple(space: &Space, State { cell, layer }: State) -> String {
    if space.layers.count == 1 {
        cell.to_string()
    } else {
        format!("({},{},{layer})", cell.row, cell.col)
    }
}

/// The letter for the number that orders the frontier.
pub fn value_letter(setup: Setup) -> char {
    match setup.served_like() {
        Algorithm::AStar => 'f',
        Algorithm::Greedy => 'h',
        _ => 'd',
    }
}

/// `d=3`, or in A* `f=7`.
pub fn wave(solver: &Solver, entry: Entry) -> String {
    format!(
        "{}={}",
        value_letter(solver.setup),
        cost(&solver.space, solver.value(entry))
    )
}

/// `3+4`. Only A* has such a sum.
pub fn g_plus_h(solver: &Solver, entry: Entry) -> Option<String> {
    (solver.setup.served_like() == Algorithm::AStar).then(|| {
        format!(
            "{}+{}",
            cost(&solver.space, entry.g),
            cost(&solver.space, solver.h(entry.state))
        )
    })
}

/// A cost as short as the screen needs it.
pub fn cost(space: &Space, cost: Cost) -> String {
    if cost.is_multiple_of(space.unit) {
        (cost / space.unit).to_string()
    } else {
        format!("{:.1}", space.real(cost))
    }
}

/// A length, to three decimals at most.
pub fn length(length: f64) -> String {
    spelled_number((length * 1000.0).round() / 1000.0)
}

/// `16 moves`.
pub fn amount(lang: Lang, unit: Unit, amount: f64) -> String {
    let number = length(amount);
    match (unit, lang) {
        (Unit::Moves, Lang::ENGLISH) => plural(number, "move"),
        (Unit::Moves, _) => format!("{number}번 이동"),
        (Unit::Cells, Lang::ENGLISH) => plural(number, "cell"),
        (Unit::Cells, _) => format!("{number}칸"),
        (Unit::Cost, _) => say!(lang, "cost {number}", "비용 {number}"),
    }
}
