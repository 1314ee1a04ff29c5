//! A maze's rules in a few words, for the title bar and for `solve`'s note.

use super::{Cell, Inventory, Maze, Moves, Pricing, Target, Unit};
use crate::lang::{Phrase, phrase};

impl Maze {
    /// Every rule that differs from a plain walk to the exit, then the answer's unit.
    pub(crate) fn describe_rules(&self, inventory: &Inventory) -> Vec<Phrase> {
        let rules = self.rules;
        let breaks = rules.breaks;
        let (starts, goals) = (self.starts.len(), self.goals.len());
        let moves = match rules.moves {
            Moves::Four => None,
            Moves::Eight => Some(phrase!("rule-eight")),
            Moves::EightCutting => Some(phrase!("rule-eight-cutting")),
            Moves::Knight => Some(phrase!("rule-knight")),
            Moves::Slide => Some(phrase!("rule-slide")),
        };
        let pricing = match rules.pricing {
            Pricing::PerMove => None,
            Pricing::PerCell if rules.start_costs => Some(phrase!("rule-start-costs")),
            Pricing::PerCell => None,
            Pricing::ByDistance => Some(phrase!("rule-distance")),
        };
        let target = match rules.target {
            Target::Exit if goals > 1 => Some(phrase!("rule-nearest-exit", goals)),
            Target::Exit => (self.starts == [Cell::default()]
                && self.goals == [self.last_cell()]
                && inventory.lever.is_none())
            .then(|| phrase!("rule-corners")),
            Target::Border => Some(phrase!("rule-border")),
            Target::AllKeys => Some(phrase!("rule-all-keys")),
            Target::Everything => Some(phrase!("rule-everything")),
        };
        let unit = match rules.unit {
            Unit::Moves => phrase!("rule-counts-moves"),
            Unit::Cells => phrase!("rule-counts-cells"),
            Unit::Cost => phrase!("rule-counts-cost"),
        };
        [
            moves,
            inventory.lever.map(|_| phrase!("rule-lever")),
            inventory.has_sword.then(|| phrase!("rule-sword")),
            (inventory.keys != 0).then(|| phrase!("rule-keys")),
            (breaks > 0).then(|| phrase!("rule-breaks", breaks)),
            rules.turn_cost.map(|cost| phrase!("rule-turns", cost)),
            pricing,
            (starts > 1).then(|| phrase!("rule-starts", starts)),
            target,
            rules.limit.map(|limit| phrase!("rule-limit", limit)),
            Some(unit),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
