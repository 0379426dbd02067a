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
        assert_eq!(table.matches(['✓', '✗']).count(), members * problems, "{table}");
        for band in table.trim_end().split("\n\n") {
            let starts = |line: &str, marks: &[char]| -> Vec<usize> {
                line.match_indices(marks).map(|(index, _)| line[..index].width()).collect()
            };
            let header = starts(band.lines().next().unwrap(), &['멤', '문']);
            let mut rows = band.lines().map(|line| starts(line, &['✓', '✗'])).filter(|row| !row.is_empty());
            assert!(rows.all(|row| row == header), "{band}");
        }
    }
}

#[test]
fn thousands_of_ungraded_files_take_one_screen_and_the_html_lists_them_all() {
    let file = |number: usize| {
        let file = saved::ungraded("bob", &format!("{number}.py"), Some(&format!("boj:{}", number % 500)));
        with(file, json!({ "reason": format!("reason {}", number % 3) }))
    };
    let report = with(saved::report([]), json!({ "ungraded": (0..3000).map(file).collect::<Vec<_>>() }));
    let text = render(report.clone(), &[]);
    text.exits(0).says("3000 files not graded").says("reason 2 (1000 files)").says("And 2991 more files");
    assert!(text.stdout.lines().count() < 30, "{text}");
    assert_eq!(render(report, &["--html", "-"]).stdout.matches(".py").count(), 3000);
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let text = render(saved::hostile(), &[]).exits(1).says("forged").stdout.clone();
    assert!(!text.contains(['\u{1b}', '\r', '\u{202e}']), "{text}");
}
