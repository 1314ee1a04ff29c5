//! Choices that flags and headers spell with a word. strum derives each one's names.

use std::fmt::Display;
use std::str::FromStr;

use strum::IntoEnumIterator;

use crate::lang::{Phrase, excerpt, phrase};

/// The error lists the words that there are.
pub fn parse_choice<T: FromStr + Display + IntoEnumIterator>(word: &str) -> Result<T, Phrase> {
    word.trim().parse().map_err(|_| {
        let names: Vec<String> = T::iter().map(|choice| choice.to_string()).collect();
        phrase!(
            "setting-not-one-of",
            word = excerpt(word),
            names = names.join(", ")
        )
    })
}

/// The one after this, going round.
pub fn next_choice<T: Copy + PartialEq + IntoEnumIterator>(choice: T) -> T {
    let twice = T::iter().chain(T::iter());
    twice
        .skip_while(|&other| other != choice)
        .nth(1)
        .unwrap_or(choice)
}
