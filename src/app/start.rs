//! `judge start`: writes a starter file.

use std::path::PathBuf;

use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result, suggest};
use crate::text;
use crate::workspace::Workspace;

/// Returns where it wrote the file.
pub fn write_starter(problem: &str, language: &str, output: Option<PathBuf>) -> Result<PathBuf> {
    let workspace = Workspace::find(None)?;
    let problem = workspace.problem(problem)?;
    let wanted = language.to_lowercase();
    let language = workspace
        .languages
        .all()
        .find(|language| language.name == wanted || language.extensions.contains(&&*wanted))
        .ok_or_else(|| {
            Error::input(
                msg!(no_such_language, wanted),
                suggest(&wanted, workspace.languages.names()),
            )
        })?;
    let path =
        output.unwrap_or_else(|| format!("{}.{}", problem.id, language.extensions[0]).into());
    let code = match (language.functions, &problem.signature) {
        (Some(functions), Some(signature)) => functions.starter(signature),
        _ => language.program_starter.into(),
    };
    let heading = language
        .comment_mark
        .map(|mark| format!("{mark} judge: problem={}\n\n", problem.id));
    if !files::create(&path, &(heading.unwrap_or_default() + &code))? {
        return Err(Error::input(
            msg!(file_exists, path = text::path(&path)),
            msg!(file_exists_fix),
        ));
    }
    Ok(path)
}
