//! Questions that the app asks, each with a short list of answers.

use super::{Action, Destination, Key, Origin};
use crate::lang::Phrase;
use crate::maze::Named;
use crate::maze::read::Choice;
use crate::search::Mistake;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Mistakes,
    /// The mistake does no harm on this maze.
    Harmless(Mistake),
    /// A file that can be read in two ways.
    Reading {
        origin: Origin,
        why: Phrase,
        choices: Vec<Choice>,
    },
    /// This action would lose the edits.
    Unsaved(Box<Action>),
    /// Why saving over the file needs leave.
    Overwrite {
        is_lossy: bool,
        is_outdated: bool,
    },
    SaveFailed(String),
}

impl Dialog {
    /// Each answer's key and what it does; `None` only closes the dialog.
    pub fn choices(&self) -> Vec<(char, Option<Action>)> {
        match self {
            Self::Mistakes => {
                let each = ('1'..)
                    .zip(Mistake::all())
                    .map(|(key, mistake)| (key, Some(Action::MakeMistake(Some(mistake)))));
                each.chain([('0', Some(Action::MakeMistake(None)))])
                    .collect()
            }
            Self::Harmless(mistake) => vec![('y', Some(Action::ShowHarm(*mistake))), ('n', None)],
            Self::Reading {
                origin, choices, ..
            } => {
                let open = |choice: &Choice| Action::Open(Box::new(origin.clone()), choice.clone());
                ('0'..)
                    .zip(choices)
                    .map(|(key, choice)| (key, Some(open(choice))))
                    .collect()
            }
            Self::Unsaved(then) => vec![
                ('s', Some(Action::Saving(then.clone()))),
                ('d', Some(Action::Discarding(then.clone()))),
                ('c', None),
            ],
            Self::SaveFailed(_) => vec![
                ('b', Some(Action::SaveAs(Destination::WorkingFolder))),
                ('c', None),
            ],
            Self::Overwrite { .. } => {
                vec![
                    ('b', Some(Action::SaveAs(Destination::Beside))),
                    ('o', Some(Action::SaveAs(Destination::SameFile))),
                    ('c', None),
                ]
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub dialog: Dialog,
    pub selected: usize,
}

impl Menu {
    pub(super) fn of(dialog: Dialog) -> Self {
        Self {
            dialog,
            selected: 0,
        }
    }

    pub(super) fn shortcut(&self, key: Key) -> Option<Action> {
        self.dialog
            .choices()
            .iter()
            .position(|(letter, _)| Key::Char(*letter) == key)
            .map(Action::Choose)
    }
}
