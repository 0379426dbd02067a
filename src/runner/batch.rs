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
            let is_undecided = program.local_files.get().is_none();
            let raises_doubt = |attempt: &Attempt| is_undecided && attempt.may_lack_files;
            let more = self.attempt_window(program, window, pace, &|attempt| is_last(attempt) || raises_doubt(attempt));
            let Some(more) = more else {
                (attempts, pace) = (Vec::new(), Pace { isolate: true, ..pace });
                continue;
            };
            let doubted = more.iter().position(raises_doubt);
            match doubted.is_some_and(|index| program.look_for_local_files(window[index].input, self.options())) {
                // A case that it passed without its input was passed by luck.
                true => attempts.clear(),
                false => attempts.extend(more),
            }
        }
        attempts
    }

    /// `None` if a new process disagrees with what a host said on the first case that failed.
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
        let mut attempts = parallel::until(&tasks, pace.jobs, attempt, is_last);
        // Spelt out, since NaN equals nothing.
        let is_same = |left: Option<&Value>, right: Option<&Value>| format!("{left:?}") == format!("{right:?}");
        let failed = |index: &usize| attempts[*index].verdict != Verdict::Accepted;
        if let Some(index) = (0..attempts.len()).find(failed).filter(|&index| questions[index].expected.is_none())
            && !pace.isolate
            && !is_same(self.solve(tasks[index].input).ok().as_ref(), tasks[index].expected.ok())
        {
            return None;
        }
        if let Some(index) = (0..attempts.len()).filter(failed).find(|&index| tasks[index].warm.is_some())
            && let Ok(expected) = tasks[index].expected
        {
            let (alone, hosted) = (self.attempt(program, tasks[index].input, expected), &mut attempts[index]);
            if alone.verdict != hosted.verdict || !is_same(alone.actual.as_ref(), hosted.actual.as_ref()) {
                return None;
            }
            *hosted = alone;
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
        let reference = self.reference_for(input)?;
        self.answer_of(reference, reference.run(input, self.options())?.answer)
    }

    /// The reference's answer to each input.
    pub fn solve_all(&self, inputs: &[&Input], pace: Pace) -> Vec<Result<Value>> {
        let mut answers = Vec::new();
        while answers.len() < inputs.len() {
            let reference = match self.reference_for(inputs[0]) {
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
