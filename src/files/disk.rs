//! Finds and reads users' files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::encoding::decode;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::text;

/// A regular file's bytes, or `None` if there are more than `most`.
pub fn read(path: &Path, most: u64) -> Result<Option<Vec<u8>>> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => missing(path),
        _ => Error::reading(path, error),
    };
    // The kind of file is checked before it is opened, since opening a FIFO waits for a writer.
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        let path = text::path(path);
        let cause = if metadata.is_dir() {
            msg!(is_a_folder, path)
        } else {
            msg!(is_special_file, path)
        };
        return Err(Error::input(cause, msg!(name_a_file)));
    }
    if metadata.len() > most {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)
        .and_then(|file| file.take(most).read_to_end(&mut bytes))
        .map_err(failed)?;
    Ok(Some(bytes))
}

/// The error for a file that does not exist.
fn missing(path: &Path) -> Error {
    let next_step = match lookalike(path) {
        Some(real) => msg!(use_lookalike, path = text::shell_word(&text::path(&real))),
        None => msg!(check_spelling),
    };
    Error::input(msg!(does_not_exist, path = text::path(path)), next_step)
}

/// The file whose path looks the same as `typed` on a screen. BaekjoonHub writes each space of a
/// title as U+2005, and macOS stores Hangul as separate jamo.
fn lookalike(typed: &Path) -> Option<PathBuf> {
    let seen = |path: &Path| name(path).replace(char::is_whitespace, " ");
    let mut real = PathBuf::new();
    for part in typed {
        let next = real.join(part);
        if next.exists() {
            real = next;
            continue;
        }
        let mut siblings = entries(folder_of(&next)).into_iter();
        real.push(
            siblings
                .find(|entry| seen(entry) == seen(&next))?
                .file_name()?,
        );
    }
    real.is_file().then_some(real)
}

/// As [`read`], refusing a file that is too large.
pub fn read_whole(path: &Path, most: u64) -> Result<Vec<u8>> {
    read(path, most)?.ok_or_else(|| {
        Error::input(
            msg!(file_too_large, path = text::path(path), mib = most / MIB),
            msg!(file_too_large_fix),
        )
    })
}

/// The text of a file of at most `most` bytes, in whatever encoding it was saved.
pub fn read_text(path: &Path, most: u64) -> Result<String> {
    text_of(path, &read_whole(path, most)?)
}

/// The text in the `bytes` of the file at `path`, or an error if they are binary data.
pub(super) fn text_of(path: &Path, bytes: &[u8]) -> Result<String> {
    let not_text = || Error::input(msg!(not_text, path = text::path(path)), msg!(not_text_fix));
    decode(bytes).ok_or_else(not_text)
}

/// The folder that holds a file, which is `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Waits until no other judge holds the folder, and keeps others out for as long as the result lives.
/// `None` if the folder cannot be opened, or is on a disk without locks, as some shared ones are.
pub fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|open| open.lock().is_ok())
}

/// What a folder holds, in order and without hidden entries. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The files anywhere under `folder`, in order, without hidden ones.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    let mut paths = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !entry.is_hidden()) {
        let entry = entry.map_err(|error| {
            Error::reading(error.path().unwrap_or(folder).to_owned().as_path(), error)
        })?;
        if !entry.file_type().is_dir() {
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}

/// A file's name as it was meant: in lower case, and without the `.txt` that Notepad adds unseen.
pub fn meant_name(path: &Path) -> String {
    let name = name(path).to_ascii_lowercase();
    name.strip_suffix(".txt").map_or(name.clone(), String::from)
}

/// The last part of a path, with its Hangul composed.
pub fn name(path: &Path) -> String {
    text::composed(&path.file_name().unwrap_or_default().to_string_lossy())
}
