//! The one thing worth saying about the whole screen: who won, what went wrong, how many paths there are.

use super::{finding, names, result};
use crate::app::Viewer;
use crate::lang::Lang;
use crate::search::{Fate, Mistake, Solver, Tick, Variant};
use crate::view::pairs::{plural, say};

pub fn headline(lang: Lang, viewer: &Viewer) -> Option<String> {
    let (race, tick) = (&viewer.race, viewer.clock.tick);
    if let Some(all) = viewer
        .shortest
        .as_ref()
        .filter(|all| all.is_ready() && viewer.is_at_end())
    {
        return Some(shortest_paths(lang, all.count()));
    }
    if let Some(audit) = &viewer.audit {
        return (tick as usize >= audit.states.len())
            .then(|| finding::sentences(lang, &race.lanes[0].space, audit).join(" "));
    }
    match (viewer.lineup.variant, &race.lanes[..]) {
        (Some(Variant::Mistake(mistake)), [right, wrong]) => {
            Some(match (race.difference == Some(tick), viewer.is_at_end()) {
                (true, true) => format!(
                    "{} {}",
                    difference(lang, mistake, right, wrong, tick),
                    harm(lang, viewer, right, wrong)
                ),
                (true, false) => difference(lang, mistake, right, wrong, tick),
                (false, true) => harm(lang, viewer, right, wrong),
                (false, false) => {
                    let sentence = names::mistake(lang, mistake);
                    say!(
                        lang,
                        "{sentence} d goes to the first difference.",
                        "{sentence} d: 처음 달라지는 틱으로"
                    )
                }
            })
        }
        _ if !viewer.is_at_end() => None,
        (Some(Variant::TwoSearches), [one, two]) => Some(two_searches(lang, one, two)),
        _ => {
            let parts = [
                standings(lang, viewer),
                longer_paths(lang, viewer),
                ties(lang, viewer),
            ];
            Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
                .filter(|words| !words.is_empty())
        }
    }
}

fn shortest_paths(lang: Lang, count: Option<u64>) -> String {
    let shading = say!(
        lang,
        "Every cell on some shortest path is shaded (=).",
        "최단 경로에 속하는 칸을 모두 칠했습니다(=)."
    );
    match count {
        Some(0) => say!(lang, "There is no path to shade.", "칠할 경로가 없습니다."),
        Some(1) => say!(
            lang,
            "There is only 1 shortest path.",
            "최단 경로는 1개뿐입니다."
        ),
        Some(u64::MAX) => say!(
            lang,
            "There are more than 10^19 shortest paths. {shading}",
            "최단 경로는 10^19개가 넘습니다. {shading}"
        ),
        Some(count) => say!(
            lang,
            "There are {count} shortest paths. {shading}",
            "최단 경로는 {count}개입니다. {shading}"
        ),
        None => say!(
            lang,
            "{shading} Free moves make a count meaningless.",
            "{shading} 비용 0인 이동이 있어 개수는 세지 않습니다."
        ),
    }
}

fn standings(lang: Lang, viewer: &Viewer) -> Option<String> {
    let mut lanes: Vec<&Solver> = viewer.race.lanes.iter().collect();
    lanes.sort_by_key(|lane| lane.ticks());
    let [first, others @ ..] = &lanes[..] else {
        return None;
    };
    let (name, ticks) = (names::lane(lang, first.setup), first.ticks());
    let rest: Vec<String> = others
        .iter()
        .map(|lane| format!("{} {}", names::lane(lang, lane.setup), lane.ticks()))
        .collect();
    let (rest, states) = (rest.join(", "), plural(ticks, "state"));
    let mut words = match others.first()?.ticks() == ticks {
        true => say!(
            lang,
            "A tie: {name} expanded {states}, {rest}.",
            "무승부: 꺼낸 상태는 {name} {ticks}, {rest}."
        ),
        false => say!(
            lang,
            "{name} finished first: it expanded {states}, {rest}.",
            "{name} 승리: 꺼낸 상태는 {name} {ticks}, {rest}."
        ),
    };
    if others.iter().all(|lane| lane.answer() == first.answer()) {
        let answer = result::brief(lang, first);
        words += &say!(lang, " Same answer: {answer}.", " 답은 같습니다: {answer}.");
    }
    Some(words)
}

