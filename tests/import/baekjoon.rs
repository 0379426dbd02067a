//! Baekjoon statements, as BaekjoonHub saves them.

use crate::page::saved;
use crate::value;

fn readme(input: &str, output: &str) -> String {
    format!(
        "# [Bronze V] 도토리 합 - 990002 \n\n[문제 링크](https://www.acmicpc.net/problem/990002) \n\n\
         ### 성능 요약\n\n메모리: 1 KB, 시간: 4 ms\n\n### 분류\n\n수학\n\n\
         ### 문제 설명\n\n<p>도토리를 센다.</p>\n\n### 입력 \n\n <p>{input}</p>\n\n### 출력 \n\n <p>{output}</p>\n\n"
    )
}

#[test]
fn a_statement_gives_its_names_and_the_samples_beside_it() {
    let workspace = saved(readme("두 수가 주어진다.", "합을 출력한다."));
    for (number, input, output) in [("10", "5 5", "10"), ("2", "1 2\r\n", "3\r\n")] {
        workspace.write(&format!("source/input{number}.txt"), input);
        workspace.write(&format!("source/output{number}.txt"), output);
    }
    workspace
        .write("source/input3.txt", "0 0")
        .import()
        .exits(0)
        .says("input3.txt has no answer");
    let manifest = workspace.manifest();
    assert_eq!(
        [&manifest["title"], &manifest["aliases"]],
        [&value("'도토리 합'"), &value("['baekjoon:990002']")]
    );
    let cases = r#"[{ name = "example-1", input = "1 2\n", expected = "3\n" },
                    { name = "example-2", input = "5 5\n", expected = "10\n" }]"#;
    assert_eq!(workspace.toml("cases/examples.toml")["case"], value(cases));
    assert_eq!(
        workspace.read("problems/p/statement.md"),
        "# 도토리 합\n\n## 문제 설명\n\n도토리를 센다.\n\n## 입력\n\n두 수가 주어진다.\n\n## 출력\n\n합을 출력한다.\n\n\
         출처: 백준, https://www.acmicpc.net/problem/990002\n"
    );
}

#[test]
fn samples_may_be_in_the_statement_or_missing() {
    let page = readme("두 수가 주어진다.", "합을 출력한다.");
    saved(&page).import().exits(0).says("No sample was saved.");
    let workspace =
        saved(page + "### 예제 입력 1\n\n```\n1 <2\n```\n\n### 예제 출력 1\n\n<pre>3</pre>\n");
    workspace.import().exits(0);
    let cases = value(r#"[{ name = "example-1", input = "1 <2\n", expected = "3\n" }]"#);
    assert_eq!(workspace.toml("cases/examples.toml")["case"], cases);
}

#[test]
fn the_output_section_chooses_the_checker() {
    let workspace = saved(readme(
        "",
        "평균을 출력한다. 절대/상대 오차는 10<sup>-2</sup>까지 허용한다.",
    ));
    workspace.import().exits(0);
    assert_eq!(
        workspace.manifest()["checker"],
        value("{ kind = 'float', tolerance = 0.01 }")
    );
    saved(readme("", "답이 여럿이면 아무거나 출력한다.")).refuses("several right answers");
    saved(readme("", "가장 짧은 경로를 출력한다."))
        .refuses("does not settle which answers are right");
    saved(readme("이 문제는 인터랙티브 문제이다.", "")).refuses("`도토리 합` is interactive");
}

fn input_of(lines: &[&str], sample: &str) -> toml::Table {
    let workspace = saved(readme(&lines.join("</p><p>"), "합을 출력한다."));
    workspace
        .write("source/input1.txt", sample)
        .write("source/output1.txt", "0")
        .import()
        .exits(0);
    workspace.manifest()
}

#[test]
fn the_input_section_becomes_an_input_table() {
    for (lines, sample, table) in [
        (
            &[
                "첫째 줄에 N(1 ≤ N ≤ 50)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 각 정수는 0 이상 9 이하이다.",
            ][..],
            "2\n4 5\n",
            "{ lines = ['N', 'value'], params = [{ name = 'N', type = 'int', min = 1, max = 50 }, \
             { name = 'value', type = 'int[]', min = 0, max = 9, size = ['N'] }] }",
        ),
        (
            &[
                "첫째 줄에 숲의 크기 N과 M이 주어진다. (2 ≤ N, M ≤ 8)",
                "둘째 줄부터 N개의 줄에 M개의 정수가 주어진다. 각 정수는 0 또는 1이다.",
            ],
            "2 3\n0 1 0\n1 1 0\n",
            "{ lines = ['N M', 'value'], params = [{ name = 'N', type = 'int', min = 2, max = 8 }, \
             { name = 'M', type = 'int', min = 2, max = 8 }, \
             { name = 'value', type = 'int[][]', values = [0, 1], size = ['N', 'M'] }] }",
        ),
        (
            &[
                "첫째 줄에 테스트 케이스의 개수 T가 주어진다. (1 ≤ T ≤ 20)",
                "각 테스트 케이스는 한 줄로 이루어져 있으며, 정수 A와 B가 주어진다. (0 &lt; A, B &lt; 10)",
            ],
            "2\n1 2\n3 4\n",
            "{ lines = ['A B'], tests = { min = 1, max = 20 }, params = [\
             { name = 'A', type = 'int', min = 1, max = 9 }, { name = 'B', type = 'int', min = 1, max = 9 }] }",
        ),
    ] {
        let manifest = input_of(lines, sample);
        assert_eq!(
            (manifest.get("input"), manifest.get("unread")),
            (Some(&value(table)), None),
            "{lines:?}"
        );
    }
}

#[test]
fn a_format_that_the_sample_does_not_have_is_not_written() {
    let lines = ["첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9)"];
    assert!(input_of(&lines, "1 2\n").contains_key("input"));
    assert!(!input_of(&lines, "1 2\n3\n").contains_key("input"));
}

#[test]
fn a_promise_in_the_input_section_stays_unread() {
    let manifest = input_of(
        &[
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 99)",
            "항상 답이 존재하는 경우만 주어진다.",
        ],
        "4\n",
    );
    assert_eq!(
        manifest["unread"],
        value("['항상 답이 존재하는 경우만 주어진다.']")
    );
}
