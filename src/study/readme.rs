//! Keeps a table in a part of a README.

use std::path::Path;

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
    match (places(START).collect::<Vec<_>>().as_slice(), places(END).collect::<Vec<_>>().as_slice()) {
        ([], []) if readme.is_empty() => Some(format!("{START}\n{table}{END}\n")),
        ([], []) => Some(format!("{}\n\n{START}\n{table}{END}\n", readme.strip_suffix('\n').unwrap_or(readme))),
        (&[start], &[end]) if start < end => Some(format!("{}{START}\n{table}{}", &readme[..start], &readme[end..])),
        _ => None,
    }
}

/// Whether what follows this text is shown as code.
fn is_quoted(before: &str) -> bool {
    let fences = before.lines().filter(|line| line.trim_start().starts_with("```") && line.matches("```").count() == 1);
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
        for broken in [format!("{START}\nprose"), format!("{END}\nprose\n{START}")] {
            assert_eq!(with_table(&broken, "new\n"), None);
        }
    }
}
