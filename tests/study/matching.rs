//! What becomes of a file whose problem is in doubt or missing. The rules for paths themselves are
//! tested in `src/workspace/ranking` and `src/study/discovery`.

use crate::group::{RIGHT, SHELL, WRONG, case, group};
use crate::harness::{Workspace, needs};

#[test]
fn a_helper_beside_a_solution_is_told_of_exclude() {
    if needs("python") {
        let workspace = Workspace::twice("", &[1]);
        workspace.write(
            "submissions/alice/twice/helpers.py",
            "def double(n): return 2 * n",
        );
        for _ in ["judged", "recalled"] {
            workspace
                .judge(&["grade"])
                .exits(1)
                .says("must define `solution`")
                .says("add it to `exclude`");
        }
    }
}

#[test]
fn a_path_that_names_another_problem_is_not_graded_on_the_only_one() {
    let workspace = Workspace::with_problem("double", "aliases = ['baekjoon:1000']", &case(2));
    workspace.write(
        "judge.toml",
        format!("[submissions]\npaths = ['*_*/{{member}}.*', '{{problem}}/{{member}}.*']\n{SHELL}"),
    );
    let own = [
        "1000. A+B/alice.sh",
        "double/alice.sh",
        "week1-double/alice.sh",
    ];
    let others = [
        "BOJ_2000/alice.sh",
        "double-trouble/alice.sh",
        "triple/alice.sh",
    ];
    for path in own.iter().chain(&others) {
        workspace.write(path, RIGHT);
    }
    let outcome = workspace.grade(&[]);
    assert_eq!(
        [outcome.graded("path"), outcome.ungraded("path")],
        [own, others]
    );
    workspace
        .run(&["triple/alice.sh"])
        .exits(2)
        .says("solves `triple`");
}

/// As [`group`], with one of Baekjoon's problems for each number and title. [`RIGHT`] solves them.
fn with_baekjoons(problems: &[(u32, &str)]) -> Workspace {
    let workspace = group();
    for (number, title) in problems {
        let id = format!("baekjoon-{number}");
        workspace.problem(&id, "", &case(2));
        workspace.write(
            &format!("problems/{id}/problem.toml"),
            format!("title = '{title}'"),
        );
    }
    workspace
}

#[test]
fn a_number_with_another_problems_title_gets_no_verdict() {
    let path = "alice/BOJ11660_숨바꼭질3.sh";
    for problems in [
        &[(11660, "구간 합 구하기 5")][..],
        &[(11660, "구간 합 구하기 5"), (13549, "숨바꼭질 3")],
    ] {
        let workspace = with_baekjoons(problems);
        for _ in ["judged", "recalled"] {
            let outcome = workspace
                .write(path, WRONG)
                .write("bob/11660.sh", RIGHT)
                .grade(&[]);
            assert_eq!(outcome.exits(0).ungraded("path"), [path]);
            outcome
                .says("11660 is the number of")
                .says("`숨바꼭질3`")
                .says("judge: problem=ID");
        }
        workspace
            .run(&[path])
            .exits(2)
            .says("11660 is the number of")
            .says("`숨바꼭질3`")
            .says("--problem");
        workspace.run(&[path, "--problem", "11660"]).exits(1);
        workspace
            .write(path, format!("# judge: problem=11660\n{WRONG}"))
            .grade(&[])
            .exits(1);
    }
}

#[test]
fn a_title_may_be_shortened_or_translated() {
    let workspace = with_baekjoons(&[(11660, "구간 합 구하기 5")]);
    workspace
        .write("alice/11660_prefix_sum.sh", RIGHT)
        .write("bob/11660_구간합.sh", WRONG);
    assert_eq!(workspace.grade(&[]).graded("verdict"), ["AC", "WA"]);
}

/// A case of doubling `n`.
fn doubling(name: &str, n: u32) -> String {
    format!(
        "[[case]]\nname = '{name}'\ninput = \"{n}\\n\"\nexpected = \"{}\\n\"\n",
        2 * n
    )
}

#[test]
fn the_examples_that_a_timeout_skipped_settle_a_doubt() {
    let workspace = group();
    let cases = [("small", 0), ("large", 9), ("sample", 1)].map(|(name, n)| doubling(name, n));
    workspace
        .problem("baekjoon-1000", "", &cases[1..].concat())
        .problem("baekjoon-2000", "", &cases.concat())
        .write(
            "problems/baekjoon-1000/problem.toml",
            "title = '가'\nlimits = { time = 0.1 }",
        )
        .write(
            "problems/baekjoon-2000/problem.toml",
            "title = '나'\nlimits = { time = 0.1 }",
        );
    let slow = |answer: &str| format!("read n; [ $n = 9 ] && sleep 9; echo $(({answer}))\n");
    workspace
        .write("alice/1000_maze.sh", slow("2 * n"))
        .write("bob/2000_maze.sh", slow("n * n"));
    let outcome = workspace.grade(&[]);
    assert_eq!(outcome.graded("verdict"), ["TLE"]);
    assert_eq!(outcome.ungraded("path"), ["bob/2000_maze.sh"]);
}

