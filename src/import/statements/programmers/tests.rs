//! The ways in which statements lay out their examples and constraints.

use crate::import::statements::testing::{Drafted, assert_toml, drafted};
use crate::import::statements::words::table_rows;

/// Rows are parted by `;`, cells by `|`, and tables by `&`.
fn tables(rows: &str) -> String {
    let rows = rows.replace('&', "</table><table><tr><td>");
    let rows = rows.replace(';', "<tr><td>").replace('|', "<td>");
    format!("<table><tr><td>{rows}</table>")
}

/// Drafts a page with this HTML, beside files that are given as `NAME: TEXT`.
fn page(constraints: &str, examples: &str, beside: &[&str]) -> Result<Drafted, String> {
    let page = format!("# [level 1] 도토리 - 990001\n\n{constraints}<h5>입출력 예</h5>{examples}");
    drafted(&page, beside)
}

#[test]
fn tables_of_every_shape_give_the_same_case() {
    for layout in [
        r#"n|word|result; 3|"ab"|[1]"#,
        r#"n|3|4; word|"ab"|"c"; return|[1]|[]"#,
        r#"매개변수|값; n|3; word|"ab"; 출력|[1] & 매개변수|값; n|4; word|"c"; 출력|[2]"#,
        "예제|개수(n)|낱말(word)|answer|설명; 1|3|ab|<code>[1]</code>|2<sup>3</sup>",
        "Result|n|word; [1]|3|“ab”",
    ] {
        let drafted = page("", &tables(layout), &[]).unwrap();
        assert_eq!(drafted.signature, "solution(n: int, word: string) -> int[]");
        assert_toml(&drafted.cases[0]["input"], "{ n = 3, word = 'ab' }");
        assert_toml(&drafted.cases[0]["expected"], "[1]");
    }
}

#[test]
fn a_table_is_read_beside_an_unpaired_input_line() {
    let examples = tables("n|result; 1|2") + "<p>입력: 1</p>";
    let drafted = page("", &examples, &[]).unwrap();
    assert_eq!(drafted.signature, "solution(n: int) -> int");
    assert_toml(&drafted.cases[0]["expected"], "2");
}

#[test]
fn cells_are_read_as_their_author_meant_them() {
    let table = r#"150,000 | 2 | int | 150000
        1 | 3000000000 | long | 1
        1 | 0.5 | double | 1.0
        True | false | bool | true
        [] | [[1, 2]] | int[][] | []
        ['a'] | ['b'] | string[] | ['a']
        <code> a  b </code> | c | string | ' a  b '
        "12" | "3" | string | '12'"#;
    for [first, second, ty, value] in table_rows(table) {
        let drafted = page(
            "",
            &tables(&format!("x|result; {first}|1; {second}|2")),
            &[],
        )
        .unwrap();
        assert_eq!(drafted.signature, format!("solution(x: {ty}) -> int"));
        assert_toml(&drafted.cases[0]["input"]["x"], value);
    }
}

#[test]
fn a_typed_solution_gives_the_types_and_the_order() {
    let java = "A.java: class Solution { String solution(int k) { return \"\"; }\n\
                public String solution(long[] b, String a) { return a; } }";
    let python = "0.py: def solution(b, a): return a";
    let drafted = page("", &tables("a|b|result; 007|[1]|12"), &[java, python]).unwrap();
    assert_eq!(
        drafted.signature,
        "solution(b: long[], a: string) -> string"
    );
    assert_toml(&drafted.cases[0]["input"], "{ b = [1], a = '007' }");
    assert_toml(&drafted.cases[0]["expected"], "'12'");
    assert_toml(&drafted.manifest["reference"], "'reference.java'");
}

