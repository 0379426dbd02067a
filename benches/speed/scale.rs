//! Explanations, whole groups, generation, and the sandbox's own cost.

use std::fs;
use std::time::Duration;

use crate::bench::{Bench, JOBS, LANGUAGES, Language, medians, repository, seconds};

pub fn explaining() {
    let bench = Bench::new();
    for language in &LANGUAGES {
        let added = added_by_explaining(&bench, language, language.wrong);
        println!(
            "| Reducing and explaining a wrong answer in {} | {added:.2} s more | 2 s |",
            language.name
        );
    }
}

/// The reference prints no frames. Its traces are in the cache after the first of the rounds.
pub fn capturing() {
    let bench = Bench::new();
    for file in [
        "problem.toml",
        "reference.py",
        "mistakes/spills-in-place.py",
    ] {
        let path = format!("problems/sandpile/{file}");
        bench.write(&path, &fs::read_to_string(repository(&path)).unwrap());
    }
    bench.time("judge gen", 0);
    for language in &LANGUAGES {
        let wrong = match language.extension {
            "py" => "problems/sandpile/mistakes/spills-in-place.py".into(),
            extension => format!("tests/fixtures/sandpile/in-place.{extension}"),
        };
        let added = added_by_explaining(&bench, language, &wrong);
        println!(
            "| The same on standard input, from a plain reference, in {} | {added:.2} s more | 2 s |",
            language.name
        );
    }
}

fn added_by_explaining(bench: &Bench, language: &Language, wrong: &str) -> f64 {
    let file = format!("wrong.{}", language.extension);
    let judge = |flags: &str| {
        bench.write(&file, &bench.edited(wrong));
        bench.time(&format!("judge run {file} --jobs {JOBS} {flags}"), 1)
    };
    let [plain, explained] = medians(|| [judge("--no-explain"), judge("")]);
    explained - plain
}

pub fn group() {
    let bench = Bench::new();
    let grade = |files: usize| {
        for (member, language) in (0..files).zip(LANGUAGES.iter().cycle()) {
            bench.write(
                &format!("submissions/member-{member}.{}", language.extension),
                &bench.edited(language.right),
            );
        }
        bench.time(&format!("judge grade --jobs {JOBS}"), 0)
    };
    let [cold, warm] = medians(|| {
        let _ = fs::remove_dir_all(bench.path(".cache"));
        [grade(100), grade(100)]
    });
    println!(
        "| 100 different files in five languages, 100 cases each, on an empty cache | {cold:.1} s | 30 s |"
    );
    println!(
        "| The same, with the judge's own drivers and headers already built | {warm:.1} s | 30 s |"
    );
}

pub fn large_repository() {
    let bench = Bench::new();
    bench.write("judge.toml", "[submissions]\npaths = ['{member}/**']");
    let solution = fs::read_to_string(repository("submissions/python.py")).unwrap();
    for file in 0..20_000 {
        let number = if file == 0 { 17679 } else { 20_000 + file / 20 };
        bench.write(
            &format!(
                "member-{}/week{}/[프로그래머스] {number}_문제.py",
                file % 20,
                file / 200
            ),
            &solution,
        );
    }
    let [sorting] = medians(|| [bench.time("judge grade", 0)]);
    println!("| Sorting 20,000 paths into members and problems | {sorting:.2} s | 1 s |");

    let bench = Bench::new();
    (0..1000).for_each(|member| bench.write(&format!("submissions/member-{member}.py"), &solution));
    let peak = peak_mib(
        &bench,
        "judge grade --json results.json --html report.html",
        0,
    );
    println!(
        "| The judge's own memory, grading 1,000 files to JSON and HTML | {peak} MiB | 300 MiB |"
    );
}

/// Of the judge's process alone, from Linux's `/proc`.
pub fn peak_mib(bench: &Bench, line: &str, code: i32) -> u64 {
    let mut judge = bench.command(line).spawn().unwrap();
    let mut peak = 0;
    while judge.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", judge.id())).unwrap_or_default();
        let kib = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .trim()
                .trim_end_matches(" kB")
                .parse()
                .ok()
        });
        peak = peak.max(kib.unwrap_or(0));
        std::thread::sleep(Duration::from_millis(2));
    }
    assert_eq!(judge.wait().unwrap().code(), Some(code), "{line}");
    peak / 1024
}

pub fn generating() {
    let bench = Bench::new();
    let manifest = fs::read_to_string(repository("problems/friends4block/problem.toml")).unwrap();
    let manifest = manifest.split("[[generate]]").next().unwrap();
    for file in ["reference.rs", "reference.py"] {
        bench.write(
            &format!("problems/boards/{file}"),
            &fs::read_to_string(repository("problems/friends4block").join(file)).unwrap(),
        );
    }
    for (recipe, what, target) in [
        ("", "100", "2 s"),
        (
            "[[generate]]\nname = 'many'\ncount = 10000",
            "10,000",
            "in proportion",
        ),
    ] {
        bench.write(
            "problems/boards/problem.toml",
            &format!("{manifest}{recipe}"),
        );
        let [time] = medians(|| [bench.time("judge gen", 0)]);
        println!(
            "| Generating {what} cases, the reference already built | {time:.2} s | {target} |"
        );
    }
}

pub fn sandbox() {
    const RUNS: usize = 500;
    let bench = Bench::new();
    bench.write(
        "judge.toml",
        "[language.nothing]\nextensions = ['nothing']\nrun = ['true']",
    );
    bench.write("problems/idle/problem.toml", "title = 'Idle'");
    let cases: String = (0..RUNS)
        .map(|case| format!("[[case]]\nname = '{case}'\ninput = ''\nexpected = ''\n"))
        .collect();
    bench.write("problems/idle/cases/all.toml", &cases);
    bench.write("file.nothing", "-");
    let bare = || seconds(|| (0..RUNS).for_each(|_| _ = bench.time("true", 0)));
    let [bare, confined] = medians(|| {
        [
            bare(),
            bench.time("judge run file.nothing --isolate --no-cache --jobs 1", 0),
        ]
    });
    println!(
        "| The sandbox, beyond a bare process | {:.1} ms | 5 ms |",
        (confined - bare) * 1000.0 / RUNS as f64
    );
}
