//! The text report on a group.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::saved::{self, render, with};

#[test]
fn the_table_comes_first_then_failures_then_ungraded_files() {
    insta::assert_snapshot!(render(saved::small_group(), &[]).exits(3).stdout);
}

#[test]
fn any_table_fits_80_columns_with_hangul_aligned_and_no_attempt_lost() {
    for (members, problems) in [(1, 1), (40, 2), (3, 60), (10, 12), (30, 30)] {
        let text = render(saved::large_group(members, problems), &[]).stdout;
        let table = text.split("✗ TIME LIMIT").next().unwrap();
        assert!(text.lines().all(|line| line.width() <= 80), "{text}");
        assert_eq!(
            table.matches(['✓', '✗']).count(),
            members * problems,
            "{table}"
        );
        for band in table.trim_end().split("\n\n") {
            let starts = |line: &str, marks: &[char]| -> Vec<usize> {
                line.match_indices(marks)
                    .map(|(index, _)| line[..index].width())
                    .collect()
            };
            let header = starts(band.lines().next().unwrap(), &['멤', '문']);
            let mut rows = band
                .lines()
                .map(|line| starts(line, &['✓', '✗']))
                .filter(|row| !row.is_empty());
            assert!(rows.all(|row| row == header), "{band}");
        }
    }
}

#[test]
fn thousands_of_ungraded_files_take_one_screen_and_the_html_lists_them_all() {
    let file = |number: usize| {
        let file = saved::ungraded(
            "bob",
            &format!("{number}.py"),
            Some(&format!("boj:{}", number % 500)),
        );
        with(file, json!({ "reason": format!("reason {}", number % 3) }))
    };
    let report = with(
        saved::report([]),
        json!({ "ungraded": (0..3000).map(file).collect::<Vec<_>>() }),
    );
    let text = render(report.clone(), &[]);
    text.exits(0)
        .says("3000 files not graded")
        .says("reason 2 (1000 files)")
        .says("And 2991 more files");
    assert!(text.stdout.lines().count() < 30, "{text}");
    let html = render(report, &["--html", "-"]).stdout;
    assert_eq!(
        html.split("id=\"ungraded\"")
            .nth(1)
            .unwrap()
            .split("</section>")
            .next()
            .unwrap()
            .matches(".py")
            .count(),
        3000
    );
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let text = render(saved::hostile(), &[])
        .exits(1)
        .says("forged")
        .stdout
        .clone();
    assert!(!text.contains(['\u{1b}', '\r', '\u{202e}']), "{text}");
}

#[test]
fn failures_of_one_cause_are_told_once() {
    let broken = |member: &str, line: usize| {
        let message = format!("{member}.py:{line}: error: no such module");
        with(
            saved::attempt(member, member, "CE"),
            json!({ "path": format!("{member}.py"), "cases": [], "message": message }),
        )
    };
    let other = with(
        saved::diverged("dave"),
        json!({ "cases": [{ "name": "first", "verdict": "WA" }] }),
    );
    let results = [
        saved::diverged("alice"),
        saved::diverged("bob"),
        other,
        broken("erin", 1),
        broken("frank", 22),
    ];
    let text = render(saved::report(results), &[]).stdout;
    let counts = [
        "✗ WRONG ANSWER",
        "✗ COMPILE ERROR",
        "1 more file fails in the same way",
    ]
    .map(|it| text.matches(it).count());
    assert_eq!(counts, [2, 1, 2], "{text}");
}

#[test]
fn a_large_group_takes_a_few_screens_and_problems_go_by_their_titles() {
    let text = render(saved::large_group(40, 100), &[])
        .says("--html")
        .says("Further failures")
        .stdout
        .clone();
    assert!(
        text.lines().count() < 400 && text.matches("/100").count() == 40,
        "{text}"
    );
    let titled = |id, title| with(saved::attempt("alice", id, "AC"), json!({ "title": title }));
    let results = [
        titled("baekjoon-2636", "치즈"),
        titled("baekjoon-2638", "치즈"),
        titled("baekjoon-1000", "A+B"),
    ];
    render(saved::report(results), &[])
        .says("A+B  치즈 (2636)  치즈 (2638)")
        .never_says("baekjoon");
}
