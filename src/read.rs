//! From a file's bytes to mazes. It stands above `maze` and `problem`, since it needs both.
//!
//! ```text
//! bytes ─▶ decode ─▶ forms ─▶ stated_values ─▶ symbols ─▶ ends ─▶ case
//! ```
//!
//! `document.rs` runs the steps up to a form's `ParsedInput`, and `assemble.rs` the rest.

mod assemble;
mod case;
mod decode;
mod document;
mod ends;
mod error;
mod forms;
mod options;
mod parsed_input;
mod stated_values;
mod symbols;
mod syntax;
#[cfg(test)]
mod tests;

pub use case::Case;
pub use decode::bytes::{read_bounded, read_file};
pub use decode::encoding::decode;
pub use decode::text::Text;
pub use document::{Document, read, read_document};
pub use error::{Choice, ReadError};
pub use forms::scenario;
pub use options::{ReadOptions, settings};
pub use symbols::meaning::Meaning;
pub use syntax::header::FORMAT_VERSION;
