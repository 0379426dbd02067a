//! Drafts an invented page without running anything, for the sites' tests.

use crate::import::{Imported, Stage, open};
use crate::language::Languages;

/// What a draft would put in the workspace.
#[derive(Debug)]
pub struct Drafted {
    pub manifest: toml::Value,
    /// The `[[case]]` tables of its examples.
    pub cases: toml::Value,
    /// The function's signature, which is empty for a stdin/stdout problem.
    pub signature: String,
}

/// Drafts a page beside files that are given as `NAME: TEXT`. A refusal is its cause in English.
pub fn drafted(page: &str, beside: &[&str]) -> Result<Drafted, String> {
    let folder = tempfile::tempdir().unwrap();
    let files = beside.iter().filter_map(|file| file.split_once(": "));
    for (name, text) in files.chain([("README.md", page)]) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let languages = Languages::default();
    let imported = open(Some(folder.path()), "p", None, languages);
    let Imported::Draft(draft) = imported.map_err(|error| error.cause.english())? else {
        panic!("a page is no package");
    };
    let stage = Stage::new(&draft, &folder.path().join("p")).unwrap();
    let signature = stage.load(languages).unwrap().signature;
    let parsed = |name: &str| toml::from_str(&draft.files[std::path::Path::new(name)]).unwrap();
    let examples: toml::Value = parsed("cases/examples.toml");
    Ok(Drafted {
        manifest: parsed("problem.toml"),
        cases: examples["case"].clone(),
        signature: signature
            .map(|signature| signature.to_string())
            .unwrap_or_default(),
    })
}

/// Compares a value with one that is written in TOML.
#[track_caller]
pub fn assert_toml(value: &toml::Value, expected: &str) {
    assert_eq!(*value, expected.parse::<toml::Value>().unwrap());
}
