//! Finds the name and types of a LeetCode problem's function. The statement has neither, so they
//! come from the solutions, and from the examples where no solution declares a type or an `int` is
//! too narrow.

use std::cmp::Reverse;

use indexmap::IndexMap;
use regex::regex;

use super::page::LeetCodePage;
use crate::import::statements::examples::{ExampleParam, StatementFunction, narrowest_type};
use crate::language::{Declared, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::types::{Scalar, Type};
use crate::model::value::Value;
use crate::schema::Param;

/// How many names in one solution are tried as the function's. Each costs a parse of the file.
const MAX_NAMES: usize = 100;
/// A function's name echoes the title if it holds this many first letters of one of its words.
const STEM_BYTES: usize = 4;

/// How many arrays must lie around strings of one character for them to be read as `char`. An
/// answer or a list of words needs a grid, since `["a", "b"]` may well be short strings there.
const CHARS_IN_ANY_ARRAY: usize = 1;
const CHARS_ONLY_IN_GRID: usize = 2;

/// A function in the solutions that takes as many arguments as the examples give.
#[derive(Default)]
struct EntryCandidate {
    name: String,
    /// Its declarations with that many parameters, overloads included, in all of the solutions.
    declarations: Vec<Declared>,
    /// Whether some solution never calls it. A helper would be called.
    is_uncalled: bool,
}

/// Fails unless some solution has a fitting function, and the examples fit its types.
pub fn read(page: &LeetCodePage, solutions: &[Source]) -> Result<StatementFunction> {
    let names = &page.examples[0].names;
    let Some(entry) = entry_point(page, solutions) else {
        let cause = msg!(no_function_for_examples, names = names.join(", "));
        return Err(Error::input(cause, msg!(give_solution)));
    };
    let declarations = &entry.declarations;
    let misfit =
        |name: &str| Error::input(msg!(examples_fit_no_type, name), msg!(kind_not_judged_fix));
    let mut params = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let values = page
            .examples
            .iter()
            .map(|call| call.arguments.get(index).cloned());
        let values: Vec<Value> = values.collect::<Option<_>>().ok_or_else(|| misfit(name))?;
        let declared = widest(declarations.iter().filter_map(|each| each.params[index].1));
        // A flat array's items are strings if the constraints bound their length, however short the
        // examples' are.
        let item_length = format!("{name}[i].length");
        let is_measured = page
            .constraints
            .iter()
            .any(|line| line.contains(&item_length));
        let char_rank = if is_measured {
            CHARS_ONLY_IN_GRID
        } else {
            CHARS_IN_ANY_ARRAY
        };
        let shown = shown_type(&values, char_rank);
        let ty = widest(declared.into_iter().chain(shown)).ok_or_else(|| misfit(name))?;
        params.push(ExampleParam {
            param: Param::unbounded(name.clone(), ty),
            values: coerced(&values, ty).ok_or_else(|| misfit(name))?,
            is_type_guessed: declared.is_none(),
        });
    }

    let answers: Vec<Value> = page
        .examples
        .iter()
        .map(|call| call.answer.clone())
        .collect();
    let returns = widest(declarations.iter().filter_map(|function| function.returns));
    let is_void = declarations.iter().any(|function| function.is_void);
    let mut result = None;
    let ty = if is_void {
        // The function changes an argument in place: the first array whose type fits the answers.
        let mut types = params.iter().map(|each| each.param.ty);
        result = types.position(|ty| ty.rank > 0 && coerced(&answers, ty).is_some());
        result.map(|index| params[index].param.ty)
    } else {
        let shown = shown_type(&answers, CHARS_ONLY_IN_GRID);
        widest(returns.into_iter().chain(shown))
    };
    let ty = ty.ok_or_else(|| misfit("Output"))?;
    let answers = coerced(&answers, ty).ok_or_else(|| misfit("Output"))?;
    let mut function = StatementFunction::new(&entry.name, params, ty, answers);
    function.signature.result = result;
    function.is_answer_type_guessed = !is_void && returns.is_none();
    Ok(function)
}

