//! The switches that say how a maze is walked. Levers, keys and swords need none: they lie in the grid.

use super::{Offset, Side};
use crate::lang::{Phrase, excerpt, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub moves: Moves,
    pub order: Order,
    /// How many walls the walker may break.
    pub breaks: u32,
    /// If set, the walker faces a way, goes only ahead, and pays this for a quarter turn.
    pub turn_cost: Option<u16>,
    pub pricing: Pricing,
    /// Whether the number on the start cell is paid too.
    pub start_costs: bool,
    pub target: Target,
    pub unit: Unit,
    /// A path that costs more than this counts as no way.
    pub limit: Option<u32>,
}

impl Rules {
    pub const PLAIN: Self = Self {
        moves: Moves::Four,
        order: Order(Side::ALL),
        breaks: 0,
        turn_cost: None,
        pricing: Pricing::PerMove,
        start_costs: false,
        target: Target::Exit,
        unit: Unit::Moves,
        limit: None,
    };

    /// Whether a path's cost can be something other than its number of moves.
    pub fn is_weighted(&self) -> bool {
        self.pricing != Pricing::PerMove || self.turn_cost.is_some()
    }

    /// The steps tried from a cell, in order. Diagonals and a knight's jumps go clockwise from the top.
    pub fn offsets(&self) -> Vec<Offset> {
        const DIAGONALS: [(i16, i16); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        const JUMPS: [(i16, i16); 8] = [
            (-2, 1),
            (-1, 2),
            (1, 2),
            (2, 1),
            (2, -1),
            (1, -2),
            (-1, -2),
            (-2, -1),
        ];
        let offset = |(rows, cols)| Offset::new(rows, cols);
        let straight = self.order.0.map(Side::offset);
        match self.moves {
            Moves::Four | Moves::Slide => straight.to_vec(),
            Moves::Eight | Moves::EightCutting => [straight, DIAGONALS.map(offset)].concat(),
            Moves::Knight => JUMPS.map(offset).to_vec(),
        }
    }
}

/// A choice that flags and headers spell with a word.
pub trait Named: Copy + PartialEq + 'static {
    /// A value's first name is the one that mazeviz writes; later ones are accepted too.
    const NAMES: &[(&str, Self)];

    fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|(_, value)| *value == self)
            .map_or("", |(name, _)| name)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES
            .iter()
            .filter(|(name, value)| value.name() == *name)
            .map(|&(_, value)| value)
    }

    /// The value after this one, going round.
    fn next(self) -> Self {
        Self::all()
            .chain(Self::all())
            .skip_while(|&value| value != self)
            .nth(1)
            .unwrap_or(self)
    }

    fn from_name(word: &str) -> Result<Self, Phrase> {
        let known = Self::NAMES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
        known.map(|&(_, value)| value).ok_or_else(|| {
            let (word, names) = (
                excerpt(word),
                Self::all().map(Self::name).collect::<Vec<_>>().join(", "),
            );
            phrase!("setting-not-one-of", word, names)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Four,
    /// A diagonal needs both cells beside it to be free.
    Eight,
    EightCutting,
    Knight,
    Slide,
}

impl Named for Moves {
    const NAMES: &[(&str, Self)] = &[
        ("4", Self::Four),
        ("8", Self::Eight),
        ("8-cut", Self::EightCutting),
        ("knight", Self::Knight),
        ("slide", Self::Slide),
        ("four", Self::Four),
        ("eight", Self::Eight),
        ("eight-cut", Self::EightCutting),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pricing {
    PerMove,
    /// The number on each cell entered.
    PerCell,
    /// A diagonal costs √2, a knight's jump √5, a slide its length.
    ByDistance,
}

impl Named for Pricing {
    const NAMES: &[(&str, Self)] = &[
        ("moves", Self::PerMove),
        ("cells", Self::PerCell),
        ("distance", Self::ByDistance),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The nearest goal cell.
    Exit,
    /// The nearest border cell that is not a start.
    Border,
    AllKeys,
    Everything,
}

impl Named for Target {
    const NAMES: &[(&str, Self)] = &[
        ("exit", Self::Exit),
        ("border", Self::Border),
        ("keys", Self::AllKeys),
        ("all", Self::Everything),
    ];
}

/// What the answer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Moves,
    /// Both ends included.
    Cells,
    Cost,
}

impl Named for Unit {
    const NAMES: &[(&str, Self)] = &[
        ("moves", Self::Moves),
        ("cells", Self::Cells),
        ("cost", Self::Cost),
    ];
}

/// The order in which the four plain neighbours are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub [Side; 4]);

impl Order {
    pub const LURD: Self = Self([Side::Left, Side::Up, Side::Right, Side::Down]);

    pub fn parse(letters: &str) -> Result<Self, Phrase> {
        let capitals = letters.trim().to_ascii_uppercase();
        if capitals.len() != 4
            || !Side::ALL
                .iter()
                .all(|side| capitals.contains(side.letter()))
        {
            let letters = excerpt(letters);
            return Err(phrase!("setting-not-an-order", letters));
        }
        let mut sides = Side::ALL;
        sides.sort_by_key(|side| capitals.find(side.letter()));
        Ok(Self(sides))
    }

    /// The next of the orders that people commonly write.
    pub fn next(self) -> Self {
        use Side::{Down, Left, Right, Up};
        let common = [
            Side::ALL,
            Self::LURD.0,
            [Up, Right, Down, Left],
            [Right, Down, Left, Up],
            [Down, Right, Up, Left],
        ];
        let after = common
            .iter()
            .position(|&sides| sides == self.0)
            .map_or(0, |at| at + 1);
        Self(common[after % common.len()])
    }

    pub fn spelled(self) -> String {
        self.0.map(Side::letter).iter().collect()
    }
}
