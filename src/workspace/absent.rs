//! How to get a problem that the workspace lacks.

use crate::messages::{Message, msg};
use crate::site::{BAEKJOON, Site, SiteProblem};

/// A public catalogue of Baekjoon's problems.
pub const CATALOGUE: &str = "https://github.com/testcase-ac/testcase-ac";

/// The next step for someone who named a problem that is not here.
pub fn how_to_add(name: &str) -> Message {
    match on_a_site(name) {
        Some(problem) if *problem.site == BAEKJOON => {
            msg!(import_it, catalogue = CATALOGUE, number = problem.key)
        }
        _ => msg!(import_or_write_it),
    }
}

/// The id of a site's problem, from its URL, a spelling such as `BOJ 1000`, or a bare number by its size.
pub fn id_on_a_site(written: &str) -> Option<String> {
    on_a_site(written).map(|problem| problem.id())
}

fn on_a_site(written: &str) -> Option<SiteProblem> {
    match written.parse() {
        Ok(number) => Some(SiteProblem::new(Site::of_bare_number(number), written)),
        Err(_) => SiteProblem::parse(written),
    }
}
