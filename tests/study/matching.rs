//! Whose a file is, and which problem it solves.

use crate::group::{RIGHT, SHELL, WRONG, case, group};
use crate::harness::{Workspace, needs};

/// As [`group`], with the built-in problem's names on one quick case.
fn with_blocks() -> Workspace {
    let workspace = group();
    let names = "aliases = ['programmers:17679', '프렌즈4블록']\nurl = 'https://school.programmers.co.kr/learn/courses/30/lessons/17679'";
    workspace.problem("friends4block", names, &case(2));
    workspace
}

#[test]
fn a_path_names_its_problem_however_it_is_spelt() {
    let decomposed = "\u{1111}\u{1173}\u{1105}\u{1166}\u{11ab}\u{110c}\u{1173}4\u{1107}\u{1173}\u{11af}\u{1105}\u{1169}\u{11a8}";
    let decomposed = format!("alice/{decomposed}.sh");
    let mut paths = [
        "alice/7week/p17679.sh",
        "alice/Pro17679_Again.sh",
        "alice/[2]KAKAO/프렌즈4블록.sh",
        "alice/Friends4Block.sh",
        "alice/프로그래머스/2/［1차］\u{2005}프렌즈\u{2005}4블록.sh",
        "alice/17679.\u{2005}［1차］/solution.sh",
        "alice/boj/PGS_17679.sh",
        &decomposed,
    ];
    paths.sort();
    let workspace = with_blocks();
    paths
        .iter()
        .for_each(|path| _ = workspace.write(path, RIGHT));
    let outcome = workspace.grade(&[]);
    assert_eq!(outcome.is("AC").graded("path"), paths);
    assert_eq!(outcome.graded("problem"), ["friends4block"; 8]);
}

#[test]
fn a_near_miss_is_not_taken_for_the_problem() {
    let workspace = with_blocks();
    let paths = [
        "BOJ_17679",
        "b17679",
        "백준/17679",
        "BaekJoon/17679",
        "176790",
        "176_79",
        "카카오프렌즈컬러링북",
    ];
    paths
        .iter()
        .for_each(|path| _ = workspace.write(&format!("alice/{path}.sh"), RIGHT));
    workspace.write(
        "alice/longer.sh",
        "# https://school.programmers.co.kr/learn/courses/30/lessons/176790",
    );
    let outcome = workspace.grade(&[]);
    let reasons = outcome.exits(2).ungraded("reason");
    assert_eq!(
        reasons
            .iter()
            .filter(|reason| reason.starts_with("no problem matches its path"))
            .count(),
        8
    );
    let names_both =
        |reason: &&String| reason.contains("`friends4block`") && reason.contains("Baekjoon");
    assert_eq!(reasons.iter().filter(names_both).count(), 4);
    assert_eq!(
        outcome
            .ungraded("guess")
            .iter()
            .filter(|guess| *guess == "baekjoon:17679")
            .count(),
        4
    );
}

#[test]
fn a_title_beside_another_problems_number_is_a_namesake() {
    let workspace = with_blocks();
    let namesakes = [
        "BOJ_2858_프렌즈4블록",
        "leetcode/494_friends4block",
        "프로그래머스/2/42842. 프렌즈4블록 2/solution",
    ];
    let own = [
        "PGS_2018_프렌즈4블록",
        "boj/0312_프렌즈4블록",
        "pgs/001_프렌즈4블록",
        "pgs/kim9876_프렌즈4블록",
        "pgs/프렌즈4블록_2019123456",
        "pgs/프렌즈4블록_240312",
        "백준/프렌즈4블록2",
    ];
    namesakes
        .iter()
        .chain(&own)
        .for_each(|path| _ = workspace.write(&format!("alice/{path}.sh"), RIGHT));
    let outcome = workspace.grade(&[]);
    assert_eq!(
        outcome.graded("path"),
        own.map(|path| format!("alice/{path}.sh"))
    );
    assert_eq!(outcome.ungraded("path").len(), namesakes.len());
}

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
fn a_comment_outranks_the_path_and_the_path_a_url() {
    let workspace = with_blocks();
    let url = "# https://programmers.co.kr/learn/courses/30/lessons/17679?language=python3";
    workspace.write(
        "alice/a/twice.sh",
        format!("# judge: problem=double\n{RIGHT}"),
    );
    workspace.write("alice/b/twice.sh", format!("{url}\n{RIGHT}"));
    workspace.write("alice/c/monday.sh", format!("{url}\n{RIGHT}"));
    assert_eq!(
        workspace.grade(&[]).is("AC").graded("problem"),
        ["double", "twice", "friends4block"]
    );
}

