//! Reads which problem a README is about, if it is a statement that was saved beside a solution.
//!
//! Two browser extensions save such READMEs. BaekjoonHub's heading is `# [Gold V] TITLE - 1001`,
//! with a link to the site below it. LeetHub's heading is an `<h2>` that links to the problem.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use regex::regex;

use crate::site::{Site, SiteProblem, Titles, links_in};

/// The heading and the link lie within this many bytes. No more is read, since many files may share
/// a long README.
const OPENING_BYTES: u64 = 1024;

/// The problem whose statement is the `README.md` in the folder of `file`. `None` if there is no
/// such README, or neither extension saved it.
pub fn problem_beside(file: &Path) -> Option<SiteProblem> {
    let readme = file.with_file_name("README.md");
    // Opening a FIFO would wait for a writer.
    if !readme.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    let readme = File::open(readme).ok()?;
    readme.take(OPENING_BYTES).read_to_end(&mut bytes).ok()?;
    let opening = String::from_utf8_lossy(&bytes);
    problem_in(opening.trim_start_matches('\u{feff}').trim_start())
}

fn problem_in(opening: &str) -> Option<SiteProblem> {
    let heading = opening.lines().next()?;
    if heading.starts_with("<h2>") {
        let link = links_in(heading).into_iter().next();
        return link.filter(|problem| problem.site.titles == Titles::Slugs);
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
