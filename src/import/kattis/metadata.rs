//! `problem.yaml`. Its keys changed shape between formats, so it is read as a plain tree.

use std::path::Path;

use regex::{Captures, regex};
use serde_json::Value as Yaml;

use super::METADATA;
use crate::files;
use crate::import::draft::Draft;
use crate::import::manifest::Keys;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::text;

/// What the format suggests for a package that states none, in MiB.
const USUAL_MEMORY: u64 = 2048;

/// Packages' Python submissions are often written for PyPy, which is several times faster.
const PYTHON_FACTOR: f64 = 5.0;
const PYTHON_TIME: std::ops::RangeInclusive<f64> = 10.0..=3600.0;

/// A longer text is not filled in, since a few thousand uses of it would fill the memory.
const MAX_CONSTANT_BYTES: usize = 256;

pub struct Metadata(Yaml);

impl Metadata {
    pub fn read(package: &Path) -> Result<Self> {
        read_yaml(&package.join(METADATA)).map(Self)
    }

    pub fn words(&self, key: &str) -> Vec<String> {
        words(&self.0[key])
    }

    /// The words of a key whose values are keywords.
    pub fn keywords(&self, key: &str) -> Vec<String> {
        self.words(key)
            .iter()
            .map(|word| word.to_lowercase())
            .collect()
    }

    pub fn validator_flags(&self) -> Vec<String> {
        ["validator_flags", "output_validator_flags"]
            .iter()
            .flat_map(|key| flags(&self.0[key]))
            .collect()
    }

    /// With each `{{name}}` of the package's `constants` replaced by its value.
    pub fn with_constants(&self, text: &str) -> String {
        let value = |found: &Captures| {
            let constant = &self.0["constants"][&found[1]];
            let value = if constant.is_object() {
                &constant[found.get(2).map_or("value", |key| key.as_str())]
            } else {
                constant
            };
            match value {
                Yaml::String(words) if words.len() <= MAX_CONSTANT_BYTES => words.clone(),
                Yaml::Number(_) | Yaml::Bool(_) => value.to_string(),
                _ => found[0].to_owned(),
            }
        };
        regex!(r"\{\{(\w+)(?:\.(\w+))?\}\}")
            .replace_all(text, value)
            .into_owned()
    }

    pub fn unsupported_kind(&self) -> Option<Message> {
        [self.keywords("type"), self.keywords("validation")]
            .concat()
            .into_iter()
            .find_map(|word| match word.as_str() {
                "pass-fail" | "default" | "custom" => None,
                "score" | "scoring" => Some(msg!(kattis_scored)),
                "interactive" => Some(msg!(kattis_interactive)),
                _ => Some(msg!(kattis_other_kind, word)),
            })
    }

    pub fn name(&self) -> Option<String> {
        let name = &self.0["name"];
        let translated = name.as_object().and_then(|names| {
            names
                .get("ko")
                .or(names.get("en"))
                .or(names.values().next())
        });
        Some(words(translated.unwrap_or(name)).join(" ")).filter(|name| !name.is_empty())
    }

    pub fn url(&self) -> Option<String> {
        self.0["source_url"]
            .as_str()
            .or(self.0["source"]["url"].as_str())
            .map(String::from)
    }

    /// Most packages' licences ask that these stay with the statement.
    pub fn credits(&self) -> String {
        let keys = [
            ("Author", "/author"),
            ("Author", "/credits"),
            ("Author", "/credits/authors"),
            ("Source", "/source"),
            ("Source", "/source/name"),
            ("Rights owner", "/rights_owner"),
            ("Licence", "/license"),
        ];
        let values = keys
            .iter()
            .filter_map(|(label, key)| Some((label, words(self.0.pointer(key)?).join(" "))));
        values
            .filter(|(_, value)| !value.is_empty())
            .map(|(label, value)| format!("- {label}: {value}\n"))
            .collect()
    }

    pub fn limits(&self, package: &Path, draft: &mut Draft) -> Result<Keys> {
        let number = |word: &str, place: &str| {
            word.trim()
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite() && *number > 0.0)
                .ok_or_else(|| {
                    let cause = msg!(
                        kattis_bad_limit,
                        path = text::path(&package.join(place)),
                        word = text::clip(word, 40)
                    );
                    Error::input(cause, msg!(kattis_bad_limit_fix))
                })
        };
        let stated = |key: &str| {
            let value = &self.0["limits"][key];
            (!value.is_null())
                .then(|| number(&words(value).join(" "), METADATA))
                .transpose()
        };
        let saved = package.join(".timelimit");
        let time = match stated("time_limit")? {
            None if saved.exists() => Some(number(
                &files::read_text(&saved, MAX_SETTINGS_BYTES)?,
                ".timelimit",
            )?),
            time => time,
        };
        let memory = stated("memory")?.unwrap_or_else(|| {
            draft.guess(msg!(kattis_usual_memory, usual_memory = USUAL_MEMORY));
            USUAL_MEMORY as f64
        });
        let usual = Limits::DEFAULT.time;
        let mut keys = vec![
            ("time", format!("{:?}", time.unwrap_or(usual))),
            ("memory", memory.ceil().to_string()),
        ];
        keys.extend(stated("output")?.map(|output| ("output", output.ceil().to_string())));
        let python =
            (time.unwrap_or(usual) * PYTHON_FACTOR).clamp(*PYTHON_TIME.start(), *PYTHON_TIME.end());
        draft.guess(match time {
            None => msg!(kattis_usual_time, usual, python),
            Some(_) => msg!(kattis_python_time, python),
        });
        keys.push(("python", format!("{{ time = {python:?} }}")));
        Ok(keys)
    }
}

/// A table of keys. An empty file has none.
pub fn read_yaml(path: &Path) -> Result<Yaml> {
    let fault = |cause: Message| {
        Error::input(
            msg!(kattis_invalid, path = text::path(path), cause),
            msg!(mend_yaml),
        )
    };
    let yaml: Option<Yaml> = serde_saphyr::from_str(&files::read_text(path, MAX_SETTINGS_BYTES)?)
        .map_err(|it| fault(text::excerpt(&it.to_string(), 8).into()))?;
    match yaml.unwrap_or_default() {
        yaml @ (Yaml::Null | Yaml::Object(_)) => Ok(yaml),
        _ => Err(fault(msg!(kattis_no_table))),
    }
}

/// The words of a string, or the items of a list.
pub fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::String(text) => text.split_whitespace().map(String::from).collect(),
        Yaml::Array(items) => items.iter().map(|item| words(item).join(" ")).collect(),
        Yaml::Number(_) | Yaml::Bool(_) => vec![value.to_string()],
        Yaml::Null | Yaml::Object(_) => Vec::new(),
    }
}

/// A validator's flags: words, a table with `flags`, or a table from its name to the words.
pub fn flags(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Object(table) if table.contains_key("flags") || table.contains_key("name") => {
            words(&value["flags"])
        }
        Yaml::Object(table) => table.values().flat_map(words).collect(),
        other => words(other),
    }
}
