//! `judge stress`: searches for an input on which a file and the reference differ.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::Observer;
use super::events::Progress;
use super::file_result::{diagnose, file_result};
use super::preflight::{find_workspace, protection, warn_about};
use super::rerun::Rerun;
use super::submission::open_submission;
use crate::authoring::stress::{self, Finder, StressInputs};
use crate::budget;
use crate::build::{BuildError, PendingBuild};
use crate::execute::{RunSettings, Runner};
use crate::grading::{Attempt, Graded, Grader, TestInput, attempt_until};
use crate::language::Source;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::results::Report;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::text;

pub const USUAL_INPUTS: u32 = 2000;
const MAX_BATCH: usize = 100;

pub struct StressRequest<'a> {
    pub file: &'a Path,
    pub problem: Option<&'a str>,
    pub seed: Option<u64>,
    pub saves: bool,
    pub inputs: usize,
    /// When the command is to end. The first input is judged however long that takes.
    pub deadline: Instant,
    pub jobs: usize,
}

pub struct Stressed {
    pub tried: usize,
    pub seed: u64,
    /// If the file failed.
    pub report: Option<Report>,
    pub counterexample: Option<Counterexample>,
}

/// What became of the failing input.
pub enum Counterexample {
    Saved { case: String, path: PathBuf },
    SaveFailed(Error),
    Unsaved { can_be_saved: bool },
}

pub fn stress(request: &StressRequest, observer: Observer) -> Result<Stressed> {
    let protection = protection(false, observer)?;
    let workspace = find_workspace(Some(request.file), observer)?;
    let (mut submission, problem) =
        open_submission(&workspace, request.file, request.problem, observer)?;
    if request.saves {
        workspace.require_local(problem)?;
    }
    let (grader, cases) = (Grader::new(problem, workspace.languages), problem.cases()?);
    warn_about(problem, &cases, observer);
    let seed = request
        .seed
        .unwrap_or_else(|| u64::from(UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros()));
    let (tried, graded) = search(request, &grader, &submission.source, seed, observer)?;
    let Some(graded) = graded else {
        return Ok(Stressed {
            tried,
            seed,
            report: None,
            counterexample: None,
        });
    };
    let in_force = budget::enforce(request.deadline);
    let diagnosis = diagnose(
        &grader,
        &graded,
        Some(&cases),
        RunSettings::quiet(request.jobs),
    );
    let is_cut_short = budget::is_spent();
    drop(in_force);
    let save = |input| {
        stress::save(
            problem,
            input,
            &grader.reference.solve(input)?,
            Finder::Stress,
        )
    };
    let found = diagnosis
        .as_ref()
        .filter(|_| graded.verdict != Verdict::JudgeError);
    let counterexample = found.map(|found| match request.saves.then(|| save(&found.input)) {
        Some(Ok((case, path))) => Counterexample::Saved { case, path },
        Some(Err(error)) => Counterexample::SaveFailed(error),
        None => Counterexample::Unsaved {
            can_be_saved: workspace.require_local(problem).is_ok(),
        },
    });
    let inputs = (tried > USUAL_INPUTS as usize).then_some(tried);
    submission.origin.rerun = Rerun::stress(request.file, problem, seed, inputs);
    let mut result = file_result(problem, &submission, graded, diagnosis);
    if is_cut_short {
        result.explanation = None;
    }
    let report = Report {
        results: vec![result],
        ..Report::new(protection)
    };
    Ok(Stressed {
        tried,
        seed,
        report: Some(report),
        counterexample,
    })
}

/// How many inputs were tried, and how the file did on the one that failed.
fn search(
    request: &StressRequest,
    grader: &Grader,
    source: &Source,
    seed: u64,
    observer: Observer,
) -> Result<(usize, Option<Graded>)> {
    let mut supply = StressInputs::new(grader, seed)?;
    grader.reference.runner()?;
    let mut runner = match grader
        .start_build(source, true)
        .and_then(PendingBuild::finish)
    {
        Ok(program) => Runner::new(program),
        Err(BuildError::Failed(error)) => return Err(error),
        Err(rejection) => return Ok((0, Some(Graded::unbuilt(rejection, &[])))),
    };
    let progress = Progress::start(
        observer,
        msg!(stressing, path = text::path(request.file)),
        Some(request.inputs),
    );
    let quiet = RunSettings::quiet(request.jobs);
    let settings = RunSettings {
        tick: &|| progress.advance(),
        ..quiet
    };
    let mut tried = 0;
    let mut batch_size = 1;
    while tried < request.inputs {
        let started = Instant::now();
        let in_force = (tried > 0).then(|| budget::enforce(request.deadline));
        let inputs = std::iter::from_fn(|| supply.next_input().transpose())
            .take(batch_size.min(request.inputs - tried));
        let inputs = match inputs.collect::<Result<Vec<_>>>() {
            Err(_) if budget::is_spent() => break,
            inputs => inputs?,
        };
        let tests: Vec<TestInput> = inputs
            .iter()
            .map(|input| TestInput {
                input,
                expected: None,
            })
            .collect();
        let fails = |attempt: &Attempt| attempt.verdict != Verdict::Accepted;
        let mut attempts = attempt_until(grader, &runner, &tests, settings, &fails);
        // A run that the budget cut short is no failure, and does not count as tried.
        attempts.pop_if(|attempt| attempt.verdict == Verdict::JudgeError && budget::is_spent());
        if budget::is_spent() {
            // The look for the file's own input file may have been cut short too, so a failure gets a new one.
            runner = Runner::new(runner.program);
        }
        drop(in_force);
        tried += attempts.len();
        if attempts.last().is_some_and(fails) {
            let case = Case::new(
                format!("input {tried}"),
                inputs[attempts.len() - 1].clone(),
                PathBuf::new(),
            );
            match grader.grade_built(runner, &[case], quiet) {
                // It failed once and passed the second time, so there is nothing to show yet.
                Graded {
                    verdict: Verdict::Accepted,
                    runner: Some(again),
                    ..
                } => runner = again,
                graded => return Ok((tried, Some(graded))),
            }
        }
        if attempts.is_empty() || Instant::now() >= request.deadline {
            break;
        }
        batch_size = next_batch_size(
            started.elapsed() / attempts.len() as u32,
            budget::time_until(request.deadline),
        );
    }
    if tried == 0 {
        return Err(Error::input(
            msg!(nothing_to_stress, id = grader.problem.id),
            msg!(nothing_to_stress_fix),
        ));
    }
    Ok((tried, None))
}

/// A batch that is cut short may count for nothing, so one is to take at most half of the time that is left.
fn next_batch_size(time_per_input: Duration, time_left: Duration) -> usize {
    let fitting = time_left.as_micros() / 2 / time_per_input.as_micros().max(1);
    fitting.clamp(1, MAX_BATCH as u128) as usize
}