/// For each lane that promises nothing, how its path compares with the shortest.
fn longer_paths(lang: Lang, viewer: &Viewer) -> Option<String> {
    let exact = viewer.race.exact()?;
    let (best, shortest) = (exact.answer()?, result::brief(lang, exact));
    let inexact: Vec<&Solver> = viewer
        .race
        .lanes
        .iter()
        .filter(|lane| !lane.setup.is_exact(&lane.space))
        .collect();
    let longer = |lane: &&Solver| {
        let (name, more) = (
            names::lane(lang, lane.setup),
            lane.answer().filter(|&answer| answer > best)? - best,
        );
        let more = names::length(more);
        Some(say!(
            lang,
            "{name}'s path is {more} longer",
            "{name}의 경로는 {more} 더 깁니다"
        ))
    };
    let longer = inexact
        .iter()
        .filter_map(longer)
        .collect::<Vec<_>>()
        .join(", ");
    let name = names::lane(lang, inexact.first()?.setup);
    Some(match longer.is_empty() {
        true => say!(
            lang,
            "{name} was lucky: it does not promise the shortest path.",
            "{name}는 최단 거리를 보장하지 않으니 운이 좋았습니다."
        ),
        false => say!(
            lang,
            "{longer} than the shortest ({shortest}).",
            "최단은 {shortest}인데 {longer}."
        ),
    })
}

fn ties(lang: Lang, viewer: &Viewer) -> Option<String> {
    let other = viewer
        .race
        .other_ties
        .as_ref()
        .filter(|other| other.is_finished())?;
    let lane = viewer
        .race
        .lanes
        .iter()
        .find(|lane| lane.setup.algorithm == other.setup.algorithm)?;
    let (own, others) = (lane.ticks(), other.ticks());
    let (own_rule, other_rule) = (
        names::ties(lang, lane.setup.ties),
        names::ties(lang, other.setup.ties),
    );
    // Only a difference that a class would notice.
    (own.abs_diff(others) * 4 >= own.max(others) && own != others).then(|| {
        say!(
            lang,
            "Ties alone decide: {own} states with {own_rule}, {others} with {other_rule} (t).",
            "동점 처리만으로 갈립니다: {own_rule} {own}개, {other_rule} {others}개(t)."
        )
    })
}

fn two_searches(lang: Lang, one: &Solver, two: &Solver) -> String {
    let (layered, twice, ticks_one, ticks_two) = (
        result::brief(lang, one),
        result::brief(lang, two),
        one.ticks(),
        two.ticks(),
    );
    let why = match one.answer() == two.answer() {
        true => say!(
            lang,
            "It is exact for one lever, as every way must pass it; with keys it can fail.",
            "레버 하나는 어느 길이든 꼭 지나므로 정확하지만, 열쇠에서는 틀릴 수 있습니다."
        ),
        false => say!(
            lang,
            "It commits to the first pickup. That is exact for one lever, but here another choice is better.",
            "처음 닿은 것을 무조건 택합니다. 레버 하나면 정확하지만 여기서는 다른 선택이 낫습니다."
        ),
    };
    say!(
        lang,
        "Two searches: {twice} in {ticks_two} ticks; layered: {layered} in {ticks_one}. {why}",
        "두 번 탐색: {twice}({ticks_two}틱), 층 탐색: {layered}({ticks_one}틱). {why}"
    )
}

fn harm(lang: Lang, viewer: &Viewer, right: &Solver, wrong: &Solver) -> String {
    let (name, good, bad) = (
        names::lane(lang, wrong.setup),
        result::brief(lang, right),
        result::brief(lang, wrong),
    );
    let (few, many) = (right.ticks(), wrong.ticks());
    if viewer.race.harmless_mistake().is_some() {
        say!(
            lang,
            "Both answer {good}: this mistake happens to do no harm here. d offers a maze where it does.",
            "둘 다 {good}: 이 미로에서는 우연히 실수가 드러나지 않습니다. d를 누르면 드러나는 미로를 권합니다."
        )
    } else if wrong.setup.mistake() == Some(Mistake::MarkOnPop) {
        say!(
            lang,
            "Correct: {good} in {few} ticks. With {name}: {bad} after {many}. The harm is time and memory.",
            "올바른 탐색: {good}({few}틱). {name}: {bad}({many}틱). 시간과 메모리를 낭비합니다."
        )
    } else {
        say!(
            lang,
            "The right answer is {good}. With {name}: {bad}. d goes to where it went wrong.",
            "정답: {good}. {name}의 답: {bad}. d를 누르면 어긋난 곳으로 갑니다."
        )
    }
}

