//! Decides, once a file has run, whether it is for the problem that it was run on.
//!
//! Any program runs on any input, so a verdict on a solution to another problem would be a false one.

use super::pipeline::Pipeline;
use super::submission::{Provenance, Submission, disagreement, passes_examples};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::results::CaseResult;
use crate::model::strength::is_sample;
use crate::model::verdict::Verdict;

/// A file that passes fewer than one in this many cases is right only by chance.
const CHANCE: usize = 10;
/// With fewer cases than this, failing all of them says nothing about the choice of problem.
const FEWEST_TO_SHOW_A_MISFIT: usize = 3;

impl Pipeline<'_> {
    /// Fails if the `cases` of a file that the user named show that it most likely solves another problem.
    pub fn require_fit(&self, submission: &Submission, cases: &[CaseResult]) -> Result<()> {
        let path = &submission.path;
        let problem = self.grader.problem;
        let id = &problem.id;
        if let Provenance::ProblemAssumed { likely_absent } = &submission.provenance {
            let fails_nearly_all = is_right_by_chance(cases);
            if let Some(error) = likely_absent
                && (fails_nearly_all || self.ran_as_another_problems(submission, cases))
            {
                return Err(error.clone());
            }
            if fails_nearly_all {
                let title = &problem.title;
                let cause = msg!(assumed_problem_misfits, path, title);
                return Err(Error::input(
                    cause,
                    msg!(assumed_problem_misfits_fix, id, title),
                ));
            }
        }
        if let Some(cause) = self.confirmed_doubt(submission, cases) {
            return Err(disagreement(path, cause, msg!(doubt_confirmed_fix, id)));
        }
        Ok(())
    }

    /// Why the file gets no verdict: its problem was in doubt, and its `cases` bear that out.
    pub fn confirmed_doubt(
        &self,
        submission: &Submission,
        cases: &[CaseResult],
    ) -> Option<Message> {
        let cause = submission.doubt.as_ref()?;
        self.ran_as_another_problems(submission, cases)
            .then(|| msg!(doubt_confirmed, cause))
    }

    /// Whether the file failed an example, or more cases than it passed. Nearly every real attempt
    /// that is handed in passes the examples.
    fn ran_as_another_problems(&self, submission: &Submission, cases: &[CaseResult]) -> bool {
        let never_ran =
            |case: &CaseResult| matches!(case.verdict, Verdict::Skipped | Verdict::CompileError);
        if cases.iter().all(never_ran) {
            // A program that does not compile is wrong for any problem. A function may fail to
            // compile only because it has the parameters of another of the site's problems.
            let problem = self.grader.problem;
            return problem.signature.is_some() && problem.url.is_some();
        }
        let mut passed = 0;
        let mut failed = 0;
        for case in cases {
            let is_example = is_sample(&case.name);
            let verdict = if is_example {
                self.verdict_on(submission, case)
            } else {
                case.verdict
            };
            match verdict {
                Verdict::Skipped | Verdict::CompileError | Verdict::JudgeError => {}
                Verdict::Accepted => passed += 1,
                _ if is_example => return true,
                _ => failed += 1,
            }
        }
        failed > passed
    }
}

/// Whether a file fails nearly every case. One that passes the examples may merely be slow, so the
/// cases that it skipped do not count against it.
fn is_right_by_chance(cases: &[CaseResult]) -> bool {
    let count = |verdict| cases.iter().filter(|case| case.verdict == verdict).count();
    let mut counted = cases.len();
    if passes_examples(cases) {
        counted -= count(Verdict::Skipped);
    }
    let faultless = count(Verdict::Accepted) + count(Verdict::JudgeError);
    counted >= FEWEST_TO_SHOW_A_MISFIT && faultless * CHANCE < counted
}
