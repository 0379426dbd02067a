//! Tries each of a problem's files, so that an import can do without one that does not work, or be refused.

use std::path::{Path, PathBuf};

use super::mistakes;
use crate::build::build_tool;
use crate::execute::{RunSettings, Runner};
use crate::grading::inputs::generated;
use crate::grading::{Decision, Graded, Grader};
use crate::language::Source;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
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
    try_checker(grader, &answered)?;
    flaws.extend(references_that_fail(grader, &answered, settings)?);
    let mut note = |path: &Path, tried: Result<()>| {
        flaws.extend(tried.err().map(|error| (path.to_owned(), error.cause)))
    };
    for (recipe, path) in problem
        .recipes
        .iter()
        .filter_map(|recipe| Some((recipe, recipe.program.as_ref()?)))
    {
        note(path, try_generator(grader, recipe, path));
    }
    for mistake in &problem.mistakes {
        note(
            &mistake.file,
            mistakes::grade(grader, mistake, &[], settings).map(drop),
        );
    }
    Ok(flaws)
}

/// The references that fail the `samples`. If all do, and one of them runs, the samples or the limits may be what
/// is wrong, and that is an `Err`.
fn references_that_fail(
    grader: &Grader,
    samples: &[Case],
    settings: RunSettings,
) -> Result<Vec<Flaw>> {
    let mut flaws = Vec::new();
    let mut rejection = None;
    for path in &grader.problem.references {
        let graded = as_submission(grader, path, samples, settings);
        let Some(why) = failure(&graded) else {
            continue;
        };
        if !matches!(
            graded.verdict,
            Verdict::CompileError | Verdict::RuntimeError | Verdict::JudgeError
        ) {
            rejection.get_or_insert(why.clone());
        }
        flaws.push((path.clone(), why));
    }
    match rejection {
        Some(why) if flaws.len() == grader.problem.references.len() => Err(reference_fails(why)),
        _ => Ok(flaws),
    }
}

/// Fails unless the first reference, judged as a submission is, passes `cases`.
pub fn try_reference(grader: &Grader, cases: &[Case], settings: RunSettings) -> Result<()> {
    let Some(path) = grader.problem.references.first() else {
        return Ok(());
    };
    match failure(&as_submission(grader, path, cases, settings)) {
        Some(why) => Err(reference_fails(why)),
        None => Ok(()),
    }
}

/// Fails unless the problem's checker program, if it has one, builds and accepts each case's own answer.
pub fn try_checker(grader: &Grader, cases: &[Case]) -> Result<()> {
    let Some(file) = &grader.problem.checker.file else {
        return Ok(());
    };
    let unusable = |error: Error| {
        Error::input(
            msg!(checker_unusable, cause = error.cause),
            msg!(checker_unusable_fix),
        )
    };
    build_tool(file, grader.languages).map_err(unusable)?;
    for case in cases {
        let Some(answer) = &case.expected else {
            continue;
        };
        if grader
            .checker
            .check(&case.input, answer, answer)
            .map_err(unusable)?
            != Decision::Right
        {
            return Err(Error::input(
                msg!(checker_rejects_answer, case = case.name),
                msg!(checker_unusable_fix),
            ));
        }
    }
    Ok(())
}

fn as_submission(grader: &Grader, path: &Path, cases: &[Case], settings: RunSettings) -> Graded {
    match Source::read_with_header(path, grader.languages) {
        Ok(source) => grader.grade(grader.start_build(&source, true), cases, settings),
        Err(error) => Graded::unbuilt(error.into(), cases),
    }
}

/// What went wrong, unless the file was accepted.
fn failure(graded: &Graded) -> Option<Message> {
    let Some(case) = graded.failed_cases().next() else {
        return (graded.verdict != Verdict::Accepted)
            .then(|| graded.message.clone().unwrap_or_default());
    };
    if let (Verdict::WrongAnswer, Some(expected), Some(answer)) =
        (case.verdict, &case.expected, &case.actual)
    {
        return Some(msg!(
            reference_answers,
            name = case.name,
            expected = expected.brief(),
            answer = answer.brief()
        ));
    }
    let ending = msg!(
        case_ends_in,
        case = case.name,
        verdict = case.verdict.code()
    );
    Some(Message::join(
        [ending].into_iter().chain(graded.message.clone()),
        "\n",
    ))
}

fn reference_fails(why: Message) -> Error {
    Error::input(
        msg!(reference_fails_examples, why),
        msg!(reference_fails_examples_fix),
    )
}

/// The references that crash or are too slow on `cases`, which the first of them answered. An `Err` is
/// one that answers otherwise, since then nobody can tell which is right.
pub fn flawed_references(
    grader: &Grader,
    cases: &[Case],
    settings: RunSettings,
) -> Result<Vec<Flaw>> {
    let mut flaws = Vec::new();
    for path in grader.problem.references.iter().skip(1) {
        let runner = Runner::new(grader.reference.build(path)?);
        let graded = grader.grade_built(
            runner,
            cases,
            RunSettings {
                isolate: true,
                ..settings
            },
        );
        if let Some(case) = graded
            .failed_cases()
            .find(|case| matches!(case.verdict, Verdict::WrongAnswer | Verdict::JudgeError))
        {
            return Err(Error::input(
                msg!(references_differ, case = case.name),
                msg!(references_differ_fix),
            ));
        }
        flaws.extend(failure(&graded).map(|why| (path.clone(), why)));
    }
    Ok(flaws)
}

fn try_generator(grader: &Grader, recipe: &Recipe, path: &Path) -> Result<()> {
    let generator = build_tool(path, grader.languages)?;
    let draw = || generated(grader, &generator, recipe, recipe.seed.wrapping_add(1));
    let unsteady = || msg!(generator_unsteady);
    (draw()? == draw()?)
        .then_some(())
        .ok_or_else(|| Error::judge(unsteady(), Message::default()))
}
