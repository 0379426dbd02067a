//! `problem.toml`: its keys, and the faults that their types cannot rule out.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::checker::{Checker, Kind};
use super::mistakes::Mistake;
use super::recipe::Recipe;
use super::{MANIFEST, Problem};
use crate::model::board::BoardRules;
use crate::model::document::Document;
use crate::model::error::{Result, suggest};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::model::signature::{Param, Signature, Size};
use crate::model::text;
use crate::model::types::{Scalar, Type};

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
    function: Option<Function>,
    board: Option<BoardRules>,
    checker: Option<Checker>,
    #[serde(default)]
    mistake: Vec<Mistake>,
    #[serde(default)]
    generate: Vec<Recipe>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a file name, or a list of them")]
enum OneOrMore {
    One(PathBuf),
    More(Vec<PathBuf>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Function {
    name: Option<String>,
    returns: Type,
    params: Vec<Param>,
}

pub fn load(folder: &Path, languages: &[&str]) -> Result<Problem> {
    let document = Document::read(&folder.join(MANIFEST), MAX_SETTINGS_BYTES)?;
    let manifest: Manifest = document.parse()?;
    let signature = manifest.function.map(|Function { name, returns, params }| Signature {
        name: name.unwrap_or_else(|| "solution".into()),
        returns,
        params,
    });
    let (limits, language_limits) = limits(&document, &manifest.limits, languages)?;
    let mut problem = Problem {
        id: text::composed(&folder.file_name().unwrap_or_default().to_string_lossy()),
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
        checker: manifest.checker.unwrap_or_default().or_usual_for(signature.as_ref()),
        signature,
        board: manifest.board,
        mistakes: manifest.mistake,
        recipes: manifest.generate,
    };
    resolve_files(&document, &mut problem)?;
    problem.signature.iter().try_for_each(|signature| check_signature(&document, signature))?;
    check_board(&document, &problem)?;
    check_checker(&document, &problem.checker)?;
    super::recipe::check(&document, &problem)?;
    Ok(problem)
}

fn limits(document: &Document, table: &toml::Table, languages: &[&str]) -> Result<(Limits, BTreeMap<String, Limits>)> {
    let read = |table: &toml::Table, mut limits: Limits, path: &str, languages: &[&str]| {
        for (key, value) in table.iter().filter(|(key, _)| !languages.contains(&key.as_str())) {
            let fault = |cause: String, next_step: String| document.error(&format!("{path}/{key}"), cause, next_step);
            let mebibytes = || match value.as_integer() {
                Some(size @ 1..=1_000_000) => Ok(size as u64),
                _ => Err(fault(format!("`{key}` is not a size"), "Give a whole number of MiB, such as 256.".into())),
            };
            match key.as_str() {
                "time" => match value.as_float().or(value.as_integer().map(|seconds| seconds as f64)) {
                    Some(seconds @ 0.001..=3600.0) => limits.time = seconds,
                    _ => return Err(fault("`time` is not a time".into(), "Give seconds, from 0.001 to 3600.".into())),
                },
                "memory" => limits.memory = mebibytes()?,
                "output" => limits.output = mebibytes()?,
                _ => {
                    return Err(fault(
                        format!("unknown key `{key}`"),
                        suggest(key, ["time", "memory", "output"].iter().chain(languages)),
                    ));
                }
            }
        }
        Ok(limits)
    };
    let general = read(table, Limits::DEFAULT, "limits", languages)?;
    let mut by_language = BTreeMap::new();
    for (language, value) in table.iter().filter(|(key, _)| languages.contains(&key.as_str())) {
        let path = format!("limits/{language}");
        let example = format!("Write `{language} = {{ time = 6.0 }}`.");
        let table =
            value.as_table().ok_or_else(|| document.error(&path, format!("`{language}` is not a table"), example))?;
        by_language.insert(language.clone(), read(table, general, &path, &[])?);
    }
    Ok((general, by_language))
}

/// Makes each named file's path whole, once it is known to lie in the problem's folder.
fn resolve_files(document: &Document, problem: &mut Problem) -> Result<()> {
    let references =
        problem.references.iter_mut().enumerate().map(|(index, file)| (format!("reference/{index}"), file));
    let mistakes = problem
        .mistakes
        .iter_mut()
        .enumerate()
        .map(|(index, mistake)| (format!("mistake/{index}/file"), &mut mistake.file));
    let generators = problem.recipes.iter_mut().enumerate();
    let generators =
        generators.filter_map(|(index, recipe)| Some((format!("generate/{index}/program"), recipe.program.as_mut()?)));
    let validator = problem.validator.iter_mut().map(|file| ("validator".into(), file));
    let checker = problem.checker.file.iter_mut().map(|file| ("checker/file".into(), file));
    for (key, file) in references.chain(mistakes).chain(generators).chain(validator).chain(checker) {
        let is_inside = file.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        if !is_inside || !problem.folder.join(&*file).is_file() {
            let cause = format!("{} is not a file in the problem's folder", text::path(file));
            return Err(document.error(&key, cause, "Add the file there, or mend its name."));
        }
        *file = problem.folder.join(&*file);
    }
    match repeated(problem.mistakes.iter().map(Mistake::id)) {
        Some(index) => Err(document.error(
            &format!("mistake/{index}/file"),
            "two mistakes have this name",
            "Rename one of the files.",
        )),
        None => Ok(()),
    }
}

/// The position of the first item that equals an earlier one.
pub fn repeated<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<usize> {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().position(|item| !seen.insert(item))
}

fn check_signature(document: &Document, signature: &Signature) -> Result<()> {
    let is_identifier = |name: &str| {
        name.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let rename = "Use letters, digits and `_`, and start with a letter.";
    if !is_identifier(&signature.name) {
        return Err(document.error(
            "function/name",
            format!("`{}` cannot be a function's name", signature.name),
            rename,
        ));
    }
    if let Some(index) = repeated(signature.params.iter().map(|param| &param.name)) {
        return Err(document.error(
            &format!("function/params/{index}"),
            "two parameters have this name",
            "Rename one.",
        ));
    }
    signature.params.iter().enumerate().try_for_each(|(index, param)| {
        let fault = match is_identifier(&param.name) {
            true => constraint_fault(param, signature),
            false => Some(("this cannot be a parameter's name".into(), rename.into())),
        };
        let Some((cause, next_step)) = fault else { return Ok(()) };
        Err(document.error(
            &format!("function/params/{index}"),
            format!("parameter `{}`: {cause}", param.name),
            next_step,
        ))
    })
}

/// Why a parameter's constraints cannot be met or do not apply, and what to do about it.
pub fn constraint_fault(param: &Param, signature: &Signature) -> Option<(String, String)> {
    let ty = param.ty;
    let is_numeric = !matches!(ty.scalar, Scalar::Bool | Scalar::String);
    let bounds = [param.min, param.max].map(|bound| bound.map(|bound| bound.as_double()));
    let fits = |bound: &f64| {
        bound.is_finite() && (ty.scalar != Scalar::Int || (i32::MIN.into()..=i32::MAX.into()).contains(bound))
    };
    if !is_numeric && bounds != [None, None] {
        return Some((
            format!("`min` and `max` bound numbers, and this is a {ty}"),
            "Bound a length with `size`.".into(),
        ));
    }
    if !bounds.iter().flatten().all(fits) {
        return Some((format!("a bound does not fit in a {ty}"), "Mend the bound, or use `long`.".into()));
    }
    if matches!(bounds, [Some(min), Some(max)] if min > max) {
        return Some(("`min` is greater than `max`".into(), "Swap them.".into()));
    }
    if param.chars.is_some() && ty.scalar != Scalar::String {
        return Some((format!("`chars` is for strings, and this is a {ty}"), "Remove `chars`.".into()));
    }
    if !param.size.is_empty() && param.size.len() != ty.dimensions() {
        let cause =
            format!("a {ty} has {}, and `size` gives {}", text::count(ty.dimensions(), "dimension"), param.size.len());
        return Some((cause, "Give one entry for each; a range is nested, as in `size = [[1, 100]]`.".into()));
    }
    let sizers = signature
        .params
        .iter()
        .filter(|other| other.name != param.name && (other.ty.is_integer() || other.ty.dimensions() > 0));
    let sizers: Vec<&str> = sizers.map(|other| other.name.as_str()).collect();
    param.size.iter().find_map(|size| match size {
        Size::Between([low, high]) if low > high => {
            Some((format!("the size [{low}, {high}] runs backwards"), "Swap its ends.".into()))
        }
        Size::Param(name) if !sizers.contains(&name.as_str()) => {
            Some((format!("`{name}` is no other parameter that can give a size"), suggest(name, &sizers)))
        }
        _ => None,
    })
}

fn check_board(document: &Document, problem: &Problem) -> Result<()> {
    let Some(board) = &problem.board else { return Ok(()) };
    let params = problem.signature.iter().flat_map(|signature| &signature.params);
    let grids: Vec<&str> =
        params.filter(|param| param.ty.rank == 2 || param.ty.dimensions() == 2).map(|param| &*param.name).collect();
    if !grids.contains(&board.param.as_str()) {
        let next_step = if grids.is_empty() {
            "Give [function] a `string[]` or `int[][]` parameter.".into()
        } else {
            suggest(&board.param, grids)
        };
        return Err(document.error(
            "board/param",
            format!("`{}` is not a two-dimensional parameter", board.param),
            next_step,
        ));
    }
    if board.stages.is_empty() || repeated(&board.stages).is_some() {
        return Err(document.error(
            "board/stages",
            "`stages` is empty or repeats a name",
            "Name each stage of a round once, in order.",
        ));
    }
    Ok(())
}

fn check_checker(document: &Document, checker: &Checker) -> Result<()> {
    let tolerances = [checker.tolerance, checker.absolute_tolerance, checker.relative_tolerance];
    if (checker.kind() == Kind::Program) != checker.file.is_some() {
        return Err(document.error("checker", "`kind = \"program\"` and `file` go together", "Give both, or neither."));
    }
    if tolerances
        .iter()
        .flatten()
        .any(|tolerance| checker.kind() != Kind::Float || !(0.0..f64::INFINITY).contains(tolerance))
    {
        let next_step = "Use `kind = \"float\"`, and a tolerance such as 1e-6.";
        return Err(document.error("checker", "a tolerance is negative, or the checker takes none", next_step));
    }
    Ok(())
}