/// The first of the types, or, if that holds `int`, its `long` form where that is among them.
fn widest(mut types: impl Iterator<Item = Type>) -> Option<Type> {
    let first = types.next()?;
    let long = Type::of(Scalar::Long, first.rank);
    if first == Type::of(Scalar::Int, first.rank) && types.any(|ty| ty == long) {
        return Some(long);
    }
    Some(first)
}

/// The type that the values show. Strings of one character are taken for characters, if they lie
/// inside at least `char_rank` arrays.
fn shown_type(values: &[Value], char_rank: usize) -> Option<Type> {
    let mut ty = narrowest_type(values)?;
    let mut strings = values.iter().flat_map(Value::strings);
    if ty.holds_text() && ty.rank >= char_rank && strings.all(|text| text.chars().count() == 1) {
        ty.scalar = Scalar::Char;
    }
    Some(ty)
}

/// The values as the type has them, if they all fit it.
fn coerced(values: &[Value], ty: Type) -> Option<Vec<Value>> {
    let values: Vec<Value> = values
        .iter()
        .map(|value| ty.coerce(value.clone()))
        .collect();
    values
        .iter()
        .all(|value| ty.check(value).is_ok())
        .then_some(values)
}

/// The function that the site calls, or `None` if none takes as many arguments as the examples
/// give. A helper may take as many, so the best candidate has the examples' parameter names, then
/// has the most declarations, then echoes the title, and then is uncalled in some solution.
fn entry_point(page: &LeetCodePage, solutions: &[Source]) -> Option<EntryCandidate> {
    let params = &page.examples[0].names;
    let mut candidates: IndexMap<String, EntryCandidate> = IndexMap::new();
    for source in solutions {
        for (word, mentions) in possible_functions(source).into_iter().take(MAX_NAMES) {
            for declared in source.declarations(word) {
                if declared.params.len() == params.len() {
                    let name = camel_case(word);
                    let candidate = candidates.entry(name.to_lowercase()).or_default();
                    // Snake case cannot show the capitals of `isValidBST`, so another spelling wins.
                    if candidate.name.is_empty() || name == word {
                        candidate.name = name;
                    }
                    candidate.declarations.push(declared);
                    candidate.is_uncalled |= mentions == 1;
                }
            }
        }
    }
    candidates.into_values().min_by_key(|candidate| {
        let keeps_names =
            |function: &Declared| function.params.iter().map(|(name, _)| name).eq(params);
        let has_names = candidate.declarations.iter().any(keeps_names);
        let title_words = page.heading.names.id.split('-');
        let mut stems = title_words.filter_map(|word| word.get(..STEM_BYTES));
        let echoes_title = stems.any(|stem| candidate.name.to_lowercase().contains(stem));
        let count = candidate.declarations.len();
        Reverse((has_names, count, echoes_title, candidate.is_uncalled))
    })
}

/// How often each word stands before `(`, `=` or `<`, as a function's name does.
fn possible_functions(source: &Source) -> IndexMap<&str, usize> {
    let mut mentions = IndexMap::new();
    for found in regex!(r"\b([A-Za-z]\w*)\s*[(=<]").captures_iter(source.text()) {
        let (_, [word]) = found.extract();
        if word != "ListNode" && word != "TreeNode" {
            *mentions.entry(word).or_default() += 1;
        }
    }
    mentions
}

/// `twoSum` for `two_sum`. The site writes snake case only in Rust.
fn camel_case(name: &str) -> String {
    let mut camel = String::new();
    for c in name.chars() {
        if c.is_ascii_lowercase() && camel.ends_with('_') {
            camel.pop();
            camel.push(c.to_ascii_uppercase());
        } else {
            camel.push(c);
        }
    }
    camel
}
