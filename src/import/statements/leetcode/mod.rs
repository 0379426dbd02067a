//! Drafts a problem from a LeetCode statement, as the LeetHub extension saves it.

mod function;
mod page;

use std::path::Path;

use super::checker::StatementProse;
use super::{markdown, solutions_in};
use crate::import::draft::{Draft, DraftRequest};
use crate::import::manifest::{self, ManifestDraft};
use crate::messages::{Locale, msg};
use crate::model::error::{Error, Result};
use crate::model::types::Scalar;
use crate::workspace::Names;
use page::{LeetCodeHeading, LeetCodePage};

/// The error that the site allows where a statement names none.
const USUAL_TOLERANCE: f64 = 1e-5;

/// The problem's names, if the page is such a statement.
pub fn identify(readme: &str) -> Option<Names> {
    LeetCodeHeading::of(readme).map(|heading| heading.names)
}

/// The statement does not name its function, so a solution must be given or be in `folder`.
pub fn draft(readme: &str, folder: &Path, request: &DraftRequest) -> Result<Draft> {
    let page = LeetCodePage::parse(readme)?;
    let prose = StatementProse::new(&page.story, &[], &page.remarks);
    // A free choice among answers is refused first, so that no solution is asked for in vain.
    prose.refuse_a_choice_of_answers()?;
    let mut solutions = solutions_in(folder, request);
    // The solutions are tried in this order as the reference, whose answers count as right. After
    // the user's choice a script is best: it starts at once, and its integers do not overflow
    // unnoticed.
    solutions.sort_by_key(|source| !source.language.is_interpreted);
    solutions.splice(..0, request.solution.clone());
    let mut function = function::read(&page, &solutions)?;
    let unread = function.add_bounds(&page.constraints, &page.story, Locale::English);

    let signature = &function.signature;
    let first = solutions[0].clone();
    solutions.retain(|source| source.invocation(signature).is_ok());
    if solutions.is_empty() || (request.solution.is_some() && first.invocation(signature).is_err())
    {
        let cause = first.expectation(signature);
        return Err(Error::input(cause, msg!(give_solution)));
    }
    let mut draft = Draft::default();
    draft.may_widen_answer = solutions
        .iter()
        .all(|source| source.language.is_interpreted);
    draft.offer_references(solutions, |name| msg!(reference_beside_statement, name));
    let reference = draft.add_reference(request.solution.as_ref());
    draft.guesses.extend(function.type_guess());

    let answers = function.answers();
    let mut checker = prose.function_checker(signature.returns, &answers, &mut draft)?;
    // An empty table means the default checker, which here gets the site's tolerance.
    if checker.is_empty() && signature.returns.scalar == Scalar::Double {
        checker["tolerance"] = manifest::tolerance(USUAL_TOLERANCE);
    }
    function.add_examples_to(&mut draft);
    let names = page.heading.names;
    let problem = &page.heading.problem;
    markdown::add_statement(&mut draft, &names.title, &page.blocks, problem);
    draft.add_manifest(ManifestDraft {
        title: names.title,
        aliases: names.aliases,
        url: names.url,
        reference,
        unread,
        signature: Some(function.signature),
        checker,
        ..ManifestDraft::default()
    });
    Ok(draft)
}
