//! How large a square of the board is drawn.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// So many characters for one square.
    Chars { width: u16, height: u16 },
    /// A pixel is half a character, and covers `per` by `per` squares.
    Pixels { per: usize },
}

/// A character is about twice as high as it is wide.
const CHAR_SIZES: [(u16, u16); 11] = [
    (12, 6),
    (10, 5),
    (8, 4),
    (7, 3),
    (6, 3),
    (6, 2),
    (5, 2),
    (4, 2),
    (3, 1),
    (2, 1),
    (1, 1),
];
/// The smallest scale at which every cell can show its number.
pub const NUMBERED: Scale = Scale::Chars {
    width: 3,
    height: 1,
};

impl Scale {
    /// 0 is the largest.
    pub fn rank(self) -> usize {
        match self {
            Self::Chars { width, height } => CHAR_SIZES
                .iter()
                .position(|&size| size == (width, height))
                .unwrap_or(0),
            Self::Pixels { per } => CHAR_SIZES.len() - 1 + per,
        }
    }

    /// The largest scale at which so many rows and columns fit so many characters.
    pub fn fitting((rows, cols): (usize, usize), width: u16, height: u16) -> Self {
        let (width, height) = (usize::from(width.max(1)), usize::from(height.max(1)));
        let fits = |&(wide, high): &(u16, u16)| {
            cols * usize::from(wide) <= width && rows * usize::from(high) <= height
        };
        CHAR_SIZES.into_iter().find(fits).map_or(
            Self::Pixels {
                per: cols.div_ceil(width).max(rows.div_ceil(2 * height)),
            },
            |(width, height)| Self::Chars { width, height },
        )
    }

    /// This scale, then each step of zooming in from it.
    pub fn zooms(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |&scale| match scale {
            Self::Pixels { per: 1 } => Some(Self::Chars {
                width: 2,
                height: 1,
            }),
            Self::Pixels { per } => Some(Self::Pixels { per: per / 2 }),
            Self::Chars { width: now, .. } => [(2, 1), (3, 1), (6, 2), (8, 4)]
                .into_iter()
                .find(|&(width, _)| width > now)
                .map(|(width, height)| Self::Chars { width, height }),
        })
    }

    /// The characters, wide and high, that so many rows and columns take.
    pub fn extent(self, (rows, cols): (usize, usize)) -> (usize, usize) {
        match self {
            Self::Chars { width, height } => {
                (cols * usize::from(width), rows * usize::from(height))
            }
            Self::Pixels { per } => (cols.div_ceil(per), rows.div_ceil(2 * per)),
        }
    }

    /// The whole rows and columns in so many characters.
    pub fn squares_in(self, width: u16, height: u16) -> (usize, usize) {
        match self {
            Self::Chars {
                width: wide,
                height: high,
            } => ((height / high).into(), (width / wide).into()),
            Self::Pixels { per } => (usize::from(height) * 2 * per, usize::from(width) * per),
        }
    }

    /// How many squares, down and across, one unit of the canvas covers.
    pub fn per(self) -> usize {
        if let Self::Pixels { per } = self {
            per
        } else {
            1
        }
    }
}
