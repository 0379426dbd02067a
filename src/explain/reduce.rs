//! Shrinks a failing input while it stays legal and fails in the same way.

use crate::execute::{RunSettings, Runner};
use crate::grading::search::{CandidateOutcome, search};
use crate::grading::{Attempt, FailingInput, Grader, TestInput, attempt_until};
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;

/// Hundreds of runs as slow as this would take a quarter of an hour.
const SLOW_MS: f64 = 2000.0;

/// `cases` are the problem's, which show the shape of its inputs where it has no schema.
pub fn reduce(
    grader: &Grader,
    runner: &Runner,
    failing: FailingInput,
    cases: &[Case],
    settings: RunSettings,
) -> FailingInput {
    let (verdict, line) = (failing.attempt.verdict, failing.attempt.line);
    let is_reducible = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if !is_reducible || !grader.problem.knows_what_is_legal() || grader.reference.runner().is_err()
    {
        return failing;
    }
    let is_alike = |attempt: &Attempt| attempt.verdict == verdict && attempt.line == line;
    let others: Vec<&Input> = cases.iter().map(|case| &case.input).collect();
    let attempts = |inputs: &[&Input], settings| {
        let tests: Vec<TestInput> = inputs
            .iter()
            .map(|&input| TestInput {
                input,
                expected: None,
            })
            .collect();
        attempt_until(grader, runner, &tests, settings, &|attempt| {
            is_alike(attempt) || is_costly(attempt)
        })
    };
    let trial = |attempt: &Attempt| match is_costly(attempt) {
        _ if is_alike(attempt) => CandidateOutcome::Fails,
        true => CandidateOutcome::Costly,
        false => CandidateOutcome::Differs,
    };
    // Only the last input is shown, so only that is confirmed in a process, unless a host was wrong about it.
    for confirms in [false, true] {
        let mut run = |inputs: &[&Input]| {
            attempts(
                inputs,
                RunSettings {
                    confirms,
                    ..settings
                },
            )
            .iter()
            .map(trial)
            .collect()
        };
        let Some(input) = search(
            grader.problem,
            &grader.validator,
            &failing.input,
            &others,
            &mut run,
        ) else {
            break;
        };
        if let Some(attempt) = attempts(
            &[&input],
            RunSettings {
                isolate: true,
                ..settings
            },
        )
        .pop()
        .filter(is_alike)
        {
            return FailingInput {
                case: failing.case,
                input,
                attempt,
                is_reduced: true,
            };
        }
    }
    failing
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
