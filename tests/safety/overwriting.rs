//! A report replaces only an empty file or another report, and an edit changes only its own part.

use std::os::unix::fs::symlink;

use crate::group::RIGHT;
use crate::{group_with_a_week, shell};

const REPORTS: [&str; 8] = [
    "grade --json",
    "grade --html",
    "grade --markdown",
    "grade --junit",
    "run bob/twice.sh --markdown",
    "hint bob/twice.sh --json",
    "week --json",
    "crosscheck --json",
];

#[test]
fn no_report_replaces_a_users_file_or_starts_its_work() {
    let workspace = group_with_a_week();
    workspace.write("NOTES", "Our rules\n");
    symlink("NOTES", workspace.path("link")).unwrap();
    for command in REPORTS {
        for path in ["NOTES", "link", "missing/../NOTES"] {
            let refusal = shell(&workspace, &format!("judge {command} {path}"));
            assert_eq!(refusal.exits(2).says("was not replaced").stdout, "");
        }
    }
    assert_eq!(workspace.read("NOTES"), "Our rules\n");
}

#[test]
fn every_report_replaces_an_empty_file_and_then_one_another() {
    for locale in ["en", "ko"] {
        let workspace = group_with_a_week().env("JUDGE_LOCALE", locale);
        workspace.write("report", "");
        for command in REPORTS.iter().chain(&REPORTS[..1]) {
            let before = workspace.read("report");
            let outcome = shell(&workspace, &format!("judge {command} report"));
            assert!(workspace.read("report") != before, "{outcome}");
        }
    }
}

#[test]
fn a_report_with_a_users_words_in_it_is_the_users() {
    let workspace = group_with_a_week();
    for format in ["--json", "--html", "--markdown", "--junit"] {
        let path = &format[2..];
        workspace.judge(&["grade", format, path]).exits(1);
        workspace.write(path, workspace.read(path) + "- Bob was ill.\n");
        workspace.judge(&["grade", format, path]).exits(2);
    }
    workspace.judge(&["week", "--readme", "README.md"]).exits(0);
    workspace
        .judge(&["grade", "--markdown", "README.md"])
        .exits(2);
}

#[test]
fn two_names_for_one_place_are_refused() {
    let workspace = group_with_a_week();
    symlink("report", workspace.path("link")).unwrap();
    for flags in [
        "grade --json report --html ./alice/../report",
        "grade --json report --html link",
        "grade --json - --html /dev/stdout",
        "week --json report --readme link",
    ] {
        shell(&workspace, &format!("judge {flags}"))
            .exits(2)
            .says("two reports");
    }
}

#[test]
fn a_redirected_stream_is_added_to() {
    let workspace = group_with_a_week();
    for redirection in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
    ] {
        workspace.write("log", "Our rules\n");
        shell(&workspace, &format!("judge grade --markdown {redirection}")).exits(1);
        let log = workspace.read("log");
        assert!(
            log.starts_with("Our rules\n") && log.contains("# Grading report"),
            "{log}"
        );
    }
}

#[test]
fn a_readme_in_cp949_keeps_its_bytes_and_gets_the_tables_marks() {
    let workspace = group_with_a_week();
    let above = b"# \xb1\xd4\xc4\xa2\r\none\rtwo\n\n<!-- judge:start -->";
    let below = b"<!-- judge:end -->\r\n\xb3\xa1";
    workspace.write("README.md", [&above[..], b"\nold\n", below].concat());
    workspace.judge(&["week", "--readme", "README.md"]).exits(0);
    let readme = &workspace.contents()["README.md"];
    assert!(readme.starts_with(above) && readme.ends_with(below));
    assert!(String::from_utf8_lossy(readme).contains("| bob | &#10060;"));
}

#[test]
fn gen_adds_only_the_missing_answer_and_spares_cases_that_it_did_not_write() {
    let workspace = group_with_a_week();
    let cases = "\u{feff}# ours\r\n[[case]]\n  name='two' # even\r\ninput  =  '2'";
    workspace
        .problem("twice", "reference = 'right.sh'", cases)
        .write("problems/twice/right.sh", RIGHT);
    workspace.judge(&["gen", "twice"]).exits(0);
    let filled = workspace.read("problems/twice/cases/examples.toml");
    let added =
        filled.strip_prefix("\u{feff}# ours\r\n[[case]]\n  name='two' # even\n  expected = ");
    assert!(
        added.is_some_and(|added| added.ends_with("\r\ninput  =  '2'")),
        "{filled:?}"
    );

    let own = "[[case]]\nname = 'own'\ninput = '3'\nexpected = '6'\n";
    workspace.problem(
        "twice",
        &format!("reference = 'right.sh'\n{}", crate::budgets::ONE_NUMBER),
        "",
    );
    workspace.write("problems/twice/cases/generated.toml", own);
    workspace
        .judge(&["gen", "twice"])
        .exits(2)
        .says("did not write");
    assert_eq!(workspace.read("problems/twice/cases/generated.toml"), own);
}
