//! Solutions are judged as their authors left them, whatever their shape, encoding or name.

use std::fs;

use unicode_normalization::UnicodeNormalization;

use crate::encodings::{cp949, utf16};
use crate::harness::{Workspace, can_run, needs, repository, repository_files};

/// The examples and two more: enough for the judge to run them all in one process.
fn four_cases() -> Workspace {
    let workspace = Workspace::two_examples();
    let cases = "[[case]]\nname = 'tall'\nexpected = 8\ninput = { m = 4, n = 2, board = ['AA', 'BB', 'BB', 'AA'] }\n\
                 [[case]]\nname = 'still'\nexpected = 0\ninput = { m = 2, n = 2, board = ['AB', 'BA'] }\n";
    workspace.write("problems/friends4block/cases/more.toml", cases);
    workspace
}

/// The cases run in turn in one job, so that state left by one would spoil the next.
fn accepts_unchanged(workspace: &Workspace, files: &[String]) {
    let before = workspace.contents();
    let arguments = [&["--jobs".into(), "1".into(), "--".into()], files].concat();
    let results = workspace.run(&arguments).is("AC").results();
    assert_eq!(
        results
            .iter()
            .map(|result| &result["passed"])
            .collect::<Vec<_>>(),
        vec![4; files.len()]
    );
    assert!(
        workspace.contents() == before,
        "the workspace changed: {:?}",
        workspace.contents().keys()
    );
}

fn accepts_every_form(extension: &str) {
    if !can_run(extension) {
        return;
    }
    let workspace = four_cases();
    workspace.copy("tests/fixtures/forms", "tests/fixtures/forms");
    let mut files = repository_files("tests/fixtures/forms");
    files.retain(|file| {
        file.ends_with(&format!(".{extension}")) && (!file.contains("numpy") || needs("numpy"))
    });
    accepts_unchanged(&workspace, &files);
    // Most of those cases ran in a host, which calls a file in its own way.
    files.extend(["--isolate", "--case", "example-1"].map(String::from));
    workspace.run(&files).is("AC");
}

macro_rules! languages {
    ($($name:ident: $extension:literal),*) => {$(
        #[test]
        fn $name() {
            accepts_every_form($extension);
        }
    )*};
}

languages!(rust: "rs", java: "java", python: "py", cpp: "cpp", c: "c", javascript: "js");

/// A correct solution in each installed language, with Hangul in its first line.
fn solutions() -> impl Iterator<Item = (&'static str, String)> {
    let files = [
        "alice.rs",
        "marked-grid.java",
        "python.py",
        "cpp.cpp",
        "javascript.js",
    ];
    files.into_iter().filter(|file| can_run(file)).map(|file| {
        let extension = file.rsplit('.').next().unwrap();
        let comment = if extension == "py" { "#" } else { "//" };
        let source = fs::read_to_string(repository("submissions").join(file)).unwrap();
        (extension, format!("{comment} 블록을 지운다\n{source}"))
    })
}

fn accepts_each_language(name: &str, encode: impl Fn(&str) -> Vec<u8>) {
    let workspace = four_cases();
    let write = |(extension, source): (&str, String)| {
        let file = format!("{name}.{extension}");
        workspace.write(&file, encode(&source));
        file
    };
    accepts_unchanged(&workspace, &solutions().map(write).collect::<Vec<_>>());
}

#[test]
fn cp949_with_crlf() {
    accepts_each_language("notepad", |source| cp949(&source.replace('\n', "\r\n")));
}

#[test]
fn utf16_under_an_odd_name() {
    let name = "17679.\u{2005}［1차］ 프렌즈4블록/[2] (it's) #1 \"$HOME\" {source}"
        .nfd()
        .collect::<String>();
    accepts_each_language(&name, |source| utf16(source, u16::to_le_bytes));
}

#[test]
fn a_bom_and_no_break_spaces() {
    accepts_each_language("-pasted", |source| {
        format!("\u{feff}{}", source.replace(' ', "\u{a0}")).into()
    });
}

#[test]
fn hangul_in_a_string_survives_every_encoding() {
    if !needs("python") {
        return;
    }
    let source = "print('똠방각하')\n";
    for bytes in [
        cp949(source),
        utf16(source, u16::to_le_bytes),
        utf16(source, u16::to_be_bytes),
    ] {
        Workspace::text("", "", "똠방각하")
            .submit("hangul.py", bytes)
            .is("AC");
    }
}

#[test]
fn a_name_that_shadows_a_standard_module() {
    let sources = [
        (
            "random.py",
            "import random\ndef solution(n):\n    return random.randint(2 * n, 2 * n)\n",
        ),
        (
            "fs.js",
            "const fs = require('fs');\nconst solution = (n) => fs.readFileSync && 2 * n;\n",
        ),
        (
            "std.rs",
            "fn solution(n: i32) -> i32 { std::cmp::max(n, 2 * n) }\n",
        ),
        (
            "String.java",
            "public class Driver { int solution(int n) { return String.valueOf(n).length() * 2 * n; } }\n",
        ),
    ];
    for (file, source) in sources.into_iter().filter(|(file, _)| can_run(file)) {
        Workspace::twice("", &[1, 2]).submit(file, source).is("AC");
    }
}

#[test]
fn a_helpers_own_variable_called_solution_is_no_test_call() {
    let workspace = Workspace::twice("", &[1, 2]);
    for (file, source) in [
        (
            "a.py",
            "def make():\n    solution = 2\n    return solution\nFACTOR = make()\ndef solution(n):\n    return FACTOR * n\n",
        ),
        (
            "a.js",
            "function make() { const solution = 2; return solution; }\nconst factor = make();\nconst solution = (n) => factor * n;",
        ),
    ] {
        if can_run(file) {
            workspace.submit(file, source).is("AC");
        }
    }
}
