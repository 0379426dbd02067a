//! `judge import`, on a small catalogue with a header in testlib's manner.

use std::process::Command;

use crate::harness::{Outcome, Workspace, needs};

const HEADER: &str = r#"#ifndef SMALL_TESTLIB
#define SMALL_TESTLIB
#include <cstdio>
#include <cstdlib>

struct Stream {
    FILE *file;
    int readInt(int low, int high);
};

Stream inf;
Stream ouf;
Stream ans;
int seed = 0;

void quit(int code, const char *words) {
    fputs(words, stderr);
    exit(code);
}

int Stream::readInt(int low, int high) {
    int value;
    if (fscanf(file, "%d", &value) != 1) quit(this == &ouf ? 2 : 3, "not a number");
    if (value < low || value > high) quit(this == &ouf ? 1 : 3, "out of range");
    return value;
}

void registerGen(char **argv) {
    seed = atoi(argv[1]);
}

void registerValidation() {
    inf.file = stdin;
}

void registerTestlibCmd(char **argv) {
    inf.file = fopen(argv[1], "r");
    ouf.file = fopen(argv[2], "r");
    ans.file = fopen(argv[3], "r");
}
#endif
"#;

/// Every tenth input is illegal.
const GENERATOR: &str = "#include \"testlib.h\"\nint main(int, char **argv) {\n    registerGen(argv);\n    \
    printf(\"%d\\n\", seed % 10 ? seed + 1 : 5000);\n}\n";
const VALIDATOR: &str = "#include \"testlib.h\"\nint main() {\n    registerValidation();\n    inf.readInt(2, 1000);\n}\n";
/// Takes any two positive numbers with the input for their sum. The macro keeps it from the precompiled header.
const CHECKER: &str = "#define MOST 1000\n#include \"testlib.h\"\nint main(int, char **argv) {\n    \
    registerTestlibCmd(argv);\n    int n = inf.readInt(2, MOST), a = ouf.readInt(1, MOST), b = ouf.readInt(0, MOST);\n    \
    if (b == 0) quit(3, \"better than the jury\");\n    quit(a + b != n, \"another sum\");\n}\n";

const TWICE: &str = "read n; echo $((2 * n))";
const SHELL: &str = "[submissions]\npaths = ['{member}/**']\nexclude = ['catalogue']\n\
    [language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']";

pub fn group() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("judge.toml", SHELL)
        .write("catalogue/LICENSE", "Anyone may use this.");
    workspace
}

impl Workspace {
    /// A problem of the catalogue whose answer is twice its input, with these further files.
    pub fn offer(&self, number: u32, files: &[(&str, &str)]) -> &Self {
        let metadata = format!(
            "title: \"문제 {number}\"\nexternalLink: \"https://www.acmicpc.net/problem/{number}\"\n\
             timeLimitMs: 500\nmemoryLimitMb: 64\nauthors:\n  correct_a.sh: member-a\n"
        );
        let usual = [
            ("metadata.yaml", &*metadata),
            ("correct_a.sh", TWICE),
            ("sample_1.in", "4\n"),
            ("sample_1.out", "8\n"),
        ];
        for (name, contents) in usual.iter().chain(files) {
            self.write(&format!("catalogue/testcase/boj/{number}/{name}"), contents);
        }
        self
    }

    pub fn import_all(&self, names: &[&str]) -> Outcome {
        self.judge(&[&["import", "catalogue"], names].concat())
    }

    pub fn ids(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.path("problems"))
            .into_iter()
            .flatten();
        let mut ids: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        ids.sort();
        ids
    }
}

