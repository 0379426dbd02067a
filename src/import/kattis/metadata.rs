//! A Kattis package's `problem.yaml`. Its keys changed shape between formats, so it is read as a
//! plain tree.

use std::path::Path;

use regex::{Captures, regex};
use serde_json::Value as Yaml;
use toml_edit::{InlineTable, Table, value};

use super::METADATA;
use crate::files;
use crate::import::draft::Draft;
use crate::import::manifest;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::text;

/// The memory limit that the format suggests for a package that states none, in MiB.
const USUAL_MEMORY: u64 = 2048;

/// Python gets this many times the time limit, since packages assume the faster PyPy.
const PYTHON_FACTOR: f64 = 5.0;
/// Python's time limit is then raised or lowered to lie between these, in seconds.
const MIN_PYTHON_TIME: f64 = 10.0;
const MAX_PYTHON_TIME: f64 = 3600.0;

/// A longer constant is not filled in, since a few thousand uses of it would fill the memory.
const MAX_CONSTANT_BYTES: usize = 256;

/// The parsed file.
pub struct KattisMetadata(Yaml);

impl KattisMetadata {
    /// Reads the file in the package's folder.
    pub fn read(package: &Path) -> Result<Self> {
        read_yaml(&package.join(METADATA)).map(Self)
    }

    /// The words of a key whose values are keywords, in lower case.
    pub fn keywords(&self, key: &str) -> Vec<String> {
        let words = words(&self.0[key]);
        words.iter().map(|word| word.to_lowercase()).collect()
    }

    /// Whether the package is in the legacy format, as one that names no format is.
    pub fn is_legacy(&self) -> bool {
        let version = words(&self.0["problem_format_version"]);
        version.iter().all(|word| word.starts_with("legacy"))
    }

    /// The flags for the output validator that hold for the whole package.
    pub fn validator_flags(&self) -> Vec<String> {
        let keys = ["validator_flags", "output_validator_flags"];
        keys.iter().flat_map(|key| flags(&self.0[key])).collect()
    }

    /// The text with each `{{name}}` or `{{name.key}}` of the package's `constants` filled in.
    pub fn with_constants(&self, text: &str) -> String {
        let fill_in = |found: &Captures| {
            let mut constant = &self.0["constants"][&found[1]];
            if constant.is_object() {
                constant = &constant[found.get(2).map_or("value", |key| key.as_str())];
            }
            match constant {
                Yaml::String(words) if words.len() <= MAX_CONSTANT_BYTES => words.clone(),
                Yaml::Number(_) | Yaml::Bool(_) => constant.to_string(),
                _ => found[0].to_owned(),
            }
        };
        let placeholder = regex!(r"\{\{(\w+)(?:\.(\w+))?\}\}");
        placeholder.replace_all(text, fill_in).into_owned()
    }

    /// What kind of problem this is, unless it is a plain pass-fail one.
    pub fn unsupported_kind(&self) -> Option<Message> {
        let words = [self.keywords("type"), self.keywords("validation")].concat();
        words.into_iter().find_map(|word| match word.as_str() {
            "pass-fail" | "default" | "custom" => None,
            "score" | "scoring" => Some(msg!(kattis_scored)),
            "interactive" => Some(msg!(kattis_interactive)),
            _ => Some(msg!(kattis_other_kind, word)),
        })
    }

    /// The title in Korean, or else in English, or else in any language.
    pub fn name(&self) -> Option<String> {
        let name = &self.0["name"];
        let mut candidates = vec![name, &name["ko"], &name["en"]];
        if let Some(by_language) = name.as_object() {
            candidates.extend(by_language.values());
        }
        let mut titles = candidates.into_iter().map(|title| words(title).join(" "));
        titles.find(|title| !title.is_empty())
    }

    /// The address of the contest that the problem comes from.
    pub fn url(&self) -> Option<String> {
        let legacy = self.0["source_url"].as_str();
        legacy
            .or(self.0["source"]["url"].as_str())
            .map(String::from)
    }

    /// A Markdown list of the authors and the licence, which most licences ask to be kept.
    pub fn credits(&self) -> String {
        let mut credits = String::new();
        for (label, key) in [
            ("Author", "/author"),
            ("Author", "/credits"),
            ("Author", "/credits/authors"),
            ("Source", "/source"),
            ("Source", "/source/name"),
            ("Rights owner", "/rights_owner"),
            ("Licence", "/license"),
        ] {
            let stated = self.0.pointer(key).map(words).unwrap_or_default().join(" ");
            if !stated.is_empty() {
                credits += &format!("- {label}: {stated}\n");
            }
        }
        credits
    }

