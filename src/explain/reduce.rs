//! Shrinks a failing input while it stays legal and fails in the same way.
//!
//! A file that gets a board of 30×30 wrong usually gets some board of 4×2 wrong too, which a person
//! can follow. `grading::search` proposes smaller inputs, and this file tells it which still fail.
//! "The same way" is the same verdict and, for a crash, the same line, so that the search does not
//! drift to another bug.

use crate::execute::{RunSettings, Runner};
use crate::grading::search::{CandidateOutcome, search};
use crate::grading::{Attempt, FailingInput, Grader, TestInput, attempt_until};
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;

/// The search ends at its second costly run. A slower run than this that does not fail in the same
/// way is as costly as a timeout, since hundreds of them would take a quarter of an hour.
const SLOW_MS: f64 = 2000.0;

/// The sizes at which a case of the validator's is drawn again. They lie closest where inputs are readable.
const SMALL_CAPS: [u64; 12] = [2, 3, 4, 5, 6, 8, 12, 20, 50, 200, 1000, 5000];

/// A smaller input that fails as `failing` does, or else `failing` itself. The problem's `cases`
/// show the shape of its inputs where it has no schema.
pub fn reduce(
    grader: &Grader,
    runner: &Runner,
    mut failing: FailingInput,
    cases: &[Case],
    settings: RunSettings,
) -> FailingInput {
    if let Some(obstacle) = obstacle(grader, failing.attempt.verdict) {
        log::debug!("The failing input is not reduced, because {obstacle}.");
        return failing;
    }
    let manner = (failing.attempt.verdict, failing.attempt.line);
    let fails_alike = |attempt: &Attempt| (attempt.verdict, attempt.line) == manner;
    let run = |inputs: &[&Input], settings| {
        let expected = None;
        let tests = Vec::from_iter(inputs.iter().map(|&input| TestInput { input, expected }));
        let stops = |attempt: &Attempt| fails_alike(attempt) || is_costly(attempt);
        attempt_until(grader, runner, &tests, settings, &stops)
    };
    let outcome = |attempt: &Attempt| {
        if fails_alike(attempt) {
            CandidateOutcome::Fails
        } else if is_costly(attempt) {
            CandidateOutcome::Costly
        } else {
            CandidateOutcome::Differs
        }
    };
    let examples: Vec<&Input> = cases.iter().map(|case| &case.input).collect();
    let isolated = settings.isolated();
    // Cutting would break most large inputs' rules, which a smaller draw of the same plan keeps.
    for input in smaller_draws(grader, &failing.case) {
        if input.weight() >= failing.input.weight() {
            break;
        }
        let Some(attempt) = run(&[&input], isolated).pop() else {
            break;
        };
        if is_costly(&attempt) {
            break;
        }
        if fails_alike(&attempt) {
            failing = FailingInput {
                input,
                attempt,
                is_reduced: true,
                ..failing
            };
            break;
        }
    }
    // Candidates may run in a warm host, one process that serves many inputs, where an input may
    // fail only because of those before it. The first search trusts the host's answers, and its
    // result is then run in a process of its own. If it does not fail there, a second search has a
    // new process confirm the first failure in each group of candidates.
    for confirms in [false, true] {
        let mut searching = settings;
        searching.confirms = confirms;
        let mut try_candidates =
            |inputs: &[&Input]| run(inputs, searching).iter().map(outcome).collect();
        let Some(input) = search(
            grader.problem,
            &grader.validator,
            &failing.input,
            &examples,
            &mut try_candidates,
        ) else {
            log::debug!("The search found no smaller input that fails in the same way.");
            break;
        };
        if let Some(attempt) = run(&[&input], isolated).pop().filter(fails_alike) {
            return FailingInput {
                case: failing.case,
                input,
                attempt,
                is_reduced: true,
            };
        }
        log::debug!("The reduced input is dropped, because it does not fail in its own process.");
    }
    failing
}

/// Legal inputs of growing size from the plan of `case`, if the validator drew that case.
fn smaller_draws<'g>(grader: &'g Grader, case: &str) -> impl Iterator<Item = Input> + use<'g> {
    let plans = grader.backwards.plan_of(case).into_iter();
    let small = plans.flat_map(|plan| SMALL_CAPS.map(|cap| plan.small(cap, cap)));
    let draw = |plan| Some(grader.legal_draw(&plan).ok()??.input);
    Vec::from_iter(small).into_iter().filter_map(draw)
}

/// What rules out reducing, as the end of a sentence. `None` if nothing does.
fn obstacle(grader: &Grader, verdict: Verdict) -> Option<&'static str> {
    if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        Some("the failure is neither a wrong answer nor a crash")
    } else if !grader.problem.knows_what_is_legal() {
        Some("the problem cannot tell which inputs are legal")
    } else if grader.reference.runner().is_err() {
        Some("no reference can answer a new input")
    } else {
        None
    }
}

fn is_costly(attempt: &Attempt) -> bool {
    attempt.verdict.is_endless() || attempt.cpu_ms > SLOW_MS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_pass_costs_as_much_as_a_timeout() {
        let mut attempt = Attempt::from(Verdict::Accepted);
        assert!(!is_costly(&attempt) && is_costly(&Verdict::TimeLimit.into()));
        attempt.cpu_ms = 40_000.0;
        assert!(is_costly(&attempt));
    }
}
