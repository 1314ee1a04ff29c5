//! What the terminal can show, as far as the environment tells.

use crate::ui::{Charset, Depth};

#[derive(Clone, Copy)]
pub struct Abilities {
    pub depth: Depth,
    pub charset: Charset,
    /// If not, the terminal is asked whether it is light or dark.
    pub is_theme_chosen: bool,
}

pub fn detect_depth() -> Depth {
    let name = variable("TERM");
    // supports-color takes every terminal but a dumb one to have colours.
    if !variable("NO_COLOR").is_empty() || name.starts_with("vt") {
        return Depth::Plain;
    }
    match supports_color::on(supports_color::Stream::Stdout) {
        _ if cfg!(windows) => Depth::TrueColour,
        Some(level) if level.has_16m => Depth::TrueColour,
        Some(level) if level.has_256 => Depth::Colours256,
        // It misses names such as `screen-256color-bce`.
        _ if name.contains("256") => Depth::Colours256,
        _ => Depth::Colours16,
    }
}

/// Such a terminal prints escape codes instead of obeying them.
pub fn is_dumb() -> bool {
    variable("TERM") == "dumb"
}

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default().to_lowercase()
}
