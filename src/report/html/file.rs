//! One file's page, arranged for the templates.

use std::cmp::Reverse;

use serde::Serialize;

use super::replay::Replay;
use crate::messages::{Locale, Message, msg};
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
    title: String,
    /// A sentence for a list of failures.
    gist: String,
    counts: bool,
    passed: usize,
    score: Option<String>,
    fraction: Option<String>,
    usage: Option<Usage>,
    message: Option<String>,
    failure: Option<FailingCase>,
    explanation: Option<ExplanationView>,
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
    blocks: Vec<(String, String)>,
    difference: Option<Difference>,
    message: Option<String>,
    line: Option<SourceLine>,
    left_out_heading: String,
    left_out: Vec<SourceLine>,
}

#[derive(Serialize)]
struct ExplanationView {
    finding: Option<String>,
    replay: Option<Replay>,
    counts: Option<String>,
    lines_heading: String,
    lines: Vec<SourceLine>,
    mistakes_heading: String,
    mistakes: Vec<(String, String)>,
}

impl FilePage {
    pub fn of(
        number: usize,
        result: &FileResult,
        (member, problem): (usize, usize),
        counts: bool,
        sandbox: Protection,
        locale: Locale,
    ) -> Self {
        let words = |message: Message| message.render(locale);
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
            title: result.verdict.title().render(locale),
            gist: gist(result, locale),
            counts,
            passed: result.passed,
            fraction: summary::fraction(result),
            usage: score.is_some().then(|| Usage::of(result, locale)),
            score: score.map(words),
            message: result.message.clone().map(words),
            failure: result.failure.as_ref().map(|failure| FailingCase::of(failure, explanation, locale)),
            explanation: explanation.map(|explanation| ExplanationView::of(explanation, locale)),
            failed_cases: result.failed_cases().take(MAX_FAILED_CASES).map(row).collect(),
            notes: wording::notes(result).into_iter().map(words).collect(),
            provenance: words(summary::provenance(result, sandbox)),
            rerun: result.rerun.clone(),
        }
    }

    /// Accepted files first, the fastest leading, and then those that came closest.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.verdict != Verdict::Accepted, Reverse(self.passed), self.usage.as_ref().map(|usage| usage.ms))
    }
}

fn gist(result: &FileResult, locale: Locale) -> String {
    let message =
        result.message.as_ref().and_then(|message| Some(text::clip(message.render(locale).lines().next()?, 160)));
    let finding = || wording::finding(result.explanation.as_ref()?);
    message.unwrap_or_else(|| finding().unwrap_or_else(|| summary::verdict(result)).render(locale))
}

impl Usage {
    fn of(result: &FileResult, locale: Locale) -> Self {
        let (cases, slowest) = (&result.cases, result.slowest_ms());
        let failed = |case: &CaseResult| case.verdict.is_failure();
        let bar = |cases: &[CaseResult]| {
            let case = cases.iter().max_by(|a, b| failed(a).cmp(&failed(b)).then(a.cpu_ms.total_cmp(&b.cpu_ms)))?;
            let label = format!("{}: {}, {:.1} ms", name(&case.name), case.verdict.code(), case.cpu_ms);
            Some((case.verdict, (case.cpu_ms / slowest * 100.0) as u8, label))
        };
        Self {
            sentence: wording::usage(result).render(locale),
            ms: slowest.ceil() as u64,
            mib: result.peak_mib(),
            bars: cases.chunks(cases.len().div_ceil(MAX_BARS).max(1)).filter_map(bar).collect(),
        }
    }
}

impl FailingCase {
    fn of(failure: &Failure, explanation: Option<&Explanation>, locale: Locale) -> Self {
        let words = |message: Message| message.render(locale);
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
            Some((msg!(label_input), input)),
            answer(msg!(label_expected), &failure.expected),
            answer(msg!(label_got), &failure.actual),
            wording::prints(failure).map(|prints| (msg!(label_printed), block(prints))),
        ];
        Self {
            sentence: words(wording::failing_case(failure, explanation)),
            blocks: blocks.into_iter().flatten().map(|(label, text)| (words(label), text)).collect(),
            answers: answers.map(words),
            difference: failure.difference.as_ref().map(|difference| wording::difference(difference, locale)),
            message: failure.message.clone().map(words),
            line: failure.line.clone(),
            left_out_heading: words(wording::left_out_heading()),
            left_out: failure.left_out.clone(),
        }
    }
}

fn block(text: &str) -> String {
    text::excerpt(&text.lines().map(text::visible).collect::<Vec<_>>().join("\n"), MAX_TEXT_LINES)
}

impl ExplanationView {
    fn of(explanation: &Explanation, locale: Locale) -> Self {
        let words = |message: Message| message.render(locale);
        let hints = explanation.hints.iter().cloned().map(words).chain(std::iter::repeat(String::new()));
        Self {
            finding: wording::finding(explanation).map(words),
            replay: Replay::of(explanation, locale),
            counts: wording::counts(explanation).or(wording::wrong_cell(explanation)).map(words),
            lines_heading: words(wording::lines_heading(explanation)),
            lines: explanation.lines.clone(),
            mistakes_heading: words(wording::mistakes_heading(explanation)),
            mistakes: explanation.mistakes.iter().cloned().zip(hints).collect(),
        }
    }
}
