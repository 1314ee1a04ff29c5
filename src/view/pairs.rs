//! Inline translations, for the parts of the screen that are not in the catalogue yet.

use crate::lang::Lang;

impl Lang {
    pub fn pick<T>(self, english: T, korean: T) -> T {
        if self.code() == "ko" { korean } else { english }
    }
}

macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        $lang.pick(format!($en), format!($ko))
    };
}

pub(crate) use say;

pub fn plural(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
