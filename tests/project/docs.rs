//! The docs show only what works.

use std::collections::HashMap;
use std::fs;

use regex::Regex;

use crate::harness::{Outcome, Workspace, needs, repository, repository_files};

/// Each with its locale and its picture.
const READMES: [(&str, &str, &str); 2] = [
    ("README.md", "en", "docs/explanation.svg"),
    ("README.ko.md", "ko", "docs/explanation.ko.svg"),
];

fn pages() -> Vec<(String, String)> {
    let paths = repository_files("docs")
        .into_iter()
        .filter(|path| path.ends_with(".md"))
        .chain(READMES.map(|(path, ..)| path.into()));
    paths
        .map(|path| (path.clone(), fs::read_to_string(repository(&path)).unwrap()))
        .collect()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let fences = Regex::new(&format!("(?s)```{language}\n(.*?)```")).unwrap();
    fences
        .captures_iter(page)
        .map(|block| block[1].to_owned())
        .collect()
}

/// Runs a page's `sh` blocks in order, with the built binary for `judge`.
fn run_page(path: &str, workspace: &Workspace) -> Vec<Outcome> {
    let script = blocks(&fs::read_to_string(repository(path)).unwrap(), "sh").concat();
    let lines = script
        .lines()
        .map(|line| line.replace("cargo run --release --", "judge"))
        .filter(|line| line.starts_with("judge "));
    let run = |line: String| {
        let mut shell = workspace.command("sh");
        shell.args([
            "-c",
            &line.replacen("judge", "\"$0\"", 1),
            crate::harness::JUDGE,
        ]);
        Outcome::of(shell)
    };
    lines.map(run).collect()
}

fn codes(outcomes: &[Outcome]) -> Vec<i32> {
    outcomes
        .iter()
        .map(|outcome| outcome.code.unwrap())
        .collect()
}

#[test]
fn each_readmes_commands_give_its_picture() {
    let [tag, sandbox] = ["<[^>]*>", "Sandbox:|샌드박스:"].map(|it| Regex::new(it).unwrap());
    for (readme, locale, picture) in READMES.into_iter().filter(|_| needs("rust")) {
        let workspace = Workspace::new().env("JUDGE_LOCALE", locale);
        ["judge.toml", "problems", "submissions"]
            .iter()
            .for_each(|path| _ = workspace.copy(path, path));
        let outcomes = run_page(readme, &workspace);
        assert_eq!(codes(&outcomes), [0, 1]);
        let picture = fs::read_to_string(repository(picture)).unwrap();
        let picture = tag.replace_all(&picture, "");
        let picture = [
            ("&quot;", "\""),
            ("&#x27;", "'"),
            ("&lt;", "<"),
            ("&gt;", ">"),
            ("&amp;", "&"),
        ]
        .iter()
        .fold(picture.into_owned(), |text, (entity, plain)| {
            text.replace(entity, plain)
        });
        let squeezed = |text: &str| {
            sandbox
                .split(text)
                .next()
                .unwrap()
                .split_whitespace()
                .collect::<String>()
        };
        let report = &outcomes[1];
        assert!(
            squeezed(&picture).ends_with(&squeezed(&report.stdout)),
            "run scripts/screenshot.py\n{report}"
        );
    }
}

#[test]
fn the_learners_guide_works_in_an_empty_folder() {
    if needs("java") {
        let outcomes = run_page("docs/learner.md", &Workspace::new());
        assert_eq!(codes(&outcomes), [0, 1]);
        outcomes[1].says("WRONG ANSWER");
    }
}

#[test]
fn the_authors_guide_works() {
    assert_eq!(
        codes(&run_page("docs/problems.md", &Workspace::new())),
        [0, 0, 0]
    );
}

#[test]
fn the_settings_example_is_valid() {
    let workspace = Workspace::new();
    workspace.write(
        "judge.toml",
        &blocks(
            &fs::read_to_string(repository("docs/reference.md")).unwrap(),
            "toml",
        )[0],
    );
    workspace.judge(&["show"]).exits(0);
}

#[test]
fn every_command_and_flag_that_is_named_exists() {
    let workspace = Workspace::new();
    let mut helps = HashMap::new();
    let commands = Regex::new(r"(?m)(?:^|`|: |\$ )judge ([a-z]+)([^`\n#]*)").unwrap();
    for (path, page) in pages() {
        for command in commands.captures_iter(&page) {
            let help = helps
                .entry(command[1].to_owned())
                .or_insert_with(|| workspace.judge(&[&command[1], "--help"]));
            assert_eq!(help.code, Some(0), "{path}: {}", &command[0]);
            command[2]
                .split_whitespace()
                .filter(|word| word.starts_with("--"))
                .for_each(|flag| _ = help.says(flag));
        }
    }
}

#[test]
fn every_link_leads_somewhere_and_the_readmes_list_every_page() {
    let links = Regex::new(r"\]\(([^)#:]+)(#[^)]*)?\)").unwrap();
    for (path, page) in pages() {
        for link in links.captures_iter(&page) {
            assert!(
                repository(&path).with_file_name(&link[1]).exists(),
                "{path}: {}",
                &link[0]
            );
        }
        for (readme, ..) in READMES.into_iter().filter(|(readme, ..)| *readme != path) {
            assert!(
                fs::read_to_string(repository(readme))
                    .unwrap()
                    .contains(&format!("({path})")),
                "{readme}: {path}"
            );
        }
    }
}
