//! Runs the written workflow's shell steps as GitHub would, against local repositories.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::group::{RIGHT, WRONG, case, column, group};
use crate::harness::{JUDGE, Outcome, Workspace, needs, skip};
use crate::week::week;

const NO_COMMIT: &str = "0000000000000000000000000000000000000000";

/// Installs the built binary, if it is asked for a commit that the source has.
const CARGO: &str = r#"#!/bin/sh -e
while [ $# -gt 1 ]; do
  case $1 in --git) source=$2 ;; --rev) commit=$2 ;; --root) root=$2 ;; esac
  shift
done
git -C "${source#file://}" cat-file -e "$commit"
mkdir -p "$root/bin"
ln -sf "$BUILT_JUDGE" "$root/bin/judge"
"#;

/// A group whose `main` holds a wrong file of bob's. `None` where the workflow would refuse to grade.
fn repository() -> Option<(Workspace, String)> {
    let workspace = group();
    workspace.write("bob/twice.sh", WRONG);
    if workspace.grade(&[]).json()["sandbox"] != "full" {
        skip("the workflow requires the full sandbox");
        return None;
    }
    let first = workspace.commit();
    let source = format!("file://{}", workspace.root().display());
    workspace
        .judge(&["init", "--source", &source, "--rev", &first])
        .exits(0)
        .says(&first);
    let trunk = workspace.commit();
    workspace.git(&["update-ref", "refs/remotes/origin/main", &trunk]);
    Some((workspace, trunk))
}

/// The last step that ran, and the paths in the report that would be uploaded.
fn job(workspace: &Workspace, event: &str, branch: &str, before: &str) -> (Outcome, Vec<String>) {
    let (last, runner) = jobs(workspace, "judge.yml", event, branch, before);
    let read = |name: &str| fs::read_to_string(runner.path().join(name)).unwrap_or_default();
    assert!(
        !read("judge-report/index.html").is_empty() && !read("summary").is_empty(),
        "{last}"
    );
    let report: Value = serde_json::from_str(&read("judge-report/results.json")).unwrap();
    (last, column(&report["results"], "path"))
}

fn parsed(workspace: &Workspace, name: &str) -> Value {
    serde_saphyr::from_str(&workspace.read(&format!(".github/workflows/{name}"))).unwrap()
}

/// The last step that ran, and the folder that all of the workflow's jobs share.
fn jobs(
    workspace: &Workspace,
    name: &str,
    event: &str,
    branch: &str,
    before: &str,
) -> (Outcome, tempfile::TempDir) {
    let workflow = parsed(workspace, name);
    let runner = tempfile::tempdir_in(workspace.beside("")).unwrap();
    let file = |name: &str| runner.path().join(name);
    let read = |name: &str| fs::read_to_string(file(name)).unwrap_or_default();
    fs::write(file("cargo"), CARGO).unwrap();
    fs::set_permissions(file("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
    let output = |name| {
        read("output")
            .lines()
            .find_map(|line| line.strip_prefix(name))
            .unwrap()
            .to_owned()
    };
    let evaluate = |value: &Value| match value.as_str().unwrap() {
        "${{ steps.source.outputs.commit }}" => output("commit="),
        "${{ steps.source.outputs.tag }}" => output("tag="),
        "${{ github.event.before }}" | "${{ github.event.pull_request.base.sha }}" => before.into(),
        "${{ github.event.repository.default_branch }}" => "main".into(),
        plain => plain.to_owned(),
    };
    let mut last = None;
    for step in workflow["jobs"]
        .as_object()
        .unwrap()
        .values()
        .flat_map(|job| job["steps"].as_array().unwrap())
    {
        let wanted_event = step["if"]
            .as_str()
            .and_then(|condition| condition.strip_prefix("github.event_name == "));
        let Some(script) = step["run"]
            .as_str()
            .filter(|_| wanted_event.is_none_or(|name| name.contains(event)))
        else {
            continue;
        };
        let mut bash = workspace.command("bash");
        bash.args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script]);
        let variables = [&workflow["env"], &step["env"]]
            .into_iter()
            .filter_map(Value::as_object)
            .flatten();
        bash.envs(variables.map(|(name, value)| (name, evaluate(value))));
        let added: String = read("path")
            .lines()
            .map(|folder| format!("{folder}:"))
            .collect();
        bash.env(
            "PATH",
            format!(
                "{added}{}:{}",
                runner.path().display(),
                std::env::var("PATH").unwrap()
            ),
        );
        bash.envs([
            ("HOME", file("home")),
            ("RUNNER_TEMP", file("")),
            ("GITHUB_STEP_SUMMARY", file("summary")),
        ]);
        bash.envs([
            ("GITHUB_OUTPUT", file("output")),
            ("GITHUB_PATH", file("path")),
        ]);
        bash.envs([
            ("GITHUB_ACTIONS", "true"),
            ("GITHUB_REF_NAME", branch),
            ("BUILT_JUDGE", JUDGE),
        ]);
        bash.env("GITHUB_BASE_REF", if event == "push" { "" } else { "main" });
        if last.insert(Outcome::of(bash)).code != Some(0) {
            break;
        }
    }
    (last.unwrap(), runner)
}

