//! Runs programs on the same inputs, and finds the answer that most of them give.

use std::cmp::Reverse;

use indexmap::IndexMap;

use crate::execute::{HostAnswer, Run, RunSettings, Runner};
use crate::grading::{Decision, Grader, decode_answer};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel;
use crate::study::agreement::is_majority;

/// A program's answer to one input, or the verdict that says why it gave none.
pub type Reply = Result<Value, Verdict>;

/// The program's reply to each input. After it meets a limit, the other inputs are `Skipped`.
pub fn replies(grader: &Grader, runner: &Runner, inputs: &[&Input], jobs: usize) -> Vec<Reply> {
    // No wrong answer shows here that a program lacks a local file, so the look for one comes first.
    if let Some(input) = inputs.first() {
        runner.look_for_local_files(input, grader.run_options());
    }
    let hosted = runner.run_warm(inputs, RunSettings::quiet(jobs), grader.run_options());
    let reply =
        |(input, hosted): (&&Input, Option<HostAnswer>)| match hosted.map(|each| each.answer) {
            Some(Ok(answer)) => Ok(decoded(grader, runner, answer)),
            _ => reply_alone(grader, runner, input),
        };
    let is_last = |reply: &Reply| matches!(reply, Err(verdict) if verdict.skips_the_rest());
    let mut replies = parallel::until(inputs.iter().zip(hosted), jobs, reply, is_last);
    replies.resize(inputs.len(), Err(Verdict::Skipped));
    replies
}

/// The program's reply from a process of its own.
pub fn reply_alone(grader: &Grader, runner: &Runner, input: &Input) -> Reply {
    let Ok(Run { answer, .. }) = runner.run(input, grader.run_options()) else {
        return Err(Verdict::JudgeError);
    };
    let answer = answer.map_err(|failure| failure.verdict)?;
    Ok(decoded(grader, runner, answer))
}

fn decoded(grader: &Grader, runner: &Runner, answer: Value) -> Value {
    decode_answer(grader.problem, runner.program.invocation, answer)
}

/// Whether the problem's checker would accept `answer` if `stored` were the case's own.
fn agrees(grader: &Grader, input: &Input, answer: &Value, stored: &Value) -> bool {
    let check = || grader.checker.check(input, stored, answer);
    answer == stored || matches!(check(), Ok(Decision::Right))
}

/// Whether a reply is another answer than the majority's, or a failure that is the program's fault.
pub fn differs(grader: &Grader, input: &Input, reply: &Reply, majority: &Value) -> bool {
    match reply {
        Ok(answer) => !agrees(grader, input, answer, majority),
        Err(verdict) => !matches!(verdict, Verdict::Skipped | Verdict::JudgeError),
    }
}

/// The commonest answer that a majority of all the `votes` agrees with, by the problem's checker.
pub fn majority<'a>(grader: &Grader, input: &Input, votes: &[&'a Reply]) -> Option<&'a Value> {
    let mut tally: IndexMap<blake3::Hash, (&Value, usize)> = IndexMap::new();
    for answer in votes.iter().copied().flatten() {
        let (_, count) = tally.entry(answer.digest()).or_insert((answer, 0));
        *count += 1;
    }
    tally.sort_by_cached_key(|_, (_, count)| Reverse(*count));
    for &(candidate, count) in tally.values() {
        // The checker may be a program, so it is asked only if equal answers are no majority.
        let support = || {
            let answers = tally.values();
            let agreeing = answers.filter(|(answer, _)| agrees(grader, input, answer, candidate));
            agreeing.map(|(_, count)| count).sum()
        };
        if is_majority(count, votes.len()) || is_majority(support(), votes.len()) {
            return Some(candidate);
        }
    }
    None
}
