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
