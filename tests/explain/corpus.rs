//! Wrong solutions whose true explanation `fixtures/truth.py` knows, on whatever board they are reduced to.

use std::collections::HashMap;
use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Outcome, Workspace, needs, repository, repository_files};
use crate::{cells, name_of, rows};

/// A case that shows the mistake, and the most cells that may be left of it.
fn case_for(mistake: &str) -> (&'static str, usize) {
    match mistake {
        "round-cap" => ("eleven-rounds", usize::MAX),
        // A timeout is not reduced.
        "empty-cells-match" => ("example-1", usize::MAX),
        "letter-as-empty" => ("letter-x", 16),
        "letter-counted-as-empty" => ("letter-w", 16),
        "corner-unchecked" => ("probe-2", 16),
        "m-n-swapped" => ("taller-than-wide", 16),
        "last-row-skipped" | "last-column-skipped" => ("probe-8", 16),
        "overlap-counted-twice" | "clears-while-scanning" => ("example-1", 16),
        _ => ("example-1", 20),
    }
}

/// What is wrong with a file's explanation.
fn faults(file: &str) -> Vec<String> {
    let source = fs::read_to_string(repository(file)).unwrap();
    let label: HashMap<_, _> =
        source.lines().next().unwrap().split(' ').filter_map(|word| word.split_once('=')).collect();
    let (case, most_cells) = case_for(label["mistake"]);
    let said =
        Workspace::with_file(file).judge(&["run", name_of(file), "--case", case, "--json", "-"]).exits(1).explanation();

    let mut oracle = Command::new("python3");
    oracle.arg(repository("tests/fixtures/truth.py")).args([label["mistake"], label["stages"]]).args(rows(&said));
    let mut truth = Outcome::of(oracle).exits(0).json();
    let answer = truth["answer"].take();
    assert_eq!(said["actual"], answer, "{file} does not behave as its first line says");
    if label["variable"] == "none" {
        truth = json!({ "finding": "unknown" });
    } else if truth["finding"] != "unknown" {
        truth["variable"] = label["variable"].into();
    }

    let claims = truth.as_object().unwrap().iter().filter(|(_, value)| **value != Value::Null);
    let mut faults: Vec<_> = claims
        .filter(|(key, value)| said[key] != **value)
        .map(|(key, value)| format!("{key} is {}, not {value}", said[key]))
        .collect();
    if cells(&said) > most_cells {
        faults.push(format!("more than {most_cells} cells"));
    }
    faults.iter().map(|fault| format!("{} on {:?}: {fault}", name_of(file), rows(&said))).collect()
}

fn check(extension: &str) {
    if !needs(extension) || !needs("python") {
        return;
    }
    let mut files = repository_files("tests/fixtures/corpus");
    files.retain(|file| file.ends_with(&format!(".{extension}")));
    assert!(files.len() >= 8, "the corpus needs 40 files, across the languages");
    let faults: Vec<_> = files.iter().flat_map(|file| faults(file)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn cpp() {
    check("cpp");
}

#[test]
fn java() {
    check("java");
}

#[test]
fn javascript() {
    check("js");
}

#[test]
fn python() {
    check("py");
}

#[test]
fn rust() {
    check("rs");
}
