//! Explains a failure: reduces its input, gets the submission's own boards, and finds where they
//! leave the reference's. Nothing here can change a verdict, and when unsure it says `unknown`.
//!
//! `framed` compares them with frames that the reference prints, and `paired` with boards that it merely holds.
//! `mended` compares the submission with a copy of itself that is right.

pub mod deciding;
mod framed;
pub mod mended;
mod paired;
mod probed;
mod reduce;
mod replay;

use crate::execute::Runner;
use crate::grading::{FailingInput, Grader, KEPT_WEIGHT, attempt};
use crate::language::BuildMode;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::explanation::{Explanation, Finding, Reason};
use crate::model::results::CaseResult;
use crate::model::source_line::SourceLine;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use deciding::Source;
use probed::Detail;

pub use reduce::reduce;

/// Printing is slow, so it is first watched briefly. Reading a large input takes the longer watch.
const STATEMENTS_OF_A_PRINTER: [usize; 2] = [2_000, 100_000];

/// A file that failed.
pub struct Subject<'a> {
    pub grader: &'a Grader<'a>,
    pub runner: &'a Runner,
    pub failing: FailingInput,
    /// The file's, on the cases that it ran.
    pub results: &'a [CaseResult],
    /// All of the problem's.
    pub cases: &'a [Case],
    pub jobs: usize,
}

/// The part of an explanation that is about boards.
#[derive(Default)]
struct Boards {
    explanation: Explanation,
    /// The input that it is about, if the failing one showed nothing and this one does.
    instead: Option<FailingInput>,
}

/// With the input that the explanation is about.
pub fn explain(subject: Subject) -> (FailingInput, Explanation) {
    let Boards {
        explanation,
        instead,
    } = match subject.verdict() {
        Verdict::OutputLimit => printing_lines(&subject),
        _ => framed::boards(&subject).unwrap_or_else(|| paired::boards(&subject)),
    };
    let mistakes = subject
        .grader
        .problem
        .mistakes_like(subject.cases, subject.results)
        .unwrap_or_default();
    let language = subject.runner.program.source.language;
    let lacks_probes = explanation.reason == Some(Reason::NotProbed)
        && !subject
            .runner
            .program
            .source
            .runtime
            .has_mode(BuildMode::Capture);
    let note = explanation
        .note
        .or(lacks_probes.then(|| msg!(language_not_probed, language = language.name)));
    let (other_case, failing) = (instead.is_some(), instead.unwrap_or(subject.failing));
    let explanation = Explanation {
        case: failing.case.clone(),
        other_case,
        input: Some(failing.input.abridged(KEPT_WEIGHT)),
        expected: failing.attempt.expected.clone(),
        actual: failing.attempt.actual.clone(),
        mistakes: mistakes.iter().map(|mistake| mistake.id()).collect(),
        hints: mistakes
            .iter()
            .map(|mistake| mistake.hint.clone())
            .collect(),
        note: note.or(explanation.reason.and_then(Reason::note)),
        ..explanation
    };
    (failing, explanation)
}

/// For a file that prints too much, the lines that do are worth more than any board.
fn printing_lines(subject: &Subject) -> Boards {
    let Subject {
        grader,
        runner,
        failing,
        ..
    } = subject;
    let (rebuilt, outline) = (
        runner.rebuilt(BuildMode::Capture),
        probed::outline(&runner.program.source),
    );
    let lines = STATEMENTS_OF_A_PRINTER.into_iter().find_map(|statements| {
        let detail = Detail {
            side: 1,
            is_deep: true,
            stop_after: Some(statements),
        };
        let record = probed::record(
            grader,
            rebuilt.as_ref()?,
            &failing.input,
            &subject.answer()?,
            detail,
        )?;
        Some(
            Source {
                trace: &record.recording().trace,
                outline: &outline,
            }
            .printing(),
        )
        .filter(|it| !it.is_empty())
    });
    let lines = subject.source_lines(lines.unwrap_or_default());
    Boards::unknown(
        Reason::PrintsTooMuch,
        Explanation {
            lines,
            ..Explanation::default()
        },
    )
}

/// The reference's answer, and its boards on the way if it has any.
pub fn played(
    grader: &Grader,
    input: &Input,
    cases: &[Case],
    jobs: usize,
) -> Result<(Value, Option<Explanation>)> {
    let (answer, frames) = grader.reference.play(input)?;
    let printed = framed::reference_only(grader.problem, input, &frames);
    let captured = || paired::reference_only(grader, input, &answer, cases, jobs);
    let boards = if frames.is_empty() {
        captured()
            .filter(|it| printed.is_none() || !it.frames.is_empty())
            .or(printed)
    } else {
        printed
    };
    Ok((answer, boards))
}

impl Subject<'_> {
    fn verdict(&self) -> Verdict {
        self.failing.attempt.verdict
    }

    /// The right answer to the failing input, whole.
    fn answer(&self) -> Option<Value> {
        let kept = self.failing.attempt.expected.clone();
        kept.filter(|answer| answer.weight() < KEPT_WEIGHT / 2)
            .or_else(|| self.grader.reference.solve(&self.failing.input).ok())
    }

    fn verdict_on(&self, case: &Case) -> Option<Verdict> {
        self.results
            .iter()
            .find(|result| *result.name == case.name)
            .map(|result| result.verdict)
    }

    /// How the file itself does on another case, if it was judged on that and failed in the same way.
    fn failure_on(&self, name: &str, input: &Input, answer: &Value) -> Option<FailingInput> {
        self.results.iter().find(|result| *result.name == *name)?;
        let attempt = Some(attempt(self.grader, self.runner, input, answer))
            .filter(|it| it.verdict == self.verdict())?;
        Some(FailingInput {
            case: name.into(),
            input: input.clone(),
            attempt,
            is_reduced: false,
        })
    }

    fn source_lines(&self, numbers: Vec<usize>) -> Vec<SourceLine> {
        numbers
            .into_iter()
            .filter_map(|number| SourceLine::of(self.runner.program.source.text(), number))
            .collect()
    }

    /// Why nothing is claimed. A run that broke off is reason enough.
    fn reason(&self, otherwise: Reason) -> Reason {
        match self.verdict() {
            Verdict::WrongAnswer => otherwise,
            Verdict::RuntimeError => Reason::Crashed,
            _ => Reason::Stopped,
        }
    }
}

impl Boards {
    fn unknown(reason: Reason, explanation: Explanation) -> Self {
        Self {
            explanation: Explanation {
                finding: Finding::Unknown,
                reason: Some(reason),
                ..explanation
            },
            instead: None,
        }
    }
}
