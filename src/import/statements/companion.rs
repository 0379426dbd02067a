//! Drafts a problem from the JSON that Competitive Companion sends, which the editor extension cph
//! saves as `.prob`.
//!
//! The JSON has a title, a link, limits and samples, but no statement.

use std::path::Path;

use regex::regex;
use serde::Deserialize;

use super::examples::{PublishedExample, add_samples};
use crate::files;
use crate::import::draft::{Draft, DraftRequest};
use crate::import::manifest::{self, ManifestDraft};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MIB};
use crate::site::{BAEKJOON, SWEA, SiteProblem, links_in};
use crate::text;

/// A larger file is not read. A search for problems tries each JSON file, and a few samples need
/// far less.
const MAX_BYTES: u64 = 8 * MIB;
/// How much of a title goes into an id, which has to be typed.
const MAX_SLUG_CHARS: usize = 48;

/// The least limits, in seconds and MiB. A runtime alone needs more than some judges allow.
const MIN_TIME: f64 = 0.5;
const MIN_MEMORY: u64 = 64;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CompanionTask {
    name: String,
    url: Option<String>,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<CompanionTest>,
    input: Option<CompanionStream>,
    output: Option<CompanionStream>,
}

#[derive(Deserialize)]
struct CompanionTest {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct CompanionStream {
    /// `stdin`, `stdout` or some kind of file.
    r#type: String,
}

/// Whether the file's name is that of such JSON.
pub fn has_extension(path: &Path) -> bool {
    let name = files::meant_name(path);
    name.ends_with(".json") || name.ends_with(".prob")
}

/// The id for the problem in a file: its site's, or else one made from its title. `None` if the
/// file is not such JSON, or if neither gives an id.
pub fn identify(path: &Path) -> Option<String> {
    let task = CompanionTask::read(path).ok()?;
    if let Some(problem) = task.on_site() {
        return Some(problem.id());
    }
    let name: String = task
        .name
        .to_lowercase()
        .chars()
        .take(MAX_SLUG_CHARS)
        .collect();
    let words = name.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}

/// Refuses a problem that is interactive, uses files, or has decimals in its answers, for which
/// only the statement would give the tolerance.
pub fn draft(path: &Path, request: &DraftRequest) -> Result<Draft> {
    let task = CompanionTask::read(path)?;
    let name = text::clip(&task.name, 60);
    if task.interactive == Some(true) {
        let cause = msg!(interactive_problem, name);
        return Err(Error::input(cause, msg!(stdio_problem_fix)));
    }
    let mut streams = task.input.iter().chain(&task.output);
    if streams.any(|stream| !["stdin", "stdout"].contains(&&*stream.r#type)) {
        let cause = msg!(file_io_problem, name);
        return Err(Error::input(cause, msg!(stdio_problem_fix)));
    }
    let mut draft = Draft::default();
    let mut samples = Vec::new();
    for (test, number) in task.tests.iter().zip(1..) {
        if regex!(r"(^|\s)-?[0-9]*\.[0-9]+([eE][-+]?[0-9]+)?(\s|$)").is_match(&test.output) {
            let cause = msg!(companion_decimals, name);
            return Err(Error::input(cause, msg!(several_answers_fix)));
        }
        // cph keeps a test whose answer was never typed.
        match test.output.trim() {
            "" => draft.guess(msg!(sample_without_answer, number)),
            _ => samples.push(PublishedExample::of_streams(&test.input, &test.output)),
        }
    }
    add_samples(&mut draft, &samples);
    draft.guess(msg!(pair_usual_checker));

    let time = match task.time_limit {
        Some(milliseconds) if milliseconds > 0.0 => (milliseconds / 1000.0).max(MIN_TIME),
        _ => Limits::DEFAULT.time,
    };
    let memory = match task.memory_limit {
        Some(megabytes) if megabytes > 0.0 => (megabytes.ceil() as u64).max(MIN_MEMORY),
        _ => Limits::DEFAULT.memory,
    };
    let on_site = task.on_site();
    let site = on_site.as_ref().map(|problem| problem.site);
    let limits = manifest::limits_on_site(site, time, memory);
    if !limits.is_empty() && site != Some(&BAEKJOON) {
        draft.guess(msg!(slower_languages));
    }
    let reference = draft.add_reference(request.solution.as_ref());
    draft.add_manifest(ManifestDraft {
        title: task.name,
        aliases: on_site.iter().map(SiteProblem::alias).collect(),
        url: task.url,
        reference,
        limits,
        ..ManifestDraft::default()
    });
    Ok(draft)
}

impl CompanionTask {
    fn read(path: &Path) -> Result<Self> {
        let json = files::read_text(path, MAX_BYTES)?;
        let mut task: Self = serde_json::from_str(&json).map_err(|error| {
            let cause = text::clip(&error.to_string(), 120);
            let cause = msg!(companion_invalid, cause);
            Error::input(cause, msg!(companion_invalid_fix)).within(text::path(path))
        })?;
        task.name = text::composed(task.name.trim());
        Ok(task)
    }

    /// The problem on a known site that the link leads to.
    fn on_site(&self) -> Option<SiteProblem> {
        let url = self.url.as_deref()?;
        if !url.contains(SWEA.domain) {
            return links_in(url).into_iter().next();
        }
        // SWEA's links hold an opaque key, and its titles begin with the number.
        let (number, _) = self.name.split_once('.')?;
        let number: u32 = number.parse().ok()?;
        Some(SiteProblem::new(&SWEA, &number.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use crate::import::statements::identify;

    fn id_of(file: &str, contents: &str) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        std::fs::write(&path, contents).unwrap();
        identify(&path).map(|names| names.id)
    }

    #[test]
    fn a_task_is_known_by_its_site_or_its_name() {
        for (name, url, id) in [
            ("합", "www.acmicpc.net/problem/77", "baekjoon-77"),
            ("Sum", "leetcode.com/problems/a-sum/x", "leetcode-a-sum"),
            ("77. [연습] 합", "swexpertacademy.com/?id=AV", "swea-77"),
            ("B. Nuts & 도토리!", "example.org/1", "b-nuts-도토리"),
        ] {
            let task = format!(r#"{{"name": "{name}", "url": "https://{url}", "tests": []}}"#);
            assert_eq!(id_of("a.json", &task).unwrap(), id);
            assert_eq!(id_of(".a.prob", &task).unwrap(), id);
        }
        assert_eq!(id_of("package.json", r#"{"name": "site"}"#), None);
    }

    #[test]
    fn a_page_is_known_by_its_heading_and_its_first_link() {
        let id = |url: &str| {
            let page = format!("# [Gold V] 합 - 77 \n\n[링크](https://{url})\n\nhttps://boj.kr/5");
            id_of("README.md", &page)
        };
        let lesson = "school.programmers.co.kr/learn/courses/30/lessons/77";
        assert_eq!(id("www.acmicpc.net/problem/77").unwrap(), "baekjoon-77");
        assert_eq!(id(lesson).unwrap(), "programmers-77");
        assert_eq!(id("swexpertacademy.com/main"), None);
        assert_eq!(id_of("README.md", "# 스터디\n\nhttps://boj.kr/77"), None);
    }
}
