//! A batch of inputs, by a warm host where that is safe and a process each where it is not.

use super::parallel::{self, in_parallel};
use super::warm::Warm;
use super::{Attempt, Exam, Pace, Program};
use crate::model::error::{Error, Result};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;

/// How many inputs, and how much of them, are in flight at once.
const WINDOW: usize = 512;
const WINDOW_WEIGHT: usize = 2_000_000;

/// An input, and its answer unless the reference is to be asked.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub input: &'a Input,
    pub expected: Option<&'a Value>,
}

/// A question with its answer, and with the host's if it gave one.
struct Task<'a> {
    input: &'a Input,
    expected: Result<&'a Value, &'a Error>,
    warm: Option<Warm>,
}

type IsLast<'a> = &'a (dyn Fn(&Attempt) -> bool + Sync);

impl Exam<'_> {
    /// In order, up to and including the first attempt that `is_last`.
    pub fn attempt_until(
        &self,
        program: &Program,
        questions: &[Question],
        pace: Pace,
        is_last: IsLast,
    ) -> Vec<Attempt> {
        let mut attempts: Vec<Attempt> = Vec::new();
        let mut pace = pace;
        while attempts.len() < questions.len() && !attempts.last().is_some_and(is_last) {
            let rest = &questions[attempts.len()..];
            let window = &rest[..window(rest.iter().map(|question| question.input))];
            match self.attempt_window(program, window, pace, is_last) {
                Some(more) => attempts.extend(more),
                // The host cannot be trusted with this file.
                None => (attempts, pace) = (Vec::new(), Pace { isolate: true, ..pace }),
            }
        }
        attempts
    }

    /// `None` if a new process disagrees with the host's first wrong answer.
    fn attempt_window(
        &self,
        program: &Program,
        questions: &[Question],
        pace: Pace,
        is_last: IsLast,
    ) -> Option<Vec<Attempt>> {
        let unanswered: Vec<&Input> =
            questions.iter().filter(|question| question.expected.is_none()).map(|question| question.input).collect();
        let solved = self.solve_all(&unanswered, Pace { tick: &|| (), ..pace });
        let mut solved = solved.iter();
        let inputs: Vec<&Input> = questions.iter().map(|question| question.input).collect();
        let expected = questions
            .iter()
            .filter_map(|question| question.expected.map(Ok).or_else(|| solved.next().map(Result::as_ref)));
        let found = program.run_warm(&inputs, pace, self.options());
        let tasks = inputs.iter().zip(expected).zip(found);
        let tasks: Vec<Task> = tasks.map(|((input, expected), warm)| Task { input, expected, warm }).collect();
        let attempt = |task: &Task| {
            let attempt = self.attempt_task(program, task);
            (pace.tick)();
            attempt
        };
        let attempts = parallel::until(&tasks, pace.jobs, attempt, is_last);
        let failed_in_host =
            |(task, attempt): &(&Task, &Attempt)| task.warm.is_some() && attempt.verdict != Verdict::Accepted;
        if let Some((Task { input, expected: Ok(expected), .. }, hosted)) =
            tasks.iter().zip(&attempts).find(failed_in_host)
        {
            let alone = self.attempt(program, input, expected);
            // Spelt out, since NaN equals nothing.
            if alone.verdict != hosted.verdict || format!("{:?}", alone.actual) != format!("{:?}", hosted.actual) {
                return None;
            }
        }
        Some(attempts)
    }

    fn attempt_task(&self, program: &Program, Task { input, expected, warm }: &Task) -> Attempt {
        match (*expected, warm.clone()) {
            (Err(error), _) => error.clone().into(),
            (Ok(expected), Some(Warm { answer, cpu_ms, memory_kib })) => {
                Attempt { cpu_ms, memory_kib, ..self.assess(program.form, Ok(answer), input, expected) }
            }
            (Ok(expected), None) => self.attempt(program, input, expected),
        }
    }

    /// The reference's answer.
    pub fn solve(&self, input: &Input) -> Result<Value> {
        let reference = self.reference()?;
        self.answer_of(reference, reference.run(input, self.options())?.answer)
    }

    /// The reference's answer to each input.
    pub fn solve_all(&self, inputs: &[&Input], pace: Pace) -> Vec<Result<Value>> {
        let mut answers = Vec::new();
        while answers.len() < inputs.len() {
            let reference = match self.reference() {
                Ok(reference) => reference,
                Err(error) => return vec![Err(error); inputs.len()],
            };
            let rest = &inputs[answers.len()..];
            let rest = &rest[..window(rest.iter().copied())];
            let work = rest.iter().zip(reference.run_warm(rest, pace, self.options()));
            answers.extend(in_parallel(work, pace.jobs, |(input, warm)| {
                (pace.tick)();
                match warm {
                    Some(warm) => self.answer_of(reference, Ok(warm.answer)),
                    None => self.solve(input),
                }
            }));
        }
        answers
    }
}

/// How many of `inputs` to take next.
fn window<'a>(inputs: impl Iterator<Item = &'a Input>) -> usize {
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
