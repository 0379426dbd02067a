//! Writes a program's own headers into it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use regex::regex;

use crate::files;
use crate::model::error::Result;
use crate::model::limits::MAX_SOURCE_BYTES;

pub fn written_in(code: &str, folder: &Path) -> Result<String> {
    with_headers(code, folder, &mut HashSet::new())
}

/// Each header goes in once, as its guard would have it.
fn with_headers(code: &str, folder: &Path, seen: &mut HashSet<PathBuf>) -> Result<String> {
    let mut whole = String::new();
    for line in code.lines().filter(|line| line.trim() != "#pragma once") {
        // A quoted name that is not a file here is a system header.
        let header = regex!(r#"^\s*#\s*include\s*"([^"]+)""#)
            .captures(line)
            .and_then(|found| folder.join(&found[1]).canonicalize().ok());
        match header {
            Some(header) if seen.insert(header.clone()) => {
                whole += &with_headers(
                    &files::read_text(&header, MAX_SOURCE_BYTES)?,
                    files::folder_of(&header),
                    seen,
                )?;
            }
            Some(_) => {}
            None => whole.extend([line, "\n"]),
        }
    }
    Ok(whole)
}
