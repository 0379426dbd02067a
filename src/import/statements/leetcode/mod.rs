//! A LeetCode statement, as the LeetHub extension saves it.

mod bounds;
mod constraints;
mod function;
mod page;

use std::path::Path;

use regex::regex;

use super::{examples_file, markdown};
use crate::files::{self, entries, folder_of};
use crate::import::draft::{Draft, STATEMENT, read_program};
use crate::import::manifest::{Keys, ManifestDraft};
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::model::text;
use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, Value};
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use crate::workspace::Names;
use page::SavedPage;

/// The site publishes none. These are above what it allows, so that no accepted solution fails for them.
const LIMITS: [(&str, &str); 2] = [("time", "10.0"), ("memory", "1024")];

pub fn identify(path: &Path) -> Option<Names> {
    files::meant_name(path).ends_with(".md").then_some(())?;
    page::names(&files::read_text(path, MAX_SETTINGS_BYTES).ok()?)
}

pub fn draft(path: &Path, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let within = |error: Error| error.within(text::path(path));
    let page = SavedPage::parse(&files::read_text(path, MAX_SETTINGS_BYTES)?).map_err(within)?;
    let is_given = solution.is_some();
    let mut beside: Vec<Source> =
        entries(folder_of(path)).iter().filter_map(|it| read_program(it, languages).ok()).collect();
    // A script starts at once, and its integers do not overflow unnoticed.
    beside.sort_by_key(|source| !source.language.is_interpreted());
    let solutions: Vec<Source> = solution.into_iter().chain(beside).collect();
    let function::Function { mut signature, cases, guess } = function::read(&page, &solutions).map_err(within)?;
    let is_callable = |source: &&Source| source.invocation(&signature).is_ok();
    let reference = if is_given { solutions.first().filter(is_callable) } else { solutions.iter().find(is_callable) };
    let reference = reference.ok_or_else(|| Error::input(solutions[0].expectation(&signature), msg!(give_solution)))?;
    let mut draft = Draft::default();
    draft.guesses.extend((!is_given).then(|| msg!(reference_beside_statement, name = reference.name)));
    draft.guesses.extend(guess);
    let depth = free_depth(&page, signature.returns, &cases);
    draft.guesses.extend(depth.map(|depth| msg!(any_order_guess, depth)));
    let unread = constraints::read(&page, &mut signature.schema, &cases);
    draft.add(EXAMPLES, examples_file(&cases, Some(&signature)));
    let Names { title, aliases, url, .. } = page.names;
    draft.add(STATEMENT, markdown::statement(&title, &page.blocks, "LeetCode", url.as_deref().unwrap_or_default()));
    let manifest = ManifestDraft {
        reference: Some(draft.add_program("reference", reference)),
        limits: LIMITS.map(|(key, value)| (key, value.into())).into(),
        checker: checker(signature.returns, depth),
        signature: Some(signature),
        input: None,
        title,
        aliases,
        url,
        unread,
    };
    draft.add(MANIFEST, manifest.text());
    Ok(draft)
}

fn checker(returns: Type, free_depth: Option<usize>) -> Keys {
    match free_depth {
        Some(depth) => vec![("kind", "\"unordered\"".into()), ("depth", depth.to_string())],
        None if returns.scalar == Scalar::Double => vec![("tolerance", "1e-5".into())],
        None => Vec::new(),
    }
}

/// How many levels of the answer may be in any order. The site often allows it without saying so.
fn free_depth(page: &SavedPage, returns: Type, cases: &[(Input, Value)]) -> Option<usize> {
    let story = page.story.join(" ").to_lowercase();
    let asks_for_all = regex!(r"\b(return|generate|find) (an? (2d )?(list|array) of |all\b)").is_match(&story);
    let is_free = story.contains("any order") || (asks_for_all && !regex!(r"\border|sorted|\[i\] is").is_match(&story));
    let is_sequence =
        regex!(r"permutation|coordinate|\bpairs?\b|indices|path|partition|sequence|interval|board").is_match(&story);
    // Two items that differ only in their order show that it matters.
    let has_twins = |answer: &Value| {
        let mut items = answer.items().to_vec();
        items.iter_mut().for_each(|item| item.items_mut().sort_by(Value::order));
        items.sort_by(Value::order);
        items.windows(2).any(|pair| pair[0] == pair[1])
    };
    let is_of_sets = returns.arrays() > 1 && !is_sequence && !cases.iter().any(|(_, answer)| has_twins(answer));
    (is_free && returns.arrays() > 0).then_some(if is_of_sets { 2 } else { 1 })
}
