//! `judge hint`: finds the line on which one edit makes a file right.
//!
//! The file is judged, and its failing input is reduced. `mutate` then tries many small edits at
//! once, and each edit that passes there is built alone and proved on every case and on new inputs.
//! If none is proved, the edit that passes most cases is made, and the search is repeated on that file.

use std::path::Path;
use std::time::{Duration, Instant};

use similar::{DiffTag, TextDiff};

use super::diagnosis::{DiagnosisDepth, diagnose, unplaced_result};
use super::events::Progress;
use super::pipeline::Pipeline;
use super::preflight::{find_workspace, protection};
use super::submission::Submission;
use super::{JudgingOptions, Observer};
use crate::authoring::proof::Prover;
use crate::build::BuildError;
use crate::execute::{RunSettings, Runner};
use crate::grading::{Attempt, FailingInput, Grader, KEPT_WEIGHT, TestInput, attempt_until};
use crate::language::{BuildMode, Invocation};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::explanation::Explanation;
use crate::model::hint::{EditSearch, Hint};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::{CaseResult, Report};
use crate::model::source_line::SourceLine;
use crate::model::verdict::Verdict;
use crate::mutate::{self, Edit, EditTrial, SieveTest, Verification};
use crate::problem::cases::Case;
use crate::{budget, explain, files, text};

/// Every edit is first tried on this many cases that the file fails, and on as many that it does not.
/// More would leave fewer edits to build alone, and would cost every edit more runs.
const FIRST_CASES: usize = 8;
/// How many edits that pass more cases are each followed by a second search, which takes as long as the first.
const MAX_PARTIAL_MENDS: usize = 2;
/// A learner is waiting, so new inputs are drawn only briefly.
const DRAWING_TIME: Duration = Duration::from_millis(1500);

/// The arguments of `judge hint`.
pub struct HintRequest<'a> {
    pub file: &'a Path,
    pub problem: Option<&'a str>,
    /// Whether to show the edit itself, and not only its line.
    pub reveals: bool,
    /// When the command is to end. The file's verdict is given however long it takes.
    pub deadline: Instant,
    pub jobs: usize,
}

/// The file's result, with a hint if it fails and one edit mends it.
pub fn hint(request: &HintRequest, observer: Observer) -> Result<Report> {
    let mut report = Report::new(protection(false, observer)?);
    report.named = true;
    let workspace = find_workspace(Some(request.file), observer)?;
    let (submission, problem) =
        Submission::open(&workspace, request.file, request.problem, observer)?;
    let options = JudgingOptions::plain(request.jobs);
    let pipeline = Pipeline::new(problem, workspace.languages, None, options, observer)?;
    let progress = pipeline.progress(request.file, observer)?;
    let build = pipeline.start_build(&submission);
    let graded = pipeline.grade(&submission, build, progress.settings(request.jobs))?;
    drop(progress);
    pipeline.require_fit(&submission, &graded.cases)?;

    let _budget = budget::enforce(request.deadline);
    let grader = &pipeline.grader;
    let cases = pipeline.cases()?.stored();
    let quiet = RunSettings::quiet(request.jobs);
    // The failure is described first, since the search for an edit may use up all of the time.
    let diagnosis = diagnose(grader, &graded, cases, DiagnosisDepth::Reduce, quiet);
    let mut advice = HintAdvice::default();
    if let Some(diagnosis) = &diagnosis
        && let Some(runner) = &graded.runner
        && graded.verdict != Verdict::JudgeError
    {
        let wrong = WrongFile {
            request,
            path: text::path(Path::new(&submission.path)),
            grader,
            prover: Prover::new(grader, pipeline.cases()?, DRAWING_TIME, request.jobs),
            runner,
            cases,
            results: &graded.cases,
            failing: &diagnosis.failing,
            observer,
        };
        match wrong.advice() {
            Err(_) if budget::is_spent() => {
                advice.search.get_or_insert_default().out_of_time = true
            }
            found => advice = found?,
        }
    }

    let result = unplaced_result(problem, &submission.source, graded, diagnosis);
    let mut result = submission.place(problem, result);
    result.hint = advice.hint;
    result.edit_search = advice.search;
    result.explanation = advice.explanation;
    result.hint_command = None;
    report.results.push(result);
    Ok(report)
}

/// What the search for an edit adds to a result.
#[derive(Default)]
struct HintAdvice {
    search: Option<EditSearch>,
    hint: Option<Hint>,
    /// How the file's boards differ from those of its mended copy.
    explanation: Option<Explanation>,
}

/// A mended copy of the file that has been proved.
struct Mended {
    runner: Runner,
    /// The lines of the file that differ, the one that the edit is about first.
    lines: Vec<usize>,
    has_others: bool,
    is_pair: bool,
}

/// What one search of a file's edits gave.
struct SearchOutcome {
    search: EditSearch,
    mended: Option<Mended>,
    /// If no edit is enough, the texts of the file with each edit that passes more cases, the best first.
    partly_mended: Vec<String>,
}

