//! Runs the members' solutions of one problem against one another, and against its reference.
//!
//! Every solution answers the same few hundred inputs. Where a majority of independent solutions
//! agree, a program that answers otherwise is a suspect. A suspect reference is called disputed.

mod adopt;
mod vote;
mod voters;

use std::collections::HashSet;

use crate::execute::{RunSettings, Runner};
use crate::grading::Grader;
use crate::grading::inputs::InputStream;
use crate::model::crosscheck::{ProblemCrosscheck, ReferenceStanding};
use crate::model::error::Result;
use crate::model::strength::Strength;
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::study::agreement::{FEWEST_IN_A_MAJORITY, independent, is_majority};
use crate::text;
use vote::{Reply, differs, majority, replies};
use voters::Voters;

pub use adopt::adopt;

/// How many inputs every solution runs. More would find rarer bugs, at the cost of every file's time.
const INPUTS: usize = 300;
/// Ends the search for inputs where most of those drawn are too large or illegal.
const MAX_DRAWS: usize = 4 * INPUTS;
/// A larger input is slow to run on every file, and nobody could read it.
const MAX_WEIGHT: usize = 20_000;

/// A member's file that passes the samples.
pub struct MemberSolution {
    /// The file's path from the workspace's root.
    pub path: String,
    /// The member, or the path of a file that is no member's.
    pub owner: String,
    /// The source's digest, which is equal for copies.
    pub digest: String,
    pub runner: Runner,
}

/// The finding, and the solutions that could be references: a majority that is never outvoted.
pub fn crosscheck<'a>(
    grader: &'a Grader,
    solutions: &'a [MemberSolution],
    cases: &[Case],
    settings: RunSettings,
) -> Result<(ProblemCrosscheck, Vec<&'a MemberSolution>)> {
    let problem = grader.problem;
    // Each member has one vote, and so do copies of one source.
    let voting = independent(0..solutions.len(), |&index| {
        [&solutions[index].owner, &solutions[index].digest]
    });
    let mut found = ProblemCrosscheck {
        problem: problem.id.clone(),
        title: problem.title.clone(),
        solutions: solutions.len(),
        voters: voting.len(),
        legal: problem.can_generate() || problem.knows_what_is_legal(),
        reference: ReferenceStanding::None,
        ..ProblemCrosscheck::default()
    };
    let mut reference = None;
    if !problem.references.is_empty() {
        reference = Some(grader.reference.runner()?);
        found.reference = ReferenceStanding::Untested;
    }
    if voting.len() < FEWEST_IN_A_MAJORITY {
        return Ok((found, Vec::new()));
    }

    let inputs = choose_inputs(grader, cases)?;
    let inputs: Vec<&Input> = inputs.iter().collect();
    let replies_by_solution = in_parallel(solutions, settings.jobs, |solution| {
        let replies = replies(grader, &solution.runner, &inputs, 1);
        (settings.tick)();
        replies
    });
    let majorities = in_parallel(0..inputs.len(), settings.jobs, |input| {
        let vote = |&voter: &usize| &replies_by_solution[voter][input];
        let votes = Vec::from_iter(voting.iter().map(vote));
        majority(grader, inputs[input], &votes)
    });
    found.inputs = inputs.len();
    found.undecided = inputs.len() - majorities.iter().flatten().count();
    found.strength = strength(problem, &inputs, cases);

    let voters = Voters {
        grader,
        runners: voting
            .iter()
            .map(|&voter| &solutions[voter].runner)
            .collect(),
        examples: cases.iter().map(|case| &case.input).collect(),
        jobs: settings.jobs,
    };
    let outvoted_on = |replies: &[Reply]| {
        let mut outvoted = Vec::new();
        for (index, &input) in inputs.iter().enumerate() {
            if majorities[index].is_some_and(|most| differs(grader, input, &replies[index], most)) {
                outvoted.push(input);
            }
        }
        outvoted
    };
    let mut sound = Vec::new();
    for (index, solution) in solutions.iter().enumerate() {
        let replies = &replies_by_solution[index];
        let outvoted = outvoted_on(replies);
        let ran_all = !replies.contains(&Err(Verdict::Skipped));
        if outvoted.is_empty() && ran_all && voting.contains(&index) {
            sound.push(solution);
        }
        let suspect = voters.suspect(&solution.path, &solution.runner, outvoted);
        found.suspects.extend(suspect);
    }
    if let Some(runner) = reference {
        let mut replies = replies(grader, runner, &inputs, settings.jobs);
        // Where inputs may be illegal, a reference may rightly refuse one.
        for reply in &mut replies {
            if reply.is_err() && !found.legal {
                *reply = Err(Verdict::Skipped);
            }
        }
        let path = reference_path(problem, runner);
        found.dispute = voters.suspect(&path, runner, outvoted_on(&replies));
        let mut compared = replies.iter().zip(&majorities);
        if found.dispute.is_some() {
            found.reference = ReferenceStanding::Disputed;
        } else if compared.any(|(reply, most)| reply.is_ok() && most.is_some()) {
            found.reference = ReferenceStanding::Agrees;
        }
    }
    if !is_settled(&found) || !is_majority(sound.len(), voting.len()) {
        sound.clear();
    }
    Ok((found, sound))
}

/// The stored cases, up to half of the inputs, and then new inputs. They are the same every time.
fn choose_inputs(grader: &Grader, cases: &[Case]) -> Result<Vec<Input>> {
    let mut seen = HashSet::new();
    let mut is_wanted =
        |input: &Input| input.weight() <= MAX_WEIGHT && seen.insert(input.fingerprint());
    let stored = cases.iter().map(|case| &case.input);
    let mut inputs: Vec<Input> = stored.filter(|input| is_wanted(input)).cloned().collect();
    inputs.truncate(INPUTS / 2);
    let mut stream = if grader.problem.can_generate() {
        InputStream::generated(grader, 0)?
    } else {
        InputStream::varied(grader, &inputs, MAX_DRAWS)
    };
    let mut draws = 0;
    while inputs.len() < INPUTS
        && draws < MAX_DRAWS
        && let Some(input) = stream.next_input()?
    {
        draws += 1;
        if is_wanted(&input) {
            inputs.push(input);
        }
    }
    Ok(inputs)
}

fn strength(problem: &Problem, inputs: &[&Input], cases: &[Case]) -> Option<Strength> {
    let examples = cases.iter().filter(|case| case.is_example());
    let examples: Vec<&Input> = examples.map(|case| &case.input).collect();
    if inputs.is_empty() {
        None
    } else if inputs.iter().all(|input| examples.contains(input)) {
        Some(Strength::Examples)
    } else {
        Some(problem.strength_of_inputs(inputs))
    }
}

fn reference_path(problem: &Problem, runner: &Runner) -> String {
    let name = &runner.program.source.name;
    let path = problem.references.iter().find(|path| path.ends_with(name));
    path.map(|path| text::path(path)).unwrap_or_default()
}

/// Whether the vote is clear enough to take references from. Where the solutions split on a legal
/// input, even one that is never outvoted may be wrong. On inputs that may be illegal, splits are
/// to be expected.
fn is_settled(found: &ProblemCrosscheck) -> bool {
    let splits_are_few = if found.legal {
        found.undecided == 0
    } else {
        found.undecided * 2 < found.inputs
    };
    found.inputs > 0 && splits_are_few && found.dispute.is_none()
}
