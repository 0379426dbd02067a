//! What the reports advise must work when it is followed.

use crate::group::{RIGHT, WRONG, group};
use crate::harness::{Workspace, needs};

const SUM: &str = "print(sum(map(int, input().split())))\n";

#[test]
fn the_problem_most_worth_adding_is_added_by_the_command_shown() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::new();
    workspace
        .write("submissions/alice/BOJ_1000.py", SUM)
        .write("submissions/bob/백준/1000번.py", SUM);
    workspace
        .write("submissions/carol/BOJ_2000.py", SUM)
        .write("samples/1.in", "1 2\n")
        .write("samples/1.out", "3\n");
    workspace
        .judge(&["grade"])
        .says("judge new baekjoon-1000 --from PATH");
    workspace
        .judge(&["run", "submissions/alice/BOJ_1000.py", "--no-explain"])
        .exits(2)
        .says("judge import 1000");
    workspace
        .judge(&["new", "baekjoon-1000", "--from", "samples"])
        .exits(0);
    workspace
        .judge(&["grade"])
        .exits(0)
        .says("alice 1/1")
        .says("bob 1/1")
        .says("carol 0/1");
}

#[test]
fn no_import_is_advised_that_has_just_failed_or_cannot_work() {
    let workspace = Workspace::new();
    workspace
        .write("submissions/alice/BOJ_2000.py", SUM)
        .write("submissions/alice/SWEA_1954.py", SUM)
        .write(".source/testcase/boj/9002/metadata.yaml", "title: One\n")
        .write(".source/testcase/boj/9002/sample_1.in", "1\n")
        .write(".source/testcase/boj/9002/sample_1.out", "1\n");
    let advised = || workspace.judge(&["grade"]);
    advised().says("baekjoon:2000").never_says("swea:1954");
    workspace
        .judge(&["import", ".source"])
        .exits(0)
        .says("baekjoon:2000");
    advised().never_says("worth adding");
    workspace
        .judge(&["run", "submissions/alice/BOJ_2000.py", "--problem", "2000"])
        .exits(2)
        .says("cannot add it")
        .never_says("judge import 1000");
    workspace.write("submissions/alice/BOJ_2001.py", SUM);
    advised().says("baekjoon:2001").never_says("baekjoon:2000");
}

#[test]
fn a_file_named_for_a_sites_problem_is_not_judged_as_the_default_one() {
    let workspace = Workspace::new();
    workspace.write("submissions/BOJ_2164.py", SUM);
    workspace
        .judge(&["grade"])
        .never_says("RE")
        .says("not graded");
}

#[test]
fn check_says_when_hints_would_not_show() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("[[mistake]]\nfile = 'same.py'", &[1]);
    workspace.write("problems/twice/same.py", "def solution(n): return n");
    workspace.judge(&["check"]).exits(0).says("Run `judge gen`");
    workspace.judge(&["gen"]).exits(0);
    workspace
        .judge(&["check"])
        .exits(0)
        .never_says("out of date");
}

#[test]
fn a_solution_that_fits_no_pattern_is_warned_of_until_it_is_placed_or_excluded() {
    let workspace = group();
    workspace
        .write("alice/twice.sh", RIGHT)
        .write("twice.sh", WRONG)
        .write("deploy.sh", WRONG);
    workspace
        .grade(&[])
        .exits(0)
        .says("twice.sh names a problem but fits no pattern")
        .never_says("deploy");
    workspace
        .grade(&[".", "twice.sh"])
        .exits(1)
        .never_says("fits no pattern");
    workspace.write(
        "judge.toml",
        workspace
            .read("judge.toml")
            .replace("paths =", "exclude = ['twice.sh']\npaths ="),
    );
    workspace.grade(&[]).exits(0).never_says("fits no pattern");
}

#[test]
fn every_file_named_to_run_counts_in_every_format() {
    let workspace = group();
    workspace
        .write("alice/twice.sh", RIGHT)
        .write("alice/twice-again.sh", WRONG);
    let run = [
        "run",
        "alice/twice.sh",
        "alice/twice-again.sh",
        "--markdown",
        "-",
        "--json",
        "run.json",
    ];
    workspace
        .judge(&run)
        .exits(1)
        .says("## Failures")
        .never_says("do not count");
    workspace
        .judge(&["report", "run.json"])
        .exits(1)
        .never_says("do not count");
    workspace.judge(&["grade"]).exits(0).says("do not count");
}

#[test]
fn a_program_with_a_bare_number_or_a_link_is_told_what_to_import() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("question_2559.py", SUM).write(
        "Main.py",
        format!("# https://www.acmicpc.net/problem/1904\n{SUM}"),
    );
    let is_told = || {
        workspace
            .judge(&["run", "question_2559.py", "Main.py", "--no-explain"])
            .exits(2)
            .says("`judge import 2559`")
            .says("`judge import 1904`")
            .never_says("friends4block");
    };
    is_told();
    // With two problems, the workspace has no fallback to try.
    for id in ["first", "second"] {
        workspace.judge(&["new", id]).exits(0);
    }
    is_told();
}

#[test]
fn a_wrong_function_that_fits_one_problem_is_told_the_option_to_pass() {
    if !needs("python") {
        return;
    }
    Workspace::new()
        .write(
            "Solution.py",
            "def solution(number, k):\n    return number\n",
        )
        .judge(&["run", "Solution.py"])
        .exits(2)
        .says("--problem programmers-42883");
}

#[test]
fn a_path_that_was_typed_with_plain_spaces_is_shown_as_it_is_spelt() {
    let saved = "42586.\u{2005}기능개발/기능\u{2005}개발.py";
    let workspace = Workspace::new();
    workspace.write(saved, SUM);
    workspace
        .judge(&["run", "42586. 기능개발/기능 개발.py"])
        .exits(2)
        .says(saved);
    workspace
        .judge(&["run", "42586. 기능개발/없는 파일.py"])
        .exits(2)
        .says("Check the path");
}

#[test]
fn a_program_gets_no_verdict_on_a_sites_problem_that_it_may_not_be_for() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("Main.py", SUM);
    for command in ["run", "hint"] {
        workspace
            .judge(&[command, "Main.py"])
            .exits(2)
            .says("nearly every case")
            .says("--problem friends4block");
    }
    workspace
        .judge(&[
            "run",
            "Main.py",
            "--no-explain",
            "--problem",
            "friends4block",
        ])
        .exits(1);
    workspace
        .judge(&["run", "Main.py", "--problem", "1000"])
        .exits(2)
        .says("judge import 1000");
    workspace
        .judge(&["run", "Main.py", "--problem", "programmers-120001"])
        .exits(2)
        .says("BaekjoonHub");
    workspace
        .judge(&["new", "1000"])
        .exits(0)
        .says("is a template")
        .says("judge import 1000");
    workspace
        .write("BOJ_2000.py", SUM)
        .judge(&["run", "BOJ_2000.py", "--no-explain"])
        .exits(1)
        .says("baekjoon-2000");
}
