mod lineup;
pub use lineup::{Lineup, MOST_LANES};
