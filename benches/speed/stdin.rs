//! Programs that read standard input, which count the islands on grids of up to 30×30.

use std::fs;

use crate::bench::{Bench, JOBS, medians, repository};
use crate::ratios::{oj_test, real_python};

const MANIFEST: &str = "title = 'Islands'\nreference = 'reference.py'\n[input]\nlines = ['n m', 'grid']\nparams = [\n\
    { name = 'n', type = 'int', min = 1, max = 30 }, { name = 'm', type = 'int', min = 1, max = 30 },\n\
    { name = 'grid', type = 'int[][]', size = ['n', 'm'], values = [0, 1] }]\n[[generate]]\nname = 'any'\ncount = ";

fn program(file: &str) -> String {
    format!("benches/speed/programs/{file}")
}

fn islands(cases: usize) -> Bench {
    let bench = Bench::new();
    bench.write(
        "problems/islands/problem.toml",
        &format!("{MANIFEST}{cases}"),
    );
    bench.write(
        "problems/islands/reference.py",
        &fs::read_to_string(repository(&program("islands.py"))).unwrap(),
    );
    bench.time("judge gen", 0);
    bench
}

pub fn ratios() {
    let bench = islands(200);
    let cases: toml::Table =
        fs::read_to_string(bench.path("problems/islands/cases/generated.toml"))
            .unwrap()
            .parse()
            .unwrap();
    for (index, case) in cases["case"].as_array().unwrap().iter().enumerate() {
        for (key, extension) in [("input", "in"), ("expected", "out")] {
            bench.write(
                &format!("test/{index}.{extension}"),
                case[key].as_str().unwrap(),
            );
        }
    }
    println!(
        "\n| Program | `judge run` | `--isolate` | Share | Target | `oj test` |\n|---|---|---|---|---|---|"
    );
    for (what, file, target, compile, plain) in [
        (
            "JavaScript, by `readFileSync`",
            "islands.js",
            "0.15",
            None,
            "node islands.js",
        ),
        (
            "JavaScript, by `readline`",
            "readline.js",
            "0.15",
            None,
            "node readline.js",
        ),
        (
            "Java",
            "islands.java",
            "0.15",
            Some("javac islands.java"),
            "java Main",
        ),
        (
            "Python",
            "islands.py",
            "0.2",
            None,
            &format!("{} islands.py", real_python()),
        ),
        (
            "C++",
            "islands.cpp",
            "",
            Some("g++ -O2 islands.cpp"),
            "./a.out",
        ),
    ] {
        let changed = |flags: &str| {
            bench.write(file, &bench.edited(&program(file)));
            bench.time(&format!("judge run {file} --jobs {JOBS} {flags}"), 0)
        };
        // The second run builds what only pays off over many files.
        (0..2).for_each(|_| _ = changed(""));
        let [hosted, isolated] = medians(|| [changed(""), changed("--isolate")]);
        let oj = oj_test(&bench, plain, || {
            compile.map_or(0.0, |line| bench.time(line, 0))
        });
        println!(
            "| {what} | {hosted:.2} s | {isolated:.2} s | {:.2} | {target} | {oj} |",
            hosted / isolated
        );
    }
}

pub fn group() {
    let bench = islands(60);
    for (member, extension) in (0..300).zip(["java", "py", "cpp"].iter().cycle()) {
        let source = bench.edited(&program(&format!("islands.{extension}")));
        bench.write(&format!("submissions/member-{member}.{extension}"), &source);
    }
    let _ = fs::remove_dir_all(bench.path(".cache"));
    let time = bench.time(&format!("judge grade --jobs {JOBS}"), 0);
    println!(
        "| 300 different programs in Java, Python and C++, 60 cases each, on an empty cache | {time:.0} s | 60 s |"
    );
}

pub fn crashing() {
    let bench = islands(1000);
    for (language, file, right, wrong) in [
        ("Java", "islands.java", "new int[n][m]", "new int[n - 1][m]"),
        (
            "Python",
            "islands.py",
            "if not any(map(any, grid))",
            "if grid[n]",
        ),
        (
            "JavaScript",
            "islands.js",
            "console.log(count)",
            "console.log(grid[n][0])",
        ),
        (
            "C++",
            "islands.cpp",
            "int count = 0",
            "int count = grid.at(n)[0]",
        ),
    ] {
        let [time] = medians(|| {
            bench.write(file, &bench.edited(&program(file)).replace(right, wrong));
            [bench.time(
                &format!("judge run {file} --jobs {JOBS} --no-explain --json crash.json"),
                1,
            )]
        });
        assert!(
            fs::read_to_string(bench.path("crash.json"))
                .unwrap()
                .matches("\"RE\"")
                .count()
                > 1000,
            "{file}"
        );
        println!(
            "| The verdict on a program in {language} that crashes on all of 1,000 cases | {time:.1} s | 3 s |"
        );
    }
}