#[test]
fn a_slow_program_that_passes_the_examples_is_judged_on_the_only_problem() {
    let mut cases = doubling("example", 1);
    cases.extend((2..20).map(|n| doubling(&format!("n-{n}"), n)));
    let manifest = "url = 'https://example.invalid/1'\nlimits = { time = 0.1 }";
    Workspace::with_problem("double", manifest, &cases)
        .write("judge.toml", SHELL)
        .write("Main.sh", "read n; [ $n = 1 ] || sleep 9; echo 2\n")
        .run(&["Main.sh"])
        .is("TLE");
}

#[test]
fn nobody_is_fined_for_a_file_whose_signs_disagree() {
    let workspace = with_baekjoons(&[
        (11660, "구간 합 구하기 5"),
        (13549, "숨바꼭질 3"),
        (1000, "A+B"),
    ]);
    let week = "[study]\nfine = 1000\n[[week]]\nname = '1'\ndue = 2999-01-01T00:00:00Z\nproblems = ['13549', '1000']";
    workspace.write("judge.toml", workspace.read("judge.toml") + week);
    workspace
        .write("alice/11660_숨바꼭질3.sh", WRONG)
        .write("alice/1000_미로.sh", WRONG)
        .commit();
    let table = workspace.judge(&["week", "--json", "-"]).json();
    assert_eq!(
        crate::group::column(&table["cells"], "status"),
        ["submitted"; 2]
    );
}

#[test]
fn a_saved_readme_gives_a_file_its_site_and_its_problem() {
    let workspace = with_baekjoons(&[(1260, "가")]);
    let readme = |link: &str| format!("# [level 1] 가 - 1260\n\n[문제 링크](https://{link})\n");
    workspace
        .write("alice/1260/README.md", readme("level.goorm.io/exam/1260"))
        .write("alice/1260/Main.sh", RIGHT);
    workspace.write(
        "bob/monday/README.md",
        readme("www.acmicpc.net/problem/1260"),
    );
    workspace
        .write("bob/monday/Main.sh", RIGHT)
        .write("bob/monday/other.sh", RIGHT);
    let outcome = workspace.grade(&[]);
    assert_eq!(outcome.graded("chosen_by"), ["the README beside it"]);
    assert_eq!(outcome.ungraded("guess"), ["goorm:1260", "other"]);
}

#[test]
fn a_file_with_an_unknown_extension_is_listed_and_makes_no_member() {
    let workspace = group();
    let listed = [
        "alice/1000.ml",
        "alice/1000.txt",
        "alice/twice.undefined",
        "notes/twice.exs",
    ];
    for path in listed.iter().chain(&[
        "alice/style.css",
        "scripts/table.pl",
        "problems/testlib.LICENSE",
    ]) {
        workspace.write(path, "print(2)");
    }
    let outcome = workspace.write("alice/twice.SH", RIGHT).grade(&[]);
    assert_eq!(
        outcome
            .is("AC")
            .says("extension .undefined")
            .ungraded("path"),
        listed
    );
    assert_eq!(outcome.ungraded("member"), ["alice", "alice", "alice", ""]);
    assert_eq!(outcome.json()["members"], serde_json::json!(["alice"]));
}

#[test]
fn a_file_that_fits_no_pattern_is_listed_unless_it_is_a_script() {
    let workspace = group();
    workspace
        .write("judge.toml", SHELL)
        .write("submissions/alice/twice.sh", RIGHT)
        .write("maze.py", "print(2)")
        .commit();
    workspace
        .write("tools/table.py", "print(2)")
        .write("tools/BOJ_1000.py", "print(2)");
    let outcome = workspace.grade(&[]);
    assert_eq!(
        outcome.exits(0).says("fits no pattern").ungraded("path"),
        ["maze.py", "tools/BOJ_1000.py"]
    );
    assert_eq!(outcome.ungraded("member"), ["", ""]);
    assert_eq!(
        workspace.grade(&["--changed", "HEAD"]).ungraded("path"),
        ["tools/BOJ_1000.py"]
    );
    assert_eq!(
        workspace.grade(&["--shard", "1/2"]).ungraded("path"),
        ["maze.py"]
    );
}

#[test]
fn the_debug_log_says_why_each_file_got_its_problem_or_none() {
    let workspace = group().env("JUDGE_LOG", "debug");
    let settings = workspace.read("judge.toml");
    workspace
        .write(
            "judge.toml",
            settings.replace("paths =", "exclude = ['old']\npaths ="),
        )
        .write("alice/double/twice.sh", RIGHT)
        .write("old/twice.sh", RIGHT);
    workspace
        .grade(&[])
        .says("alice/double/twice.sh is taken for `twice`")
        .says("is a name of `double`")
        .says("this candidate loses to a sign that is nearer to the file")
        .says("old/twice.sh is no submission, since `exclude`")
        .never_says("it is extracted");
    std::fs::remove_file(workspace.path("judge.toml")).unwrap();
    workspace
        .write("alice/1000.py", "")
        .write("bob/1000.py", "");
    workspace.judge(&["init"]).says("the main layout is");
}
