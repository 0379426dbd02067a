//! The reader as a whole, on invented lines.

use super::notation::{normalised, plain_form};
use super::patterns::PATTERNS;
use super::sentence::{MAX_RESTATEMENTS, REGEXES, read_match};
use super::*;
use crate::import::manifest;
use crate::import::statements::words::table_rows;
use crate::model::types::Type;

/// The parameters that every line here may name, each with its value in two examples.
const PARAMS: &str = r#"n | int | 2 | 3
    k | int | 2 | 2
    arr | int[] | [4, 5] | [1, 2, 3]
    s | string | "ab" | "b"
    words | string[] | ["a", "bb", "a"] | ["b"]
    grid | int[][] | [[1, 2], [1, 3]] | [[1, 2], [2, 3], [1, 3]]
    head | ListNode | [7, 8] | [7, 8, 9]
    y | double | 1.5 | 2.0"#;

/// The parameters that the text names, as a statement's function would have only those.
fn params_for(text: &str) -> (Knowledge, [Input; 2]) {
    let mut params = Vec::new();
    let mut values = [Vec::new(), Vec::new()];
    for [name, ty, first, second] in table_rows(PARAMS) {
        let is_named = notation::names_in(text).any(|word| word == name);
        if is_named {
            let ty: Type = ty.parse().unwrap();
            params.push(Param::unbounded(name.into(), ty));
            values[0].push(serde_json::from_str(first).unwrap());
            values[1].push(serde_json::from_str(second).unwrap());
        }
    }
    let schema = Schema::of_function(params.clone());
    (
        Knowledge::of(params),
        values.map(|values| schema.input(values)),
    )
}

fn statement<'a>(constraints: &'a [String], examples: &'a [Input]) -> StatementLines<'a> {
    StatementLines {
        constraints,
        story: &[],
        examples,
        may_become_long: &[],
        locale: Locale::Korean,
    }
}

/// Several lines of constraints are written as one, parted by ` // `.
fn split_lines(lines: &str) -> Vec<String> {
    lines.split(" // ").map(String::from).collect()
}

fn read_with_examples(lines: &str) -> BoundedParams {
    let (known, examples) = params_for(lines);
    read(known, &statement(&split_lines(lines), &examples))
}

fn read_without_examples(lines: &str) -> BoundedParams {
    let (known, _) = params_for(lines);
    read(known, &statement(&split_lines(lines), &[]))
}

/// `expected` is a parameter's name, a colon, and all of its keys.
#[track_caller]
fn assert_keys(params: &[Param], expected: &str, lines: &str) {
    let (name, keys) = expected.split_once(':').unwrap();
    let mut written = manifest::param(params.iter().find(|param| param.name == name).unwrap());
    written.retain(|key, _| key != "name" && key != "type");
    let parse = |table: String| table.parse::<toml::Value>().unwrap();
    assert_eq!(
        parse(written.to_string()),
        parse(format!("{{{keys}}}")),
        "{lines}"
    );
}

#[test]
fn each_pattern_reads_its_example() {
    for (row, regex) in PATTERNS.iter().zip(&*REGEXES) {
        let (known, _) = params_for(&format!("{} {}", row.example, row.gives));
        let sentence = plain_form(&normalised(row.example));
        let found = regex.captures(&sentence).expect(row.example);
        let by_row = read_match(&known, &row.meaning, &found, MAX_RESTATEMENTS);
        for extended in [by_row, sentence::read_line(&known, row.example)] {
            let params = checked_params(&extended.expect(row.example), &statement(&[], &[]));
            assert_keys(&params.expect(row.example), row.gives, row.example);
        }
    }
}

