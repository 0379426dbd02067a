//! No credential, absolute path or unasked-for code reaches a file or a report.

use crate::group::{RIGHT, WRONG, case};
use crate::{group_with_a_week, shell};

const EVERY_FORMAT: &str = "--json ../r.json --html ../r.html --markdown ../r.md --junit ../r.xml";

#[test]
fn no_report_names_a_folder_of_the_machine_or_a_credential() {
    let workspace = group_with_a_week();
    let outer = workspace.root().parent().unwrap().to_owned();
    let private_name = outer.file_name().unwrap().to_str().unwrap();
    let crash = format!(
        "echo $PWD $0 {}/a https://u:s3cret@example.invalid >&2; exit 1",
        workspace.root().display()
    );
    workspace
        .write("carol/twice.sh", crash)
        .write("dave/twice.sh", "pwd")
        .write("../outside/twice.sh", WRONG);
    workspace
        .write("problems/double/problem.toml", "not toml")
        .write("alice/double.sh", RIGHT)
        .commit();
    for command in [
        "grade",
        "grade --base HEAD",
        "run \"$PWD/twice.sh\" \"$PWD/missing.sh\"",
        &format!("run {}/outside/twice.sh", outer.display()),
    ] {
        let outcome = shell(
            &workspace,
            &format!("cd bob; judge {command} {EVERY_FORMAT}"),
        );
        outcome
            .says("WRONG ANSWER")
            .never_says(private_name)
            .never_says("s3cret");
        for path in ["r.json", "r.html", "r.md", "r.xml"] {
            let report = workspace.read(path);
            // The page holds carol's code as she wrote it.
            let is_quoted = path == "r.html" && command.starts_with("grade");
            assert!(
                is_quoted || !(report.contains(private_name) || report.contains("s3cret")),
                "{command}\n{report}"
            );
        }
    }
}

#[test]
fn a_rerun_command_works_from_where_it_was_printed() {
    let workspace = group_with_a_week();
    workspace.write("carol d/twice.sh", WRONG);
    let home = workspace.root();
    let workspace = workspace.env("HOME", home.to_str().unwrap());
    for folder in ["alice", "../tmp"] {
        let outcome = shell(
            &workspace,
            &format!("cd {folder}; judge run ~/'carol d/twice.sh' --json -"),
        );
        let rerun = outcome.result()["rerun"].as_str().unwrap().to_owned();
        assert!(!rerun.contains("workspace"), "{rerun}");
        shell(&workspace, &format!("cd {folder}; {rerun}"))
            .exits(1)
            .says("WRONG ANSWER");
    }
}

#[test]
fn a_source_with_a_secret_or_a_local_path_gets_no_workflow() {
    let workspace = group_with_a_week();
    let before = workspace.contents();
    for source in [
        "https://alice:s3cret@example.invalid/judge",
        "https://s3cret@example.invalid/judge",
        "https://example.invalid/judge?t=s3cret",
        "ssh://git:s3cret@example.invalid/judge",
        "s3cret@example.invalid:judge",
        "/home/s3cret/judge",
    ] {
        workspace
            .judge(&["init", "--source", source, "--rev", "v1"])
            .exits(2)
            .never_says("s3cret");
    }
    assert!(workspace.contents() == before);
    workspace
        .judge(&[
            "init",
            "--source",
            "ssh://git@example.invalid/judge",
            "--rev",
            "v1",
        ])
        .exits(0);
}

#[test]
fn a_problems_address_is_shown_without_its_token() {
    let workspace = group_with_a_week();
    workspace.problem(
        "twice",
        "url = 'https://example.invalid/p?id=7&token=s3cret'",
        &case(2),
    );
    workspace
        .judge(&["week", "--json", "-", "--readme", "README.md"])
        .says("p?id=7")
        .never_says("s3cret");
    assert!(!workspace.read("README.md").contains("s3cret"));
}

#[test]
fn json_holds_code_only_when_asked_and_the_page_finds_it_in_the_checkout() {
    let workspace = group_with_a_week();
    workspace.grade(&[]).never_says("read n;");
    assert_eq!(
        workspace.grade(&["--sources"]).json()["sources"]["alice/twice.sh"],
        RIGHT
    );
    assert_eq!(
        workspace.run(&["alice/twice.sh", "--sources"]).json()["sources"]["alice/twice.sh"],
        RIGHT
    );
    let page = ["run", "alice/twice.sh", "--html", "-", "--no-sources"];
    workspace.judge(&page[..4]).says("read n;");
    workspace.judge(&page).never_says("read n;");
    shell(
        &workspace,
        "judge grade --json bare.json; judge grade --json whole.json --sources",
    );
    workspace
        .judge(&["report", "bare.json", "--html", "-"])
        .says("read n;");
    workspace
        .judge(&["report", "whole.json", "--json", "-"])
        .never_says("read n;");
    workspace.write("alice/twice.sh", format!("{RIGHT}# later\n"));
    workspace
        .judge(&["report", "bare.json", "--html", "-"])
        .never_says("read n;");
    workspace
        .judge(&["report", "whole.json", "--html", "-"])
        .says("read n;")
        .never_says("# later");
}

#[test]
fn both_workflows_switch_off_the_matchers_that_java_brings() {
    let workspace = group_with_a_week();
    shell(
        &workspace,
        "judge init --source https://example.invalid/judge --rev v1 --readme README.md",
    )
    .exits(0);
    for name in ["judge.yml", "judge-table.yml"] {
        let workflow = workspace.read(&format!(".github/workflows/{name}"));
        let (_, after_java) = workflow.split_once("actions/setup-java").unwrap();
        let (before_judging, _) = after_java.split_once("judge week").unwrap();
        for owner in ["java", "javac", "maven-javac"] {
            assert!(
                before_judging.contains(&format!("::remove-matcher owner={owner}::")),
                "{name}: {owner}"
            );
        }
    }
}
