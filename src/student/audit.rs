//! Holds a student's log of taken states against what BFS, or on weights Dijkstra, could have done.

mod auditor;
mod best_reading;
mod log;
mod reading;
mod result;
#[cfg(test)]
mod tests;

pub use best_reading::audit;
pub use log::{Logged, parse_log};
pub use reading::LayerNumbers;
pub use result::{Audit, Fault};
