//! A tick in plain words. Where several wordings are given, the longest that fits is shown.

use super::super::text::fitting;
use super::{names, result};
use crate::app::Moment;
use crate::lang::Lang;
use crate::maze::{Target, Tile};
use crate::search::{Algorithm, Blocked, Entry, Fate, Neighbour, Space, State, Status};
use crate::view::pairs::{plural, say};

pub fn start(lang: Lang, moment: &Moment) -> String {
    let (frontier, count) = (
        names::frontier(lang, moment.solver.setup),
        moment.frontier_len(),
    );
    let cell = moment.focus().cell;
    match count {
        1 => say!(
            lang,
            "Only the start {cell} is in the {frontier}.",
            "{frontier}에는 시작 칸 {cell} 하나뿐입니다."
        ),
        _ => say!(
            lang,
            "The {count} starts are in the {frontier}.",
            "{frontier}에 시작 칸 {count}개가 들어 있습니다."
        ),
    }
}

/// `f = 3+4 = 7` or `distance 3`.
pub fn numbers(lang: Lang, solver: &crate::search::Solver, entry: Entry) -> String {
    let [g, h, value] = [entry.g, solver.h(entry.state), solver.value(entry)]
        .map(|cost| names::cost(&solver.space, cost));
    match solver.setup.served_like() {
        Algorithm::AStar => format!("f={g}+{h}={value}"),
        Algorithm::Greedy => format!("h={h}, g={g}"),
        _ => say!(lang, "distance {g}", "거리 {g}"),
    }
}

pub fn took(lang: Lang, moment: &Moment) -> Option<[String; 3]> {
    let (solver, entry) = (moment.solver, moment.step.as_ref()?.entry);
    let (state, short) = (
        names::state(lang, &solver.space, entry.state),
        names::triple(&solver.space, entry.state),
    );
    let (frontier, numbers) = (
        names::frontier(lang, solver.setup),
        numbers(lang, solver, entry),
    );
    Some([
        say!(
            lang,
            "Took {state} from the {frontier}, at {numbers}.",
            "{frontier}에서 꺼낸 것: {state}, {numbers}"
        ),
        say!(
            lang,
            "Took {state}, {numbers}.",
            "꺼낸 것: {state}, {numbers}"
        ),
        say!(lang, "Took {short}, {numbers}.", "꺼냄: {short}, {numbers}"),
    ])
}

pub fn exit_too_early(lang: Lang, room: u16) -> String {
    let wordings = [
        say!(
            lang,
            "This is the exit, but the lever is not pulled yet: for now it is ordinary floor.",
            "출구지만 아직 레버를 당기지 않았습니다. 지금은 평범한 길입니다."
        ),
        say!(
            lang,
            "The exit, but the lever is not pulled yet!",
            "출구지만 아직 레버를 당기지 않았습니다!"
        ),
        say!(
            lang,
            "The exit, but the lever is not pulled!",
            "출구지만 아직 레버 전입니다!"
        ),
    ];
    fitting(wordings, room)
}

pub fn crossing(lang: Lang, moment: &Moment, entry: Entry, room: u16) -> String {
    let (space, State { cell, layer }) = (&moment.solver.space, entry.state);
    let event = match space.maze.tile(cell) {
        Tile::Lever => say!(lang, "Lever pulled", "레버를 당겼습니다"),
        Tile::Sword => say!(lang, "Sword found", "검을 얻었습니다"),
        key @ Tile::Key(_) => {
            let key = key.symbol();
            say!(lang, "Key {key} found", "열쇠 {key} 획득")
        }
        _ => say!(lang, "A wall is broken", "벽을 부쉈습니다"),
    };
    let short = say!(
        lang,
        "{event}! On to layer {layer}.",
        "{event}! {layer}층으로 갑니다."
    );
    if !moment.openings().contains(&entry) {
        return short;
    }
    let long = say!(
        lang,
        "{event}! Layer {layer} opens at {cell}, with a fresh visited array.",
        "{event}! {cell}에서 새 방문 배열을 쓰는 {layer}층이 열립니다."
    );
    fitting(
        [
            long,
            say!(
                lang,
                "{event}! Layer {layer} opens.",
                "{event}! {layer}층이 열립니다."
            ),
        ],
        room,
    )
}

pub fn ending(lang: Lang, moment: &Moment) -> String {
    let solver = moment.solver;
    let (answer, states, ticks) = (
        result::brief(lang, solver),
        plural(solver.ticks(), "state"),
        solver.ticks(),
    );
    match result::why_none(lang, solver) {
        Some(why) if solver.outcome() == Some(crate::search::Outcome::GaveUp) => why,
        Some(why) => say!(
            lang,
            "No way: the answer is -1. {why}",
            "길이 없어 답은 -1입니다. {why}"
        ),
        None if solver.space.maze.rules.target == Target::Everything => {
            say!(
                lang,
                "Every cell is reached. Answer: {answer}, to the farthest.",
                "모든 칸에 닿았습니다. 답: 가장 먼 칸까지 {answer}."
            )
        }
        None => say!(
            lang,
            "The goal! Answer: {answer}, after taking {states}.",
            "도착! 답: {answer}. 상태 {ticks}개를 꺼냈습니다."
        ),
    }
}

pub fn fate_briefly(lang: Lang, moment: &Moment, neighbour: &Neighbour) -> String {
    let [.., briefest] = fate(lang, moment, neighbour);
    briefest
}

