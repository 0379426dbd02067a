//! `problem.toml`: its keys.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::checker::CheckerSettings;
use super::mistakes::Mistake;
use super::recipe::Recipe;
use super::validation::{self, repeated};
use super::{MANIFEST, Problem};
use crate::files;
use crate::files::document::Document;
use crate::messages::{Message, msg};
use crate::model::board::BoardRules;
use crate::model::error::{Result, suggest};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::model::types::Type;
use crate::schema::signature::{Signature, USUAL_NAME, VOID};
use crate::schema::{Param, Schema};
use crate::site::{BAEKJOON, Rules, Site, SiteProblem};
use crate::text;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    title: String,
    #[serde(default)]
    aliases: Vec<String>,
    url: Option<String>,
    reference: Option<OneOrMore>,
    validator: Option<PathBuf>,
    #[serde(default)]
    unread: Vec<String>,
    #[serde(default)]
    limits: toml::Table,
    function: Option<FunctionTable>,
    input: Option<Schema>,
    board: Option<BoardRules>,
    checker: Option<CheckerSettings>,
    #[serde(default)]
    mistake: Vec<Mistake>,
    #[serde(default)]
    generate: Vec<Recipe>,
}

impl Manifest {
    fn site(&self, id: &str) -> Option<&'static Site> {
        let mut names = self
            .url
            .iter()
            .chain(&self.aliases)
            .map(String::as_str)
            .chain([id]);
        Some(names.find_map(SiteProblem::parse)?.site)
    }

    /// The first release's imports spelt out Baekjoon's allowances for three languages, and the checker that was
    /// nearest to its output rule. Such a problem gets the rule itself, as a new import does.
    fn checker(&self, site: Option<&Site>) -> CheckerSettings {
        let stated = self.checker.clone().unwrap_or_default();
        let has_old_allowances =
            self.limits
                .keys()
                .eq(["time", "memory", "java", "python", "javascript"]);
        let is_old_import =
            site == Some(&BAEKJOON) && has_old_allowances && stated.is_bare_text_kind();
        if is_old_import {
            CheckerSettings::default()
        } else {
            stated
        }
    }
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
    result: Option<String>,
    params: Vec<Param>,
}

/// `None` for `void`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Returns(Option<Type>);

impl TryFrom<String> for Returns {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        (text != VOID).then(|| text.parse()).transpose().map(Self)
    }
}

impl FunctionTable {
    fn signature(self, document: &Document) -> Result<Signature> {
        let name = self.name.as_deref().unwrap_or(USUAL_NAME);
        match (self.returns.0, self.result) {
            (Some(returns), None) => Ok(Signature::new(name, returns, self.params)),
            (None, Some(result)) => match self
                .params
                .iter()
                .position(|it| it.name == result && it.ty.rank > 0)
            {
                Some(index) => Ok(Signature::in_place(name, index, self.params)),
                None => Err(document.error(
                    "function/result",
                    msg!(bad_result, name = result),
                    msg!(bad_result_fix),
                )),
            },
            _ => Err(document.error(
                "function/returns",
                msg!(void_and_result),
                msg!(bad_result_fix),
            )),
        }
    }
}

pub fn load(folder: &Path, languages: &[&str]) -> Result<Problem> {
    let document = Document::read(
        &super::manifest_in(folder).unwrap_or_else(|| folder.join(MANIFEST)),
        MAX_SETTINGS_BYTES,
    )?;
    let manifest: Manifest = document.parse()?;
    let id = files::name(folder);
    let site = manifest.site(&id);
    let checker = manifest.checker(site);
    let signature = manifest
        .function
        .map(|table| table.signature(&document))
        .transpose()?;
    let rules = site.map_or(&Rules::OWN, |site| &site.rules);
    let (limits, language_limits) = limits(&document, &manifest.limits, rules, languages)?;
    let mut problem = Problem {
        id,
        site,
        folder: folder.into(),
        title: manifest.title,
        aliases: manifest.aliases,
        url: manifest.url,
        references: match manifest.reference {
            Some(OneOrMore::One(file)) => vec![file],
            Some(OneOrMore::More(files)) => files,
            None => Vec::new(),
        },
        validator: manifest.validator,
        unread: manifest.unread,
        limits,
        language_limits,
        checker: checker.or_usual_for(signature.as_ref(), rules.output),
        signature,
        input: manifest.input,
        board: manifest.board,
        mistakes: manifest.mistake,
        recipes: manifest.generate,
    };
    resolve_files(&document, &mut problem)?;
    validation::check(&document, &problem)?;
    super::recipe::check(&document, &problem)?;
    Ok(problem)
}

