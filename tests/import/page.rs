//! Statements in the layout that BaekjoonHub saves.

use crate::harness::Workspace;

/// A Programmers page with a list of constraints, and with `examples` as HTML.
pub fn readme(story: &str, constraints: &[&str], examples: &str) -> String {
    let items: String = constraints
        .iter()
        .map(|line| format!("<li>{}</li>\n", line.replace("< ", "&lt; ")))
        .collect();
    format!(
        "# [level 1] [2차] 도토리 세기 - 990001 \n\n\
         [문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/990001) \n\n\
         ### 성능 요약\n\n메모리: 1 MB\n\n### 문제 설명\n\n<p>{story}</p>\n\n\
         <h5>제한사항</h5>\n\n<ul>\n{items}</ul>\n\n<h5>입출력 예</h5>\n{examples}\n\
         <h5>입출력 예 설명</h5>\n{}\n\n> 출처: 프로그래머스",
        table("단계|상태; 1|끝")
    )
}

/// An HTML table. In `rows`, `;` parts the rows and `|` the cells.
pub fn table(rows: &str) -> String {
    let row = |row: &str| {
        row.split('|')
            .map(|cell| format!("<td>{cell}</td>\n"))
            .collect::<String>()
    };
    let rows: String = rows
        .split(';')
        .map(|cells| format!("<tr>\n{}</tr>\n", row(cells)))
        .collect();
    format!("<table class=\"table\">\n{rows}</table>")
}

/// A workspace that has this page as `source/README.md`.
pub fn saved(readme: impl AsRef<[u8]>) -> Workspace {
    let workspace = Workspace::new();
    workspace.write("source/README.md", readme);
    workspace
}
