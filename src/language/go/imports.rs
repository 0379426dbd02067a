//! Which standard packages are built for a Go file, and which are imported on its behalf.

use std::collections::BTreeSet;
use std::path::Path;

use crate::language::syntax::Syntax;
use crate::language::toolchain::{ToolKind, Toolchain};

/// The packages that solutions use. LeetCode imports them on the author's behalf.
const USUAL: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt io maps \
    math math/big math/bits math/rand os reflect regexp slices sort strconv strings sync testing \
    time unicode unicode/utf8";

/// The packages to build: all the usual ones, so that most files share one build, and any other
/// standard package that this file imports.
pub fn packages<'a>(syntax: &Syntax<'a>, toolchain: &Toolchain) -> BTreeSet<&'a str> {
    let sources = Path::new(toolchain.tool(ToolKind::Compiler)).with_file_name("../src");
    let mut packages: BTreeSet<&str> = USUAL.split_whitespace().collect();
    for import in syntax.all(&["import_spec"]) {
        let name = syntax.field(import, "path").trim_matches(['"', '`']);
        // The name becomes an argument of `go`, so it must not be a flag or lead out of `sources`.
        let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
            && !name.contains(|c| !matches!(c, 'a'..='z' | '0'..='9' | '/'));
        if is_plain && sources.join(name).is_dir() {
            packages.insert(name);
        }
    }
    packages
}

/// Imports each usual package whose name the `errors` call undefined, and says whether there was
/// any. Go refuses an unused import, so the packages cannot all be imported ahead. No line moves.
pub fn add_missing(text: &mut String, errors: &str) -> bool {
    let syntax = Syntax::parse(text, tree_sitter_go::LANGUAGE);
    let end_of_clause = match syntax.all(&["package_clause"]).first() {
        Some(clause) => clause.end_byte(),
        None => return false,
    };
    let mut imports = String::new();
    for package in USUAL.split_whitespace() {
        let name = package.rsplit('/').next().unwrap_or(package);
        let complaint = format!(": undefined: {name}");
        if errors.lines().any(|line| line.ends_with(&complaint)) {
            imports += &format!("; import \"{package}\"");
        }
    }
    text.insert_str(end_of_clause, &imports);
    !imports.is_empty()
}
