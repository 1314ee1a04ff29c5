//! From a source file to something that runs, with the tools on PATH.

use std::path::Path;

use super::build_dir::BuildDir;
use super::launch::Launch;
use super::{cpp, java, javascript, python};
use crate::lang::{Phrase, phrase, printable};
use crate::read::{decode, read_file};

pub fn build(path: &Path, build_dir: &BuildDir) -> Result<Launch, Phrase> {
    let name = printable(&path.to_string_lossy());
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let build: fn(&BuildDir, &str) -> Result<Launch, Phrase> = match extension.as_str() {
        "py" => python::build,
        "java" => java::build,
        "cpp" | "cc" | "cxx" | "c++" => cpp::build,
        "js" | "cjs" | "mjs" => javascript::build,
        _ => {
            return Err(phrase!("check-unknown-ending", name));
        }
    };
    build(build_dir, &read_source(path, &name)?).map_err(|why| phrase!("check-in-file", name, why))
}

/// The text, in whatever encoding it was saved.
fn read_source(path: &Path, name: &str) -> Result<String, Phrase> {
    let bytes =
        read_file(path).map_err(|error| Phrase::from_fn(|lang| error.explain(lang, name, "")))?;
    Ok(decode(&bytes).0.into_owned())
}
