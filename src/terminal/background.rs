//! Asking the terminal whether it is light or dark.

use std::time::{Duration, Instant};

use terminal_colorsaurus::{QueryOptions, ThemeMode};

const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub struct Answer {
    pub is_light: Option<bool>,
    /// Whether the reply, or its end, may still come among the keys.
    pub is_unfinished: bool,
}

/// The terminal must be in raw mode, or it would echo a late reply.
pub fn ask() -> Answer {
    let mut options = QueryOptions::default();
    options.timeout = LONGEST_WAIT;
    let began = Instant::now();
    let mode = terminal_colorsaurus::theme_mode(options).ok();
    Answer {
        is_light: mode.map(|mode| mode == ThemeMode::Light),
        // The colours may have come in time, and what follows them too late.
        is_unfinished: mode.is_none() || began.elapsed() >= LONGEST_WAIT,
    }
}
