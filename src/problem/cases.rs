//! The files under `cases/`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Problem;
use super::case_files::{CaseFiles, Pair};
use crate::model::document::Document;
use crate::model::error::{Error, Result, suggest};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::signature::Signature;
use crate::model::types::Type;
use crate::model::value::{Input, Value};
use crate::model::{file, text};

pub const EXAMPLES: &str = "cases/examples.toml";
pub const GENERATED: &str = "cases/generated.toml";

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: Input,
    pub expected: Option<Value>,
    /// A TOML file, or a `.in` file.
    pub file: PathBuf,
    /// The input as its file has it, where that had to be mended.
    pub as_saved: Option<Input>,
}

impl Case {
    pub fn new(name: String, input: Input, file: PathBuf) -> Self {
        Self { name, input, expected: None, file, as_saved: None }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    #[serde(default)]
    case: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    input: toml::Value,
    expected: Option<toml::Value>,
}

impl Problem {
    pub fn cases(&self) -> Result<Vec<Case>> {
        self.cases_in(self.case_files()?)
    }

    /// For judging, where no cases is never a pass.
    pub fn some_cases(&self) -> Result<Vec<Case>> {
        Some(self.cases()?).filter(|cases| !cases.is_empty()).ok_or_else(|| {
            let id = text::shell_word(&self.id);
            let next_step = format!("Add some to {EXAMPLES} in its folder, or run `judge gen {id}`.");
            Error::input(format!("problem `{}` has no cases", self.id), next_step)
        })
    }

    pub fn position_of(&self, name: &str, cases: &[Case]) -> Result<usize> {
        cases.iter().position(|case| text::composed(&case.name) == text::composed(name)).ok_or_else(|| {
            let next_step = suggest(name, cases.iter().map(|case| &case.name));
            Error::input(format!("problem `{}` has no case `{name}`", self.id), next_step)
        })
    }

    /// All but those of `judge gen`, whose file may no longer fit the constraints.
    pub fn written_cases(&self) -> Result<Vec<Case>> {
        let mut files = self.case_files()?;
        files.tables.retain(|path| *path != self.folder.join(GENERATED));
        self.cases_in(files)
    }

    pub(super) fn case_files(&self) -> Result<CaseFiles> {
        let mut files = CaseFiles::under(&self.folder.join("cases"))?;
        // A function's problem refuses a plain `.in` file, and may keep one such as `1.in.txt` as a note.
        let is_note =
            |pair: &mut Pair| self.signature.is_some() && pair.input.extension().is_none_or(|kind| kind != "in");
        files.strays.extend(files.pairs.extract_if(.., is_note).map(|pair| pair.input));
        Ok(files)
    }

    fn cases_in(&self, CaseFiles { tables, pairs, .. }: CaseFiles) -> Result<Vec<Case>> {
        let pairs = pairs.iter().map(|pair| (&pair.input, Some(pair)));
        let mut files: Vec<_> = tables.iter().map(|path| (path, None)).chain(pairs).collect();
        let (first, last) = (self.folder.join(EXAMPLES), self.folder.join(GENERATED));
        files.sort_by_key(|(path, _)| (**path != first, **path == last, path.as_os_str()));
        let mut cases: Vec<Case> = Vec::new();
        let mut names = HashMap::new();
        for (path, pair) in files {
            let mut claim = |name: &str| {
                let earlier = names.insert(text::composed(name), path)?;
                Some(format!("the name `{name}` is already taken, in {}", text::path(earlier)))
            };
            if let Some(pair) = pair {
                let case = self.pair(pair)?;
                if let Some(cause) = claim(&case.name) {
                    return Err(Error::input(cause, "Rename one of the cases.").within(text::path(path)));
                }
                cases.push(case);
                continue;
            }
            let document = Document::read(path, MAX_CASE_FILE_BYTES)?;
            for (index, entry) in document.parse::<CaseFile>()?.case.into_iter().enumerate() {
                let name = entry.name.clone();
                let fault = |Fault { key, cause, next_step }| {
                    document.error(&format!("case/{index}/{key}"), format!("case `{name}`: {cause}"), next_step)
                };
                if let Some(cause) = claim(&name) {
                    return Err(fault(Fault::new("name", cause, "Rename one of the cases.")));
                }
                cases.push(self.case(entry, path).map_err(fault)?);
            }
        }
        Ok(cases)
    }

