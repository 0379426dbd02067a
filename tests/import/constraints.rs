//! A line becomes bounds only if all of it is understood. Otherwise it is kept in `unread`.

use crate::harness::Workspace;
use crate::page::{readme, saved, table};
use crate::value;

const EXAMPLES: &str =
    r#"n|k|arr|s|words|result; 2|1|[4, 5]|"ab"|["a", "bb", "a"]|0; 3|1|[1, 2, 3]|"b"|["b"]|0"#;

fn imported(story: &str, lines: &[&str], examples: &str) -> Workspace {
    let workspace = saved(readme(story, lines, &table(examples)));
    workspace.import().exits(0);
    workspace
}

fn unread(workspace: &Workspace) -> Vec<String> {
    let lines = workspace
        .manifest()
        .remove("unread")
        .map(|lines| lines.try_into::<Vec<String>>().unwrap());
    lines.unwrap_or_default()
}

fn bounds(workspace: &Workspace, name: &str) -> toml::Value {
    let params = workspace.manifest()["function"]["params"]
        .as_array()
        .unwrap()
        .clone();
    let mut param = params
        .into_iter()
        .find(|param| param["name"].as_str() == Some(name))
        .unwrap();
    param
        .as_table_mut()
        .unwrap()
        .retain(|key, _| key != "name" && key != "type");
    param
}

#[test]
fn plain_bounds_are_read() {
    for (lines, name, expected) in [
        (&["1 ≤ n ≤ 1,000"][..], "n", "{ min = 1, max = 1000 }"),
        (
            &["0 < k, n < 10<sup>5</sup>"],
            "k",
            "{ min = 1, max = 99999 }",
        ),
        (
            &["-2<sup>31</sup> ≦ n ≦ 2<sup>31</sup> - 1"],
            "n",
            "{ min = -2147483648, max = 2147483647 }",
        ),
        (
            &["n과 k는 7 미만인 자연수입니다."],
            "n",
            "{ min = 1, max = 6 }",
        ),
        (
            &["나무의 개수 n은 2 이상, 40 이하입니다."],
            "n",
            "{ min = 2, max = 40 }",
        ),
        (
            &["-5 ≤ arr[i] ≤ 5", "arr의 \u{8}길이 = n"],
            "arr",
            "{ min = -5, max = 5, size = ['n'] }",
        ),
        (
            &["s는 길이가 1 이상 8 이하인 문자열입니다."],
            "s",
            "{ size = [[1, 8]] }",
        ),
        (&["1 ≤ arr의 길이 = n ≤ 9"], "arr", "{ size = ['n'] }"),
        (
            &["arr의 길이 = n", "2 ≤ arr의 길이 ≤ 9"],
            "n",
            "{ min = 2, max = 9 }",
        ),
        (
            &["1 ≤ s, words의 길이 ≤ 4", "1 ≤ words[i]의 길이 ≤ 2"],
            "words",
            "{ size = [[1, 4], [1, 2]], ragged = true }",
        ),
        (
            &["s는 영어 소문자, 숫자와 '-'로만 이루어져 있습니다."],
            "s",
            "{ chars = '0-9a-z-' }",
        ),
        (
            &["words의 원소는 알파벳 소문자 'a' 또는 'b'로 이루어진 문자열입니다."],
            "words",
            "{ chars = 'ab' }",
        ),
    ] {
        let workspace = imported("", lines, EXAMPLES);
        assert_eq!(
            (bounds(&workspace, name), unread(&workspace)),
            (value(expected), Vec::new()),
            "{lines:?}"
        );
    }
}

#[test]
fn a_line_that_says_anything_more_is_unread() {
    let lines = [
        "arr에 같은 수가 두 번 나오지는 않습니다.",
        "arr은 작은 수부터 놓여 있습니다.",
        "k ≤ arr의 길이",
        "1 ≤ n ≤ 50 (n은 소수)",
        "n은 1 이상 50 이하인 홀수입니다.",
        "n은 1 이상 50 이하입니다. 4는 아닙니다.",
        "서로 다른 수의 개수 n은 1 이상 50 이하입니다.",
        "1 ≤ arr[0] ≤ 4",
        "1 ≤ arr[k] ≤ 5",
        "arr의 원소는 1개 이상 9개 이하입니다.",
        "1 ≤ arr의 원소의 합 ≤ 50",
        "1 ≤ s ≤ 50",
        "1 ≤ words의 길이 ≤ 5",
        "s는 소문자와 특수문자로 이루어져 있습니다.",
        "정답은 1,000 이하입니다.",
        "1 ≤ n ≤ 99999999999999999999",
        "1 ≤ n ≤ 9<sup>99</sup>",
    ];
    for line in lines {
        let kept = unread(&imported("", &[line], EXAMPLES));
        assert!(
            kept.contains(&line.replace("<sup>", "^").replace("</sup>", "")),
            "{line}: {kept:?}"
        );
    }
}

