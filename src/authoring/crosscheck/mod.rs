//! Runs the members' solutions of one problem against one another.

mod adopt;
mod inputs;
mod panel;
mod vote;

use crate::execute::{RunSettings, Runner};
use crate::grading::Grader;
use crate::language::Source;
use crate::model::crosscheck::{ProblemCrosscheck, ReferenceStanding};
use crate::model::error::Result;
use crate::model::strength::Strength;
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::cases::Case;
use crate::study::agreement::{FEWEST_IN_A_MAJORITY, independent, is_majority};
use crate::text;
use panel::Panel;
use vote::{Reply, differs, majority, replies};

pub use adopt::adopt;

/// A member's file that passes the samples.
pub struct Solution {
    pub path: String,
    pub owner: String,
    pub digest: String,
    pub runner: Runner,
}

impl Solution {
    fn source(&self) -> &Source {
        &self.runner.program.source
    }
}

/// The finding, and the solutions that could be references: those of a majority that never differs.
pub fn crosscheck<'a>(
    grader: &'a Grader,
    solutions: &'a [Solution],
    cases: &[Case],
    settings: RunSettings,
) -> Result<(ProblemCrosscheck, Vec<&'a Solution>)> {
    let problem = grader.problem;
    let seats = independent(0..solutions.len(), |&seat| {
        [&solutions[seat].owner, &solutions[seat].digest]
    });
    let reference = (!problem.references.is_empty())
        .then(|| grader.reference.runner())
        .transpose()?;
    let mut found = ProblemCrosscheck {
        problem: problem.id.clone(),
        title: problem.title.clone(),
        solutions: solutions.len(),
        voters: seats.len(),
        legal: problem.can_generate() || problem.knows_what_is_legal(),
        reference: if reference.is_some() {
            ReferenceStanding::Untested
        } else {
            ReferenceStanding::None
        },
        ..ProblemCrosscheck::default()
    };
    if seats.len() < FEWEST_IN_A_MAJORITY {
        return Ok((found, Vec::new()));
    }
    let inputs = inputs::draw(grader, cases)?;
    let inputs: Vec<&Input> = inputs.iter().collect();
    let is_example = |input: &&Input| {
        cases
            .iter()
            .any(|case| case.is_example() && case.input == **input)
    };
    found.strength = match &inputs[..] {
        [] => None,
        inputs if inputs.iter().all(is_example) => Some(Strength::Examples),
        inputs => Some(problem.strength_of_inputs(inputs)),
    };
    let table = in_parallel(solutions, settings.jobs, |solution| {
        let replies = replies(grader, &solution.runner, &inputs, RunSettings::quiet(1));
        (settings.tick)();
        replies
    });
    let majorities = in_parallel(
        inputs.iter().enumerate(),
        settings.jobs,
        |(index, input)| {
            majority(
                grader,
                input,
                &seats
                    .iter()
                    .map(|&seat| &table[seat][index])
                    .collect::<Vec<_>>(),
            )
        },
    );
    (found.inputs, found.undecided) = (
        inputs.len(),
        majorities.iter().filter(|it| it.is_none()).count(),
    );

    let voters = seats.iter().map(|&seat| &solutions[seat]).collect();
    let panel = Panel {
        grader,
        voters,
        examples: cases.iter().map(|case| &case.input).collect(),
        jobs: settings.jobs,
    };
    let odd_inputs = |replies: &[Reply]| -> Vec<&Input> {
        let rows = inputs.iter().zip(replies).zip(&majorities);
        let odd = rows.filter(|((input, reply), it)| {
            it.is_some_and(|majority| differs(grader, input, reply, majority))
        });
        odd.map(|((input, _), _)| *input).collect()
    };
    let mut sound = Vec::new();
    for (seat, (solution, replies)) in solutions.iter().zip(&table).enumerate() {
        let odd = odd_inputs(replies);
        if odd.is_empty() && seats.contains(&seat) && !replies.contains(&Err(Verdict::Skipped)) {
            sound.push(solution);
        }
        found
            .suspects
            .extend(panel.suspect(&solution.path, &solution.runner, odd));
    }
    if let Some(runner) = reference {
        let mut replies = replies(grader, runner, &inputs, RunSettings::quiet(settings.jobs));
        // A reference may rightly refuse an input that is illegal.
        replies
            .iter_mut()
            .filter(|reply| reply.is_err() && !found.legal)
            .for_each(|it| *it = Err(Verdict::Skipped));
        let path = problem
            .references
            .iter()
            .find(|path| path.ends_with(&runner.program.source.name));
        found.dispute = panel.suspect(
            &path.map(|it| text::path(it)).unwrap_or_default(),
            runner,
            odd_inputs(&replies),
        );
        let was_compared = replies
            .iter()
            .zip(&majorities)
            .any(|(reply, majority)| reply.is_ok() && majority.is_some());
        if found.dispute.is_some() {
            found.reference = ReferenceStanding::Disputed;
        } else if was_compared {
            found.reference = ReferenceStanding::Agrees;
        }
    }
    // Where they split on legal inputs, those that are never outvoted may still be wrong there.
    let is_settled = if found.legal {
        found.undecided == 0
    } else {
        found.undecided * 2 < found.inputs
    };
    if found.inputs == 0
        || !is_settled
        || !is_majority(sound.len(), seats.len())
        || found.dispute.is_some()
    {
        sound.clear();
    }
    Ok((found, sound))
}
