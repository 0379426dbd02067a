//! Changes parts of a file that a person wrote. Every other byte stays as it was, or the edit is refused.

use std::fs::{self, File};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::encoding::FileEncoding;
use super::{folder_of, lock, read_whole, replace, target_of};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::text;

/// New text for one range of a [`TextFile::text`].
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    /// Adds text at a byte offset, and removes none.
    pub fn at(offset: usize, text: String) -> Self {
        Self {
            range: offset..offset,
            text,
        }
    }
}

/// A file that can be written back exactly as it was read.
pub struct TextFile {
    /// The contents with LF line ends and no BOM, whatever the file has.
    pub text: String,
    path: PathBuf,
    /// The contents with the file's own line ends.
    original: String,
    encoding: FileEncoding,
    max_bytes: u64,
}

/// Changes a text file of at most `max_bytes`, or makes it. Other judges wait from the reading to the writing.
pub fn edit(
    path: &Path,
    max_bytes: u64,
    change: impl FnOnce(&TextFile) -> Result<Vec<Splice>>,
) -> Result<()> {
    let _lock = lock_folder_of(path)?;
    let file = TextFile::read(path, max_bytes)?;
    let splices = change(&file)?;
    if splices
        .iter()
        .all(|splice| file.text[splice.range.clone()] == splice.text)
    {
        return Ok(());
    }
    replace(path, &file.spliced(splices)?)
}

/// The lock is on the folder, since each write gives the file a new inode.
fn lock_folder_of(path: &Path) -> Result<Option<File>> {
    let target = target_of(path);
    let folder = folder_of(&target);
    fs::create_dir_all(folder).map_err(|error| Error::writing(path, error))?;
    Ok(lock(folder))
}

impl TextFile {
    /// A missing file reads as an empty one.
    pub fn read(path: &Path, max_bytes: u64) -> Result<Self> {
        let bytes = if path.exists() {
            read_whole(path, max_bytes)?
        } else {
            Vec::new()
        };
        Self::of(path, &bytes, max_bytes)
    }

    fn of(path: &Path, bytes: &[u8], max_bytes: u64) -> Result<Self> {
        let text = super::disk::text_of(path, bytes)?;
        let Some((encoding, original)) = FileEncoding::of(bytes) else {
            return Err(Error::input(
                msg!(mixed_encoding, path = text::path(path)),
                msg!(not_text_fix),
            ));
        };
        Ok(Self {
            text,
            path: path.into(),
            original,
            encoding,
            max_bytes,
        })
    }

    /// Whether the file's encoding has this character. CP949 has no emoji, for one.
    pub fn can_hold(&self, character: char) -> bool {
        character.is_ascii() || self.encoding.encode(&character.to_string()).is_some()
    }

    /// The file's bytes after `splices`, which must not overlap. A new line ends as the line above it does.
    pub fn spliced(&self, mut splices: Vec<Splice>) -> Result<Vec<u8>> {
        splices.sort_by_key(|splice| splice.range.start);
        let mut line_end = first_line_end(&self.original);
        let mut changed = String::new();
        let mut rest = self.original.as_str();
        let mut done = 0;
        for Splice { range, text } in splices {
            let kept = take(&mut rest, range.start - done);
            if let Some(last) = kept.rfind('\n') {
                line_end = if kept[..last].ends_with('\r') {
                    "\r\n"
                } else {
                    "\n"
                };
            }
            changed += kept;
            changed += &text.replace('\n', line_end);
            take(&mut rest, range.len());
            done = range.end;
        }
        changed += rest;
        let path = text::path(&self.path);
        let Some(bytes) = self.encoding.encode(&changed) else {
            return Err(Error::input(
                msg!(encoding_lacks_character, path),
                msg!(not_text_fix),
            ));
        };
        if bytes.len() as u64 > self.max_bytes {
            let cause = msg!(file_would_be_too_large, path, mib = self.max_bytes / MIB);
            return Err(Error::input(cause, msg!(file_too_large_fix)));
        }
        Ok(bytes)
    }
}

/// A lone CR is the line end only in a file that has no other.
fn first_line_end(text: &str) -> &'static str {
    match text.split_once('\n') {
        Some((line, _)) if line.ends_with('\r') => "\r\n",
        None if text.contains('\r') => "\r",
        _ => "\n",
    }
}

/// Removes and returns the start of `rest` that is `length` bytes long once each CRLF counts as one.
fn take<'a>(rest: &mut &'a str, length: usize) -> &'a str {
    let mut end = 0;
    for _ in 0..length {
        end += if rest.as_bytes()[end..].starts_with(b"\r\n") {
            2
        } else {
            1
        };
    }
    let (taken, after) = rest.split_at(end);
    *rest = after;
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_old_replaced(bytes: &[u8], new: &str) -> Result<Vec<u8>> {
        let file = TextFile::of(Path::new("notes"), bytes, 100)?;
        let start = file.text.find("old").unwrap();
        file.spliced(vec![Splice {
            range: start..start + 3,
            text: new.into(),
        }])
    }

    #[test]
    fn every_byte_outside_a_splice_stays() {
        let edits: [(&[u8], &[u8]); 7] = [
            (b"a\r\nb\nc\rold\r\nd", b"a\r\nb\nc\rx\ny\r\nd"),
            (b"a\nb\r\r\nold\n", b"a\nb\r\r\nx\r\ny\n"),
            (b"a\rold\r", b"a\rx\ry\r"),
            (b"\xef\xbb\xbfold\r\n", b"\xef\xbb\xbfx\r\ny\r\n"),
            (b"\xb1\xd4\xc4\xa2\nold", b"\xb1\xd4\xc4\xa2\nx\ny"),
            (
                b"\xff\xfeo\0l\0d\0\r\0\n\0",
                b"\xff\xfex\0\r\0\n\0y\0\r\0\n\0",
            ),
            (b"\xfe\xff\0o\0l\0d", b"\xfe\xff\0x\0\n\0y"),
        ];
        for (before, after) in edits {
            assert_eq!(with_old_replaced(before, "x\ny").unwrap(), after);
        }
    }

    #[test]
    fn an_edit_that_would_damage_the_file_is_refused() {
        assert!(with_old_replaced(b"\xb1\xd4\xc4\xa2\nold", "✅").is_err());
        assert!(with_old_replaced(b"\xef\xbb\xbfold \xb1\xd4", "new").is_err());
        assert!(with_old_replaced(b"\xff\xfeo\0l\0d\0\0\xd8", "new").is_err());
        assert!(with_old_replaced(b"old", &"long".repeat(100)).is_err());
    }
}
