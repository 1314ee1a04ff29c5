//! What an audit found.

use super::log::Logged;
use super::reading::Reading;
use crate::search::{Cost, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Outside,
    Wall,
    TakenTwice { first_line: usize },
    NotStart,
    NotAdjacent,
    OutOfOrder { g: Cost, due: State, due_g: Cost },
    EndedEarly { due: State, waiting: usize },
}

#[derive(Clone, Debug)]
pub struct Audit {
    pub reading: Reading,
    /// The states to play: those before the fault.
    pub states: Vec<State>,
    /// The first step that could not have been made. A log that ends early has its last line here.
    pub fault: Option<(Logged, Fault)>,
    /// The state to point at for that fault.
    pub culprit: Option<State>,
    /// Whether a second search began at the lever.
    pub restarts: bool,
    /// False where the log does not say enough about layers.
    pub is_judged: bool,
    /// How many lines were found in order.
    pub accepted: usize,
}
