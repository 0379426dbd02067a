//! A LeetCode statement, as the LeetHub extension saves it.

mod bounds;
mod constraints;
mod function;
mod page;

use std::path::Path;

use super::checker::Telling;
use super::{examples_file, markdown};
use crate::files::{self, entries, folder_of};
use crate::import::draft::{Draft, read_program};
use crate::import::manifest::ManifestDraft;
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::model::types::Scalar;
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use crate::text;
use crate::workspace::Names;
use page::SavedPage;

/// What the site allows where a statement names no tolerance.
const USUAL_TOLERANCE: &str = "1e-5";

pub fn identify(path: &Path) -> Option<Names> {
    files::meant_name(path).ends_with(".md").then_some(())?;
    page::names(&files::read_text(path, MAX_SETTINGS_BYTES).ok()?).map(|(_, names)| names)
}

pub fn draft(path: &Path, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let within = |error: Error| error.within(text::path(path));
    let page = SavedPage::parse(&files::read_text(path, MAX_SETTINGS_BYTES)?).map_err(within)?;
    let telling = Telling::new(&page.story, &[], &page.remarks);
    // No solution would help such a problem, so it is refused before one is asked for.
    telling.refuse_a_choice().map_err(within)?;
    let is_given = solution.is_some();
    let mut beside: Vec<Source> = entries(folder_of(path))
        .iter()
        .filter_map(|it| read_program(it, languages).ok())
        .collect();
    // A script starts at once, and its integers do not overflow unnoticed.
    beside.sort_by_key(|source| !source.language.is_interpreted);
    let solutions: Vec<Source> = solution.into_iter().chain(beside).collect();
    let function::Function {
        mut signature,
        cases,
        guess,
        is_answer_sized,
    } = function::read(&page, &solutions).map_err(within)?;
    let mut callable = solutions.clone();
    callable.truncate(if is_given { 1 } else { usize::MAX });
    callable.retain(|source| source.invocation(&signature).is_ok());
    if callable.is_empty() {
        return Err(Error::input(
            solutions[0].expectation(&signature),
            msg!(give_solution),
        ));
    }
    let mut draft = Draft::default();
    let given = solutions.first().filter(|_| is_given);
    let reference = draft.add_reference(given, callable, |name| {
        msg!(reference_beside_statement, name)
    });
    draft.guesses.extend(guess);
    draft.may_widen_answer = !is_answer_sized;
    let mut checker = telling
        .function_checker(signature.returns, &cases, &mut draft)
        .map_err(within)?;
    if checker.is_empty() && signature.returns.scalar == Scalar::Double {
        checker.push(("tolerance", USUAL_TOLERANCE.into()));
    }
    let unread = constraints::read(&page, &mut signature.schema, &cases);
    draft.add(EXAMPLES, examples_file(&cases, Some(&signature)));
    let Names {
        title,
        aliases,
        url,
        ..
    } = page.names;
    draft.add_statement(&markdown::statement(&title, &page.blocks, &page.problem));
    let manifest = ManifestDraft {
        reference,
        checker,
        signature: Some(signature),
        title,
        aliases,
        url,
        unread,
        ..ManifestDraft::default()
    };
    draft.add(MANIFEST, manifest.text());
    Ok(draft)
}
