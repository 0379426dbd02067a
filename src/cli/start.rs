use std::path::PathBuf;

use super::{Exit, console};
use crate::language::Languages;
use crate::model::error::{Error, Result, suggest};
use crate::model::{file, text};
use crate::workspace::Workspace;

/// Write a starter file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge start PROBLEM --lang java")]
pub struct Start {
    /// An id, alias or title
    problem: String,
    #[arg(long, value_name = "LANG", help = Languages::default().names().join(", "))]
    lang: String,
    /// Where to write it [default: the problem's id, with the language's extension]
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl Start {
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let problem = workspace.problem(&self.problem)?;
        let wanted = self.lang.to_lowercase();
        let language = workspace
            .languages
            .all()
            .find(|language| language.name() == wanted || language.extensions().contains(&&*wanted))
            .ok_or_else(|| {
                Error::input(format!("there is no language `{wanted}`"), suggest(&wanted, workspace.languages.names()))
            })?;
        let path = self.output.unwrap_or_else(|| format!("{}.{}", problem.id, language.extensions()[0]).into());
        let mut comments = vec![format!("judge: problem={}", problem.id)];
        let code = match (language.functions(), &problem.signature) {
            (Some(functions), Some(signature)) => functions.starter(signature),
            (None, Some(signature)) => {
                let params = signature.spell_params(ToString::to_string);
                comments.push(format!("Read ({params}) from standard input, and print the {}.", signature.returns));
                language.program_starter().into()
            }
            (_, None) => language.program_starter().into(),
        };
        let heading = language
            .comment_mark()
            .map(|mark| comments.iter().map(|line| format!("{mark} {line}\n")).collect::<String>() + "\n");
        if !file::create(&path, &(heading.unwrap_or_default() + &code))? {
            return Err(Error::input(
                format!("{} exists already", text::path(&path)),
                "Choose another path with --output.",
            ));
        }
        console::say(format!(
            "Wrote {0}. When it is ready: judge run {1}",
            text::path(&path),
            text::shell_word(&text::path(&path))
        ));
        Ok(Exit::Passed)
    }
}