#[test]
fn relations_and_promises_about_items_are_read() {
    let examples = "n|k|arr|result; 2|1|[4, 5, 7]|0; 3|1|[1]|0";
    for (line, name, expected) in [
        ("1 ≤ k < n ≤ 50", "k", "{ min = 1, max = 'n - 1' }"),
        ("1 ≤ k < n ≤ 50", "n", "{ min = 2, max = 50 }"),
        ("1 ≤ k ≤ n × 2 - 1", "k", "{ min = 1, max = '2 * n - 1' }"),
        ("1 ≤ k ≤ arr의 길이", "arr", "{ size = [['k', 9]] }"),
        ("n과 k는 서로 다릅니다.", "k", "{ except = ['n'] }"),
        ("(n, n) ≠ (k, k)", "k", "{ except = ['n'] }"),
        ("n은 2 또는 3입니다.", "n", "{ values = [2, 3] }"),
        (
            "arr의 원소는 중복되지 않습니다.",
            "arr",
            "{ size = [[1, 9]], distinct = true }",
        ),
        (
            "arr은 비내림차순으로 정렬되어 있습니다.",
            "arr",
            "{ size = [[1, 9]], order = 'sorted' }",
        ),
    ] {
        let workspace = imported("", &["arr의 길이는 9 이하입니다.", line], examples);
        assert_eq!(
            (bounds(&workspace, name), unread(&workspace)),
            (value(expected), Vec::new()),
            "{line}"
        );
    }
}

#[test]
fn a_product_bounds_its_later_factor_if_the_other_is_positive() {
    let area = |least| {
        imported(
            "",
            &[least, "1 ≤ m ≤ 99", "1 ≤ n × m ≤ 50"],
            "n|m|result; 2|3|0",
        )
    };
    assert_eq!(
        bounds(&area("1 ≤ n ≤ 99"), "m"),
        value("{ min = 1, max = '50 / n' }")
    );
    assert_eq!(unread(&area("-9 ≤ n ≤ 99")), ["1 ≤ n × m ≤ 50"]);
}

#[test]
fn grids_and_strings_are_read_from_prose() {
    let grid = r#"m|n|board|c|result; 1|2|["AB"]|1|0"#;
    let text = r#"s|result; "01"|0"#;
    let free = [
        "1 ≤ board의 길이 ≤ 9",
        "1 ≤ board[i]의 길이 ≤ 9",
        "1 ≤ c ≤ board[i]의 길이",
    ];
    for (story, lines, examples, name, expected) in [
        (
            "",
            &["board는 길이 n인 문자열 m개의 배열입니다."][..],
            grid,
            "board",
            "{ size = ['m', 'n'] }",
        ),
        (
            "",
            &["칸을 나타내는 문자는 대문자 A에서 C가 사용됩니다."],
            grid,
            "board",
            "{ chars = 'A-C' }",
        ),
        ("", &free, grid, "c", "{ min = 1, max = 'len(board[0])' }"),
        (
            "0과 1로 이루어진 문자열 s가 매개변수로 주어집니다.",
            &[],
            text,
            "s",
            "{ chars = '01' }",
        ),
        (
            "",
            &["s에는 '1'이 하나 이상 포함되어 있습니다."],
            text,
            "s",
            "{ counts = { 1 = [1, 'len(s)'] } }",
        ),
    ] {
        assert_eq!(
            bounds(&imported(story, lines, examples), name),
            value(expected),
            "{story} {lines:?}"
        );
    }
}

#[test]
fn rows_become_columns_and_roads_a_graph() {
    let roads = |story, line| {
        let lines = [
            "2 ≤ n ≤ 9",
            "1 ≤ roads의 길이 ≤ 20",
            "roads의 원소는 [a, b] 형태입니다.",
            "1 ≤ a, b ≤ n",
            line,
        ];
        let workspace = imported(
            story,
            &lines,
            "n|roads|result; 3|[[1, 2], [2, 3]]|0; 2|[[1, 2]]|0",
        );
        (bounds(&workspace, "roads"), unread(&workspace))
    };
    let columns =
        "[{ name = 'a', min = 1, max = 'n - 1' }, { name = 'b', min = 'a + 1', max = 'n' }]";
    assert_eq!(
        roads("", "a < b"),
        (
            value(&format!("{{ size = [[1, 20], 2], columns = {columns} }}")),
            Vec::new()
        )
    );
    let connected = "임의의 두 마을 사이에 경로가 항상 존재합니다.";
    assert_eq!(
        roads("양방향 도로입니다.", connected).0["graph"],
        value("'connected'")
    );
    assert_eq!(
        roads(
            "양방향 도로입니다.",
            "같은 도로가 여러 번 주어지지 않습니다."
        )
        .0["graph"],
        value("'simple'")
    );
    assert_eq!(roads("단방향 도로입니다.", connected).1, [connected]);
}