    /// The `[limits]` table. The draft gets a note for Python's time, and for an assumed time or
    /// memory.
    pub fn limits(&self, package: &Path, draft: &mut Draft) -> Result<Table> {
        let stated = |key: &str| match &self.0["limits"][key] {
            Yaml::Null => Ok(None),
            limit => parse_limit(&words(limit).join(" "), &package.join(METADATA)).map(Some),
        };
        let mut stated_time = stated("time_limit")?;
        let saved = package.join(".timelimit");
        if stated_time.is_none() && saved.exists() {
            let text = files::read_text(&saved, MAX_SETTINGS_BYTES)?;
            stated_time = Some(parse_limit(&text, &saved)?);
        }
        let memory = stated("memory")?.map(|memory| memory.ceil() as u64);
        if memory.is_none() {
            draft.guess(msg!(kattis_usual_memory, usual_memory = USUAL_MEMORY));
        }
        let time = stated_time.unwrap_or(Limits::DEFAULT.time);
        let python = (time * PYTHON_FACTOR).clamp(MIN_PYTHON_TIME, MAX_PYTHON_TIME);
        draft.guess(match stated_time {
            None => msg!(kattis_usual_time, usual = time, python),
            Some(_) => msg!(kattis_python_time, python),
        });
        let mut table = manifest::limits(time, memory.unwrap_or(USUAL_MEMORY));
        if let Some(output) = stated("output")? {
            table["output"] = value(output.ceil() as i64);
        }
        table["python"] = value(InlineTable::from_iter([("time", python)]));
        Ok(table)
    }
}

/// A positive number. `file` is where the word stands, for the error.
fn parse_limit(word: &str, file: &Path) -> Result<f64> {
    match word.trim().parse::<f64>() {
        Ok(number) if number.is_finite() && number > 0.0 => Ok(number),
        _ => {
            let word = text::clip(word, 40);
            let cause = msg!(kattis_bad_limit, path = text::path(file), word);
            Err(Error::input(cause, msg!(kattis_bad_limit_fix)))
        }
    }
}

/// Reads a file that holds a table of keys, or nothing.
pub fn read_yaml(path: &Path) -> Result<Yaml> {
    let text = files::read_text(path, MAX_SETTINGS_BYTES)?;
    let cause = match serde_saphyr::from_str::<Option<Yaml>>(&text).map(Option::unwrap_or_default) {
        Ok(yaml @ (Yaml::Null | Yaml::Object(_))) => return Ok(yaml),
        Ok(_) => msg!(kattis_no_table),
        Err(error) => text::excerpt(&error.to_string(), 8).into(),
    };
    let cause = msg!(kattis_invalid, path = text::path(path), cause);
    Err(Error::input(cause, msg!(mend_yaml)))
}

/// The words of a string, the items of a list, or a lone number or boolean. A table has none.
pub fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::String(text) => text.split_whitespace().map(String::from).collect(),
        Yaml::Array(items) => items.iter().map(|item| words(item).join(" ")).collect(),
        Yaml::Number(_) | Yaml::Bool(_) => vec![value.to_string()],
        Yaml::Null | Yaml::Object(_) => Vec::new(),
    }
}

/// A validator's flags, given as words, as a table with `flags`, or as a table from its name to
/// words.
pub fn flags(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Object(table) if table.contains_key("flags") || table.contains_key("name") => {
            words(&value["flags"])
        }
        Yaml::Object(table) => table.values().flat_map(words).collect(),
        other => words(other),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::KattisMetadata;

    #[test]
    fn an_empty_title_does_not_hide_one_in_another_language() {
        let title = |name| KattisMetadata(json!({ "name": name })).name();
        assert_eq!(title(json!({ "ko": "", "en": "Sum" })).unwrap(), "Sum");
        assert_eq!(title(json!({ "ko": "합", "en": "Sum" })).unwrap(), "합");
        assert_eq!(title(json!("Sum")).unwrap(), "Sum");
        assert_eq!(title(json!({})), None);
    }
}
