//! A TOML file, and errors that point into it.

use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result, suggest};
use crate::model::results::FORMAT;
use crate::text;

/// One line of a case file may hold megabytes, so an error quotes only its start.
const MAX_QUOTED_COLUMNS: usize = 200;

/// The text of a TOML file, kept so that an error can quote the line that it is about.
pub struct Document {
    pub path: PathBuf,
    pub text: String,
}

impl Document {
    /// Reads a file of at most `most` bytes.
    pub fn read(path: &Path, most: u64) -> Result<Self> {
        Ok(Self {
            path: path.into(),
            text: files::read_text(path, most)?,
        })
    }

    /// Reads the file as a `T`. `format` is checked first, since the unknown keys of a file from a
    /// newer judge are not its real fault.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let mut table = DeTable::parse(&self.text).map_err(|error| self.explain(&error))?;
        if let Some(format) = table.get_mut().remove("format") {
            self.check_format(format.get_ref())?;
        }
        T::deserialize(Deserializer::from(table)).map_err(|error| self.explain(&error))
    }

    fn check_format(&self, format: &DeValue) -> Result<()> {
        let integer = format.as_integer();
        let number = integer.and_then(|int| u64::from_str_radix(int.as_str(), int.radix()).ok());
        let (cause, next_step) = match number {
            None | Some(0) => (msg!(bad_format), msg!(bad_format_fix, format = FORMAT)),
            Some(newer) if newer > FORMAT.into() => (
                msg!(newer_format, newer, format = FORMAT),
                msg!(install_newer),
            ),
            Some(_) => return Ok(()),
        };
        Err(self.error("format", cause, next_step))
    }

    /// An error at the value with this path, such as `case/3/input`, or else the nearest above it.
    pub fn error(
        &self,
        path: &str,
        cause: impl Into<Message>,
        next_step: impl Into<Message>,
    ) -> Error {
        let offset = self.offset_of(path).unwrap_or(0);
        self.pointing_at(offset, Error::input(cause, next_step))
    }

    fn offset_of(&self, path: &str) -> Option<usize> {
        let table = DeTable::parse(&self.text).ok()?;
        let mut keys = path.split('/');
        let mut value = table.get_ref().get(keys.next()?)?;
        for key in keys {
            let inner = match key.parse::<usize>() {
                Ok(index) if value.get_ref().is_array() => value.get_ref().get(index),
                _ => value.get_ref().get(key),
            };
            let Some(inner) = inner else { break };
            value = inner;
        }
        Some(value.span().start)
    }

    /// The parser gives only prose, so the advice is chosen by its words.
    fn explain(&self, error: &toml::de::Error) -> Error {
        let message = error.message().replace(" field `", " key `");
        let mut quoted = message.split('`').skip(1).step_by(2);
        let cause = Message::decode(&message)
            .unwrap_or_else(|| msg!(toml_fault, cause = text::clip(&message, MAX_QUOTED_COLUMNS)));
        let explained = match (message.split_once(", expected"), quoted.next()) {
            (Some((cause, _)), Some(word)) if cause.starts_with("unknown ") => {
                let key = text::clip(word, MAX_QUOTED_COLUMNS);
                let cause = if cause.starts_with("unknown key") {
                    msg!(unknown_key, key)
                } else if cause.starts_with("unknown type") {
                    msg!(unknown_type, name = key)
                } else {
                    msg!(unknown_value, value = key)
                };
                Error::input(cause, suggest(word, quoted))
            }
            (_, Some(key)) if message.starts_with("missing key") => {
                Error::input(msg!(missing_key, key), msg!(add_key, key))
            }
            _ if message.starts_with("invalid unquoted key") => {
                Error::input(cause, msg!(quote_key))
            }
            _ if message.ends_with("expected a string") => Error::input(cause, msg!(quote_value)),
            _ => Error::input(cause, msg!(mend_line)),
        };
        self.pointing_at(error.span().map_or(0, |span| span.start), explained)
    }

    /// Adds the file's name, and the line that holds byte `offset` with a mark under that place.
    fn pointing_at(&self, offset: usize, error: Error) -> Error {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let number = before.matches('\n').count() + 1;
        let shown = |part: &str| text::visible(&part.replace('\t', " "));
        let head = shown(before.rsplit('\n').next().unwrap_or(""));
        let tail = self.text[before.len()..].lines().next().unwrap_or("");
        let line = head.clone() + &shown(&text::clip(tail, MAX_QUOTED_COLUMNS));
        let mark =
            AnnotationKind::Primary.span(head.len()..line.ceil_char_boundary(head.len() + 1));
        let snippet = Group::with_level(Level::ERROR)
            .element(Snippet::source(&line).line_start(number).annotation(mark));
        let snippet = Renderer::plain().term_width(100).render(&[snippet]);
        let error = error.within(format!("{}:{number}", text::path(&self.path)));
        Error {
            cause: Message::join([error.cause, snippet.into()], "\n"),
            ..error
        }
    }
}
