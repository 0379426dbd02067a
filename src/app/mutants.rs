//! `judge check --mutants`: tries a problem's cases on wrong copies of its reference.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Observer;
use super::events::Progress;
use crate::authoring::proof::Prover;
use crate::authoring::stress::{self, Finder, fresh_cases};
use crate::budget;
use crate::build::{self, BuildError, PendingBuild};
use crate::execute::{RunSettings, Runner};
use crate::explain;
use crate::grading::{FailingInput, Grader, attempt};
use crate::language::{BuildMode, Invocation};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::mutants::{Gap, Mutant, MutantsReport};
use crate::model::source_line::SourceLine;
use crate::model::verdict::Verdict;
use crate::mutate::{self, Edit, EditTrial, Sieve, SieveTest};
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::workspace::Workspace;

const HUNTED_INPUTS: usize = 500;
const DRAWING_TIME: Duration = Duration::from_secs(10);

pub struct MutantsRequest {
    pub saves: bool,
    /// When the work on this problem is to end.
    pub deadline: Instant,
    pub jobs: usize,
}

/// What became of the edits of one build that passed every case.
struct Hunted {
    caught: usize,
    /// Each with the index of an input that it fails.
    exposed: Vec<(usize, usize)>,
    is_whole: bool,
}

pub fn mutants(
    workspace: &Workspace,
    problem: &Problem,
    request: &MutantsRequest,
    observer: Observer,
) -> Result<MutantsReport> {
    if request.saves {
        workspace.require_local(problem)?;
    }
    let in_force = budget::enforce(request.deadline);
    let found = find_gaps(
        &Grader::new(problem, workspace.languages),
        request,
        observer,
    );
    let is_cut_short = budget::is_spent();
    drop(in_force);
    if is_cut_short {
        // A driver whose build was cut short must be built again for the next problem.
        build::forget_shared_artifacts();
        crate::language::forget_toolchains();
    }
    let (mut report, cases) = match found {
        Err(_) if is_cut_short => (MutantsReport::default(), Vec::new()),
        found => found?,
    };
    report.out_of_time |= is_cut_short;
    for (gap, case) in report.gaps.iter_mut().zip(&cases) {
        if request.saves
            && let Some(answer) = &case.expected
        {
            gap.saved = Some(stress::save(problem, &case.input, answer, Finder::Mutants)?);
        }
    }
    Ok(report)
}

/// The report, and a case for each of its gaps.
fn find_gaps(
    grader: &Grader,
    request: &MutantsRequest,
    observer: Observer,
) -> Result<(MutantsReport, Vec<Case>)> {
    let problem = grader.problem;
    let jobs = request.jobs;
    let source = &grader.reference.runner()?.program.source;
    // As a submission, so that a mutant meets the limits that one would.
    let original = match grader
        .start_build(source, true)
        .and_then(PendingBuild::finish)
    {
        Ok(program) => Runner::new(program),
        Err(BuildError::Failed(error)) => return Err(error),
        Err(BuildError::Rejected(words)) => {
            return Err(Error::judge(
                msg!(does_not_compile, file = source.name, words),
                msg!(mend_problem_file),
            ));
        }
    };
    let (cases, large) = (
        answered(grader, problem.some_cases()?)?,
        problem.large_cases()?,
    );
    original.look_for_local_files(&cases[0].input, grader.run_options());
    let fresh = fresh_cases(grader, HUNTED_INPUTS, DRAWING_TIME, jobs)?;
    let mut edits = mutate::edits(source, original.program.invocation != Invocation::Program);
    edits.retain(Edit::can_be_switched);
    let progress = Progress::start(
        observer,
        msg!(trying_mutants, id = problem.id),
        Some(edits.len()),
    );
    // The last quarter of the time is kept for proving and reducing the gaps.
    let deadline = request.deadline - budget::time_until(request.deadline) / 4;
    let trial = EditTrial {
        grader,
        original: &original,
        edits: &edits,
        deadline,
        jobs,
        tick: &|| progress.advance(),
    };
    let mut report = MutantsReport {
        reference: source.name.clone(),
        inputs: fresh.len(),
        ..MutantsReport::default()
    };
    let (mut exposed, mut equivalent) = (Vec::new(), Vec::new());
    for wave in trial.waves() {
        for (sieve, hunted) in
            trial.with_sieves(wave, |sieve| hunt(sieve, &tests(&cases), &tests(&fresh)))?
        {
            report.caught += hunted.caught;
            exposed.extend(hunted.exposed);
            match hunted.is_whole {
                true => equivalent.extend(sieve.standing),
                false => report.undecided += sieve.standing.len(),
            }
        }
    }
    report.out_of_time = trial.is_out_of_time();
    exposed.sort();
    let mutant = |index: usize| described(&edits[index], source.text());
    let (prover, mut found) = (
        Prover::new(grader, &cases, &large, jobs),
        Vec::<Case>::new(),
    );
    // Only a build of its own, on the problem's limits and all of its cases, can show that one gets through.
    for (index, input) in exposed {
        if budget::is_spent() {
            break;
        }
        let Ok(runner) = original.edited(
            &edits[index].applied(source.text()),
            BuildMode::Verdict,
            &|_| false,
        ) else {
            continue;
        };
        match fate(
            grader,
            &prover,
            &runner,
            &found,
            &fresh[input],
            &cases,
            jobs,
        ) {
            _ if budget::is_spent() => break,
            Ok(Fate::Caught) => report.caught += 1,
            Ok(Fate::InKnownGap(gap)) => report.gaps[gap].mutants.push(mutant(index)),
            Ok(Fate::InNewGap(case)) => {
                report.gaps.push(Gap {
                    input: case.input.clone(),
                    mutants: vec![mutant(index)],
                    saved: None,
                });
                found.push(*case);
            }
            Ok(Fate::Equivalent) => equivalent.push(index),
            Err(error) => return Err(error),
        }
    }
    report.equivalent = equivalent.into_iter().map(mutant).collect();
    report.equivalent.sort_by_key(|it| it.line.number);
    Ok((report, found))
}

