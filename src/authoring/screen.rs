//! Tries each file of a problem that is being imported.
//!
//! A file that the problem can do without, such as one of several references, is reported as a
//! [`FlawedFile`]. Any other fault is an `Err`, which refuses the problem.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::mistakes;
use crate::build::build_tool;
use crate::execute::{RunSettings, Runner};
use crate::grading::{Decision, Graded, Grader};
use crate::language::Source;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::problem::recipe::Recipe;

/// A reference that no sample vouches for is tried on the first line of up to this many inputs.
const INPUTS_CUT_SHORT: u64 = 20;
const SECONDS_ON_FIRST_LINE: f64 = 0.2;

/// A file that does not work.
pub struct FlawedFile {
    pub path: PathBuf,
    pub why: Message,
}

/// The written inputs, references, generators and known mistakes that do not work.
pub fn flawed_files(grader: &Grader, settings: RunSettings) -> Result<Vec<FlawedFile>> {
    let problem = grader.problem;
    let mut flaws = Vec::new();
    let mut samples = Vec::new();
    for case in problem.written_cases()? {
        if let Some(why) = grader.validator.violation(&case.input)? {
            let path = case.file;
            flaws.push(FlawedFile { path, why });
        } else if case.expected.is_some() {
            samples.push(case);
        }
    }
    try_checker(grader, &samples)?;
    flaws.extend(references_that_fail(grader, &samples, settings)?);
    let flaw = |path: &Path, error: Error| FlawedFile {
        path: path.into(),
        why: error.cause,
    };
    for recipe in &problem.recipes {
        if let Some(path) = &recipe.program
            && let Err(error) = try_generator(grader, recipe, path)
        {
            flaws.push(flaw(path, error));
        }
    }
    if samples.is_empty() && flaws.is_empty() {
        flaws.extend(references_of_other_problems(grader)?);
    }
    for mistake in &problem.mistakes {
        // With no cases, this only builds the file.
        if let Err(error) = mistakes::grade(grader, mistake, &[], settings) {
            flaws.push(flaw(&mistake.file, error));
        }
    }
    Ok(flaws)
}

/// The references that fail the samples. If all do, and one of them runs to an end, the samples or the
/// limits may be what is wrong, so that is an `Err`.
fn references_that_fail(
    grader: &Grader,
    samples: &[Case],
    settings: RunSettings,
) -> Result<Vec<FlawedFile>> {
    let references = &grader.problem.references;
    let mut flaws = Vec::new();
    let mut rejection = None;
    for path in references.iter().cloned() {
        let graded = as_submission(grader, &path, samples, settings);
        let Some(why) = failure(&graded) else {
            continue;
        };
        let broken = [
            Verdict::CompileError,
            Verdict::RuntimeError,
            Verdict::JudgeError,
        ];
        if !broken.contains(&graded.verdict) {
            rejection.get_or_insert(why.clone());
        }
        flaws.push(FlawedFile { path, why });
    }
    match rejection {
        Some(why) if flaws.len() == references.len() => Err(reference_fails(why)),
        _ => Ok(flaws),
    }
}

/// With no sample, a solution to some other problem may stand as the reference. If it does not crash, it
/// mostly reads one line, so that its answers differ from input to input but never with the later lines.
fn references_of_other_problems(grader: &Grader) -> Result<Vec<FlawedFile>> {
    let mut flaws = Vec::new();
    for path in grader.problem.references.iter().cloned() {
        let runner = Runner::new(grader.reference.build(&path)?);
        let answers =
            (1..=INPUTS_CUT_SHORT).map(|seed| answer_of_first_line(grader, &runner, seed));
        let answers: Option<HashSet<String>> = answers.collect();
        if answers.is_some_and(|answers| answers.len() > 1) {
            let why = msg!(reference_reads_one_line);
            flaws.push(FlawedFile { path, why });
        }
    }
    Ok(flaws)
}