#[test]
fn symbolic_bounds_become_keys() {
    let table = r"1 ≤ n ≤ 1,000 | n: min = 1, max = 1000
        0 < k, n < 10^5 | k: min = 1, max = 99999
        -2^31 ≦ n ≦ 2^31 - 1 | n: min = -2147483648, max = 2147483647
        $1 \le n \leq 2 \times 10^{5}$, \(k <= 1\,000\) | n: min = 1, max = 200000
        1억 ≥ n > 1 | n: min = 2, max = 100000000
        1 ≤ k ≤ n ≤ 50 | k: min = 1, max = 'n'
        1 ≤ k ≤ 2n - 1, k ≠ 1 // n ≤ 9 | k: min = 1, max = '2 * n - 1', except = [1]
        k ≤ n * (n + 1) / 2 | k: max = 'n * (n + 1) / 2'
        0 ≤ k ≤ arr.length ≤ 9 | arr: size = [['k', 9]]
        0 ≤ k ≤ arr.length ≤ 9 | k: min = 0, max = 9
        -5 ≤ arr[i] ≤ 5 // arr의 길이 = n | arr: min = -5, max = 5, size = ['n']
        arr의 길이 = n // 2 ≤ arr의 길이 ≤ 9 | n: min = 2, max = 9
        1 <= m <= 9 // m == arr.length | arr: size = [[1, 9]]
        1 ≤ |s| ≤ 9 | s: size = [[1, 9]]
        1 ≤ s, words의 길이 ≤ 4 // 1 ≤ words[i]의 길이 ≤ 2 | words: size = [[1, 4], [1, 2]], ragged = true
        0 <= Node.val <= 9 // head.length <= 5 | head: min = 0, max = 9, size = [[1, 5]]
        0 ≤ y ≤ 9 | y: min = 0, max = 9";
    for [line, expected] in table_rows(table) {
        let reading = read_with_examples(line);
        assert_keys(&reading.params, expected, line);
        assert_eq!(reading.unread, [""; 0], "{line}");
    }
}

#[test]
fn what_is_drawn_earlier_leaves_room() {
    let lines = "1 ≤ k < n ≤ 50 // grid의 길이 ≤ 9 // grid의 원소는 [a, b] 형태로 1 ≤ a < b ≤ n을 만족합니다.";
    let params = read_without_examples(lines).params;
    assert_keys(&params, "n: min = 2, max = 50", lines);
    assert_keys(&params, "k: min = 1, max = 'n - 1'", lines);
    let columns =
        "{ name = 'a', min = 1, max = 'n - 1' }, { name = 'b', min = 'a + 1', max = 'n' }";
    assert_keys(
        &params,
        &format!("grid: size = [[1, 9], 2], columns = [{columns}]"),
        lines,
    );
}

#[test]
fn a_line_that_says_anything_more_is_unread() {
    let lines = "arr에 같은 수가 두 번 나오지는 않습니다.
        arr은 작은 수부터 놓여 있습니다.
        k ≤ arr의 길이
        1 ≤ n ≤ 50 (n은 소수)
        n은 1 이상 50 이하인 홀수입니다.
        n은 1 이상 50 이하입니다. 4는 아닙니다.
        서로 다른 수의 개수 n은 1 이상 50 이하입니다.
        대칭인 수 n은 1 이상 50 이하입니다.
        1 ≤ arr[0] ≤ 4
        1 ≤ arr[k] ≤ 5
        grid[i][i] = 0
        arr의 원소는 1개 이상 9개 이하입니다.
        1 ≤ arr의 원소의 합 ≤ 50
        1 ≤ s ≤ 50
        1 ≤ |n| ≤ 50
        1 ≤ words의 길이 ≤ 5
        1 ≤ n ≤ 99999999999999999999
        1 ≤ n ≤ 9^99
        1 ≤ n ≤ 상한
        1 ≤ n × k ≤ 50
        1 ≤ n ≠ k ≤ 50
        n / 2 ≤ k
        k ≤ 9 - n / 2
        0 < y < 9
        y는 1 이상 9 이하의 정수입니다.
        n은 0과 1로만 이루어져 있습니다.
        s는 소문자와 특수문자로 이루어져 있습니다.
        s consists of the letters 'a' and 'b'.
        All the values of grid are unique.
        All the values of arr and head are unique.
        정답은 1,000 이하입니다.
        n은 짝수이며, 답이 없으면 -1을 return 합니다.
        답이 없는 경우는 주어지지 않습니다.
        arr[i]는 i번 노드의 부모를 나타냅니다.";
    for line in lines.lines().map(str::trim) {
        assert_eq!(read_without_examples(line).unread, [line]);
    }
}

