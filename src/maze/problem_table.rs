//! The judges' problems, as data. A new one is a new row here and nothing else.

use super::Promise::*;
use super::{
    Extra, Form, Items, Moves, Order, Pricing, Problem, Rules, Says, Size, Symbols, Target, Unit,
};

const NO_SYMBOLS: Symbols = Symbols {
    floor: "",
    wall: "",
    start: "",
    goal: "",
    lever: "",
    sword: "",
    keys: 0,
};
const ONE_IS_FLOOR: Symbols = Symbols {
    floor: "1",
    wall: "0",
    ..NO_SYMBOLS
};
const ZERO_IS_FLOOR: Symbols = Symbols {
    floor: "0",
    wall: "1",
    ..NO_SYMBOLS
};
const DOT_IS_FLOOR: Symbols = Symbols {
    floor: ".",
    wall: "#",
    ..NO_SYMBOLS
};

const COUNT_CELLS: Rules = Rules {
    unit: Unit::Cells,
    ..Rules::PLAIN
};
const SUM_DIGITS: Rules = Rules {
    pricing: Pricing::PerCell,
    unit: Unit::Cost,
    ..Rules::PLAIN
};
const SLIDE: Rules = Rules {
    moves: Moves::Slide,
    ..Rules::PLAIN
};
const FLOOD: Rules = Rules {
    target: Target::Everything,
    ..Rules::PLAIN
};

const START: Extra = Extra::Start {
    name: "start",
    counted_from: 0,
};
const DESTINATION: Extra = Extra::Goal {
    name: "destination",
    counted_from: 0,
};

const fn call(function: &'static str, grid: &'static str, items: Items) -> Form {
    Form::Call {
        function,
        grid,
        items,
    }
}

const USUAL: Problem = Problem {
    name: "",
    summary: ("", ""),
    symbols: ZERO_IS_FLOOR,
    rules: Rules::PLAIN,
    form: Form::Rows {
        size: Size::RowsCols,
        spaced: false,
    },
    extras: &[],
    says: Says::NumberOr("-1"),
    sides: (1, 100),
    promises: &[],
};