/// The answer to a generated input of several lines, if its first line alone gets the same.
fn answer_of_first_line(grader: &Grader, reference: &Runner, seed: u64) -> Option<String> {
    let mut recipes = grader.problem.recipes.iter();
    let (recipe, generator) =
        recipes.find_map(|recipe| Some((recipe, recipe.program.as_ref()?)))?;
    let Input::Text(text) = grader.generators.generate(recipe, generator, seed).ok()? else {
        return None;
    };
    let (first_line, _) = text.trim().split_once('\n')?;
    let mut options = grader.run_options();
    // A right reference may wait for ever for the lines that are cut off.
    options.limits = Some(reference.limits_with_time(SECONDS_ON_FIRST_LINE));
    let answer = |text: &str| {
        let run = reference.run(&Input::Text(text.into()), options).ok()?;
        Some(run.answer.ok()?.words())
    };
    let short_answer = answer(first_line)?;
    (answer(&text)? == short_answer).then_some(short_answer)
}

/// The further references that crash or are too slow on `cases`, which the first one answered. One that
/// gives another answer is an `Err`, since nobody can tell which of the two is right.
pub fn flawed_references(
    grader: &Grader,
    cases: &[Case],
    settings: RunSettings,
) -> Result<Vec<FlawedFile>> {
    let mut flaws = Vec::new();
    for path in grader.problem.references.iter().skip(1).cloned() {
        let runner = Runner::new(grader.reference.build(&path)?);
        let graded = grader.grade_built(runner, cases, settings.isolated());
        for case in graded.failed_cases() {
            if matches!(case.verdict, Verdict::WrongAnswer | Verdict::JudgeError) {
                let cause = msg!(references_differ, case = case.name);
                return Err(Error::input(cause, msg!(references_differ_fix)));
            }
        }
        flaws.extend(failure(&graded).map(|why| FlawedFile { path, why }));
    }
    Ok(flaws)
}

/// Fails unless the first reference, judged as a submission is, passes `cases`.
pub fn try_reference(grader: &Grader, cases: &[Case], settings: RunSettings) -> Result<()> {
    if let Some(path) = grader.problem.references.first()
        && let Some(why) = failure(&as_submission(grader, path, cases, settings))
    {
        return Err(reference_fails(why));
    }
    Ok(())
}

/// Fails unless the problem's checker program, if it has one, builds and accepts each case's own answer.
pub fn try_checker(grader: &Grader, cases: &[Case]) -> Result<()> {
    let Some(file) = &grader.problem.checker.file else {
        return Ok(());
    };
    let refusal = |cause| Error::input(cause, msg!(checker_unusable_fix));
    let unusable = |error: Error| refusal(msg!(checker_unusable, cause = error.cause));
    build_tool(file, grader.languages).map_err(unusable)?;
    for case in cases {
        if let Some(answer) = &case.expected {
            let decision = grader.checker.check(&case.input, answer, answer);
            if decision.map_err(unusable)? != Decision::Right {
                return Err(refusal(msg!(checker_rejects_answer, case = case.name)));
            }
        }
    }
    Ok(())
}

/// Fails unless the generator builds, and prints the same input twice for one seed.
fn try_generator(grader: &Grader, recipe: &Recipe, path: &Path) -> Result<()> {
    let seed = recipe.seed.wrapping_add(1);
    let draw = || grader.generators.generate(recipe, path, seed);
    if draw()? != draw()? {
        return Err(Error::judge(msg!(generator_unsteady), Message::default()));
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
        let is_rejected = graded.verdict != Verdict::Accepted;
        return is_rejected.then(|| graded.message.clone().unwrap_or_default());
    };
    if case.verdict == Verdict::WrongAnswer
        && let (Some(expected), Some(answer)) = (&case.expected, &case.actual)
    {
        let [expected, answer] = [expected, answer].map(|value| value.brief_answer());
        return Some(msg!(reference_answers, name = case.name, expected, answer));
    }
    let verdict = case.verdict.code();
    let mut lines = vec![msg!(case_ends_in, case = case.name, verdict)];
    lines.extend(graded.message.clone());
    Some(Message::join(lines, "\n"))
}

fn reference_fails(why: Message) -> Error {
    let cause = msg!(reference_fails_examples, why);
    Error::input(cause, msg!(reference_fails_examples_fix))
}
