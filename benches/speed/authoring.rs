//! Importing a catalogue, and judging on large cases.

use crate::bench::{Bench, JOBS, Usage, medians};
use crate::scale::peak_mib;

const SORT: &str = "title = 'Sort'\nreference = 'reference.cpp'\nlimits = { time = 10.0 }\n\
    [function]\nreturns = 'int[]'\n\
    params = [{ name = 'a', type = 'int[]', size = [[1, 1000000]], min = -1000000000, max = 1000000000 }]";
const REFERENCE: &str = "#include <algorithm>\n#include <vector>\n\
    std::vector<int> solution(std::vector<int> a) { std::sort(a.begin(), a.end()); return a; }\n";

pub fn large_cases() {
    let bench = Bench::new();
    bench.write("problems/sort/problem.toml", SORT);
    bench.write("problems/sort/reference.cpp", REFERENCE);
    bench.write("sort.py", "def solution(a):\n    return sorted(a)\n");
    bench.time("judge gen", 0);
    let _ = std::fs::remove_dir_all(bench.path(".cache"));
    let run = format!("judge run sort.py --jobs {JOBS}");
    println!(
        "| The judge's own memory on a sort of 10^6 numbers, rebuilding its cases | {} MiB | 300 MiB |",
        peak_mib(&bench, &run, 0)
    );
    let [unchanged] = medians(|| [bench.time(&run, 0)]);
    println!(
        "| The same file again, unchanged | {:.0} ms | 100 ms |",
        unchanged * 1000.0
    );
}

/// `CATALOGUE` names a copy of testcase-ac, which is not part of this repository.
pub fn importing() {
    let Ok(catalogue) = std::env::var("CATALOGUE") else {
        return;
    };
    let folders = std::fs::read_dir(format!("{catalogue}/testcase/boj"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut numbers: Vec<String> = folders
        .filter(|folder| folder.join("validator.cpp").exists())
        .map(|folder| folder.file_name().unwrap().to_string_lossy().into())
        .collect();
    numbers.sort_by_key(|number| *blake3::hash(number.as_bytes()).as_bytes());
    let bench = Bench::new();
    let mut import = bench.command(&format!("judge import --jobs {JOBS}"));
    let whole = Usage::of(|| {
        _ = import
            .arg(&catalogue)
            .args(&numbers[..100])
            .status()
            .unwrap()
    });
    let added = std::fs::read_dir(bench.path("problems"))
        .unwrap()
        .filter(|it| it.as_ref().unwrap().path().is_dir());
    let added = added.count();
    println!(
        "| Importing 100 catalogue problems on an empty cache, of which {added} are added | {whole} | 300 s |"
    );

    // A second import does nothing but draw the cases again. A changed comment undoes the cached builds.
    let mut count = 0;
    for folder in std::fs::read_dir(bench.path("problems")).unwrap() {
        let folder = folder.unwrap().path();
        if std::fs::remove_file(folder.join("cases/from-validator.toml")).is_ok() {
            let validator = folder.join("validator.cpp");
            let code = std::fs::read_to_string(&validator).unwrap();
            std::fs::write(validator, code + "\n// changed\n").unwrap();
            count += 1;
        }
    }
    let again = format!("judge import {catalogue} --jobs {JOBS}");
    let drawing = Usage::of(|| _ = bench.time(&again, 0));
    let rest = Usage {
        wall: whole.wall - drawing.wall,
        cpu: whole.cpu - drawing.cpu,
    };
    let (drawing, rest) = (drawing.for_each_of(count), rest.for_each_of(added));
    println!(
        "| Of that, drawing full-size cases, for each of the {count} that can have them | {drawing} | 1.5 s |\n\
         | All the rest, for each problem | {rest} | 1.5 s |"
    );
}
