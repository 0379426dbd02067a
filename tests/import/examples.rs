//! The ways in which statements lay out their examples.

use crate::harness::Workspace;
use crate::page::{table, with_examples};
use crate::value;

/// No toolchain is on the path, since only the solution's text matters here.
fn with_solution(rows: &str, name: &str, code: &str) -> Workspace {
    let workspace = with_examples(&table(rows)).env("PATH", "");
    workspace.write(&format!("source/{name}"), code);
    workspace
}

#[track_caller]
fn first_case_is(workspace: &Workspace, signature: &str, input: &str, expected: &str) {
    workspace.import().exits(0).says(signature);
    let case = &workspace.toml("cases/examples.toml")["case"][0];
    assert_eq!(
        (&case["input"], &case["expected"]),
        (&value(input), &value(expected))
    );
}

#[test]
fn tables_of_every_shape_give_the_same_case() {
    let layouts = [
        table("n|word|result; 3|\"ab\"|[1]"),
        table("n|3|4; word|\"ab\"|\"c\"; return|[1]|[]"),
        table("매개변수|값; n|3; word|\"ab\"; 출력|[1]")
            + &table("매개변수|값; n|4; word|\"c\"; 출력|[2]"),
        table("예제|개수(n)|낱말(word)|answer|설명; 1|3|ab|<code>[1]</code>|2<sup>3</sup>"),
        table("Result|n|word; [1]|3|“ab”"),
    ];
    for layout in layouts {
        first_case_is(
            &with_examples(&layout),
            "(n: int, word: string) -> int[]",
            "{ n = 3, word = 'ab' }",
            "[1]",
        );
    }
}

#[test]
fn cells_are_read_as_their_author_meant_them() {
    for (cells, ty, first) in [
        (["150,000", "2"], "int", "150000"),
        (["1", "3000000000"], "long", "1"),
        (["1", "0.5"], "double", "1.0"),
        (["True", "false"], "bool", "true"),
        (["[]", "[[1, 2]]"], "int[][]", "[]"),
        (["['a']", "['b']"], "string[]", "['a']"),
        (["<code> a  b </code>", "c"], "string", "' a  b '"),
        (["\"12\"", "\"3\""], "string", "'12'"),
    ] {
        let workspace = with_examples(&table(&format!("x|result; {}|1; {}|2", cells[0], cells[1])));
        first_case_is(
            &workspace,
            &format!("(x: {ty})"),
            &format!("{{ x = {first} }}"),
            "1",
        );
    }
}

#[test]
fn a_typed_solution_gives_the_types_and_the_order() {
    let java = "class Solution { String solution(int k) { return \"\"; }\n\
                public String solution(long[] b, String a) { return a; } }";
    let workspace = with_solution("a|b|result; 007|[1]|12", "A.java", java);
    workspace.write("source/0.py", "def solution(b, a): return a");
    first_case_is(
        &workspace,
        "(b: long[], a: string) -> string",
        "{ b = [1], a = '007' }",
        "'12'",
    );
    assert_eq!(workspace.manifest()["reference"], value("'reference.java'"));
}

#[test]
fn renamed_parameters_go_by_position_and_keep_the_statements_names() {
    let workspace = with_solution(
        "a|b|걸린 시간; 1|2|3",
        "a.py",
        "def solution(x, y): return 3",
    );
    first_case_is(
        &workspace,
        "The answer is the last column",
        "{ a = 1, b = 2 }",
        "3",
    );
    let workspace = with_solution(
        "a|b|result; 1|2|3",
        "a.py",
        "def solution(b, x, memo={}): return 3",
    );
    first_case_is(&workspace, "(b: int, a: int)", "{ a = 1, b = 2 }", "3");
    let workspace = with_examples("<p>입력: [2, 1]<br>\n출력: 2</p>").env("PATH", "");
    workspace.write("source/a.js", "const solution = (piles) => 2;");
    first_case_is(&workspace, "(piles: int[])", "{ piles = [2, 1] }", "2");
}

#[test]
fn labelled_blocks_make_a_stdin_problem() {
    let block = |label, text| format!("<p>{label}</p>\n<div><pre><code>{text}</code></pre></div>");
    let workspace =
        with_examples(&(block("입력 #1", "1 &lt; 2\n") + &block("출력 #1", " *\n**\n")));
    first_case_is(&workspace, "judge check p", r#""1 < 2\n""#, r#"" *\n**\n""#);
    assert!(!workspace.manifest().contains_key("function"));
    with_examples(&block("입력 #1", "1")).refuses("do not pair up");
}

#[test]
fn an_ambiguous_table_is_refused_with_its_cause() {
    for (rows, cause) in [
        ("a|b; 1|2", "none of the columns (a, b)"),
        ("a|result|answer; 1|2|3", "could be the answer"),
        ("a|a|result; 1|2|3", "two columns"),
        ("a|result; 1", "row 1 of the examples has 1 cell"),
        ("a|result", "is empty"),
        ("a|result; |1", "lost its text"),
        ("a|result; 1<em>2</em>3|1", "lost its text"),
        ("a|result; 12|1; ab|2", "in example 2, `a` is `ab`"),
        ("a|result; [1, 2, ...]|1", "in example 1"),
        ("a|result; [1,000, 2]|1", "in example 1"),
        ("a|result; 99999999999999999999|1", "in example 1"),
        ("a|result; []|1", "do not show one type for `a`"),
        ("a|result; [1, \"x\"]|1", "do not show one type for `a`"),
        ("a|크기|result; 1|2|3", "`크기`"),
    ] {
        with_examples(&table(rows)).refuses(cause);
    }
    with_examples(&(table("a|result; 1|2") + &table("b|result; 1|2")))
        .refuses("different parameters");
    with_solution(
        "a|b|c|result; 1|2|3|4",
        "a.py",
        "def solution(c, x, y): return 4",
    )
    .refuses("do not match");
    with_solution("a|b|result; 1|2|3", "a.py", "def solution(a): return 3").refuses("do not match");
    with_solution(
        "a|result; [1]|3",
        "a.cpp",
        "int solution(int a) { return 3; }",
    )
    .refuses("declares it as int");
}