/// What went wrong at the first tick where the two searches differ.
fn difference(lang: Lang, mistake: Mistake, right: &Solver, wrong: &Solver, tick: u32) -> String {
    let lead = lang.pick("First difference:", "처음 달라진 곳:");
    let what = right
        .tick(tick)
        .zip(wrong.tick(tick))
        .and_then(|(good, bad)| what_went_wrong(lang, mistake, right, &good, &bad));
    format!(
        "{lead} {}",
        what.unwrap_or_else(|| names::mistake(lang, mistake).to_owned())
    )
}

fn what_went_wrong(
    lang: Lang,
    mistake: Mistake,
    right: &Solver,
    good: &Tick,
    bad: &Tick,
) -> Option<String> {
    let name = |state| names::state(lang, &right.space, state);
    let cost = |cost| names::cost(&right.space, cost);
    if good.state != bad.state {
        let (due, taken) = (name(good.state), name(bad.state));
        return Some(match mistake {
            Mistake::Overestimate => say!(
                lang,
                "{due} is due, but the inflated h makes {taken} look better.",
                "{due} 차례인데, 부풀린 h 때문에 {taken} 쪽을 먼저 꺼냅니다."
            ),
            _ => say!(
                lang,
                "{due} has waited longest, but the newest, {taken}, is taken.",
                "{due} 차례인데 가장 나중에 넣은 {taken}부터 꺼냅니다."
            ),
        });
    }
    if mistake == Mistake::StopOnPush {
        let g = cost(
            bad.neighbours
                .iter()
                .filter_map(|next| next.offer)
                .find(|offer| right.space.is_goal(offer.state))?
                .g,
        );
        return Some(say!(
            lang,
            "it stops on seeing the goal at cost {g}, while a cheaper way may still be waiting.",
            "목표를 비용 {g}에 보자마자 끝냅니다. 더 싼 길이 아직 대기 중일 수 있습니다."
        ));
    }
    let (neighbour, _) = good
        .neighbours
        .iter()
        .zip(&bad.neighbours)
        .find(|(good, bad)| good.fate != bad.fate)?;
    let offer = neighbour.offer?;
    let (cell, layer, g) = (offer.state.cell, offer.state.layer, cost(offer.g));
    Some(match (mistake, neighbour.fate) {
        (Mistake::FlatVisited, _) => say!(
            lang,
            "{cell} is new in layer {layer}, but the shared visited array has it marked, so it is skipped.",
            "{cell} 칸은 {layer}층에서는 처음인데, 같이 쓰는 방문 배열에 표시돼 있어 건너뜁니다."
        ),
        (Mistake::ExitIsWall, _) => say!(
            lang,
            "the exit {cell} is treated as a wall, though it is floor until the lever is pulled.",
            "레버 전의 출구 {cell} 칸은 평범한 길인데 벽으로 취급합니다."
        ),
        (Mistake::MarkOnPop, _) => say!(
            lang,
            "{cell} is already waiting but not yet marked, so it is queued again.",
            "{cell} 칸은 이미 큐에 있지만 방문 처리가 안 돼 또 들어갑니다."
        ),
        (Mistake::NeverLower, Fate::Lowered) => {
            let old = cost(right.entry_at(offer.state, offer.tick - 1)?.g);
            say!(
                lang,
                "{cell} waits at g={old}, and the cheaper way at g={g} is ignored.",
                "{cell} 칸이 g={old}에 대기 중인데 더 싼 길(g={g})을 무시합니다."
            )
        }
        _ => return None,
    })
}
