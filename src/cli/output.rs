//! What several commands print.

pub mod json;
pub mod notes;
pub mod progress;
pub mod usage_error;
