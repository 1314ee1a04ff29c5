//! The wording that the screen and the command line share.

pub mod names;
pub mod result;
