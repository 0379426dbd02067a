//! Which standard packages a Go file gets.

use std::path::Path;

use regex::regex;

use crate::language::syntax::Syntax;
use crate::language::{Role, Toolchain};

/// What solutions use. LeetCode imports these on the author's behalf.
const USUAL: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt io maps math math/big \
    math/bits math/rand os reflect regexp slices sort strconv strings sync testing time unicode unicode/utf8";

/// The usual ones, so that most files share one build of them, and any other that the file imports.
pub fn packages<'a>(syntax: &Syntax<'a>, toolchain: &Toolchain) -> Vec<&'a str> {
    let sources = Path::new(toolchain.tool(Role::Compiler)).with_file_name("../src");
    let named = syntax
        .all(&["import_spec"])
        .into_iter()
        .map(|it| syntax.field(it, "path").trim_matches(['"', '`']));
    let is_standard =
        |name: &&str| regex!(r"^[a-z][a-z0-9/]*$").is_match(name) && sources.join(name).is_dir();
    let mut packages: Vec<&str> = USUAL
        .split_whitespace()
        .chain(named.filter(is_standard))
        .collect();
    packages.sort();
    packages.dedup();
    packages
}

/// Imports the packages that the `errors` miss, and says whether there were any. No line moves.
pub fn mend(text: &mut String, errors: &str) -> bool {
    let is_missed = |package: &&str| {
        let complaint = format!(
            ": undefined: {}",
            package.rsplit('/').next().unwrap_or(package)
        );
        errors.lines().any(|line| line.ends_with(&complaint))
    };
    let imports: String = USUAL
        .split_whitespace()
        .filter(is_missed)
        .map(|it| format!("; import \"{it}\""))
        .collect();
    let syntax = Syntax::parse(text, tree_sitter_go::LANGUAGE);
    let end = syntax
        .all(&["package_clause"])
        .first()
        .map(|clause| clause.end_byte());
    end.filter(|_| !imports.is_empty())
        .map(|end| text.insert_str(end, &imports))
        .is_some()
}
