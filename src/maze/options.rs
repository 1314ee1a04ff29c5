//! What a person says about a maze. Flags and the lines of a file's header are one table.

use super::{Cell, Moves, Named, Order, Pricing, Problem, Rules, Target, Unit};
use crate::lang::{Phrase, Wording, excerpt, phrase, wording};

pub struct Setting {
    pub key: &'static str,
    pub value_name: &'static str,
    /// The value that the flag has when it stands alone.
    pub bare: Option<&'static str>,
    pub help: Wording,
}

const fn valued(key: &'static str, value_name: &'static str, help: Wording) -> Setting {
    Setting {
        key,
        value_name,
        bare: None,
        help,
    }
}

const fn switch(key: &'static str, value_name: &'static str, help: Wording) -> Setting {
    Setting {
        key,
        value_name,
        bare: Some("yes"),
        help,
    }
}

#[rustfmt::skip]
pub const SETTINGS: &[Setting] = &[
    valued("problem", "NAME", wording!("setting-problem")),
    valued("open", "SYMBOLS", wording!("setting-open")),
    valued("wall", "SYMBOLS", wording!("setting-wall")),
    valued("start", "ROW,COL", wording!("setting-start")),
    valued("goal", "ROW,COL", wording!("setting-goal")),
    switch("many-starts", "yes|no", wording!("setting-many-starts")),
    valued("until", "WHAT", wording!("setting-until")),
    valued("moves", "KIND", wording!("setting-moves")),
    valued("order", "UDLR", wording!("setting-order")),
    switch("lever", "WHERE", wording!("setting-lever")),
    switch("sword", "WHERE", wording!("setting-sword")),
    switch("keys", "yes|no", wording!("setting-keys")),
    valued("breaks", "K", wording!("setting-breaks")),
    switch("facing", "COST", wording!("setting-facing")),
    valued("cost", "KIND", wording!("setting-cost")),
    switch("start-cost", "yes|no", wording!("setting-start-cost")),
    valued("count", "UNIT", wording!("setting-count")),
    valued("limit", "COST", wording!("setting-limit")),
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
                return Err(phrase!("setting-unknown", key, keys));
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
            Err(phrase!("setting-not-yes-or-no", word))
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
            phrase!("setting-not-a-number", word, most)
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
    Err(phrase!("setting-not-a-cell", text))
}
