//! The cache may save time, and may change nothing else.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use walkdir::WalkDir;

use crate::harness::{Outcome, Workspace, needs};

/// Its answer is new each time that it really runs.
const FICKLE: &str = "import time\ndef solution(n):\n    return time.time_ns() % 2**31\n";
const TWICE: &str = "int solution(int n) { return 2 * n; }\n";

fn answer(outcome: Outcome) -> String {
    outcome.result()["cases"][0]["actual"].to_string()
}

fn cached_files(workspace: &Workspace) -> Vec<PathBuf> {
    let entries = WalkDir::new(workspace.beside("cache"))
        .into_iter()
        .map(Result::unwrap);
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}

#[test]
fn a_result_is_reused_until_anything_that_it_depends_on_changes() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("", &[1]).with_own_cache();
    let mut last = answer(workspace.submit("a.py", FICKLE));
    assert_eq!(answer(workspace.run(&["a.py"])), last);
    assert_ne!(answer(workspace.run(&["a.py", "--no-cache"])), last);
    for (file, addition) in [
        ("a.py", "# edited\n"),
        ("problems/twice/problem.toml", "[limits]\ntime = 3.0\n"),
        (
            "problems/twice/problem.toml",
            "[checker]\nkind = 'tokens'\n",
        ),
        (
            "problems/twice/cases/examples.toml",
            "[[case]]\nname = 'more'\nexpected = 4\ninput = { n = 2 }\n",
        ),
    ] {
        workspace.write(file, workspace.read(file) + addition);
        let new = answer(workspace.run(&["a.py"]));
        assert_ne!(new, last, "after editing {file}");
        last = new;
    }
    assert_ne!(
        answer(workspace.env("JUDGE_SANDBOX", "limits-only").run(&["a.py"])),
        last
    );
}

#[test]
fn a_cached_report_reads_as_the_first_did() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("", &[1]).with_own_cache();
    workspace.write("a.py", "def solution(n):\n    pass\n");
    let [first, second] = [(); 2].map(|()| workspace.judge(&["run", "a.py"]));
    first.says("got None.");
    assert_eq!(first.stdout, second.stdout);
}

#[test]
fn every_failure_is_reused_but_one_that_the_machine_may_have_caused() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("[limits]\ntime = 0.3\nmemory = 64", &[1])
        .with_own_cache()
        .env("JUDGE_LOG", "judge::app=debug");
    for (member, body) in [
        ("ce", "("),
        ("killed", "os.kill(os.getpid(), 9)"),
        ("late", "while time.process_time() < 0.32: pass"),
        ("mle", "b'1' * (100 << 20)"),
        ("re", "1 / 0"),
        ("tle", "while time.process_time() < 9: pass"),
    ] {
        let source = format!("import os, time\ndef solution(n):\n    {body}\n");
        workspace.write(&format!("submissions/{member}.py"), source);
    }
    let [first, second] = [(); 2].map(|()| workspace.grade_unexplained(&[]));
    let (first_results, results) = (first.results(), second.results());
    let verdicts = Vec::from_iter(results.iter().map(|result| &result["verdict"]));
    assert_eq!(verdicts, ["CE", "RE", "TLE", "MLE", "RE", "TLE"]);
    second
        .says("killed.py is judged afresh")
        .says("late.py is judged afresh");
    for kept in [0, 3, 4, 5] {
        assert_eq!(results[kept], first_results[kept]);
    }
    assert_eq!(second.stderr.matches("is judged afresh").count(), 2);
    let again = workspace.run(&["submissions/tle.py"]);
    again.is("TLE").says("is judged afresh");
}

#[test]
fn a_crash_is_not_final_if_the_other_runtime_met_a_limit() {
    if !needs("python") || !needs("pypy3") {
        return;
    }
    let workspace = Workspace::text("aliases = ['baekjoon:1']", "1", "1")
        .with_own_cache()
        .env("JUDGE_LOG", "judge::app=debug");
    let source = "import sys\nassert sys.implementation.name == 'pypy'\nraise MemoryError\n";
    for _ in 0..2 {
        let outcome = workspace.submit("a.py", source);
        outcome.is("RE").says("is judged afresh");
    }
}

#[test]
fn a_problems_faults_and_warnings_are_found_on_every_run() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("[checker]\nkind = 'program'\nfile = 'checker.py'", &[1])
        .with_own_cache()
        .env("JUDGE_LOG", "debug");
    workspace
        .write("problems/twice/checker.py", "raise SystemExit(1)")
        .write("problems/twice/stray.in", "1");
    for _ in 0..2 {
        let outcome = workspace.submit("a.py", "def solution(n):\n    return 2 * n\n");
        outcome.is("JE").says("is judged afresh").says("stray.in");
    }
}

