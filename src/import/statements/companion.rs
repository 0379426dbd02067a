//! The JSON that Competitive Companion sends, which the cph extension saves as `.prob`.

use std::path::Path;

use regex::regex;
use serde::Deserialize;

use super::stdio::{self, Sample};
use crate::files;
use crate::import::draft::Draft;
use crate::import::limits;
use crate::import::manifest::ManifestDraft;
use crate::language::Source;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MIB};
use crate::problem::MANIFEST;
use crate::site::{BAEKJOON, SWEA, SiteProblem, links_in};
use crate::text;

const MAX_BYTES: u64 = 8 * MIB;
const MAX_SLUG_CHARS: usize = 48;

/// A runtime alone needs more than some judges allow, in seconds and MiB.
const MIN_TIME: f64 = 0.5;
const MIN_MEMORY: u64 = 64;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Task {
    name: String,
    url: Option<String>,
    interactive: Option<bool>,
    /// Milliseconds.
    time_limit: Option<f64>,
    /// Megabytes.
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

pub fn has_extension(path: &Path) -> bool {
    let name = files::meant_name(path);
    name.ends_with(".json") || name.ends_with(".prob")
}

pub fn identify(path: &Path) -> Option<String> {
    let task = has_extension(path).then(|| Task::read(path).ok())??;
    task.on_site()
        .map(|problem| problem.id())
        .or_else(|| slug(&task.name))
}

pub fn draft(path: &Path, solution: Option<Source>) -> Result<Draft> {
    let task = Task::read(path)?;
    let name = text::clip(&task.name, 60);
    if task.interactive == Some(true) {
        return Err(Error::input(
            msg!(interactive_problem, name),
            msg!(stdio_problem_fix),
        ));
    }
    if task
        .input
        .iter()
        .chain(&task.output)
        .any(|stream| !["stdin", "stdout"].contains(&&*stream.r#type))
    {
        return Err(Error::input(
            msg!(file_io_problem, name),
            msg!(stdio_problem_fix),
        ));
    }
    let mut draft = Draft::default();
    let mut samples = Vec::new();
    for (test, number) in task.tests.iter().zip(1..) {
        // cph keeps a test whose answer was never typed.
        match test.output.trim() {
            "" => draft.guess(msg!(sample_without_answer, number)),
            _ => samples.push(Sample::new(&test.input, &test.output)),
        }
    }
    stdio::add_samples(&mut draft, &samples);
    let has_decimals = samples.iter().any(|sample| {
        regex!(r"(^|\s)-?[0-9]*\.[0-9]+([eE][-+]?[0-9]+)?\s").is_match(&sample.output)
    });
    if has_decimals {
        return Err(Error::input(
            msg!(companion_decimals, name),
            msg!(several_answers_fix),
        ));
    }
    draft.guess(msg!(pair_usual_checker));
    let stated = |limit: Option<f64>| limit.filter(|limit| *limit > 0.0);
    let time =
        stated(task.time_limit).map_or(Limits::DEFAULT.time, |time| (time / 1000.0).max(MIN_TIME));
    let memory = stated(task.memory_limit).map_or(Limits::DEFAULT.memory, |it| {
        (it.ceil() as u64).max(MIN_MEMORY)
    });
    let on_site = task.on_site();
    let site = on_site.as_ref().map(|problem| problem.site);
    let limits = limits::keys(site, time, memory);
    if !limits.is_empty() && site != Some(&BAEKJOON) {
        draft.guess(msg!(slower_languages));
    }
    let manifest = ManifestDraft {
        title: task.name.clone(),
        aliases: on_site.iter().map(SiteProblem::alias).collect(),
        url: task.url,
        reference: solution.map(|source| draft.add_program("reference", &source)),
        limits,
        ..ManifestDraft::default()
    };
    draft.add(MANIFEST, manifest.text());
    Ok(draft)
}

impl Task {
    fn read(path: &Path) -> Result<Self> {
        let task: Self =
            serde_json::from_str(&files::read_text(path, MAX_BYTES)?).map_err(|error| {
                let cause = text::clip(&error.to_string(), 120);
                Error::input(msg!(companion_invalid, cause), msg!(companion_invalid_fix))
                    .within(text::path(path))
            })?;
        Ok(Self {
            name: text::composed(task.name.trim()),
            ..task
        })
    }

    fn on_site(&self) -> Option<SiteProblem> {
        let url = self.url.as_deref()?;
        if !url.contains(SWEA.domain) {
            return links_in(url).into_iter().next();
        }
        // SWEA's links hold an opaque key, and its titles begin with the number.
        Some(SiteProblem::new(
            &SWEA,
            &regex!(r"^([0-9]{1,9})\.").captures(&self.name)?[1],
        ))
    }
}

fn slug(name: &str) -> Option<String> {
    let name: String = name.to_lowercase().chars().take(MAX_SLUG_CHARS).collect();
    let words: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    (!words.is_empty()).then(|| words.join("-"))
}

#[cfg(test)]
mod tests {
    use crate::import::statements::identify;

    #[test]
    fn a_saved_file_is_known_by_its_site_or_its_name() {
        let task =
            |name: &str, url: &str| format!(r#"{{"name": "{name}", "url": "{url}", "tests": []}}"#);
        let readme =
            |url: &str| format!("# [Gold V] 합 - 77 \n\n[문제 링크]({url}) \n\nhttps://boj.kr/5");
        let folder = tempfile::tempdir().unwrap();
        for (file, contents, id) in [
            (
                "a.json",
                task("합", "https://www.acmicpc.net/problem/77"),
                Some("baekjoon-77"),
            ),
            (
                ".a.prob",
                task("Sum", "https://leetcode.com/problems/a-sum/description/"),
                Some("leetcode-a-sum"),
            ),
            (
                "a.json",
                task("77. [연습] 합", "https://swexpertacademy.com/main?id=AV"),
                Some("swea-77"),
            ),
            (
                "a.json",
                task("B. Nuts & 도토리!", "https://example.org/1"),
                Some("b-nuts-도토리"),
            ),
            ("package.json", r#"{"name": "site"}"#.into(), None),
            (
                "README.md",
                readme("https://www.acmicpc.net/problem/77"),
                Some("baekjoon-77"),
            ),
            (
                "README.md",
                readme("https://school.programmers.co.kr/learn/courses/30/lessons/77"),
                Some("programmers-77"),
            ),
            (
                "README.md",
                readme("https://swexpertacademy.com/main"),
                None,
            ),
            (
                "README.md",
                "# 스터디\n\nhttps://www.acmicpc.net/problem/77".into(),
                None,
            ),
        ] {
            let path = folder.path().join(file);
            std::fs::write(&path, &contents).unwrap();
            assert_eq!(
                identify(&path).map(|names| names.id).as_deref(),
                id,
                "{contents}"
            );
        }
    }
}
