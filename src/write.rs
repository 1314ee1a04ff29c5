//! From a maze to text: in mazeviz's own form, or in the form its file had.

mod own;
mod rewrite;

pub use own::own_form;
pub use rewrite::{Rewrite, rewrite};
