//! Compares a submission's boards with those in the variables of the references, when there are no
//! printed boards to compare with.
//!
//! Nothing says which variables correspond, so the judge learns that from examples. Suppose the
//! submission's `dist` equals the reference's `visited` minus 1, at the end of ten cases that the
//! submission passes. If the two differ on the failing input, `dist` is very likely wrong there.
//! Such a guess that two variables correspond is a *pairing*.
//!
//! 1. `inputs` chooses small cases, on which the submission and the `references` run with probes,
//!    which record their variables.
//! 2. `pairing` tries each `checkpoint` of the submission, or place at which a variable is read,
//!    against each of a reference, under every `translation` of cells and values. That gives a
//!    `comparison` for each run.
//! 3. `support` weighs which pairings can be believed.
//! 4. `claim` decides what those pairings prove of the failing run, and `describe` draws the
//!    result.

mod checkpoint;
mod claim;
mod comparison;
mod describe;
mod inputs;
mod pairing;
mod references;
mod support;
mod translation;

use super::probed::{Coverage, ProbedCopy, RunRecord};
use super::replay::{self, MainBoard};
use super::{BoardAnalysis, Subject};
use crate::grading::Grader;
use crate::model::explanation::{Explanation, Finding, Reason};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::cases::Case;
use crate::trace::history::{Recording, TracedVariable};
use crate::trace::{lines, variables};
use claim::Evidence;
use inputs::{InputChooser, ProbedInput};
use support::RunAnswers;

/// How many cases are probed of those that the file is not known to fail, and of those that it
/// fails with the same verdict. More cases give more evidence, and each costs a run of the file and
/// of every reference.
const PASSED_CASES: usize = 10;
const FAILED_CASES: usize = 4;

/// `judge show` needs few cases, since it only has to tell the board from the other variables.
const SHOWN_CASES: usize = 4;

/// The index of the run on the failing input.
const FAILING: usize = 0;

/// Compares the subject's variables with the references'.
pub fn analyse(subject: &Subject) -> BoardAnalysis {
    let Some(answer) = subject.answer() else {
        return no_board("the right answer to the failing input is not known").into();
    };
    let Some(inputs) = choose_inputs(subject, &answer) else {
        log::debug!("No board is compared, because the failing input's is too large to record.");
        return Explanation::default().withheld(Reason::TooLarge).into();
    };
    let shape = &inputs[FAILING].shape;
    let references = references::variables(subject.grader, &inputs, subject.jobs);
    let mut their_variables = references.iter().flatten();
    if shape.grid.is_none() && !their_variables.any(TracedVariable::ever_changes) {
        return no_board("the input has no grid, and no reference changes a table").into();
    }
    let reference_boards = references::boards(&references, shape);
    match PairedRuns::record(subject, &inputs, &references) {
        Some(runs) => runs.analyse(reference_boards),
        None if reference_boards.is_none() && shape.grid.is_none() => {
            no_board("neither the input nor a reference has a board").into()
        }
        None => subject
            .not_probed(reference_boards.unwrap_or_default())
            .into(),
    }
}

/// The reference's boards on `input`, with no submission's boards beside them. `None` if the board
/// is too large to record, or no reference has a board that changes.
pub fn reference_only(
    grader: &Grader,
    input: &Input,
    answer: &Value,
    cases: &[Case],
    jobs: usize,
) -> Option<Explanation> {
    let chooser = InputChooser::of(grader.problem, cases);
    let no_case_name = "";
    let mut inputs = vec![chooser.input(no_case_name, input, answer)?];
    inputs.extend(chooser.cases(|_| true).take(SHOWN_CASES));
    let references = references::variables(grader, &inputs, jobs);
    references::boards(&references, &inputs[0].shape)
}

fn no_board(cause: &str) -> Explanation {
    log::debug!("No board is shown, because {cause}.");
    Explanation::default().withheld(Reason::NoBoard)
}