#[test]
fn a_rule_or_the_form_of_the_answer_blocks_nothing_but_a_promise_does() {
    for (line, blocks) in [
        ("답이 없으면 -1을 return 합니다.", false),
        ("답은 오름차순으로 정렬하여 return 해야 합니다.", false),
        ("다람쥐는 벽을 넘어 움직이지 않습니다.", false),
        ("다람쥐는 제자리에서 쉰다고 가정합니다.", false),
        ("숫자 K: 1 이상의 자연수", false),
        ("답이 존재한다고 가정합니다.", true),
        ("세 변은 삼각형을 이룹니다.", true),
        ("답이 항상 존재합니다.", true),
        ("답이 없는 경우는 주어지지 않습니다.", true),
        ("모든 칸에 도달할 수 있습니다.", true),
    ] {
        assert_eq!(
            unread(&imported("", &["1 ≤ n ≤ 9", line], "n|result; 1|1")).len(),
            usize::from(blocks),
            "{line}"
        );
    }
}

#[test]
fn a_bound_that_an_example_breaks_is_not_trusted() {
    for line in [
        "3 ≤ n ≤ 9",
        "n은 9 이상 3 이하입니다.",
        "s는 대문자로 이루어져 있습니다.",
        "s의 길이 = n",
    ] {
        let workspace = imported("", &[line], EXAMPLES);
        assert_eq!(unread(&workspace), [line]);
        assert_eq!(
            [bounds(&workspace, "n"), bounds(&workspace, "s")],
            [value("{}"), value("{}")]
        );
    }
}

#[test]
fn a_wide_bound_makes_an_undeclared_type_long() {
    let workspace = imported("", &["1 ≤ n ≤ 5,000,000,000"], "n|result; 1|1");
    assert_eq!(
        workspace.manifest()["function"]["params"][0]["type"],
        value("'long'")
    );
}

#[test]
fn constraints_outside_the_list_are_noticed() {
    let lines = ["1 ≤ arr의 길이 ≤ 9", "1 ≤ arr의 원소 ≤ 9"];
    for story in [
        "소수만 담은 arr가 주어집니다.",
        "답이 하나임이 보장됩니다.",
        "모든 원소의 곱을 return 하세요.",
    ] {
        assert!(unread(&imported(story, &lines, "arr|result; [1]|1"))[0].ends_with(story));
    }
    let twins = imported(
        "",
        &["1 ≤ a, b의 길이 ≤ 9"],
        "a|b|result; [1]|[2]|1; [1, 2]|[3, 4]|1",
    );
    assert_eq!(
        (bounds(&twins, "b"), unread(&twins)),
        (value("{ size = ['a'] }"), Vec::new())
    );
    let by_chance = imported("", &["1 ≤ a, b의 길이 ≤ 9"], "a|b|result; [1]|[2]|1");
    assert_eq!(unread(&by_chance), ["모든 예제에서 a의 길이 = b의 길이"]);
    let noted = saved(readme(
        "",
        &lines,
        &(table("arr|result; [1]|1") + "<h5>유의사항</h5><p>7은 없습니다.</p>"),
    ));
    noted.import().exits(0);
    assert_eq!(unread(&noted), ["7은 없습니다."]);
}

#[test]
fn nothing_is_invented_while_a_line_is_unread() {
    if !crate::harness::needs("python") {
        return;
    }
    let workspace = saved(readme(
        "",
        &["1 ≤ n ≤ 9", "n은 4가 아닙니다."],
        &table("n|result; 1|1"),
    ));
    workspace
        .write("source/a.py", "def solution(n): return n")
        .import()
        .exits(0)
        .says("n은 4가 아닙니다.");
    workspace
        .judge(&["gen", "p"])
        .exits(0)
        .says("n은 4가 아닙니다.");
    assert!(!workspace.path("problems/p/cases/generated.toml").exists());
}

#[test]
fn constraints_under_another_heading_are_bounds_or_unread() {
    let lines = ["1 ≤ n ≤ 9", "s에는 a와 b가 같은 수만큼 들어 있습니다."];
    for (heading, n, left) in [
        ("매개변수 설명", "{ min = 1, max = 9 }", &lines[1..]),
        ("알아 둘 것", "{}", &lines),
    ] {
        let workspace = saved(readme("", &lines, &table(EXAMPLES)).replace("제한사항", heading));
        workspace.import().exits(0);
        assert_eq!(bounds(&workspace, "n"), value(n), "{heading}");
        assert_eq!(unread(&workspace), left, "{heading}");
    }
}
