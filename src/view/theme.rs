//! Colours, for dark and light terminals of every depth.

use ratatui::style::{Color, Modifier, Style};

use super::canvas::Role;
use crate::maze::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    TrueColour,
    Colours256,
    Colours16,
    /// No colour at all: glyphs, bold and reverse do the work.
    Plain,
}

impl Named for Depth {
    const NAMES: &[(&str, Self)] = &[
        ("true", Self::TrueColour),
        ("256", Self::Colours256),
        ("16", Self::Colours16),
        ("none", Self::Plain),
    ];
}

/// A colour for dark terminals and for light ones, each with its stand-in among the basic sixteen.
#[derive(Clone, Copy)]
struct Ink(u32, Color, u32, Color);

#[rustfmt::skip]
mod inks {
    use ratatui::style::Color::*;
    use super::Ink;

    pub const PAPER: Ink     = Ink(0x13151d, Black,        0xfbfaf6, White);
    pub const TEXT: Ink      = Ink(0xdde1ec, White,        0x23262f, Black);
    pub const DIM: Ink       = Ink(0x8b92a9, Gray,         0x666b7a, DarkGray);
    pub const RULE: Ink      = Ink(0x3a4157, DarkGray,     0xc5c6cc, DarkGray);
    pub const PANEL: Ink     = Ink(0x242939, Black,        0xe9e7df, White);
    pub const ACCENT: Ink    = Ink(0xf5b942, LightYellow,  0x9a5b00, Blue);
    pub const GOOD: Ink      = Ink(0x56d69b, LightGreen,   0x0e7a4b, Green);
    pub const BAD: Ink       = Ink(0xff7d7d, LightRed,     0xc02626, Red);
    pub const SEEN: Ink      = Ink(0xb79bf5, LightMagenta, 0x6a3fc0, Magenta);
    pub const ON_BRIGHT: Ink = Ink(0x13151d, Black,        0x13151d, Black);
    pub const ON_DEEP: Ink   = Ink(0xffffff, White,        0xffffff, White);

    pub const WALL: Ink      = Ink(0x697087, DarkGray,     0x4b5060, DarkGray);
    pub const UNSEEN: Ink    = Ink(0x1f2331, Black,        0xeeece4, White);
    pub const COSTLY: Ink    = Ink(0x5c4526, Black,        0xd2b384, White);
    pub const DONE: Ink      = Ink(0x1d3f74, Blue,         0xc3dbf7, LightCyan);
    pub const DONE_LATE: Ink = Ink(0x2b69b3, Blue,         0x8bb9ee, LightCyan);
    pub const FRONTIER: Ink  = Ink(0xdf9a2b, Yellow,       0xf2a93b, Yellow);
    pub const ADDED: Ink     = Ink(0xffdd66, LightYellow,  0xffdf5e, LightYellow);
    pub const TRIED: Ink     = Ink(0x7d55cf, Magenta,      0x8257d6, Magenta);
    pub const PATH: Ink      = Ink(0x45c78d, Green,        0x4fcb8f, LightGreen);
    pub const SHORTEST: Ink  = Ink(0x1d7f78, Cyan,         0x177f86, Cyan);
    pub const PIECE: Ink     = Ink(0xff79b8, LightMagenta, 0xff8ac2, LightMagenta);
    pub const ALERT: Ink     = Ink(0xd93636, Red,          0xd32f2f, Red);
}
use inks::*;

pub struct Theme {
    pub depth: Depth,
    pub is_ascii: bool,
    is_light: bool,
    pub base: Style,
    pub strong: Style,
    pub dim: Style,
    pub rule: Style,
    pub panel: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub seen: Style,
    /// Dark text on the accent colour.
    pub lit: Style,
}

impl Theme {
    pub fn new(depth: Depth, is_light: bool, is_ascii: bool) -> Self {
        let (none, bold) = (Style::new(), Modifier::BOLD);
        let mut theme = Self {
            depth,
            is_ascii,
            is_light,
            base: none,
            strong: none,
            dim: none,
            rule: none,
            panel: none,
            accent: none,
            good: none,
            bad: none,
            seen: none,
            lit: none,
        };
        theme.base = theme.on(TEXT, PAPER);
        theme.panel = theme.on(TEXT, PANEL);
        [theme.dim, theme.rule, theme.seen] = [DIM, RULE, SEEN].map(|ink| theme.text(ink));
        [theme.strong, theme.accent, theme.good, theme.bad] =
            [TEXT, ACCENT, GOOD, BAD].map(|ink| theme.text(ink).add_modifier(bold));
        theme.lit = theme.pill(Role::Added);
        theme
    }

    pub fn has_colour(&self) -> bool {
        self.depth != Depth::Plain
    }

    /// Whether two pixels can share a character.
    pub fn has_half_blocks(&self) -> bool {
        self.has_colour() && !self.is_ascii
    }