#[test]
fn testlibs_programs_generate_validate_and_check() {
    if !needs("cpp") {
        return;
    }
    let workspace = group();
    workspace.write("catalogue/third_party/testlib/testlib.h", HEADER);
    let files = [
        ("generator_random.cpp", GENERATOR),
        ("validator.cpp", VALIDATOR),
        ("checker.cpp", CHECKER),
        ("correct_a.sh", "read n; echo 1 $((n - 1))"),
        ("sample_1.out", "2 2\n"),
        ("testcase_good.txt", "777"),
        ("testcase_bad.txt", "1\n"),
    ];
    workspace
        .offer(1000, &files)
        .write("a/BOJ_1000.sh", "read n; echo $((n - 1)) 1");
    workspace
        .import_all(&[])
        .exits(0)
        .says("65 cases")
        .says("Left out testcase_bad.in")
        .says("out of range");
    assert_eq!(workspace.ids(), ["baekjoon-1000", "testlib.h"]);
    assert!(
        !workspace
            .read("problems/baekjoon-1000/cases/generated.toml")
            .contains("5000")
    );
    assert_eq!(
        workspace.read("problems/baekjoon-1000/cases/testcase_good.out"),
        "1 776\n"
    );
    workspace.judge(&["grade"]).exits(0);

    let run = |source| {
        workspace
            .write("b/BOJ_1000.sh", source)
            .run(&["b/BOJ_1000.sh", "--case", "sample_1"])
    };
    run("echo 3 3").is("WA").says("another sum");
    run("echo three").is("WA").says("not a number");
    run("echo 4 0").is("JE").says("better than the jury");

    std::fs::remove_file(workspace.path("problems/testlib.h")).unwrap();
    workspace
        .run(&["b/BOJ_1000.sh", "--case", "sample_1"])
        .is("JE")
        .says("Save the header as problems/testlib.h");
}

#[test]
fn only_what_members_solved_is_added_and_nothing_twice() {
    let workspace = group();
    workspace
        .offer(1000, &[("generator.sh", "echo $(($1 % 3))")])
        .offer(2000, &[])
        .offer(3000, &[])
        .offer(4000, &[]);
    workspace
        .write("a/BOJ_1000.sh", TWICE)
        .write("b/백준/문제 2000.sh", TWICE)
        .write("b/swea_3000.sh", TWICE);
    let outcome = workspace.import_all(&[]);
    outcome.exits(0).says("Added 2 problems").says("swea:3000");
    assert_eq!(workspace.ids(), ["baekjoon-1000", "baekjoon-2000"]);
    assert_eq!(
        workspace.read("problems/baekjoon-1000/LICENSE"),
        "Anyone may use this."
    );
    assert_eq!(
        workspace.read("problems/baekjoon-1000/AUTHORS"),
        "correct_a.sh: member-a\n"
    );
    let manifest: toml::Table = workspace
        .read("problems/baekjoon-1000/problem.toml")
        .parse()
        .unwrap();
    assert_eq!(
        manifest["limits"],
        crate::value("{ time = 0.5, memory = 64 }")
    );
    assert_eq!(manifest.get("checker"), None);
    workspace.judge(&["gen", "--check"]).exits(0);
    workspace
        .judge(&["check"])
        .exits(0)
        .says("No case is large enough");
    assert_eq!(
        workspace
            .judge(&["grade", "--json", "-"])
            .exits(0)
            .results()
            .len(),
        2
    );

    workspace.write("problems/baekjoon-1000/correct_a.sh", "edited");
    let before = workspace.contents();
    workspace.import_all(&[]).exits(0).says("Nothing was added");
    workspace
        .import_all(&["1000", "baekjoon-2000"])
        .exits(0)
        .says("Already here");
    assert_eq!(workspace.contents(), before);
    workspace
        .import_all(&["https://www.acmicpc.net/problem/4000", "5000"])
        .exits(2)
        .says("Added 1")
        .says("5000: ");
}

#[test]
fn a_file_that_does_not_work_is_left_out_and_a_rejected_one_must_fail() {
    let workspace = group();
    let files = [
        ("correct_0.sh", "echo 9"),
        ("correct_b.cs", "class Main {}"),
        ("generator_broken.sh", "exit 1"),
        ("generator_unsteady.sh", "pwd"),
        ("singlegen_ten.sh", "echo 10"),
        ("rejected_eight.sh", "echo 8"),
    ];
    let outcome = workspace.offer(1000, &files).import_all(&["1000"]);
    for name in [
        "correct_0.sh",
        "correct_b.cs",
        "generator_broken.sh",
        "generator_unsteady.sh",
    ] {
        outcome.exits(0).says(&format!("Left out {name}"));
        assert!(
            !workspace
                .path(&format!("problems/baekjoon-1000/{name}"))
                .exists()
        );
    }
    workspace
        .judge(&["check"])
        .exits(0)
        .says("rejected_eight is caught by 1 case: singlegen_ten-1");
}

