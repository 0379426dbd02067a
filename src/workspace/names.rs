//! The id, title, aliases and address of a problem, apart from the rest of it.

use std::path::Path;

use serde::Deserialize;

use crate::files;
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::problem::{Problem, manifest_in};

/// What a problem goes by.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Names {
    #[serde(skip)]
    pub id: String,
    pub title: String,
    pub aliases: Vec<String>,
    pub url: Option<String>,
    /// Whether its solutions are functions, and not programs.
    #[serde(skip)]
    pub is_function: bool,
}

impl Names {
    /// Those of a problem that was read whole.
    pub fn of(problem: &Problem) -> Self {
        Self {
            id: problem.id.clone(),
            title: problem.title.clone(),
            aliases: problem.aliases.clone(),
            url: problem.url.clone(),
            is_function: problem.signature.is_some(),
        }
    }

    /// As much as can be read of a broken problem.
    pub fn salvaged(folder: &Path) -> Self {
        let text = manifest_in(folder)
            .and_then(|path| files::read_text(&path, MAX_SETTINGS_BYTES).ok())
            .unwrap_or_default();
        let (table, _) = toml::de::DeTable::parse_recoverable(&text);
        Self {
            id: files::name(folder),
            ..Self::deserialize(toml::de::Deserializer::from(table)).unwrap_or_default()
        }
    }
}
