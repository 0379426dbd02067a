//! Warns of what is allowed in a problem's folder but probably not meant, such as a case file that
//! is never read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::case_files::Pair;
use super::cases::Case;
use super::{MANIFEST, Problem};
use crate::messages::{Message, msg};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::{Input, Value};
use crate::{files, text};

/// A warning names this many files, so that it stays short, and only counts the rest.
const MAX_NAMED: usize = 5;

impl Problem {
    /// At most one warning of each kind. `cases` are the problem's, as they were read.
    pub fn warnings(&self, cases: &[Case]) -> Vec<Message> {
        let files = self.case_files().unwrap_or_default();
        let mut unread = files.strays;
        for pair in &files.pairs {
            unread.extend(pair.answers.iter().skip(1).cloned());
        }
        let mended = cases.iter().filter(|case| case.as_saved.is_some());
        let mended = mended.map(|case| case.file.clone()).collect();
        let warnings = [
            about(unread, msg!(not_a_case)),
            about(mended, msg!(no_break_spaces)),
            about(garbled_files(&files.pairs, cases), msg!(garbled_case)),
            about(self.misplaced_cases(), msg!(misplaced_case)),
            self.loose_tolerance(),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// The `.in` files outside `cases/`, and the TOML files in a folder such as `Cases/`.
    fn misplaced_cases(&self) -> Vec<PathBuf> {
        // Some file systems take `Cases` for `cases`, and then nothing in it is misplaced.
        let cases = self.folder.join("cases").canonicalize().ok();
        let mut misplaced = Vec::new();
        for path in files::under(&self.folder).unwrap_or_default() {
            let is_top = |entry: &&Path| entry.parent() == Some(&self.folder);
            let Some(top) = path.ancestors().find(is_top) else {
                continue;
            };
            let name = files::meant_name(&path);
            let is_table = name.ends_with(".toml") && files::meant_name(top) == "cases";
            if (name.ends_with(".in") || is_table) && top.canonicalize().ok() != cases {
                misplaced.push(path);
            }
        }
        misplaced
    }

    /// A tolerance of 1 or more passes nearly any answer. `1e6` is the usual slip for `1e-6`.
    fn loose_tolerance(&self) -> Option<Message> {
        let (key, value) = self.checker.tolerances().find(|(_, value)| *value >= 1.0)?;
        let path = text::path(&self.folder.join(MANIFEST));
        let value = format!("{value:e}");
        Some(msg!(loose_tolerance, path, key, value))
    }
}

/// The inputs and answers whose bytes are in none of the usual encodings.
fn garbled_files(pairs: &[Pair], cases: &[Case]) -> Vec<PathBuf> {
    // The decoded text spares reading the many files that are plain ASCII again.
    let is_garbled = |path: &Path, decoded: &str| {
        !decoded.is_ascii()
            && files::read_whole(path, MAX_CASE_FILE_BYTES)
                .is_ok_and(|bytes| !files::is_usual_encoding(&bytes))
    };
    let by_file: HashMap<&PathBuf, &Case> = cases.iter().map(|case| (&case.file, case)).collect();
    let mut garbled = Vec::new();
    for pair in pairs {
        let Some(case) = by_file.get(&pair.input) else {
            continue;
        };
        if let Input::Text(input) = &case.input
            && is_garbled(&pair.input, input)
        {
            garbled.push(pair.input.clone());
        }
        if let (Some(path), Some(Value::Str(answer))) = (pair.answers.first(), &case.expected)
            && is_garbled(path, answer)
        {
            garbled.push(path.clone());
        }
    }
    garbled
}

/// One warning that makes the `remark` about all of `paths`, if there are any.
fn about(paths: Vec<PathBuf>, remark: Message) -> Option<Message> {
    if paths.is_empty() {
        return None;
    }
    let more = match paths.len().saturating_sub(MAX_NAMED) {
        0 => Message::default(),
        count => msg!(and_more, count),
    };
    let named = paths.iter().take(MAX_NAMED).map(|path| text::path(path));
    let paths = named.collect::<Vec<_>>().join(", ");
    Some(msg!(about_files, paths, more, remark))
}
