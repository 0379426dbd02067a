//! The files under `cases/`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Problem;
use super::case_files::{CaseFiles, Pair};
use super::large_cases::LARGE;
use crate::files;
use crate::files::document::Document;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result, suggest};
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::strength::is_sample;
use crate::model::types::Type;
use crate::model::value::{Input, Value};
use crate::schema::signature::Signature;
use crate::text;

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
        Self {
            name,
            input,
            expected: None,
            file,
            as_saved: None,
        }
    }

    /// Whether it is one of the statement's own, by its name or its file.
    pub fn is_example(&self) -> bool {
        is_sample(&self.name) || self.file.ends_with(EXAMPLES)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    #[serde(default)]
    case: Vec<CaseTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseTable {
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
        Some(self.cases()?)
            .filter(|cases| !cases.is_empty() || self.folder.join(LARGE).exists())
            .ok_or_else(|| {
                let id = text::shell_word(&self.id);
                let next_step = match self.awaits_reference() {
                    true => msg!(awaiting_reference_fix, id),
                    false => msg!(no_cases_fix, id, examples = EXAMPLES),
                };
                Error::input(msg!(no_cases, id = self.id), next_step)
            })
    }

    /// Whether it can draw inputs, but has no case since nothing answers them.
    pub fn awaits_reference(&self) -> bool {
        self.references.is_empty()
            && self.can_generate()
            && self.cases().is_ok_and(|cases| cases.is_empty())
    }

    /// Among the `names` of its cases.
    pub fn position_of<'a>(
        &self,
        name: &str,
        names: impl Iterator<Item = &'a String> + Clone,
    ) -> Result<usize> {
        let position = names
            .clone()
            .position(|own| text::composed(own) == text::composed(name));
        position.ok_or_else(|| {
            Error::input(msg!(no_such_case, name, id = self.id), suggest(name, names))
        })
    }

    /// All but those of `judge gen`, whose file may no longer fit the constraints.
    pub fn written_cases(&self) -> Result<Vec<Case>> {
        let mut files = self.case_files()?;
        files
            .tables
            .retain(|path| *path != self.folder.join(GENERATED));
        self.cases_in(files)
    }

    pub(super) fn case_files(&self) -> Result<CaseFiles> {
        let mut files = CaseFiles::under(&self.folder.join("cases"))?;
        files.tables.retain(|path| *path != self.folder.join(LARGE));
        // A function's problem refuses a plain `.in` file, and may keep one such as `1.in.txt` as a note.
        let is_note = |pair: &mut Pair| {
            self.signature.is_some() && pair.input.extension().is_none_or(|kind| kind != "in")
        };
        files
            .strays
            .extend(files.pairs.extract_if(.., is_note).map(|pair| pair.input));
        Ok(files)
    }

    fn cases_in(&self, CaseFiles { tables, pairs, .. }: CaseFiles) -> Result<Vec<Case>> {
        let pairs = pairs.iter().map(|pair| (&pair.input, Some(pair)));
        let mut files: Vec<_> = tables
            .iter()
            .map(|path| (path, None))
            .chain(pairs)
            .collect();
        let (first, last) = (self.folder.join(EXAMPLES), self.folder.join(GENERATED));
        files.sort_by_key(|(path, _)| (**path != first, **path == last, path.as_os_str()));
        let mut cases: Vec<Case> = Vec::new();
        let mut names = HashMap::new();
        for (path, pair) in files {
            let mut claim = |name: &str| {
                let earlier = names.insert(text::composed(name), path)?;
                Some(msg!(case_name_taken, name, path = text::path(earlier)))
            };
            if let Some(pair) = pair {
                let case = self.pair(pair)?;
                if let Some(cause) = claim(&case.name) {
                    return Err(Error::input(cause, msg!(rename_case)).within(text::path(path)));
                }
                cases.push(case);
                continue;
            }
            let document = Document::read(path, MAX_CASE_FILE_BYTES)?;
            for (index, entry) in document.parse::<CaseFile>()?.case.into_iter().enumerate() {
                let name = entry.name.clone();
                let fault = |error: Box<KeyError>| {
                    let KeyError {
                        key,
                        cause,
                        next_step,
                    } = *error;
                    document.error(
                        &format!("case/{index}/{key}"),
                        msg!(in_case, name, cause),
                        next_step,
                    )
                };
                if let Some(cause) = claim(&name) {
                    return Err(fault(KeyError::new("name", cause, msg!(rename_case))));
                }
                cases.push(self.case(entry, path).map_err(fault)?);
            }
        }
        Ok(cases)
    }

    fn case(&self, entry: CaseTable, path: &Path) -> Result<Case, Box<KeyError>> {
        let CaseTable {
            name,
            input,
            expected,
        } = entry;
        if name.trim().is_empty() {
            return Err(KeyError::new(
                "name",
                msg!(case_name_empty),
                msg!(case_name_empty_fix),
            ));
        }
        if expected.is_none() && self.references.is_empty() {
            return Err(KeyError::new(
                "name",
                msg!(case_without_answer),
                msg!(case_without_answer_fix),
            ));
        }
        let expected = expected.map(|expected| match (&self.signature, expected) {
            (Some(signature), expected) => typed(expected, signature.returns, "expected"),
            (None, toml::Value::String(output)) => Ok(Value::Str(output)),
            (None, _) => Err(KeyError::new(
                "expected",
                msg!(expected_not_string),
                msg!(case_is_text, newline = "\\n"),
            )),
        });
        let expected = expected.transpose()?;
        let input = match (&self.signature, input) {
            (Some(signature), toml::Value::Table(table)) => arguments(signature, table)?,
            (None, toml::Value::String(text)) => Input::Text(text),
            (Some(_), _) => {
                return Err(KeyError::new(
                    "input",
                    msg!(input_not_table),
                    msg!(input_not_table_fix),
                ));
            }
            (None, _) => {
                return Err(KeyError::new(
                    "input",
                    msg!(input_not_string),
                    msg!(input_not_string_fix),
                ));
            }
        };
        self.check_text(&input)
            .map_err(|cause| KeyError::new("input", cause, msg!(mend_case_or_constraints)))?;
        Ok(Case {
            expected,
            ..Case::new(name, input, path.into())
        })
    }

    fn check_text(&self, input: &Input) -> Result<(), Message> {
        self.input
            .as_ref()
            .map_or(Ok(()), |schema| schema.check(input))
    }

    fn pair(
        &self,
        Pair {
            name,
            input: path,
            answers,
        }: &Pair,
    ) -> Result<Case> {
        if self.signature.is_some() {
            return Err(Error::input(
                msg!(pair_for_function, path = text::path(path)),
                msg!(pair_for_function_fix),
            ));
        }
        if answers.is_empty() && self.references.is_empty() {
            return Err(Error::input(
                msg!(pair_has_no_answer, path = text::path(path)),
                msg!(pair_has_no_answer_fix),
            ));
        }
        // Samples are pasted from a web page, whose spaces are often no-break ones.
        let mend = |saved: &str| saved.replace('\u{a0}', " ");
        let saved = files::read_text(path, MAX_CASE_FILE_BYTES)?;
        let answer = answers
            .first()
            .map(|answer| files::read_text(answer, MAX_CASE_FILE_BYTES))
            .transpose()?;
        let case = Case::new(
            text::composed(name),
            Input::Text(mend(&saved)),
            path.clone(),
        );
        self.check_text(&case.input).map_err(|cause| {
            Error::input(cause, msg!(mend_case_or_constraints)).within(text::path(path))
        })?;
        Ok(Case {
            expected: answer.map(|answer| Value::Str(mend(&answer))),
            as_saved: Some(Input::Text(saved)).filter(|saved| *saved != case.input),
            ..case
        })
    }
}