#[test]
fn a_problem_that_would_give_false_verdicts_is_refused_whole() {
    let workspace = group();
    workspace.offer(
        1000,
        &[("correct_b.sh", "echo 8"), ("singlegen.sh", "echo 5")],
    );
    workspace
        .offer(2000, &[("metadata.yaml", "isSpecialJudge: true")])
        .offer(3000, &[("metadata.yaml", "title: [")]);
    ["1000", "2000", "3000"]
        .iter()
        .for_each(|number| _ = workspace.write(&format!("a/boj{number}.sh"), TWICE));
    let outcome = workspace.import_all(&[]);
    outcome
        .exits(0)
        .says("references give different answers")
        .says("no checker")
        .says("baekjoon-3000: ");
    assert!(workspace.ids().is_empty());
}

#[test]
fn a_problem_whose_checker_or_only_reference_fails_is_refused() {
    let workspace = group();
    workspace
        .offer(1000, &[("correct_a.sh", "echo 9")])
        .import_all(&["1000"])
        .exits(2)
        .says("does not pass");
    if needs("cpp") {
        workspace
            .offer(2000, &[("checker.cpp", "no program")])
            .import_all(&["2000"])
            .exits(2)
            .says("checker does not");
    }
    assert!(workspace.ids().is_empty());
}

#[test]
fn links_are_followed_while_they_stay_inside_the_catalogue() {
    let workspace = group();
    for folder in ["catalogue/testcase/contest/a", "elsewhere"] {
        workspace.write(&format!("{folder}/metadata.yaml"), "title: 메아리");
        workspace
            .write(&format!("{folder}/1.in"), "1")
            .write(&format!("{folder}/1.out"), "1");
    }
    for (name, target) in [("b", "a"), ("c", "../../../elsewhere"), ("d", "..")] {
        std::os::unix::fs::symlink(
            target,
            workspace.path(&format!("catalogue/testcase/contest/{name}")),
        )
        .unwrap();
    }
    workspace
        .import_all(&["contest-b", "contest-c"])
        .exits(2)
        .says("contest-c: The source has no such problem");
    assert_eq!(workspace.ids(), ["contest-b"]);
}

#[test]
fn new_takes_one_folder_and_follows_no_link_out_of_its_catalogue() {
    let workspace = group();
    workspace.offer(1000, &[]).write("secret", "7");
    std::os::unix::fs::symlink(
        workspace.path("secret"),
        workspace.path("catalogue/testcase/boj/1000/x.in"),
    )
    .unwrap();
    workspace
        .judge(&["new", "double", "--from", "catalogue/testcase/boj/1000"])
        .exits(0)
        .says("with 1 case");
    workspace
        .import_all(&["1000"])
        .exits(0)
        .says("Already here");
}

