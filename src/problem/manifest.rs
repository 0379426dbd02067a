//! Turns `problem.toml`, the manifest, into a [`Problem`]. Each fault is shown at its line.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::checker::CheckerSettings;
use super::mistakes::Mistake;
use super::recipe::{Recipe, Storage};
use super::{MANIFEST, Problem, TIME_LIMITS, manifest_in, validation};
use crate::files::document::Document;
use crate::messages::msg;
use crate::model::board::BoardRules;
use crate::model::error::{Result, suggest};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::model::types::Type;
use crate::schema::signature::{Signature, USUAL_NAME, VOID};
use crate::schema::{Param, Schema};
use crate::site::{BAEKJOON, Rules, Site, SiteProblem};
use crate::{files, text};

/// The largest limit on memory or output. A larger number was probably meant as bytes.
const MOST_MIB: i64 = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    title: String,
    #[serde(default)]
    aliases: Vec<String>,
    url: Option<String>,
    level: Option<u8>,
    reference: Option<OneOrMore>,
    validator: Option<PathBuf>,
    #[serde(default)]
    unread: Vec<String>,
    /// Any language's name may be a key here, so [`read_limits`] checks the keys.
    #[serde(default)]
    limits: toml::Table,
    function: Option<FunctionTable>,
    input: Option<Schema>,
    board: Option<BoardRules>,
    #[serde(default)]
    checker: CheckerSettings,
    #[serde(default)]
    mistake: Vec<Mistake>,
    #[serde(default)]
    generate: Vec<Recipe>,
    #[serde(default)]
    store: Storage,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a file name, or a list of them")]
enum OneOrMore {
    One(PathBuf),
    More(Vec<PathBuf>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FunctionTable {
    name: Option<String>,
    returns: Returns,
    /// For a `void` function, the parameter that it changes in place to give its answer.
    result: Option<String>,
    params: Vec<Param>,
}

/// A function's return type, which is `None` for `void`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Returns(Option<Type>);

impl TryFrom<String> for Returns {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text == VOID {
            return Ok(Self(None));
        }
        Ok(Self(Some(text.parse()?)))
    }
}

impl Problem {
    /// Reads and checks the manifest in `folder`. `languages` are the names that `[limits]` may use.
    pub fn load(folder: &Path, languages: &[&str]) -> Result<Self> {
        let path = manifest_in(folder).unwrap_or(folder.join(MANIFEST));
        let document = Document::read(&path, MAX_SETTINGS_BYTES)?;
        let mut manifest: Manifest = document.parse()?;
        let id = files::name(folder);
        let site = manifest.site(&id);
        if site == Some(&BAEKJOON) && manifest.is_from_first_release() {
            log::debug!(
                "`{id}` was imported by the first release, so it gets Baekjoon's output rule"
            );
            manifest.checker = CheckerSettings::default();
        }
        let rules = site.map_or(&Rules::OWN, |site| &site.rules);
        let signature = match manifest.function {
            Some(table) => Some(table.signature(&document)?),
            None => None,
        };
        let usual = rules.usual_limits;
        let limits = read_limits(&document, "limits", &manifest.limits, usual, languages)?;
        let mut problem = Self {
            id,
            site,
            folder: folder.into(),
            is_built_in: false,
            title: manifest.title,
            aliases: manifest.aliases,
            url: manifest.url,
            level: manifest.level,
            references: match manifest.reference {
                Some(OneOrMore::One(file)) => vec![file],
                Some(OneOrMore::More(files)) => files,
                None => Vec::new(),
            },
            validator: manifest.validator,
            validator_function: None,
            unread: manifest.unread,
            limits,
            language_limits: BTreeMap::new(),
            checker: manifest
                .checker
                .or_usual_for(signature.as_ref(), rules.output),
            signature,
            input: manifest.input,
            board: manifest.board,
            mistakes: manifest.mistake,
            recipes: manifest.generate,
            storage: manifest.store,
        };
        for (language, value) in manifest.limits {
            if languages.contains(&language.as_str()) {
                let allowed = rules.limits_for(&language, limits);
                let stated = read_language_limits(&document, &language, &value, allowed)?;
                problem.language_limits.insert(language, stated);
            }
        }
        resolve_files(&document, &mut problem)?;
        validation::check(&document, &problem)?;
        Ok(problem)
    }
}

impl Manifest {
    /// The site that the URL names, or else an alias, or else the problem's `id`.
    fn site(&self, id: &str) -> Option<&'static Site> {
        let names = self.url.iter().chain(&self.aliases).map(String::as_str);
        Some(names.chain([id]).find_map(SiteProblem::parse)?.site)
    }

