//! What scripts and stored files rely on. The fixtures in `format-1*` are frozen, and the snapshot
//! may only gain lines.

use regex::Regex;
use serde_json::Value;

use crate::harness::{Workspace, needs};

/// These depend on the machine, or have no promised shape.
const UNPROMISED: [&str; 7] = [
    "cpu_ms",
    "memory_kib",
    "sandbox",
    "stress_inputs",
    "edit_search",
    "schedule",
    "message_parts",
];

fn frozen(name: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.copy(&format!("tests/fixtures/{name}"), ".");
    workspace
}

/// Everything in `old` is still in `new`, if it is promised.
fn assert_kept(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(fields), _) => {
            for (name, field) in fields
                .iter()
                .filter(|(name, _)| !UNPROMISED.contains(&name.as_str()))
            {
                let kept = new
                    .get(name)
                    .unwrap_or_else(|| panic!("{path}.{name} is gone"));
                assert_kept(field, kept, &format!("{path}.{name}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter()
                .zip(new)
                .for_each(|(old, new)| assert_kept(old, new, path));
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn a_format_1_workspace_opens_whole_and_grades_as_it_did() {
    if !needs("python") {
        return;
    }
    let workspace = frozen("format-1");
    workspace.judge(&["gen", "--check"]).exits(0);
    workspace.judge(&["check"]).exits(0);
    let mut saved: Value = serde_json::from_str(&workspace.read("report.json")).unwrap();
    // This problem has a validator, so its failure is reduced though it is text.
    let halves = saved["results"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .find(|it| it["path"] == "submissions/bob/halves.answer")
        .unwrap();
    halves["explanation"]["input"] = "0\n".into();
    halves["explanation"]["expected"] = "0.0\n".into();
    let failure = &mut halves["failure"];
    (failure["reduced"], failure["input"], failure["expected"]) =
        (true.into(), "0\n".into(), "0.0\n".into());
    failure["difference"]["expected"][0] = "0.0".into();
    assert_kept(
        &saved,
        &workspace.judge(&["grade", "--json", "-"]).exits(1).json(),
        "report",
    );
}

#[test]
fn cases_that_functions_and_a_validator_drew_come_out_the_same() {
    if !needs("python") || !needs("cpp") {
        return;
    }
    let workspace = frozen("format-1-drawn");
    workspace.judge(&["gen", "--check"]).exits(0);
    let saved: Value = serde_json::from_str(&workspace.read("report.json")).unwrap();
    for line in ["grade --json -", "report report.json --json -"] {
        let arguments: Vec<&str> = line.split(' ').collect();
        assert_kept(&saved, &workspace.judge(&arguments).exits(0).json(), line);
    }
}

#[test]
fn the_further_steps_of_a_plan_draw_the_same_cases() {
    if needs("python") && needs("cpp") {
        frozen("format-1-steps").judge(&["gen", "--check"]).exits(0);
    }
}

#[test]
fn a_format_1_report_opens_whole() {
    let workspace = frozen("format-1");
    let saved: Value = serde_json::from_str(&workspace.read("report.json")).unwrap();
    assert_kept(
        &saved,
        &workspace
            .judge(&["report", "report.json", "--json", "-"])
            .exits(1)
            .json(),
        "report",
    );
    workspace
        .judge(&["report", "report.json"])
        .says("first differs in round 1");
}

#[test]
fn a_workspace_with_weeks_inputs_imports_and_large_cases_opens_whole_and_answers_as_it_did() {
    if !needs("python") {
        return;
    }
    let workspace = frozen("format-1-weeks");
    workspace
        .judge(&["gen", "--check", "highest", "leetcode-acorn-store"])
        .exits(0);
    workspace.judge(&["check"]).exits(0);
    let answers_as_saved = |file: &str, line: &str, code: i32| {
        let mut saved: Value =
            serde_json::from_str(&workspace.read(&format!("saved/{file}"))).unwrap();
        // This problem has only its examples, and a pass on those counts as submitted.
        if let Some(cell) = saved.pointer_mut("/cells/1") {
            cell["status"] = "submitted".into();
        }
        let arguments: Vec<&str> = line.split(' ').chain(["--json", "-"]).collect();
        assert_kept(
            &saved,
            &workspace.judge(&arguments).exits(code).json(),
            line,
        );
    };
    answers_as_saved("report.json", "grade --sources", 1);
    answers_as_saved("report.json", "report saved/report.json --sources", 1);
    answers_as_saved("week.json", "week 2", 0);
    answers_as_saved("hint.json", "hint bob/highest.py --reveal", 1);

    // A crosscheck would draw hundreds of inputs of this size, and keep none of them.
    let manifest = "problems/highest/problem.toml";
    workspace.write(manifest, workspace.read(manifest).replace("50000", "50"));
    answers_as_saved("crosscheck.json", "crosscheck highest", 0);
}

#[test]
fn a_groups_rules_and_saved_doubts_and_timeouts_open_whole() {
    let workspace = frozen("format-1-rules");
    for file in ["saved/report.json", "saved/slow.json"] {
        let saved: Value = serde_json::from_str(&workspace.read(file)).unwrap();
        let opened = workspace.judge(&["report", file, "--json", "-"]);
        assert_kept(&saved, &opened.exits(1).json(), file);
        // The schedule's shape is not promised, but no rule, version or doubt in it may be lost.
        assert_kept(&saved["schedule"], &opened.json()["schedule"], file);
    }
    if needs("python") {
        workspace.judge(&["gen", "--check"]).exits(0);
        let saved: Value = serde_json::from_str(&workspace.read("saved/week.json")).unwrap();
        let week = workspace.judge(&["week", "2", "--json", "-"]);
        assert_kept(&saved, &week.exits(0).json(), "week");
    }
}

#[test]
fn saved_differences_between_boards_open_whole() {
    let workspace = frozen("format-1-boards");
    let saved: Value = serde_json::from_str(&workspace.read("report.json")).unwrap();
    let opened = workspace.judge(&["report", "report.json", "--json", "-"]);
    assert_kept(&saved, &opened.exits(1).json(), "report.json");
    let text = workspace.judge(&["report", "report.json"]);
    text.says("need not be").says("`best[1][2].sum`");
}

#[test]
fn commands_flags_and_exit_codes() {
    let workspace = Workspace::twice("", &[1]);
    let mut interface = String::new();
    let flags = Regex::new(r"(?m)^ +((?:-\w, )?--[a-z-]+(?: <[^>]+>)?)").unwrap();
    let overview = workspace.judge(&["--help"]).stdout;
    for command in Regex::new(r"(?m)^  ([a-z]+)  ")
        .unwrap()
        .captures_iter(&overview)
        .filter(|command| &command[1] != "help")
    {
        let help = workspace.judge(&[&command[1], "--help"]);
        help.says(&format!("judge {}", &command[1])).says("Example");
        interface += &format!(
            "{}\n",
            help.stdout
                .lines()
                .find_map(|line| line.strip_prefix("Usage: "))
                .unwrap()
        );
        interface.extend(
            flags
                .captures_iter(&help.stdout)
                .map(|flag| format!("  {}\n", &flag[1])),
        );
    }
    workspace.write("judge.toml", "[language.say]\nextensions = ['say']\nrun = ['cat', '{source}']\n[language.gone]\nextensions = ['gone']\nrun = ['no-such-program']");
    workspace
        .write("right.say", "2")
        .write("wrong.say", "3")
        .write("unjudged.gone", "2");
    for line in [
        "run right.say",
        "run right.say wrong.say",
        "run wrong.say unjudged.gone",
        "run unjudged.gone missing.say",
        "run --no-such-flag",
        "grade",
        "check",
    ] {
        let code = workspace
            .judge(&line.split(' ').collect::<Vec<_>>())
            .code
            .unwrap();
        interface += &format!("exit {code}: judge {line}\n");
    }
    insta::assert_snapshot!(interface);
}

#[test]
fn completions_name_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        Workspace::new()
            .judge(&["completions", shell])
            .exits(0)
            .says("grade")
            .says("require-sandbox");
    }
}
