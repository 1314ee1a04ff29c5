//! What a person says about a maze. Flags and the lines of a file's header are one table.

use super::{Cell, Moves, Named, Order, Pricing, Problem, Rules, Target, Unit};
use crate::lang::{Phrase, excerpt, phrase};

pub struct Setting {
    pub key: &'static str,
    pub value_name: &'static str,
    /// The value that the flag has when it stands alone.
    pub bare: Option<&'static str>,
    pub help: (&'static str, &'static str),
}

const fn valued(
    key: &'static str,
    value_name: &'static str,
    en: &'static str,
    ko: &'static str,
) -> Setting {
    Setting {
        key,
        value_name,
        bare: None,
        help: (en, ko),
    }
}

const fn switch(
    key: &'static str,
    value_name: &'static str,
    en: &'static str,
    ko: &'static str,
) -> Setting {
    Setting {
        key,
        value_name,
        bare: Some("yes"),
        help: (en, ko),
    }
}

#[rustfmt::skip]
pub const SETTINGS: &[Setting] = &[
    valued("problem", "NAME", "A judge's problem, which sets every rule (see `mazeviz problems`)", "규칙을 한 번에 정하는 문제 이름 (`mazeviz problems` 참고)"),
    valued("open", "SYMBOLS", "The symbols that are floor", "길을 뜻하는 기호"),
    valued("wall", "SYMBOLS", "The symbols that are wall", "벽을 뜻하는 기호"),
    valued("start", "ROW,COL", "The start, counted from 0, or its symbol; repeat for many", "시작 칸(0부터 셈) 또는 그 기호. 여러 번 쓸 수 있음"),
    valued("goal", "ROW,COL", "The goal, counted from 0, or its symbol; repeat for many", "도착 칸(0부터 셈) 또는 그 기호. 여러 번 쓸 수 있음"),
    switch("many-starts", "yes|no", "Start from every start symbol at once", "시작 기호가 있는 모든 칸에서 동시에 출발"),
    valued("until", "WHAT", "What ends the search: exit, border, keys, all", "탐색이 끝나는 조건: exit, border, keys, all"),
    valued("moves", "KIND", "4, 8, 8-cut (may cut corners), knight, slide", "4, 8, 8-cut(모서리 통과 가능), knight, slide"),
    valued("order", "UDLR", "The order in which neighbours are tried", "인접 칸을 살피는 순서"),
    switch("lever", "WHERE", "A lever to pull first: its symbol, ROW,COL or no", "먼저 당겨야 하는 레버: 기호, ROW,COL 또는 no"),
    switch("sword", "WHERE", "A sword that turns walls to floor: its symbol, ROW,COL or no", "벽을 지나게 해 주는 검: 기호, ROW,COL 또는 no"),
    switch("keys", "yes|no", "Lower-case letters are keys, and capitals their doors", "소문자는 열쇠, 대문자는 그 문"),
    valued("breaks", "K", "Break up to K walls", "벽을 K개까지 부술 수 있음"),
    switch("facing", "COST", "Go only ahead, east at first; a quarter turn costs COST (1 if not given)", "앞으로만 이동(처음은 동쪽). 90도 회전 비용은 COST(기본 1)"),
    valued("cost", "KIND", "moves (1 each), cells (the number on each), distance (a diagonal is √2)", "moves(이동마다 1), cells(칸에 적힌 수), distance(대각선은 √2)"),
    switch("start-cost", "yes|no", "With --cost cells, pay for the start cell too", "--cost cells일 때 시작 칸의 비용도 냄"),
    valued("count", "UNIT", "What the answer counts: moves, cells, cost", "답의 단위: moves, cells, cost"),
    valued("limit", "COST", "A path that costs more counts as no way", "비용이 이보다 크면 길이 없는 것으로 봄"),
];

/// Where a piece is.
#[derive(Clone, Debug, PartialEq)]
pub enum Spot {
    At(Cell),
    /// Wherever the grid has this symbol.
    Marked(String),
    /// Wherever the grid has the piece's usual symbol.
    Usual,
    Nowhere,
}

/// How to read a maze: the settings that the command line takes as flags.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(crate) problem: Option<&'static Problem>,
    pub(crate) open: Option<String>,
    pub(crate) wall: Option<String>,
    pub(crate) starts: Vec<Spot>,
    pub(crate) goals: Vec<Spot>,
    pub(crate) many_starts: Option<bool>,
    pub(crate) lever: Option<Spot>,
    pub(crate) sword: Option<Spot>,
    pub(crate) keys: Option<bool>,
    pub(crate) target: Option<Target>,
    pub(crate) breaks: Option<u32>,
    pub(crate) limit: Option<u32>,
    moves: Option<Moves>,
    order: Option<Order>,
    turn_cost: Option<Option<u16>>,
    pricing: Option<Pricing>,
    start_costs: Option<bool>,
    unit: Option<Unit>,
}

