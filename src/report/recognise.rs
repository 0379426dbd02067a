//! Tells a report that the judge wrote from any other file, which a new report must never replace.
//!
//! JSON is known by its keys, and HTML and XML by how they start and end. People add their own prose to Markdown, so
//! a Markdown report ends with a seal: a comment that holds a checksum of everything above it.

use std::io::{BufRead, BufReader, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::files;
use crate::model::limits::MIB;

/// Only JSON grows past this, and JSON that large is read as a stream.
const MAX_TEXT_BYTES: u64 = 256 * MIB;

/// JSON up to this size is parsed in memory, which is several times as fast.
const MAX_HELD_JSON_BYTES: u64 = 80 * MIB;

/// An upper bound on the bytes that [`sealed`] adds.
pub const SEAL_BYTES: usize = 64;

/// Whether `file` holds one whole report, in any format, and nothing else.
pub fn is_a_report(mut file: impl BufRead) -> bool {
    if file.fill_buf().is_ok_and(|start| start.starts_with(b"{")) {
        return is_our_json(file);
    }
    // A shell or an editor may have saved the report in another encoding, and that goes for JSON too.
    let mut bytes = Vec::new();
    if file.take(MAX_TEXT_BYTES).read_to_end(&mut bytes).is_err() {
        return false;
    }
    let Some(text) = files::decode(&bytes) else {
        return false;
    };
    let text = text.trim_end();
    is_html(text)
        || is_junit(text)
        || is_sealed(text)
        || serde_json::from_str(text).is_ok_and(JsonKeys::are_ours)
}

fn is_our_json(mut file: impl BufRead) -> bool {
    let mut start = Vec::new();
    let keys = match file
        .by_ref()
        .take(MAX_HELD_JSON_BYTES)
        .read_to_end(&mut start)
    {
        Err(_) => return false,
        Ok(bytes) if (bytes as u64) < MAX_HELD_JSON_BYTES => serde_json::from_slice(&start),
        Ok(_) => serde_json::from_reader(BufReader::new(start.chain(file))),
    };
    keys.is_ok_and(JsonKeys::are_ours)
}

/// The Markdown with its seal as a last line.
pub fn sealed(markdown: &str) -> String {
    let body = markdown.trim_end();
    format!("{body}\n\n{}\n", seal_of(body))
}

fn seal_of(body: &str) -> String {
    let checksum = blake3::hash(body.as_bytes()).to_hex();
    format!("<!-- judge:report {} -->", &checksum[..16])
}

fn is_sealed(text: &str) -> bool {
    text.rsplit_once('\n')
        .is_some_and(|(body, last_line)| last_line == seal_of(body.trim_end()))
}

/// The keys that tell the JSON of `grade`, `week` and `crosscheck` from another program's.
#[derive(Deserialize)]
struct JsonKeys {
    format: u32,
    sandbox: Option<String>,
    results: Option<Vec<IgnoredAny>>,
    cells: Option<Vec<IgnoredAny>>,
    fines_so_far: Option<IgnoredAny>,
    problems: Option<Vec<ProblemKeys>>,
}

#[derive(Deserialize)]
struct ProblemKeys {
    voters: Option<usize>,
    suspects: Option<IgnoredAny>,
}

impl JsonKeys {
    fn are_ours(self) -> bool {
        let has_level = matches!(
            self.sandbox.as_deref(),
            Some("full" | "partial" | "limits-only")
        );
        let is_grading = has_level && self.results.is_some();
        let is_week = self.cells.is_some() && self.fines_so_far.is_some();
        let is_crosschecked =
            |problem: &ProblemKeys| problem.voters.is_some() && problem.suspects.is_some();
        let is_crosscheck = self
            .problems
            .is_some_and(|problems| problems.iter().all(is_crosschecked));
        self.format >= 1 && (is_grading || is_week || is_crosscheck)
    }
}

fn is_html(text: &str) -> bool {
    let is_our_main = |line: &str| {
        line.starts_with("<main data-home=\"") && line.contains("\" data-no-source=\"")
    };
    text.starts_with("<!doctype html>")
        && text.ends_with("</html>")
        && text.lines().any(is_our_main)
}

/// A test suite of the user's may be called `judge` too, so the root's attributes must be exactly the judge's.
fn is_junit(text: &str) -> bool {
    const ROOT: &str = r#"<testsuites name="judge" tests="" skipped="" failures="" errors="">"#;
    let second_line = text.lines().nth(1).unwrap_or_default();
    let without_counts = second_line.replace(|digit: char| digit.is_ascii_digit(), "");
    text.starts_with("<?xml ") && without_counts == ROOT && text.ends_with("</testsuites>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_is_ours_only_while_nobody_has_added_to_it() {
        let report = sealed("# Any wording\n\n## Failures\n");
        assert!(is_a_report(report.as_bytes()));
        assert!(is_a_report(report.replace('\n', "\r\n").as_bytes()));
        for changed in [
            format!("Our rules\n\n{report}"),
            format!("{report}\nOur rules\n"),
            format!("{report}\n## Rules\n\n- Be on time\n"),
            report.replace("## Failures", "Bob was ill.\n\n## Failures"),
        ] {
            assert!(!is_a_report(changed.as_bytes()), "{changed}");
        }
    }

    #[test]
    fn another_programs_file_is_not_ours() {
        for foreign in [
            r#"{"format": 1, "results": []}"#,
            r#"{"format": 1, "problems": [{"id": 1000}]}"#,
            r#"{"format": 1, "sandbox": "full", "results": []} and notes"#,
            "<?xml version=\"1.0\"?>\n<testsuites name=\"pytest\" tests=\"1\">\n</testsuites>",
            "<!doctype html>\n<html><main>Grading report</main></html>",
            "# Grading report\n\nWe grade on Fridays.\n",
            "\0\u{1}",
        ] {
            assert!(!is_a_report(foreign.as_bytes()), "{foreign}");
        }
    }
}
