//! How a search ended.

use super::names;
use crate::lang::Lang;
use crate::maze::Target;
use crate::search::{Algorithm, MOST_DUPLICATES, Mistake, NoWay, Outcome, Setup, Solver, Space};
use crate::view::pairs::{plural, say};

/// `16 moves`, or `no way (-1)`.
pub fn brief(lang: Lang, solver: &Solver) -> String {
    match (solver.answer(), solver.outcome()) {
        (Some(answer), _) => names::amount(lang, solver.space.maze.rules.unit, answer),
        (None, Some(Outcome::GaveUp)) => lang.pick("stopped", "중단").into(),
        (None, _) => lang.pick("no way (-1)", "길 없음(-1)").into(),
    }
}

/// Why a finished search has no answer.
pub fn why_none(lang: Lang, solver: &Solver) -> Option<String> {
    let space = &solver.space;
    let is_only_walls =
        space.maze.rules.moves != crate::maze::Moves::Slide && solver.setup.variant.is_none();
    Some(match solver.outcome()? {
        Outcome::Found(_) | Outcome::Covered(_) => return None,
        Outcome::TooCostly(goal) => {
            let (cost, limit) = (
                names::cost(space, goal.g),
                space.maze.rules.limit.unwrap_or(0),
            );
            say!(
                lang,
                "The way found takes {cost}, which is over the limit of {limit}.",
                "찾은 길의 비용({cost})이 제한({limit})을 넘습니다."
            )
        }
        Outcome::GaveUp if solver.setup.mistake() == Some(Mistake::MarkOnPop) => say!(
            lang,
            "Stopped at the bound of {MOST_DUPLICATES} queue entries. The answer would stay right; the harm is time and memory.",
            "큐에 넣은 횟수가 한도({MOST_DUPLICATES})에 닿아 멈췄습니다. 답은 맞게 나오지만 시간과 메모리를 낭비합니다."
        ),
        Outcome::GaveUp => say!(
            lang,
            "Stopped: this run is too long to record. Use a smaller maze.",
            "기록하기에 너무 길어 멈췄습니다. 더 작은 미로를 쓰세요."
        ),
        Outcome::NoWay(why) => match why {
            NoWay::NoStart => say!(lang, "There is no start.", "시작 칸이 없습니다."),
            NoWay::StartIsWall => say!(lang, "The start is a wall.", "시작 칸이 벽입니다."),
            NoWay::ExitIsWall => say!(lang, "The exit is a wall.", "도착 칸이 벽입니다."),
            NoWay::LeverOutOfReach if is_only_walls => {
                say!(
                    lang,
                    "The lever is walled off.",
                    "레버가 벽에 막혀 있습니다."
                )
            }
            NoWay::LeverOutOfReach => {
                say!(
                    lang,
                    "The search never got to the lever.",
                    "탐색이 레버에 닿지 못했습니다."
                )
            }
            NoWay::ExitOutOfReach if space.maze.rules.target == Target::Border => {
                say!(
                    lang,
                    "No way leads to the border.",
                    "테두리로 나가는 길이 없습니다."
                )
            }
            NoWay::ExitOutOfReach if is_only_walls => {
                say!(lang, "The exit is walled off.", "출구가 막혀 있습니다.")
            }
            NoWay::ExitOutOfReach => {
                say!(
                    lang,
                    "The search never reached the exit.",
                    "출구에 도달하지 못했습니다."
                )
            }
            NoWay::KeysOutOfReach => {
                say!(
                    lang,
                    "Some key cannot be reached.",
                    "닿을 수 없는 열쇠가 있습니다."
                )
            }
            NoWay::CellsOutOfReach(count) => {
                let cells = plural(count, "cell");
                say!(
                    lang,
                    "{cells} cannot be reached.",
                    "닿지 못하는 칸이 {count}개 있습니다."
                )
            }
        },
    })
}

/// Why a search does not promise the shortest path, if it does not.
pub fn warning(lang: Lang, setup: Setup, space: &Space) -> Option<String> {
    if setup.is_exact(space) || setup.variant.is_some() {
        return None;
    }
    let name = names::algorithm(lang, setup.algorithm);
    let heuristic = names::heuristic(lang, setup.heuristic);
    Some(match setup.algorithm {
        Algorithm::AStar => say!(
            lang,
            "the {heuristic} estimate can be too large under these rules, so A* does not promise the shortest path",
            "이 규칙에서는 {heuristic} 추정값이 실제보다 클 수 있어 A*가 최단 거리를 보장하지 않습니다"
        ),
        Algorithm::Bfs | Algorithm::ZeroOneBfs => say!(
            lang,
            "with these costs, {name} does not promise the shortest path; dijkstra does",
            "이런 비용에서는 {name}가 최단 거리를 보장하지 않습니다. dijkstra를 쓰세요"
        ),
        _ => {
            say!(
                lang,
                "{name} does not promise the shortest path",
                "{name}는 최단 거리를 보장하지 않습니다"
            )
        }
    })
}
