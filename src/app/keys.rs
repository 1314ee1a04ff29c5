//! Keys, and how a row of the key table is looked up.

use super::{Action, KEY_TABLE};
use crate::maze::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Side),
    ShiftArrow(Side),
    Home,
    End,
    Enter,
    Esc,
    Tab,
}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Watch,
    Quiz,
    Edit,
    Picker,
    Menu,
    Help,
}

impl Context {
    pub fn is_a_list(self) -> bool {
        matches!(self, Self::Picker | Self::Menu | Self::Help)
    }

    /// The rows of the key table that apply here.
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        KEY_TABLE
            .iter()
            .filter(move |row| row.contexts.contains(&self))
    }
}

/// A row of the key table. Wording is in English and in Korean.
pub struct Binding {
    pub contexts: &'static [Context],
    pub keys: &'static [(Key, Action)],
    /// The keys as the screen spells them. The hint line shows the part before any bracket.
    pub label: &'static str,
    pub help: (&'static str, &'static str),
    /// The word for the hint line, if the row has a place there.
    pub hint: Option<(&'static str, &'static str)>,
}

pub(super) fn action_for(context: Context, key: Key) -> Option<Action> {
    context
        .bindings()
        .flat_map(|row| row.keys)
        .find(|(bound, _)| *bound == key)
        .map(|(_, action)| action.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_in_one_context() {
        for row in KEY_TABLE {
            for (context, (key, action)) in row
                .contexts
                .iter()
                .flat_map(|&context| row.keys.iter().map(move |key| (context, key)))
            {
                assert_eq!(
                    action_for(context, *key).as_ref(),
                    Some(action),
                    "{key:?} in {context:?}"
                );
            }
        }
    }
}
