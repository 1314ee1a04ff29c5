//! What a cell holds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Lever,
    Sword,
    /// Keys and doors are numbered by letter: `a` is 0.
    Key(u8),
    Door(u8),
}

const FIRST_KEY: u8 = 32;
const FIRST_DOOR: u8 = 64;

impl Tile {
    /// A grid stores one byte a cell.
    pub(super) fn code(self) -> u8 {
        match self {
            Self::Floor => 0,
            Self::Wall => 1,
            Self::Lever => 2,
            Self::Sword => 3,
            Self::Key(key) => FIRST_KEY + key,
            Self::Door(key) => FIRST_DOOR + key,
        }
    }

    #[inline]
    pub(super) fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Floor,
            1 => Self::Wall,
            2 => Self::Lever,
            3 => Self::Sword,
            FIRST_DOOR.. => Self::Door(code & 31),
            _ => Self::Key(code & 31),
        }
    }

    /// The tile as mazeviz's own file form and the screen spell it.
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Lever => 'L',
            Self::Sword => '!',
            Self::Key(key) => char::from(b'a' + key),
            Self::Door(key) => char::from(b'A' + key),
        }
    }
}
