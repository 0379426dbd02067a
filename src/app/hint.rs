//! `judge hint`: finds the line on which one edit makes a file right.

use std::path::Path;
use std::time::Instant;

use similar::TextDiff;

use super::Observer;
use super::events::Progress;
use super::file_result::{Diagnosis, file_result};
use super::preflight::{find_workspace, protection, warned_cases};
use super::submission::open_submission;
use crate::authoring::large::grade_large;
use crate::authoring::proof::Prover;
use crate::budget;
use crate::build::BuildError;
use crate::execute::{RunSettings, Runner};
use crate::explain;
use crate::files;
use crate::grading::{FailingInput, Graded, Grader, KEPT_WEIGHT};
use crate::language::{BuildMode, Invocation};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::explanation::Explanation;
use crate::model::hint::{EditSearch, Hint};
use crate::model::limits::MAX_SOURCE_BYTES;
use crate::model::results::{FileResult, Report};
use crate::model::source_line::SourceLine;
use crate::model::verdict::Verdict;
use crate::mutate::{self, Edit, EditTrial, Mending, SieveTest, Verification};
use crate::problem::cases::Case;
use crate::text;

/// How many cases every edit that mends the reduced input is tried on, of those that the file fails and of the others.
const FIRST_CASES: usize = 8;

pub struct HintRequest<'a> {
    pub file: &'a Path,
    pub problem: Option<&'a str>,
    pub reveals: bool,
    /// When the command is to end. The file's verdict is given however long it takes.
    pub deadline: Instant,
    pub jobs: usize,
}

/// A file that ran, and failed.
struct WrongFile<'a> {
    grader: &'a Grader<'a>,
    prover: Prover<'a>,
    runner: &'a Runner,
    graded: &'a Graded,
    cases: &'a [Case],
    failing: &'a FailingInput,
}

#[derive(Default)]
struct Advice {
    search: Option<EditSearch>,
    hint: Option<Hint>,
    explanation: Option<Explanation>,
}

pub fn hint(request: &HintRequest, observer: Observer) -> Result<Report> {
    let protection = protection(false, observer)?;
    let workspace = find_workspace(Some(request.file), observer)?;
    let (submission, problem) =
        open_submission(&workspace, request.file, request.problem, observer)?;
    let (grader, cases, large) = (
        Grader::new(problem, workspace.languages),
        warned_cases(problem, observer)?,
        problem.large_cases()?,
    );
    let quiet = RunSettings::quiet(request.jobs);
    let graded = {
        let progress = Progress::start(
            observer,
            msg!(judging, path = text::path(request.file)),
            Some(cases.len() + large.len()),
        );
        let settings = RunSettings {
            tick: &|| progress.advance(),
            ..quiet
        };
        grade_large(
            &grader,
            grader.grade(
                grader.start_build(&submission.source, true),
                &cases,
                settings,
            ),
            &large,
            settings,
        )
    };
    submission.require_fit(problem, &graded.cases)?;
    let _budget = budget::enforce(request.deadline);
    let mut advice = Advice::default();
    let mut diagnosis = None;
    if let (Some(runner), Some(mut failing)) = (&graded.runner, graded.smallest_failure.clone()) {
        let is_the_files_fault = graded.verdict != Verdict::JudgeError;
        if is_the_files_fault {
            failing = explain::reduce(&grader, runner, failing, &cases, quiet);
        }
        // The failure is described first, since the search for an edit may use up all of the time.
        diagnosis = Some(Diagnosis::of(&grader, runner, failing.clone(), None));
        if is_the_files_fault {
            let prover = Prover::new(&grader, &cases, &large, request.jobs);
            let wrong = WrongFile {
                grader: &grader,
                prover,
                runner,
                graded: &graded,
                cases: &cases,
                failing: &failing,
            };
            advice = match wrong.advice(
                request,
                &text::path(Path::new(&submission.origin.path)),
                observer,
            ) {
                Err(_) if budget::is_spent() => Advice::out_of_time(),
                advice => advice?,
            };
        }
    }
    let Advice {
        search,
        hint,
        explanation,
    } = advice;
    let result = file_result(problem, &submission, graded, diagnosis);
    let result = FileResult {
        hint,
        edit_search: search,
        explanation,
        hint_command: None,
        ..result
    };
    Ok(Report {
        results: vec![result],
        named: true,
        ..Report::new(protection)
    })
}

impl Advice {
    fn out_of_time() -> Self {
        Self {
            search: Some(EditSearch {
                out_of_time: true,
                ..EditSearch::default()
            }),
            ..Self::default()
        }
    }
}

