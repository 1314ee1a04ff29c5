//! The one key table. It handles the keys, fills the hint line and lists them under `?`.

use super::Action::{self, *};
use super::Context::{self, Help, Menu, Picker, Quiz, Watch};
use super::Key::{self, Arrow, Char, Ctrl, End, Enter, Esc, Home, ShiftArrow, Tab};
use super::{Binding, Brush};
use crate::maze::Side::{Down, Left, Right, Up};

const WATCH: &[Context] = &[Watch];
const EDIT: &[Context] = &[Context::Edit];
const GRIDS: &[Context] = &[Watch, Quiz, Context::Edit];
const SCREENS: &[Context] = &[Watch, Quiz, Context::Edit, Picker];
const ANYWHERE: &[Context] = &[Watch, Quiz, Context::Edit, Picker, Menu, Help];

type Words = (&'static str, &'static str);

const fn row(
    contexts: &'static [Context],
    label: &'static str,
    keys: &'static [(Key, Action)],
    help: Words,
) -> Binding {
    Binding {
        contexts,
        keys,
        label,
        help,
        hint: None,
    }
}

impl Binding {
    const fn hinted(self, english: &'static str, korean: &'static str) -> Self {
        Self {
            hint: Some((english, korean)),
            ..self
        }
    }
}

const fn cost(digit: u8) -> (Key, Action) {
    (Char((b'0' + digit) as char), TakeBrush(Brush::Cost(digit)))
}

static COSTS: [(Key, Action); 10] = [
    cost(0),
    cost(1),
    cost(2),
    cost(3),
    cost(4),
    cost(5),
    cost(6),
    cost(7),
    cost(8),
    cost(9),
];

