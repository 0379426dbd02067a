//! Writes `judge.toml`, and changes one without disturbing the rest of it.

use std::collections::BTreeMap;
use std::path::Path;

use toml_edit::{Array, Value};

use crate::files::{Splice, TextFile, toml_splice};
use crate::messages::{Locale, Message, msg};
use crate::model::error::Result;
use crate::model::results::FORMAT;
use crate::model::week::Deadline;
use crate::text;

/// `spellings` are only suggested, since two members may have names that close.
pub fn first(
    patterns: &[String],
    owner: Option<&str>,
    spellings: BTreeMap<&str, Vec<&str>>,
    locale: Locale,
) -> String {
    let spellings = if spellings.is_empty() {
        [("alice", vec!["앨리스", "AL"])].into()
    } else {
        spellings
    };
    let members = text::commented(&toml::to_string(&spellings).expect("lists of strings are TOML"));
    let [layout, spellings] = [msg!(layout_comment), msg!(members_comment)]
        .map(|words: Message| text::commented(&words.render(locale)));
    // CI has no locale of its own to go by.
    let locale = if locale == Locale::English {
        String::new()
    } else {
        format!("locale = \"{}\"\n", locale.code())
    };
    let owner = owner
        .map(|name| format!("owner = {}\n", Value::from(name)))
        .unwrap_or_default();
    format!(
        "format = {FORMAT}\n{locale}\n[submissions]\n{layout}paths = {}\n{owner}\
         # exclude = [\"templates/**\"]\n\n[members]\n{spellings}{members}",
        Array::from_iter(patterns)
    )
}

/// Sets the layout's patterns. An owner that the settings have already is kept.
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
    let old = |key: &str| submissions?.get_ref().get(key);
    let mut splices = Vec::new();
    let mut entries = Vec::new();
    match old("paths") {
        Some(paths) => splices.push(Splice {
            range: paths.span(),
            text: patterns,
        }),
        None => entries.push(format!("paths = {patterns}")),
    }
    if let Some(owner) = owner
        && old("owner").is_none()
    {
        entries.push(format!("owner = {}", Value::from(owner)));
    }
    let Some(submissions) = submissions else {
        return Ok(vec![toml_splice::at_end(
            settings,
            path,
            &format!("[submissions]\n{}\n", entries.join("\n")),
        )?]);
    };
    let Some(sibling) = ["paths", "exclude", "owner"]
        .into_iter()
        .find(|key| old(key).is_some())
    else {
        return Ok(vec![toml_splice::into_empty(text, submissions, &entries)]);
    };
    for entry in &entries {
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
