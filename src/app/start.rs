//! `judge start`: writes a starter file, which names its problem and has an empty solution.

use std::path::PathBuf;

use crate::language::Language;
use crate::messages::msg;
use crate::model::error::{Error, Result, suggest};
use crate::workspace::Workspace;
use crate::{files, text};

/// `language` is a name or an extension. Returns the new file's path, and never replaces a file.
pub fn write_starter(problem: &str, language: &str, output: Option<PathBuf>) -> Result<PathBuf> {
    let workspace = Workspace::find(None)?;
    let problem = workspace.problem(problem)?;
    let wanted = language.to_lowercase();
    let is_wanted = |language: &&Language| {
        language.name == wanted || language.extensions.contains(&wanted.as_str())
    };
    let Some(language) = workspace.languages.all().find(is_wanted) else {
        let next_step = suggest(&wanted, workspace.languages.names());
        return Err(Error::input(msg!(no_such_language, wanted), next_step));
    };

    let mut code = match (language.functions, &problem.signature) {
        (Some(functions), Some(signature)) => functions.starter(signature),
        _ => language.program_starter.into(),
    };
    if let Some(mark) = language.comment_mark {
        code = format!("{mark} judge: problem={}\n\n{code}", problem.id);
    }
    let usual_name = format!("{}.{}", problem.id, language.extensions[0]);
    let path = output.unwrap_or(usual_name.into());
    if !files::create(&path, &code)? {
        let cause = msg!(file_exists, path = text::path(&path));
        return Err(Error::input(cause, msg!(file_exists_fix)));
    }
    Ok(path)
}
