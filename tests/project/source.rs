//! The judge's own Rust, parsed, for the tests of its structure.

use std::fs;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};
use walkdir::WalkDir;

use crate::harness::repository;

/// The judge builds these with a submission, so they are no part of the crate.
const HANDED_TO_RUSTC: [&str; 3] = [
    "language/rust/driver.rs",
    "language/rust/edits.rs",
    "language/rust/trace.rs",
];

/// One file of `src/`, without its tests.
pub struct Module {
    /// Such as `schema/sample/mod.rs`.
    pub file: String,
    /// Such as `["schema", "sample"]`.
    pub path: Vec<String>,
    pub syntax: syn::File,
}

/// Each file under `src/`, by its path there.
pub fn sources() -> Vec<(String, String)> {
    let root = repository("src");
    let mut sources = Vec::new();
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if let Ok(text) = fs::read_to_string(&path) {
            let name = path
                .strip_prefix(&root)
                .unwrap()
                .to_string_lossy()
                .into_owned();
            sources.push((name, text));
        }
    }
    sources
}

/// The modules of the crate, apart from its tests.
pub fn modules() -> Vec<Module> {
    let sources = sources();
    let mut modules = Vec::new();
    for (file, text) in &sources {
        let Some(stem) = file.strip_suffix(".rs") else {
            continue;
        };
        let path: Vec<String> = stem
            .trim_end_matches("/mod")
            .split('/')
            .map(String::from)
            .collect();
        if path.last().is_some_and(|name| name == "tests")
            || HANDED_TO_RUSTC.contains(&file.as_str())
        {
            continue;
        }
        let mut syntax = syn::parse_file(text).unwrap();
        syntax
            .items
            .retain(|item| !matches!(item, Item::Mod(module) if module.ident == "tests"));
        modules.push(Module {
            file: file.clone(),
            path,
            syntax,
        });
    }
    assert!(modules.len() > 100);
    modules
}

pub fn has_doc(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|attribute| attribute.path().is_ident("doc"))
}

impl Module {
    /// Every path that it writes from `crate` or `super`, as a path from the crate's root.
    pub fn imports(&self) -> Vec<Vec<String>> {
        let mut imports = Vec::new();
        for written in self.written_paths() {
            let ups = written.iter().take_while(|name| *name == "super").count();
            if written[0] == "crate" {
                imports.push(written[1..].to_vec());
            } else if ups > 0 {
                imports.push([&self.path[..self.path.len() - ups], &written[ups..]].concat());
            }
        }
        imports
    }

    /// Every path in it as it is written, with the groups of a `use` spelt out.
    pub fn written_paths(&self) -> Vec<Vec<String>> {
        let mut paths = Paths::default();
        paths.visit_file(&self.syntax);
        paths.0
    }
}

#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, mut prefix: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                self.add_tree(prefix, &path.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_tree(prefix.clone(), tree);
                }
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                prefix.push(ident.to_string());
                self.0.push(prefix);
            }
            UseTree::Glob(_) => self.0.push(prefix),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(
            path.segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }

    /// Inside an inline module, `super` is the file itself.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}
}
