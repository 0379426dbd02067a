//! Invented statements, each with the checker that it gets. In the tables, `-` stands for nothing.

use super::*;
use crate::import::statements::words::table_rows;

/// The keys other than `kind` as `key=value`, or `refused`.
fn summary(checker: Result<Table>) -> String {
    let Ok(mut table) = checker else {
        return "refused".into();
    };
    table.remove("kind");
    if table.is_empty() {
        return "-".into();
    }
    table.to_string().trim().replace(" = ", "=")
}

#[test]
fn a_functions_checker_is_as_free_as_its_statement() {
    // Each row has the story, a remark, the answer's type, an example's answer, and the checker.
    let table = r#"Return the heaviest acorn. | - | int | 1 | -
        Give the place of any of the nests. | - | int | 1 | refused
        Return a nest. | Here either 1 or 4 will do. | int | 1 | refused
        There may be several answers. | - | int | 1 | refused
        There may be several answers. Return the smallest. | - | int | 1 | -
        Return false if it fits in any of the nests. | - | bool | true | -
        Crack the nuts in any order, and return the cost. | - | int | 1 | -
        Return the letters in any order. | - | string | "ab" | refused
        Return the nuts in any order. | [2,1] is also accepted. | int[] | [1,2] | depth=1
        Return the nuts in any order. | [2,3] is also accepted. | int[] | [1,2] | refused
        Return the nuts. | ["B","A"] is also accepted. | string[] | ["A","B"] | refused
        Return them in any order. | ["B","A"] is also accepted. | string[] | ["A","B"] | depth=1
        The nuts are given in any order. Return their ranks. | - | int[] | [1,2] | -
        Return all the empty nests. | - | int[] | [1,2] | depth=1
        Return all the empty nests, from left to right. | - | int[] | [1,2] | -
        Return an array of the running totals. | - | int[] | [1,2] | -
        Return the subsets in any order. | - | int[][] | [[1,2],[3,4]] | depth=2
        Return the paths in any order. | - | int[][] | [[1,2],[3,4]] | depth=1
        Return the bridges in any order. | - | int[][] | [[1,2],[3,4]] | refused
        Return two groups. Within a list, the result may be in any order. | - | int[][] | [[1,2],[3,4]] | refused
        In the groups, answer[0] is the big nuts. Return them in any order. | - | int[][] | [[1,2],[3,4]] | refused
        Return the mean. | An answer within 10^-3 of the true answer passes. | double | 0.5 | tolerance=1e-3
        도토리 번호를 배열에 담아 return 하세요. | return 하는 순서는 상관없습니다. | int[] | [1,2] | depth=1
        답이 여러 개라면 그중 아무거나 return 하세요. | - | int | 1 | refused
        답이 여러 개라면 가장 작은 것을 return 하세요. | - | int | 1 | -
        둥지를 하나 return 하세요. | 3을 return 해도 정답입니다. | int | 1 | refused
        도토리는 아무 곳에나 묻습니다. 개수를 return 하세요. | - | int | 1 | -"#;
    for [story, remark, ty, answer, expected] in table_rows(table) {
        let prose = StatementProse::new(&[story.into()], &[], &[remark.into()]);
        let answer = serde_json::from_str(answer).unwrap();
        let checker =
            prose.function_checker(ty.parse().unwrap(), &[&answer], &mut Draft::default());
        assert_eq!(summary(checker), expected, "{story} {remark}");
    }
}

#[test]
fn a_harmless_sentence_does_not_hide_a_further_answer() {
    let checker = |remarks: &[String]| {
        let prose = StatementProse::new(&["바로 출력해도 된다.".into()], &[], remarks);
        summary(prose.program_checker(&mut Draft::default()))
    };
    assert_eq!(checker(&[]), "-");
    assert_eq!(checker(&["3도 정답이다.".into()]), "refused");
}

#[test]
fn another_decimal_is_not_taken_for_the_tolerance() {
    for answer in ["0.0", "10.5"] {
        let sentence = format!("답이 {answer}일 때도 오차는 10^-6까지 허용한다.");
        assert_eq!(wording::tolerance(&sentence), Some(1e-6), "{sentence}");
    }
}

#[test]
fn a_programs_checker_is_as_free_as_its_output_section() {
    let table = "길이 여럿이면 아무거나 출력한다. | refused
        답이 둘 이상이면 그 중 하나만을 출력한다. | refused
        If there are several, print any of them. | refused
        도토리의 순서는 상관없다. | refused
        답이 여러 개라면 가장 작은 것을 출력한다. | -
        도토리가 없으면 아무것도 출력하지 않는다. | -
        오차는 10^-9까지 봐준다. | tolerance=1e-9
        절대 오차가 $10^{-2}$ 이하여야 한다. | absolute_tolerance=1e-2
        A relative error of 1E-6 is fine. | relative_tolerance=1e-6
        약간의 오차는 허용한다. | refused
        오차는 0.5e-6까지 허용한다. | tolerance=5e-7
        오차는 5×10^-7까지 허용한다. | tolerance=5e-7
        오차는 0.01%까지 허용한다. | refused
        There may be several answers. Print an integer. | refused
        Print yes, in any case. | ignore_case=true";
    for [output, expected] in table_rows(table) {
        let prose = StatementProse::new(&[], &[output.into()], &[]);
        assert_eq!(
            summary(prose.program_checker(&mut Draft::default())),
            expected,
            "{output}"
        );
    }
}
