//! From bytes to plain text.

pub mod bytes;
pub mod encoding;
pub mod text;
