//! The judges' problems, as data. A new one is a new row here and nothing else.

use super::Promise::*;
use super::{
    Extra, Form, Item, Items, Moves, Order, Pricing, Problem, Rules, Says, Size, Symbols, Target,
    Unit,
};
use crate::lang::wording;

const NO_SYMBOLS: Symbols = Symbols {
    floor: "",
    wall: "",
    start: "",
    goal: "",
    items: &[],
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
    summary: |_| String::new(),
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
        summary: wording!("problem-programmers-1844"),
        symbols: ONE_IS_FLOOR,
        rules: COUNT_CELLS,
        form: call("solution", "maps", Items::Numbers),
        promises: &[EndsDiffer],
        ..USUAL
    },
    Problem {
        name: "programmers-159993",
        summary: wording!("problem-programmers-159993"),
        symbols: Symbols {
            floor: "O",
            wall: "X",
            start: "S",
            goal: "E",
            items: &[(Item::Lever, "L")],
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
        summary: wording!("problem-programmers-169199"),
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
        summary: wording!("problem-boj-2178"),
        symbols: ONE_IS_FLOOR,
        rules: COUNT_CELLS,
        sides: (2, 100),
        promises: &[Solvable],
        ..USUAL
    },
    Problem {
        name: "boj-2206",
        summary: wording!("problem-boj-2206"),
        rules: Rules {
            breaks: 1,
            ..COUNT_CELLS
        },
        sides: (1, 1000),
        ..USUAL
    },
    Problem {
        name: "boj-14442",
        summary: wording!("problem-boj-14442"),
        rules: COUNT_CELLS,
        extras: &[Extra::Breaks { most: 10 }],
        sides: (1, 1000),
        ..USUAL
    },
    Problem {
        name: "boj-17836",
        summary: wording!("problem-boj-17836"),
        symbols: Symbols {
            items: &[(Item::Sword, "2")],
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
        summary: wording!("problem-boj-1194"),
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
        summary: wording!("problem-boj-7576"),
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
        summary: wording!("problem-boj-1261"),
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
        summary: wording!("problem-boj-4485"),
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
        summary: wording!("problem-boj-7562"),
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
        summary: wording!("problem-leetcode-1091"),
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
        summary: wording!("problem-leetcode-1293"),
        form: call("shortestPath", "grid", Items::Numbers),
        extras: &[Extra::Breaks { most: 1600 }],
        sides: (1, 40),
        promises: &[BreaksWithinArea],
        ..USUAL
    },
    Problem {
        name: "leetcode-864",
        summary: wording!("problem-leetcode-864"),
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
        summary: wording!("problem-leetcode-1926"),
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
        summary: wording!("problem-leetcode-994"),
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
        summary: wording!("problem-leetcode-490"),
        rules: SLIDE,
        form: call("hasPath", "maze", Items::Numbers),
        extras: &[START, DESTINATION],
        says: Says::TrueOrFalse,
        promises: &[EndsDiffer],
        ..USUAL
    },
    Problem {
        name: "leetcode-505",
        summary: wording!("problem-leetcode-505"),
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
        summary: wording!("problem-cses-1193"),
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
        summary: wording!("problem-atcoder-abc007c"),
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
        summary: wording!("problem-aoc-2021-15"),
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
        summary: wording!("problem-aoc-2024-16"),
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
