//! Problems' folders as people write them. Each fault is shown at its line, and no file is skipped
//! or misread in silence.

use std::fs::{self, File};

use super::cases::{Case, EXAMPLES};
use super::checker::CheckerKind;
use super::{MANIFEST, Problem};
use crate::model::error::Result;
use crate::model::value::{Input, Value};

const GRID: &str = "format = 1
title = 'Grid'
[limits]
time = 2.0
memory = 256
python = { time = 6.0 }
[function]
returns = 'int'
params = [
  { name = 'm', type = 'int', min = 1, max = 30 },
  { name = 'board', type = 'string[]', size = ['m', 2], chars = 'A-Z' },
]
";

const GRID_CASES: &str = "[[case]]
name = 'example-1'
input = { m = 1, board = ['AA'] }
expected = 14
[[case]]
name = 'example-2'
input.m = 2
input.board = ['AB', 'CD']
expected = 15
";

/// A problem's folder, which is removed when the test ends.
pub struct TestFolder(tempfile::TempDir);

impl TestFolder {
    /// A problem without a function, with more `keys` in its manifest, and `cases` under `cases/`.
    pub fn with(keys: &str, cases: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write(MANIFEST, format!("title = 'p'\n{keys}"));
        for (name, contents) in cases {
            folder.write(&format!("cases/{name}"), contents);
        }
        folder
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Loads the problem as the folder has it.
    pub fn problem(&self) -> Result<Problem> {
        Problem::load(self.0.path(), &["python", "java", "javascript"])
    }

    fn cases(&self) -> Result<Vec<Case>> {
        self.problem()?.some_cases()
    }

    /// What the user is told of the folder's first fault.
    fn fault(&self) -> String {
        self.cases().unwrap_err().message().english()
    }

    fn warnings(&self) -> String {
        let warnings = self.problem().unwrap().warnings(&self.cases().unwrap());
        warnings.iter().map(|warning| warning.english()).collect()
    }
}

#[track_caller]
fn assert_says(said: String, words: &str) {
    assert!(said.contains(words), "`{words}` is not in: {said}");
}

/// Replaces `right` by `wrong` in a file of a sound problem. The error must have that line and `words`.
#[track_caller]
fn refuses(file: &str, right: &str, wrong: &str, words: &str) {
    let text = if file == MANIFEST { GRID } else { GRID_CASES };
    let line = text[..text.find(right).unwrap()].matches('\n').count() + 1;
    let folder = TestFolder::with("", &[]);
    folder.write(MANIFEST, GRID).write(EXAMPLES, GRID_CASES);
    assert_eq!(folder.cases().unwrap().len(), 2);
    let said = folder.write(file, text.replacen(right, wrong, 1)).fault();
    assert_says(said.clone(), &format!("{file}:{line}:"));
    assert_says(said, words);
}

#[test]
fn a_syntax_error_or_deep_nesting_is_refused() {
    refuses(EXAMPLES, "m = 2", "m = = 2", "");
    refuses(MANIFEST, "[limits]", "[limits", "");
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    refuses(EXAMPLES, "15", &nested, "");
    let nested = format!("returns = 'int{}'", "[]".repeat(10_000));
    refuses(MANIFEST, "returns = 'int'", &nested, "");
}

#[test]
fn an_unknown_key_is_offered_the_nearest_unless_the_format_is_newer() {
    refuses(EXAMPLES, "expected = 15", "expectd = 15", "`expected`?");
    refuses(EXAMPLES, "board =", "baord =", "`board`?");
    refuses(MANIFEST, "memory =", "memroy =", "`memory`?");
    refuses(MANIFEST, "python =", "pyhton =", "`python`?");
    refuses(MANIFEST, "format = 1", "format = 2\nnovelty = 1", "newer");
}

#[test]
fn a_value_of_the_wrong_type_is_refused() {
    refuses(EXAMPLES, "15", "'15'", "int");
    refuses(EXAMPLES, "15", "2147483648", "int");
    refuses(EXAMPLES, "m = 2", "m = 2.5", "int");
    refuses(EXAMPLES, "'example-2'", "2", "Write it as text, in quotes.");
    refuses(MANIFEST, "2.0", "'long'", "");
    refuses(MANIFEST, "returns = 'int'", "returns = 'integer'", "");
    let case = "[[case]]\nname = 'a'\ninput = ''\nexpected = 6";
    let said = TestFolder::with("", &[("a.toml", case)]).fault();
    assert_says(said, "Without a [function], a case is text");
}

#[test]
fn a_limit_that_nothing_could_meet_is_refused() {
    refuses(MANIFEST, "2.0", "0", "");
    refuses(MANIFEST, "2.0", "nan", "");
    refuses(MANIFEST, "256", "-1", "");
    refuses(MANIFEST, "6.0", "0", "");
}

#[test]
fn a_case_needs_its_own_name_and_a_legal_input() {
    refuses(EXAMPLES, "example-2", "example-1", "example-1");
    refuses(EXAMPLES, "m = 2", "m = 31", "30");
    for wrong in ["'A', ", "'Ab', ", ""] {
        refuses(EXAMPLES, "'AB', ", wrong, "example-2");
    }
}

#[test]
fn sizes_may_not_depend_on_each_other() {
    let function = "[function]\nreturns = 'int'\nparams = [\n\
        { name = 'a', type = 'int[]', size = ['b'] },\n\
        { name = 'b', type = 'int[]', size = ['a'] }]";
    let folder = TestFolder::with(function, &[]);
    assert_says(folder.fault(), "problem.toml:5");
    assert_says(folder.fault(), "depend on each other");
}

#[test]
fn a_named_file_must_lie_in_the_folder() {
    for name in ["absent.py", "cases/../problem.toml"] {
        let folder = TestFolder::with(&format!("reference = '{name}'"), &[("1.in", "")]);
        assert_says(folder.fault(), "problem.toml:2");
    }
}

#[test]
fn no_cases_is_an_error() {
    assert_says(TestFolder::with("", &[]).fault(), "no cases");
}

#[test]
fn toml_from_a_windows_editor_reads_like_a_clean_file() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| encoding_rs::EUC_KR.encode(text).0.into(),
    ];
    let table = "[[case]]\nname = '첫째'\ninput = '''가\n나'''\nexpected = \"가\\n나\"\n";
    for encode in encodings {
        let folder = TestFolder::with("", &[]);
        folder.write(MANIFEST, encode("title = '메아리'\n"));
        let cases = folder.write(EXAMPLES, encode(table)).cases().unwrap();
        assert_eq!(folder.problem().unwrap().title, "메아리");
        assert_eq!(cases[0].name, "첫째");
        assert_eq!(cases[0].input, Input::Text("가\n나".into()));
    }
}

