//! A batch of inputs, by a warm host where that is safe and a process each where it is not.

use super::{Attempt, Grader, assess, attempt};
use crate::execute::{HostAnswer, RunSettings, Runner};
use crate::model::error::{Error, Result};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::sandbox::parallel;

/// How many inputs, and how much of them, are in flight at once.
const WINDOW: usize = 512;
const WINDOW_WEIGHT: usize = 2_000_000;

/// An input, and its answer unless the reference is to be asked.
#[derive(Clone, Copy)]
pub struct TestInput<'a> {
    pub input: &'a Input,
    pub expected: Option<&'a Value>,
}

/// A test with its answer, and with the host's if it gave one.
struct Task<'a> {
    input: &'a Input,
    expected: Result<&'a Value, &'a Error>,
    hosted: Option<HostAnswer>,
}

type IsLast<'a> = &'a (dyn Fn(&Attempt) -> bool + Sync);

/// In order, up to and including the first attempt that `is_last`.
pub fn attempt_until(
    grader: &Grader,
    runner: &Runner,
    tests: &[TestInput],
    settings: RunSettings,
    is_last: IsLast,
) -> Vec<Attempt> {
    let mut attempts: Vec<Attempt> = Vec::new();
    let mut settings = settings;
    while attempts.len() < tests.len() && !attempts.last().is_some_and(is_last) {
        let rest = &tests[attempts.len()..];
        let window = &rest[..window(rest.iter().map(|test| test.input))];
        let is_undecided = !runner.has_looked_for_local_files();
        let may_lack_files = |attempt: &Attempt| is_undecided && attempt.may_lack_files;
        let more =
            attempt_window(grader, runner, window, settings, &|attempt| is_last(attempt) || may_lack_files(attempt));
        let Some(more) = more else {
            (attempts, settings) = (Vec::new(), RunSettings { isolate: true, ..settings });
            continue;
        };
        let first_suspect = more.iter().position(may_lack_files);
        match first_suspect.is_some_and(|index| runner.look_for_local_files(window[index].input, grader.run_options()))
        {
            // The earlier cases ran without their input file, so even their passes are void.
            true => attempts.clear(),
            false => attempts.extend(more),
        }
    }
    attempts
}

/// `None` if a new process disagrees with what a host said on the first case that failed.
fn attempt_window(
    grader: &Grader,
    runner: &Runner,
    tests: &[TestInput],
    settings: RunSettings,
    is_last: IsLast,
) -> Option<Vec<Attempt>> {
    let unanswered: Vec<&Input> = tests.iter().filter(|test| test.expected.is_none()).map(|test| test.input).collect();
    let solved = grader.reference.solve_all(&unanswered, RunSettings { tick: &|| (), ..settings });
    let mut solved = solved.iter();
    let inputs: Vec<&Input> = tests.iter().map(|test| test.input).collect();
    let expected = tests.iter().filter_map(|test| test.expected.map(Ok).or_else(|| solved.next().map(Result::as_ref)));
    let found = runner.run_warm(&inputs, settings, grader.run_options());
    let tasks = inputs.iter().zip(expected).zip(found);
    let tasks: Vec<Task> = tasks.map(|((input, expected), hosted)| Task { input, expected, hosted }).collect();
    let attempt = |task: &Task| {
        let attempt = attempt_task(grader, runner, task);
        (settings.tick)();
        attempt
    };
    let mut attempts = parallel::until(&tasks, settings.jobs, attempt, is_last);
    if !settings.confirms {
        return Some(attempts);
    }
    let is_same = |left: Option<&Value>, right: Option<&Value>| left.map(Value::digest) == right.map(Value::digest);
    let failed = |index: &usize| attempts[*index].verdict != Verdict::Accepted;
    if let Some(index) = (0..attempts.len()).find(failed).filter(|&index| tests[index].expected.is_none())
        && !settings.isolate
        && !is_same(grader.reference.solve(tasks[index].input).ok().as_ref(), tasks[index].expected.ok())
    {
        return None;
    }
    if let Some(index) = (0..attempts.len()).filter(failed).find(|&index| tasks[index].hosted.is_some())
        && let Ok(expected) = tasks[index].expected
    {
        let (alone, hosted) = (attempt::attempt(grader, runner, tasks[index].input, expected), &mut attempts[index]);
        if alone.verdict != hosted.verdict || alone.answer_digest != hosted.answer_digest {
            return None;
        }
        *hosted = alone;
    }
    Some(attempts)
}

fn attempt_task(grader: &Grader, runner: &Runner, Task { input, expected, hosted }: &Task) -> Attempt {
    match (*expected, hosted.clone()) {
        (Err(error), _) => error.clone().into(),
        (Ok(expected), Some(HostAnswer { answer, cpu_ms, memory_kib })) => {
            Attempt { cpu_ms, memory_kib, ..assess(grader, runner.program.invocation, Ok(answer), input, expected) }
        }
        (Ok(expected), None) => attempt::attempt(grader, runner, input, expected),
    }
}

/// How many of `inputs` to take next.
pub fn window<'a>(inputs: impl Iterator<Item = &'a Input>) -> usize {
    let mut weight = 0;
    inputs
        .take(WINDOW)
        .take_while(|input| {
            let has_room = weight < WINDOW_WEIGHT;
            weight += input.weight();
            has_room
        })
        .count()
}