#[test]
fn a_damaged_or_unusable_cache_costs_only_time() {
    if !needs("cpp") {
        return;
    }
    let workspace = Workspace::twice("", &[1, 2, 3, 4]).with_own_cache();
    workspace.submit("a.cpp", TWICE).is("AC");
    let files = cached_files(&workspace);
    assert!(files.iter().any(|file| file.ends_with("program")));
    for file in files.iter().filter(|file| !file.ends_with("manifest")) {
        let flipped: Vec<u8> = fs::read(file)
            .unwrap()
            .iter()
            .map(|byte| byte ^ 1)
            .collect();
        fs::write(file, flipped).unwrap();
    }
    let workspace = workspace.env("JUDGE_LOG", "debug");
    workspace.run(&["a.cpp"]).is("AC").says("is damaged");
    let not_a_folder = workspace.path("a.cpp").to_string_lossy().into_owned();
    workspace
        .env("JUDGE_CACHE_DIR", &not_a_folder)
        .run(&["a.cpp"])
        .is("AC")
        .says("The cache has no folder");
}

#[test]
fn judges_share_a_cold_cache() {
    if !needs("cpp") {
        return;
    }
    let workspace = Workspace::twice("", &[1, 2, 3, 4]).with_own_cache();
    workspace.write("a.cpp", TWICE);
    std::thread::scope(|scope| {
        (0..4).for_each(|_| _ = scope.spawn(|| _ = workspace.run(&["a.cpp"]).is("AC")))
    });
}

#[test]
fn it_is_trimmed_to_its_cap_and_nothing_beside_it_is() {
    let workspace = Workspace::text("", "1", "1")
        .with_own_cache()
        .env("JUDGE_CACHE_MIB", "1");
    workspace.add_cat().write("../cache/precious", "kept");
    // Each build holds a copy of its source.
    for digit in 0..5 {
        let source = digit.to_string().repeat(300_000);
        workspace.submit("a.cat", source).is("AC");
    }
    let bytes: u64 = cached_files(&workspace)
        .iter()
        .map(|file| file.metadata().unwrap().len())
        .sum();
    assert!((100_000..=1 << 20).contains(&bytes), "{bytes} bytes");
    assert!(workspace.beside("cache/precious").exists());
}

#[test]
fn the_precompiled_header_changes_no_verdict_and_no_line() {
    if !needs("cpp") || !cfg!(target_os = "linux") {
        return;
    }
    // On a site without C++14, a faulty file is compiled once less.
    let workspace = Workspace::twice("aliases = ['programmers:1']", &[1]).with_own_cache();
    let submit =
        |code: &str| workspace.submit("a.cpp", format!("#include <bits/stdc++.h>\n{code}"));

    // A crash takes two builds, each with a header of its own. The second run precompiles both
    // headers, and the third uses them.
    let crashes = "int solution(int n) {\n    std::vector<int> none;\n    return none[n];\n}";
    for (run, headers) in [0, 2, 2].into_iter().enumerate() {
        let result = submit(&format!("{crashes} // {run}")).is("RE").result();
        assert_eq!(result["failure"]["line"]["number"], 4);
        let mut files = cached_files(&workspace);
        files.retain(|file| file.ends_with("all.hpp.gch"));
        assert_eq!(files.len(), headers);
    }
    submit(&format!("std::map<int, int> seen;\n{TWICE}")).is("AC");
    submit("int solution(int n) { return m; }")
        .is("CE")
        .says("a.cpp:2");
    let without_library = format!("using namespace std;\nint map;\nint use = map;\n{TWICE}");
    workspace.submit("a.cpp", without_library).is("AC");

    // Parts that the header leaves out are there for a file that names them, to use or to clash with.
    let names = "using namespace std;\nfilesystem::path place;\nint launch; int use = launch;";
    submit(&format!("{names}\n{TWICE}"))
        .is("CE")
        .says("ambiguous")
        .never_says("filesystem::path");
    workspace.share_cache();
}

#[test]
fn a_compiler_that_the_machine_fails_is_no_verdict_on_the_file() {
    let workspace = Workspace::text("", "", "");
    let compile =
        "['sh', '-c', 'cat $0 >&2; echo No space left on device >&2; exit 1', '{source}']";
    workspace.write(
        "judge.toml",
        format!("[language.full]\nextensions = ['full']\ncompile = {compile}\nrun = ['true']"),
    );
    workspace
        .submit("a.full", "sound")
        .is("JE")
        .says("this machine failed the compiler: No space left on device");
    workspace
        .submit("b.full", "print 'No space left on device'")
        .is("CE");
}