fn limits(
    document: &Document,
    table: &toml::Table,
    rules: &Rules,
    languages: &[&str],
) -> Result<(Limits, BTreeMap<String, Limits>)> {
    let read = |table: &toml::Table, mut limits: Limits, path: &str, languages: &[&str]| {
        for (key, value) in table
            .iter()
            .filter(|(key, _)| !languages.contains(&key.as_str()))
        {
            let fault = |cause: Message, next_step: Message| {
                document.error(&format!("{path}/{key}"), cause, next_step)
            };
            let mebibytes = || match value.as_integer() {
                Some(size @ 1..=1_000_000) => Ok(size as u64),
                _ => Err(fault(msg!(bad_size, key), msg!(bad_size_fix))),
            };
            match key.as_str() {
                "time" => match value
                    .as_float()
                    .or(value.as_integer().map(|seconds| seconds as f64))
                {
                    Some(seconds @ 0.001..=3600.0) => limits.time = seconds,
                    _ => return Err(fault(msg!(bad_time), msg!(bad_time_fix))),
                },
                "memory" => limits.memory = mebibytes()?,
                "output" => limits.output = mebibytes()?,
                _ => {
                    return Err(fault(
                        msg!(unknown_key, key),
                        suggest(key, ["time", "memory", "output"].iter().chain(languages)),
                    ));
                }
            }
        }
        Ok(limits)
    };
    let general = read(table, rules.usual_limits, "limits", languages)?;
    let mut by_language = BTreeMap::new();
    for (language, value) in table
        .iter()
        .filter(|(key, _)| languages.contains(&key.as_str()))
    {
        let path = format!("limits/{language}");
        let example = msg!(language_limits_fix, language);
        let table = value.as_table().ok_or_else(|| {
            document.error(&path, msg!(language_limits_not_table, language), example)
        })?;
        by_language.insert(
            language.clone(),
            read(table, rules.limits_for(language, general), &path, &[])?,
        );
    }
    Ok((general, by_language))
}

/// Makes each named file's path whole, once it is known to lie in the problem's folder.
fn resolve_files(document: &Document, problem: &mut Problem) -> Result<()> {
    let references = problem
        .references
        .iter_mut()
        .enumerate()
        .map(|(index, file)| (format!("reference/{index}"), file));
    let mistakes = problem
        .mistakes
        .iter_mut()
        .enumerate()
        .map(|(index, mistake)| (format!("mistake/{index}/file"), &mut mistake.file));
    let generators = problem.recipes.iter_mut().enumerate();
    let generators = generators.filter_map(|(index, recipe)| {
        Some((
            format!("generate/{index}/program"),
            recipe.program.as_mut()?,
        ))
    });
    let validator = problem
        .validator
        .iter_mut()
        .map(|file| ("validator".into(), file));
    let checker = problem
        .checker
        .file
        .iter_mut()
        .map(|file| ("checker/file".into(), file));
    for (key, file) in references
        .chain(mistakes)
        .chain(generators)
        .chain(validator)
        .chain(checker)
    {
        let is_inside = file
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        if !is_inside || !problem.folder.join(&*file).is_file() {
            let cause = msg!(not_in_problem_folder, path = text::path(file));
            return Err(document.error(&key, cause, msg!(not_in_problem_folder_fix)));
        }
        *file = problem.folder.join(&*file);
    }
    match repeated(problem.mistakes.iter().map(Mistake::id)) {
        Some(index) => Err(document.error(
            &format!("mistake/{index}/file"),
            msg!(mistake_name_taken),
            msg!(rename_file),
        )),
        None => Ok(()),
    }
}