#[rustfmt::skip]
pub static KEY_TABLE: &[Binding] = &[
    row(WATCH, "Space", &[(Char(' '), PlayPause)], ("play, pause", "재생, 일시 정지")).hinted("play", "재생"),
    row(WATCH, "←→ (h l)", &[(Arrow(Right), NextTick), (Char('l'), NextTick), (Arrow(Left), PreviousTick), (Char('h'), PreviousTick)], ("a tick", "한 틱씩")).hinted("tick", "틱"),
    row(WATCH, ", .", &[(Char('.'), NextNeighbour), (Char(','), PreviousNeighbour)], ("a neighbour", "인접 칸 하나씩")).hinted("neighbour", "인접 칸"),
    row(WATCH, "[ ]", &[(Char(']'), NextWave), (Char('['), PreviousWave)], ("a wave", "같은 거리 묶음씩")).hinted("wave", "거리"),
    row(WATCH, "r", &[(Char('r'), ToggleRace)], ("race on, off", "겨루기 켜기, 끄기")).hinted("race", "겨루기"),
    row(WATCH, "+ -", &[(Char('+'), Faster), (Char('='), Faster), (Char('-'), Slower)], ("speed", "속도")).hinted("speed", "속도"),
    row(WATCH, "Home End (g G)", &[(Home, GoTo(0)), (Char('g'), GoTo(0)), (End, GoTo(u32::MAX)), (Char('G'), GoTo(u32::MAX))], ("start, end", "처음, 끝")),
    row(WATCH, "v", &[(Char('v'), NextLayerOpening)], ("to the next layer", "새 층이 열리는 틱으로")),
    row(&[Watch, Context::Edit], "a", &[(Char('a'), NextAlgorithm)], ("next algorithm", "다음 알고리즘")),
    row(WATCH, "u", &[(Char('u'), NextHeuristic)], ("next heuristic", "다음 휴리스틱")),
    row(WATCH, "t", &[(Char('t'), NextTies)], ("next rule for ties", "다음 동점 처리")),
    row(WATCH, "o", &[(Char('o'), NextOrder)], ("next neighbour order", "다음 탐색 순서")),
    row(WATCH, "s", &[(Char('s'), ToggleShortest)], ("all shortest paths", "모든 최단 경로")),
    row(WATCH, "p", &[(Char('p'), StartQuiz)], ("quiz: predict a step", "퀴즈: 다음 단계 맞히기")).hinted("quiz", "퀴즈"),
    row(WATCH, "m", &[(Char('m'), ListMistakes)], ("classic mistakes", "흔한 실수")).hinted("mistakes", "실수"),
    row(WATCH, "w", &[(Char('w'), ToggleTwoSearches)], ("race two searches", "두 번 탐색과 겨루기")),
    row(WATCH, "d", &[(Char('d'), GoToDifference)], ("first difference", "처음 달라지는 틱으로")),
    row(WATCH, "i", &[(Char('i'), InspectTaken)], ("inspect (or click)", "칸 살펴보기 (클릭)")),
    row(WATCH, "Esc", &[(Esc, Back)], ("stop inspecting", "살펴보기 닫기")),
    row(WATCH, "e", &[(Char('e'), Edit)], ("edit the maze", "미로 편집")).hinted("edit", "편집"),
    row(WATCH, "n", &[(Char('n'), Generate)], ("another maze", "새 미로 만들기")),
    row(WATCH, "b", &[(Char('b'), ListSamples)], ("built-in mazes", "내장 미로")),
    row(WATCH, "c", &[(Char('c'), NextCase)], ("the file's next case", "파일의 다음 케이스")),
    row(WATCH, "Shift ←↑↓→", &[
        (ShiftArrow(Left), Pan(Left)), (ShiftArrow(Down), Pan(Down)), (ShiftArrow(Up), Pan(Up)), (ShiftArrow(Right), Pan(Right)),
        (Arrow(Down), Pan(Down)), (Arrow(Up), Pan(Up)),
        (Char('H'), Pan(Left)), (Char('J'), Pan(Down)), (Char('K'), Pan(Up)), (Char('L'), Pan(Right)),
    ], ("pan (also H J K L)", "화면 이동 (H J K L)")),
    row(WATCH, "f", &[(Char('f'), Follow)], ("follow the search", "탐색 따라가기")),

    row(&[Quiz], "← →", &[(Arrow(Left), Select(-1)), (Arrow(Up), Select(-1)), (Arrow(Right), Select(1)), (Arrow(Down), Select(1))], ("choose (or click)", "고르기 (클릭도 가능)")).hinted("choose", "고르기"),
    row(&[Quiz], "Space", &[(Char(' '), Toggle)], ("pick a neighbour", "인접 칸 체크")).hinted("pick", "체크"),
    row(&[Quiz], "Enter", &[(Enter, Confirm)], ("answer, then go on", "답하기, 다음 문제")).hinted("answer", "답하기"),
    row(&[Quiz], "s", &[(Char('s'), SaveQuiz)], ("save the answers", "문제와 답 저장")).hinted("save", "저장"),
    row(&[Quiz], "Esc", &[(Esc, Back)], ("leave the quiz", "퀴즈 끝내기")).hinted("leave", "끝내기"),

    row(EDIT, "←↑↓→ (hjkl)", &[
        (Arrow(Left), MoveCursor(Left)), (Arrow(Down), MoveCursor(Down)), (Arrow(Up), MoveCursor(Up)), (Arrow(Right), MoveCursor(Right)),
        (Char('h'), MoveCursor(Left)), (Char('j'), MoveCursor(Down)), (Char('k'), MoveCursor(Up)), (Char('l'), MoveCursor(Right)),
    ], ("move the cursor", "커서 이동")),
    row(EDIT, "Space", &[(Char(' '), Confirm), (Enter, Confirm)], ("paint, erase (drag)", "칠하기, 지우기 (드래그)")).hinted("paint", "칠하기"),
    row(EDIT, "Shift ←↑↓→", &[
        (ShiftArrow(Left), MoveAndPaint(Left)), (ShiftArrow(Down), MoveAndPaint(Down)), (ShiftArrow(Up), MoveAndPaint(Up)), (ShiftArrow(Right), MoveAndPaint(Right)),
        (Char('H'), MoveAndPaint(Left)), (Char('J'), MoveAndPaint(Down)), (Char('K'), MoveAndPaint(Up)), (Char('L'), MoveAndPaint(Right)),
    ], ("move and paint", "이동하며 칠하기")),
    row(EDIT, "w", &[(Char('w'), TakeBrush(Brush::Wall)), (Char('#'), TakeBrush(Brush::Wall))], ("brush: wall", "붓: 벽")),
    row(EDIT, "f", &[(Char('f'), TakeBrush(Brush::Floor)), (Char('.'), TakeBrush(Brush::Floor))], ("brush: floor", "붓: 길")),
    row(EDIT, "s", &[(Char('s'), TakeBrush(Brush::Start))], ("brush: start", "붓: 시작")),
    row(EDIT, "e", &[(Char('e'), TakeBrush(Brush::Exit))], ("brush: exit", "붓: 출구")),
    row(EDIT, "v", &[(Char('v'), TakeBrush(Brush::Lever))], ("brush: lever", "붓: 레버")),
    row(EDIT, "y", &[(Char('y'), TakeBrush(Brush::Key))], ("brush: key", "붓: 열쇠")),
    row(EDIT, "d", &[(Char('d'), TakeBrush(Brush::Door))], ("brush: door", "붓: 문")),
    row(EDIT, "!", &[(Char('!'), TakeBrush(Brush::Sword))], ("brush: sword", "붓: 검")),
    row(EDIT, "0-9", &COSTS, ("brush: cost", "붓: 비용")),
    row(EDIT, "n", &[(Char('n'), NextLetter)], ("next key letter", "다음 열쇠 글자")),
    row(EDIT, "u r", &[(Char('u'), Undo), (Char('r'), Redo), (Char('U'), Redo), (Ctrl('r'), Redo), (Ctrl('y'), Redo)], ("undo, redo", "실행 취소, 다시 실행")).hinted("undo, redo", "되돌리기, 다시"),
    row(EDIT, "Ctrl-S", &[(Ctrl('s'), Save)], ("save", "저장")).hinted("save", "저장"),
    row(EDIT, "Esc", &[(Esc, Back)], ("watch the search", "탐색 보기")).hinted("watch", "탐색 보기"),
    row(EDIT, "[ ]", &[(Char('['), Resize { rows: 0, cols: -1 }), (Char(']'), Resize { rows: 0, cols: 1 })], ("fewer, more columns", "열 줄이기, 늘리기")).hinted("columns", "열"),
    row(EDIT, "{ }", &[(Char('{'), Resize { rows: -1, cols: 0 }), (Char('}'), Resize { rows: 1, cols: 0 })], ("fewer, more rows", "행 줄이기, 늘리기")).hinted("rows", "행"),
    row(WATCH, "Ctrl-S", &[(Ctrl('s'), Save)], ("save the maze", "미로 저장")),

    row(&[Picker, Menu, Help], "↑ ↓", &[(Arrow(Up), Select(-1)), (Char('k'), Select(-1)), (Arrow(Down), Select(1)), (Char('j'), Select(1))], ("move", "이동")).hinted("move", "이동"),
    row(&[Picker, Menu], "Enter", &[(Enter, Confirm), (Char(' '), Confirm)], ("choose", "선택")).hinted("choose", "선택"),
    row(&[Picker, Menu, Help], "Esc", &[(Esc, Back)], ("close", "닫기")).hinted("close", "닫기"),
    row(&[Menu], "q", &[(Char('q'), Back)], ("close", "닫기")),

    row(GRIDS, "z x", &[(Char('z'), ZoomIn), (Char('x'), ZoomOut), (Char('Z'), ZoomOut)], ("zoom in, out (wheel)", "확대, 축소 (휠)")).hinted("zoom", "확대"),
    row(GRIDS, "Tab", &[(Tab, NextLayer)], ("show the next layer", "다음 층 보기")),
    row(SCREENS, "P", &[(Char('P'), SaveScreen)], ("save a picture", "화면을 그림으로 저장")),
    row(SCREENS, "T", &[(Char('T'), ToggleTheme)], ("dark, light", "어두운, 밝은 테마")),
    row(SCREENS, "M", &[(Char('M'), ToggleMouse)], ("mouse on, off", "마우스 켜기, 끄기")),
    row(ANYWHERE, "Ctrl-Z", &[(Ctrl('z'), Suspend)], ("suspend", "잠시 셸로 나가기")),
    row(ANYWHERE, "Ctrl-C", &[(Ctrl('c'), Quit)], ("quit", "종료")),
    row(&[Watch, Quiz, Context::Edit, Picker, Help], "?", &[(Char('?'), ToggleHelp)], ("all keys", "모든 키")).hinted("keys", "도움말"),
    row(&[Watch, Quiz, Context::Edit, Picker, Help], "q", &[(Char('q'), Quit)], ("quit", "종료")).hinted("quit", "종료"),
];
