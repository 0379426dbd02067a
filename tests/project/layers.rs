//! The rules of `docs/architecture.md`, read from that page so that the two cannot drift apart.

use std::collections::BTreeMap;
use std::fs;

use regex::Regex;
use walkdir::WalkDir;

use crate::harness::repository;

/// Each file under `src/`, by its path there.
fn sources() -> Vec<(String, String)> {
    let root = repository("src");
    let files = WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let name = |path: &std::path::Path| path.strip_prefix(&root).unwrap().to_string_lossy().into_owned();
    files.filter_map(|file| Some((name(file.path()), fs::read_to_string(file.path()).ok()?))).collect()
}

#[test]
fn imports_point_down_the_layers() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let rows = Regex::new(r"(?m)^\| (\d+) \| `(\w+)` \|").unwrap();
    let layers: BTreeMap<String, u8> =
        rows.captures_iter(&page).map(|row| (row[2].into(), row[1].parse().unwrap())).collect();
    let imports = Regex::new(r"crate::(\{[^;]*\}|\w+)").unwrap();
    let mut seen = 0;
    for (path, text) in sources().iter().filter(|(path, _)| path.ends_with(".rs")) {
        let Some((module, _)) = path.split_once('/') else { continue };
        let layer = layers.get(module).unwrap_or_else(|| panic!("{module} is on no layer"));
        for import in imports.captures_iter(text) {
            for other in
                import[1].split(|c: char| !c.is_alphanumeric() && c != '_').filter(|other| layers.contains_key(*other))
            {
                assert!(other == module || layers[other] < *layer, "{path} imports {other}");
                seen += 1;
            }
        }
    }
    assert!(seen > 100);
}

#[test]
fn the_source_knows_no_problem() {
    let ids: Vec<_> = fs::read_dir(repository("problems")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    for (path, text) in sources() {
        for id in &ids {
            assert!(!text.contains(id.to_str().unwrap()), "{path} names {id:?}");
        }
    }
}

#[test]
fn only_the_sandbox_may_use_unsafe() {
    let sources = sources();
    let allowing = sources.iter().filter(|(_, text)| text.contains("allow(unsafe_code)")).map(|(path, _)| path);
    assert_eq!(allowing.collect::<Vec<_>>(), ["sandbox/mod.rs"]);
}
