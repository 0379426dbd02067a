//! Keeps a table in a part of a README.

use std::path::Path;

use regex::regex;

use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::text;

const START: &str = "<!-- judge:start -->";
const END: &str = "<!-- judge:end -->";

/// Replaces what lies between the markers, or appends the pair.
pub fn update(path: &Path, table: &str) -> Result<()> {
    let unpaired = || {
        Error::input(
            msg!(markers_unpaired, path = text::path(path)),
            msg!(markers_unpaired_fix, start = START, end = END),
        )
    };
    files::edit(path, |readme| with_table(readme, table).ok_or_else(unpaired))
}

fn with_table(readme: &str, table: &str) -> Option<String> {
    let places = |marker| readme.match_indices(marker).map(|(at, _)| at).filter(|&at| !is_quoted(&readme[..at]));
    let pair = match (places(START).collect::<Vec<_>>().as_slice(), places(END).collect::<Vec<_>>().as_slice()) {
        // The pair that was appended is found again, even below a fence that is never closed.
        ([], []) if readme.trim_end().ends_with(END) => readme.rfind(START).zip(readme.rfind(END)),
        ([], []) if readme.is_empty() => return Some(format!("{START}\n{table}{END}\n")),
        ([], []) => {
            // The table would be hidden in a section that is never closed.
            let open = places("<details").count().saturating_sub(places("</details").count());
            let (before, closing) = (readme.strip_suffix('\n').unwrap_or(readme), "</details>\n\n".repeat(open));
            return Some(format!("{before}\n\n{closing}{START}\n{table}{END}\n"));
        }
        (&[start], &[end]) => Some((start, end)),
        _ => None,
    };
    let (start, end) = pair.filter(|(start, end)| start < end)?;
    Some(format!("{}{START}\n{table}{}", &readme[..start], &readme[end..]))
}

/// Whether what follows this text is shown as code.
fn is_quoted(before: &str) -> bool {
    let fences = regex!(r"(?m)^[ \t>*+0-9.-]*(```+[^`\n]*|~~~.*)$").find_iter(before);
    before.ends_with('`') || fences.count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_lies_between_a_real_pair_changes() {
        let quoted = format!("Between `{START}` and `{END}`:\n```\n{START}\nexample\n{END}\n```\n");
        let readme = |table| format!("{quoted}{START}\n{table}{END} and more");
        assert_eq!(with_table(&readme("old\n"), "new\n"), Some(readme("new\n")));
        for start in [format!("- ```sh\n  a\n  ```\n~~~\n{START}\n{END}\n~~~\n"), "```\nnever closed".into()] {
            let once = with_table(&start, "new\n").unwrap();
            assert!(once.starts_with(&start) && with_table(&once, "new\n") == Some(once));
        }
        let folded = "`<details>`\n<details>\n</details>\n<details open>\nRules\n";
        assert_eq!(with_table(folded, "new\n"), Some(format!("{folded}\n</details>\n\n{START}\nnew\n{END}\n")));
        for broken in [format!("{START}\nprose"), format!("{END}\nprose\n{START}")] {
            assert_eq!(with_table(&broken, "new\n"), None);
        }
    }
}
