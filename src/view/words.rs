//! The wording of the screen, some of which the command line shares.

pub mod dialog;
pub mod finding;
pub mod inspection;
pub mod names;
pub mod narration;
pub mod pseudocode;
pub mod quiz;
pub mod result;
pub mod verdict;
