//! `judge.toml`.

use std::path::Path;

use indexmap::IndexMap;
use serde::Deserialize;

use super::layout::Layout;
use crate::language::{Configured, Languages};
use crate::model::document::Document;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;

pub const SETTINGS: &str = "judge.toml";
pub const USUAL_PATHS: [&str; 2] = ["submissions/{member}.*", "submissions/{member}/**"];

pub struct Settings {
    pub default_problem: Option<String>,
    pub layout: Layout,
    document: Document,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct File {
    default_problem: Option<String>,
    submissions: Submissions,
    members: IndexMap<String, Vec<String>>,
    language: IndexMap<String, Configured>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Submissions {
    paths: Option<Vec<String>>,
    exclude: Vec<String>,
}

impl Settings {
    pub fn load(root: &Path) -> Result<(Self, Languages)> {
        let path = root.join(SETTINGS);
        let document = if path.exists() {
            Document::read(&path, MAX_SETTINGS_BYTES)?
        } else {
            Document { path, text: String::new() }
        };
        let File { default_problem, submissions, members, language } = document.parse()?;
        let mut configured = Vec::new();
        for (name, language) in language {
            if language.extensions.is_empty() || language.run.is_empty() {
                let next_step = "Write, say, `extensions = [\"rb\"]` and `run = [\"ruby\", \"{source}\"]`.";
                return Err(document.error(&format!("language/{name}"), "`extensions` or `run` is empty", next_step));
            }
            if Languages::default().names().contains(&&*name) {
                return Err(document.error(
                    &format!("language/{name}"),
                    format!("`{name}` is built in"),
                    "Give this language another name.",
                ));
            }
            configured.push(Configured { name, ..language });
        }
        let paths = submissions.paths.unwrap_or_else(|| USUAL_PATHS.map(String::from).into());
        let layout = Layout::new(&paths, &submissions.exclude, &members)
            .map_err(|(key, cause)| document.error(&format!("submissions/{key}"), cause, "Mend the pattern."))?;
        Ok((Self { default_problem, layout, document }, Languages::with(configured)))
    }

    pub fn point_at(&self, key: &str, error: Error) -> Error {
        self.document.error(key, error.cause, error.next_step)
    }
}
