//! Why a command could not do its job. A rejected submission is a result, not an error.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::text;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    /// Wrong usage, or an invalid problem or configuration.
    Input,
    /// The judge, a toolchain, a reference or a checker failed.
    #[serde(other)]
    Judge,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub fault: Fault,
    pub cause: String,
    pub next_step: String,
}

impl Error {
    pub fn input(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self { fault: Fault::Input, cause: cause.into(), next_step: next_step.into() }
    }

    pub fn judge(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self { fault: Fault::Judge, ..Self::input(cause, next_step) }
    }

    /// A file of the user's could not be read or written.
    pub fn file(verb: &str, path: &Path, error: impl Into<io::Error>) -> Self {
        let error = error.into();
        let next_step = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "The disk is full. Free some space on it.",
            ErrorKind::FileTooLarge => "The file is past a size limit of this system. Write it elsewhere.",
            ErrorKind::ReadOnlyFilesystem => "The disk is read-only. Work on another.",
            _ => "Check the path and its permissions.",
        };
        Self::input(format!("cannot {verb} {}: {error}", text::path(path)), next_step)
    }

    /// Points at the line of `contents` that holds byte `offset`.
    pub fn at(mut self, path: &Path, contents: &str, offset: usize) -> Self {
        let before = &contents[..contents.floor_char_boundary(offset)];
        let number = before.matches('\n').count() + 1;
        let line = text::visible(&text::clip(contents.lines().nth(number - 1).unwrap_or(""), 100).replace('\t', " "));
        self.cause = format!("{}:{number}: {}\n{number:>5} | {line}", text::path(path), self.cause);
        self
    }

    /// Says what was being done.
    pub fn within(mut self, context: impl fmt::Display) -> Self {
        self.cause = format!("{context}: {}", self.cause);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.cause, self.next_step)
    }
}

/// Bare I/O errors come from the judge's own temporary files and processes.
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::judge(
            format!("the judge could not use its temporary folder or start a process: {error}"),
            "Check that TMPDIR is writable and has free space.",
        )
    }
}

/// "Did you mean …?" when one of `known` is close to `word`, or else the whole list.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
    let word = text::clip(word, 100);
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&word, name), name))
        .filter(|(distance, name)| *distance <= name.chars().count().div_ceil(3))
        .min_by_key(|(distance, _)| *distance);
    match nearest {
        Some((_, name)) => format!("Did you mean `{name}`?"),
        None => format!("Use one of: {}.", text::clip(&known.join(", "), 300)),
    }
}
