//! Markdown, JUnit XML and HTML, as their readers parse them.

use scraper::{Html, Selector};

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
fn markdown() {
    insta::assert_snapshot!(
        render(saved::small_group(), &["--markdown", "-"])
            .exits(3)
            .stdout
    );
}

#[test]
fn junit() {
    insta::assert_snapshot!(
        render(saved::small_group(), &["--junit", "-"])
            .exits(3)
            .stdout
    );
}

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
fn hostile_text_forges_nothing_in_markdown() {
    let markdown = render(saved::hostile(), &["--markdown", "-"]).stdout;
    let mut fence: Option<&str> = None;
    let mut outside = Vec::new();
    let (body, _checksum) = markdown.trim_end().rsplit_once('\n').unwrap();
    for line in body.lines() {
        match fence {
            Some(open) if line.trim_start().starts_with(open) => fence = None,
            Some(_) => {}
            None if line.starts_with("```") => fence = line.strip_suffix("text"),
            None => outside.push(line),
        }
    }
    assert_eq!(
        outside.iter().filter(|line| line.starts_with('#')).count(),
        6,
        "{markdown}"
    );
    assert!(
        outside
            .iter()
            .all(|line| !line.contains(['<', '>']) && !line.contains("[a]")),
        "{markdown}"
    );
    let cells = outside
        .iter()
        .filter(|line| line.starts_with('|'))
        .map(|line| line.matches('|').count() - 1);
    assert_eq!(
        cells.collect::<Vec<_>>(),
        [3, 3, 3, 3, 2, 2, 2, 2, 2, 2],
        "{markdown}"
    );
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
fn hostile_text_forges_nothing_in_html() {
    let html = render(saved::hostile(), &["--html", "-"]).stdout;
    let page = Html::parse_document(&html);
    let count = |selector| page.select(&Selector::parse(selector).unwrap()).count();
    assert_eq!(
        (
            count("img, #forged, [src]"),
            count("script"),
            count("[href]:not(link, [href^='#'])")
        ),
        (0, 1, 0)
    );
    assert!(!html.contains(['\u{1b}', '\r', '\u{202e}']));
}
