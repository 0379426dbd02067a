//! The function's name and types. The statement has neither, so they come from the solutions.

use std::cmp::Reverse;

use indexmap::IndexMap;
use regex::regex;

use super::page::SavedPage;
use crate::import::statements::programmers::cells::narrowest;
use crate::language::{Declared, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, Value};
use crate::schema::Param;
use crate::schema::signature::Signature;

/// Each costs a parse of the file.
const MAX_NAMES: usize = 100;

pub struct Function {
    pub signature: Signature,
    pub cases: Vec<(Input, Value)>,
    pub guess: Option<Message>,
    /// Whether a solution in a language with integers of fixed size declares the answer's type.
    pub is_answer_sized: bool,
}

pub fn read(page: &SavedPage, solutions: &[Source]) -> Result<Function> {
    let names: Vec<&str> = page.examples[0]
        .arguments
        .iter()
        .map(|(name, _)| &**name)
        .collect();
    let (name, declared) = entry(page, &names, solutions).ok_or_else(|| {
        Error::input(
            msg!(no_function_for_examples, names = names.join(", ")),
            msg!(give_solution),
        )
    })?;
    let misfit =
        |name: &str| Error::input(msg!(examples_fit_no_type, name), msg!(kind_not_judged_fix));
    let (mut params, mut columns, mut inferred) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &name) in names.iter().enumerate() {
        let values: Option<Vec<Value>> = page
            .examples
            .iter()
            .map(|it| Some(it.arguments.get(index)?.1.clone()))
            .collect();
        let own = widest(
            declared
                .iter()
                .filter_map(|function| function.params[index].1),
        );
        let is_measured = page
            .constraints
            .iter()
            .any(|line| line.contains(&format!("{name}[i].length")));
        let (ty, values) = values
            .and_then(|it| typed(it, own, is_measured))
            .ok_or_else(|| misfit(name))?;
        inferred.extend(own.is_none().then(|| msg!(parameter_has_type, name, ty)));
        params.push(Param::unbounded(name.into(), ty));
        columns.push(values);
    }
    let answers = || {
        page.examples
            .iter()
            .map(|it| it.answer.clone())
            .collect::<Vec<_>>()
    };
    let (signature, answers) = if declared.iter().any(|it| it.is_void) {
        let fitting = |(index, param): (usize, &Param)| {
            Some((index, typed(answers(), Some(param.ty), true)?.1))
        };
        let changed = params
            .iter()
            .enumerate()
            .filter(|(_, it)| it.ty.rank > 0)
            .find_map(fitting);
        changed.map(|(index, answers)| (Signature::in_place(&name, index, params), answers))
    } else {
        let own = widest(declared.iter().filter_map(|function| function.returns));
        let found = typed(answers(), own, true);
        inferred.extend(
            found
                .iter()
                .filter(|_| own.is_none())
                .map(|(ty, _)| msg!(answer_has_type, ty)),
        );
        found.map(|(ty, answers)| (Signature::new(&name, ty, params), answers))
    }
    .ok_or_else(|| misfit("Output"))?;
    let input = |index: usize| {
        signature
            .schema
            .input(columns.iter().map(|values| values[index].clone()))
    };
    let cases = answers
        .into_iter()
        .enumerate()
        .map(|(index, answer)| (input(index), answer))
        .collect();
    let guess = (!inferred.is_empty())
        .then(|| msg!(types_from_examples, types = Message::join(inferred, ", ")));
    let mut compiled = solutions
        .iter()
        .filter(|source| !source.language.is_interpreted);
    let is_answer_sized = compiled.any(|source| source.invocation(&signature).is_ok());
    Ok(Function {
        signature,
        cases,
        guess,
        is_answer_sized,
    })
}

/// The first of the types that the solutions declare, or its `long` form if one declares that. Python calls both `int`.
fn widest(mut types: impl Iterator<Item = Type>) -> Option<Type> {
    let first = types.next()?;
    let long = Type::of(Scalar::Long, first.rank);
    Some(
        if first == Type::of(Scalar::Int, first.rank) && types.any(|ty| ty == long) {
            long
        } else {
            first
        },
    )
}

/// The function that the site calls, and each solution's declaration of it. A helper may take the same arguments,
/// but fewer solutions have it, and it is called somewhere.
fn entry(
    page: &SavedPage,
    params: &[&str],
    solutions: &[Source],
) -> Option<(String, Vec<Declared>)> {
    let mut found: IndexMap<String, (Vec<Declared>, bool)> = IndexMap::new();
    for source in solutions {
        let mut mentions: IndexMap<&str, usize> = IndexMap::new();
        for word in regex!(r"\b([A-Za-z_]\w*)\s*[(=<]")
            .captures_iter(source.text())
            .map(|it| it.extract::<1>().1[0])
        {
            *mentions.entry(word).or_default() += 1;
        }
        for (word, count) in mentions
            .into_iter()
            .filter(|(word, _)| !word.starts_with('_') && !["ListNode", "TreeNode"].contains(word))
            .take(MAX_NAMES)
        {
            let fitting = source
                .declarations(word)
                .into_iter()
                .filter(|it| it.params.len() == params.len());
            for declared in fitting {
                // The site writes snake case only in Rust.
                let name = regex!("_([a-z])")
                    .replace_all(word, |it: &regex::Captures| it[1].to_uppercase());
                let (declarations, is_uncalled) = found.entry(name.into()).or_default();
                declarations.push(declared);
                *is_uncalled |= count == 1;
            }
        }
    }
    let best = found
        .into_iter()
        .min_by_key(|(name, (declarations, is_uncalled))| {
            let has_names = declarations
                .iter()
                .any(|it| it.params.iter().map(|(name, _)| name).eq(params));
            let is_in_title = page.names.id.split('-').any(|word| {
                word.get(..4)
                    .is_some_and(|it| name.to_lowercase().contains(it))
            });
            Reverse((has_names, declarations.len(), is_in_title, *is_uncalled))
        });
    best.map(|(name, (declarations, _))| (name, declarations))
}

/// Where no type is `declared`, strings of one character are characters, unless `may_be_longer`.
fn typed(
    values: Vec<Value>,
    declared: Option<Type>,
    may_be_longer: bool,
) -> Option<(Type, Vec<Value>)> {
    let inferred = || {
        let ty = narrowest(&values)?;
        let are_single = values
            .iter()
            .flat_map(Value::strings)
            .all(|text| text.chars().count() == 1);
        let is_char =
            ty.scalar == Scalar::String && are_single && ty.rank > usize::from(may_be_longer);
        Some(if is_char {
            Type::of(Scalar::Char, ty.rank)
        } else {
            ty
        })
    };
    let ty = widest(declared.into_iter().chain(inferred()))?;
    let values: Vec<Value> = values.into_iter().map(|value| ty.coerce(value)).collect();
    values
        .iter()
        .all(|value| ty.check(value).is_ok())
        .then_some((ty, values))
}
