//! A pass says what it rests on, in every command and every format.

use crate::harness::Workspace;

const SETTINGS: &str = "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']\n\
    [study]\nfine = 1000\n[[week]]\nname = '1'\ndue = 2999-01-01T00:00:00Z\nproblems = ['echo']\n";

/// A problem of Baekjoon's whose answer is its input, a number up to 1,000. Each case is a name and that number.
fn echo(cases: &[(&str, u32)]) -> Workspace {
    let manifest = "aliases = ['baekjoon:1']\n[input]\nlines = ['n']\n\
        params = [{ name = 'n', type = 'int', min = 1, max = 1000 }]";
    let case = |(name, n): &(&str, u32)| {
        format!("[[case]]\nname = '{name}'\ninput = '{n}'\nexpected = '{n}'\n")
    };
    let workspace = Workspace::with_problem(
        "echo",
        manifest,
        &cases.iter().map(case).collect::<String>(),
    );
    workspace
        .write("judge.toml", SETTINGS)
        .write("submissions/alice/echo.sh", "cat");
    workspace
}

/// What every command that shows a verdict prints, in every format for people.
fn all_reports(workspace: &Workspace) -> Vec<String> {
    let file = "submissions/alice/echo.sh";
    let mut commands = vec![
        vec!["run", file],
        vec!["hint", file],
        vec!["grade"],
        vec!["week"],
    ];
    commands.extend(["--markdown", "--junit", "--html"].map(|format| vec!["grade", format, "-"]));
    commands
        .iter()
        .map(|command| workspace.judge(command).exits(0).stdout.clone())
        .collect()
}

#[test]
fn a_pass_on_the_examples_is_never_called_accepted() {
    let workspace = echo(&[("example-1", 1), ("example-2", 1000)]);
    assert_eq!(
        workspace
            .run(&["submissions/alice/echo.sh"])
            .is("AC")
            .result()["strength"],
        "examples"
    );
    for report in all_reports(&workspace) {
        let prose = report.split("</style>").last().unwrap().to_lowercase();
        assert!(
            prose.contains("examples") && !prose.contains("accepted") && !prose.contains('✓'),
            "{report}"
        );
    }
    workspace
        .judge(&["run", "submissions/alice/echo.sh"])
        .says("○ Passed the 2 examples");
    let week = workspace.judge(&["week", "--json", "-"]).json();
    assert_eq!(
        [&week["cells"][0]["status"], &week["cells"][0]["strength"]],
        ["submitted", "examples"]
    );
    assert_eq!(week["fines"]["alice"], 0);
    for report in all_reports(&workspace.env("JUDGE_LOCALE", "ko")) {
        assert!(
            report.contains("예제") && !report.contains("맞았"),
            "{report}"
        );
    }
}

#[test]
fn a_pass_on_small_cases_says_that_speed_was_not_tested() {
    let workspace = echo(&[("example-1", 1), ("small", 99)]);
    assert_eq!(
        workspace.run(&["submissions/alice/echo.sh"]).result()["strength"],
        "small"
    );
    for report in all_reports(&workspace) {
        assert!(report.contains("Speed was not tested"), "{report}");
    }
}

#[test]
fn the_strength_is_that_of_the_cases_that_ran() {
    let workspace = echo(&[("example-1", 1), ("large", 100)]);
    let file = "submissions/alice/echo.sh";
    assert_eq!(workspace.run(&[file]).result()["strength"], "full");
    workspace
        .judge(&["run", file])
        .says("ACCEPTED")
        .never_says("Speed");
    workspace
        .judge(&["run", file, "--case", "example-1"])
        .says("Passed the example")
        .never_says("ACCEPTED");
}
