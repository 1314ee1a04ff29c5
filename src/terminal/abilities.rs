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
    if !variable("NO_COLOR").is_empty() || name.starts_with("vt") {
        Depth::Plain
    } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
        || name.ends_with("direct")
        || cfg!(windows)
    {
        Depth::TrueColour
    } else if name.contains("256") {
        Depth::Colours256
    } else {
        Depth::Colours16
    }
}

/// Such a terminal prints escape codes instead of obeying them.
pub fn is_dumb() -> bool {
    variable("TERM") == "dumb"
}

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default().to_lowercase()
}