    /// Whether there are colours between the named ones.
    pub fn has_shades(&self) -> bool {
        self.depth == Depth::TrueColour
    }

    /// Without colour, a wall must not look like the reversed cell being taken, nor the path like what is done.
    pub fn glyph(&self, role: Role) -> char {
        match role {
            Role::Wall if self.has_colour() => ' ',
            Role::Wall => '▒',
            Role::Path if !self.has_colour() => '*',
            _ => role.glyph(),
        }
    }

    /// How a cell in this role looks.
    pub fn cell(&self, role: Role) -> Style {
        let text = match role {
            _ if !self.has_colour() => return plain_cell(role),
            Role::Unseen { .. } => DIM,
            Role::Done { .. } => TEXT,
            Role::Wall | Role::Tried | Role::Shortest | Role::Alert => ON_DEEP,
            Role::Taken => PAPER,
            _ => ON_BRIGHT,
        };
        let style = Style::new().fg(self.colour(text)).bg(self.ground(role, 0));
        if role >= Role::Path {
            style.add_modifier(Modifier::BOLD)
        } else {
            style
        }
    }

    /// A word set off in a role's colour.
    pub fn pill(&self, role: Role) -> Style {
        if self.has_colour() {
            self.cell(role).add_modifier(Modifier::BOLD)
        } else {
            plain_cell(Role::Taken)
        }
    }

    /// A role's colour, leaning toward the wall's by so many sixteenths.
    pub fn ground(&self, role: Role, walled: u8) -> Color {
        let (ink, toward, sixteenths) = match role {
            Role::Unseen { cost } => (UNSEEN, COSTLY, cost),
            Role::Done { age } => (DONE, DONE_LATE, age),
            Role::Wall => (WALL, WALL, 0),
            Role::Shortest => (SHORTEST, SHORTEST, 0),
            Role::Frontier => (FRONTIER, FRONTIER, 0),
            Role::Path => (PATH, PATH, 0),
            Role::Tried => (TRIED, TRIED, 0),
            Role::Added => (ADDED, ADDED, 0),
            Role::Taken => (TEXT, TEXT, 0),
            Role::Piece | Role::Crossing => (PIECE, PIECE, 0),
            Role::Alert => (ALERT, ALERT, 0),
        };
        if !self.has_shades() {
            return self.colour(ink);
        }
        Color::from_u32(mix(
            mix(self.rgb(ink), self.rgb(toward), sixteenths),
            self.rgb(WALL),
            walled,
        ))
    }

    fn text(&self, ink: Ink) -> Style {
        if self.has_colour() {
            Style::new().fg(self.colour(ink))
        } else {
            Style::new()
        }
    }

    fn on(&self, text: Ink, ground: Ink) -> Style {
        if self.has_colour() {
            self.text(text).bg(self.colour(ground))
        } else {
            Style::new()
        }
    }

    fn rgb(&self, Ink(dark, _, light, _): Ink) -> u32 {
        if self.is_light { light } else { dark }
    }

    fn colour(&self, ink: Ink) -> Color {
        match self.depth {
            Depth::TrueColour => Color::from_u32(self.rgb(ink)),
            Depth::Colours256 => Color::Indexed(nearest_of_256(self.rgb(ink))),
            Depth::Colours16 if self.is_light => ink.3,
            Depth::Colours16 => ink.1,
            Depth::Plain => Color::Reset,
        }
    }
}

fn plain_cell(role: Role) -> Style {
    match role {
        Role::Taken | Role::Crossing | Role::Alert | Role::Piece => {
            Style::new().add_modifier(Modifier::REVERSED | Modifier::BOLD)
        }
        Role::Path | Role::Added => Style::new().add_modifier(Modifier::BOLD),
        _ => Style::new(),
    }
}

fn mix(from: u32, to: u32, sixteenths: u8) -> u32 {
    let share = u32::from(sixteenths.min(16));
    [0, 8, 16]
        .into_iter()
        .map(|shift| {
            ((from >> shift & 255) * (16 - share) + (to >> shift & 255) * share) >> 4 << shift
        })
        .sum()
}

/// From the 6x6x6 cube, or from the ramp of greys for a colour that has little hue.
fn nearest_of_256(rgb: u32) -> u8 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let (brightest, darkest) = (red.max(green).max(blue), red.min(green).min(blue));
    if brightest - darkest < 36 {
        let grey = (u16::from(red) + u16::from(green) + u16::from(blue)) / 3;
        return if grey > 245 {
            231
        } else {
            232 + (grey.saturating_sub(3) / 10).min(23) as u8
        };
    }
    let level = |value: u8| {
        if value < 48 {
            0
        } else {
            (value.saturating_sub(35) / 40).max(1)
        }
    };
    16 + 36 * level(red) + 6 * level(green) + level(blue)
}
