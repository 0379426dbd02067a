//! `judge crosscheck`: runs the members' solutions against one another.

use std::collections::BTreeMap;

use super::events::Progress;
use super::preflight::{find_workspace, protection};
use super::{Event, Observer};
use crate::authoring::crosscheck::{self, Solution, adopt};
use crate::build::compile_together;
use crate::execute::{RunSettings, Runner};
use crate::grading::Grader;
use crate::language::Source;
use crate::messages::msg;
use crate::model::crosscheck::{Crosscheck, ProblemCrosscheck};
use crate::model::error::{Error, Result};
use crate::model::results::FORMAT;
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::study::{self, MatchedFile};
use crate::workspace::Workspace;

/// With no `names`, every problem that a member has solved. The errors are those of problems that were left out.
pub fn crosscheck(
    names: &[String],
    adopts: bool,
    jobs: usize,
    observer: Observer,
) -> Result<(Crosscheck, Vec<Error>)> {
    let workspace = find_workspace(None, observer)?;
    let named = names.iter().map(|name| {
        workspace
            .problem(name)
            .map(|problem| (&*problem.id, (problem, Vec::new())))
    });
    let mut by_problem: BTreeMap<&str, (&Problem, Vec<MatchedFile>)> =
        named.collect::<Result<_>>()?;
    for file in study::select(&workspace, &[])?.entries {
        let problem = file.choice.problem;
        if names.is_empty() || by_problem.contains_key(&*problem.id) {
            by_problem
                .entry(&problem.id)
                .or_insert((problem, Vec::new()))
                .1
                .push(file);
        }
    }
    if by_problem.is_empty() {
        return Err(Error::input(
            msg!(nothing_to_crosscheck),
            msg!(nothing_to_crosscheck_fix),
        ));
    }
    super::require_confinement()?;
    protection(false, observer)?;
    let (mut problems, mut errors) = (Vec::new(), Vec::new());
    for (id, (problem, files)) in by_problem {
        let progress = Progress::start(observer, msg!(crosschecking, id), Some(files.len()));
        let settings = RunSettings {
            tick: &|| progress.advance(),
            ..RunSettings::quiet(jobs)
        };
        let found = of_problem(&workspace, problem, &files, adopts, settings)
            .map_err(|error| error.within(id));
        drop(progress);
        match found.inspect_err(|error| observer(Event::Error(error))) {
            Ok(found) => problems.push(found),
            Err(error) => errors.push(error),
        }
    }
    Ok((
        Crosscheck {
            format: FORMAT,
            problems,
        },
        errors,
    ))
}

fn of_problem(
    workspace: &Workspace,
    problem: &Problem,
    files: &[MatchedFile],
    adopts: bool,
    settings: RunSettings,
) -> Result<ProblemCrosscheck> {
    let (grader, cases) = (Grader::new(problem, workspace.languages), problem.cases()?);
    let solutions = passing_samples(&grader, files, &cases, settings.jobs);
    let (found, sound) = crosscheck::crosscheck(&grader, &solutions, &cases, settings)?;
    let has_passed = |path: &String| solutions.iter().any(|solution| solution.path == *path);
    let left_out = files
        .iter()
        .map(|file| file.relative.clone())
        .filter(|path| !has_passed(path))
        .collect();
    let can_adopt = adopts && workspace.require_local(problem).is_ok();
    let adopted = if can_adopt {
        adopt(problem, &sound, workspace.languages)?
    } else {
        Vec::new()
    };
    Ok(ProblemCrosscheck {
        left_out,
        adopted,
        ..found
    })
}

/// Only the samples, since any other answer may come from the reference, which is on trial too.
fn passing_samples(
    grader: &Grader,
    files: &[MatchedFile],
    cases: &[Case],
    jobs: usize,
) -> Vec<Solution> {
    let problem = grader.problem;
    let is_from_site = |case: &&Case| {
        case.expected.is_some() && (problem.references.is_empty() || case.is_example())
    };
    let samples: Vec<Case> = cases.iter().filter(is_from_site).cloned().collect();
    let start = |path| {
        grader
            .start_build(&Source::read(path, grader.languages).ok()?, true)
            .ok()
    };
    let mut builds: Vec<_> = files
        .iter()
        .filter_map(|file| Some((file, start(&file.path)?)))
        .collect();
    compile_together(
        builds
            .iter_mut()
            .map(|(_, build)| build)
            .filter(|build| build.gains_by_waiting()),
        jobs,
    );
    let solutions = in_parallel(builds, jobs, |(file, build)| {
        let graded = grader.grade_built(
            Runner::new(build.finish().ok()?),
            &samples,
            RunSettings::quiet(1),
        );
        let runner = graded
            .runner
            .filter(|_| graded.verdict == Verdict::Accepted)?;
        let owner = file.member.as_ref().unwrap_or(&file.relative).clone();
        Some(Solution {
            path: file.relative.clone(),
            owner,
            digest: runner.program.source.digest(),
            runner,
        })
    });
    solutions.into_iter().flatten().collect()
}
