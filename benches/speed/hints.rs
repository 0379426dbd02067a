//! `judge hint` on a file of 80 lines, when an edit mends it and when none does.

use std::fs;

use crate::bench::{Bench, JOBS, LANGUAGES, repository};

pub fn measure() {
    let bench = Bench::new();
    for language in &LANGUAGES {
        let file = format!("wrong.{}", language.extension);
        let source = fs::read_to_string(repository(&format!("benches/speed/long/{file}"))).unwrap();
        assert!(source.lines().count() >= 80, "{file}");
        let hint = |source: &str, is_found: bool| {
            bench.write(&file, source);
            let time = bench.time(
                &format!("judge hint {file} --jobs {JOBS} --json hint.json"),
                1,
            );
            let report: serde_json::Value =
                serde_json::from_slice(&fs::read(bench.path("hint.json")).unwrap()).unwrap();
            assert_eq!(report["results"][0]["hint"].is_object(), is_found, "{file}");
            time
        };
        // Builds the drivers and the reference.
        hint(&source, true);
        let (found, exhausted) = (
            hint(&format!("{source}\n"), true),
            hint(&source.replace("total += ", "total += 3 + 3 * "), false),
        );
        let target = if ["rs", "cpp"].contains(&language.extension) {
            20
        } else {
            10
        };
        println!(
            "| A hint in {}, or else all edits tried | {found:.1} s, {exhausted:.1} s | {target} s |",
            language.name
        );
    }
}
