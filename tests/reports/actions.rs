//! Under GitHub Actions.

use serde_json::{Value, json};

use crate::harness::{Workspace, needs};
use crate::saved::{self, render_in, with};

const MIB: usize = 1 << 20;

fn runner() -> Workspace {
    Workspace::new()
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", "summary.md")
}

/// The lines of a log that a runner would obey, other than those that stop and resume commands.
fn obeyed(log: &str) -> Vec<&str> {
    let mut resume = None;
    let mut commands = Vec::new();
    for line in log.split(['\r', '\n']).map(str::trim_start) {
        match (&resume, line.strip_prefix("::stop-commands::")) {
            (Some(end), _) if line == end => resume = None,
            (Some(_), _) => {}
            (None, Some(token)) => resume = Some(format!("::{token}::")),
            (None, None) if line.starts_with("::") || line.contains("##[") => commands.push(line),
            (None, None) => {}
        }
    }
    assert_eq!(resume, None, "commands were never resumed");
    commands
}

fn heads<'a>(commands: &[&'a str]) -> Vec<&'a str> {
    commands
        .iter()
        .map(|command| command.split("::").nth(1).unwrap_or(command))
        .collect()
}

#[test]
fn failures_are_annotated_and_the_summary_has_their_boards() {
    let workspace = runner();
    workspace.write("summary.md", "earlier");
    let outcome = render_in(&workspace, &[saved::small_group()], &["--markdown", "r.md"]);
    assert_eq!(
        heads(&obeyed(&outcome.exits(3).stdout)),
        [
            "error file=bob/blocks.WA.py,line=35,title=WRONG ANSWER%3A 1 of 2 cases passed",
            "error file=멤버-3/캐시.JE.py,line=1,title=JUDGE ERROR",
            "warning file=alice/blocks.TLE.py,line=1,title=TIME LIMIT EXCEEDED%3A 1 of 2 cases passed",
        ]
    );
    assert_eq!(
        workspace.read("summary.md"),
        format!("earlier\n\n{}", workspace.read("r.md"))
    );
    assert!(workspace.read("summary.md").contains("[. .]       [A A]"));
}

#[test]
fn elsewhere_nothing_is_annotated_or_appended() {
    let workspace = Workspace::new().env("GITHUB_STEP_SUMMARY", "summary.md");
    render_in(&workspace, &[saved::small_group()], &[])
        .exits(3)
        .never_says("::");
    assert!(!workspace.path("summary.md").exists());
}

#[test]
fn the_token_differs_from_run_to_run() {
    let first_line = || {
        render_in(&runner(), &[saved::small_group()], &[])
            .stdout
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert!(first_line().starts_with("::stop-commands::"));
    assert_ne!(first_line(), first_line());
}

#[test]
fn hostile_text_forges_no_command_in_the_text_report() {
    let outcome = render_in(&runner(), &[saved::hostile()], &[]);
    let heads = heads(&obeyed(&outcome.stdout));
    assert_eq!(heads.len(), 2, "{outcome}");
    for head in heads {
        assert!(
            head.starts_with("error file=") && head.matches(',').count() == 2,
            "{head}"
        );
        assert!(
            head.contains("%250A%2C") && head.contains("%0D%0A%3A%3Aerror"),
            "{head}"
        );
    }
}

#[test]
fn what_a_stressed_file_prints_forges_no_command() {
    if needs("python") {
        let workspace = runner();
        workspace.write(
            "a.py",
            "def solution(m, n, board):\n    print('::error::forged')\n    return -1\n",
        );
        let outcome = workspace.judge(&["stress", "a.py", "--seed", "1", "--seconds", "0"]);
        assert_eq!(
            obeyed(&outcome.exits(1).says("::error::forged").stdout),
            [""; 0]
        );
    }
}

#[test]
fn a_report_on_standard_output_is_unchanged_and_holds_no_command() {
    for format in ["--json", "--junit", "--markdown", "--html"] {
        let outcome = render_in(&runner(), &[saved::hostile()], &[format, "-"]);
        assert_eq!(
            outcome.stdout,
            saved::render(saved::hostile(), &[format, "-"]).stdout
        );
        assert_eq!(obeyed(&outcome.stdout), [""; 0], "{format}");
        assert_eq!(obeyed(&outcome.stderr).len(), 2, "{outcome}");
    }
    assert_eq!(
        saved::render(saved::hostile(), &["--json", "-"]).results()[0]["member"],
        saved::HOSTILE
    );
}

#[test]
fn a_refusal_that_quotes_a_report_forges_no_command() {
    let outcome = render_in(&runner(), &[saved::hostile(), saved::hostile()], &[]);
    assert_eq!(obeyed(&outcome.exits(2).says("forged").stderr), [""; 0]);
}

#[test]
fn many_long_failures_stay_within_the_limits() {
    let message =
        |number: u8| format!("{} {}\n", char::from(number + b':'), "오류".repeat(30)).repeat(150);
    let failure = |number| {
        with(
            saved::attempt(&format!("member-{number}"), "p", "CE"),
            json!({ "message": message(number) }),
        )
    };
    let report: Value = saved::report((0..70).map(failure));
    for used in [0, MIB / 2, MIB - 10] {
        let workspace = runner();
        workspace.write("summary.md", "x".repeat(used));
        let outcome = render_in(&workspace, std::slice::from_ref(&report), &[]);
        let commands = obeyed(&outcome.exits(1).stdout);
        assert_eq!(
            commands[10..],
            ["::notice::And 60 more failures: see the step summary."]
        );
        assert!(
            commands
                .iter()
                .all(|command| command.replace("%0A", "\n").chars().count() < 4096)
        );
        let summary = workspace.read("summary.md");
        assert!(
            (MIB - 30_000..=MIB).contains(&summary.len()),
            "{}",
            summary.len()
        );
        assert_eq!(summary.matches("```").count() % 2, 0);
        assert_eq!(summary.contains("The rest does not fit"), used < MIB - 10);
    }
}

#[test]
fn a_summary_that_cannot_be_written_is_only_a_warning() {
    let report = saved::report([saved::attempt("alice", "p", "AC")]);
    let workspace = runner().env("GITHUB_STEP_SUMMARY", "missing/summary.md");
    render_in(&workspace, &[report], &[])
        .exits(0)
        .says("cannot write the step summary");
}