#[test]
fn a_git_url_is_cloned_and_its_history_names_the_authors() {
    if !needs("git") {
        return;
    }
    let workspace = group();
    workspace.offer(1000, &[]);
    for line in [
        "init -q",
        "add .",
        "-c user.name=member-b -c user.email=member-b commit -qm Start",
    ] {
        let mut git: Command = workspace.command("git");
        assert!(
            git.current_dir(workspace.path("catalogue"))
                .args(line.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }
    let url = format!("file://{}", workspace.path("catalogue").display());
    workspace
        .judge(&["import", &url, "1000"])
        .exits(0)
        .says("Added 1 problem");
    assert_eq!(
        workspace.read("problems/baekjoon-1000/AUTHORS"),
        "sample_1.in: member-b\ncorrect_a.sh: member-a\n"
    );
    workspace
        .judge(&["import", &format!("{url}-missing")])
        .exits(2)
        .says("Check the URL");
    workspace
        .judge(&["import", "nowhere"])
        .exits(2)
        .says("comes before them");
}

#[test]
fn the_groups_catalogue_needs_no_naming_and_its_clone_is_kept() {
    if !needs("git") {
        return;
    }
    // A hook's environment names the user's index, which the clone must leave alone.
    let workspace = group().with_own_cache();
    let index = workspace.beside("index");
    let workspace = workspace.env("GIT_INDEX_FILE", index.to_str().unwrap());
    let url = format!("file://{}", workspace.path("catalogue").display());
    workspace.write("judge.toml", format!("catalogue = '{url}'\n{SHELL}"));
    let publish = |number| {
        workspace.offer(number, &[]);
        for line in [
            "init -q",
            "add .",
            "-c user.name=a -c user.email=a commit -qm Add",
        ] {
            let mut git: Command = workspace.command("git");
            git.current_dir(workspace.path("catalogue"))
                .args(line.split(' '));
            git.env_remove("GIT_INDEX_FILE");
            assert!(git.status().unwrap().success());
        }
    };
    publish(1000);
    // A learner's folder that has the problem's number is no source.
    workspace.write("1000/Main.sh", TWICE);
    workspace.judge(&["import", "1000"]).exits(0);
    publish(1001);
    publish(1002);
    workspace
        .write("a/BOJ_1001.sh", TWICE)
        .judge(&["import"])
        .exits(0);

    std::fs::remove_dir_all(workspace.path("catalogue")).unwrap();
    workspace
        .judge(&["import", "https://www.acmicpc.net/problem/1002"])
        .exits(0)
        .says("the copy from an earlier import");
    assert!(!index.exists());
    assert_eq!(
        workspace.ids(),
        ["baekjoon-1000", "baekjoon-1001", "baekjoon-1002"]
    );
}

#[test]
fn an_interrupted_import_leaves_nothing() {
    let workspace = group();
    workspace.offer(1000, &[("generator.sh", "touch started; sleep 20")]);
    let mut judge = workspace
        .command(crate::harness::JUDGE)
        .args(["import", "catalogue", "1000"])
        .spawn()
        .unwrap();
    let has_started = || {
        walkdir::WalkDir::new(workspace.beside("tmp"))
            .into_iter()
            .flatten()
            .any(|entry| entry.file_name() == "started")
    };
    while !has_started() {
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert!(
        Command::new("kill")
            .args(["-INT", &judge.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    assert!(!judge.wait().unwrap().success());
    assert!(!workspace.path("problems").exists());
}

#[test]
fn a_reference_that_no_sample_vouches_for_must_read_past_the_first_line() {
    for (reference, is_kept) in [
        (TWICE, false),
        ("read a; read b; echo $((a + b))", true),
        // An answer that is always the same may be right on all of a generator's inputs.
        ("echo NO", true),
    ] {
        let workspace = group();
        let files = [
            ("correct_a.sh", reference),
            ("generator.sh", "echo $1; echo 7"),
        ];
        workspace.offer(1000, &files);
        for sample in ["sample_1.in", "sample_1.out"] {
            let path = workspace.path(&format!("catalogue/testcase/boj/1000/{sample}"));
            std::fs::remove_file(path).unwrap();
        }
        workspace.import_all(&["1000"]).exits(0);
        let manifest = workspace.read("problems/baekjoon-1000/problem.toml");
        assert_eq!(manifest.contains("correct_a.sh"), is_kept, "{reference}");
    }
}

#[test]
fn a_problem_with_only_a_generator_waits_for_the_members_to_give_it_a_reference() {
    let workspace = group();
    workspace.write("catalogue/boj/1000/metadata.yaml", "title: 두 배");
    workspace.write("catalogue/boj/1000/generator.sh", "echo $(($1 % 3))");
    for member in ["a", "b", "c"] {
        workspace.write(
            &format!("{member}/BOJ_1000.sh"),
            format!("{TWICE} # {member}"),
        );
    }
    workspace
        .import_all(&[])
        .exits(0)
        .says("Without a reference or a sample");
    workspace
        .judge(&["grade"])
        .exits(0)
        .says("3 files not graded")
        .says("crosscheck --adopt");
    workspace
        .run(&["a/BOJ_1000.sh"])
        .exits(2)
        .says("judge crosscheck --adopt baekjoon-1000");
    workspace.judge(&["crosscheck", "--adopt"]).exits(0);
    workspace.judge(&["gen"]).exits(0);
    workspace
        .judge(&["grade"])
        .exits(0)
        .says("3 of 3 files accepted");
}

#[test]
fn what_a_week_sets_is_imported_and_a_shared_title_is_not() {
    let workspace = group();
    for number in [1000, 1001] {
        workspace.offer(number, &[]);
        let path = format!("catalogue/testcase/boj/{number}/metadata.yaml");
        workspace.write(
            &path,
            workspace
                .read(&path)
                .replace(&format!("문제 {number}"), "토마토"),
        );
    }
    workspace
        .judge(&["import", "catalogue"])
        .exits(0)
        .says("add its number to");
    workspace
        .judge(&["import", "catalogue", "토마토"])
        .exits(2)
        .says("baekjoon-1000, baekjoon-1001");
    workspace
        .judge(&[
            "week",
            "--add",
            "1001",
            "--due",
            "2999-01-01T00:00:00+09:00",
        ])
        .exits(0);
    workspace
        .judge(&["import", "catalogue"])
        .exits(0)
        .says("Added 1 problem")
        .says("baekjoon-1001");
}
