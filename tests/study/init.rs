//! `judge init`.

use std::fs;
use std::net::TcpListener;

use crate::harness::Workspace;

const WORKFLOW: &str = ".github/workflows/judge.yml";

/// Has empty files at these paths, and no `judge.toml`.
fn repository(paths: &[impl AsRef<str>]) -> Workspace {
    let workspace = Workspace::new();
    fs::remove_file(workspace.path("judge.toml")).unwrap();
    for path in paths {
        workspace.write(path.as_ref(), "");
    }
    workspace.commit();
    workspace
}

#[test]
fn each_layout_is_worked_out_and_then_graded() {
    for (layout, description) in [
        ("WHO/Week_05/WHAT.py", "the first folder"),
        ("week8/WHO/WHAT_title.py", "the second folder"),
        ("site/range/WHO_WHAT.py", "the start of the file's name"),
        ("graph/WHAT_python_WHO.py", "the end of the file's name"),
    ] {
        let path =
            |who| ["P17679", "B1234"].map(|what| layout.replace("WHO", who).replace("WHAT", what));
        let workspace = repository(&["alice", "bob"].map(path).concat());
        workspace
            .judge(&["init"])
            .exits(0)
            .says(description)
            .says("alice (2), bob (2)")
            .says("2 files can be graded");
        let outcome = workspace.grade(&[]);
        assert_eq!(
            [outcome.graded("member"), outcome.ungraded("member")],
            [["alice", "bob"]; 2],
            "{layout}"
        );
    }
}

#[test]
fn misspelt_names_are_offered_and_stray_files_mentioned() {
    let mut paths: Vec<String> = (1000..1010)
        .flat_map(|n| ["앨리스", "bob"].map(|who| format!("dp/B{n}_{who}.py")))
        .collect();
    paths.extend(["dp/P17679_앨리쓰.py".into(), "dp/nameless.py".into()]);
    let workspace = repository(&paths);
    workspace
        .judge(&["init"])
        .exits(0)
        .says("misspelt")
        .says("dp/nameless.py");
    assert_eq!(workspace.grade(&[]).graded("member"), [""]);
    let settings = workspace.read("judge.toml");
    let joined = settings.replace("\"앨리스\" = []", "\"앨리스\" = [\"앨리쓰\"]");
    workspace.write("judge.toml", joined);
    assert_eq!(workspace.grade(&[]).graded("member"), ["앨리스"]);
}

#[test]
fn it_only_adds_files_and_never_contacts_the_url() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/judge.git", listener.local_addr().unwrap());
    let workspace = repository(&["alice/p17679.py", ".github/workflows/other.yml"]);
    let before = workspace.contents();
    workspace
        .judge(&["init", "--source", &url])
        .exits(0)
        .never_says("warning");
    let mut after = workspace.contents();
    assert!(after.remove("judge.toml").is_some() && after.remove(WORKFLOW).is_some());
    assert_eq!(after, before);
    assert!(
        workspace
            .read(WORKFLOW)
            .contains(&format!("JUDGE_SOURCE: \"{url}\"\n"))
    );
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());

    let before = workspace
        .write("judge.toml", "# ours")
        .write(WORKFLOW, "# ours")
        .contents();
    workspace
        .judge(&["init", "--source", &url])
        .exits(0)
        .says("Kept judge.toml");
    assert_eq!(workspace.contents(), before);
}

#[test]
fn without_a_source_it_writes_no_workflow_and_names_the_flag() {
    let workspace = repository(&["README.md"]);
    workspace
        .judge(&["init"])
        .exits(0)
        .says("--source")
        .says("expected at: submissions/{member}.*");
    assert!(workspace.path("judge.toml").exists() && !workspace.path(".github").exists());
}

#[test]
fn a_source_that_cannot_work_is_refused_or_warned_of() {
    let workspace = repository(&["README.md"]);
    for source in ["", "a\nb", "${{ github.token }}"] {
        workspace.judge(&["init", "--source", source]).exits(2);
    }
    workspace
        .judge(&["init", "--source", "file:///judge", "--rev", "$(id)"])
        .exits(2)
        .says("not a commit or a tag");
    assert!(!workspace.path("judge.toml").exists());
    workspace
        .judge(&["init", "--source", "../judge"])
        .exits(0)
        .says("full URL");
}

