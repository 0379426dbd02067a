//! Rebuilds the cases of which a problem stores only the way to draw them, and digests.
//!
//! The generator draws each input again and the reference answers it. If the digests agree, these are
//! the cases that `judge gen` once made, and the cache keeps them under those digests. The answers
//! are compared only where there is one right answer.

use super::Grader;
use super::inputs::InputSource;
use crate::cache::Key;
use crate::execute::RunSettings;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::json::Lossless;
use crate::model::value::{Input, Value};
use crate::parallel::in_parallel;
use crate::problem::Problem;
use crate::problem::cases::{Case, SMALL};
use crate::problem::checker::CheckerKind;
use crate::problem::large_cases::{
    CaseOrigin, Draw, LARGE, LargeCase, answer_digest, input_digest,
};
use crate::problem::small_cases::{SmallCases, answers_digest, inputs_digest};
use crate::text;

/// All the small cases that the problem does not write out, with their answers.
pub fn small_cases(grader: &Grader, jobs: usize) -> Result<Vec<Case>> {
    let problem = grader.problem;
    let small = problem.small_cases()?;
    if small.cases.is_empty() {
        return Ok(Vec::new());
    }
    let key = key_of(problem, &small.inputs, &small.answers);
    let names = small.cases.iter().map(|case| case.name());
    if let Some(cases) = from_cache(key, problem, names, SMALL) {
        return Ok(cases);
    }
    log::debug!(
        "the small cases of `{}` are drawn: the cache has none",
        problem.id
    );
    let in_file = |error: Error| error.within(format!("{}/{SMALL}", problem.id));
    let cases = draw_small(grader, &small, jobs).map_err(in_file)?;
    keep_in_cache(key, &cases);
    Ok(cases)
}

/// Some large cases, with their answers.
pub fn large_cases(grader: &Grader, listed: &[LargeCase], jobs: usize) -> Result<Vec<Case>> {
    let problem = grader.problem;
    let key = |large: &LargeCase| key_of(problem, &large.input, &large.expected);
    let in_case = |error: Error, name: &str| error.within(msg!(case_named, name));
    let cases = in_parallel(listed, jobs, |large| {
        let kept = from_cache(key(large), problem, [&*large.name].into_iter(), LARGE);
        match kept.and_then(|mut cases| cases.pop()) {
            Some(case) => Ok(case),
            None => draw_large(grader, large).map_err(|error| in_case(error, &large.name)),
        }
    });
    let mut cases = cases.into_iter().collect::<Result<Vec<Case>>>()?;

    let mut unanswered: Vec<_> = cases.iter_mut().zip(listed).collect();
    unanswered.retain(|(case, _)| case.expected.is_none());
    let inputs: Vec<&Input> = unanswered.iter().map(|(case, _)| &case.input).collect();
    let mut settings = RunSettings::quiet(jobs);
    // With cores to spare, processes side by side answer a few slow cases sooner than one host does.
    settings.isolate = jobs > 1;
    let answers = grader.reference.solve_all(&inputs, settings);
    for ((case, large), answer) in unanswered.into_iter().zip(answers) {
        let answer = answer.map_err(|error| in_case(error, &large.name))?;
        if has_one_answer(problem) && answer_digest(&answer) != large.expected {
            let error = stale(problem, msg!(large_answer_differs));
            return Err(in_case(error, &large.name));
        }
        case.expected = Some(answer);
        keep_in_cache(key(large), std::slice::from_ref(case));
    }
    Ok(cases)
}

fn draw_small(grader: &Grader, small: &SmallCases, jobs: usize) -> Result<Vec<Case>> {
    let problem = grader.problem;
    let mut cases = Vec::new();
    for row in &small.cases {
        let input = draw_again(grader, &row.origin())?;
        cases.push(Case::new(
            row.name().into(),
            input,
            problem.folder.join(SMALL),
        ));
    }
    if inputs_digest(&cases) != small.inputs {
        return Err(stale(problem, msg!(large_input_differs)));
    }
    let inputs: Vec<&Input> = cases.iter().map(|case| &case.input).collect();
    let answers = grader
        .reference
        .solve_all(&inputs, RunSettings::quiet(jobs));
    for (case, answer) in cases.iter_mut().zip(answers) {
        case.expected = Some(answer?);
    }
    if has_one_answer(problem) && answers_digest(&cases) != small.answers {
        return Err(stale(problem, msg!(large_answer_differs)));
    }
    Ok(cases)
}

/// The case, without its answer.
fn draw_large(grader: &Grader, large: &LargeCase) -> Result<Case> {
    let problem = grader.problem;
    let input = draw_again(grader, &large.origin)?;
    if input_digest(&input) != large.input {
        return Err(stale(problem, msg!(large_input_differs)));
    }
    let file = problem.folder.join(LARGE);
    Ok(Case::new(large.name.clone(), input, file))
}

fn draw_again(grader: &Grader, origin: &CaseOrigin) -> Result<Input> {
    let input = match (origin.draw, &origin.recipe) {
        (Draw::Validator, Some(name)) => draw_from_validator(grader, name)?,
        _ => InputSource::draw_again(grader, origin)?,
    };
    input.ok_or_else(|| stale(grader.problem, msg!(large_input_differs)))
}

fn draw_from_validator(grader: &Grader, name: &str) -> Result<Option<Input>> {
    let Some(plan) = grader.backwards.plan_of(name) else {
        return Ok(None);
    };
    Ok(grader.backwards.draw(plan)?.map(|drawn| drawn.input))
}

/// Where the answers are not checked against their digest, they stand or fall with the references.
fn key_of(problem: &Problem, inputs: &str, answers: &str) -> Key {
    let unchecked = problem
        .references
        .iter()
        .filter(|_| !has_one_answer(problem));
    let references: Vec<_> = unchecked.map(|file| std::fs::read(file).ok()).collect();
    Key::of("drawn cases", &(inputs, answers, references))
}

/// Under any other checker, another reference or another machine may rightly answer otherwise.
fn has_one_answer(problem: &Problem) -> bool {
    matches!(
        problem.checker.kind(),
        CheckerKind::Exact | CheckerKind::Lines | CheckerKind::Spacing | CheckerKind::Tokens
    )
}

fn stale(problem: &Problem, cause: Message) -> Error {
    let id = text::shell_word(&problem.id);
    Error::judge(cause, msg!(large_case_stale_fix, id))
}

/// The cache has a row for each case, with the values of its input and then its answer.
fn keep_in_cache(key: Key, cases: &[Case]) {
    let inputs: Vec<_> = cases.iter().map(|case| case.input.values()).collect();
    let mut rows = Vec::new();
    for (input, case) in inputs.iter().zip(cases) {
        let values = input.iter().map(AsRef::as_ref).chain(&case.expected);
        rows.push(values.map(Lossless).collect::<Vec<_>>());
    }
    key.store(&rows);
}

/// The cases that were kept under `key`, with these `names`. `file` is the one that lists them.
fn from_cache<'n>(
    key: Key,
    problem: &Problem,
    names: impl ExactSizeIterator<Item = &'n str>,
    file: &str,
) -> Option<Vec<Case>> {
    let rows: Vec<Vec<Value>> = key.load()?;
    if rows.len() != names.len() {
        return None;
    }
    let mut cases = Vec::new();
    for (name, mut values) in names.zip(rows) {
        let expected = values.pop();
        let case = Case::new(
            name.into(),
            problem.input_of(values)?,
            problem.folder.join(file),
        );
        cases.push(Case { expected, ..case });
    }
    Some(cases)
}