impl ReadOptions {
    /// Adds a setting, named like its flag: `with("problem", "boj-2206")`, `with("goal", "3,4")`.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, super::read::ReadError> {
        self.set(key, value)?;
        Ok(self)
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Phrase> {
        match key {
            "problem" => self.problem = Some(Problem::named(value)?),
            "open" => self.open = Some(value.to_owned()),
            "wall" => self.wall = Some(value.to_owned()),
            "start" => self.starts.push(spot(value)?),
            "goal" => self.goals.push(spot(value)?),
            "many-starts" => self.many_starts = Some(yes_or_no(value)?),
            "until" => self.target = Some(Target::from_name(value)?),
            "moves" => self.moves = Some(Moves::from_name(value)?),
            "order" => self.order = Some(Order::parse(value)?),
            "lever" => self.lever = Some(optional_spot(value)?),
            "sword" => self.sword = Some(optional_spot(value)?),
            "keys" => self.keys = Some(yes_or_no(value)?),
            "breaks" => self.breaks = Some(number(value, u32::MAX)?),
            "facing" => {
                self.turn_cost = Some(match yes_or_no(value) {
                    Ok(is_on) => is_on.then_some(1),
                    Err(_) => Some(number(value, u16::MAX.into())? as u16),
                });
            }
            "cost" => self.pricing = Some(Pricing::from_name(value)?),
            "start-cost" => self.start_costs = Some(yes_or_no(value)?),
            "count" => self.unit = Some(Unit::from_name(value)?),
            "limit" => self.limit = Some(number(value, u32::MAX)?),
            _ => {
                let (key, keys) = (
                    excerpt(key),
                    SETTINGS
                        .iter()
                        .map(|s| s.key)
                        .collect::<Vec<_>>()
                        .join(", "),
                );
                return Err(phrase!(
                    "there is no setting '{key}'; use title, about, {keys}",
                    "'{key}': 없는 설정입니다. 쓸 수 있는 설정: title, about, {keys}"
                ));
            }
        }
        Ok(())
    }

    /// Drops the settings that name cells, which fit only the maze they were given for.
    pub(crate) fn forget_cells(&mut self) {
        let is_cell = |spot: &Spot| matches!(spot, Spot::At(_));
        self.starts.retain(|spot| !is_cell(spot));
        self.goals.retain(|spot| !is_cell(spot));
        self.lever.take_if(|spot| is_cell(spot));
        self.sword.take_if(|spot| is_cell(spot));
    }

    /// These settings, with the gaps filled from `weaker`.
    pub(crate) fn over(&self, weaker: Self) -> Self {
        let mine = self.clone();
        let spots = |mine: Vec<Spot>, other| if mine.is_empty() { other } else { mine };
        Self {
            problem: mine.problem.or(weaker.problem),
            open: mine.open.or(weaker.open),
            wall: mine.wall.or(weaker.wall),
            starts: spots(mine.starts, weaker.starts),
            goals: spots(mine.goals, weaker.goals),
            many_starts: mine.many_starts.or(weaker.many_starts),
            lever: mine.lever.or(weaker.lever),
            sword: mine.sword.or(weaker.sword),
            keys: mine.keys.or(weaker.keys),
            target: mine.target.or(weaker.target),
            breaks: mine.breaks.or(weaker.breaks),
            limit: mine.limit.or(weaker.limit),
            moves: mine.moves.or(weaker.moves),
            order: mine.order.or(weaker.order),
            turn_cost: mine.turn_cost.or(weaker.turn_cost),
            pricing: mine.pricing.or(weaker.pricing),
            start_costs: mine.start_costs.or(weaker.start_costs),
            unit: mine.unit.or(weaker.unit),
        }
    }

    /// `usual`, changed wherever a setting says otherwise.
    pub(crate) fn rules(&self, usual: Rules) -> Rules {
        let pricing = self.pricing.unwrap_or(usual.pricing);
        let turn_cost = self.turn_cost.unwrap_or(usual.turn_cost);
        let moves_differ_in_cost = pricing != Pricing::PerMove || turn_cost.is_some();
        Rules {
            moves: self.moves.unwrap_or(usual.moves),
            order: self.order.unwrap_or(usual.order),
            breaks: self.breaks.unwrap_or(usual.breaks),
            turn_cost,
            pricing,
            start_costs: self.start_costs.unwrap_or(usual.start_costs),
            target: self.target.unwrap_or(if self.goals.is_empty() {
                usual.target
            } else {
                Target::Exit
            }),
            unit: self.unit.unwrap_or(if moves_differ_in_cost {
                Unit::Cost
            } else {
                usual.unit
            }),
            limit: self.limit.or(usual.limit),
        }
    }
}

fn yes_or_no(word: &str) -> Result<bool, Phrase> {
    match word.trim().to_ascii_lowercase().as_str() {
        "yes" | "on" | "true" => Ok(true),
        "no" | "off" | "false" => Ok(false),
        _ => {
            let word = excerpt(word);
            Err(phrase!(
                "'{word}' is neither yes nor no",
                "'{word}': yes 또는 no를 쓰세요"
            ))
        }
    }
}

fn number(word: &str, most: u32) -> Result<u32, Phrase> {
    word.trim()
        .parse()
        .ok()
        .filter(|&number| number <= most)
        .ok_or_else(|| {
            let word = excerpt(word);
            phrase!(
                "'{word}' is not a whole number from 0 to {most}",
                "'{word}': 0 이상 {most} 이하의 정수를 쓰세요"
            )
        })
}

fn optional_spot(text: &str) -> Result<Spot, Phrase> {
    match yes_or_no(text) {
        Ok(true) => Ok(Spot::Usual),
        Ok(false) => Ok(Spot::Nowhere),
        Err(_) => spot(text),
    }
}

fn spot(text: &str) -> Result<Spot, Phrase> {
    let text = text.trim();
    if text.chars().count() == 1 {
        return Ok(Spot::Marked(text.to_owned()));
    }
    let numbers = text
        .trim_matches(['(', ')', '[', ']'])
        .split([',', ' '])
        .filter(|part| !part.is_empty());
    if let [Ok(row), Ok(col)] = numbers.map(str::parse).collect::<Vec<_>>()[..] {
        return Ok(Spot::At(Cell { row, col }));
    }
    let text = excerpt(text);
    Err(phrase!(
        "'{text}' is not a cell; write ROW,COL counted from 0, such as 2,5, or one symbol of the grid",
        "'{text}': 칸이 아닙니다. 2,5처럼 0부터 센 ROW,COL이나 격자의 기호 하나를 쓰세요"
    ))
}
