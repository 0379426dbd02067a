//! Why a command could not do its job. A rejected submission is a result, not an error.

use std::io;
use std::path::Path;

use crate::messages::{Message, msg};
use crate::text;
use crate::text::private::Redactor;

/// A word with more slips than one in so many letters is another word, and no misspelling.
const LETTERS_PER_SLIP: usize = 3;
const MAX_WORD_COLUMNS: usize = 100;
/// A list of choices takes a few lines of a terminal at most.
const MAX_LIST_COLUMNS: usize = 300;

/// The result of anything that can stop a command.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose fault an error is, which decides the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ErrorKind {
    /// Wrong usage, or an invalid problem or configuration.
    Input,
    /// The judge, a toolchain, a reference or a checker failed.
    #[serde(other)]
    Judge,
}

/// What went wrong, and what the user can do about it.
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

    /// An error that the user can mend: wrong usage, or an invalid problem or configuration.
    pub fn input(cause: impl Into<Message>, next_step: impl Into<Message>) -> Self {
        Self {
            kind: ErrorKind::Input,
            cause: cause.into(),
            next_step: next_step.into(),
        }
    }

    /// An error of the machine's or the judge's, for which no submission is to blame.
    pub fn judge(cause: impl Into<Message>, next_step: impl Into<Message>) -> Self {
        Self {
            kind: ErrorKind::Judge,
            ..Self::input(cause, next_step)
        }
    }

    /// An error for a user's file that could not be read.
    pub fn reading(path: &Path, error: impl Into<io::Error>) -> Self {
        let error = error.into();
        Self::input(
            msg!(cannot_read, error, path = text::path(path)),
            advice(&error),
        )
    }

    /// An error for a user's file that could not be written.
    pub fn writing(path: &Path, error: impl Into<io::Error>) -> Self {
        let error = error.into();
        Self::input(
            msg!(cannot_write, error, path = text::path(path)),
            advice(&error),
        )
    }

    /// Puts what was being done, such as a file's name, before the cause.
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

/// The next step after a file could not be read or written.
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
    let known: Vec<S> = known.into_iter().collect();
    let names: Vec<&str> = known.iter().map(S::as_ref).collect();
    did_you_mean(word, &names).unwrap_or_else(|| {
        let names = text::clip(&names.join(", "), MAX_LIST_COLUMNS);
        msg!(use_one_of, names)
    })
}

/// "Did you mean …?", if one of `names` is close to `word`.
pub fn did_you_mean(word: &str, names: &[&str]) -> Option<Message> {
    // Measuring the distance takes time in proportion to the word's length.
    let word = text::clip(word, MAX_WORD_COLUMNS);
    // A name of one letter is one slip from every other letter.
    let most_slips = |letters: usize| {
        letters
            .div_ceil(LETTERS_PER_SLIP)
            .min(letters.saturating_sub(1))
    };
    let (_, name) = names
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&word, name), name))
        .filter(|(slips, name)| *slips <= most_slips(name.chars().count()))
        .min_by_key(|(slips, _)| *slips)?;
    Some(msg!(did_you_mean, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_suggested_only_if_some_of_it_was_typed() {
        assert_eq!(
            suggest("jva", ["java", "c"]).english(),
            "Did you mean `java`?"
        );
        assert!(suggest("3", ["1", "2"]).english().contains("1, 2"));
    }
}
