//! Things that lie on the floor and are picked up in passing.
//!
//! An item's flag, header line, symbol, layer bit, brush and wording all follow from its description here.

use strum::{EnumCount, EnumIter, FromRepr};

use crate::lang::{Wording, wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, FromRepr)]
pub enum Item {
    Lever,
    Sword,
}

/// What holding an item does. `search/space/` acts on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    /// The goal counts only once the item is held. A maze has at most one such item.
    OpensGoal,
    PassesWalls,
}

pub struct Description {
    /// Its flag, its line in a header, and its variable in the code on the screen.
    pub name: &'static str,
    /// That variable after a move.
    pub name_after_move: &'static str,
    pub power: Power,
    pub symbol: char,
    /// In a file with keys and doors, which take up the letters.
    pub symbol_among_keys: char,
    /// What a bare flag looks for in the grid, the first that is there.
    pub usual_symbols: &'static str,
    /// The key for its brush in the editor.
    pub brush_key: char,
    pub words: Words,
}

pub struct Words {
    pub noun: Wording,
    pub help: Wording,
    pub rule: Wording,
    pub missing: Wording,
    pub found: Wording,
    pub held: Wording,
    pub not_held: Wording,
}

const LEVER: Description = Description {
    name: "lever",
    name_after_move: "pulled",
    power: Power::OpensGoal,
    symbol: 'L',
    symbol_among_keys: '/',
    usual_symbols: "L",
    brush_key: 'v',
    words: Words {
        noun: wording!("lever"),
        help: wording!("lever-help"),
        rule: wording!("lever-rule"),
        missing: wording!("lever-missing"),
        found: wording!("lever-found"),
        held: wording!("lever-held"),
        not_held: wording!("lever-not-held"),
    },
};

const SWORD: Description = Description {
    name: "sword",
    name_after_move: "armed",
    power: Power::PassesWalls,
    symbol: '!',
    symbol_among_keys: '!',
    usual_symbols: "!2",
    brush_key: '!',
    words: Words {
        noun: wording!("sword"),
        help: wording!("sword-help"),
        rule: wording!("sword-rule"),
        missing: wording!("sword-missing"),
        found: wording!("sword-found"),
        held: wording!("sword-held"),
        not_held: wording!("sword-not-held"),
    },
};

impl Item {
    pub fn about(self) -> &'static Description {
        match self {
            Self::Lever => &LEVER,
            Self::Sword => &SWORD,
        }
    }
}
