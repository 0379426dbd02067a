//! The reports on 40 members and 300 problems.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::process::Command;

use serde_json::{Value, json};

use crate::bench::{Bench, medians, repository};
use crate::scale::peak_mib;

const MEMBERS: usize = 40;
const PROBLEMS: usize = 300;

pub fn large_group() {
    let bench = Bench::new();
    save_results(&bench);
    let peak = peak_mib(
        &bench,
        "judge report all.json --html report.html --markdown report.md --json again.json",
        1,
    );
    let size = |name: &str| fs::metadata(bench.path(name)).unwrap().len() as f64 / 1e6;
    let text = bench
        .command("judge report all.json")
        .stdout(std::process::Stdio::piped())
        .output()
        .unwrap()
        .stdout;
    println!(
        "| The judge's own memory, reporting on 12,000 files as HTML, Markdown and JSON | {peak} MiB | 300 MiB |"
    );
    println!("| That web page | {:.1} MB | 10 MB |", size("report.html"));
    if let Ok(browser) = which::which("chromium") {
        let open = || {
            let mut node = Command::new("node");
            node.arg(repository("benches/speed/open.cjs"))
                .arg(&browser)
                .arg(bench.path("report.html"));
            let output = node
                .env(
                    "NODE_PATH",
                    repository("target/ci-tools/browser/node_modules"),
                )
                .output()
                .unwrap();
            [String::from_utf8_lossy(&output.stdout)
                .trim()
                .parse()
                .expect("run .ci/browser first")]
        };
        println!(
            "| Opening it in Chromium, on the table of all 12,000 | {:.1} s | 2 s |",
            medians(open)[0]
        );
    }
    println!("| That Markdown | {:.2} MB | 1 MiB |", size("report.md"));
    println!(
        "| That text report | {} lines | |",
        text.split(|&byte| byte == b'\n').count() - 1
    );
}

/// Each result is a real one on 100 cases, with other names and times. One in ten is a wrong answer with its boards,
/// and no two sources of a problem are the same.
fn save_results(bench: &Bench) {
    let real = |path: &str, code: i32| {
        bench.write("file.py", &bench.edited(path));
        bench.time("judge run file.py --json one.json", code);
        serde_json::from_reader::<_, Value>(File::open(bench.path("one.json")).unwrap()).unwrap()["results"][0].take()
    };
    let (right, wrong) = (
        real("submissions/python.py", 0),
        real("tests/fixtures/corpus/rows-falls-one-cell.py", 1),
    );
    let corpus = fs::read_dir(repository("tests/fixtures/corpus")).unwrap();
    let corpus: Vec<String> = corpus
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    let path = |index: usize| format!("member-{}/{}.py", index / PROBLEMS, 1000 + index % PROBLEMS);
    let source = |index: usize| {
        (
            path(index),
            json!(corpus[(index / PROBLEMS + index % PROBLEMS) % corpus.len()]),
        )
    };
    let sources = Value::Object((0..MEMBERS * PROBLEMS).map(source).collect());
    let mut saved = BufWriter::new(File::create(bench.path("all.json")).unwrap());
    write!(
        saved,
        r#"{{"format": 1, "sandbox": "full", "sources": {sources}, "results": ["#
    )
    .unwrap();
    for index in 0..MEMBERS * PROBLEMS {
        let mut noise = blake3::Hasher::new()
            .update(&index.to_le_bytes())
            .finalize_xof();
        let mut bytes = [0; 101];
        noise.fill(&mut bytes);
        let mut result = if bytes[100] < 26 { &wrong } else { &right }.clone();
        let cases = result["cases"].as_array_mut().unwrap();
        cases.truncate(100);
        for (case, byte) in cases.iter_mut().zip(bytes) {
            case["cpu_ms"] = json!(f64::from(byte) / 7.0);
            if case["verdict"] == "WA" {
                case["actual"] = json!(byte);
            }
        }
        result["path"] = json!(path(index));
        result["member"] = json!(format!("member-{}", index / PROBLEMS));
        result["problem"] = json!(format!("baekjoon-{}", 1000 + index % PROBLEMS));
        result["title"] = json!(format!("문제 제목 {}", index % PROBLEMS));
        write!(saved, "{}{result}", if index > 0 { "," } else { "" }).unwrap();
    }
    saved.write_all(b"]}").and_then(|()| saved.flush()).unwrap();
}
