//! Names the problem that is built into the binary, so that `src/` need not know it, and the revision
//! that is being built. Gives each message of the English catalogue a type, so that a wrong key or argument does
//! not compile.

use std::collections::BTreeSet;
use std::process::Command;
use std::{env, fs};

const EMBEDDED: &str = "friends4block";

fn main() {
    println!("cargo::rustc-env=EMBEDDED_PROBLEM={EMBEDDED}");
    println!(
        "cargo::rustc-env=REVISION={}",
        commit().unwrap_or(format!("v{}", env!("CARGO_PKG_VERSION")))
    );
    // `include_dir!` cannot tell Cargo about changes itself.
    println!("cargo::rerun-if-changed=problems/{EMBEDDED}");
    let english = joined_catalogue("en");
    let types: String = entries(&english)
        .iter()
        .map(|(key, arguments)| message_type(key, arguments))
        .collect();
    write_out("keys.rs", &types);
    write_out("en.ftl", &english);
    write_out("ko.ftl", &joined_catalogue("ko"));
}

/// The files of one locale's `messages` folder, as one text.
fn joined_catalogue(locale: &str) -> String {
    let folder = format!("src/messages/{locale}/messages");
    println!("cargo::rerun-if-changed={folder}");
    let entries = fs::read_dir(folder).expect("the catalogue is part of the package");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    paths
        .iter()
        .map(|path| fs::read_to_string(path).expect("the catalogue is UTF-8") + "\n")
        .collect()
}

fn write_out(name: &str, text: &str) {
    let folder = env::var("OUT_DIR").expect("Cargo sets it");
    fs::write(format!("{folder}/{name}"), text).expect("OUT_DIR is writable");
}

/// `None` in a package, which may lie in somebody else's repository.
fn commit() -> Option<String> {
    let head = Command::new("git")
        .args(["--git-dir", ".git", "rev-parse", "HEAD"])
        .output()
        .ok();
    let head = head.filter(|output| output.status.success())?;
    // A debug build may lag behind, rather than be rebuilt after every commit.
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=.git/logs/HEAD");
    }
    Some(String::from_utf8_lossy(&head.stdout).trim().into())
}

/// Each message's key and variables. A key starts its line, and the lines that continue it are indented.
fn entries(catalogue: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let mut entries: Vec<(&str, BTreeSet<&str>)> = Vec::new();
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if let Some((key, _)) = line
            .split_once(" =")
            .filter(|_| line.starts_with(char::is_alphabetic))
        {
            entries.push((key, BTreeSet::new()));
        }
        let names = line.split('$').skip(1).filter_map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
        });
        if let Some((_, arguments)) = entries.last_mut() {
            arguments.extend(names);
        }
    }
    entries
}

fn message_type(key: &str, arguments: &BTreeSet<&str>) -> String {
    let fields: String = arguments
        .iter()
        .map(|name| format!("pub {name}: Message,"))
        .collect();
    let pairs: String = arguments
        .iter()
        .map(|name| format!("({name:?}, self.{name}),"))
        .collect();
    format!(
        "pub struct {key} {{ {fields} }}\n\
         impl {key} {{ pub fn message(self) -> Message {{ Message::known({key:?}, vec![{pairs}]) }} }}\n"
    )
}