/// What is wrong with one key of a case.
struct KeyError {
    key: String,
    cause: Message,
    next_step: Message,
}

impl KeyError {
    fn new(key: &str, cause: Message, next_step: Message) -> Box<Self> {
        Box::new(Self {
            key: key.into(),
            cause,
            next_step,
        })
    }
}

fn arguments(signature: &Signature, mut table: toml::Table) -> Result<Input, Box<KeyError>> {
    if let Some(key) = table
        .keys()
        .find(|key| signature.schema.param(key).is_none())
    {
        let names = signature.schema.params.iter().map(|param| &param.name);
        return Err(KeyError::new(
            &format!("input/{key}"),
            msg!(unknown_key, key),
            suggest(key, names),
        ));
    }
    let values = signature
        .schema
        .params
        .iter()
        .map(|param| match table.remove(&param.name) {
            Some(value) => typed(value, param.ty, &format!("input/{}", param.name)),
            None => Err(KeyError::new(
                "input",
                msg!(argument_missing, name = param.name),
                msg!(argument_missing_fix),
            )),
        });
    let input = signature
        .schema
        .input(values.collect::<Result<Vec<_>, _>>()?);
    for (param, value) in signature.schema.params.iter().zip(input.arguments()) {
        let next_step = msg!(mend_case_or_constraints);
        param
            .check(value, &input)
            .map_err(|cause| KeyError::new(&format!("input/{}", param.name), cause, next_step))?;
    }
    Ok(input)
}

fn typed(value: toml::Value, ty: Type, key: &str) -> Result<Value, Box<KeyError>> {
    let value = ty.coerce(untyped(value));
    ty.check(&value)
        .map_err(|cause| KeyError::new(key, cause, msg!(write_value_of_type, ty)))?;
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
