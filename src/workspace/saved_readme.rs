//! Reads which problem a README is about, if BaekjoonHub or LeetHub saved it beside a solution.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use regex::regex;

use crate::site::{Site, SiteProblem, Titles, links_in};

/// The heading and the link come first. The rest is not read, since a folder's many files may share one long README.
const OPENING_BYTES: u64 = 1024;

/// The problem whose statement was saved beside `file`.
pub fn problem_beside(file: &Path) -> Option<SiteProblem> {
    let readme = file.with_file_name("README.md");
    // Opening a FIFO would wait for a writer.
    if !readme.is_file() {
        return None;
    }
    let mut opening = Vec::new();
    File::open(readme)
        .ok()?
        .take(OPENING_BYTES)
        .read_to_end(&mut opening)
        .ok()?;
    problem_in(
        String::from_utf8_lossy(&opening)
            .trim_start_matches('\u{feff}')
            .trim_start(),
    )
}

fn problem_in(opening: &str) -> Option<SiteProblem> {
    let heading = opening.lines().next()?;
    if heading.starts_with("<h2>") {
        return links_in(heading)
            .into_iter()
            .next()
            .filter(|problem| problem.site.titles == Titles::Slugs);
    }
    let found = regex!(r"^#\s+\[[^\]]*\].*\s[-–]\s+([0-9]+)번?\s*$").captures(heading)?;
    Some(SiteProblem::new(Site::first_linked_in(opening)?, &found[1]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_saved_statement_names_a_problem() {
        for (readme, id) in [
            (
                "# [Gold V] 가 - 2 - 1001 \n\n[문제 링크](https://www.acmicpc.net/problem/1001)",
                Some("baekjoon-1001"),
            ),
            (
                "# [level 1] 나 - 43001\n\n[문제 링크](https://level.goorm.io/exam/43001/a/quiz/1)",
                Some("goorm-43001"),
            ),
            (
                "<h2><a href=\"https://leetcode.com/problems/add-up/\">7. Add Up</a></h2>",
                Some("leetcode-add-up"),
            ),
            ("# Week 3\n\n- https://www.acmicpc.net/problem/1001", None),
            ("", None),
        ] {
            assert_eq!(
                problem_in(readme).map(|problem| problem.id()).as_deref(),
                id,
                "{readme}"
            );
        }
    }
}
