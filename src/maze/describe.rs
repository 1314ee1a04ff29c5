//! A maze's rules in a few words, for the title bar and for `solve`'s note.

use super::{Cell, Inventory, Maze, Moves, Pricing, Side, Target, Unit};
use crate::lang::{Lang, Phrase, phrase, say};

impl Maze {
    /// Every rule that differs from a plain walk to the exit, then the answer's unit.
    pub(crate) fn describe_rules(&self, inventory: &Inventory) -> Vec<Phrase> {
        let mut parts = Vec::new();
        if inventory.lever.is_some() {
            parts.push(phrase!("rule-lever"));
        }
        parts.extend(self.describe_walking(inventory));
        let goals = self.goals.len();
        let is_corner_to_corner = self.starts == [Cell::default()]
            && self.goals == [self.last_cell()]
            && inventory.lever.is_none();
        match self.rules.target {
            Target::Exit if goals > 1 => parts.push(phrase!("rule-nearest-exit", goals)),
            Target::Exit if is_corner_to_corner => parts.push(phrase!("rule-corners")),
            Target::Exit => {}
            Target::Border => parts.push(phrase!("rule-border")),
            Target::AllKeys => parts.push(phrase!("rule-all-keys")),
            Target::Everything => parts.push(phrase!("rule-everything")),
        }
        parts.push(match self.rules.unit {
            Unit::Moves => phrase!("rule-counts-moves"),
            Unit::Cells => phrase!("rule-counts-cells"),
            Unit::Cost => phrase!("rule-counts-cost"),
        });
        parts
    }

    /// The rules of the way, whatever its goal.
    pub(crate) fn describe_walking(&self, inventory: &Inventory) -> Vec<Phrase> {
        let rules = self.rules;
        let mut parts = Vec::new();
        match rules.moves {
            Moves::Four => {}
            Moves::Eight => parts.push(phrase!("rule-eight")),
            Moves::EightCutting => parts.push(phrase!("rule-eight-cutting")),
            Moves::Knight => parts.push(phrase!("rule-knight")),
            Moves::Slide => parts.push(phrase!("rule-slide")),
        }
        if inventory.has_sword {
            parts.push(phrase!("rule-sword"));
        }
        if inventory.keys != 0 {
            parts.push(phrase!("rule-keys"));
        }
        if rules.breaks > 0 {
            parts.push(phrase!("rule-breaks", breaks = rules.breaks));
        }
        if let Some(cost) = rules.turn_cost {
            parts.push(phrase!("rule-turns", cost));
        }
        match rules.pricing {
            Pricing::PerCell if rules.start_costs => parts.push(phrase!("rule-start-costs")),
            Pricing::ByDistance => parts.push(phrase!("rule-distance")),
            Pricing::PerCell | Pricing::PerMove => {}
        }
        if self.starts.len() > 1 {
            parts.push(phrase!("rule-starts", starts = self.starts.len()));
        }
        if let Some(limit) = rules.limit {
            parts.push(phrase!("rule-limit", limit));
        }
        parts
    }
}

impl Side {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Up => say!(lang, "side-up"),
            Self::Down => say!(lang, "side-down"),
            Self::Left => say!(lang, "side-left"),
            Self::Right => say!(lang, "side-right"),
        }
    }
}