    fn case(&self, entry: Entry, path: &Path) -> Result<Case, Fault> {
        let Entry { name, input, expected } = entry;
        if name.trim().is_empty() {
            return Err(Fault::new("name", "its name is empty", "Give it a name."));
        }
        if expected.is_none() && self.references.is_empty() {
            return Err(Fault::new("name", "it has no answer", "Add `expected`, or give the problem a `reference`."));
        }
        let expected = expected.map(|expected| match (&self.signature, expected) {
            (Some(signature), expected) => typed(expected, signature.returns, "expected"),
            (None, toml::Value::String(output)) => Ok(Value::Str(output)),
            (None, _) => Err(Fault::new(
                "expected",
                "`expected` is not a string",
                "Without a [function], a case is text: write `input = \"1 2\\n\"` and `expected = \"3\\n\"`.",
            )),
        });
        let expected = expected.transpose()?;
        let input = match (&self.signature, input) {
            (Some(signature), toml::Value::Table(table)) => arguments(signature, table)?,
            (None, toml::Value::String(text)) => Input::Text(text),
            (Some(_), _) => {
                return Err(Fault::new(
                    "input",
                    "`input` is not a table",
                    "Give each parameter a key under [case.input].",
                ));
            }
            (None, _) => {
                return Err(Fault::new(
                    "input",
                    "`input` is not a string",
                    "Write the text, or give the problem a [function].",
                ));
            }
        };
        Ok(Case { expected, ..Case::new(name, input, path.into()) })
    }

    fn pair(&self, Pair { name, input: path, answers }: &Pair) -> Result<Case> {
        let fault = |cause: &str, next_step: &str| Error::input(format!("{} {cause}", text::path(path)), next_step);
        if self.signature.is_some() {
            return Err(fault(
                "is text, and this problem's cases are arguments",
                "Write it as a [[case]] in a TOML file.",
            ));
        }
        if answers.is_empty() && self.references.is_empty() {
            return Err(fault("has no answer", "Add a .out file beside it, or give the problem a `reference`."));
        }
        // Samples are pasted from a web page, whose spaces are often no-break ones.
        let mend = |saved: &str| saved.replace('\u{a0}', " ");
        let saved = file::read_text(path, MAX_CASE_FILE_BYTES)?;
        let answer = answers.first().map(|answer| file::read_text(answer, MAX_CASE_FILE_BYTES)).transpose()?;
        let case = Case::new(text::composed(name), Input::Text(mend(&saved)), path.clone());
        Ok(Case {
            expected: answer.map(|answer| Value::Str(mend(&answer))),
            as_saved: Some(Input::Text(saved)).filter(|saved| *saved != case.input),
            ..case
        })
    }
}

/// What is wrong with one key of a case.
struct Fault {
    key: String,
    cause: String,
    next_step: String,
}

impl Fault {
    fn new(key: &str, cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self { key: key.into(), cause: cause.into(), next_step: next_step.into() }
    }
}

fn arguments(signature: &Signature, mut table: toml::Table) -> Result<Input, Fault> {
    if let Some(key) = table.keys().find(|key| signature.param(key).is_none()) {
        let names = signature.params.iter().map(|param| &param.name);
        return Err(Fault::new(&format!("input/{key}"), format!("unknown key `{key}`"), suggest(key, names)));
    }
    let values = signature.params.iter().map(|param| match table.remove(&param.name) {
        Some(value) => typed(value, param.ty, &format!("input/{}", param.name)),
        None => Err(Fault::new("input", format!("`{}` is missing", param.name), "Give every parameter a value.")),
    });
    let input = signature.input(values.collect::<Result<Vec<_>, _>>()?);
    for (param, value) in signature.params.iter().zip(input.arguments()) {
        let next_step = "Mend the case, or the constraints in problem.toml.";
        param.check(value, &input).map_err(|cause| Fault::new(&format!("input/{}", param.name), cause, next_step))?;
    }
    Ok(input)
}

fn typed(value: toml::Value, ty: Type, key: &str) -> Result<Value, Fault> {
    let value = ty.coerce(untyped(value));
    ty.check(&value).map_err(|cause| Fault::new(key, cause, format!("Write a value of type {ty}.")))?;
    Ok(value)
}

fn untyped(value: toml::Value) -> Value {
    match value {
        toml::Value::Integer(int) => Value::Int(int),
        toml::Value::Float(double) => Value::Double(double),
        toml::Value::Boolean(flag) => Value::Bool(flag),
        toml::Value::String(text) => Value::Str(text),
        toml::Value::Array(items) => Value::Array(items.into_iter().map(untyped).collect()),
        other => Value::Other(other.to_string()),
    }
}
