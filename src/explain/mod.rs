//! Explains a failure by showing where the submission's own board first leaves the right one.
//!
//! A typical result is "Your `sand` first differs from the reference's at step 1: `sand[0][0]` is
//! 4, and should be 3", with both boards and the lines that wrote them. The work has four parts:
//!
//! 1. `reduce` shrinks the failing input until a person can follow it. Callers run it themselves,
//!    before [`explain`].
//! 2. `probed` runs a copy of the submission with *probes*, which record its variables before each
//!    statement, and `crate::trace` reads boards from the record. A submission that prints its own
//!    boards may need no probes.
//! 3. `boards` compares those boards with a reference's. Once a small edit has made the submission
//!    pass, `mended` compares them with its own, for `judge hint`.
//! 4. `deciding` chooses the source lines behind a finding, and `replay` lists the submission's
//!    boards.
//!
//! A file that is too slow, or needs too much memory, is explained by `cost`.
//!
//! Right programs differ in how they hold a board, so a difference is not yet a mistake, and
//! blaming a right board is worse than saying nothing. A difference is blamed only with proof.
//! When a rule withholds one, the debug log has the objection. Nothing here can change a verdict.

mod boards;
pub mod cost;
pub mod deciding;
pub mod mended;
mod probed;
mod reduce;
mod replay;
mod subject;

use crate::grading::FailingInput;
use crate::model::explanation::{Explanation, KnownMistake, Reason};
use crate::model::verdict::Verdict;
use cost::Cost;
use probed::{Coverage, ProbedCopy};

pub use boards::played;
pub use probed::trace_of;
pub use reduce::reduce;
pub use subject::Subject;

/// After how many statements to stop a file that prints too much. Printing is slow, so a short run
/// comes first. The longer run is for a file that reads a large input before it prints.
const STATEMENTS_TO_FIND_PRINTS: [usize; 2] = [2_000, 100_000];

/// Why a rule of evidence forbids a claim, as a sentence for the debug log.
type WithheldBecause = &'static str;

/// The result of comparing the boards.
struct BoardAnalysis {
    /// The finding, boards and lines. The input and the known mistakes are not filled in yet.
    explanation: Explanation,
    /// Another failing input, if no board differs on the subject's own and one does on this. With
    /// `None`, the explanation is about the subject's own input.
    other_input: Option<FailingInput>,
}

impl From<Explanation> for BoardAnalysis {
    fn from(explanation: Explanation) -> Self {
        Self {
            explanation,
            other_input: None,
        }
    }
}

/// Explains a failure. The input that comes back is the one that the explanation is about, which
/// may be another than the subject's. `cost` is known if the file met its limit of time or memory.
pub fn explain(subject: &Subject, cost: Option<&Cost>) -> (FailingInput, Explanation) {
    let analysis = match subject.verdict() {
        Verdict::OutputLimit => printing_lines(subject).into(),
        _ if cost.is_some_and(|cost| cost.is_due_to_size) => {
            log::debug!("No board is compared, because the file met a limit for its input's size.");
            Explanation::default().withheld(Reason::NoBoard).into()
        }
        _ => boards::analyse(subject),
    };
    let mut explanation = analysis.explanation;
    let problem = subject.grader.problem;
    let mistakes = problem.mistakes_like(subject.cases, subject.results);
    for mistake in mistakes.unwrap_or_default() {
        explanation.mistakes.push(KnownMistake {
            id: mistake.id(),
            hint: mistake.hint.clone(),
        });
    }
    explanation.other_case = analysis.other_input.is_some();
    let failing = analysis
        .other_input
        .unwrap_or_else(|| subject.failing.clone());
    let explanation = subject::with_input_and_answers(&failing, explanation);
    (failing, explanation)
}

/// For a file that prints too much, the lines that print say more than any board.
fn printing_lines(subject: &Subject) -> Explanation {
    log::debug!("No board is compared, because the file printed too much.");
    let mut explanation = Explanation::default().withheld(Reason::PrintsTooMuch);
    let may_be_endless = true;
    let Some(mut probed) = ProbedCopy::of(subject.grader, subject.runner, may_be_endless) else {
        return explanation;
    };
    let Some(answer) = subject.answer() else {
        return explanation;
    };
    for statements in STATEMENTS_TO_FIND_PRINTS {
        probed.stop_after = Some(statements);
        // Only the lines that ran matter here, so as little of each array as possible is recorded.
        let side = 1;
        let input = &subject.failing.input;
        let record = probed.record(input, &answer, side, Coverage::AllStatements);
        let lines = deciding::printing(&record.recording().trace, &probed.outline);
        if !lines.is_empty() {
            explanation.lines = subject.source_lines(lines);
            break;
        }
    }
    explanation
}
