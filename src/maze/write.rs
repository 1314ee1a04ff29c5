//! From a maze to text: in mazeviz's own form, in a judge's, or in the form its file had.

mod judge;
mod own;
mod rewrite;

pub use judge::{call_arguments, judge_input};
pub use own::own_form;
pub use rewrite::{Rewrite, rewrite};
