//! A scratch workspace, the solutions that are timed in it, and a stopwatch.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

pub const JOBS: usize = 2;
const ROUNDS: usize = 5;

pub struct Language {
    pub name: &'static str,
    pub extension: &'static str,
    /// A right and a wrong solution, as paths in the repository.
    pub right: &'static str,
    pub wrong: &'static str,
    /// How to compile and run `main.EXT` with the plain tools.
    pub compile: &'static str,
    pub run: &'static str,
    pub target: f64,
}

#[rustfmt::skip]
pub const LANGUAGES: [Language; 5] = [
    Language {
        name: "Rust", extension: "rs", target: 1.3,
        right: "submissions/alice.rs", wrong: "tests/fixtures/corpus/rows-falls-one-cell.rs",
        compile: "rustc -O --edition 2021 main.rs", run: "./main",
    },
    Language {
        name: "C++", extension: "cpp", target: 0.6,
        right: "submissions/cpp.cpp", wrong: "tests/fixtures/corpus/strings-falls-one-cell.cpp",
        compile: "g++ -O2 -std=gnu++17 main.cpp -o main", run: "./main",
    },
    Language {
        name: "Java", extension: "java", target: 0.2,
        right: "submissions/marked-grid.java", wrong: "tests/fixtures/corpus/transposed-falls-one-cell.java",
        compile: "javac -encoding UTF-8 main.java", run: "java Main",
    },
    Language {
        name: "Python", extension: "py", target: 0.25,
        right: "submissions/python.py", wrong: "tests/fixtures/corpus/rows-falls-one-cell.py",
        compile: "", run: "python3 -S main.py",
    },
    Language {
        name: "JavaScript", extension: "js", target: 0.2,
        right: "submissions/javascript.js", wrong: "tests/fixtures/corpus/upside-down-falls-one-cell.js",
        compile: "", run: "node main.js",
    },
];

pub struct Bench {
    folder: TempDir,
    edits: Cell<usize>,
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Bench {
    pub fn new() -> Self {
        let bench = Self {
            folder: tempfile::tempdir().unwrap(),
            edits: Cell::new(0),
        };
        bench.write("judge.toml", "");
        bench
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, contents: &str) {
        fs::create_dir_all(self.path(path).with_file_name("")).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    /// One of the repository's files, with a comment that makes it new to every cache.
    pub fn edited(&self, file: &str) -> String {
        self.edits.set(self.edits.get() + 1);
        let include = if file.ends_with(".cpp") {
            "#include <bits/stdc++.h>\n"
        } else {
            ""
        };
        let comment = if file.ends_with(".py") { "#" } else { "//" };
        format!(
            "{include}{}\n{comment} edit {}\n",
            fs::read_to_string(repository(file)).unwrap(),
            self.edits.get()
        )
    }

    /// `line` is split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = match words.next().unwrap() {
            "judge" => Command::new(env!("CARGO_BIN_EXE_judge")),
            local if local.starts_with("./") => Command::new(self.path(local)),
            program => Command::new(program),
        };
        command
            .args(words)
            .current_dir(self.path(""))
            .env("JUDGE_CACHE_DIR", self.path(".cache"));
        // Either would slow every process of the baseline, and flatter us.
        command
            .env_remove("LD_LIBRARY_PATH")
            .env_remove("NODE_EXTRA_CA_CERTS");
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// The seconds that a command takes. It must end with `code`, or the time would mean nothing.
    pub fn time(&self, line: &str, code: i32) -> f64 {
        seconds(|| {
            assert_eq!(
                self.command(line).status().unwrap().code(),
                Some(code),
                "{line}"
            )
        })
    }
}

/// The seconds that some work took, by the clock and in the CPU time of its processes.
pub struct Usage {
    pub wall: f64,
    pub cpu: f64,
}

impl Usage {
    pub fn of(work: impl FnOnce()) -> Self {
        let before = childrens_cpu_seconds();
        let wall = seconds(work);
        let cpu = childrens_cpu_seconds() - before;
        Self { wall, cpu }
    }

    pub fn for_each_of(&self, count: usize) -> Self {
        Self {
            wall: self.wall / count as f64,
            cpu: self.cpu / count as f64,
        }
    }
}

impl std::fmt::Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1} s ({:.1} CPU s)", self.wall, self.cpu)
    }
}

/// Linux's `/proc` counts the time of the children that have ended, in hundredths of a second.
fn childrens_cpu_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
    fields
        .skip(13)
        .take(2)
        .flat_map(str::parse::<f64>)
        .sum::<f64>()
        / 100.0
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Each measurement is taken in every round, so that a slow moment affects them alike.
pub fn medians<const N: usize>(mut measure: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| measure()).collect();
    std::array::from_fn(|index| {
        let mut samples: Vec<f64> = rounds.iter().map(|round| round[index]).collect();
        samples.sort_by(f64::total_cmp);
        samples[ROUNDS / 2]
    })
}
