//! Writing files so that a failure leaves no half file and harms no existing one.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::lang::{Phrase, phrase};

/// Writes beside `path`, then takes its place in one step.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Through a link, it is the file behind it that the user means.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old
        .as_ref()
        .is_some_and(|old| !old.is_file() && !old.is_dir())
    {
        return write(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = draft_beside(&path, write)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft
        .persist(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

/// Fails with [`io::ErrorKind::AlreadyExists`] rather than replace a file.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_beside(path, |file| file.write_all(bytes))?
        .persist_noclobber(path)
        .map(drop)
        .map_err(|failure| failure.error)
}

/// `wanted`, then `name-2.ext`, `name-3.ext` and so on.
pub fn numbered(wanted: &Path) -> impl Iterator<Item = PathBuf> {
    let with_number = |number: u32| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(wanted.extension().unwrap_or("txt".as_ref()));
        wanted.with_file_name(name)
    };
    std::iter::once(wanted.to_owned()).chain((2..).map(with_number))
}

/// Saves under the first of the [`numbered`] names that is free.
pub fn create_numbered(wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = numbered(wanted)
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default();
    create_new(&path, bytes).map(|()| path)
}

fn draft_beside(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Unlike a temporary file, the result gets the permissions of any new file.
    let draft = tempfile::Builder::new()
        .prefix(".mazeviz-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    let mut writer = BufWriter::new(draft.as_file());
    write(&mut writer)?;
    writer
        .into_inner()
        .map_err(io::IntoInnerError::into_error)?
        .sync_all()?;
    Ok(draft)
}

/// Why a write failed, without the name of the draft.
pub fn reason(error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::NotFound => phrase!("write-no-folder"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            phrase!("write-no-permission")
        }
        io::ErrorKind::StorageFull => phrase!("write-disk-full"),
        io::ErrorKind::IsADirectory => {
            phrase!("write-is-folder")
        }
        io::ErrorKind::Interrupted => phrase!("write-interrupted"),
        _ => Phrase::verbatim(error.to_string()),
    }
}
