//! Helps a user who names a problem that the workspace lacks: which site's problem was meant, and
//! how to add it.

use crate::messages::{Message, msg};
use crate::site::{BAEKJOON, SiteProblem};

/// A public repository of Baekjoon's problems, which `judge import` can read.
pub const CATALOGUE: &str = "https://github.com/testcase-ac/testcase-ac";

/// The advice on adding the problem `name`. Only for Baekjoon's is there a command to copy. Unlike
/// `FailedImports::advice_on`, it takes no account of imports that have failed.
pub fn how_to_add(name: &str) -> Message {
    match SiteProblem::guess(name) {
        Some(problem) if *problem.site == BAEKJOON => {
            msg!(import_it, number = problem.key)
        }
        _ => msg!(import_or_write_it),
    }
}

/// An id such as `baekjoon-1000`, from a URL, a spelling such as `BOJ 1000`, or a bare number,
/// whose size decides its site. `None` for anything else, such as a title.
pub fn id_on_a_site(written: &str) -> Option<String> {
    SiteProblem::guess(written).map(|problem| problem.id())
}
