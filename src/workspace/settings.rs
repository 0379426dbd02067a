//! `judge.toml`.

use std::path::Path;

use indexmap::IndexMap;
use serde::Deserialize;

use super::layout::Layout;
use super::study::{self, SetWeek, Study, WeekTable};
use crate::files;
use crate::files::document::Document;
use crate::language::{Configured, Languages};
use crate::messages::{Locale, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;

pub const SETTINGS: &str = "judge.toml";
pub const USUAL_PATHS: [&str; 2] = ["submissions/{member}.*", "submissions/{member}/**"];

pub struct Settings {
    pub default_problem: Option<String>,
    pub layout: Layout,
    /// The names in `[members]`.
    pub members: Vec<String>,
    pub study: Study,
    pub weeks: Vec<SetWeek>,
    document: Document,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct SettingsFile {
    /// Checked here, and read by [`Settings::locale`].
    #[serde(rename = "locale")]
    _locale: Option<Locale>,
    default_problem: Option<String>,
    submissions: Submissions,
    members: IndexMap<String, Vec<String>>,
    language: IndexMap<String, Configured>,
    study: Study,
    week: Vec<WeekTable>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Submissions {
    paths: Option<Vec<String>>,
    exclude: Vec<String>,
    owner: Option<String>,
}

impl Settings {
    pub fn load(root: &Path) -> Result<(Self, Languages)> {
        let path = root.join(SETTINGS);
        let document = if path.exists() {
            Document::read(&path, MAX_SETTINGS_BYTES)?
        } else {
            Document {
                path,
                text: String::new(),
            }
        };
        let SettingsFile {
            default_problem,
            submissions,
            members,
            language,
            study,
            week,
            ..
        } = document.parse()?;
        let mut configured = Vec::new();
        for (name, language) in language {
            if language.extensions.is_empty() || language.run.is_empty() {
                let next_step = msg!(language_table_fix);
                return Err(document.error(
                    &format!("language/{name}"),
                    msg!(language_table_empty),
                    next_step,
                ));
            }
            if language
                .compile_time
                .is_some_and(|seconds| !(0.001..=3600.0).contains(&seconds))
            {
                let key = format!("language/{name}/compile_time");
                return Err(document.error(&key, msg!(bad_time), msg!(bad_time_fix)));
            }
            configured.push(Configured { name, ..language });
        }
        let paths = submissions
            .paths
            .unwrap_or_else(|| USUAL_PATHS.map(String::from).into());
        let mut layout =
            Layout::new(&paths, &submissions.exclude, &members).map_err(|(key, cause)| {
                document.error(&format!("submissions/{key}"), cause, msg!(mend_pattern))
            })?;
        layout.owner = submissions.owner;
        let (weeks, members) = (
            study::weeks(week, &study, &document)?,
            members.into_keys().collect(),
        );
        Ok((
            Self {
                default_problem,
                layout,
                members,
                study,
                weeks,
                document,
            },
            Languages::with(configured),
        ))
    }

    /// Read apart from the rest, which may be the very thing that an error is to be shown about.
    pub fn locale(root: &Path) -> Option<Locale> {
        let text = files::read_text(&root.join(SETTINGS), MAX_SETTINGS_BYTES).ok()?;
        let (table, _) = toml::de::DeTable::parse_recoverable(&text);
        Locale::named(table.get_ref().get("locale")?.get_ref().as_str()?)
    }

    pub fn point_at(&self, key: &str, error: Error) -> Error {
        self.document.error(key, error.cause, error.next_step)
    }
}