impl WrongFile<'_> {
    fn advice(&self, request: &HintRequest, path: &str, observer: Observer) -> Result<Advice> {
        let Self {
            grader,
            runner,
            failing,
            prover,
            ..
        } = self;
        let source = &runner.program.source;
        let mut edits = mutate::edits(source, runner.program.invocation != Invocation::Program);
        let is_at_crash = |edit: &Edit| {
            failing
                .attempt
                .line
                .is_some_and(|it| edit.lines(source.text()).contains(&it))
        };
        edits.sort_by_cached_key(|edit| {
            budget::is_spent() || !(is_at_crash(edit) || edit.deletes_a_print(source.text()))
        });
        // An attempt keeps only the start of a long answer.
        let stored = self
            .cases
            .iter()
            .find(|case| case.input == failing.input)
            .and_then(|case| case.expected.clone());
        let answer = stored.map_or_else(|| grader.reference.solve(&failing.input), Ok)?;
        let shown = [Case {
            expected: Some(answer.clone()),
            ..Case::new(failing.case.clone(), failing.input.clone(), path.into())
        }];
        let verify = |index: usize| match self.verify(&edits[index], &shown) {
            Ok(passed @ Verification::Passed(_)) => Ok(passed),
            _ if budget::is_spent() => Ok(Verification::Undecided),
            other => other,
        };
        let progress = Progress::start(observer, msg!(trying_edits), Some(edits.len()));
        let trial = EditTrial {
            grader,
            original: runner,
            edits: &edits,
            deadline: request.deadline,
            jobs: request.jobs,
            tick: &|| progress.advance(),
        };
        let all = self.tests();
        let some = |fails: bool| {
            all.iter()
                .filter(move |it| it.verdict.is_some_and(|it| it.is_failure()) == fails)
                .take(FIRST_CASES)
        };
        let mut first = vec![SieveTest {
            input: &failing.input,
            expected: &answer,
            verdict: Some(failing.attempt.verdict),
        }];
        first.extend(
            some(true)
                .chain(some(false))
                .filter(|it| *it.input != failing.input),
        );
        let Mending {
            found,
            has_others,
            search,
        } = mutate::mend(trial, &first, &all, verify)?;
        let Some((index, mended)) = found else {
            return Ok(Advice {
                search: Some(search),
                ..Advice::default()
            });
        };
        let mut lines = edits[index].lines(source.text());
        let line = lines[0];
        lines.sort();
        let hint = Hint {
            line,
            lines: lines
                .into_iter()
                .filter_map(|number| SourceLine::of(source.text(), number))
                .collect(),
            patch: request.reveals.then(|| {
                patch(
                    request.file,
                    path,
                    [source.text(), mended.program.source.text()],
                )
            }),
            stress_inputs: prover.fresh_cases()?.len(),
            has_others,
        };
        let explanation =
            explain::mended::explain(grader, [runner, &mended], failing, &answer, request.jobs);
        let explanation = Some(explanation).filter(|_| !budget::is_spent());
        Ok(Advice {
            search: Some(search),
            hint: Some(hint),
            explanation,
        })
    }

    /// Builds the file with one edit, and tries that on the `shown` input and then on everything.
    fn verify(&self, edit: &Edit, shown: &[Case]) -> Result<Verification<Runner>> {
        let text = edit.applied(self.runner.program.source.text());
        let mended = match self.runner.edited(&text, BuildMode::Verdict, &|_| false) {
            Ok(mended) => mended,
            Err(BuildError::Rejected(_)) => return Ok(Verification::Failed(None)),
            Err(BuildError::Failed(error)) => return Err(error),
        };
        Ok(match self.prover.counterexample(&mended, shown)? {
            None => Verification::Passed(mended),
            failed => Verification::Failed(failed.map(Box::new)),
        })
    }

    /// The cases whose whole answers are known, lightest first.
    fn tests(&self) -> Vec<SieveTest<'_>> {
        let cases = self.cases.iter().zip(&self.graded.cases);
        let tests = cases.filter_map(|(case, result)| {
            let verdict = Some(result.verdict).filter(|it| *it != Verdict::Skipped);
            let solved = result
                .expected
                .as_deref()
                .filter(|answer| answer.weight() < KEPT_WEIGHT / 2);
            Some(SieveTest {
                input: &case.input,
                expected: case.expected.as_ref().or(solved)?,
                verdict,
            })
        });
        let mut tests: Vec<SieveTest> = tests.collect();
        tests.sort_by_key(|test| test.input.weight());
        tests
    }
}

/// With the file's own line ends, so that it applies.
fn patch(file: &Path, path: &str, texts: [&str; 2]) -> String {
    let bytes = files::read(file, MAX_SOURCE_BYTES)
        .ok()
        .flatten()
        .unwrap_or_default();
    let line_end = if bytes.windows(2).any(|pair| pair == b"\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let [old, new] = texts.map(|text| text.replace('\n', line_end));
    TextDiff::from_lines(&old, &new)
        .unified_diff()
        .header(&format!("a/{path}"), &format!("b/{path}"))
        .to_string()
}
