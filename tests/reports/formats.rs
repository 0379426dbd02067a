//! Writing the reports, and JUnit XML as a real parser reads it.

use crate::harness::{Outcome, Workspace, needs};
use crate::saved::{self, render};

const FILES: [&str; 8] = [
    "--json",
    "r.json",
    "--junit",
    "r.xml",
    "--markdown",
    "r.md",
    "--html",
    "r.html",
];

#[test]
fn a_saved_run_renders_as_the_run_itself_did() {
    let workspace = Workspace::text("", "one\n", "two\n");
    workspace
        .add_cat()
        .judge(&[&["run", "echo.cat"], &FILES[..]].concat())
        .exits(1);
    for pair in FILES.chunks(2) {
        let again = workspace.judge(&["report", "r.json", pair[0], "-"]);
        assert_eq!(
            again.exits(1).says("echo.cat").stdout,
            workspace.read(pair[1])
        );
    }
}

#[test]
fn one_unwritable_path_does_not_cost_the_other_reports() {
    let workspace = Workspace::new();
    let options = ["--json", "judge.toml/r.json", "--markdown", "r.md"];
    saved::render_in(&workspace, &[saved::small_group()], &options)
        .exits(2)
        .says("cannot write judge.toml/r.json");
    assert!(workspace.read("r.md").contains("| alice |"));
}

#[test]
fn two_reports_cannot_share_standard_output() {
    render(saved::small_group(), &["--html", "-", "--junit", "-"])
        .exits(2)
        .says("Give each its own path");
}

#[test]
fn hostile_text_forges_nothing_in_xml() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::new();
    saved::render_in(&workspace, &[saved::hostile()], &["--junit", "r.xml"]).exits(1);
    let script = "import json, xml.etree.ElementTree as xml\n\
                  print(json.dumps([[e.tag, e.get('name'), e.text] for e in xml.parse('r.xml').iter()]))";
    let mut python = workspace.command("python3");
    python.args(["-c", script]);
    let elements: Vec<(String, Option<String>, Option<String>)> =
        serde_json::from_value(Outcome::of(python).exits(0).json()).unwrap();
    let tags = Vec::from_iter(elements.iter().map(|(tag, ..)| tag.as_str())).join(" ");
    assert_eq!(
        tags,
        "testsuites testsuite testcase failure testsuite testcase failure testsuite testcase skipped"
    );
    assert!(
        elements[5]
            .1
            .as_ref()
            .unwrap()
            .starts_with("bob/</script></pre>\"'><img id=forged src=x>]]>")
    );
    assert!(
        elements[6]
            .2
            .as_ref()
            .unwrap()
            .contains("\n  ::error::forged\n")
    );
}

#[test]
fn the_log_says_why_a_file_may_be_replaced() {
    let workspace = Workspace::new().env("JUDGE_LOG", "debug");
    workspace.write("r.md", "");
    saved::render_in(&workspace, &[saved::small_group()], &["--markdown", "r.md"])
        .exits(3)
        .says("The file r.md may be replaced, since it is empty");
}
