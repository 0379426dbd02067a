//! Nothing that a submission controls can drive the reader's terminal.

use crate::harness::{Outcome, Workspace, needs};

/// Clears the screen, sets the title, and does both again with 8-bit controls; then reverses the text.
const HOSTILE: &str = "marker\x1b[2J\x1b]0;title\x07\u{9b}2J\u{9d}0;title\u{9c}\r\x08\u{202e}";

/// With colour on, since a pipe would otherwise have sequences stripped that a terminal gets.
fn report(workspace: Workspace, file: &str, source: &str) -> Outcome {
    workspace
        .env("CLICOLOR_FORCE", "1")
        .write(file, source)
        .judge(&["run", "--no-explain", file])
}

#[track_caller]
fn is_harmless(outcome: &Outcome) {
    outcome.says("marker");
    let colours = regex::Regex::new("\x1b\\[[0-9;]*m").unwrap();
    let text = colours
        .replace_all(&format!("{}{}", outcome.stdout, outcome.stderr), "")
        .into_owned();
    assert!(
        !text.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
        "{text:?}"
    );
}

#[test]
fn in_output_errors_return_values_and_source_lines() {
    if !needs("python") {
        return;
    }
    let literal = serde_json::to_string(HOSTILE).unwrap();
    let raw = HOSTILE.replace('\r', "");
    let programs = [
        format!("print({literal})"),
        format!("raise ValueError({literal})"),
        format!("1 / 0  # {raw}"),
        format!("marker = = '{raw}'"),
    ];
    for source in programs {
        is_harmless(report(Workspace::text("", "", "1"), "a.py", &source).exits(1));
    }
    is_harmless(
        report(
            Workspace::twice("", &[1]),
            "a.py",
            &format!("def solution(n):\n    return {literal}"),
        )
        .exits(1),
    );
}

#[test]
fn in_a_file_name() {
    is_harmless(
        report(
            Workspace::twice("", &[1]),
            &format!("{HOSTILE}.rs"),
            "fn solution(",
        )
        .exits(1),
    );
    is_harmless(report(Workspace::twice("", &[1]), &format!("{HOSTILE}.txt"), "-").exits(2));
}
