//! Why a command could not do its job. A rejected submission is a result, not an error.

use std::io;
use std::path::Path;

use crate::messages::{Message, msg};
use crate::text;
use crate::text::private::Redactor;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ErrorKind {
    /// Wrong usage, or an invalid problem or configuration.
    Input,
    /// The judge, a toolchain, a reference or a checker failed.
    #[serde(other)]
    Judge,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    pub cause: Message,
    pub next_step: Message,
}

impl Error {
    /// The error with nothing private in its cause or its next step.
    pub fn redacted(self, redactor: &Redactor) -> Self {
        Self {
            kind: self.kind,
            cause: redactor.message(self.cause),
            next_step: redactor.message(self.next_step),
        }
    }

    pub fn input(cause: impl Into<Message>, next_step: impl Into<Message>) -> Self {
        Self {
            kind: ErrorKind::Input,
            cause: cause.into(),
            next_step: next_step.into(),
        }
    }

    pub fn judge(cause: impl Into<Message>, next_step: impl Into<Message>) -> Self {
        Self {
            kind: ErrorKind::Judge,
            ..Self::input(cause, next_step)
        }
    }

    pub fn reading(path: &Path, error: impl Into<io::Error>) -> Self {
        let error = error.into();
        Self::input(
            msg!(cannot_read, error, path = text::path(path)),
            advice(&error),
        )
    }

    pub fn writing(path: &Path, error: impl Into<io::Error>) -> Self {
        let error = error.into();
        Self::input(
            msg!(cannot_write, error, path = text::path(path)),
            advice(&error),
        )
    }

    /// Says what was being done.
    pub fn within(self, context: impl Into<Message>) -> Self {
        Self {
            cause: Message::join([context.into(), self.cause], ": "),
            ..self
        }
    }

    /// The cause, and the next step on a line of its own.
    pub fn message(&self) -> Message {
        Message::join([&self.cause, &self.next_step], "\n")
    }
}

fn advice(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!(free_space),
        io::ErrorKind::FileTooLarge => msg!(past_size_limit),
        io::ErrorKind::ReadOnlyFilesystem => msg!(read_only_disk),
        _ => msg!(check_permissions),
    }
}

/// Bare I/O errors come from the judge's own temporary files and processes.
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::judge(
            msg!(temporary_folder_failed, error),
            msg!(temporary_folder_failed_fix),
        )
    }
}

/// "Did you mean …?" when one of `known` is close to `word`, or else the whole list.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Message {
    let known: Vec<String> = known
        .into_iter()
        .map(|name| name.as_ref().to_owned())
        .collect();
    let word = text::clip(word, 100);
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&word, name), name))
        .filter(|(distance, name)| *distance <= name.chars().count().div_ceil(3))
        .min_by_key(|(distance, _)| *distance);
    match nearest {
        Some((_, name)) => msg!(did_you_mean, name),
        None => msg!(use_one_of, names = text::clip(&known.join(", "), 300)),
    }
}
