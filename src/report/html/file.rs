//! One file's page, arranged for the templates.

use serde::Serialize;

use super::Site;
use super::groups::Listed;
use super::replay::Replay;
use crate::messages::{Locale, Message, msg};
use crate::model::explanation::Explanation;
use crate::model::results::{CaseResult, Difference, Failure, FileResult};
use crate::model::source_line::SourceLine;
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::report::findings;
use crate::report::summary::{self, name};
use crate::report::{trees, wording};
use crate::text;

const MAX_TEXT_LINES: usize = 40;
const MAX_SHOWN_WEIGHT: usize = 2000;
const MAX_FAILED_CASES: usize = 20;
/// With more cases than this, a bar of the chart stands for several.
const MAX_BARS: usize = 30;

#[derive(Serialize)]
pub struct FilePage {
    file: Listed,
    sources: Option<String>,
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
    /// A digit for each bar's height, or a letter from `a` if it failed, or `-` if it was skipped.
    bars: String,
}

#[derive(Serialize)]
struct FailingCase {
    sentence: String,
    answers: Option<String>,
    before_reducing: Option<String>,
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
    pub fn of(site: &Site, result: &FileResult) -> Self {
        let locale = site.locale;
        let words = |message: Message| message.render(locale);
        let (score, explanation) = (wording::score(result), result.explanation.as_ref());
        let brief = |answer: Option<&Value>| answer.map(Value::brief).unwrap_or_default();
        let row = |case: &CaseResult| {
            [
                name(&case.name),
                case.verdict.code().into(),
                brief(case.expected.as_deref()),
                brief(case.actual.as_deref()),
            ]
        };
        Self {
            file: site.listed(result),
            sources: site.sources_of(result),
            usage: score.is_some().then(|| Usage::of(result, locale)),
            message: result.message.clone().map(words),
            failure: result
                .failure
                .as_ref()
                .map(|failure| FailingCase::of(failure, result, locale)),
            explanation: explanation.map(|explanation| ExplanationView::of(explanation, locale)),
            failed_cases: result
                .failed_cases()
                .take(MAX_FAILED_CASES)
                .map(row)
                .collect(),
            notes: wording::notes(result).into_iter().map(words).collect(),
            provenance: words(summary::provenance(result, site.report.sandbox)),
            rerun: result.rerun.clone(),
        }
    }
}

impl Usage {
    fn of(result: &FileResult, locale: Locale) -> Self {
        let (cases, slowest) = (&result.cases, result.slowest_ms());
        let failed = |case: &CaseResult| case.verdict.is_failure();
        let bar = |cases: &[CaseResult]| {
            let case = cases.iter().max_by(|a, b| {
                failed(a)
                    .cmp(&failed(b))
                    .then(a.cpu_ms.total_cmp(&b.cpu_ms))
            })?;
            let height = ((case.cpu_ms / slowest * 9.0) as u8).min(9);
            Some(char::from(match case.verdict {
                Verdict::Skipped => b'-',
                Verdict::Accepted => b'0' + height,
                _ => b'a' + height,
            }))
        };
        Self {
            sentence: wording::usage(result).render(locale),
            bars: cases
                .chunks(cases.len().div_ceil(MAX_BARS).max(1))
                .filter_map(bar)
                .collect(),
        }
    }
}

impl FailingCase {
    fn of(failure: &Failure, result: &FileResult, locale: Locale) -> Self {
        let words = |message: Message| message.render(locale);
        let answers = wording::answers(failure);
        let answer = |label, answer: &Option<Value>| match (answer.as_ref()?, &failure.input) {
            _ if answers.is_some() => None,
            (Value::Str(output), Input::Text(_)) => Some((label, block(output))),
            (answer, _) => Some((label, answer.abridged(MAX_SHOWN_WEIGHT).to_string())),
        };
        let input = match &failure.input.abridged(MAX_SHOWN_WEIGHT) {
            Input::Text(input) => block(input),
            Input::Arguments(arguments) => arguments
                .iter()
                .map(|(name, value)| format!("{name} = {value}\n"))
                .collect(),
        };
        let blocks = [
            Some((msg!(label_input), input)),
            answer(msg!(label_expected), &failure.expected),
            answer(msg!(label_got), &failure.actual),
            trees::drawn(failure, locale).map(|lines| (msg!(label_trees), lines.join("\n"))),
            wording::prints(failure).map(|prints| (msg!(label_printed), block(prints))),
        ];
        Self {
            sentence: words(findings::failing_case(failure, result.explanation.as_ref())),
            before_reducing: wording::before_reducing(result).map(words),
            blocks: blocks
                .into_iter()
                .flatten()
                .map(|(label, text)| (words(label), text))
                .collect(),
            answers: answers.map(words),
            difference: failure
                .difference
                .as_ref()
                .map(|difference| wording::difference(difference, locale)),
            message: failure.message.clone().map(words),
            line: failure.line.clone(),
            left_out_heading: words(wording::left_out_heading()),
            left_out: failure.left_out.clone(),
        }
    }
}

fn block(text: &str) -> String {
    text::excerpt(
        &text
            .lines()
            .map(text::visible)
            .collect::<Vec<_>>()
            .join("\n"),
        MAX_TEXT_LINES,
    )
}

impl ExplanationView {
    fn of(explanation: &Explanation, locale: Locale) -> Self {
        let words = |message: Message| message.render(locale);
        Self {
            finding: findings::finding(explanation).map(words),
            replay: Replay::of(explanation, locale),
            counts: findings::counts(explanation)
                .or(findings::wrong_cell(explanation))
                .map(words),
            lines_heading: words(findings::lines_heading(explanation)),
            lines: explanation.lines.clone(),
            mistakes_heading: words(findings::mistakes_heading(explanation)),
            mistakes: findings::mistakes(explanation, locale),
        }
    }
}