#[test]
fn the_default_problem_is_only_for_a_file_named_after_its_member() {
    let workspace = group();
    workspace.write("judge.toml", format!("default_problem = 'twice'\n{SHELL}"));
    workspace
        .write("submissions/alice.sh", RIGHT)
        .write("submissions/bob/monday.sh", RIGHT);
    let outcome = workspace.grade(&[]);
    assert_eq!(outcome.is("AC").graded("member"), ["alice"]);
    assert_eq!(outcome.ungraded("path"), ["submissions/bob/monday.sh"]);
}

#[test]
fn a_members_spellings_are_one_member() {
    let workspace = group();
    let settings = "[submissions]\npaths = ['**/*_{member}.*']\nexclude = ['old']\n[members]\nalice = ['앨리스', 'AL']";
    workspace.write("judge.toml", format!("{settings}\n{SHELL}"));
    for name in ["Alice", "al", "\u{110b}\u{1162}\u{11af}리스", "bob", "bob "] {
        workspace.write(&format!("dp/twice_{name}.sh"), RIGHT);
    }
    workspace.write("old/twice_bob.sh", RIGHT);
    assert_eq!(
        workspace.grade(&[]).is("AC").graded("member"),
        ["alice", "alice", "bob", "bob", "alice"]
    );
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
    own.iter()
        .chain(&others)
        .for_each(|path| _ = workspace.write(path, RIGHT));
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

#[test]
fn a_files_own_number_outranks_its_folders() {
    let workspace = group();
    ["baekjoon-1000", "baekjoon-1030", "baekjoon-5000"]
        .iter()
        .for_each(|id| _ = workspace.problem(id, "", &case(2)));
    for (path, problem) in [
        ("BOJ/1000-5000번/AB_1030", Some("baekjoon-1030")),
        ("BOJ/1000-5000번/AB_1031", None),
        ("BOJ/1000~1999/Main", None),
        ("BOJ/1000번대/Main", None),
        ("BOJ/1000/1031", None),
        ("BOJ/1030/BOJ_2178", None),
        ("BOJ/1030/0312", Some("baekjoon-1030")),
        ("BOJ/1030/kim9876", Some("baekjoon-1030")),
        ("BOJ/1000/Main", Some("baekjoon-1000")),
        ("백준/Bronze/18108. 1000년생/1000년생", None),
        (
            "백준/Gold/5000. SUAPC 1000/SUAPC 1000",
            Some("baekjoon-5000"),
        ),
        ("BOJ_12100_1000", None),
        ("BJ01000", Some("baekjoon-1000")),
    ] {
        let path = format!("alice/{path}.sh");
        assert_eq!(
            workspace
                .write(&path, RIGHT)
                .grade(&[&path])
                .graded("problem")
                .first()
                .map(|id| &**id),
            problem,
            "{path}"
        );
    }
}

#[test]
fn a_source_with_no_extension_is_listed() {
    let workspace = group();
    for path in [
        "alice/1000. A+B",
        "alice/twice",
        "alice/twice.py.txt",
        "alice/README",
        "alice/notes.txt",
    ] {
        workspace.write(path, "print(2)");
    }
    workspace.write("alice/input", "1 2");
    assert_eq!(
        workspace.grade(&[]).says("no extension").ungraded("path"),
        ["alice/1000. A+B", "alice/twice", "alice/twice.py.txt"]
    );
    workspace
        .write("judge.toml", "")
        .write("submissions/bob", "print(2)");
    assert_eq!(workspace.grade(&[]).ungraded("member"), ["", "", "", "bob"]);
}

#[test]
fn a_pattern_may_start_with_a_slash_or_be_spelt_for_windows() {
    let workspace = group();
    ["alice/old/twice.sh", "alice/[1]/twice.sh"]
        .iter()
        .for_each(|path| _ = workspace.write(path, RIGHT));
    for (exclude, left) in [
        ("/alice/old", "[1]"),
        (r"alice\old", "[1]"),
        (r".\alice\old\", "[1]"),
        (r"alice/\[1\]", "old"),
    ] {
        workspace.write(
            "judge.toml",
            format!(
                "[submissions]\npaths = ['\\{{member}}\\**']\nexclude = ['{exclude}']\n{SHELL}"
            ),
        );
        assert_eq!(
            workspace.grade(&[]).graded("path"),
            [format!("alice/{left}/twice.sh")],
            "{exclude}"
        );
    }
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