/// What became of a mutant in a build of its own.
enum Fate {
    Caught,
    /// The index of the gap whose input it fails.
    InKnownGap(usize),
    InNewGap(Box<Case>),
    Equivalent,
}

/// `gaps` are the inputs that have exposed other mutants, and `exposing` is the one that this mutant failed in a sieve.
fn fate(
    grader: &Grader,
    prover: &Prover,
    mutant: &Runner,
    gaps: &[Case],
    exposing: &Case,
    cases: &[Case],
    jobs: usize,
) -> Result<Fate> {
    if prover.failed_case(mutant, false)?.is_some() {
        return Ok(Fate::Caught);
    }
    if let Some(failed) = prover.first_failed(mutant, gaps, true)
        && let Some(gap) = gaps.iter().position(|case| case.input == failed.input)
    {
        return Ok(Fate::InKnownGap(gap));
    }
    Ok(match reduced(grader, mutant, exposing, cases, jobs)? {
        Some(case) => Fate::InNewGap(Box::new(case)),
        None => Fate::Equivalent,
    })
}

fn answered(grader: &Grader, cases: Vec<Case>) -> Result<Vec<Case>> {
    let answer = |case: Case| {
        let expected = case
            .expected
            .map_or_else(|| grader.reference.solve(&case.input), Ok)?;
        Ok(Case {
            expected: Some(expected),
            ..case
        })
    };
    cases.into_iter().map(answer).collect()
}

fn tests(cases: &[Case]) -> Vec<SieveTest<'_>> {
    let verdict = Some(Verdict::Accepted);
    cases
        .iter()
        .filter_map(|case| {
            Some(SieveTest {
                input: &case.input,
                expected: case.expected.as_ref()?,
                verdict,
            })
        })
        .collect()
}

fn hunt(sieve: &mut Sieve, cases: &[SieveTest], fresh: &[SieveTest]) -> Hunted {
    let has_passed = sieve.sift(cases).is_some();
    let (caught, survivors) = (sieve.fallen, sieve.standing.clone());
    let exposed = if has_passed && !survivors.is_empty() {
        sieve.sift(fresh)
    } else {
        Some(Vec::new())
    };
    if exposed.is_none() {
        sieve.standing = survivors;
    }
    Hunted {
        caught,
        is_whole: has_passed && exposed.is_some(),
        exposed: exposed.unwrap_or_default(),
    }
}

/// The smallest input found that the mutant fails, if it really fails this one.
fn reduced(
    grader: &Grader,
    runner: &Runner,
    case: &Case,
    cases: &[Case],
    jobs: usize,
) -> Result<Option<Case>> {
    let attempt = attempt(
        grader,
        runner,
        &case.input,
        &grader.reference.solve(&case.input)?,
    );
    if matches!(attempt.verdict, Verdict::Accepted | Verdict::JudgeError) {
        return Ok(None);
    }
    let failing = FailingInput {
        case: case.name.clone(),
        input: case.input.clone(),
        attempt,
        is_reduced: false,
    };
    let input = explain::reduce(grader, runner, failing, cases, RunSettings::quiet(jobs)).input;
    Ok(Some(Case {
        expected: Some(grader.reference.solve(&input)?),
        ..Case::new(case.name.clone(), input, PathBuf::new())
    }))
}

fn described(edit: &Edit, source: &str) -> Mutant {
    let line = SourceLine::of(source, edit.lines(source)[0]).unwrap_or_default();
    Mutant {
        line,
        change: edit.summary(source),
    }
}
