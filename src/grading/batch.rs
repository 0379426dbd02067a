//! A batch of inputs, by a warm host where that is safe and a process each where it is not.

use std::sync::OnceLock;

use super::attempt::KEPT_WEIGHT;
use super::{Attempt, Grader, assess, attempt};
use crate::execute::{HostAnswer, RunSettings, Runner, Thrown};
use crate::model::error::{Error, Result};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel;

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
    hosted: &'a Option<HostAnswer>,
    alone: OnceLock<Attempt>,
}

impl Task<'_> {
    /// In a process of its own.
    fn alone(&self, grader: &Grader, runner: &Runner) -> &Attempt {
        self.alone.get_or_init(|| match self.expected {
            Ok(expected) => attempt::attempt(grader, runner, self.input, expected),
            Err(error) => error.clone().into(),
        })
    }

    fn hosted_answer(&self) -> Option<Result<&Value, &Thrown>> {
        Some(self.hosted.as_ref()?.answer.as_ref())
    }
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
    // The host's answers to the next tests. They outlast a look for local files that finds none.
    let mut hosted = Vec::new();
    while attempts.len() < tests.len() && !attempts.last().is_some_and(is_last) {
        let rest = &tests[attempts.len()..];
        if hosted.is_empty() {
            let inputs = rest.iter().map(|test| test.input);
            let inputs: Vec<&Input> = inputs.clone().take(window(inputs)).collect();
            hosted = runner.run_warm(&inputs, settings, grader.run_options());
        }
        let window = &rest[..hosted.len()];
        let is_undecided = !runner.has_looked_for_local_files();
        let may_lack_files = |attempt: &Attempt| is_undecided && attempt.may_lack_files;
        let ends_window = |attempt: &Attempt| is_last(attempt) || may_lack_files(attempt);
        let Some(more) = attempt_window(grader, runner, window, &hosted, settings, &ends_window)
        else {
            (attempts, hosted, settings) = (
                Vec::new(),
                Vec::new(),
                RunSettings {
                    isolate: true,
                    ..settings
                },
            );
            continue;
        };
        let first_suspect = more.iter().position(may_lack_files);
        match first_suspect.is_some_and(|index| {
            runner.look_for_local_files(window[index].input, grader.run_options())
        }) {
            // The earlier cases ran without their input file, so even their passes are void.
            true => (attempts, hosted) = (Vec::new(), Vec::new()),
            false => {
                hosted.drain(..more.len());
                attempts.extend(more);
            }
        }
    }
    attempts
}

/// `None` if a new process disagrees with what a host said on the first case that failed.
fn attempt_window(
    grader: &Grader,
    runner: &Runner,
    tests: &[TestInput],
    hosted: &[Option<HostAnswer>],
    settings: RunSettings,
    is_last: IsLast,
) -> Option<Vec<Attempt>> {
    let unanswered: Vec<&Input> = tests
        .iter()
        .filter(|test| test.expected.is_none())
        .map(|test| test.input)
        .collect();
    let solved = grader.reference.solve_all(
        &unanswered,
        RunSettings {
            tick: &|| (),
            ..settings
        },
    );
    let mut solved = solved.iter();
    let expected = tests.iter().filter_map(|test| {
        test.expected
            .map(Ok)
            .or_else(|| solved.next().map(Result::as_ref))
    });
    let tasks = tests
        .iter()
        .map(|test| test.input)
        .zip(expected)
        .zip(hosted);
    let tasks: Vec<Task> = tasks
        .map(|((input, expected), hosted)| Task {
            input,
            expected,
            hosted,
            alone: OnceLock::new(),
        })
        .collect();
    let attempt = |task: &Task| {
        let attempt = attempt_task(grader, runner, task, &tasks);
        (settings.tick)();
        attempt
    };
    let mut attempts = parallel::until(&tasks, settings.jobs, attempt, is_last);
    if !settings.confirms {
        return Some(attempts);
    }
    let is_same = |left: Option<&Value>, right: Option<&Value>| {
        left.map(Value::digest) == right.map(Value::digest)
    };
    let failed = |index: &usize| attempts[*index].verdict != Verdict::Accepted;
    if let Some(index) = (0..attempts.len())
        .find(failed)
        .filter(|&index| tests[index].expected.is_none())
        && !settings.isolate
        && !is_same(
            grader.reference.solve(tasks[index].input).ok().as_ref(),
            tasks[index].expected.ok(),
        )
    {
        return None;
    }
    if let Some(index) = (0..attempts.len())
        .filter(failed)
        .find(|&index| matches!(tasks[index].hosted_answer(), Some(Ok(_))))
    {
        let (alone, hosted) = (tasks[index].alone(grader, runner), &mut attempts[index]);
        if alone.verdict != hosted.verdict || alone.answer_digest != hosted.answer_digest {
            return None;
        }
        *hosted = alone.clone();
    }
    Some(attempts)
}

fn attempt_task(grader: &Grader, runner: &Runner, task: &Task, all: &[Task]) -> Attempt {
    let (
        Ok(expected),
        Some(HostAnswer {
            answer,
            cpu_ms,
            memory_kib,
        }),
    ) = (task.expected, task.hosted.clone())
    else {
        return task.alone(grader, runner).clone();
    };
    let thrown = match answer {
        Ok(answer) => {
            let attempt = assess(
                grader,
                runner.program.invocation,
                Ok(answer),
                task.input,
                expected,
            );
            return Attempt {
                cpu_ms,
                memory_kib,
                ..attempt
            };
        }
        Err(thrown) => thrown,
    };
    // The first case to throw this gets a process, which speaks for the others if it crashes in the same way.
    let first = all
        .iter()
        .find(|other| matches!(other.hosted_answer(), Some(Err(theirs)) if *theirs == thrown));
    let Attempt {
        verdict,
        line,
        message,
        ..
    } = first.unwrap_or(task).alone(grader, runner);
    let is_named = message
        .as_ref()
        .is_some_and(|message| message.english().contains(&thrown.name));
    let is_alike = *verdict == Verdict::RuntimeError
        && (thrown.line.is_none() || (*line == thrown.line && is_named));
    if task.alone.get().is_some() || !is_alike {
        return task.alone(grader, runner).clone();
    }
    Attempt {
        expected: Some(expected.abridged(KEPT_WEIGHT)),
        line: thrown.line,
        cpu_ms,
        memory_kib,
        ..(*verdict).into()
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
