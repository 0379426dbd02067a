//! The GitHub Actions workflows that `judge init` writes, each with its path.

use std::path::Path;

use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

const GRADING: &str = include_str!("workflow.yml");
const TABLE: &str = include_str!("table_workflow.yml");

/// Where CI takes the judge from.
#[derive(Clone, Copy)]
pub struct Pin<'a> {
    pub source: &'a str,
    /// A commit or a tag.
    pub revision: &'a str,
}

/// `folder` is the workspace's path in the repository.
pub fn grading(pin: Pin, folder: &str) -> Result<(&'static str, String)> {
    Ok((".github/workflows/judge.yml", filled(GRADING, pin, folder)?))
}

/// Commits the week's table to `readme`, which is a path in the workspace.
pub fn table(pin: Pin, folder: &str, readme: &Path) -> Result<(&'static str, String)> {
    let path = readme
        .to_str()
        .filter(|path| readme.is_relative() && is_inert(path));
    let path = path.ok_or_else(|| {
        Error::input(
            msg!(bad_readme_path, path = text::path(readme)),
            msg!(bad_readme_path_fix),
        )
    })?;
    let step = |name: &str| {
        GRADING
            .find(&format!("      - name: {name}"))
            .expect("a step of the constant workflow")
    };
    let installing = &GRADING[step("Set up Java")..step("Show the week")];
    let text = TABLE
        .replacen("      # @INSTALL@\n", installing, 1)
        .replacen("\"@README@\"", &quoted(path), 1);
    Ok((
        ".github/workflows/judge-table.yml",
        filled(&text, pin, folder)?,
    ))
}

fn filled(workflow: &str, Pin { source, revision }: Pin, folder: &str) -> Result<String> {
    require_public(source)?;
    if source.trim().is_empty() || !is_inert(source) || !is_inert(folder) {
        return Err(Error::input(
            msg!(not_a_git_url, source),
            msg!(not_a_git_url_fix),
        ));
    }
    if !regex::regex!(r"^\w[\w./+-]*$").is_match(revision) {
        return Err(Error::input(
            msg!(not_a_revision, revision),
            msg!(not_a_revision_fix),
        ));
    }
    let folder = quoted(if folder.is_empty() { "." } else { folder });
    let workflow = workflow.replacen("\"@REVISION@\"", &quoted(revision), 1);
    Ok(workflow
        .replacen("\"@FOLDER@\"", &folder, 1)
        .replacen("\"@SOURCE@\"", &quoted(source), 1))
}

/// Whoever can read the repository can read its workflows, so they name no secret and no folder of this machine.
fn require_public(source: &str) -> Result<()> {
    let source = source.trim();
    if source.starts_with(['/', '~']) {
        return Err(Error::input(msg!(source_is_local), msg!(not_a_git_url_fix)));
    }
    // A git URL has no use for a query, so any parameter may be a token.
    let has_query = source.contains(['?', '#']);
    let has_user = source.contains('@')
        && !regex::regex!(r"^((git\+)?ssh://[^@]*|git)@[^@]*$").is_match(source);
    if has_query || has_user || text::without_credentials(source) != source {
        return Err(Error::input(
            msg!(source_has_credentials),
            msg!(source_has_credentials_fix),
        ));
    }
    Ok(())
}

/// GitHub would evaluate `${{ }}` wherever it stood.
fn is_inert(text: &str) -> bool {
    !text.contains(char::is_control) && !text.contains("${{")
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
