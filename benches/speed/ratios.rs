//! From a changed source to the verdict on 200 boards, against the plain tools.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use crate::bench::{Bench, JOBS, LANGUAGES, Language, medians, repository, seconds};

const BOARDS: usize = 200;

pub fn measure() {
    let bench = Bench::new();
    add_boards(&bench);
    println!(
        "| Language | Baseline | `judge run` | Ratio | Target | Unchanged | Cold cache | `--isolate` | `oj test` |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for language in &LANGUAGES {
        let file = format!("solution.{}", language.extension);
        let run = format!("judge run {file} --jobs {JOBS}");
        let changed = |flags: &str| {
            bench.write(&file, &bench.edited(language.right));
            bench.time(&format!("{run} {flags}"), 0)
        };
        let _ = fs::remove_dir_all(bench.path(".cache"));
        let cold = changed("");
        // The second run builds what only pays off over many files.
        changed("");
        let plain_run = plain_run(language);
        let [baseline, judge, unchanged] = medians(|| {
            [
                compile(&bench, language) + run_boards(&bench, &plain_run),
                changed(""),
                bench.time(&run, 0),
            ]
        });
        let isolated = changed("--isolate");
        let oj = oj_test(&bench, &plain_run, || compile(&bench, language));
        println!(
            "| {} | {baseline:.2} s | {judge:.2} s | {:.2} | {} | {:.0} ms | {cold:.2} s | {isolated:.2} s | {oj} |",
            language.name,
            judge / baseline,
            language.target,
            unchanged * 1000.0,
        );
    }
}

/// Boards of every size and of two to four letters, as a problem and as `.in` and `.out` files.
fn add_boards(bench: &Bench) {
    let manifest = fs::read_to_string(repository("problems/friends4block/problem.toml")).unwrap();
    let recipe = |(letters, count)| {
        format!(
            "[[generate]]\nname = 'of-{letters}'\ncount = {count}\nparams.board.distinct = {letters}\n"
        )
    };
    let recipes = [(2, 70), (3, 70), (4, BOARDS - 140)].map(recipe).concat();
    bench.write(
        "problems/boards/problem.toml",
        &(manifest.split("[[generate]]").next().unwrap().to_owned() + &recipes),
    );
    for file in ["reference.rs", "reference.py"] {
        fs::copy(
            repository("problems/friends4block").join(file),
            bench.path("problems/boards").join(file),
        )
        .unwrap();
    }
    bench.time("judge gen", 0);
    let generated: toml::Table =
        fs::read_to_string(bench.path("problems/boards/cases/generated.toml"))
            .unwrap()
            .parse()
            .unwrap();
    for (index, case) in generated["case"].as_array().unwrap().iter().enumerate() {
        let input = &case["input"];
        let rows: Vec<&str> = input["board"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(toml::Value::as_str)
            .collect();
        bench.write(
            &format!("test/{index}.in"),
            &format!("{} {}\n{}\n", input["m"], input["n"], rows.join("\n")),
        );
        bench.write(
            &format!("test/{index}.out"),
            &format!("{}\n", case["expected"]),
        );
    }
}

fn plain_run(language: &Language) -> String {
    language
        .run
        .strip_prefix("python3")
        .map_or(language.run.into(), |rest| real_python() + rest)
}

/// A version manager's shim would slow the baseline, and flatter us.
pub fn real_python() -> String {
    let real = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable, end='')"])
        .output()
        .unwrap();
    String::from_utf8(real.stdout).unwrap()
}

fn compile(bench: &Bench, language: &Language) -> f64 {
    let main = fs::read_to_string(repository(&format!(
        "benches/speed/baseline/main.{}.txt",
        language.extension
    )))
    .unwrap();
    bench.write(
        &format!("main.{}", language.extension),
        &(bench.edited(language.right) + &main),
    );
    if language.compile.is_empty() {
        0.0
    } else {
        bench.time(language.compile, 0)
    }
}

fn run_boards(bench: &Bench, run: &str) -> f64 {
    let prepare = |index: usize| {
        let mut command = bench.command(run);
        command
            .stdin(File::open(bench.path(&format!("test/{index}.in"))).unwrap())
            .stdout(Stdio::piped());
        (
            command,
            fs::read(bench.path(&format!("test/{index}.out"))).unwrap(),
        )
    };
    let mut boards: Vec<_> = (0..BOARDS).map(prepare).collect();
    seconds(|| {
        std::thread::scope(|scope| {
            for share in boards.chunks_mut(BOARDS / JOBS) {
                scope.spawn(|| {
                    share.iter_mut().for_each(|(command, answer)| {
                        assert_eq!(command.output().unwrap().stdout, *answer)
                    })
                });
            }
        });
    })
}

/// As a table's cell, with the seconds that `compile` takes.
pub fn oj_test(bench: &Bench, run: &str, compile: impl FnOnce() -> f64) -> String {
    if which::which("oj").is_err() {
        return "not installed".into();
    }
    let test = || {
        bench
            .command(&format!("oj test --jobs {JOBS} --command"))
            .arg(run)
            .status()
            .unwrap()
    };
    format!("{:.2} s", compile() + seconds(|| assert!(test().success())))
}
