//! Runs the submission with probes on every chosen input, and picks the finding that those runs
//! bear out.

use super::FAILING;
use super::answers::RunAnswers;
use super::describe::{self, DrawnRun};
use super::evidence::Evidence;
use super::inputs::{self, ProbedInput};
use super::overlay;
use super::proof::BoardProver;
use crate::explain::probed::{Coverage, ProbedCopy, RunRecord};
use crate::explain::replay::{self, MainBoard};
use crate::explain::{BoardAnalysis, Subject, deciding};
use crate::messages::msg;
use crate::model::explanation::{Explanation, Finding, FramePair, OwnBoards, Reason};
use crate::parallel::in_parallel;
use crate::trace::history::{Recording, TracedVariable};
use crate::trace::record::name_of;
use crate::trace::{lines, variables};

/// The submission's runs, on the same inputs as the references'.
pub struct ProbedRuns<'a> {
    subject: &'a Subject<'a>,
    probed: &'a ProbedCopy<'a>,
    inputs: &'a [ProbedInput<'a>],
    references: &'a [TracedVariable],
    /// One for each of `inputs`.
    recordings: Vec<Recording>,
    answers: Vec<RunAnswers>,
}

impl<'a> ProbedRuns<'a> {
    /// `None` if on the failing input the probed file leaves no usable trace or changes its answer.
    pub fn record(
        subject: &'a Subject,
        probed: &'a ProbedCopy,
        inputs: &'a [ProbedInput],
        references: &'a [TracedVariable],
    ) -> Option<Self> {
        let records = in_parallel(0..inputs.len(), subject.jobs, |run| match run {
            FAILING => inputs[run].record(probed, Coverage::AllStatements),
            _ => inputs[run].record(probed, Coverage::OuterLoops),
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

    /// Explains the failing input. Reducing may have left an input on which the mistake never
    /// reaches the board, so if no board differs there, another failing case may be shown instead.
    pub fn analyse(mut self) -> BoardAnalysis {
        let every_variable = |_: &str| true;
        let (explanation, other) = self.weigh(every_variable, |evidence| {
            if let Some(explanation) = self.difference(evidence, FAILING) {
                return (explanation, None);
            }
            let mut others: Vec<usize> = (FAILING + 1..self.inputs.len()).collect();
            others.retain(|&run| self.answers[run].is_wrong());
            others.sort_by_key(|&run| self.inputs[run].input.weight());
            let smallest = others.into_iter().find_map(|run| {
                let partings = evidence.partings(run);
                let ids = Vec::from_iter(partings.iter().map(|each| each.overlay().own.id.clone()));
                (!ids.is_empty()).then_some((run, ids))
            });
            (self.without_difference(evidence), smallest)
        });
        let is_stuck = matches!(explanation.finding, Finding::NeverStops { .. });
        let other = other.filter(|_| !is_stuck);
        let elsewhere = other.and_then(|(run, ids)| self.analyse_other_case(run, &ids));
        elsewhere.unwrap_or(explanation.into())
    }

    /// Pairs the references' variables with those of the file's whose ids are wanted, and hands the
    /// evidence to `conclude`.
    fn weigh<T>(
        &self,
        is_wanted: impl Fn(&str) -> bool,
        conclude: impl FnOnce(&Evidence) -> T,
    ) -> T {
        let shapes = inputs::shapes(self.inputs);
        let outline = &self.probed.outline;
        let mut own = variables::of(&self.recordings, &shapes, outline);
        // A tie goes to the earlier variable, which should be one that the file means to change.
        own.sort_by_cached_key(|each| !outline.may_rewrite(name_of(&each.id)));
        log::debug!("The file changes {}.", changing(&own));
        log::debug!("The references change {}.", changing(self.references));
        let passed: Vec<bool> = self.answers.iter().map(RunAnswers::passed).collect();
        let overlays = overlay::all(&own, is_wanted, self.references, &passed);
        conclude(&Evidence::of(&own, &overlays, &self.answers))
    }

    /// Another failing case is recorded again in full, so that its lines can be chosen. That numbers
    /// its steps anew, so the variables that differ there, whose `ids` are given, are paired again.
    /// `None` if the file does not fail there in the same way again, or no difference can be shown.
    fn analyse_other_case(&mut self, run: usize, ids: &[String]) -> Option<BoardAnalysis> {
        let subject = self.subject;
        let input = &self.inputs[run];
        let failing = subject.same_failure_on(input.case, input.input, input.answer)?;
        let record = input.record(self.probed, Coverage::AllStatements);
        if !record.can_stand_for(&failing.attempt) {
            return None;
        }
        self.recordings[run] = record.recording();
        let differs = |id: &str| ids.iter().any(|each| each == id);
        let explanation = self.weigh(differs, |evidence| self.difference(evidence, run))?;
        log::debug!(
            "Case {} is shown, because a board differs on it.",
            input.case
        );
        Some(BoardAnalysis {
            explanation,
            other_input: Some(failing),
        })
    }

    /// The first board that differs in `run`, if one may be shown.
    fn difference(&self, evidence: &Evidence, run: usize) -> Option<Explanation> {
        if self.probed.stop_after.is_some() {
            return None;
        }
        let drawn = self.drawn(run);
        let prover = BoardProver {
            probed: self.probed,
            input: drawn.input,
            trace: drawn.trace,
            answer: &self.answers[run],
        };
        let (parting, is_blamed) = prover.choose(evidence.partings(run))?;
        let mut explanation = describe::mismatch(&parting, is_blamed, drawn);
        let cells = parting.wrong_cells().into_iter();
        let board = deciding::WrongBoard {
            id: &parting.overlay().own.id,
            cells: cells.map(|cell| parting.subscripts(cell)).collect(),
            steps: parting.suspect_steps(),
        };
        let chosen = deciding::of_board(drawn.trace, drawn.outline, &board);
        self.subject.put_lines(&mut explanation, chosen);
        Some(explanation)
    }

    fn drawn(&self, run: usize) -> DrawnRun<'_> {
        DrawnRun {
            input: &self.inputs[run],
            trace: &self.recordings[run].trace,
            outline: &self.probed.outline,
        }
    }

    /// The explanation when no board is shown to differ: an endless loop, a wrong answer from right
    /// boards, or else only the boards.
    fn without_difference(&self, evidence: &Evidence) -> Explanation {
        let drawn = self.drawn(FAILING);
        let input = drawn.input;
        // Beside frames, a table that never was the input would pass for the problem's board.
        let main = replay::main_board(evidence.own, &input.shape);
        let main = main.filter(|main| input.playthrough.is_none() || main.variable.holds_input());
        if self.answers[FAILING].is_wrong() {
            match evidence.right_boards(FAILING) {
                Ok(pairing) => {
                    let mut explanation = describe::agreement(pairing, drawn);
                    let id = &pairing.overlay.own.id;
                    let chosen = deciding::of_answer(drawn.trace, drawn.outline, id);
                    self.subject.put_lines(&mut explanation, chosen);
                    return explanation;
                }
                Err(objection) => {
                    log::debug!("The boards are not called right, because {objection}.")
                }
            }
        }

        let paired = evidence.closest(FAILING);
        let mut explanation = match (paired, main) {
            (Some(pairing), _) => describe::side_by_side(pairing, drawn),
            (None, Some(main)) => Explanation {
                own_boards: main.captured(drawn.trace, drawn.outline),
                ..input.frames_alone()
            },
            (None, None) => input.frames_alone(),
        };
        if let Some(repeated_lines) = self.endless_loop(evidence, main)
            && let Some(last) = explanation.replay().last()
        {
            let board = last.board.clone();
            explanation.finding = Finding::NeverStops { board };
            explanation.lines = self.subject.source_lines(repeated_lines);
            return explanation;
        }
        // One lone board says nothing that the input does not.
        if explanation.replay().len() < 2 {
            explanation.own_boards = OwnBoards::Unseen;
        }
        if explanation.frames.last().is_some_and(FramePair::agrees) {
            let note = Some(msg!(reason_same_here));
            return explanation.withheld_with_note(Reason::Unproven, note);
        }
        let reason = match (&explanation.own_boards, paired) {
            (OwnBoards::Unseen, None) if explanation.frames.is_empty() => {
                return super::no_board("no board of the file changes, and none is paired");
            }
            (OwnBoards::Unseen, None) => Reason::NotFound,
            (_, Some(_)) => Reason::Unproven,
            _ if self.references.iter().any(TracedVariable::ever_changes) => Reason::Unmatched,
            _ => Reason::NoReference,
        };
        explanation.withheld(self.subject.reason(reason))
    }

    /// The first few of the outermost lines that the failing run repeats for ever. A program that
    /// is merely slow must not be called endless, so none of its tables may take a new value while
    /// it repeats them. `None` if the file was not stopped, or is not shown to be endless.
    fn endless_loop(&self, evidence: &Evidence, main: Option<MainBoard>) -> Option<Vec<usize>> {
        self.probed.stop_after?;
        let trace = &self.recordings[FAILING].trace;
        let main = main?;
        let Some(endless) = lines::endless_loop(trace, main.history.area.size()) else {
            log::debug!("The file is not called endless: it was not seen to repeat itself.");
            return None;
        };
        let board_moves = main.history.first_seen(main.history.last_state()) > endless.since;
        let mut variables = evidence.own.iter();
        if board_moves || variables.any(|each| lines::moves_on(trace, &each.id, endless.since)) {
            log::debug!("The file is not called endless, because a table still changes.");
            return None;
        }
        Some(endless.lines)
    }
}

/// The tables that change, for the debug log.
fn changing(variables: &[TracedVariable]) -> String {
    let mut names = Vec::new();
    for each in variables.iter().filter(|each| each.ever_changes()) {
        let kind = if each.holds_input() {
            "the input"
        } else {
            "a table"
        };
        names.push(format!("`{}` ({:?}, {kind})", each.id, each.part));
    }
    names.join(", ")
}
