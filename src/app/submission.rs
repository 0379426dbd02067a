//! A file to judge, and the problem that it solves.

use std::path::Path;

use super::rerun::Rerun;
use super::{Event, Observer};
use crate::language::{Invocation, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::results::CaseResult;
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::text;
use crate::workspace::{
    Absent, CATALOGUE, ProblemMatch, Recognition, Workspace, guess_problem, how_to_add,
};
use crate::{files, sandbox};

/// A file that is ready to be judged.
pub struct Submission {
    pub source: Source,
    pub origin: Origin,
}

impl Submission {
    /// Any program runs on any input, so one that is right only by chance more likely solves another problem.
    pub fn require_fit(&self, problem: &Problem, cases: &[CaseResult]) -> Result<()> {
        let path = &self.origin.path;
        if let Some(cause) = self
            .origin
            .doubt
            .as_ref()
            .filter(|_| ProblemMatch::confirms_doubt(problem, cases))
        {
            let cause = msg!(signs_disagree, path, cause = msg!(doubt_confirmed, cause));
            return Err(Error::input(
                cause,
                msg!(doubt_confirmed_fix, id = problem.id),
            ));
        }
        let has_no_fault =
            |case: &&CaseResult| matches!(case.verdict, Verdict::Accepted | Verdict::JudgeError);
        let is_by_chance =
            cases.len() > 2 && cases.iter().filter(has_no_fault).count() * 10 < cases.len();
        if self.origin.is_assumed && is_by_chance && !defines_function(&self.source, problem) {
            let id = &problem.id;
            let cause = msg!(assumed_problem_misfits, path, title = problem.title);
            return Err(Error::input(
                cause,
                msg!(assumed_problem_misfits_fix, id, catalogue = CATALOGUE),
            ));
        }
        Ok(())
    }
}

/// How a file came to be judged.
#[derive(serde::Serialize)]
pub struct Origin {
    /// From the workspace's root.
    pub path: String,
    pub member: Option<String>,
    /// Why this problem was taken for it.
    pub chosen_by: Message,
    pub rerun: Rerun,
    /// Whether it was found in a group's folders, rather than named. That changes no result that is cached.
    #[serde(skip)]
    pub was_discovered: bool,
    /// Whether nothing names its problem, which is merely the one of a site's that is at hand.
    #[serde(skip)]
    pub is_assumed: bool,
    /// The signs that may disagree about its problem. That changes no result that is cached.
    #[serde(skip)]
    pub doubt: Option<Message>,
}

/// Reads a file that the user names, and works out its problem unless that is `named` too.
pub fn open_submission<'a>(
    workspace: &'a Workspace,
    path: &Path,
    named: Option<&str>,
    observer: Observer,
) -> Result<(Submission, &'a Problem)> {
    let source = Source::read(path, workspace.languages)?;
    let relative = workspace.relative(path);
    sandbox::hide(files::folder_of(path));
    let recognition = match named {
        Some(name) => Recognition::Found(ProblemMatch::sure(
            workspace.problem(name)?,
            "--problem".into(),
        )),
        None => workspace.recognise(path, &relative, source.text())?,
    };
    let placement = workspace
        .settings
        .layout
        .place(&relative)
        .unwrap_or_default();
    let is_named = matches!(recognition, Recognition::Found(_));
    let disagreement = |cause: Message, next_step| {
        Error::input(
            msg!(signs_disagree, path = text::path(path), cause),
            next_step,
        )
    };
    let ProblemMatch { problem, by, doubt } = match (recognition, placement.problem) {
        (Recognition::Found(choice), _) => choice,
        (Recognition::Torn(cause), _) => {
            return Err(disagreement(cause, msg!(ambiguous_problem_fix)));
        }
        (
            Recognition::Absent(Absent {
                near_miss: Some(cause),
                guess,
            }),
            _,
        ) => {
            return Err(disagreement(cause, how_to_add(&guess.unwrap_or_default())));
        }
        (Recognition::Absent(_), Some(name)) => {
            return Err(Error::input(
                msg!(problem_not_here, name, path = text::path(path)),
                how_to_add(&name),
            ));
        }
        (Recognition::Absent(_), None) => {
            let guess = guess_problem(&relative, placement.member.as_deref())
                .filter(|guess| guess.contains(':'));
            fallback_problem(workspace, path, &source, guess, observer)?
        }
    };
    let origin = Origin {
        member: placement.member,
        path: relative,
        chosen_by: by,
        rerun: Rerun::run(path, named.map(|_| problem)),
        was_discovered: false,
        is_assumed: !is_named && is_one_of_many(workspace, problem),
        doubt,
    };
    Ok((Submission { source, origin }, problem))
}

/// A verdict on another problem's solution would be a false one, so a `guess` at one is refused or warned of.
fn fallback_problem<'a>(
    workspace: &'a Workspace,
    path: &Path,
    source: &Source,
    guess: Option<String>,
    observer: Observer,
) -> Result<ProblemMatch<'a>> {
    let path = text::path(path);
    let may_be_its =
        |problem| !is_one_of_many(workspace, problem) || defines_function(source, problem);
    let choice = workspace
        .fallback_for(source.text())?
        .filter(|choice| guess.is_none() || may_be_its(choice.problem));
    match (
        choice,
        guess.map(|guess| guess.replace(':', "-")),
        workspace.broken.first(),
    ) {
        (Some(choice), None, _) => Ok(choice),
        (Some(choice), Some(guess), _) => {
            observer(Event::Warning(msg!(
                seems_another_problem,
                guess,
                path,
                id = choice.problem.id
            )));
            Ok(choice)
        }
        // The file may solve a problem that failed to load.
        (None, _, Some(broken)) => Err(broken.error.clone()),
        (None, Some(guess), None) => Err(Error::input(
            msg!(solves_absent_problem, path, guess),
            how_to_add(&guess),
        )),
        (None, None, None) => Err(Error::input(
            msg!(unknown_problem, path),
            msg!(unknown_problem_fix),
        )),
    }
}

/// Whether it is a site's problem that nobody chose as the default. People solve a site's others too.
fn is_one_of_many(workspace: &Workspace, problem: &Problem) -> bool {
    problem.url.is_some() && workspace.settings.default_problem.is_none()
}

fn defines_function(source: &Source, problem: &Problem) -> bool {
    problem.signature.as_ref().is_some_and(|signature| {
        matches!(
            source.invocation(signature),
            Ok(Invocation::Function { .. })
        )
    })
}
