//! Drafts a problem from a Programmers statement, as the BaekjoonHub extension saves it.
//!
//! `page` finds the sections, `columns` the examples as text, `cells` their values and types, and
//! `function` which column is which parameter.

mod cells;
mod columns;
mod function;
mod page;
#[cfg(test)]
mod tests;

use std::path::Path;

use super::constraints::notation::names_in;
use super::examples::add_samples;
use super::{markdown, solutions_in};
use crate::import::draft::{Draft, DraftRequest};
use crate::import::manifest::ManifestDraft;
use crate::language::Source;
use crate::messages::{Locale, msg};
use crate::model::error::{Error, Result};
use crate::schema::signature::USUAL_NAME;
use columns::{ExampleColumn, ExampleLayout};
use page::ProgrammersPage;

/// `folder` is where the page was saved, and may hold solutions.
pub fn draft(readme: &str, folder: &Path, request: &DraftRequest) -> Result<Draft> {
    let page = ProgrammersPage::parse(readme)?;
    let layout = columns::find(&page)?;
    let mut beside = solutions_in(folder, request);
    if matches!(layout, ExampleLayout::Calls(_)) {
        beside.retain(|source| !source.declarations(USUAL_NAME).is_empty());
    }
    // Unless the user gave one, the first solution gives the signature, and is tried first as the
    // reference, whose answers count as right. The best for that declares its types, and is
    // compiled.
    beside.sort_by_cached_key(|source| {
        let declarations = source.declarations(USUAL_NAME);
        let is_untyped = declarations
            .iter()
            .all(|declared| declared.returns.is_none());
        (is_untyped, source.language.is_interpreted)
    });
    let solution = request.solution.as_ref().or(beside.first()).cloned();

    let mut draft = Draft::default();
    draft.offer_references(beside, |name| msg!(reference_beside_statement, name));
    let mut manifest = ManifestDraft {
        title: page.title.clone(),
        aliases: page.aliases(),
        url: page.problem.url(),
        reference: draft.add_reference(request.solution.as_ref()),
        ..ManifestDraft::default()
    };
    match layout {
        ExampleLayout::Streams(samples) => {
            // The format of the input is not read, so every constraint is left for a person.
            manifest.unread = page.constraints();
            manifest.checker = page.prose().program_checker(&mut draft)?;
            add_samples(&mut draft, &samples);
        }
        ExampleLayout::Calls(columns) => {
            let solution = solution.as_ref();
            add_function(&page, &columns, solution, &mut manifest, &mut draft)?;
        }
    }
    draft.add_manifest(manifest);
    markdown::add_statement(&mut draft, &page.title, &page.blocks, &page.problem);
    Ok(draft)
}

/// Adds the examples to the draft, and the function with its bounds and checker to the manifest.
/// Lines that may restrict the input, and that no bound expresses, go to the manifest's `unread`.
fn add_function(
    page: &ProgrammersPage,
    columns: &[ExampleColumn],
    solution: Option<&Source>,
    manifest: &mut ManifestDraft,
    draft: &mut Draft,
) -> Result<()> {
    let (mut function, guesses) = function::read(columns, solution)?;
    draft.guesses.extend(guesses);
    manifest.unread = function.add_bounds(&page.constraints(), &page.story(), Locale::Korean);
    let signature = &function.signature;
    let names_param =
        |line: &str| names_in(line).any(|name| signature.schema.param(name).is_some());
    for line in page.side_constraints(names_param) {
        if !manifest.unread.contains(&line) {
            manifest.unread.push(line);
        }
    }
    draft.guesses.extend(function.type_guess());
    let answers = function.answers();
    manifest.checker = page
        .prose()
        .function_checker(signature.returns, &answers, draft)?;
    draft.may_widen_answer = function.is_answer_type_guessed;
    if let Some(source) = solution {
        draft.may_widen_answer |= source.language.is_interpreted;
        let lacks_function = |expectation| Error::input(expectation, msg!(give_solution));
        source.invocation(signature).map_err(lacks_function)?;
    }
    function.add_examples_to(draft);
    manifest.signature = Some(function.signature);
    Ok(())
}
