//! What each symbol of a grid means. Settings come first, then the problem, then common usage.

mod draft;

use std::sync::Arc;

use draft::Draft;
use strum::IntoEnumIterator;

use super::sheet::{Dialect, Sheet};
use super::tokens::is_number;
use super::{ReadError, Text, binary};
use crate::lang::{Phrase, excerpt, phrase};
use crate::maze::{
    Item, Moves, PROBLEMS, Pricing, Problem, ReadOptions, Rules, Spot, Symbols, Target, Tile, Unit,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Tile(Tile),
    Start,
    Goal,
    /// Floor with this number on it.
    Cost(u16),
}

const FLOOR: Meaning = Meaning::Tile(Tile::Floor);
const WALL: Meaning = Meaning::Tile(Tile::Wall);
const LEVER: Meaning = Meaning::Tile(Tile::Item(Item::Lever));

impl Meaning {
    pub(super) fn tile(self) -> Tile {
        if let Self::Tile(tile) = self {
            tile
        } else {
            Tile::Floor
        }
    }

    pub(super) fn cost(self) -> u16 {
        if let Self::Cost(cost) = self { cost } else { 1 }
    }
}

pub(super) struct Legend {
    pub problem: Option<Arc<Problem>>,
    pub rules: Rules,
    /// Symbols in the order they were explained, with some that the grid does not use.
    pub spelling: Vec<(String, Meaning)>,
    /// The meaning of each of the table's codes.
    pub by_code: Vec<Meaning>,
}

impl Legend {
    pub fn settle(text: &Text, sheet: &Sheet, options: &ReadOptions) -> Result<Self, ReadError> {
        let table = &sheet.table;
        let problem = options
            .problem
            .clone()
            .or_else(|| recognise(sheet, options));
        let rules = options.rules(
            problem
                .as_ref()
                .map_or_else(|| usual_rules(sheet, options), |problem| problem.rules),
        );
        let has_keys = options.keys.unwrap_or(
            rules.target == Target::AllKeys || problem.as_ref().is_some_and(|p| p.symbols.keys > 0),
        );
        let mut draft = Draft::new(table, has_keys);

        draft.take_settings(options);
        if rules.pricing == Pricing::PerCell {
            draft.take_numbers();
        }
        match (&problem, sheet.dialect) {
            (Some(problem), _) => draft.take_problem(&problem.symbols),
            (None, Dialect::MovingAi) => {
                draft.explain_each(".GS", FLOOR);
                draft.explain_each("@OTW", WALL);
            }
            (None, _) => draft.take_common_usage(text, options, has_keys)?,
        }
        if has_keys {
            draft.take_keys(
                problem
                    .as_ref()
                    .map(|problem| problem.symbols.keys)
                    .filter(|&keys| keys > 0)
                    .unwrap_or(26),
            );
        }
        let mut by_code = draft.meanings(text, problem.as_deref())?;
        for item in Item::iter() {
            let piece = Meaning::Tile(Tile::Item(item));
            if matches!(options.item(item), Some(Spot::Nowhere | Spot::At(_))) {
                by_code
                    .iter_mut()
                    .filter(|meaning| **meaning == piece)
                    .for_each(|meaning| *meaning = FLOOR);
            }
        }
        Ok(Self {
            problem,
            rules,
            spelling: draft.spelling,
            by_code,
        })
    }

    /// `1 floor, 0 wall`.
    pub fn describe(&self, sheet: &Sheet) -> Phrase {
        let used = |wanted: Meaning| {
            let symbols = sheet
                .table
                .symbols()
                .filter(|&(code, _)| self.by_code[code] == wanted);
            let name = |symbol: &str| {
                if symbol == " " {
                    phrase!("read-space")
                } else {
                    Phrase::verbatim(excerpt(symbol))
                }
            };
            let names: Vec<Phrase> = symbols
                .take(6)
                .map(|(_, symbol)| name(&symbol.text))
                .collect();
            (!names.is_empty()).then(|| Phrase::join(&names, " "))
        };
        let has_numbers = self
            .by_code
            .iter()
            .any(|meaning| matches!(meaning, Meaning::Cost(_)));
        let parts: Vec<Phrase> = [
            has_numbers.then(|| phrase!("read-numbers-are-costs")),
            used(FLOOR).map(|floor| phrase!("read-floor", floor)),
            used(WALL).map(|wall| phrase!("read-wall", wall)),
        ]
        .into_iter()
        .flatten()
        .collect();
        match sheet.dialect {
            Dialect::Drawing => {
                phrase!("read-drawing")
            }
            Dialect::Picture
                if self.by_code[usize::from(b'#')] == FLOOR && sheet.table.has("#") =>
            {
                phrase!("read-black-floor")
            }
            Dialect::Picture => phrase!("read-white-floor"),
            _ if parts.is_empty() => phrase!("read-no-walls"),
            _ => Phrase::join(&parts, ", "),
        }
    }
}

/// A lever among the symbols of the lever problem is that problem.
fn recognise(sheet: &Sheet, options: &ReadOptions) -> Option<Arc<Problem>> {
    let is_unsaid = options.open.is_none()
        && options.wall.is_none()
        && options.keys.is_none()
        && options.item(Item::Lever).is_none();
    if !is_unsaid || sheet.dialect != Dialect::Plain {
        return None;
    }
    PROBLEMS
        .iter()
        .find(|problem| {
            let Symbols {
                floor,
                wall,
                start,
                goal,
                ..
            } = &problem.symbols;
            let Some(lever) = problem.symbols.of_item(Item::Lever) else {
                return false;
            };
            let is = |text: &str, symbol: &str| text.eq_ignore_ascii_case(symbol);
            let symbols = || {
                sheet
                    .table
                    .symbols()
                    .map(|(_, symbol)| symbol.text.as_str())
            };
            symbols().any(|text| is(text, lever))
                && symbols().all(|text| {
                    is(text, lever) || [floor, wall, start, goal].iter().any(|own| is(text, own))
                })
        })
        .cloned()
}

fn usual_rules(sheet: &Sheet, options: &ReadOptions) -> Rules {
    match sheet.dialect {
        Dialect::MovingAi => Rules {
            moves: Moves::Eight,
            pricing: Pricing::ByDistance,
            unit: Unit::Cost,
            ..Rules::PLAIN
        },
        _ if sheet
            .table
            .symbols()
            .all(|(_, symbol)| is_number(&symbol.text)) =>
        {
            Rules {
                unit: Unit::Cells,
                ..Rules::PLAIN
            }
        }
        _ if binary::stray_marks(&sheet.table, options).is_some() => Rules {
            unit: Unit::Cells,
            ..Rules::PLAIN
        },
        _ => Rules::PLAIN,
    }
}
