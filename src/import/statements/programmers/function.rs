//! Matches the examples' columns with the solution's parameters, to give a signature and cases.

use super::cells;
use super::examples::{Column, names_the_answer};
use crate::import::statements::MAX_PARAMS;
use crate::language::{Declared, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::types::Type;
use crate::model::value::{Input, Value};
use crate::schema::Param;
use crate::schema::signature::{Signature, USUAL_NAME};

/// Columns that number or explain the examples.
const REMARKS: [&str; 13] = [
    "",
    "#",
    "no",
    "no.",
    "번호",
    "예",
    "예제",
    "예시",
    "입출력 예",
    "설명",
    "비고",
    "구분",
    "매개변수",
];

pub struct ImportedFunction {
    pub signature: Signature,
    pub cases: Vec<(Input, Value)>,
    /// The parameters whose types no solution declares.
    pub inferred: Vec<String>,
    /// Whether no solution declares the answer's type.
    pub is_answer_inferred: bool,
    guesses: Vec<Message>,
}

pub fn read(columns: &[Column], solution: Option<&Source>) -> Result<ImportedFunction> {
    if columns.len() > MAX_PARAMS {
        return Err(unclear(msg!(too_many_columns, most = MAX_PARAMS)));
    }
    let mut overloads = solution
        .map(|source| source.declarations(USUAL_NAME))
        .unwrap_or_default();
    // The overload that the site calls shares the most names with the table.
    overloads.sort_by_key(|it| {
        std::cmp::Reverse(
            it.params
                .iter()
                .filter_map(|(name, _)| named(columns, name))
                .count(),
        )
    });
    let mut readings = overloads
        .iter()
        .map(|declared| read_as(columns, Some(declared)));
    let first = readings.next().unwrap_or_else(|| read_as(columns, None));
    first.or_else(|error| readings.find(Result::is_ok).unwrap_or(Err(error)))
}

fn read_as(columns: &[Column], declared: Option<&Declared>) -> Result<ImportedFunction> {
    let mut guesses = Vec::new();
    let own = declared.map_or(&[][..], |declared| &declared.params);
    if let Some(twice) = columns
        .iter()
        .find(|it| columns.iter().filter(|other| other.name == it.name).count() > 1)
    {
        return Err(unclear(msg!(column_twice, name = twice.name)));
    }
    let is_declared = |column: &Column| own.iter().any(|(name, _)| *name == column.name);
    let mut inputs: Vec<&Column> = columns
        .iter()
        .filter(|it| is_declared(it) || !REMARKS.contains(&it.name.to_lowercase().as_str()))
        .collect();
    let answer = inputs.remove(answer_position(&inputs, declared, &mut guesses)?);
    let inputs = match declared {
        Some(_) => in_declared_order(&inputs, own, &mut guesses)?,
        None if inputs.len() > 1 => {
            guesses.push(msg!(parameters_in_column_order));
            inputs
        }
        None => inputs,
    };
    let (mut params, mut arguments, mut inferred) = (Vec::new(), Vec::new(), Vec::new());
    for (index, column) in inputs.into_iter().enumerate() {
        let (own_name, ty) = own
            .get(index)
            .map_or((None, None), |(name, ty)| (Some(name), *ty));
        let name = [&column.name]
            .into_iter()
            .chain(own_name)
            .find(|name| is_identifier(name))
            .ok_or_else(|| unclear(msg!(column_is_no_parameter, name = column.name)))?;
        let read = cells::read(column, ty)?;
        inferred.extend(ty.is_none().then(|| name.clone()));
        params.push(Param::unbounded(name.clone(), read.ty));
        arguments.push(read.values);
        guesses.extend(read.guess);
    }
    // The site takes a `Stack` or a `Set` for an array, so a declared result may say nothing.
    let returns = declared.and_then(|declared| declared.returns);
    let answers =
        cells::read(answer, returns).or_else(|error| match cells::read(answer, None) {
            Ok(answers) if answers.guess.is_none() => Ok(answers),
            _ => Err(error),
        })?;
    guesses.extend(answers.guess);
    let signature = Signature::new(USUAL_NAME, answers.ty, params);
    let input = |index: usize| {
        signature
            .schema
            .input(arguments.iter().map(|values| values[index].clone()))
    };
    let cases = answers
        .values
        .into_iter()
        .enumerate()
        .map(|(index, answer)| (input(index), answer))
        .collect();
    Ok(ImportedFunction {
        is_answer_inferred: returns != Some(answers.ty),
        signature,
        cases,
        inferred,
        guesses,
    })
}

fn answer_position(
    columns: &[&Column],
    declared: Option<&Declared>,
    guesses: &mut Vec<Message>,
) -> Result<usize> {
    let own = declared.map_or(&[][..], |declared| &declared.params);
    let is_free = |column: &Column| own.iter().all(|(name, _)| *name != column.name);
    let candidates: Vec<usize> = (0..columns.len())
        .filter(|&at| names_the_answer(&columns[at].name) && is_free(columns[at]))
        .collect();
    match (&candidates[..], columns.last()) {
        (&[only], _) => Ok(only),
        ([], Some(last))
            if declared.is_some() && columns.len() == own.len() + 1 && is_free(last) =>
        {
            guesses.push(msg!(answer_is_last_column, name = last.name));
            Ok(own.len())
        }
        ([], _) => Err(unclear(msg!(no_answer_column, columns = names(columns)))),
        _ => Err(unclear(msg!(
            several_answer_columns,
            columns = names(columns)
        ))),
    }
}

/// By name where the solution kept the site's names, and by position where it did not.
fn in_declared_order<'a>(
    columns: &[&'a Column],
    params: &[(String, Option<Type>)],
    guesses: &mut Vec<Message>,
) -> Result<Vec<&'a Column>> {
    let mut found: Vec<Option<&Column>> = params
        .iter()
        .map(|(name, _)| named(columns.iter().copied(), name))
        .collect();
    // Parameters after the site's own have defaults, in a language without types.
    if params
        .iter()
        .skip(columns.len())
        .all(|(_, ty)| ty.is_none())
    {
        found.truncate(columns.len());
    }
    let is_taken = |column: &Column| {
        found
            .iter()
            .flatten()
            .any(|taken| taken.name == column.name)
    };
    let spare: Vec<&Column> = columns
        .iter()
        .copied()
        .filter(|column| !is_taken(column))
        .collect();
    let renamed = found.iter().filter(|column| column.is_none()).count();
    let keeps_order = found
        .iter()
        .zip(columns)
        .all(|(found, column)| found.is_none_or(|it| it.name == column.name));
    let own = params
        .iter()
        .map(|(name, _)| name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    // A spare column that looks like a parameter means a solution to some other problem.
    let are_remarks = renamed == 0 && spare.iter().all(|column| !is_identifier(&column.name));
    if !are_remarks && (spare.len() != renamed || (renamed > 1 && !keeps_order)) {
        return Err(Error::input(
            msg!(columns_do_not_match, own, columns = names(columns)),
            msg!(columns_do_not_match_fix),
        ));
    }
    if renamed > 1 {
        guesses.push(msg!(parameters_paired, own, columns = names(columns)));
    } else if renamed == 0 && !spare.is_empty() {
        guesses.push(msg!(columns_left_out, columns = names(&spare)));
    }
    let mut spare = spare.into_iter();
    Ok(found
        .into_iter()
        .filter_map(|column| column.or_else(|| spare.next()))
        .collect())
}

fn named<'a>(
    columns: impl IntoIterator<Item = &'a Column> + Clone,
    name: &str,
) -> Option<&'a Column> {
    let exact = columns
        .clone()
        .into_iter()
        .find(|column| column.name == name);
    exact.or_else(|| {
        columns
            .into_iter()
            .find(|column| column.name.eq_ignore_ascii_case(name))
    })
}

fn names(columns: &[&Column]) -> String {
    format!(
        "({})",
        columns
            .iter()
            .map(|column| column.name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    )
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn unclear(cause: Message) -> Error {
    Error::input(cause, msg!(mend_header))
}

impl ImportedFunction {
    pub fn guesses(&self) -> Vec<Message> {
        let params = self
            .signature
            .schema
            .params
            .iter()
            .filter(|param| self.inferred.contains(&param.name));
        let answer = self
            .is_answer_inferred
            .then(|| msg!(answer_has_type, ty = self.signature.returns));
        let types: Vec<Message> = params
            .map(|it| msg!(parameter_has_type, name = it.name, ty = it.ty))
            .chain(answer)
            .collect();
        let types = (!types.is_empty())
            .then(|| msg!(types_from_examples, types = Message::join(types, ", ")));
        self.guesses.iter().cloned().chain(types).collect()
    }
}
