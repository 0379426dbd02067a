//! A real group's repository. `GROUP` names its checkout, with its `judge.toml` and any imported problems.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::bench::{Bench, JOBS, Usage, medians};
use crate::ratios::real_python;

/// In each language, this many files are compared with `oj test`.
const COMPARED: usize = 15;

fn copy_of_group() -> Option<Bench> {
    let group = std::env::var("GROUP").ok()?;
    let bench = Bench::new();
    bench.time(&format!("cp -R {group}/. ."), 0);
    Some(bench)
}

/// A real group may have files that the machine cannot judge, so the exit code says nothing.
fn usage_of(bench: &Bench, line: &str) -> Usage {
    Usage::of(|| _ = bench.command(line).status().unwrap())
}

fn results(bench: &Bench, line: &str) -> (Usage, Vec<Value>) {
    let usage = usage_of(bench, &format!("{line} --jobs {JOBS} --json .out.json"));
    let report: Value =
        serde_json::from_slice(&fs::read(bench.path(".out.json")).unwrap()).unwrap();
    (usage, report["results"].as_array().unwrap().clone())
}

pub fn grading() {
    let Some(bench) = copy_of_group() else {
        return;
    };
    let (first, graded) = results(&bench, "judge grade");
    let cases = graded
        .iter()
        .flat_map(|file| file["cases"].as_array().unwrap());
    let own = cases
        .map(|case| case["cpu_ms"].as_f64().unwrap())
        .sum::<f64>()
        / 1000.0;
    let (count, ratio) = (graded.len(), first.cpu / own);
    println!(
        "| The first `grade` of {count} real files, whose cases take {own:.0} CPU s | {first}, {ratio:.1} times that | 1.5 times |"
    );
    let print_median = |what: &str, line: &str| {
        let [wall, cpu] = medians(|| {
            let usage = usage_of(&bench, line);
            [usage.wall, usage.cpu]
        });
        println!("| {what} | {} | 1 s |", Usage { wall, cpu });
    };
    print_median("`grade` again, with nothing changed", "judge grade");

    // To the cache, a copy in another folder is a file that was moved.
    let mut folder = String::new();
    for _ in 0..1000 / count {
        folder += "again/";
        for file in &graded {
            let path = Path::new(file["path"].as_str().unwrap());
            let copy = path.with_file_name(&folder).join(path.file_name().unwrap());
            let copy = bench.path(copy.to_str().unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(bench.path(path.to_str().unwrap()), copy).unwrap();
        }
    }
    let (moved, graded) = results(&bench, "judge grade");
    let count = graded.len();
    println!("| With copies in other folders, which make {count} files, to JSON | {moved} | 1 s |");
    print_median("`grade` on those again", "judge grade");
    print_median("`week --notice` on those", "judge week --notice");
}

/// Accepted programs on the cases that `judge gen` wrote out, which are all that `oj` can be given.
pub fn against_oj() {
    let Some(bench) = copy_of_group().filter(|_| which::which("oj").is_ok()) else {
        return;
    };
    for problem in fs::read_dir(bench.path("problems")).into_iter().flatten() {
        let cases = problem.unwrap().path().join("cases");
        for drawn in ["from-validator.toml", "generated-large.toml"] {
            _ = fs::remove_file(cases.join(drawn));
        }
    }
    let (_, graded) = results(&bench, "judge grade --no-explain");
    let python = format!("{} main.py", real_python());
    for (language, name, compile, run, target) in [
        (
            "java",
            "Main.java",
            "javac -encoding UTF-8 Main.java",
            "java Main",
            10,
        ),
        ("python", "main.py", "true", &python, 10),
        ("cpp", "main.cpp", "g++ -O2 -w main.cpp", "./a.out", 3),
    ] {
        let mut ratios = Vec::new();
        for file in &graded {
            let problem = file["problem"].as_str().unwrap();
            if ratios.len() == COMPARED
                || file["language"] != language
                || file["verdict"] != "AC"
                || !write_tests(&bench, problem)
            {
                continue;
            }
            let code = fs::read(bench.path(file["path"].as_str().unwrap())).unwrap();
            bench.write(name, &as_submitted(&String::from_utf8_lossy(&code)));
            let mut has_passed = false;
            let theirs = Usage::of(|| {
                let mut oj = bench.command(&format!("oj test --jobs {JOBS} -S --command"));
                has_passed = bench.command(compile).status().unwrap().success()
                    && oj.arg(run).status().unwrap().success();
            });
            if has_passed {
                let line = format!("judge run {name} --problem {problem} --jobs {JOBS} --no-cache");
                let ours = Usage::of(|| _ = bench.time(&line, 0));
                ratios.push([theirs.wall / ours.wall, theirs.cpu / ours.cpu]);
            }
        }
        let count = ratios.len();
        let [wall, cpu] = [0, 1].map(|index| {
            ratios.sort_by(|left, right| left[index].total_cmp(&right[index]));
            ratios.get(count / 2).map_or(f64::NAN, |ratio| ratio[index])
        });
        println!(
            "| A changed real file in {language} against `oj test`, the median of {count} | {wall:.1} times as fast ({cpu:.1} in CPU time) | {target} times |"
        );
    }
}

/// A site wants a Java program in the class `Main`, and in no package.
fn as_submitted(code: &str) -> String {
    let code = regex::regex!(r"(?m)^package .*;").replace(code, "");
    match regex::regex!(r"(?m)^public class (\w+)").captures(&code) {
        Some(class) => code.replace(&class[1], "Main"),
        None => code.into(),
    }
}

/// Writes a problem's generated cases into `test/`, and says whether they are a program's.
fn write_tests(bench: &Bench, problem: &str) -> bool {
    _ = fs::remove_dir_all(bench.path("test"));
    let path = bench.path(&format!("problems/{problem}/cases/generated.toml"));
    let table: toml::Table = fs::read_to_string(path)
        .unwrap_or_default()
        .parse()
        .unwrap();
    let Some(cases) = table.get("case").and_then(toml::Value::as_array) else {
        return false;
    };
    for (index, case) in cases.iter().enumerate() {
        for (key, extension) in [("input", "in"), ("expected", "out")] {
            let Some(text) = case[key].as_str() else {
                return false;
            };
            bench.write(&format!("test/{index}.{extension}"), text);
        }
    }
    true
}