#[test]
fn the_week_is_in_the_summary_and_its_table_is_committed_by_a_job_that_runs_no_code() {
    let Some((workspace, trunk)) = repository() else {
        return;
    };
    let origin = format!("file://{}", workspace.root().display());
    workspace
        .judge(&[
            "init",
            "--source",
            &origin,
            "--rev",
            &trunk,
            "--readme",
            "README.md",
        ])
        .exits(0);
    workspace
        .with_settings(&week("7", "2999-01-01T00:00:00Z", "'twice'"))
        .commit();
    let (_, runner) = jobs(&workspace, "judge.yml", "push", "main", &trunk);
    assert!(
        fs::read_to_string(runner.path().join("summary"))
            .unwrap()
            .starts_with("### Week 7")
    );

    workspace.git(&["remote", "add", "origin", &origin]);
    let workspace = workspace.env("GITHUB_REF", "refs/heads/pushed");
    for _ in 0..2 {
        jobs(&workspace, "judge-table.yml", "push", "main", &trunk)
            .0
            .exits(0);
    }
    assert!(
        workspace
            .git(&["show", "pushed:README.md"])
            .contains("| bob | ❌")
    );
    assert_eq!(
        workspace.git(&["log", "--format=%an", "-2", "pushed"]),
        "judge\nalice"
    );

    let Value::Object(workflow) = parsed(&workspace, "judge-table.yml") else {
        panic!()
    };
    let [draw, commit] = ["draw", "commit"].map(|job| workflow["jobs"][job].to_string());
    assert!(
        workflow["permissions"]["contents"] == "read"
            && !draw.contains("write")
            && draw.contains("default_branch")
    );
    assert!(draw.contains("refs/pull/*/head:refs/pull/*/head"));
    assert!(
        commit.contains(r#""needs":"draw""#)
            && !commit.contains("judge week")
            && !commit.contains("cargo")
    );
}

#[test]
fn a_tag_gets_its_releases_binary_if_the_checksum_fits_and_is_otherwise_built() {
    let Some((workspace, trunk)) = repository().filter(|_| needs("curl")) else {
        return;
    };
    workspace.git(&["tag", "--annotate", "--message", "A release", "v9"]);
    let pin = |revision: &str| {
        fs::remove_file(workspace.path(".github/workflows/judge.yml")).unwrap();
        let source = format!("file://{}", workspace.root().display());
        workspace
            .judge(&["init", "--source", &source, "--rev", revision])
            .exits(0);
        jobs(&workspace, "judge.yml", "push", "main", &trunk).0
    };
    pin("v9").exits(0);
    pin("v10").exits(1).says("neither a tag");

    let release = |script: &str| {
        let mut shell = workspace.command("sh");
        shell
            .args(["-ec", script])
            .current_dir(workspace.path("releases/download/v9"));
        Outcome::of(shell).exits(0);
    };
    workspace.write(
        "releases/download/v9/judge",
        "#!/bin/sh\necho the released judge; exit 7",
    );
    release(
        "chmod +x judge; tar -czf judge-$(uname -m)-unknown-linux-gnu.tar.gz judge; sha256sum *.gz > SHA256SUMS",
    );
    for revision in ["v9", &trunk] {
        pin(revision).exits(7).says("the released judge");
    }
    release("echo more >> judge-$(uname -m)-unknown-linux-gnu.tar.gz");
    pin("v9")
        .exits(1)
        .says("FAILED")
        .never_says("the released judge");
}

#[test]
fn a_pull_request_is_graded_alone_on_the_trunks_answers() {
    let Some((workspace, trunk)) = repository() else {
        return;
    };
    workspace.git(&["switch", "--detach"]);
    workspace.write("alice/twice.sh", RIGHT).commit();
    let (step, reported) = job(&workspace, "pull_request", "1/merge", &trunk);
    step.exits(0);
    assert_eq!(reported, ["alice/twice.sh"]);

    workspace
        .write("alice/twice.sh", WRONG)
        .write("problems/twice/cases/examples.toml", case(7))
        .commit();
    job(&workspace, "pull_request", "1/merge", &trunk)
        .0
        .exits(1)
        .says("::error file=alice/twice.sh");
}

#[test]
fn a_push_reports_on_everyone_and_fails_only_for_its_own_files() {
    let Some((workspace, trunk)) = repository() else {
        return;
    };
    let pushed = workspace.write("alice/twice.sh", RIGHT).commit();
    let (step, reported) = job(&workspace, "push", "main", &trunk);
    step.exits(0);
    assert_eq!(reported, ["alice/twice.sh", "bob/twice.sh"]);

    workspace.write("alice/double.sh", WRONG).commit();
    job(&workspace, "push", "main", &pushed).0.exits(1);
}

#[test]
fn a_first_push_fails_only_for_what_the_trunk_lacks() {
    let Some((workspace, _)) = repository() else {
        return;
    };
    job(&workspace, "push", "main", NO_COMMIT).0.exits(0);
    workspace.write("alice/twice.sh", WRONG).commit();
    job(&workspace, "push", "work", NO_COMMIT).0.exits(1);
}

#[test]
fn a_push_passes_with_nothing_to_grade_and_fails_on_a_broken_problem() {
    let Some((workspace, trunk)) = repository() else {
        return;
    };
    workspace.git(&["mv", "bob/twice.sh", "bob/monday.sh"]);
    let pushed = workspace.commit();
    job(&workspace, "push", "main", &trunk).0.exits(0);
    workspace
        .write("problems/twice/problem.toml", "not toml")
        .commit();
    job(&workspace, "push", "main", &pushed).0.exits(2);
}

#[test]
fn a_force_push_is_judged_though_its_old_tip_is_gone() {
    const GONE: &str = "1111111111111111111111111111111111111111";
    let Some((workspace, _)) = repository() else {
        return;
    };
    let first = workspace.write("alice/twice.sh", WRONG).commit();
    let second = workspace.write("alice/double.sh", RIGHT).commit();
    job(&workspace, "push", "main", GONE)
        .0
        .exits(1)
        .says("::error file=alice/twice.sh")
        .says("everyone's count");

    let event = workspace.beside("event.json");
    let workspace = workspace.env("GITHUB_EVENT_PATH", event.to_str().unwrap());
    for (pushed, code) in [(first, 1), (second, 0)] {
        fs::write(&event, format!(r#"{{"commits": [{{"id": "{pushed}"}}]}}"#)).unwrap();
        job(&workspace, "push", "main", GONE)
            .0
            .exits(code)
            .never_says("::error file=bob");
    }
}

#[test]
fn the_pushers_failure_is_annotated_once_however_many_are_older() {
    let Some((workspace, _)) = repository() else {
        return;
    };
    for number in 0..12 {
        workspace.write(&format!("alice{number}/twice.sh"), WRONG);
    }
    let before = workspace.commit();
    workspace.write("zoe/twice.sh", WRONG).commit();
    let (step, _) = job(&workspace, "push", "main", &before);
    assert_eq!(
        step.exits(1)
            .says("::error file=zoe/twice.sh")
            .stdout
            .matches("::error")
            .count(),
        1
    );
}
