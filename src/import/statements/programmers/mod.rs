//! A Programmers statement, as the BaekjoonHub extension saves it.

pub mod cells;
mod examples;
mod function;
mod page;
mod params;

use std::path::Path;

use super::{examples_file, markdown};
use crate::files::{self, entries, folder_of};
use crate::import::draft::{Draft, read_program};
use crate::import::manifest::ManifestDraft;
use crate::language::{Languages, Source};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::model::value::{Input, Value};
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use crate::schema::signature::USUAL_NAME;
use crate::text;
use examples::Examples;
use page::SavedPage;

pub fn draft(path: &Path, solution: Option<Source>, languages: Languages) -> Result<Draft> {
    let readme = files::read_text(path, MAX_SETTINGS_BYTES)?;
    let within = |error: Error| error.within(text::path(path));
    let page = SavedPage::parse(&readme).map_err(within)?;
    let examples = examples::find(&page).map_err(within)?;
    let mut draft = Draft::default();
    let beside = solutions_in(
        folder_of(path),
        matches!(examples, Examples::Calls(_)),
        languages,
    );
    let chosen = solution.clone().or_else(|| beside.first().cloned());
    let mut manifest = ManifestDraft {
        aliases: page.aliases(),
        url: page.problem.url(),
        title: page.title.clone(),
        reference: draft.add_reference(solution.as_ref(), beside, |name| {
            msg!(reference_beside_statement, name)
        }),
        ..ManifestDraft::default()
    };
    let cases = match examples {
        Examples::Streams(pairs) => {
            manifest.unread = page.constraints();
            manifest.checker = page.telling().program_checker(&mut draft).map_err(within)?;
            pairs
                .into_iter()
                .map(|(input, output)| (Input::Text(input), Value::Str(output)))
                .collect()
        }
        Examples::Calls(columns) => {
            let mut function = function::read(&columns, chosen.as_ref()).map_err(within)?;
            manifest.unread = params::bound(&page, &mut function, &mut draft);
            draft.guesses.extend(function.guesses());
            let returns = function.signature.returns;
            manifest.checker = page
                .telling()
                .function_checker(returns, &function.cases, &mut draft)
                .map_err(within)?;
            draft.may_widen_answer = function.is_answer_inferred
                || chosen
                    .as_ref()
                    .is_some_and(|source| source.language.is_interpreted);
            if let Some(Err(expectation)) =
                chosen.map(|source| source.invocation(&function.signature))
            {
                return Err(Error::input(expectation, msg!(give_solution)));
            }
            manifest.signature = Some(function.signature);
            function.cases
        }
    };
    draft.add(MANIFEST, manifest.text());
    draft.add(EXAMPLES, examples_file(&cases, manifest.signature.as_ref()));
    draft.add_statement(&markdown::statement(
        &page.title,
        &page.blocks,
        &page.problem,
    ));
    Ok(draft)
}

/// The solutions that the extension saved with the statement. Those that declare types come first.
fn solutions_in(folder: &Path, is_function: bool, languages: Languages) -> Vec<Source> {
    let mut sources: Vec<Source> = entries(folder)
        .iter()
        .filter_map(|path| read_program(path, languages).ok())
        .collect();
    sources.retain(|source| !is_function || !source.declarations(USUAL_NAME).is_empty());
    sources.sort_by_cached_key(|source| {
        let is_untyped = source
            .declarations(USUAL_NAME)
            .iter()
            .all(|declared| declared.returns.is_none());
        (is_untyped, source.language.is_interpreted)
    });
    sources
}

fn pattern(pattern: &str) -> regex::Regex {
    regex::Regex::new(pattern).expect("a constant pattern")
}
