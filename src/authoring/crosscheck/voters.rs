//! Confirms that a program differs from the majority, and reduces the input that shows it.
//!
//! The first vote came from warm hosts. Here every reply comes from a process of its own.

use super::vote::{Reply, differs, majority, reply_alone};
use crate::execute::Runner;
use crate::grading::search::{CandidateOutcome, search};
use crate::grading::{Grader, KEPT_WEIGHT};
use crate::model::crosscheck::Suspect;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::{self, in_parallel};
use crate::study::agreement::FEWEST_IN_A_MAJORITY;

/// A program is cleared if this many inputs are not confirmed. Each costs a process for every voter.
const MOST_CONFIRMED: usize = 3;

/// The solutions whose answers count.
pub struct Voters<'a> {
    pub grader: &'a Grader<'a>,
    pub runners: Vec<&'a Runner>,
    /// The problem's inputs, which show the shape of an input where no schema does.
    pub examples: Vec<&'a Input>,
    pub jobs: usize,
}

/// An input on which a program's reply is not the majority's answer.
struct Dissent {
    input: Input,
    reply: Reply,
    majority: Value,
}

impl Voters<'_> {
    /// The program as a suspect, if it really differs on one of the inputs where it was `outvoted`.
    pub fn suspect(
        &self,
        path: &str,
        runner: &Runner,
        mut outvoted: Vec<&Input>,
    ) -> Option<Suspect> {
        outvoted.sort_by_key(|input| input.weight());
        let mut lightest = outvoted.into_iter().take(MOST_CONFIRMED);
        let mut dissent = lightest.find_map(|input| self.confirm(runner, input))?;
        if let Some(smaller) = self.reduce(runner, &dissent)
            && let Some(confirmed) = self.confirm(runner, &smaller)
        {
            dissent = confirmed;
        }
        let (verdict, actual) = match dissent.reply {
            Ok(answer) => (Verdict::WrongAnswer, Some(answer.abridged(KEPT_WEIGHT))),
            Err(verdict) => (verdict, None),
        };
        Some(Suspect {
            path: path.into(),
            input: dissent.input,
            verdict,
            actual,
            majority: Some(dissent.majority.abridged(KEPT_WEIGHT)),
        })
    }

    fn confirm(&self, runner: &Runner, input: &Input) -> Option<Dissent> {
        let ask = |runner: &Runner| reply_alone(self.grader, runner, input);
        let votes = in_parallel(self.runners.iter().copied(), self.jobs, ask);
        let majority = majority(self.grader, input, &Vec::from_iter(&votes))?;
        let reply = ask(runner);
        differs(self.grader, input, &reply, majority).then(|| Dissent {
            input: input.clone(),
            reply,
            majority: majority.clone(),
        })
    }

    /// The search runs hundreds of inputs, so it asks only the fewest voters that make a majority,
    /// and prefers those in compiled languages.
    fn reduce(&self, runner: &Runner, dissent: &Dissent) -> Option<Input> {
        if matches!(dissent.reply, Err(verdict) if verdict.is_endless()) {
            return None;
        }
        let grader = self.grader;
        let input = &dissent.input;
        let mut voters = self.runners.clone();
        voters.sort_by_key(|voter| voter.program.source.language.is_interpreted);
        let agreeing = voters.into_iter().filter(|voter| {
            let reply = reply_alone(grader, voter, input);
            !differs(grader, input, &reply, &dissent.majority)
        });
        let witnesses: Vec<&Runner> = agreeing.take(FEWEST_IN_A_MAJORITY).collect();
        let try_one =
            |input: &&Input| self.try_candidate(runner, &dissent.reply, &witnesses, input);
        let is_last = |outcome: &CandidateOutcome| *outcome != CandidateOutcome::Differs;
        let mut run = |inputs: &[&Input]| parallel::until(inputs, self.jobs, try_one, is_last);
        let examples = &self.examples;
        search(grader.problem, &grader.validator, input, examples, &mut run)
    }

    /// A candidate fails if the program ends as it did in its `original` reply, and the witnesses
    /// agree with one another and not with the program.
    fn try_candidate(
        &self,
        runner: &Runner,
        original: &Reply,
        witnesses: &[&Runner],
        input: &Input,
    ) -> CandidateOutcome {
        let own = match reply_alone(self.grader, runner, input) {
            Err(verdict) if verdict.is_endless() => return CandidateOutcome::Costly,
            own if own.as_ref().err() == original.as_ref().err() => own,
            _ => return CandidateOutcome::Differs,
        };
        let mut votes = Vec::new();
        for witness in witnesses {
            match reply_alone(self.grader, witness, input) {
                Err(verdict) if verdict.is_endless() => return CandidateOutcome::Costly,
                Ok(answer) if differs(self.grader, input, &own, &answer) => votes.push(Ok(answer)),
                _ => return CandidateOutcome::Differs,
            }
        }
        match majority(self.grader, input, &Vec::from_iter(&votes)) {
            Some(_) => CandidateOutcome::Fails,
            None => CandidateOutcome::Differs,
        }
    }
}
