//! Runs programs on the same inputs, and finds the answer that most of them give.

use indexmap::IndexMap;

use crate::execute::{HostAnswer, RunSettings, Runner};
use crate::grading::{Decision, Grader};
use crate::language::Invocation;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel;
use crate::schema::stdio::parse_answer;
use crate::study::agreement::is_majority;

/// An answer, or why there is none. After a limit is met, the other inputs are `Skipped`.
pub type Reply = Result<Value, Verdict>;

pub fn replies(
    grader: &Grader,
    runner: &Runner,
    inputs: &[&Input],
    settings: RunSettings,
) -> Vec<Reply> {
    let options = grader.run_options();
    // No wrong answer shows here that a program lacks its input file, so that is looked into at once.
    if let Some(input) = inputs.first() {
        runner.look_for_local_files(input, options);
    }
    let reply = |(input, hosted): (&&Input, Option<HostAnswer>)| {
        let answer = match hosted.and_then(|hosted| hosted.answer.ok()) {
            Some(answer) => answer,
            None => runner
                .run(input, options)
                .map_err(|_| Verdict::JudgeError)?
                .answer
                .map_err(|it| it.verdict)?,
        };
        Ok(
            match (&grader.problem.signature, runner.program.invocation, answer) {
                (Some(signature), Invocation::Program, Value::Str(output)) => {
                    parse_answer(&output, signature.returns)
                }
                (.., answer) => answer,
            },
        )
    };
    let work = inputs
        .iter()
        .zip(runner.run_warm(inputs, settings, options));
    let is_last = |reply: &Reply| {
        reply
            .as_ref()
            .is_err_and(|verdict| verdict.skips_the_rest())
    };
    let mut replies = parallel::until(work, settings.jobs, reply, is_last);
    replies.resize(inputs.len(), Err(Verdict::Skipped));
    replies
}

/// Whether the problem's checker would take `answer` where `other` is the stored one.
pub fn agrees(grader: &Grader, input: &Input, answer: &Value, other: &Value) -> bool {
    answer == other
        || matches!(
            grader.checker.check(input, other, answer),
            Ok(Decision::Right)
        )
}

/// Whether a reply is an answer of its own, or a failure of its own.
pub fn differs(grader: &Grader, input: &Input, reply: &Reply, majority: &Value) -> bool {
    match reply {
        Ok(answer) => !agrees(grader, input, answer, majority),
        Err(verdict) => !matches!(verdict, Verdict::Skipped | Verdict::JudgeError),
    }
}

/// The commonest answer that a majority of the `votes` agrees with.
pub fn majority<'a>(grader: &Grader, input: &Input, votes: &[&'a Reply]) -> Option<&'a Value> {
    let mut tally: IndexMap<blake3::Hash, (&Value, usize)> = IndexMap::new();
    for answer in votes.iter().filter_map(|vote| vote.as_ref().ok()) {
        tally.entry(answer.digest()).or_insert((answer, 0)).1 += 1;
    }
    tally.sort_by_cached_key(|_, (_, count)| std::cmp::Reverse(*count));
    let support = |candidate: &Value| {
        tally
            .values()
            .filter(|(answer, _)| agrees(grader, input, answer, candidate))
            .map(|(_, count)| count)
            .sum()
    };
    tally
        .values()
        .find(|(answer, count)| {
            is_majority(*count, votes.len()) || is_majority(support(answer), votes.len())
        })
        .map(|it| it.0)
}
