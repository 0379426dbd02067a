//! Fills in the GitHub Actions workflows that `judge init` writes.
//!
//! The templates lie beside this file, with marks such as `"@SOURCE@"` where values go. A workflow is
//! public and GitHub evaluates it, so the source is checked for secrets, and every value for
//! expressions.

use std::path::Path;

use regex::regex;

use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::text;

const GRADING: &str = include_str!("workflow.yml");
const TABLE: &str = include_str!("table_workflow.yml");

/// Where CI takes the judge from.
#[derive(Clone, Copy)]
pub struct Pin<'a> {
    /// The git URL of the judge's repository.
    pub source: &'a str,
    /// A commit or a tag.
    pub revision: &'a str,
}

/// The path and the text of the workflow that grades each push and pull request. `folder` is the
/// workspace's path in the repository.
pub fn grading(pin: Pin, folder: &str) -> Result<(&'static str, String)> {
    Ok((".github/workflows/judge.yml", filled(GRADING, pin, folder)?))
}

/// As [`grading`], for the workflow that commits the week's table to `readme` in the workspace.
pub fn table(pin: Pin, folder: &str, readme: &Path) -> Result<(&'static str, String)> {
    let Some(path) = readme
        .to_str()
        .filter(|path| readme.is_relative() && is_inert(path))
    else {
        let cause = msg!(bad_readme_path, path = text::path(readme));
        return Err(Error::input(cause, msg!(bad_readme_path_fix)));
    };
    // Both workflows install the judge by the same steps, which only the grading one spells out.
    let start_of = |step: &str| {
        let start = GRADING.find(&format!("      - name: {step}"));
        start.expect("a step of the constant workflow")
    };
    let installing = &GRADING[start_of("Set up Java")..start_of("Show the week")];
    let template = TABLE.replacen("      # @INSTALL@\n", installing, 1);
    let text = filled(&with_value(&template, "README", path), pin, folder)?;
    Ok((".github/workflows/judge-table.yml", text))
}

fn filled(template: &str, Pin { source, revision }: Pin, folder: &str) -> Result<String> {
    let source = source.trim();
    require_public(source)?;
    if !is_inert(folder) {
        let cause = msg!(bad_workflow_folder, folder = text::safe_line(folder));
        return Err(Error::input(cause, msg!(bad_workflow_folder_fix)));
    }
    if source.is_empty() || !is_inert(source) {
        let cause = msg!(not_a_git_url, source);
        return Err(Error::input(cause, msg!(not_a_git_url_fix)));
    }
    if !is_revision(revision) {
        let cause = msg!(not_a_revision, revision);
        return Err(Error::input(cause, msg!(not_a_revision_fix)));
    }
    let folder = if folder.is_empty() { "." } else { folder };
    let text = with_value(template, "REVISION", revision);
    let text = with_value(&text, "FOLDER", folder);
    Ok(with_value(&text, "SOURCE", source))
}

/// Puts `value` in place of `"@MARK@"`. It is quoted as JSON, which YAML reads too.
fn with_value(template: &str, mark: &str, value: &str) -> String {
    let quoted = serde_json::Value::from(value).to_string();
    template.replacen(&format!("\"@{mark}@\""), &quoted, 1)
}

/// Whoever can read a repository can read its workflows, so the source must hold no secret and no
/// bare path of the user's machine. A `file://` URL is taken to be meant for the runner.
fn require_public(source: &str) -> Result<()> {
    if source.starts_with(['/', '~']) {
        return Err(Error::input(msg!(source_is_local), msg!(not_a_git_url_fix)));
    }
    // A git URL has no use for a query, so any parameter may be a token.
    let has_query = source.contains(['?', '#']);
    // The user in `git@host:path` or `ssh://user@host` is no secret. Any other may be a token.
    let has_user =
        source.contains('@') && !regex!(r"^((git\+)?ssh://[^@]*|git)@[^@]*$").is_match(source);
    if has_query || has_user || text::without_credentials(source) != source {
        let cause = msg!(source_has_credentials);
        return Err(Error::input(cause, msg!(source_has_credentials_fix)));
    }
    Ok(())
}

/// Whether a commit or a tag has nothing that a shell would expand, or git would take for an option.
fn is_revision(revision: &str) -> bool {
    let is_of_word = |character: char| character.is_alphanumeric() || character == '_';
    revision.starts_with(is_of_word)
        && revision
            .chars()
            .all(|next| is_of_word(next) || "./+-".contains(next))
}

/// Whether text is one line with no `${{`, which GitHub would evaluate even inside quotes.
fn is_inert(text: &str) -> bool {
    !text.contains(char::is_control) && !text.contains("${{")
}