/// The failing input, then cases that the file passed or was not run on, then cases that it fails
/// with the same verdict. `None` if the failing input's board is too large.
fn choose_inputs<'a>(subject: &'a Subject, answer: &'a Value) -> Option<Vec<ProbedInput<'a>>> {
    let failing = &subject.failing;
    let chooser = InputChooser::of(subject.grader.problem, subject.cases);
    let verdict = |case: &Case| subject.verdict_on(&case.name);
    let is_other = |case: &Case| case.input != failing.input;
    let passes = |case: &Case| is_other(case) && !verdict(case).is_some_and(Verdict::is_failure);
    let fails_alike = |case: &Case| is_other(case) && verdict(case) == Some(subject.verdict());
    let mut inputs = vec![chooser.input(&failing.case, &failing.input, answer)?];
    inputs.extend(chooser.cases(passes).take(PASSED_CASES));
    inputs.extend(chooser.cases(fails_alike).take(FAILED_CASES));
    Some(inputs)
}

/// The probed runs of the submission and of the references, on the same inputs.
struct PairedRuns<'a> {
    subject: &'a Subject<'a>,
    probed: ProbedCopy<'a>,
    inputs: &'a [ProbedInput<'a>],
    /// The variables of each reference.
    references: &'a [Vec<TracedVariable>],
    /// The submission's run on each of `inputs`.
    recordings: Vec<Recording>,
    answers: Vec<RunAnswers>,
}

impl<'a> PairedRuns<'a> {
    /// Runs the submission with probes. `None` if it cannot be built with them, or if on the
    /// failing input it leaves no usable trace or changes its answer.
    fn record(
        subject: &'a Subject,
        inputs: &'a [ProbedInput],
        references: &'a [Vec<TracedVariable>],
    ) -> Option<Self> {
        let may_be_endless = subject.verdict().is_endless();
        let probed = ProbedCopy::of(subject.grader, subject.runner, may_be_endless)?;
        let records = in_parallel(0..inputs.len(), subject.jobs, |run| match run {
            FAILING => inputs[run].record(&probed, Coverage::AllStatements),
            _ => inputs[run].record(&probed, Coverage::OuterLoops),
        });
        if !records[FAILING].can_stand_for(&subject.failing.attempt) {
            return None;
        }
        let mut answers = Vec::new();
        for (record, input) in records.iter().zip(inputs) {
            answers.push(RunAnswers::of(record, input.answer));
        }
        Some(Self {
            subject,
            probed,
            inputs,
            references,
            recordings: records.iter().map(RunRecord::recording).collect(),
            answers,
        })
    }

    fn own_variables(&self) -> Vec<TracedVariable> {
        let shapes = inputs::shapes(self.inputs);
        variables::of(&self.recordings, &shapes, &self.probed.outline)
    }

