//! Block and box-drawing characters as shapes. Drawn in a font, they would leave seams.

/// A cell's size.
pub const WIDTH: u16 = 10;
pub const HEIGHT: u16 = 20;

/// The thickness of a line.
pub const LIGHT: u16 = 2;
const HEAVY: u16 = 4;

/// A rectangle within a cell.
#[derive(Clone, Copy)]
pub struct Bar {
    pub left: u16,
    pub top: u16,
    pub width: u16,
    pub height: u16,
}

pub enum Shape {
    Bars(Vec<Bar>),
    /// The whole cell, in this many quarters of ink.
    Shade(u32),
    /// A line, as an SVG path that begins at the cell's top left corner.
    Stroke(&'static str),
}

pub const FULL: Bar = bar(0, 0, WIDTH, HEIGHT);

const fn bar(left: u16, top: u16, width: u16, height: u16) -> Bar {
    Bar {
        left,
        top,
        width,
        height,
    }
}

impl Shape {
    pub fn of(symbol: &str) -> Option<Self> {
        let symbol: char = symbol.parse().ok()?;
        match symbol {
            '░' => Some(Self::Shade(1)),
            '▒' => Some(Self::Shade(2)),
            '▓' => Some(Self::Shade(3)),
            '╭' => Some(Self::Stroke("m5 20v-5q0-5 5-5")),
            '╮' => Some(Self::Stroke("m5 20v-5q0-5-5-5")),
            '╰' => Some(Self::Stroke("m5 0v5q0 5 5 5")),
            '╯' => Some(Self::Stroke("m5 0v5q0 5-5 5")),
            '╱' => Some(Self::Stroke("m0 20l10-20")),
            '╲' => Some(Self::Stroke("l10 20")),
            '╳' => Some(Self::Stroke("l10 20m-10 0l10-20")),
            _ => match block(symbol) {
                Some(bar) => Some(Self::Bars(vec![bar])),
                None => lines(symbol).map(Self::Bars),
            },
        }
    }

    /// Whether a row of these is one wide shape.
    pub fn spans_cell(&self) -> bool {
        match self {
            Self::Bars(bars) => bars.iter().all(|bar| bar.width == WIDTH),
            Self::Shade(_) => true,
            Self::Stroke(_) => false,
        }
    }
}

fn block(symbol: char) -> Option<Bar> {
    match symbol {
        '█' => Some(FULL),
        '▀' => Some(bar(0, 0, WIDTH, HEIGHT / 2)),
        '▐' => Some(bar(WIDTH / 2, 0, WIDTH / 2, HEIGHT)),
        // Unicode lists these two kinds by eighths, on either side of the full block.
        '▁'..='▇' => {
            let eighths = 8 - ('█' as u16 - symbol as u16);
            let height = HEIGHT * eighths / 8;
            Some(bar(0, HEIGHT - height, WIDTH, height))
        }
        '▉'..='▏' => {
            let eighths = 8 - (symbol as u16 - '█' as u16);
            Some(bar(0, 0, WIDTH * eighths / 8, HEIGHT))
        }
        _ => None,
    }
}

/// Each line has arms that reach from the middle of the cell: up, down, left or right.
fn lines(symbol: char) -> Option<Vec<Bar>> {
    let arms = match symbol {
        '─' | '━' => "lr",
        '│' | '┃' => "ud",
        '┌' | '┏' => "dr",
        '┐' | '┓' => "dl",
        '└' | '┗' => "ur",
        '┘' | '┛' => "ul",
        '├' | '┣' => "udr",
        '┤' | '┫' => "udl",
        '┬' | '┳' => "dlr",
        '┴' | '┻' => "ulr",
        '┼' | '╋' => "udlr",
        _ => return None,
    };
    let thickness = if "━┃┏┓┗┛┣┫┳┻╋".contains(symbol) {
        HEAVY
    } else {
        LIGHT
    };
    let x = (WIDTH - thickness) / 2;
    let y = (HEIGHT - thickness) / 2;
    let mut bars = Vec::new();
    if arms.contains(['l', 'r']) {
        let left = if arms.contains('l') { 0 } else { x };
        let right = if arms.contains('r') {
            WIDTH
        } else {
            x + thickness
        };
        bars.push(bar(left, y, right - left, thickness));
    }
    if arms.contains(['u', 'd']) {
        let top = if arms.contains('u') { 0 } else { y };
        let bottom = if arms.contains('d') {
            HEIGHT
        } else {
            y + thickness
        };
        bars.push(bar(x, top, thickness, bottom - top));
    }
    Some(bars)
}
