//! Looks into a graded file's failure, and puts its result together.

use super::rerun::Rerun;
use super::submission::Submission;
use crate::execute::{RunSettings, Runner};
use crate::explain::{self, Subject};
use crate::grading::{FailingInput, Graded, Grader, describe_failure};
use crate::language::numbered_attempt;
use crate::messages::{Message, msg};
use crate::model::explanation::Explanation;
use crate::model::results::{Failure, FileResult};
use crate::model::saved_messages::SavedMessages;
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::cases::Case;

pub struct Diagnosis {
    /// Whole, where `failure` may have only its start.
    pub input: Input,
    failure: Failure,
    explanation: Option<Explanation>,
}

impl Diagnosis {
    pub fn of(
        grader: &Grader,
        runner: &Runner,
        failing: FailingInput,
        explanation: Option<Explanation>,
    ) -> Self {
        Self {
            failure: describe_failure(grader, runner, &failing),
            explanation,
            input: failing.input,
        }
    }
}

/// `None` if no case failed. Given all of the problem's cases, it also reduces the input and explains it.
pub fn diagnose(
    grader: &Grader,
    graded: &Graded,
    all_cases: Option<&[Case]>,
    settings: RunSettings,
) -> Option<Diagnosis> {
    let (runner, mut failing) = (graded.runner.as_ref()?, graded.smallest_failure.clone()?);
    let mut explanation = None;
    if let Some(cases) = all_cases.filter(|_| graded.verdict != Verdict::JudgeError) {
        failing = explain::reduce(
            grader,
            runner,
            failing,
            cases,
            RunSettings {
                tick: &|| (),
                ..settings
            },
        );
        let explained = explain::explain(Subject {
            grader,
            runner,
            failing,
            results: &graded.cases,
            cases,
            jobs: settings.jobs,
        });
        (failing, explanation) = (explained.0, Some(explained.1));
    }
    Some(Diagnosis::of(grader, runner, failing, explanation))
}

pub fn file_result(
    problem: &Problem,
    submission: &Submission,
    graded: Graded,
    diagnosis: Option<Diagnosis>,
) -> FileResult {
    let Submission { source, origin } = submission;
    let (failure, explanation) =
        diagnosis.map_or((None, None), |it| (Some(it.failure), it.explanation));
    let attempt = problem
        .signature
        .as_ref()
        .and_then(|signature| numbered_attempt(source, signature));
    // A file without the function may be a helper, or a solution to some other problem.
    let may_be_no_solution = origin.was_discovered
        && graded.verdict == Verdict::CompileError
        && source.text.is_ok()
        && attempt.is_none()
        && problem
            .signature
            .as_ref()
            .is_some_and(|signature| source.invocation(signature).is_err());
    let advice = may_be_no_solution.then(|| msg!(exclude_advice));
    let may_be_mended = failure.is_some()
        && graded.verdict != Verdict::JudgeError
        && source.language.spelling().is_some();
    FileResult {
        path: origin.path.clone(),
        member: origin.member.clone(),
        problem: problem.id.clone(),
        title: problem.title.clone(),
        site: problem.site.map(|site| site.id.into()),
        chosen_by: origin.chosen_by.clone(),
        language: source.language.name.into(),
        source_digest: Some(source.digest()),
        verdict: graded.verdict,
        strength: graded.strength,
        is_unsupported: graded.is_unsupported,
        passed: graded
            .cases
            .iter()
            .filter(|case| case.verdict == Verdict::Accepted)
            .count(),
        total: graded.cases.len(),
        message: graded
            .message
            .map(|message| Message::join([message].into_iter().chain(advice), "\n\n")),
        rerun: (graded.verdict != Verdict::Accepted)
            .then(|| origin.rerun.command(failure.as_ref())),
        hint_command: origin.rerun.hint_command().filter(|_| may_be_mended),
        hint: None,
        edit_search: None,
        local_files: graded
            .runner
            .and_then(|runner| runner.local_files().cloned()),
        judged_function: attempt.map(|signature| signature.name),
        // One input's score would mislead.
        cases: if matches!(origin.rerun, Rerun::Stress { .. }) {
            [].into()
        } else {
            graded.cases.into()
        },
        failure,
        explanation,
        message_parts: SavedMessages::default(),
    }
}
