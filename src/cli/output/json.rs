//! What the commands' JSON has in common.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

/// Whole without a decimal point, otherwise to eight decimals.
pub struct JsonNumber(pub f64);

impl Serialize for JsonNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64((self.0 * 1e8).round() / 1e8)
        }
    }
}

/// Streams the value, so that a path of a million cells is never held as text.
pub fn write_line(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}
