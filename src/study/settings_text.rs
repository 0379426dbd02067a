//! Writes the text of `judge.toml`: a whole new file, a new layout for an existing file, or a new
//! week. An existing file is changed by splices, each of which replaces one range of its text, so
//! that its comments and formatting stay.

use std::path::Path;

use toml_edit::{Array, Value};

use crate::files::{Splice, TextFile, toml_splice};
use crate::messages::{Locale, msg};
use crate::model::error::Result;
use crate::model::results::FORMAT;
use crate::model::week::Deadline;
use crate::text;

/// A group's first `judge.toml`, with comments in `locale`. `patterns` say which paths are
/// submissions, `owner` has the files that fit a pattern with no `{member}`, and `roster` is the
/// text that names the members.
pub fn first(patterns: &[String], owner: Option<&str>, roster: &str, locale: Locale) -> String {
    let mut text = format!("format = {FORMAT}\n");
    // The locale is written down because CI has none of its own to go by.
    if locale != Locale::English {
        text += &format!("locale = \"{}\"\n", locale.code());
    }
    text += "\n[submissions]\n";
    text += &text::commented(&msg!(layout_comment).render(locale));
    text += &format!("paths = {}\n", Array::from_iter(patterns));
    if let Some(owner) = owner {
        text += &format!("owner = {}\n", Value::from(owner));
    }
    text + "# exclude = [\"templates/**\"]\n" + roster
}

/// The splices that set `paths` in the `settings`, which were read from `path`. `owner` is added
/// only if the settings name none.
pub fn with_layout(
    settings: &TextFile,
    path: &Path,
    patterns: &[String],
    owner: Option<&str>,
) -> Result<Vec<Splice>> {
    let text = &settings.text;
    let patterns = Array::from_iter(patterns).to_string();
    let top = toml_splice::parse(path, text)?;
    let submissions = top.get("submissions");
    let existing = |key: &str| submissions?.get_ref().get(key);
    let mut splices = Vec::new();
    let mut new_entries = Vec::new();
    match existing("paths") {
        Some(paths) => splices.push(Splice {
            range: paths.span(),
            text: patterns,
        }),
        None => new_entries.push(format!("paths = {patterns}")),
    }
    if let Some(owner) = owner
        && existing("owner").is_none()
    {
        new_entries.push(format!("owner = {}", Value::from(owner)));
    }
    let Some(submissions) = submissions else {
        let table = format!("[submissions]\n{}\n", new_entries.join("\n"));
        return Ok(vec![toml_splice::at_end(settings, path, &table)?]);
    };
    // The table may be inline or dotted, so a new entry is written like a key that is there. Below a
    // header, `not_members` belongs to the roster, which may be replaced at the same time.
    let has_header = text[submissions.span()].starts_with('[');
    let roster_key = (!has_header).then_some("not_members");
    let mut keys = ["paths", "exclude", "owner"].into_iter().chain(roster_key);
    let Some(sibling) = keys.find(|key| existing(key).is_some()) else {
        let splice = toml_splice::into_empty(text, submissions, &new_entries);
        return Ok(vec![splice]);
    };
    for entry in &new_entries {
        splices.extend(toml_splice::after_key(text, submissions, sibling, entry));
    }
    Ok(splices)
}

/// The `[[week]]` table of a new week.
pub fn week(name: &str, due: &Deadline, problems: &[String]) -> String {
    format!(
        "[[week]]\nname = {}\ndue = {due}\nproblems = {}\n",
        Value::from(name),
        Array::from_iter(problems)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_is_set_however_its_table_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("judge.toml");
        for (before, after) in [
            (
                "[submissions]\npaths=[ 'a' ] # ours",
                "[submissions]\npaths=[P] # ours\nO",
            ),
            (
                "[submissions] # ours\r\n[study]\n",
                "[submissions] # ours\r\npaths = [P]\r\nO\r\n[study]\n",
            ),
            (
                "submissions.owner = 'b'\n",
                "submissions.owner = 'b'\nsubmissions.paths = [P]\n",
            ),
            (
                "submissions = { exclude = [] }",
                "submissions = { exclude = [], paths = [P], O }",
            ),
            (
                "submissions = { not_members = [] }",
                "submissions = { not_members = [], paths = [P], O }",
            ),
            (
                "submissions.not_members = []\n",
                "submissions.not_members = []\nsubmissions.paths = [P]\nsubmissions.O\n",
            ),
            ("submissions = {}", "submissions = {paths = [P], O}"),
            ("# ours", "# ours\n\n[submissions]\npaths = [P]\nO\n"),
        ] {
            std::fs::write(&path, before).unwrap();
            crate::files::edit(&path, 1000, |file| {
                with_layout(file, &path, &["**".into()], Some("alice"))
            })
            .unwrap();
            let after = after
                .replace('P', "\"**\"")
                .replace('O', "owner = \"alice\"");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), after);
        }
    }
}
