//! One file's page, arranged for the templates.

use std::cmp::Reverse;

use serde::Serialize;

use super::replay::Replay;
use crate::model::explanation::Explanation;
use crate::model::results::{CaseResult, Difference, Failure, FileResult, Protection};
use crate::model::source_line::SourceLine;
use crate::model::text;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::report::summary::{self, name};
use crate::report::wording;

const MAX_TEXT_LINES: usize = 40;
const MAX_SHOWN_WEIGHT: usize = 2000;
const MAX_FAILED_CASES: usize = 20;
/// With more cases than this, a bar of the chart stands for several.
const MAX_BARS: usize = 120;

#[derive(Serialize)]
pub struct FilePage {
    id: String,
    path: String,
    member: usize,
    problem: usize,
    language: String,
    verdict: Verdict,
    mark: char,
    title: &'static str,
    /// A sentence for a list of failures.
    gist: String,
    counts: bool,
    passed: usize,
    score: Option<String>,
    fraction: Option<String>,
    usage: Option<Usage>,
    message: Option<String>,
    failure: Option<FailingCase>,
    explanation: Option<Findings>,
    /// The name, verdict, expected and actual answer of the first few.
    failed_cases: Vec<[String; 4]>,
    notes: Vec<String>,
    provenance: String,
    rerun: Option<String>,
}

#[derive(Serialize)]
struct Usage {
    sentence: String,
    ms: u64,
    mib: u64,
    /// Each bar's verdict, height in percent, and label.
    bars: Vec<(Verdict, u8, String)>,
}

#[derive(Serialize)]
struct FailingCase {
    sentence: String,
    answers: Option<String>,
    /// Labelled texts: the input, and answers too long for a sentence.
    blocks: Vec<(&'static str, String)>,
    difference: Option<Difference>,
    message: Option<String>,
    line: Option<SourceLine>,
    left_out_heading: &'static str,
    left_out: Vec<SourceLine>,
}

#[derive(Serialize)]
struct Findings {
    finding: Option<String>,
    replay: Option<Replay>,
    counts: Option<String>,
    lines_heading: &'static str,
    lines: Vec<SourceLine>,
    mistakes_heading: &'static str,
    mistakes: Vec<(String, String)>,
}

impl FilePage {
    pub fn of(
        number: usize,
        result: &FileResult,
        (member, problem): (usize, usize),
        counts: bool,
        sandbox: Protection,
    ) -> Self {
        let (score, explanation) = (wording::score(result), result.explanation.as_ref());
        let brief = |answer: &Option<Value>| answer.as_ref().map(Value::brief).unwrap_or_default();
        let row = |case: &CaseResult| {
            [name(&case.name), case.verdict.code().into(), brief(&case.expected), brief(&case.actual)]
        };
        Self {
            id: format!("file-{number}"),
            path: name(&result.path),
            member,
            problem,
            language: name(&result.language),
            verdict: result.verdict,
            mark: result.verdict.mark(),
            title: result.verdict.title(),
            gist: gist(result),
            counts,
            passed: result.passed,
            fraction: summary::fraction(result),
            usage: score.is_some().then(|| Usage::of(result)),
            score,
            message: result.message.clone(),
            failure: result.failure.as_ref().map(|failure| FailingCase::of(failure, explanation)),
            explanation: explanation.map(Findings::of),
            failed_cases: result.failed_cases().take(MAX_FAILED_CASES).map(row).collect(),
            notes: wording::notes(result),
            provenance: summary::provenance(result, sandbox),
            rerun: result.rerun.clone(),
        }
    }

    /// Accepted files first, the fastest leading, and then those that came closest.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.verdict != Verdict::Accepted, Reverse(self.passed), self.usage.as_ref().map(|usage| usage.ms))
    }
}

fn gist(result: &FileResult) -> String {
    let message = result.message.as_ref().and_then(|message| Some(text::clip(message.lines().next()?, 160)));
    let finding = || wording::finding(result.explanation.as_ref()?);
    message.or_else(finding).unwrap_or_else(|| summary::verdict(result))
}

impl Usage {
    fn of(result: &FileResult) -> Self {
        let (cases, slowest) = (&result.cases, result.slowest_ms());
        let failed = |case: &CaseResult| case.verdict.is_failure();
        let bar = |cases: &[CaseResult]| {
            let case = cases.iter().max_by(|a, b| failed(a).cmp(&failed(b)).then(a.cpu_ms.total_cmp(&b.cpu_ms)))?;
            let label = format!("{}: {}, {:.1} ms", name(&case.name), case.verdict.code(), case.cpu_ms);
            Some((case.verdict, (case.cpu_ms / slowest * 100.0) as u8, label))
        };
        Self {
            sentence: wording::usage(result),
            ms: slowest.ceil() as u64,
            mib: result.peak_mib(),
            bars: cases.chunks(cases.len().div_ceil(MAX_BARS).max(1)).filter_map(bar).collect(),
        }
    }
}

impl FailingCase {
    fn of(failure: &Failure, explanation: Option<&Explanation>) -> Self {
        let answers = wording::answers(failure);
        let answer = |label, answer: &Option<Value>| match (answer.as_ref()?, &failure.input) {
            _ if answers.is_some() => None,
            (Value::Str(output), Input::Text(_)) => Some((label, block(output))),
            (answer, _) => Some((label, answer.abridged(MAX_SHOWN_WEIGHT).to_string())),
        };
        let input = match &failure.input.abridged(MAX_SHOWN_WEIGHT) {
            Input::Text(input) => block(input),
            Input::Arguments(arguments) => {
                arguments.iter().map(|(name, value)| format!("{name} = {value}\n")).collect()
            }
        };
        let blocks = [
            Some(("Input", input)),
            answer("Expected", &failure.expected),
            answer("Got", &failure.actual),
            wording::prints(failure).map(|prints| ("It printed", block(prints))),
        ];
        Self {
            sentence: wording::failing_case(failure, explanation),
            blocks: blocks.into_iter().flatten().collect(),
            answers,
            difference: failure.difference.clone(),
            message: failure.message.clone(),
            line: failure.line.clone(),
            left_out_heading: wording::LEFT_OUT,
            left_out: failure.left_out.clone(),
        }
    }
}

fn block(text: &str) -> String {
    text::excerpt(&text.lines().map(text::visible).collect::<Vec<_>>().join("\n"), MAX_TEXT_LINES)
}

impl Findings {
    fn of(explanation: &Explanation) -> Self {
        let hints = explanation.hints.iter().cloned().chain(std::iter::repeat(String::new()));
        Self {
            finding: wording::finding(explanation),
            replay: Replay::of(explanation),
            counts: wording::counts(explanation),
            lines_heading: wording::lines_heading(explanation),
            lines: explanation.lines.clone(),
            mistakes_heading: wording::mistakes_heading(explanation),
            mistakes: explanation.mistakes.iter().cloned().zip(hints).collect(),
        }
    }
}