#[test]
fn a_repository_that_git_refuses_gets_gits_reason() {
    let workspace = Workspace::new()
        .env("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
        .env("GIT_CONFIG_GLOBAL", "/dev/null")
        .env("GIT_CONFIG_NOSYSTEM", "1");
    workspace.write("alice/a.py", "print(1)").git(&["init"]);
    let before = workspace.contents();
    let mut command = workspace.command(crate::harness::JUDGE);
    command
        .args(["init", "--source", "file:///judge"])
        .current_dir(workspace.path("alice"));
    crate::harness::Outcome::of(command)
        .exits(2)
        .says("safe.directory");
    assert!(workspace.contents() == before);
}

#[test]
fn a_doubtful_layout_is_said_to_be_and_can_be_overruled() {
    let workspace = repository(&[
        "maze/alice.py",
        "maze/bob.py",
        "coins/alice.py",
        "coins/bob.py",
        "table.py",
    ]);
    workspace
        .judge(&["init"])
        .exits(0)
        .says("--layout '{problem}/{member}.*'")
        .says("1 file fits no pattern");
    workspace.write("judge.toml", workspace.read("judge.toml") + "# ours\n");
    workspace
        .judge(&["init", "--layout", "{who}/**"])
        .exits(2)
        .says("{who}");
    workspace
        .judge(&["init", "--layout", "{problem}/{member}.*"])
        .exits(0)
        .says("alice (2), bob (2)");
    let settings = workspace.read("judge.toml");
    assert!(settings.ends_with("\nalice = []\nbob = []\n# ours\n") && !settings.contains("maze"));
    assert_eq!(
        workspace.grade(&[]).ungraded("member"),
        ["alice", "bob", "alice", "bob", ""]
    );
}

#[test]
fn one_persons_repository_has_one_member() {
    let workspace = repository(&["백준/Gold/1001. 가/가.cc", "백준/Silver/1002. 나/나.cc"]);
    workspace.judge(&["init"]).exits(0).says("one person's");
    assert_eq!(workspace.grade(&[]).ungraded("member"), ["alice"; 2]);
}

#[test]
fn the_roster_is_written_with_former_members_apart_and_no_address() {
    let workspace = repository(&["README.md"]);
    for (name, date) in [
        ("carol", "2020-01-01"),
        ("bob", "2020-03-01"),
        ("dave", "2020-03-02"),
    ] {
        workspace
            .write(&format!("{name}/1000.py"), name)
            .write(&format!("{name}/1001.py"), name);
        workspace.git(&["add", "--all"]);
        let author = format!("--author={name}@example.invalid <{name}@example.invalid>");
        workspace.git(&[
            "commit",
            "--message=work",
            &author,
            &format!("--date={date}T12:00:00Z"),
        ]);
    }
    workspace.judge(&["init"]).exits(0).says("Former members");
    let settings = workspace.read("judge.toml");
    let (former, current) = settings.split_once("\n[members]\n").unwrap();
    assert!(former.ends_with("\ncarol = []\n") && current.ends_with("\nbob = []\ndave = []\n"));
    let owners = workspace.grade(&[]).ungraded("member");
    assert_eq!(owners, ["bob", "bob", "carol", "carol", "dave", "dave"]);

    fs::remove_file(workspace.path("judge.toml")).unwrap();
    workspace.judge(&["init", "--layout", "**"]).exits(0);
    assert!(!workspace.read("judge.toml").contains('@'));
}

#[test]
fn a_new_layout_leaves_an_edited_roster_alone() {
    let workspace = repository(&["week1/alice/1000.py"]);
    workspace.write("judge.toml", "[members]\nmaze = []\n");
    let outcome = workspace.judge(&["init", "--layout", "*/{member}/**"]);
    outcome.exits(0).says("have no file").says("maze");
    assert!(
        workspace
            .read("judge.toml")
            .starts_with("[members]\nmaze = []\n")
    );
}

#[test]
fn a_file_that_counts_for_nobody_is_pointed_out() {
    let workspace = repository(&["alice/P17679.py", "memo/P17679.py"]);
    workspace.write(
        "judge.toml",
        "format = 1\n[submissions]\npaths = [\"{member}/**\"]\nnot_members = [\"memo\"]\n[members]\nalice = []\n",
    );
    workspace
        .judge(&["init"])
        .exits(0)
        .says("1 file counts for nobody")
        .says("memo/P17679.py");
    workspace.judge(&["grade"]).says("counts for nobody");
}
