//! The rules of `docs/architecture.md`, read from that page so that the two cannot drift apart.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex::Regex;

use crate::harness::repository;
use crate::source::{Module, modules, sources};

#[test]
fn imports_point_down_the_layers() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let rows = Regex::new(r"(?m)^\| (\d+) \| `(\w+)` \|").unwrap();
    let layers: BTreeMap<String, u8> = rows
        .captures_iter(&page)
        .map(|row| (row[2].into(), row[1].parse().unwrap()))
        .collect();
    let mut seen = 0;
    for module in modules() {
        let own = &module.path[0];
        if ["lib", "main", "fuzz"].contains(&own.as_str()) {
            continue;
        }
        let layer = layers
            .get(own)
            .unwrap_or_else(|| panic!("{own} is on no layer"));
        for import in module.imports() {
            let other = &import[0];
            assert!(
                other == own || layers.get(other).is_some_and(|below| below < layer),
                "{} imports {other}",
                module.file
            );
            seen += 1;
        }
    }
    assert!(seen > 100);
}

/// A folder's `mod.rs` may define what its files share, so only the files and folders beside one another count.
#[test]
fn no_imports_form_a_circle() {
    let imports = imports_between_siblings(&modules());
    assert!(imports.len() > 100);
    let mut circles = Vec::new();
    for (from, to) in &imports {
        if leads_to(&imports, to, from) {
            circles.push(format!("{from} imports {to}"));
        }
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

fn imports_between_siblings(modules: &[Module]) -> BTreeSet<(String, String)> {
    let mut imports = BTreeSet::new();
    for module in modules {
        for import in module.imports() {
            let shared = module
                .path
                .iter()
                .zip(&import)
                .take_while(|(own, other)| own == other)
                .count();
            let (Some(own), Some(name)) = (module.path.get(shared), import.get(shared)) else {
                continue;
            };
            let folder = &module.path[..shared];
            if let Some(sibling) = child_that_has(modules, folder, name)
                && sibling != *own
            {
                let folder = folder.join("/");
                imports.insert((format!("{folder}/{own}"), format!("{folder}/{sibling}")));
            }
        }
    }
    imports
}

/// The child of `folder` that is called `name`, or from which the folder's `mod.rs` takes that name.
fn child_that_has(modules: &[Module], folder: &[String], name: &String) -> Option<String> {
    let is_child = |name: &String| {
        modules
            .iter()
            .any(|module| module.path.split_last() == Some((name, folder)))
    };
    if is_child(name) {
        return Some(name.clone());
    }
    let parent = modules.iter().find(|module| module.path == folder)?;
    let path = parent
        .written_paths()
        .into_iter()
        .find(|path| path.last() == Some(name) && is_child(&path[0]))?;
    Some(path[0].clone())
}

fn leads_to(imports: &BTreeSet<(String, String)>, start: &String, goal: &String) -> bool {
    let mut reached = BTreeSet::from([start]);
    let mut waiting = vec![start];
    while let Some(module) = waiting.pop() {
        for (from, to) in imports {
            if from == module && reached.insert(to) {
                waiting.push(to);
            }
        }
    }
    reached.contains(goal)
}

#[test]
fn the_source_knows_no_problem() {
    let ids: Vec<_> = fs::read_dir(repository("problems"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    for (path, text) in sources() {
        for id in &ids {
            assert!(!text.contains(id.to_str().unwrap()), "{path} names {id:?}");
        }
    }
}

#[test]
fn only_the_sandbox_may_use_unsafe() {
    let sources = sources();
    let allowing = sources
        .iter()
        .filter(|(_, text)| text.contains("allow(unsafe_code)"))
        .map(|(path, _)| path);
    assert_eq!(allowing.collect::<Vec<_>>(), ["sandbox/mod.rs"]);
}