    /// `reference_boards` are a reference's boards on the failing input, if any has a board that
    /// changes.
    ///
    /// Tries the findings in order: a wrong board, an endless loop, a wrong board on another case,
    /// and a wrong answer from right boards. Failing those, both programs' boards are only
    /// replayed. If no variable of the file looks like a board, only the first finding is tried.
    fn analyse(mut self, reference_boards: Option<Explanation>) -> BoardAnalysis {
        let subject = self.subject;
        let trace = &self.recordings[FAILING].trace;
        let outline = &self.probed.outline;
        let own = self.own_variables();
        let evidence = Evidence::of(&own, self.references, &self.answers);
        match evidence.wrong_board(FAILING, trace) {
            Ok(claim) => return describe::explanation(subject, &claim, trace, outline).into(),
            Err(objection) => log::debug!("No board is blamed, because {objection}."),
        }

        let has_reference = reference_boards.is_some();
        let mut replayed = reference_boards.unwrap_or_default();
        let shape = &self.inputs[FAILING].shape;
        let Some(main) = replay::main_board(&own, shape, replayed.start_board.as_ref()) else {
            // The input alone does not prove that there is a board. A list of words looks like one.
            if !has_reference {
                return no_board("neither the file nor a reference holds a board").into();
            }
            log::debug!("No board of the file is shown, because none of its variables is a board.");
            return replayed.withheld(Reason::NotFound).into();
        };
        replayed.own_boards = main.captured(trace, outline);
        if let Some(repeated_lines) = self.endless_loop(&own, &main)
            && let Some(last) = replayed.replay().last()
        {
            let board = last.board.clone();
            replayed.finding = Finding::NeverStops { board };
            replayed.lines = subject.source_lines(repeated_lines);
            return replayed.into();
        }

        let fallback = match evidence.right_boards(FAILING, &main) {
            Ok(claim) => describe::explanation(subject, &claim, trace, outline),
            Err(objection) => {
                log::debug!("The boards are not called right, because {objection}.");
                replayed.withheld(subject.reason(if !has_reference {
                    Reason::NoReference
                } else if evidence.believes_any_pairing() {
                    Reason::Unproven
                } else {
                    Reason::Unmatched
                }))
            }
        };
        // The mistake may not reach the board on the reduced input, and yet do so on another case.
        let has_wrong_board = |&run: &usize| {
            let trace = &self.recordings[run].trace;
            !self.answers[run].passed && evidence.wrong_board(run, trace).is_ok()
        };
        let others = (FAILING + 1..self.inputs.len()).filter(has_wrong_board);
        let smallest = others.min_by_key(|&run| self.inputs[run].input.weight());
        let elsewhere = smallest.and_then(|run| self.analyse_other_case(run));
        elsewhere.unwrap_or(fallback.into())
    }

    /// The first few of the outermost lines that the failing run repeats for ever. A program that
    /// is merely slow must not be called endless, so none of its tables may change while it repeats
    /// them. `None` if the file was not stopped, or is not shown to be endless.
    fn endless_loop(&self, own: &[TracedVariable], main: &MainBoard) -> Option<Vec<usize>> {
        if !self.subject.verdict().is_endless() {
            return None;
        }
        let trace = &self.recordings[FAILING].trace;
        let Some(endless) = lines::endless_loop(trace, main.history.area.size()) else {
            log::debug!(
                "The file is not called endless: it was not seen to repeat itself on a small board."
            );
            return None;
        };
        let changes = |each: &&TracedVariable| lines::changes_from(trace, &each.id, endless.since);
        if let Some(changing) = own.iter().find(changes) {
            log::debug!(
                "The file is not called endless, because `{}` still changes.",
                changing.id
            );
            return None;
        }
        Some(endless.lines)
    }

    /// Explains another failing case. It is recorded again in full, so that its lines can be
    /// chosen. That replaces its recording. `None` if the file does not fail there in the same way
    /// again, if the probed run leaves no usable trace or changes the answer, or if no board can be
    /// blamed after all.
    fn analyse_other_case(&mut self, run: usize) -> Option<BoardAnalysis> {
        let subject = self.subject;
        let input = &self.inputs[run];
        let case = input.case;
        let failing = subject.same_failure_on(case, input.input, input.answer)?;
        let record = input.record(&self.probed, Coverage::AllStatements);
        if !record.can_stand_for(&failing.attempt) {
            return None;
        }
        self.recordings[run] = record.recording();
        let trace = &self.recordings[run].trace;
        let own = self.own_variables();
        let evidence = Evidence::of(&own, self.references, &self.answers);
        match evidence.wrong_board(run, trace) {
            Ok(claim) => {
                log::debug!("Case {case} is shown, because a board is wrong on it.");
                Some(BoardAnalysis {
                    explanation: describe::explanation(
                        subject,
                        &claim,
                        trace,
                        &self.probed.outline,
                    ),
                    other_input: Some(failing),
                })
            }
            Err(objection) => {
                log::debug!("No board is blamed on case {case} either, because {objection}.");
                None
            }
        }
    }
}
