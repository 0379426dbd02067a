//! What an import leaves in the repository, and what it lets out.

use std::process::Stdio;

use crate::catalogue::group;
use crate::harness::{JUDGE, Workspace, needs};

fn git(workspace: &Workspace, line: &str) -> String {
    let output = workspace
        .command("git")
        .args(line.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "git {line}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn git_adds_every_file_whatever_the_user_ignores() {
    if !needs("git") {
        return;
    }
    let workspace = group();
    git(&workspace, "init -q");
    workspace.write(
        ".gitignore",
        "*.out\n*.in\n*.sh\n*.h\n*.toml\nLICENSE\ncases/\n.*\n",
    );
    workspace
        .write("catalogue/testlib.h", "// A header.")
        .offer(1000, &[])
        .import_all(&["1000"])
        .exits(0);
    assert_eq!(
        git(
            &workspace,
            "ls-files --others --ignored --exclude-standard problems"
        ),
        ""
    );
    assert!(
        git(&workspace, "ls-files --others --exclude-standard")
            .contains("problems/baekjoon-1000/testlib.h")
    );

    workspace
        .write(".gitignore", "problems/")
        .offer(2000, &[])
        .import_all(&["2000"])
        .exits(0)
        .says("git add -f");
}

#[test]
fn a_killed_import_leaves_nothing_to_commit_and_the_next_one_tidies_up() {
    if !needs("git") {
        return;
    }
    let workspace = Workspace::new();
    git(&workspace, "init -q");
    for number in 0..1000 {
        workspace
            .write(&format!("source/{number}.in"), "1")
            .write(&format!("source/{number}.out"), "1");
    }
    let mut judge = workspace
        .command(JUDGE)
        .args(["new", "p", "--from", "source"])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let has_case = || {
        walkdir::WalkDir::new(workspace.path("problems"))
            .into_iter()
            .flatten()
            .any(|entry| entry.file_name() == "0.in")
    };
    while !has_case() && judge.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    judge.kill().unwrap();
    judge.wait().unwrap();
    // On a busy machine the import may have finished first, and then it is whole.
    let whole = if workspace.path("problems/p").exists() {
        2002
    } else {
        0
    };
    assert_eq!(
        git(&workspace, "ls-files --others --exclude-standard problems")
            .lines()
            .count(),
        whole
    );
    workspace.judge(&["new", "q"]).exits(0);
    assert!(workspace.ids().iter().all(|id| !id.starts_with('.')));
}

#[test]
fn two_imports_at_once_lose_nothing() {
    let workspace = group();
    workspace
        .write("catalogue/testlib.h", "// A header.")
        .offer(1000, &[])
        .offer(2000, &[])
        .offer(3000, &[]);
    std::thread::scope(|scope| {
        for own in ["2000", "3000"] {
            let workspace = &workspace;
            scope.spawn(move || _ = workspace.import_all(&["1000", own]).exits(0));
        }
    });
    assert_eq!(
        workspace.ids(),
        [
            "baekjoon-1000",
            "baekjoon-2000",
            "baekjoon-3000",
            "testlib.h"
        ]
    );
}

#[test]
fn no_secret_and_no_absolute_path_is_written_or_said() {
    let workspace = group();
    workspace.offer(
        1000,
        &[(
            "metadata.yaml",
            "externalLink: https://s3cret@example.org/1",
        )],
    );
    workspace.offer(
        2000,
        &[(
            "metadata.yaml",
            "externalLink: [https://s3cret@example.org/2",
        )],
    );
    let catalogue = workspace
        .path("catalogue")
        .canonicalize()
        .unwrap()
        .display()
        .to_string();
    workspace
        .judge(&["import", &catalogue, "1000", "2000"])
        .exits(2)
        .never_says("s3cret")
        .never_says(&catalogue);
    assert!(
        workspace
            .read("problems/baekjoon-1000/problem.toml")
            .contains("\"https://example.org/1\"")
    );
    if needs("git") {
        workspace
            .judge(&["import", &format!("file://me:s3cret@{catalogue}")])
            .exits(2)
            .never_says("s3cret");
    }
}
