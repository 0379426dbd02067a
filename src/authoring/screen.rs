//! Tries each of a problem's files, so that an import can do without one that does not work.

use std::path::{Path, PathBuf};

use super::mistakes;
use super::recipes::generated;
use crate::build::build;
use crate::execute::{RunSettings, Runner};
use crate::grading::{Graded, Grader};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::problem::recipe::Recipe;

/// A file, and what is wrong with it.
pub type Flaw = (PathBuf, Message);

/// An `Err` is a flaw that the problem cannot do without, such as a validator that does not compile.
pub fn flawed_files(grader: &Grader, settings: RunSettings) -> Result<Vec<Flaw>> {
    let (problem, mut flaws) = (grader.problem, Vec::new());
    let mut answered = Vec::new();
    for case in problem.written_cases()? {
        match grader.validator.violation(&case.input)? {
            Some(why) => flaws.push((case.file, why)),
            None => answered.extend(case.expected.is_some().then_some(case)),
        }
    }
    let mut note = |path: &Path, tried: Result<()>| flaws.extend(tried.err().map(|it| (path.to_owned(), it.cause)));
    for path in &problem.references {
        note(path, reference_result(grader, path, &answered, settings).and_then(|graded| accepted(&graded)));
    }
    for (recipe, path) in problem.recipes.iter().filter_map(|recipe| Some((recipe, recipe.program.as_ref()?))) {
        note(path, try_generator(grader, recipe, path));
    }
    for mistake in &problem.mistakes {
        note(&mistake.file, mistakes::grade(grader, mistake, &[], settings).map(drop));
    }
    Ok(flaws)
}

/// The references that crash or are too slow on `cases`, which the first of them answered. An `Err` is
/// one that answers otherwise, since then nobody can tell which is right.
pub fn flawed_references(grader: &Grader, cases: &[Case], settings: RunSettings) -> Result<Vec<Flaw>> {
    let mut flaws = Vec::new();
    for path in grader.problem.references.iter().skip(1) {
        let graded = reference_result(grader, path, cases, settings)?;
        if let Some(case) =
            graded.failed_cases().find(|case| matches!(case.verdict, Verdict::WrongAnswer | Verdict::JudgeError))
        {
            return Err(Error::input(msg!(references_differ, case = case.name), msg!(references_differ_fix)));
        }
        flaws.extend(accepted(&graded).err().map(|error| (path.clone(), error.cause)));
    }
    Ok(flaws)
}

fn reference_result(grader: &Grader, path: &Path, cases: &[Case], settings: RunSettings) -> Result<Graded> {
    Ok(grader.grade_built(Runner::new(grader.reference.build(path)?), cases, RunSettings { isolate: true, ..settings }))
}

fn accepted(graded: &Graded) -> Result<()> {
    let Some(case) = graded.failed_cases().next() else { return Ok(()) };
    Err(Error::judge(msg!(case_ends_in, case = case.name, verdict = case.verdict.code()), Message::default()))
}

fn try_generator(grader: &Grader, recipe: &Recipe, path: &Path) -> Result<()> {
    let generator = build(path, grader.languages, None, Limits::TOOL)?;
    let draw = || generated(grader, &generator, recipe, recipe.seed.wrapping_add(1));
    let unsteady = || msg!(generator_unsteady);
    (draw()? == draw()?).then_some(()).ok_or_else(|| Error::judge(unsteady(), Message::default()))
}
