//! Everything that can be asked of the app, and everything that it asks of the world.

use std::path::PathBuf;

use super::{Brush, Origin};
use crate::maze::read::Choice;
use crate::maze::{Cell, Side};
use crate::search::Mistake;

/// A place on a drawn grid: a cell, or in a wall drawing the thin wall on one side of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub lane: usize,
    pub layer: u32,
    pub cell: Cell,
    pub fence: Option<Side>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Quit,
    Suspend,
    ToggleHelp,
    ToggleTheme,
    ToggleMouse,
    SaveScreen,

    // Lists, menus and the quiz's answers.
    Select(isize),
    Choose(usize),
    Toggle,
    Confirm,
    Back,

    // The clock.
    PlayPause,
    Faster,
    Slower,
    SetSpeed(u32),
    NextTick,
    PreviousTick,
    NextNeighbour,
    PreviousNeighbour,
    NextWave,
    PreviousWave,
    NextLayerOpening,
    GoTo(u32),
    GoToDifference,

    // The searches.
    ToggleRace,
    NextAlgorithm,
    NextHeuristic,
    NextTies,
    NextOrder,
    ToggleTwoSearches,
    ListMistakes,
    MakeMistake(Option<Mistake>),
    ToggleShortest,

    // Looking.
    ZoomIn,
    ZoomOut,
    Pan(Side),
    Follow,
    NextLayer,
    InspectTaken,
    Click(Place),
    Drag(Place),

    // Other mazes.
    ListSamples,
    Paste(String),
    Open(Box<Origin>, Choice),
    ShowHarm(Mistake),
    Generate,
    NextCase,

    StartQuiz,
    SaveQuiz,

    // The editor.
    Edit,
    MoveCursor(Side),
    MoveAndPaint(Side),
    TakeBrush(Brush),
    NextLetter,
    Resize {
        rows: isize,
        cols: isize,
    },
    Undo,
    Redo,
    Save,
    SaveAs(Destination),
    /// Do this once the edits are saved.
    Saving(Box<Action>),
    /// Do this although the edits are not saved.
    Discarding(Box<Action>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    SameFile,
    Beside,
    WorkingFolder,
}

impl Action {
    pub(super) fn leaves_the_maze(&self) -> bool {
        matches!(
            self,
            Self::Quit
                | Self::ListSamples
                | Self::Paste(_)
                | Self::ShowHarm(_)
                | Self::Generate
                | Self::NextCase
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Quit,
    Suspend,
    SaveScreen,
    SaveQuiz,
    /// Report back with [`App::saved`](super::App::saved) or [`App::save_failed`](super::App::save_failed).
    SaveMaze {
        path: PathBuf,
        bytes: Vec<u8>,
        /// If not, and the name is taken, a number is added to it.
        overwrites: bool,
    },
}