pub static PROBLEMS: &[Problem] = &[
    Problem {
        name: "programmers-1844",
        summary: ("corner to corner on a 0/1 map", "게임 맵 최단거리"),
        symbols: ONE_IS_FLOOR,
        rules: COUNT_CELLS,
        form: call("solution", "maps", Items::Numbers),
        promises: &[EndsDiffer],
        ..USUAL
    },
    Problem {
        name: "programmers-159993",
        summary: (
            "pull the lever, then exit",
            "미로 탈출 (레버를 당긴 뒤 출구로)",
        ),
        symbols: Symbols {
            floor: "O",
            wall: "X",
            start: "S",
            goal: "E",
            lever: "L",
            ..NO_SYMBOLS
        },
        rules: Rules {
            order: Order::LURD,
            ..Rules::PLAIN
        },
        form: call("solution", "maps", Items::Strings),
        sides: (5, 100),
        ..USUAL
    },
    Problem {
        name: "programmers-169199",
        summary: ("a robot slides until stopped", "리코쳇 로봇"),
        symbols: Symbols {
            floor: ".",
            wall: "D",
            start: "R",
            goal: "G",
            ..NO_SYMBOLS
        },
        rules: SLIDE,
        form: call("solution", "board", Items::Strings),
        sides: (3, 100),
        ..USUAL
    },
    Problem {
        name: "boj-2178",
        summary: ("corner to corner, always solvable", "미로 탐색"),
        symbols: ONE_IS_FLOOR,
        rules: COUNT_CELLS,
        sides: (2, 100),
        promises: &[Solvable],
        ..USUAL
    },
    Problem {
        name: "boj-2206",
        summary: ("break up to one wall", "벽 부수고 이동하기"),
        rules: Rules {
            breaks: 1,
            ..COUNT_CELLS
        },
        sides: (1, 1000),
        ..USUAL
    },
    Problem {
        name: "boj-14442",
        summary: ("break up to K walls", "벽 부수고 이동하기 2"),
        rules: COUNT_CELLS,
        extras: &[Extra::Breaks { most: 10 }],
        sides: (1, 1000),
        ..USUAL
    },
    Problem {
        name: "boj-17836",
        summary: ("a sword opens every wall; a time limit", "공주님을 구해라!"),
        symbols: Symbols {
            sword: "2",
            ..ZERO_IS_FLOOR
        },
        form: Form::Rows {
            size: Size::RowsCols,
            spaced: true,
        },
        extras: &[Extra::Limit { most: 10_000 }],
        says: Says::NumberOr("Fail"),
        sides: (3, 100),
        ..USUAL
    },
    Problem {
        name: "boj-1194",
        summary: ("keys, doors and the nearest exit", "달이 차오른다, 가자."),
        symbols: Symbols {
            start: "0",
            goal: "1",
            keys: 6,
            ..DOT_IS_FLOOR
        },
        sides: (1, 50),
        promises: &[ManyExits],
        ..USUAL
    },
    Problem {
        name: "boj-7576",
        summary: ("ripeness spreads from many starts", "토마토"),
        symbols: Symbols {
            floor: "0",
            wall: "-1",
            start: "1",
            ..NO_SYMBOLS
        },
        rules: FLOOD,
        form: Form::Rows {
            size: Size::ColsRows,
            spaced: true,
        },
        sides: (2, 1000),
        promises: &[ManyStarts],
        ..USUAL
    },
    Problem {
        name: "boj-1261",
        summary: ("each cell costs 0 or 1", "알고스팟"),
        symbols: NO_SYMBOLS,
        rules: SUM_DIGITS,
        form: Form::Rows {
            size: Size::ColsRows,
            spaced: false,
        },
        promises: &[Digits(0, 1), FreeCorners],
        ..USUAL
    },
    Problem {
        name: "boj-4485",
        summary: (
            "each cell costs its digit, the start too",
            "녹색 옷 입은 애가 젤다지?",
        ),
        symbols: NO_SYMBOLS,
        rules: Rules {
            start_costs: true,
            ..SUM_DIGITS
        },
        form: Form::SquareCases,
        says: Says::Numbered,
        sides: (2, 125),
        promises: &[Digits(0, 9), Square],
        ..USUAL
    },
    Problem {
        name: "boj-7562",
        summary: ("a knight on an empty board", "나이트의 이동"),
        symbols: Symbols {
            floor: ".",
            ..NO_SYMBOLS
        },
        rules: Rules {
            moves: Moves::Knight,
            ..Rules::PLAIN
        },
        form: Form::Boards,
        extras: &[START, DESTINATION],
        sides: (4, 300),
        promises: &[Square],
        ..USUAL
    },
    Problem {
        name: "leetcode-1091",
        summary: (
            "eight moves, corners cut",
            "여덟 방향 이동, 모서리 통과 가능",
        ),
        rules: Rules {
            moves: Moves::EightCutting,
            ..COUNT_CELLS
        },
        form: call("shortestPathBinaryMatrix", "grid", Items::Numbers),
        promises: &[Square, CornersMayBeWalls],
        ..USUAL
    },
    Problem {
        name: "leetcode-1293",
        summary: ("remove up to k obstacles", "장애물을 k개까지 없애기"),
        form: call("shortestPath", "grid", Items::Numbers),
        extras: &[Extra::Breaks { most: 1600 }],
        sides: (1, 40),
        promises: &[BreaksWithinArea],
        ..USUAL
    },
    Problem {
        name: "leetcode-864",
        summary: ("collect every key", "열쇠 모두 모으기"),
        symbols: Symbols {
            start: "@",
            keys: 6,
            ..DOT_IS_FLOOR
        },
        rules: Rules {
            target: Target::AllKeys,
            ..Rules::PLAIN
        },
        form: call("shortestPathAllKeys", "grid", Items::Strings),
        sides: (1, 30),
        promises: &[PairedKeys],
        ..USUAL
    },
    Problem {
        name: "leetcode-1926",
        summary: (
            "the nearest way out at the border",
            "가장 가까운 테두리 출구",
        ),
        symbols: Symbols {
            wall: "+",
            ..DOT_IS_FLOOR
        },
        rules: Rules {
            target: Target::Border,
            ..Rules::PLAIN
        },
        form: call("nearestExit", "maze", Items::Chars),
        extras: &[Extra::Start {
            name: "entrance",
            counted_from: 0,
        }],
        ..USUAL
    },
    Problem {
        name: "leetcode-994",
        summary: ("rot spreads from many starts", "썩어 가는 오렌지"),
        symbols: Symbols {
            start: "2",
            ..ONE_IS_FLOOR
        },
        rules: FLOOD,
        form: call("orangesRotting", "grid", Items::Numbers),
        sides: (1, 10),
        promises: &[ManyStarts, StartOptional],
        ..USUAL
    },
    Problem {
        name: "leetcode-490",
        summary: (
            "can a rolling ball stop on the goal?",
            "구르는 공이 목적지에 멈출 수 있는가",
        ),
        rules: SLIDE,
        form: call("hasPath", "maze", Items::Numbers),
        extras: &[START, DESTINATION],
        says: Says::TrueOrFalse,
        promises: &[EndsDiffer],
        ..USUAL
    },
    Problem {
        name: "leetcode-505",
        summary: (
            "a rolling ball's shortest distance",
            "구르는 공의 최단 거리",
        ),
        rules: Rules {
            pricing: Pricing::ByDistance,
            unit: Unit::Cost,
            ..SLIDE
        },
        form: call("shortestDistance", "maze", Items::Numbers),
        extras: &[START, DESTINATION],
        promises: &[EndsDiffer],
        ..USUAL
    },
    Problem {
        name: "cses-1193",
        summary: (
            "from A to B, with the path spelled out",
            "A에서 B까지, 경로도 출력",
        ),
        symbols: Symbols {
            start: "A",
            goal: "B",
            ..DOT_IS_FLOOR
        },
        says: Says::YesAndPath,
        sides: (1, 1000),
        ..USUAL
    },
    Problem {
        name: "atcoder-abc007c",
        summary: (
            "a walled maze, ends counted from 1",
            "벽으로 둘러싸인 미로, 좌표는 1부터",
        ),
        symbols: DOT_IS_FLOOR,
        extras: &[
            Extra::Start {
                name: "start",
                counted_from: 1,
            },
            Extra::Goal {
                name: "goal",
                counted_from: 1,
            },
        ],
        sides: (3, 50),
        promises: &[Solvable, WalledRound, EndsDiffer],
        ..USUAL
    },
    Problem {
        name: "aoc-2021-15",
        summary: (
            "each cell entered costs its digit",
            "들어가는 칸의 숫자가 비용",
        ),
        symbols: NO_SYMBOLS,
        rules: SUM_DIGITS,
        form: Form::Rows {
            size: Size::Unstated,
            spaced: false,
        },
        sides: (2, 4096),
        promises: &[Digits(1, 9)],
        ..USUAL
    },
    Problem {
        name: "aoc-2024-16",
        summary: ("a step costs 1, a turn 1000", "한 칸 전진은 1, 회전은 1000"),
        symbols: Symbols {
            start: "S",
            goal: "E",
            ..DOT_IS_FLOOR
        },
        rules: Rules {
            turn_cost: Some(1000),
            unit: Unit::Cost,
            ..Rules::PLAIN
        },
        form: Form::Rows {
            size: Size::Unstated,
            spaced: false,
        },
        sides: (4, 4096),
        promises: &[Solvable, WalledRound],
        ..USUAL
    },
];
