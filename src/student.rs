//! Someone else's program: running it, checking its answers, and auditing its log.

pub mod audit;
pub mod check;
pub mod run;
