//! A line becomes bounds only if all of it is understood. Otherwise it is kept in `unread`.

use crate::harness::Workspace;
use crate::page::{readme, saved, table};
use crate::value;

const EXAMPLES: &str = r#"n|k|arr|s|words|result; 2|1|[4, 5]|"ab"|["a", "bb", "a"]|0; 3|1|[1, 2, 3]|"b"|["b"]|0"#;

fn imported(story: &str, lines: &[&str], examples: &str) -> Workspace {
    let workspace = saved(readme(story, lines, &table(examples)));
    workspace.import().exits(0);
    workspace
}

fn unread(workspace: &Workspace) -> Vec<String> {
    let lines = workspace.manifest().remove("unread").map(|lines| lines.try_into::<Vec<String>>().unwrap());
    lines.unwrap_or_default()
}

fn bounds(workspace: &Workspace, name: &str) -> toml::Value {
    let params = workspace.manifest()["function"]["params"].as_array().unwrap().clone();
    let mut param = params.into_iter().find(|param| param["name"].as_str() == Some(name)).unwrap();
    param.as_table_mut().unwrap().retain(|key, _| key != "name" && key != "type");
    param
}

#[test]
fn plain_bounds_are_read() {
    for (lines, name, expected) in [
        (&["1 ≤ n ≤ 1,000"][..], "n", "{ min = 1, max = 1000 }"),
        (&["0 < k, n < 10<sup>5</sup>"], "k", "{ min = 1, max = 99999 }"),
        (&["-2<sup>31</sup> ≦ n ≦ 2<sup>31</sup> - 1"], "n", "{ min = -2147483648, max = 2147483647 }"),
        (&["n과 k는 7 미만인 자연수입니다."], "n", "{ min = 1, max = 6 }"),
        (&["나무의 개수 n은 2 이상, 40 이하입니다."], "n", "{ min = 2, max = 40 }"),
        (&["-5 ≤ arr[i] ≤ 5", "arr의 \u{8}길이 = n"], "arr", "{ min = -5, max = 5, size = ['n'] }"),
        (&["s는 길이가 1 이상 8 이하인 문자열입니다."], "s", "{ size = [[1, 8]] }"),
        (&["1 ≤ arr의 길이 = n ≤ 9"], "arr", "{ size = ['n'] }"),
        (&["arr의 길이 = n", "2 ≤ arr의 길이 ≤ 9"], "n", "{ min = 2, max = 9 }"),
        (
            &["1 ≤ s, words의 길이 ≤ 4", "1 ≤ words[i]의 길이 ≤ 2"],
            "words",
            "{ size = [[1, 4], [1, 2]], ragged = true }",
        ),
        (&["s는 영어 소문자, 숫자와 '-'로만 이루어져 있습니다."], "s", "{ chars = '0-9a-z-' }"),
        (&["words의 원소는 알파벳 소문자 'a' 또는 'b'로 이루어진 문자열입니다."], "words", "{ chars = 'ab' }"),
    ] {
        let workspace = imported("", lines, EXAMPLES);
        assert_eq!((bounds(&workspace, name), unread(&workspace)), (value(expected), Vec::new()), "{lines:?}");
    }
}

#[test]
fn a_line_that_says_anything_more_is_unread() {
    let lines = [
        "arr에 같은 수가 두 번 나오지는 않습니다.",
        "arr은 작은 수부터 놓여 있습니다.",
        "1 ≤ k < n ≤ 50",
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
        "s의 길이는 50 이하입니다.",
        "1 ≤ words의 길이 ≤ 5",
        "s는 소문자와 특수문자로 이루어져 있습니다.",
        "정답은 1,000 이하입니다.",
        "1 ≤ n ≤ 99999999999999999999",
        "1 ≤ n ≤ 9<sup>99</sup>",
    ];
    for line in lines {
        let kept = unread(&imported("", &[line], EXAMPLES));
        assert!(kept.contains(&line.replace("<sup>", "^").replace("</sup>", "")), "{line}: {kept:?}");
    }
}

#[test]
fn a_relation_still_gives_its_outer_bounds() {
    let workspace = imported("", &["1 ≤ k < n ≤ 50"], EXAMPLES);
    assert_eq!(bounds(&workspace, "k"), value("{ min = 1, max = 49 }"));
    assert_eq!(bounds(&workspace, "n"), value("{ min = 2, max = 50 }"));
}

#[test]
fn a_bound_that_an_example_breaks_is_not_trusted() {
    for line in ["3 ≤ n ≤ 9", "n은 9 이상 3 이하입니다.", "s는 대문자로 이루어져 있습니다.", "s의 길이 = n"]
    {
        let workspace = imported("", &[line], EXAMPLES);
        assert_eq!(unread(&workspace), [line]);
        assert_eq!([bounds(&workspace, "n"), bounds(&workspace, "s")], [value("{}"), value("{}")]);
    }
}

#[test]
fn a_wide_bound_makes_an_undeclared_type_long() {
    let workspace = imported("", &["1 ≤ n ≤ 5,000,000,000"], "n|result; 1|1");
    assert_eq!(workspace.manifest()["function"]["params"][0]["type"], value("'long'"));
}

#[test]
fn constraints_outside_the_list_are_noticed() {
    let lines = ["1 ≤ arr의 길이 ≤ 9", "1 ≤ arr의 원소 ≤ 9"];
    for story in
        ["서로 다른 수를 담은 arr가 주어집니다.", "답이 하나임이 보장됩니다.", "모든 원소의 곱을 return 하세요."]
    {
        assert!(unread(&imported(story, &lines, "arr|result; [1]|1"))[0].ends_with(story));
    }
    let twins = imported("", &["1 ≤ a, b의 길이 ≤ 9"], "a|b|result; [1]|[2]|1; [1, 2]|[3, 4]|1");
    assert_eq!(unread(&twins), ["In every example, the length of `a` is that of `b`."]);
    let noted = saved(readme("", &lines, &(table("arr|result; [1]|1") + "<h5>유의사항</h5><p>7은 없습니다.</p>")));
    noted.import().exits(0);
    assert_eq!(unread(&noted), ["7은 없습니다."]);
}

#[test]
fn nothing_is_invented_while_a_line_is_unread() {
    if !crate::harness::needs("python") {
        return;
    }
    let workspace = saved(readme("", &["1 ≤ n ≤ 9", "n은 4가 아닙니다."], &table("n|result; 1|1")));
    workspace.write("source/a.py", "def solution(n): return n").import().exits(0).says("n은 4가 아닙니다.");
    workspace.judge(&["gen", "p"]).exits(0).says("n은 4가 아닙니다.");
    assert!(!workspace.path("problems/p/cases/generated.toml").exists());
}

#[test]
fn constraints_under_another_heading_are_bounds_or_unread() {
    let lines = ["1 ≤ n ≤ 9", "s에는 a와 b가 같은 수만큼 들어 있습니다."];
    for (heading, n, left) in [("매개변수 설명", "{ min = 1, max = 9 }", &lines[1..]), ("알아 둘 것", "{}", &lines)]
    {
        let workspace = saved(readme("", &lines, &table(EXAMPLES)).replace("제한사항", heading));
        workspace.import().exits(0);
        assert_eq!(bounds(&workspace, "n"), value(n), "{heading}");
        assert_eq!(unread(&workspace), left, "{heading}");
    }
}