#[test]
fn renamed_parameters_go_by_position_and_keep_the_statements_names() {
    let signature = |examples: &str, file| page("", examples, &[file]).unwrap().signature;
    let renamed = signature(
        &tables("a|b|걸린 시간; 1|2|[3]"),
        "a.py: def solution(x, y): pass",
    );
    assert_eq!(renamed, "solution(a: int, b: int) -> int[]");
    let swapped = signature(
        &tables("a|b|result; 1|2|3"),
        "a.py: def solution(b, x, m={}): pass",
    );
    assert_eq!(swapped, "solution(b: int, a: int) -> int");
    let labelled = signature(
        "<p>입력: [2, 1]<br>\n출력: 2</p>",
        "a.js: const solution = (piles) => 2;",
    );
    assert_eq!(labelled, "solution(piles: int[]) -> int");
}

#[test]
fn labelled_blocks_make_a_stdin_problem() {
    let input = "<p>입력 #1</p><div><pre><code>1 &lt; 2\n</code></pre></div>";
    let drafted = page("", &format!("{input}<p>출력 #1</p><pre> *\n**</pre>"), &[]).unwrap();
    assert_toml(&drafted.cases[0]["input"], r#""1 < 2\n""#);
    assert_toml(&drafted.cases[0]["expected"], r#"" *\n**\n""#);
    assert_eq!(drafted.signature, "");
    assert!(page("", input, &[]).unwrap_err().contains("do not pair up"));
}

#[test]
fn an_ambiguous_table_is_refused_with_its_cause() {
    let table = r#"a|b; 1|2 | - | none of the columns (a, b)
        a|result|answer; 1|2|3 | - | could be the answer
        a|a|result; 1|2|3 | - | two columns
        a|result; 1 | - | row 1 of the examples has 1 cell
        a|result | - | is empty
        a|result;|1 | - | lost its text
        a|result; 1<em>2</em>3|1 | - | lost its text
        a|result; 12|1; ab|2 | - | in example 2, `a` is `ab`
        a|result; [1, 2, ...]|1 | - | in example 1
        a|result; [1,000, 2]|1 | - | in example 1
        a|result; 99999999999999999999|1 | - | in example 1
        a|result; []|1 | - | do not show one type for `a`
        a|result; [1, "x"]|1 | - | do not show one type for `a`
        a|크기|result; 1|2|3 | - | `크기`
        a|result; 1|2 & b|result; 1|2 | - | different parameters
        a|b|c|result; 1|2|3|4 | a.py: def solution(c, x, y): return 4 | do not match
        a|b|result; 1|2|3 | a.py: def solution(a): return 3 | do not match
        a|result; [1]|3 | a.cpp: int solution(int a) { return 3; } | declares it as int"#;
    for [rows, file, cause] in table_rows(table) {
        let refusal = page("", &tables(rows), &[file]).unwrap_err();
        assert!(refusal.contains(cause), "{rows}: {refusal}");
    }
}

#[test]
fn constraints_under_another_heading_are_bounds_or_unread() {
    let table = "매개변수 설명 | ['7은 없습니다.']
        알아 둘 것 | ['1 ≤ n ≤ 9']
        유의사항 | ['1 ≤ n ≤ 9', '7은 없습니다.']";
    for [heading, unread] in table_rows(table) {
        let section = format!("<h5>{heading}</h5><p>1 ≤ \u{8}n ≤ 9</p><p>7은 없습니다.</p>");
        let drafted = page(&section, &tables("n|result; 1|1"), &[]).unwrap();
        assert_toml(&drafted.manifest["unread"], unread);
    }
}

#[test]
fn a_statement_cut_short_anywhere_is_drafted_or_refused() {
    let examples = tables("arr|n|result; [1, 2]|4|7; [5]|9|14");
    let whole = format!(
        "# [level 1] 합 - 9\n\n### 문제 설명\n<h5>제한사항</h5><li>1 ≤ <code>arr</code>의 길이 ≤ 20\
         <li>n은 9 이하의 자연수입니다.</li><h5>입출력 예</h5>{examples}\n> 출처"
    );
    for (end, _) in whole.char_indices().step_by(7) {
        // A draft that is not a valid problem would panic here.
        let _ = drafted(&whole[..end], &[]);
    }
}
