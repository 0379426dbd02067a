//! The reader's language.

use serde::Deserialize;

/// A language that the judge speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Locale {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

impl Locale {
    /// The first that names a language: `JUDGE_LOCALE`, the workspace's setting, the system's locale.
    pub fn choose(setting: Option<Self>) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let system = || {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(variable)
        };
        let named = |name: Option<String>| Self::named(&name?);
        named(variable("JUDGE_LOCALE"))
            .or(setting)
            .or_else(|| named(system()))
            .unwrap_or_default()
    }

    /// The language of a code such as `ko`, or of a system's locale such as `ko_KR.UTF-8`.
    pub fn named(name: &str) -> Option<Self> {
        let language = name.trim().split(['_', '-', '.']).next()?;
        [Self::English, Self::Korean]
            .into_iter()
            .find(|locale| language.eq_ignore_ascii_case(locale.code()))
    }

    /// The two letters that name the language, as in `judge.toml`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}
