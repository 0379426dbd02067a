//! Makes the `[input]` table from the statement's prose.

use std::collections::HashSet;

use regex::regex;

use super::format::Format;
use super::page::SavedPage;
use crate::import::statements::constraints::text::{normalised, sentences, without_asides};
use crate::import::statements::constraints::{self, Reading, Statement, wording};
use crate::import::statements::stdio::Sample;
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Param, Schema, Tests, TextLayout};

/// The table and what is left unread, if the whole format was understood and the samples have it.
pub fn read(page: &SavedPage, samples: &[Sample]) -> Option<(Schema, Vec<String>)> {
    let format = Format::read(&page.lines(&["입력"]))?;
    let story = page.lines(&["문제 설명", "문제", "출력", "힌트", "노트"]);
    let lines = [
        format.constraints.clone(),
        page.lines(&["제한"]),
        bounds_in(&story, &format),
    ]
    .concat();
    let inferred: Vec<String> = format
        .names
        .params
        .iter()
        .map(|param| param.name.clone())
        .collect();
    let read = |examples: &[Input]| {
        let (names, given) = (format.names.clone(), format.facts.clone());
        let Reading { params, unread, .. } = constraints::read(Statement {
            names,
            inferred: &inferred,
            given,
            constraints: &lines,
            story: &story,
            examples,
        });
        Some((laid_out(params, &format)?, unread))
    };
    // The first reading gives the shape, by which the samples are parsed for the second.
    let (shape, _) = read(&[])?;
    let texts: Vec<Input> = samples
        .iter()
        .map(|sample| Input::Text(sample.input.clone()))
        .collect();
    let examples: Vec<Vec<Input>> = texts
        .iter()
        .map(|text| tests_in(text, &shape, &format))
        .collect::<Option<_>>()?;
    let (schema, mut unread) = read(&examples.concat())?;
    // With no sample to show otherwise, an unread sentence may tell of more input, and an unbounded name be a string.
    let in_section: HashSet<&String> = format.constraints.iter().collect();
    let is_sure = schema
        .params
        .iter()
        .all(|param| param.missing_bounds().is_empty())
        && !unread.iter().any(|line| {
            in_section.contains(line)
                && regex!("주어[진집]|입력[된됩]").is_match(line)
                && !wording::promises(line)
        });
    unread.extend(answer_limits(page));
    let fits = texts.iter().all(|text| schema.check(text).is_ok());
    (fits && (is_sure || !samples.is_empty())).then_some((schema, unread))
}

/// The story's comparisons that name a part of the input, such as `N(1 ≤ N ≤ 100)개의 집`.
fn bounds_in(story: &[String], format: &Format) -> Vec<String> {
    let is_bound = |text: &String| {
        text.contains(['≤', '<', '≥', '>', '≠'])
            && !text.contains("<-")
            && !format.names.mentioned(text).is_empty()
    };
    let parts = |sentence: &str| {
        let (main, asides) = without_asides(sentence);
        asides.into_iter().chain([main])
    };
    story
        .iter()
        .flat_map(|line| {
            sentences(&normalised(line))
                .into_iter()
                .flat_map(parts)
                .collect::<Vec<_>>()
        })
        .filter(is_bound)
        .collect()
}

/// `정답은 2^31보다 작다` promises something of the input.
fn answer_limits(page: &SavedPage) -> Vec<String> {
    let limits = regex!(
        r"(답|결과|값|합|수)[은는이가] .*(작|크|이하|미만|이내|범위|넘지|넘어가지|정수형|비트|int)[^.]*(같|작|이|입|않|있|하|된|됩)(습?니|는)?다"
    );
    let lines = page.lines(&["문제 설명", "문제", "출력"]);
    let is_limit = |sentence: &&str| {
        limits.is_match(sentence)
            && regex!("[0-9]|int").is_match(sentence)
            && !regex!("오차|면 |수 있").is_match(sentence)
    };
    lines
        .iter()
        .flat_map(|line| sentences(line))
        .filter(is_limit)
        .map(String::from)
        .collect()
}

fn laid_out(mut params: Vec<Param>, format: &Format) -> Option<Schema> {
    let mut layout = TextLayout {
        lines: format.lines.clone(),
        tests: None,
    };
    if format.has_tests {
        let Param {
            min: Some(Bound::Int(min)),
            max: Some(Bound::Int(max)),
            ..
        } = params.remove(0)
        else {
            return None;
        };
        layout.lines.remove(0);
        layout.tests = Some(Tests {
            min: min.try_into().ok()?,
            max: max.try_into().ok()?,
            end: None,
        });
    }
    Some(Schema {
        params,
        layout: Some(layout),
    })
    .filter(|schema| schema.fault().is_none())
}

/// Each test of a sample, with a value for every name of the format.
fn tests_in(text: &Input, shape: &Schema, format: &Format) -> Option<Vec<Input>> {
    let tests = shape.read(text).ok()?;
    let count = format.has_tests.then_some(Value::Int(tests.len() as i64));
    let all = Schema::of_function(format.names.params.clone());
    Some(
        tests
            .iter()
            .map(|test| all.input(count.iter().chain(test.arguments()).cloned()))
            .collect(),
    )
}
