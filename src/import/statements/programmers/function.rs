//! Matches the examples' columns with a solution's parameters, which gives the signature and the
//! cases.
//!
//! The table has the site's names, but may be in another order than the function, and may have
//! further columns. The solution has the right order, and perhaps types, but may have renamed its
//! parameters.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::cells;
use super::columns::{ExampleColumn, names_the_answer};
use crate::import::statements::MAX_PARAMS;
use crate::import::statements::constraints::notation::is_name;
use crate::import::statements::examples::{ExampleParam, StatementFunction};
use crate::language::{Declared, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::schema::Param;
use crate::schema::signature::USUAL_NAME;

/// The names of columns that number or explain the examples, parted by `|`. The leading `|` adds
/// the empty name.
const REMARKS: &str = "|#|no|no.|번호|예|예제|예시|입출력 예|설명|비고|구분|매개변수";

/// A function, and the notes of what was assumed in reading it.
type GuessedFunction = (StatementFunction, Vec<Message>);

/// Reads the examples as calls of the solution's function.
/// Without a solution in which that function is found, the order of the parameters and their types
/// come from the table alone.
pub fn read(columns: &[ExampleColumn], solution: Option<&Source>) -> Result<GuessedFunction> {
    if columns.len() > MAX_PARAMS {
        return Err(unclear(msg!(too_many_columns, most = MAX_PARAMS)));
    }
    let columns: Vec<&ExampleColumn> = columns.iter().collect();
    let mut names = HashSet::new();
    if let Some(column) = columns.iter().find(|column| !names.insert(&column.name)) {
        return Err(unclear(msg!(column_twice, name = column.name)));
    }
    let mut overloads = solution.map_or(Vec::new(), |source| source.declarations(USUAL_NAME));
    // The overload that the site calls shares the most names with the table.
    overloads.sort_by_key(|declared| {
        let params = declared.params.iter();
        Reverse(params.filter_map(|(name, _)| named(&columns, name)).count())
    });
    read_as(&columns, overloads.first()).or_else(|first_error| {
        let mut others = overloads.iter().skip(1);
        let fitting = others.find_map(|declared| read_as(&columns, Some(declared)).ok());
        fitting.ok_or(first_error)
    })
}

/// Reads the examples as calls of one `declared` overload, or with `None`, by the table alone.
fn read_as(columns: &[&ExampleColumn], declared: Option<&Declared>) -> Result<GuessedFunction> {
    let mut guesses = Vec::new();
    let mut inputs = columns.to_vec();
    inputs.retain(|column| {
        let is_remark = REMARKS
            .split('|')
            .any(|name| name == column.name.to_lowercase());
        !is_remark || is_declared(column, declared)
    });
    let answer = inputs.remove(answer_position(&inputs, declared, &mut guesses)?);
    match declared {
        Some(declared) => inputs = in_declared_order(&inputs, declared, &mut guesses)?,
        None if inputs.len() > 1 => guesses.push(msg!(parameters_in_column_order)),
        None => {}
    }
    let mut params = Vec::new();
    for (index, column) in inputs.into_iter().enumerate() {
        let own = declared.map(|declared| &declared.params[index]);
        let name = match own {
            _ if is_name(&column.name) => &column.name,
            Some((own_name, _)) if is_name(own_name) => own_name,
            _ => return Err(unclear(msg!(column_is_no_parameter, name = column.name))),
        };
        let declared_type = own.and_then(|(_, ty)| *ty);
        let typed = cells::read(column, declared_type)?;
        params.push(ExampleParam {
            param: Param::unbounded(name.clone(), typed.ty),
            values: typed.values,
            is_type_guessed: declared_type.is_none(),
        });
        guesses.extend(typed.guess);
    }
    // The site accepts a `Stack` or a `Set` as an array. So if the answers do not fit the declared
    // type, they are read again with no type, which counts if it needs no guess.
    let returns = declared.and_then(|declared| declared.returns);
    let answers =
        cells::read(answer, returns).or_else(|error| match cells::read(answer, None) {
            Ok(answers) if answers.guess.is_none() => Ok(answers),
            _ => Err(error),
        })?;
    guesses.extend(answers.guess);
    let mut function = StatementFunction::new(USUAL_NAME, params, answers.ty, answers.values);
    function.is_answer_type_guessed = returns != Some(answers.ty);
    Ok((function, guesses))
}

fn is_declared(column: &ExampleColumn, declared: Option<&Declared>) -> bool {
    declared.is_some_and(|declared| declared.params.iter().any(|(name, _)| *name == column.name))
}

/// The index of the answers' column: the one with a name such as `result`, or else the last, if the
/// table has one column more than the function has parameters.
fn answer_position(
    columns: &[&ExampleColumn],
    declared: Option<&Declared>,
    guesses: &mut Vec<Message>,
) -> Result<usize> {
    let is_free = |index: &usize| !is_declared(columns[*index], declared);
    let mut candidates: Vec<usize> = (0..columns.len()).filter(is_free).collect();
    candidates.retain(|&index| names_the_answer(&columns[index].name));
    let param_count = declared.map(|declared| declared.params.len());
    let all = list(columns);
    match (&candidates[..], param_count) {
        (&[only], _) => Ok(only),
        ([], Some(count)) if columns.len() == count + 1 && is_free(&count) => {
            guesses.push(msg!(answer_is_last_column, name = columns[count].name));
            Ok(count)
        }
        ([], _) => Err(unclear(msg!(no_answer_column, columns = all))),
        _ => Err(unclear(msg!(several_answer_columns, columns = all))),
    }
}

/// The column for each parameter: by name where the solution kept the site's names, and by position
/// where it did not.
fn in_declared_order<'a>(
    columns: &[&'a ExampleColumn],
    declared: &Declared,
    guesses: &mut Vec<Message>,
) -> Result<Vec<&'a ExampleColumn>> {
    let params = &declared.params;
    let mut matched: Vec<_> = params
        .iter()
        .map(|(name, _)| named(columns, name))
        .collect();
    // Parameters beyond the number of columns are taken to have defaults, as `memo={}` has, if no
    // type was read for any of them. In Python, only the types of nodes are read.
    if params
        .iter()
        .skip(columns.len())
        .all(|(_, ty)| ty.is_none())
    {
        matched.truncate(columns.len());
    }
    let mut spare = columns.to_vec();
    spare.retain(|column| {
        !matched
            .iter()
            .flatten()
            .any(|taken| taken.name == column.name)
    });
    let renamed = matched.iter().filter(|column| column.is_none()).count();
    let mut pairs = matched.iter().zip(columns);
    let keeps_order =
        pairs.all(|(found, column)| found.is_none_or(|found| found.name == column.name));
    let fits = match renamed {
        // A spare column that looks like a parameter means a solution to some other problem.
        0 => !spare.iter().any(|column| is_name(&column.name)),
        1 => spare.len() == 1,
        _ => spare.len() == renamed && keeps_order,
    };
    let own: Vec<&str> = params.iter().map(|(name, _)| name.as_str()).collect();
    let own = own.join(", ");
    if !fits {
        let cause = msg!(columns_do_not_match, own, columns = list(columns));
        return Err(Error::input(cause, msg!(columns_do_not_match_fix)));
    }
    if renamed > 1 {
        guesses.push(msg!(parameters_paired, own, columns = list(columns)));
    } else if renamed == 0 && !spare.is_empty() {
        guesses.push(msg!(columns_left_out, columns = list(&spare)));
    }
    let mut spare = spare.into_iter();
    let filled = matched
        .into_iter()
        .filter_map(|column| column.or_else(|| spare.next()));
    Ok(filled.collect())
}

/// The column of this name, or else one whose name differs only in case.
fn named<'a>(columns: &[&'a ExampleColumn], name: &str) -> Option<&'a ExampleColumn> {
    let alike = columns
        .iter()
        .filter(|column| column.name.eq_ignore_ascii_case(name));
    alike.min_by_key(|column| column.name != name).copied()
}

/// The columns' names as `(a, b)`, for a message.
fn list(columns: &[&ExampleColumn]) -> String {
    let names: Vec<&str> = columns.iter().map(|column| column.name.as_str()).collect();
    format!("({})", names.join(", "))
}

fn unclear(cause: Message) -> Error {
    Error::input(cause, msg!(mend_header))
}
