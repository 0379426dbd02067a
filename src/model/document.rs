//! A TOML file, and errors that point into it.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::de::{DeTable, Deserializer};

use super::error::{Error, Result, suggest};
use super::results::FORMAT;
use super::{file, text};

pub struct Document {
    pub path: PathBuf,
    pub text: String,
}

impl Document {
    pub fn read(path: &Path, most: u64) -> Result<Self> {
        Ok(Self { path: path.into(), text: file::read_text(path, most)? })
    }

    /// Checks `format` first, since a newer file's unknown keys are not its real fault.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let mut table = DeTable::parse(&self.text).map_err(|error| self.explain(&error))?;
        if let Some(format) = table.get_mut().remove("format") {
            let number =
                format.get_ref().as_integer().and_then(|int| u64::from_str_radix(int.as_str(), int.radix()).ok());
            match number {
                Some(1..) if number <= Some(FORMAT.into()) => {}
                Some(newer @ 1..) => {
                    let cause = format!("this file has format {newer}, and this judge reads up to format {FORMAT}");
                    return Err(self.error("format", cause, "Install a newer judge."));
                }
                _ => {
                    return Err(self.error(
                        "format",
                        "`format` is not a version number",
                        format!("Write `format = {FORMAT}`."),
                    ));
                }
            }
        }
        T::deserialize(Deserializer::from(table)).map_err(|error| self.explain(&error))
    }

    /// An error at the value with this path, such as `case/3/input`, or else the nearest above it.
    pub fn error(&self, path: &str, cause: impl Into<String>, next_step: impl Into<String>) -> Error {
        let mut offset = 0;
        if let Ok(table) = DeTable::parse(&self.text) {
            let mut keys = path.split('/');
            let mut value = keys.next().and_then(|key| table.get_ref().get(key));
            while let Some(found) = value {
                offset = found.span().start;
                value = keys.next().and_then(|key| match key.parse::<usize>() {
                    Ok(index) if found.get_ref().is_array() => found.get_ref().get(index),
                    _ => found.get_ref().get(key),
                });
            }
        }
        Error::input(cause, next_step).at(&self.path, &self.text, offset)
    }

    fn explain(&self, error: &toml::de::Error) -> Error {
        let message = error.message().replace(" field `", " key `");
        let mut quoted = message.split('`').skip(1).step_by(2);
        let explained = match (message.split_once(", expected"), quoted.next()) {
            (Some((cause, _)), Some(word)) if cause.starts_with("unknown ") => {
                Error::input(text::clip(&cause.replace("unknown variant", "unknown value"), 200), suggest(word, quoted))
            }
            (_, Some(key)) if message.starts_with("missing key") => {
                Error::input(&message, format!("Add `{key}` to this table."))
            }
            _ if message.starts_with("invalid unquoted key") => {
                Error::input(&message, "Put the name in quotes, as in `\"앨리스\" = …`.")
            }
            _ if message.ends_with("expected a string") => {
                Error::input(text::clip(&message, 200), "Write it as text, in quotes.")
            }
            _ => Error::input(text::clip(&message, 200), "Mend this line."),
        };
        explained.at(&self.path, &self.text, error.span().map_or(0, |span| span.start))
    }
}
