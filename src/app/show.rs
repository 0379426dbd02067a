//! `judge show`: looks up a problem's statement, or plays one of its cases.

use super::Observer;
use super::preflight::{protection, warn_about};
use crate::authoring::large::rebuilt;
use crate::grading::Grader;
use crate::messages::{Locale, msg};
use crate::model::error::{Error, Result};
use crate::model::explanation::Explanation;
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::workspace::Workspace;
use crate::{explain, files};

pub struct Description {
    pub cases: Vec<Case>,
    /// With the large ones.
    pub case_count: usize,
    pub statement: Option<String>,
}

pub struct ShownCase {
    /// With its answer.
    pub case: Case,
    /// The reference's, if the problem has boards.
    pub rounds: Option<Explanation>,
}

/// The statement is in `locale` if the problem has one in it.
pub fn describe(problem: &Problem, locale: Locale, observer: Observer) -> Result<Description> {
    let cases = problem.cases()?;
    warn_about(problem, &cases, observer);
    let names = match locale {
        Locale::English => ["statement.md", "statement.ko.md"],
        Locale::Korean => ["statement.ko.md", "statement.md"],
    };
    let path = names
        .into_iter()
        .map(|name| problem.folder.join(name))
        .find(|path| path.exists());
    let case_count = cases.len() + problem.large_cases()?.len();
    Ok(Description {
        cases,
        case_count,
        statement: path
            .map(|path| files::read_text(&path, MAX_SETTINGS_BYTES))
            .transpose()?,
    })
}

pub fn play_case(
    workspace: &Workspace,
    problem: Option<&Problem>,
    name: &str,
    jobs: usize,
    observer: Observer,
) -> Result<ShownCase> {
    let problem = problem
        .or(workspace.fallback_problem()?.map(|choice| choice.problem))
        .ok_or_else(|| Error::input(msg!(case_needs_problem), msg!(case_needs_problem_fix)))?;
    let mut cases = problem.some_cases()?;
    let large = problem.large_cases()?;
    let index = problem.position_of(
        name,
        cases
            .iter()
            .map(|it| &it.name)
            .chain(large.iter().map(|it| &it.name)),
    )?;
    let mut case = match index.checked_sub(cases.len()) {
        None => cases.swap_remove(index),
        Some(index) => {
            protection(false, observer)?;
            rebuilt(&Grader::new(problem, workspace.languages), &large[index])?
        }
    };
    if problem.references.is_empty() && case.expected.is_some() {
        return Ok(ShownCase { case, rounds: None });
    }
    protection(false, observer)?;
    let rounds = match explain::played(
        &Grader::new(problem, workspace.languages),
        &case.input,
        &cases,
        jobs,
    ) {
        Ok((answer, rounds)) => {
            case.expected.get_or_insert(answer);
            rounds
        }
        // The case can be shown without the reference's toolchain.
        Err(_) if case.expected.is_some() && problem.board.is_none() => None,
        Err(error) => return Err(error),
    };
    Ok(ShownCase { case, rounds })
}
