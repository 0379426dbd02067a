//! Programmers statements with their solutions, from the saved page to a verdict.

use crate::harness::{Workspace, needs};
use crate::page::{readme, saved, table};
use crate::value;

const SUM: &str = "def solution(piles, extra):\n    return sum(piles) + extra\n";

fn acorns() -> String {
    readme(
        "다람쥐가 모은 <code>piles</code>에 <strong>덤</strong>을 더합니다.",
        &[
            "1 ≤ <code>piles</code>의 길이 ≤ 20",
            "0 ≤ <code>piles</code>의 원소 ≤ 1,000",
            "extra는 9 이하의 자연수입니다.",
        ],
        &table("piles|extra|result; [1, 2]|4|7; [5]|9|14"),
    )
}

#[test]
fn a_statement_and_its_solution_become_a_problem_that_generates_and_judges() {
    if !needs("python") {
        return;
    }
    let workspace = saved(acorns());
    workspace.write("source/도토리\u{2005}세기.py", SUM);
    workspace
        .import()
        .exits(0)
        .says("tried on 2 cases, and agrees")
        .says("Going by the examples")
        .says("judge gen p");
    let manifest = workspace.manifest();
    assert_eq!(manifest["title"], value("'[2차] 도토리 세기'"));
    assert_eq!(
        manifest["aliases"],
        value("['programmers:990001', '도토리 세기']")
    );
    assert_eq!(
        manifest["url"],
        value("'https://school.programmers.co.kr/learn/courses/30/lessons/990001'")
    );
    assert_eq!(manifest.get("limits"), None);
    workspace
        .judge(&["gen", "p"])
        .exits(0)
        .says("generated.toml");
    workspace.submit("week1/p990001.py", SUM).is("AC");
    workspace
        .submit(
            "week1/wrong.py",
            SUM.replace("sum(piles)", "sum(piles[:2])"),
        )
        .is("WA");
}

#[test]
fn the_saved_statement_is_markdown_without_the_members_score() {
    let workspace = saved(acorns());
    workspace.import().exits(0).says("name a `reference`");
    let statement = workspace.read("problems/p/statement.md");
    for part in [
        "`piles`에 **덤**을",
        "## 제한사항\n\n- 1 ≤ `piles`의 길이 ≤ 20\n- 0",
        "| [1, 2] | 4 | 7 |",
    ] {
        assert!(statement.contains(part), "{part} in {statement}");
    }
    assert!(!statement.contains('<') && !statement.contains("메모리"));
}

#[test]
fn every_way_of_saving_the_statement_gives_the_same_problem() {
    let imported = |bytes: &[u8]| {
        let workspace = saved(bytes);
        workspace
            .judge(&["new", "p", "--from", "source/README.md"])
            .exits(0);
        ["problem.toml", "cases/examples.toml", "statement.md"]
            .map(|file| workspace.read(&format!("problems/p/{file}")))
    };
    let windows = acorns().replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{windows}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        format!("\u{feff}{windows}").as_bytes(),
        &utf16,
        &encoding_rs::EUC_KR.encode(&windows).0,
    ] {
        assert_eq!(imported(bytes), imported(acorns().as_bytes()));
    }
}

#[test]
fn a_reference_that_cannot_be_tried_is_left_to_an_author_and_one_that_fails_is_refused() {
    let without_tools = saved(acorns()).env("PATH", "");
    without_tools
        .write("source/a.py", SUM)
        .import()
        .exits(0)
        .says("warning: the reference could not be tried");
    if needs("python") {
        let workspace = saved(acorns());
        workspace
            .write("source/a.py", SUM)
            .write("other.py", SUM.replace('+', "-"));
        let outcome = workspace.judge(&["new", "p", "--from", "source", "--solution", "other.py"]);
        outcome
            .exits(2)
            .says("case `example-1` expects 7, and the reference answers -1");
        assert!(!workspace.path("problems").exists());
    }
}

#[test]
fn the_first_solution_that_passes_is_the_reference() {
    if needs("python") {
        let workspace = saved(acorns());
        workspace
            .write("source/a.py", SUM.replace('+', "-"))
            .write("source/b.py", SUM);
        workspace
            .import()
            .exits(0)
            .says("Left out a.py")
            .says("The reference is b.py");
        assert_eq!(workspace.read("problems/p/reference.py"), SUM);
    }
}

#[test]
fn an_answer_widens_only_if_some_case_needs_it() {
    if !needs("python") {
        return;
    }
    for (most, returns) in [("1,000", "'int'"), ("1,000,000", "'long'")] {
        let workspace = saved(readme(
            "넓이를 구합니다.",
            &[&format!("1 ≤ n ≤ {most}")],
            &table("n|result; 3|9"),
        ));
        workspace
            .write("source/a.py", "def solution(n):\n    return n * n\n")
            .import()
            .exits(0);
        assert_eq!(workspace.manifest()["function"]["returns"], value(returns));
    }
}

#[test]
fn sides_that_may_be_equal_need_not_be() {
    let lines = [
        "map은 n x m 크기의 2차원 배열로, n과 m은 각각 1 이상 9 이하의 자연수입니다.",
        "n과 m은 서로 같을 수 있습니다.",
    ];
    let workspace = saved(readme("", &lines, &table("map|result; [[1]]|1")));
    workspace.import().exits(0);
    assert_eq!(
        workspace.manifest()["function"]["params"][0]["size"],
        value("[[1, 9], [1, 9]]")
    );
}

#[test]
fn a_solution_without_the_function_is_refused() {
    let workspace = saved(acorns());
    workspace.write("typo.py", SUM.replace("solution", "solutoin"));
    workspace
        .judge(&["new", "p", "--from", "source", "--solution", "typo.py"])
        .exits(2)
        .says("must define `solution`");
    assert!(!workspace.path("problems").exists());
}

#[test]
fn a_second_import_of_one_lesson_is_warned_of() {
    let workspace = saved(acorns());
    workspace.import().exits(0);
    workspace
        .judge(&["new", "q", "--from", "source"])
        .exits(0)
        .says("`p` has the alias `programmers:990001` too");
}

#[test]
fn what_is_not_a_statement_is_named() {
    saved("# 메모\n").refuses("no heading such as");
    saved(b"\x89PNG\0\x01\x02").refuses("not a text file");
    saved(readme("", &[], "")).refuses("no table of examples");
    saved(readme(&"<b>".repeat(500), &[], "")).refuses("nested too deeply");
    Workspace::new().refuses("does not exist");
    Workspace::new()
        .write("source/notes.txt", "")
        .refuses("holds no README.md");
}

#[test]
fn nothing_is_invented_while_a_line_is_unread_and_the_log_names_it() {
    if !needs("python") {
        return;
    }
    let line = "n은 4가 아닙니다.";
    let page = readme("", &["1 ≤ n ≤ 9", line], &table("n|result; 1|1"));
    let workspace = saved(page).env("JUDGE_LOG", "debug");
    workspace.write("source/a.py", "def solution(n): return n");
    let logged = format!("The constraint `{line}` is left unread.");
    workspace.import().exits(0).says(&logged);
    workspace.judge(&["gen", "p"]).exits(0).says(line);
    assert!(!workspace.path("problems/p/cases/generated.toml").exists());
}