/// A file that ran, and failed.
struct WrongFile<'a> {
    request: &'a HintRequest<'a>,
    /// The file's path as a patch names it.
    path: String,
    grader: &'a Grader<'a>,
    prover: Prover<'a>,
    runner: &'a Runner,
    /// The problem's stored cases, and the file's result on each.
    cases: &'a [Case],
    results: &'a [CaseResult],
    failing: &'a FailingInput,
    observer: Observer<'a>,
}

impl WrongFile<'_> {
    fn advice(&self) -> Result<HintAdvice> {
        let failing = self.failing;
        // An attempt keeps only the start of a long answer, so the whole answer is looked up again.
        let stored = self.cases.iter().find(|case| case.input == failing.input);
        let answer = match stored.and_then(|case| case.expected.clone()) {
            Some(answer) => answer,
            None => self.grader.reference.solve(&failing.input)?,
        };
        let mut shown = Case::new(
            failing.case.clone(),
            failing.input.clone(),
            (&self.path).into(),
        );
        shown.expected = Some(answer.clone());

        let shown_test = SieveTest {
            input: &failing.input,
            expected: &answer,
            verdict: Some(failing.attempt.verdict),
        };
        let outcome = self.search(self.runner, Some(shown_test), &self.tests(), &shown)?;
        let mut advice = HintAdvice {
            search: Some(outcome.search),
            ..HintAdvice::default()
        };
        let mut mended = outcome.mended;
        for text in outcome.partly_mended {
            if mended.is_none() {
                mended = match self.with_second_edit(&text, &shown) {
                    Err(_) if budget::is_spent() => None,
                    found => found?,
                };
            }
        }
        if let Some(mended) = &mended {
            advice.hint = Some(self.hint(mended)?);
            let runners = [self.runner, &mended.runner];
            let jobs = self.request.jobs;
            let explanation =
                explain::mended::explain(self.grader, runners, failing, &answer, jobs);
            advice.explanation = (!budget::is_spent()).then_some(explanation);
        }
        Ok(advice)
    }

    /// Tries the edits of `runner`, whose verdicts the tests hold. Only the learner's own file has a `shown_test`.
    fn search(
        &self,
        runner: &Runner,
        shown_test: Option<SieveTest>,
        all_tests: &[SieveTest],
        shown: &Case,
    ) -> Result<SearchOutcome> {
        let is_second = shown_test.is_none();
        let mut first_tests = Vec::from_iter(shown_test);
        let (failed, others): (Vec<SieveTest>, Vec<SieveTest>) = all_tests
            .iter()
            .partition(|test| test.verdict.is_some_and(Verdict::is_failure));
        for tests in [failed, others] {
            let lightest = tests.into_iter().take(FIRST_CASES);
            first_tests.extend(lightest.filter(|test| is_second || *test.input != shown.input));
        }

        let text = runner.program.source.text();
        let mut edits = self.edits(runner);
        // Among so many pairs, one that only takes checks away could pass by chance.
        edits.retain(|edit| !(is_second && edit.removes_a_check(text)));
        let progress = Progress::start(self.observer, msg!(trying_edits), Some(edits.len()));
        let trial = EditTrial {
            grader: self.grader,
            original: runner,
            edits: &edits,
            deadline: self.request.deadline,
            jobs: self.request.jobs,
            tick: &|| progress.advance(),
        };
        let verify = |index: usize| match self.verify(&edits[index].applied(text), shown) {
            Ok(passed @ Verification::Passed(_)) => Ok(passed),
            // A failure may come from a run that the deadline cut short.
            _ if budget::is_spent() => Ok(Verification::Undecided),
            other => other,
        };
        let mut mending = mutate::mend(trial, &first_tests, all_tests, verify)?;
        let mended = mending.found.take().map(|(index, runner)| Mended {
            runner,
            lines: edits[index].lines(text),
            has_others: mending.has_others,
            is_pair: is_second,
        });
        let mut partly_mended = Vec::new();
        if mended.is_none() && !is_second {
            let keeps_checks = |index: usize| !edits[index].removes_a_check(text);
            let best = mending.partial_mends([&first_tests, all_tests], trial.jobs, keeps_checks);
            let best = best.into_iter().take(MAX_PARTIAL_MENDS);
            partly_mended.extend(best.map(|index| edits[index].applied(text)));
        }
        Ok(SearchOutcome {
            search: mending.search,
            mended,
            partly_mended,
        })
    }

    /// Looks for the edit that a partly mended `text` still needs.
    fn with_second_edit(&self, text: &str, shown: &Case) -> Result<Option<Mended>> {
        // Without further inputs to prove them on, two edits could fit nothing but the cases.
        if self.prover.fresh_cases()?.is_empty() {
            return Ok(None);
        }
        let Some(runner) = self.built(text)? else {
            return Ok(None);
        };
        let mut tests = self.tests();
        let mut inputs = Vec::new();
        for test in &mut tests {
            inputs.push(TestInput {
                input: test.input,
                expected: Some(test.expected),
            });
            test.verdict = None;
        }
        let settings = RunSettings::quiet(self.request.jobs);
        let is_last = |attempt: &Attempt| attempt.verdict.is_endless();
        let attempts = attempt_until(self.grader, &runner, &inputs, settings, &is_last);
        for (test, attempt) in tests.iter_mut().zip(attempts) {
            test.verdict = Some(attempt.verdict);
        }
        let original = self.runner.program.source.text();
        log::debug!(
            "Lines {:?} are changed to pass more cases, and a second edit is looked for",
            changed_lines(original, text)
        );
        let Some(mut mended) = self.search(&runner, None, &tests, shown)?.mended else {
            return Ok(None);
        };
        mended.lines = changed_lines(original, mended.runner.program.source.text());
        Ok((!mended.lines.is_empty()).then_some(mended))
    }

    /// A file's edits by tier. In each, those at the line of the crash and those that delete a print come first.
    fn edits(&self, runner: &Runner) -> Vec<Edit> {
        let program = &runner.program;
        let text = program.source.text();
        let crash_line = self.failing.attempt.line;
        let rank = |edit: &Edit| {
            let is_likely = crash_line.is_some_and(|line| edit.lines(text).contains(&line))
                || edit.deletes_a_print(text);
            (edit.tier(text), !is_likely)
        };
        let mut edits = mutate::mends(&program.source, program.invocation != Invocation::Program);
        // Ranking the edits of a vast file takes time, so it ends with the budget.
        edits.sort_by_cached_key(|edit| (!budget::is_spent()).then(|| rank(edit)));
        edits
    }

    /// The stored cases whose whole answers are known, lightest first.
    fn tests(&self) -> Vec<SieveTest<'_>> {
        let mut tests = Vec::new();
        for (case, result) in self.cases.iter().zip(self.results) {
            // A result keeps only the start of a long answer, so only a short one is sure to be whole.
            let kept = result.expected.as_deref();
            let kept = kept.filter(|answer| answer.weight() < KEPT_WEIGHT / 2);
            if let Some(expected) = case.expected.as_ref().or(kept) {
                tests.push(SieveTest {
                    input: &case.input,
                    expected,
                    verdict: (result.verdict != Verdict::Skipped).then_some(result.verdict),
                });
            }
        }
        tests.sort_by_key(|test| test.input.weight());
        tests
    }

    /// An edited copy of the file, or `None` if that does not compile.
    fn built(&self, text: &str) -> Result<Option<Runner>> {
        match self.runner.edited(text, BuildMode::Verdict, &|_| false) {
            Ok(runner) => Ok(Some(runner)),
            Err(BuildError::Rejected(_)) => Ok(None),
            Err(BuildError::Failed(error)) => Err(error),
        }
    }

    /// Builds an edited copy, and tries that on the `shown` input and then on everything.
    fn verify(&self, text: &str, shown: &Case) -> Result<Verification<Runner>> {
        let Some(mended) = self.built(text)? else {
            return Ok(Verification::Failed(None));
        };
        let likely = std::slice::from_ref(shown);
        Ok(match self.prover.counterexample(&mended, likely)? {
            None => Verification::Passed(mended),
            Some(case) => Verification::Failed(Some(case.into())),
        })
    }

    fn hint(&self, mended: &Mended) -> Result<Hint> {
        let text = self.runner.program.source.text();
        let mut numbers = mended.lines.clone();
        let line = numbers[0];
        numbers.sort();
        let source_line = |number| SourceLine::of(text, number);
        Ok(Hint {
            line,
            lines: numbers.into_iter().filter_map(source_line).collect(),
            patch: self.request.reveals.then(|| self.patch(&mended.runner)),
            stress_inputs: self.prover.fresh_cases()?.len(),
            has_others: mended.has_others,
            is_pair: mended.is_pair,
        })
    }

    /// A unified diff. It has the file's own line ends, or it would not apply.
    fn patch(&self, mended: &Runner) -> String {
        let line_end = match files::read(self.request.file, MAX_SOURCE_BYTES) {
            Ok(Some(bytes)) if bytes.windows(2).any(|pair| pair == b"\r\n") => "\r\n",
            _ => "\n",
        };
        let old = self.runner.program.source.text().replace('\n', line_end);
        let new = mended.program.source.text().replace('\n', line_end);
        TextDiff::from_lines(&old, &new)
            .unified_diff()
            .header(&format!("a/{}", self.path), &format!("b/{}", self.path))
            .to_string()
    }
}

/// The numbers of the lines of `old` that `new` changes, or adds a line before.
fn changed_lines(old: &str, new: &str) -> Vec<usize> {
    let mut lines = Vec::new();
    for operation in TextDiff::from_lines(old, new).ops() {
        let (tag, range, _) = operation.as_tag_tuple();
        match tag {
            DiffTag::Equal => {}
            DiffTag::Insert => lines.push(old.lines().count().min(range.start + 1)),
            DiffTag::Delete | DiffTag::Replace => lines.extend(range.start + 1..=range.end),
        }
    }
    lines.dedup();
    lines
}
