//! Asking the terminal whether it is light or dark.

use std::time::{Duration, Instant};

use terminal_colorsaurus::{QueryOptions, ThemeMode};

use crate::app::Background;

const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub struct Answer {
    pub background: Option<Background>,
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
        background: mode.map(|mode| match mode {
            ThemeMode::Dark => Background::Dark,
            ThemeMode::Light => Background::Light,
        }),
        // A terminal that knows no colours says so at once, and then nothing more comes.
        is_unfinished: began.elapsed() >= LONGEST_WAIT,
    }
}