fn obstacle(lang: Lang, space: &Space, fate: Fate) -> [String; 3] {
    let (english, korean) = match fate {
        Fate::Blocked(Blocked::Outside) => {
            (["outside the grid", "outside", "outside"], ["격자 밖"; 3])
        }
        Fate::Blocked(Blocked::Wall) if space.maze.rules.breaks > 0 => (
            ["wall, and no break is left", "wall, no breaks", "wall"],
            ["벽, 더는 부술 수 없음", "벽, 못 부숨", "벽"],
        ),
        Fate::Blocked(Blocked::Corner) => (
            ["would cut a wall's corner", "cuts a corner", "corner"],
            ["벽 모서리에 걸림", "모서리에 걸림", "모서리"],
        ),
        Fate::Blocked(Blocked::Locked) => (
            ["a door, and its key is not held", "locked door", "locked"],
            ["열쇠가 없는 문", "잠긴 문", "잠김"],
        ),
        Fate::Blocked(Blocked::EarlyExit) => (
            [
                "the exit, wrongly taken for a wall",
                "exit taken for a wall",
                "exit as wall",
            ],
            ["출구를 벽으로 잘못 봄", "출구를 벽으로 봄", "출구=벽"],
        ),
        _ => (["wall"; 3], ["벽"; 3]),
    };
    lang.pick(english, korean).map(String::from)
}

pub fn fate(lang: Lang, moment: &Moment, neighbour: &Neighbour) -> [String; 3] {
    let (solver, space) = (moment.solver, &moment.solver.space);
    let Some(offer) = neighbour.offer else {
        return obstacle(lang, space, neighbour.fate);
    };
    let three =
        |english: [&str; 3], korean: [&str; 3]| lang.pick(english, korean).map(String::from);
    let cost = |cost| names::cost(space, cost);
    let before = solver.entry_at(offer.state, offer.tick - 1);
    let (numbers, g, layer) = (
        numbers(lang, solver, offer),
        cost(offer.g),
        offer.state.layer,
    );
    let old = before.map_or(String::new(), |before| cost(before.g));
    let is_ranked = solver.setup.served_like().uses_estimate();
    let queued = if is_ranked {
        say!(lang, "added, {numbers}", "추가, {numbers}")
    } else {
        say!(lang, "queued at {g}", "거리 {g}에 추가")
    };
    let here = moment.step.as_ref().map_or(layer, |step| step.state.layer);
    let is_seen_in = |other: &Entry| {
        other.state.layer != layer
            && solver.status(
                State {
                    layer: other.state.layer,
                    ..offer.state
                },
                offer.tick - 1,
            ) != Status::Unseen
    };
    match neighbour.fate {
        Fate::Added if before.is_some() => [
            say!(
                lang,
                "{queued} AGAIN: it is already waiting",
                "{queued}: 이미 대기 중인데 또 넣음"
            ),
            say!(lang, "{queued} AGAIN", "{queued} (중복)"),
            say!(lang, "AGAIN", "중복"),
        ],
        Fate::Added if layer != here => {
            let name = names::layer(lang, space, layer);
            [
                say!(
                    lang,
                    "{queued} in layer {layer}: {name}",
                    "{queued} → {layer}층({name})"
                ),
                say!(lang, "{queued} in layer {layer}", "{queued} → {layer}층"),
                queued.clone(),
            ]
        }
        Fate::Added => match solver
            .openings(offer.tick)
            .iter()
            .take(64)
            .find(|other| is_seen_in(other))
            .map(|other| other.state.layer)
        {
            Some(other) => [
                say!(
                    lang,
                    "{queued}: seen in layer {other}, but new in this one",
                    "{queued}: {other}층에서 봤지만 이 층에서는 처음"
                ),
                say!(
                    lang,
                    "{queued}, new in this layer",
                    "{queued}, 이 층에선 처음"
                ),
                queued,
            ],
            None => [queued.clone(), queued.clone(), queued],
        },
        Fate::Lowered => [
            say!(
                lang,
                "a cheaper way: g drops from {old} to {g}",
                "더 싼 길: g가 {old}에서 {g}까지 낮아짐"
            ),
            say!(lang, "cheaper: g {old} → {g}", "더 쌈: g {old} → {g}"),
            format!("g {old}→{g}"),
        ],
        _ if before.is_none() => three(
            [
                "seen in another layer, so wrongly skipped",
                "seen in another layer!",
                "seen",
            ],
            [
                "다른 층에서 방문했다고 잘못 건너뜀",
                "다른 층에서 방문함!",
                "방문함",
            ],
        ),
        Fate::Waiting if before.is_some_and(|before| offer.g < before.g) => [
            say!(
                lang,
                "waits at {old}; {g} is cheaper, but is ignored",
                "{old}에 대기 중. 더 싼 값({g})은 무시됨"
            ),
            say!(lang, "keeps {old}, ignores {g}", "{old} 유지, {g} 무시"),
            say!(lang, "waiting", "대기 중"),
        ],
        Fate::Waiting => [
            say!(
                lang,
                "already waiting at {old}; {g} is no better",
                "이미 거리 {old}에 대기 중이라 건너뜀"
            ),
            say!(lang, "already waiting", "이미 대기 중"),
            say!(lang, "waiting", "대기 중"),
        ],
        _ if space.layers.count > 1 => three(
            ["already done in this layer", "already done", "done"],
            ["이 층에서 이미 방문함", "이미 방문함", "방문함"],
        ),
        _ => three(
            ["already done", "already done", "done"],
            ["이미 방문함", "이미 방문함", "방문함"],
        ),
    }
}