#[test]
fn java_files_that_are_compiled_jointly_stay_apart() {
    if !needs("java") {
        return;
    }
    let workspace = Workspace::twice("", &[1, 2, 3]).with_own_cache();
    let submit = |member: &str, helper: &str| {
        let source = format!(
            "class Solution {{ int solution(int n) {{ return Helper.FACTOR * n; }} }}\n{helper}"
        );
        workspace.write(&format!("submissions/{member}.java"), source);
    };
    let verdicts = |outcome: &Outcome| {
        let results = outcome.results();
        let verdicts = results
            .iter()
            .map(|result| result["verdict"].as_str().unwrap());
        verdicts.collect::<Vec<_>>().join(" ")
    };
    for (member, factor) in [("a", 2), ("b", 3), ("d", 2), ("e", 4)] {
        submit(
            member,
            &format!("public class Helper {{ static int FACTOR = {factor}; }} // {member}"),
        );
    }
    assert_eq!(verdicts(&workspace.grade_unexplained(&[])), "AC WA AC WA");
    // A second start of javac itself would have had its archive built.
    assert!(
        !cached_files(&workspace)
            .iter()
            .any(|file| file.ends_with("javac.jsa"))
    );
    submit("c", "// The others have a Helper.");
    let outcome = workspace.grade_unexplained(&["--no-cache"]);
    assert_eq!(verdicts(&outcome), "AC WA CE AC WA");
    outcome.says("c.java:1: error: cannot find symbol");
    // Only a compile against `java.base` alone lists packages. Java 8 has no modules, nor this flag.
    let modules = Command::new("java").arg("--list-modules").output().unwrap();
    if modules.status.success() {
        let mut files = cached_files(&workspace).into_iter();
        let lists = files.find(|file| file.ends_with("packages")).unwrap();
        assert!(fs::read_to_string(lists).unwrap().contains("ArrayList "));
    }
}

#[test]
fn a_result_follows_the_installed_packages() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("", &[1]).with_own_cache();
    let base = workspace.beside("packages");
    let workspace = workspace.env("HOME", base.to_str().unwrap());
    let mut python = workspace.command("python3");
    python.args(["-c", "import site; print(site.USER_SITE)"]);
    let packages = PathBuf::from(Outcome::of(python).exits(0).stdout.trim());
    workspace
        .submit(
            "a.py",
            "from factor import TWO\ndef solution(n): return TWO * n",
        )
        .is("RE");
    let optional =
        "try: from factor import TWO\nexcept ImportError: TWO = 3\ndef solution(n): return TWO * n";
    workspace.submit("b.py", optional).is("WA");
    fs::create_dir_all(&packages).unwrap();
    fs::write(packages.join("factor.py"), "TWO = 2").unwrap();
    workspace.run(&["a.py", "b.py"]).is("AC");
}

#[test]
fn a_result_follows_the_command_of_the_references_language() {
    let workspace = Workspace::with_problem(
        "text",
        "reference = 'answer.own'",
        "[[case]]\nname = 'a'\ninput = \"1\\n\"",
    );
    workspace.add_cat().write("problems/text/answer.own", "-");
    let settings = workspace.read("judge.toml");
    for (answer, verdict) in [("1", "AC"), ("2", "WA")] {
        workspace.write(
            "judge.toml",
            format!("{settings}\n[language.own]\nextensions = ['own']\nrun = ['echo', '{answer}']"),
        );
        workspace.run(&["echo.cat"]).is(verdict);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_no_verdict_on_the_file() {
    let may_mount = std::process::Command::new("unshare")
        .args(["-rm", "true"])
        .status()
        .is_ok_and(|it| it.success());
    if !(may_mount && needs("rust") && needs("python")) {
        return;
    }
    let workspace = Workspace::twice("", &[1]).with_own_cache();
    let on_small_disk = |file: &str| {
        let mut command = workspace.command("unshare");
        let script =
            r#"mount -t tmpfs -o size=400k tmpfs "$TMPDIR" && exec "$0" run --json - "$1""#;
        command.args(["-rm", "sh", "-c", script, crate::harness::JUDGE, file]);
        Outcome::of(command)
    };
    workspace.write("a.rs", "fn solution(n: i32) -> i32 { 2 * n }");
    workspace.write(
        "a.py",
        "def solution(n):\n    open('scratch', 'w').write('x' * 500_000)\n    return 2 * n",
    );
    for file in ["a.rs", "a.py"] {
        on_small_disk(file).is("JE");
        workspace.run(&[file]).is("AC");
    }
}

#[test]
fn a_runtime_that_is_too_old_or_fails_the_judges_own_script_is_no_verdict() {
    if !needs("python") {
        return;
    }
    for (version, words) in [
        ("3.7.9", "needs Python 3.8 or later"),
        ("3.99.0", "broken inside"),
    ] {
        let workspace = Workspace::twice("", &[1]).with_own_cache();
        let script = format!(
            "#!/bin/sh\nif [ \"$1\" = -E ]; then echo \"$0\"; echo Python {version}; else echo broken inside >&2; exit 1; fi"
        );
        workspace.write("../tools/bin/python3", script);
        assert!(
            workspace
                .command("chmod")
                .args(["+x", "../tools/bin/python3"])
                .status()
                .unwrap()
                .success()
        );
        let path = workspace.beside("tools/bin").to_string_lossy().into_owned();
        workspace
            .env("PATH", &path)
            .submit("a.py", "def solution(n): return 2 * n")
            .is("JE")
            .says(words);
    }
}
