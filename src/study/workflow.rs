//! The GitHub Actions workflow that `judge init` writes.

use crate::messages::msg;
use crate::model::error::{Error, Result};

pub const PATH: &str = ".github/workflows/judge.yml";

/// `folder` is the workspace's path in the repository.
pub fn text(source: &str, folder: &str) -> Result<String> {
    // GitHub would evaluate `${{ }}` wherever it stood.
    if source.trim().is_empty()
        || source.contains(char::is_control)
        || [source, folder].iter().any(|text| text.contains("${{"))
    {
        return Err(Error::input(msg!(not_a_git_url, source), msg!(not_a_git_url_fix)));
    }
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let folder = quoted(if folder.is_empty() { "." } else { folder });
    Ok(include_str!("workflow.yml").replacen("\"@FOLDER@\"", &folder, 1).replacen("\"@SOURCE@\"", &quoted(source), 1))
}
