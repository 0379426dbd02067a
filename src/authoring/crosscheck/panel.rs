//! Confirms that a program differs from the majority, and reduces the input that shows it.

use super::Solution;
use super::vote::{Reply, differs, majority, replies};
use crate::execute::{RunSettings, Runner};
use crate::grading::search::{Trial, search};
use crate::grading::{Grader, KEPT_WEIGHT};
use crate::model::crosscheck::Suspect;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::{self, in_parallel};
use crate::study::agreement::FEWEST_IN_A_MAJORITY;

/// The solutions whose answers count.
pub struct Panel<'a> {
    pub grader: &'a Grader<'a>,
    pub voters: Vec<&'a Solution>,
    /// They show the shape of an input, where no schema does.
    pub examples: Vec<&'a Input>,
    pub jobs: usize,
}

impl Panel<'_> {
    /// How many of the inputs on which a host found a program odd are run again in new processes.
    const MOST_CONFIRMED: usize = 3;

    /// `odd` are the inputs on which it seemed to differ.
    pub fn suspect(&self, path: &str, runner: &Runner, mut odd: Vec<&Input>) -> Option<Suspect> {
        odd.sort_by_key(|input| input.weight());
        let confirm = |input: &Input| Some((input.clone(), self.against(runner, input)?));
        let found = odd
            .into_iter()
            .take(Self::MOST_CONFIRMED)
            .find_map(confirm)?;
        let (input, (reply, majority)) = self
            .reduced(runner, &found.0, &found.1)
            .and_then(|it| confirm(&it))
            .unwrap_or(found);
        Some(Suspect {
            path: path.into(),
            input,
            verdict: reply
                .as_ref()
                .err()
                .copied()
                .unwrap_or(Verdict::WrongAnswer),
            actual: reply.ok().map(|answer| answer.abridged(KEPT_WEIGHT)),
            majority: Some(majority.abridged(KEPT_WEIGHT)),
        })
    }

    /// Asks only as few of the majority as make one, since the search runs hundreds of inputs.
    fn reduced(
        &self,
        runner: &Runner,
        input: &Input,
        (reply, answer): &(Reply, Value),
    ) -> Option<Input> {
        let (grader, failure) = (self.grader, reply.as_ref().err());
        if failure.is_some_and(|verdict| verdict.is_endless()) {
            return None;
        }
        let mut witnesses = self.voters.clone();
        witnesses.sort_by_key(|voter| voter.source().language.is_interpreted);
        let agrees =
            |voter: &&Solution| !differs(grader, input, &self.ask(&voter.runner, input), answer);
        let witnesses: Vec<&Solution> = witnesses
            .into_iter()
            .filter(agrees)
            .take(FEWEST_IN_A_MAJORITY)
            .collect();
        let trial = |input: &Input| {
            let ask = |runner| match self.ask(runner, input) {
                Err(verdict) if verdict.is_endless() => Err(Trial::Costly),
                reply => Ok(reply),
            };
            let own = Some(ask(runner)?)
                .filter(|own| own.as_ref().err() == failure)
                .ok_or(Trial::Differs)?;
            let mut answers = Vec::new();
            for witness in &witnesses {
                let answer = ask(&witness.runner)?
                    .ok()
                    .filter(|answer| differs(grader, input, &own, answer));
                answers.push(Ok(answer.ok_or(Trial::Differs)?));
            }
            majority(grader, input, &answers.iter().collect::<Vec<_>>())
                .map(drop)
                .ok_or(Trial::Differs)
        };
        let trial = |input: &&Input| trial(input).err().unwrap_or(Trial::Fails);
        let mut run = |inputs: &[&Input]| {
            parallel::until(inputs, self.jobs, trial, |it| *it != Trial::Differs)
        };
        search(
            grader.problem,
            &grader.validator,
            input,
            &self.examples,
            &mut run,
        )
    }

    /// In a process of its own: one input is never given to a host.
    fn ask(&self, runner: &Runner, input: &Input) -> Reply {
        replies(self.grader, runner, &[input], RunSettings::quiet(1)).remove(0)
    }

    /// A program's reply and the majority's answer, if they differ.
    fn against(&self, runner: &Runner, input: &Input) -> Option<(Reply, Value)> {
        let votes = in_parallel(&self.voters, self.jobs, |voter| {
            self.ask(&voter.runner, input)
        });
        let (majority, reply) = (
            majority(self.grader, input, &votes.iter().collect::<Vec<_>>())?,
            self.ask(runner, input),
        );
        differs(self.grader, input, &reply, majority).then(|| (reply, majority.clone()))
    }
}
