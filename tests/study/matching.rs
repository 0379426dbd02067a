//! Whose a file is, and which problem it solves.

use crate::group::{RIGHT, SHELL, case, group};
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
    let decomposed =
        "\u{1111}\u{1173}\u{1105}\u{1166}\u{11ab}\u{110c}\u{1173}4\u{1107}\u{1173}\u{11af}\u{1105}\u{1169}\u{11a8}";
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
    paths.iter().for_each(|path| _ = workspace.write(path, RIGHT));
    let outcome = workspace.grade(&[]);
    assert_eq!(outcome.is("AC").graded("path"), paths);
    assert_eq!(outcome.graded("problem"), ["friends4block"; 8]);
}

#[test]
fn a_near_miss_is_not_taken_for_the_problem() {
    let workspace = with_blocks();
    let paths = ["BOJ_17679", "b17679", "백준/17679", "BaekJoon/17679", "176790", "176_79", "카카오프렌즈컬러링북"];
    paths.iter().for_each(|path| _ = workspace.write(&format!("alice/{path}.sh"), RIGHT));
    workspace.write("alice/longer.sh", "# https://school.programmers.co.kr/learn/courses/30/lessons/176790");
    let outcome = workspace.grade(&[]);
    assert_eq!(outcome.exits(2).ungraded("reason"), ["no problem matches its path"; 8]);
    assert_eq!(outcome.ungraded("guess").iter().filter(|guess| *guess == "baekjoon:17679").count(), 4);
}

#[test]
fn a_title_beside_another_problems_number_is_a_namesake() {
    let workspace = with_blocks();
    let namesakes =
        ["BOJ_2858_프렌즈4블록", "leetcode/494_friends4block", "프로그래머스/2/42842. 프렌즈4블록 2/solution"];
    let own = [
        "PGS_2018_프렌즈4블록",
        "boj/0312_프렌즈4블록",
        "pgs/001_프렌즈4블록",
        "pgs/kim9876_프렌즈4블록",
        "pgs/프렌즈4블록_2019123456",
        "pgs/프렌즈4블록_240312",
        "백준/프렌즈4블록2",
    ];
    namesakes.iter().chain(&own).for_each(|path| _ = workspace.write(&format!("alice/{path}.sh"), RIGHT));
    let outcome = workspace.grade(&[]);
    assert_eq!(outcome.graded("path"), own.map(|path| format!("alice/{path}.sh")));
    assert_eq!(outcome.ungraded("path").len(), namesakes.len());
}

#[test]
fn a_helper_beside_a_solution_is_told_of_exclude() {
    if needs("python") {
        let workspace = Workspace::twice("", &[1]);
        workspace.write("submissions/alice/twice/helpers.py", "def double(n): return 2 * n");
        for _ in ["judged", "recalled"] {
            workspace.judge(&["grade"]).exits(1).says("must define `solution`").says("add it to `exclude`");
        }
    }
}

#[test]
fn a_comment_outranks_the_path_and_the_path_a_url() {
    let workspace = with_blocks();
    let url = "# https://programmers.co.kr/learn/courses/30/lessons/17679?language=python3";
    workspace.write("alice/a/twice.sh", format!("# judge: problem=double\n{RIGHT}"));
    workspace.write("alice/b/twice.sh", format!("{url}\n{RIGHT}"));
    workspace.write("alice/c/monday.sh", format!("{url}\n{RIGHT}"));
    assert_eq!(workspace.grade(&[]).is("AC").graded("problem"), ["double", "twice", "friends4block"]);
}

#[test]
fn the_default_problem_is_only_for_a_file_named_after_its_member() {
    let workspace = group();
    workspace.write("judge.toml", format!("default_problem = 'twice'\n{SHELL}"));
    workspace.write("submissions/alice.sh", RIGHT).write("submissions/bob/monday.sh", RIGHT);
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
    assert_eq!(workspace.grade(&[]).is("AC").graded("member"), ["alice", "alice", "bob", "bob", "alice"]);
}

#[test]
fn a_path_that_names_another_problem_is_not_graded_on_the_only_one() {
    let workspace = Workspace::with_problem("double", "aliases = ['baekjoon:1000']", &case(2));
    workspace.write(
        "judge.toml",
        format!("[submissions]\npaths = ['*_*/{{member}}.*', '{{problem}}/{{member}}.*']\n{SHELL}"),
    );
    let own = ["1000. A+B/alice.sh", "double/alice.sh", "week1-double/alice.sh"];
    let others = ["BOJ_2000/alice.sh", "double-trouble/alice.sh", "triple/alice.sh"];
    own.iter().chain(&others).for_each(|path| _ = workspace.write(path, RIGHT));
    let outcome = workspace.grade(&[]);
    assert_eq!([outcome.graded("path"), outcome.ungraded("path")], [own, others]);
    workspace.run(&["triple/alice.sh"]).exits(2).says("solves `triple`");
}

#[test]
fn a_files_own_number_outranks_its_folders() {
    let workspace = group();
    ["baekjoon-1000", "baekjoon-1030", "baekjoon-5000"].iter().for_each(|id| _ = workspace.problem(id, "", &case(2)));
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
        ("백준/Gold/5000. SUAPC 1000/SUAPC 1000", Some("baekjoon-5000")),
        ("BOJ_12100_1000", None),
        ("BJ01000", Some("baekjoon-1000")),
    ] {
        let path = format!("alice/{path}.sh");
        assert_eq!(
            workspace.write(&path, RIGHT).grade(&[&path]).graded("problem").first().map(|id| &**id),
            problem,
            "{path}"
        );
    }
}

#[test]
fn a_source_with_no_extension_is_listed() {
    let workspace = group();
    for path in ["alice/1000. A+B", "alice/twice", "alice/twice.py.txt", "alice/README", "alice/notes.txt"] {
        workspace.write(path, "print(2)");
    }
    workspace.write("alice/input", "1 2");
    assert_eq!(
        workspace.grade(&[]).says("no extension").ungraded("path"),
        ["alice/1000. A+B", "alice/twice", "alice/twice.py.txt"]
    );
    workspace.write("judge.toml", "").write("submissions/bob", "print(2)");
    assert_eq!(workspace.grade(&[]).ungraded("member"), ["bob"]);
}

#[test]
fn a_pattern_may_start_with_a_slash_or_be_spelt_for_windows() {
    let workspace = group();
    ["alice/old/twice.sh", "alice/[1]/twice.sh"].iter().for_each(|path| _ = workspace.write(path, RIGHT));
    for (exclude, left) in
        [("/alice/old", "[1]"), (r"alice\old", "[1]"), (r".\alice\old\", "[1]"), (r"alice/\[1\]", "old")]
    {
        workspace.write(
            "judge.toml",
            format!("[submissions]\npaths = ['\\{{member}}\\**']\nexclude = ['{exclude}']\n{SHELL}"),
        );
        assert_eq!(workspace.grade(&[]).graded("path"), [format!("alice/{left}/twice.sh")], "{exclude}");
    }
}
