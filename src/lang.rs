//! English and Korean. Each message stands beside its translation, so a missing one does not compile.

use std::fmt::Write;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Korean,
}

impl Lang {
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}

/// A message made before its reader's language is known, such as an error in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    pub en: String,
    pub ko: String,
}

impl Phrase {
    /// Text that is the same in every language, such as a user's title.
    pub fn verbatim(text: impl Into<String>) -> Self {
        let en = text.into();
        Self { ko: en.clone(), en }
    }

    pub fn from_fn(say: impl Fn(Lang) -> String) -> Self {
        Self {
            en: say(Lang::English),
            ko: say(Lang::Korean),
        }
    }

    pub fn join(parts: &[Phrase], glue: &str) -> Self {
        Self::from_fn(|lang| {
            parts
                .iter()
                .map(|part| part.text(lang))
                .collect::<Vec<_>>()
                .join(glue)
        })
    }

    pub fn text(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }
}

impl std::fmt::Display for Phrase {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.en)
    }
}

impl std::error::Error for Phrase {}

/// Formats a message in both languages. Names after `;` are phrases themselves.
macro_rules! phrase {
    ($en:literal, $ko:literal $(; $($inner:ident),+)? $(,)?) => {
        $crate::lang::Phrase {
            en: { $($(let $inner = &$inner.en;)+)? format!($en) },
            ko: { $($(let $inner = &$inner.ko;)+)? format!($ko) },
        }
    };
}

/// Formats a message in one language.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::lang::Lang::English => format!($en),
            $crate::lang::Lang::Korean => format!($ko),
        }
    };
}

pub(crate) use {phrase, say};

/// Spells out control characters, so that a user's text cannot command the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let steers_layout = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
        if letter.is_control() || steers_layout {
            let _ = write!(shown, "{}", letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// A user's text as a message quotes it: printable, and cut where it is long.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// `1 move`, `2 moves`.
pub fn plural(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