/// The files are sparse. Reading the larger would take hours.
#[test]
fn a_vast_file_is_refused_unread() {
    for (name, bytes) in [("cases/huge.toml", 200 << 20), ("cases/1.in", 8 << 40)] {
        let folder = TestFolder::with("", &[("1.out", "1")]);
        let file = File::create(folder.0.path().join(name)).unwrap();
        file.set_len(bytes).unwrap();
        folder.problem().unwrap().digest();
        assert_says(folder.fault(), name);
        assert_says(folder.fault(), "larger than 128 MiB");
    }
}

#[test]
fn extensions_may_be_in_any_case_and_end_in_txt() {
    let table = "[[case]]\nname = 'four'\ninput = '4'\nexpected = '4'";
    let folder = TestFolder::with("", &[("more.TOML", table)]);
    for name in ["1.in", "1.out", "2.IN", "2.OUT", "C.in.txt", "C.Ans.TXT"] {
        folder.write(&format!("cases/{name}"), name);
    }
    let root = folder.0.path();
    fs::rename(root.join(MANIFEST), root.join("Problem.toml")).unwrap();
    let cases = folder.cases().unwrap();
    let names: Vec<&str> = cases.iter().map(|case| &*case.name).collect();
    assert_eq!(names, ["1", "2", "C", "four"]);
    assert_eq!(cases[2].expected, Some(Value::Str("C.Ans.TXT".into())));
    assert_eq!(folder.warnings(), "");
}

#[test]
fn a_file_that_is_not_read_as_a_case_is_warned_of() {
    let strays = "cases/input2.txt cases/2.out cases/1.ans cases/1.in.txt cases/2.IN \
        cases/deep/notes.md 2.in tests/2.in Cases/2.in Cases/more.toml";
    for stray in strays.split(' ') {
        let folder = TestFolder::with("", &[("1.in", "1"), ("1.out", "1"), (".gitkeep", "")]);
        let ignores_case = folder.0.path().join("Cases").exists();
        if ignores_case && stray.starts_with("Cases") {
            continue;
        }
        let said = folder.write(stray, "2").warnings();
        assert!(!said.contains("gitkeep"), "{said}");
        assert_says(said, &format!("{stray}: not read as a case"));
    }
}

#[test]
fn no_break_spaces_become_spaces() {
    let folder = TestFolder::with("", &[("1.in", "1\u{a0}2"), ("1.out", "3\u{a0}4")]);
    let cases = folder.cases().unwrap();
    assert_eq!(cases[0].input, Input::Text("1 2".into()));
    assert_eq!(cases[0].expected, Some(Value::Str("3 4".into())));
    assert_says(folder.warnings(), "1.in: no-break spaces");
}

#[test]
fn bytes_that_are_no_text_are_warned_of() {
    for name in ["cases/1.in", "cases/1.out"] {
        let folder = TestFolder::with("", &[("1.in", "4"), ("1.out", "4")]);
        let said = folder.write(name, b"caf\xe9\n").warnings();
        assert_says(said, &format!("{name}: some bytes are not text"));
    }
}

#[test]
fn a_tolerance_that_passes_anything_is_warned_of() {
    let warnings = |keys| TestFolder::with(keys, &[("1.in", "1"), ("1.out", "1")]).warnings();
    assert_says(warnings("checker.tolerance = 1e6"), "`tolerance = 1e6`");
    assert_eq!(warnings("checker.tolerance = 1e-6"), "");
}

#[test]
fn only_an_import_of_the_first_release_loses_its_checker() {
    let kind = |limits: &str| {
        let keys = format!("aliases = ['baekjoon:1']\nchecker.kind = 'tokens'\n[limits]\n{limits}");
        let problem = TestFolder::with(&keys, &[]).problem().unwrap();
        problem.checker.kind()
    };
    let old = "time = 1\nmemory = 128\njava = {}\npython = {}\njavascript = {}";
    assert_eq!(kind(old), CheckerKind::Spacing);
    assert_eq!(kind("time = 1"), CheckerKind::Tokens);
}