    /// The first release's imports spelt out Baekjoon's allowances for three languages, and named
    /// the checker that was nearest to Baekjoon's output rule. Nobody chose that checker.
    fn is_from_first_release(&self) -> bool {
        let written_keys = ["time", "memory", "java", "python", "javascript"];
        self.limits.keys().eq(written_keys) && self.checker.is_bare_text_kind()
    }
}

impl FunctionTable {
    /// A function either returns its answer, or is `void` and names an array as its `result`.
    fn signature(self, document: &Document) -> Result<Signature> {
        let name = self.name.as_deref().unwrap_or(USUAL_NAME);
        let (key, cause) = match (self.returns.0, self.result) {
            (Some(returns), None) => return Ok(Signature::new(name, returns, self.params)),
            (None, Some(result)) => {
                let is_result = |param: &Param| param.name == result && param.ty.rank > 0;
                if let Some(index) = self.params.iter().position(is_result) {
                    return Ok(Signature::in_place(name, index, self.params));
                }
                ("function/result", msg!(bad_result, name = result))
            }
            _ => ("function/returns", msg!(void_and_result)),
        };
        Err(document.error(key, cause, msg!(bad_result_fix)))
    }
}

/// Changes `limits` as the `table` at `path` says. Keys that are one of `languages` are passed over.
fn read_limits(
    document: &Document,
    path: &str,
    table: &toml::Table,
    mut limits: Limits,
    languages: &[&str],
) -> Result<Limits> {
    for (key, value) in table {
        let fault = |cause, next_step| document.error(&format!("{path}/{key}"), cause, next_step);
        let seconds = value
            .as_float()
            .or(value.as_integer().map(|whole| whole as f64));
        let mebibytes = || match value.as_integer() {
            Some(size @ 1..=MOST_MIB) => Ok(size as u64),
            _ => Err(fault(msg!(bad_size, key), msg!(bad_size_fix))),
        };
        match key.as_str() {
            language if languages.contains(&language) => {}
            "time" => match seconds {
                Some(seconds) if TIME_LIMITS.contains(&seconds) => limits.time = seconds,
                _ => return Err(fault(msg!(bad_time), msg!(bad_time_fix))),
            },
            "memory" => limits.memory = mebibytes()?,
            "output" => limits.output = mebibytes()?,
            _ => {
                let known = ["time", "memory", "output"].iter().chain(languages);
                return Err(fault(msg!(unknown_key, key), suggest(key, known)));
            }
        }
    }
    Ok(limits)
}

/// Reads an entry such as `python = { time = 6.0 }`. What it leaves out stays as it is `allowed`.
fn read_language_limits(
    document: &Document,
    language: &str,
    value: &toml::Value,
    allowed: Limits,
) -> Result<Limits> {
    let path = format!("limits/{language}");
    let Some(table) = value.as_table() else {
        let cause = msg!(language_limits_not_table, language);
        return Err(document.error(&path, cause, msg!(language_limits_fix, language)));
    };
    read_limits(document, &path, table, allowed, &[])
}

/// Puts the problem's folder before each file's name, once the file is known to lie in that folder.
fn resolve_files(document: &Document, problem: &mut Problem) -> Result<()> {
    let folder = &problem.folder;
    let resolve = |key: &str, file: &mut PathBuf| {
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let whole = folder.join(&*file);
        if !file.components().all(stays_inside) || !whole.is_file() {
            let cause = msg!(not_in_problem_folder, path = text::path(file));
            return Err(document.error(key, cause, msg!(not_in_problem_folder_fix)));
        }
        *file = whole;
        Ok(())
    };
    for (index, file) in problem.references.iter_mut().enumerate() {
        resolve(&format!("reference/{index}"), file)?;
    }
    for (index, mistake) in problem.mistakes.iter_mut().enumerate() {
        resolve(&format!("mistake/{index}/file"), &mut mistake.file)?;
    }
    for (index, recipe) in problem.recipes.iter_mut().enumerate() {
        if let Some(file) = &mut recipe.program {
            recipe.function = split_off_function(folder, file);
            resolve(&format!("generate/{index}/program"), file)?;
        }
    }
    if let Some(file) = &mut problem.validator {
        problem.validator_function = split_off_function(folder, file);
        resolve("validator", file)?;
    }
    if let Some(file) = &mut problem.checker.file {
        resolve("checker/file", file)?;
    }
    Ok(())
}

/// Cuts `inputs.py:maze` down to the file's name, and gives the function's. A file's own name may
/// have a colon too.
fn split_off_function(folder: &Path, file: &mut PathBuf) -> Option<String> {
    let (name, function) = file.to_str()?.rsplit_once(':')?;
    if folder.join(&*file).exists() || !text::is_identifier(function) {
        return None;
    }
    let function = function.to_owned();
    *file = name.into();
    Some(function)
}