#[test]
fn a_bound_that_an_example_breaks_is_not_trusted() {
    let table = "3 ≤ n ≤ 9 | n:
        n은 9 이상 3 이하입니다. | n:
        s는 대문자로 이루어져 있습니다. | s:
        s의 길이 = n | s:
        words의 원소의 길이는 같습니다. | words:";
    for [line, expected] in table_rows(table) {
        let reading = read_with_examples(line);
        assert_eq!(reading.unread, [line]);
        assert_keys(&reading.params, expected, line);
    }
}

#[test]
fn a_wide_bound_makes_an_undeclared_type_long() {
    let lines = ["1 ≤ k ≤ n ≤ 5,000,000,000".to_owned()];
    let (known, examples) = params_for(&lines[0]);
    let mut statement = statement(&lines, &examples);
    assert_eq!(read(known.clone(), &statement).unread, lines);
    let may_become_long = ["n".into(), "k".into()];
    statement.may_become_long = &may_become_long;
    assert!(
        read(known, &statement)
            .params
            .iter()
            .all(|param| param.ty.to_string() == "long")
    );
}

#[test]
fn a_promise_in_the_story_is_unread_unless_a_key_keeps_it() {
    let table = "소수만 담은 arr가 주어집니다. | unread
        답이 하나임이 보장됩니다. | unread
        모든 원소의 곱을 return 하세요. | unread
        자연수가 담긴 arr가 주어집니다. | unread
        단, 첫 원소가 가장 큽니다. | unread
        정답은 2^31보다 작다. | unread
        (0 ≤ 답 ≤ 99) | unread
        Given a sorted array, return its sum. | unread
        It is guaranteed that a way exists. | unread
        The edges form a tree. | unread
        서로 다른 정수가 담긴 arr가 주어집니다. | read
        arr가 주어질 때 짝수의 개수를 return 하세요. | read
        Given an unsorted array, return its unique sum. | read
        You may assume that you have a basket. | read";
    let params = read_with_examples("0 ≤ arr[i] ≤ 9 // arr의 원소는 중복되지 않습니다.").params;
    for [line, expected] in table_rows(table) {
        let doubts = doubts::in_story(&[line.into()], &params);
        let is_quoted = doubts.iter().any(|doubt| doubt.ends_with(line));
        assert_eq!(is_quoted, expected == "unread", "{line}");
    }
}

#[test]
fn a_story_that_says_each_row_is_sorted_is_unread() {
    let (known, _) = params_for("grid");
    let story = ["Each row is sorted in non-decreasing order.".to_owned()];
    let mut statement = statement(&[], &[]);
    statement.story = &story;
    statement.locale = Locale::English;
    assert_eq!(read(known, &statement).unread, story);
}

#[test]
fn sizes_that_agree_in_every_example_are_unread_unless_they_are_tied() {
    let unread = |lines| read_with_examples(lines).unread;
    assert_eq!(
        unread("1 ≤ arr, head의 길이 ≤ 9"),
        ["모든 예제에서 arr의 길이 = head의 길이"]
    );
    assert_eq!(
        unread("1 ≤ n, arr의 길이 ≤ 9"),
        ["모든 예제에서 n = arr의 길이"]
    );
    assert!(unread("1 ≤ arr의 길이 = head의 길이 ≤ 9").is_empty());
}
