//! A language from a `[language.NAME]` table, for stdin/stdout programs.

use serde::Deserialize;

use super::crash::numbers_after;
use super::toolchain::Tool;
use super::{BUILD, Crash, Language, Recipe, Toolchain, Unit};
use crate::model::error::Result;
use crate::model::text;

const BINARY: &str = "program";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Configured {
    #[serde(skip)]
    pub name: String,
    pub extensions: Vec<String>,
    #[serde(default)]
    pub compile: Vec<String>,
    pub run: Vec<String>,
}

impl Configured {
    /// The programs that the commands name, other than what they build.
    fn programs(&self) -> impl Iterator<Item = &String> {
        self.compile.first().into_iter().chain(self.run.first()).filter(|program| !program.contains('{'))
    }
}

impl Language for Configured {
    fn name(&self) -> &str {
        &self.name
    }

    fn extensions(&self) -> Vec<&str> {
        self.extensions.iter().map(|extension| extension.trim_start_matches('.')).collect()
    }

    fn locate(&self) -> Result<Toolchain> {
        let install = format!("with your package manager, or mend [language.{}] in judge.toml", self.name);
        let find = |program: &String| Tool { names: &[program], on_linux: &install, on_macos: &install }.find();
        let tools = self.programs().map(find).collect::<Result<Vec<_>>>()?;
        // Nothing tells us how to ask for a version, and the commands matter as much.
        let version = [&self.compile, &self.run]
            .map(|words| words.iter().map(|word| text::shell_word(word)).collect::<Vec<_>>().join(" "));
        let version = text::safe_line(version.join("; ").trim_start_matches("; "));
        Ok(Toolchain::new(&tools.iter().map(AsRef::as_ref).collect::<Vec<_>>(), &version))
    }

    fn recipe(&self, unit: &Unit, toolchain: &Toolchain) -> Recipe {
        let source_file = format!("submission.{}", self.extensions()[0]);
        let fill = |words: &[String]| {
            let mut words: Vec<String> = words.to_vec();
            if let Some(tool) = self.programs().position(|program| Some(program) == words.first()) {
                words[0] = toolchain.tools[tool].clone();
            }
            let (source, binary) = (format!("{BUILD}/{source_file}"), format!("{BUILD}/{BINARY}"));
            words.iter().map(|word| word.replace("{source}", &source).replace("{binary}", &binary)).collect()
        };
        Recipe {
            compile: fill(&self.compile),
            run: fill(&self.run),
            executable: Some(BINARY.into()),
            source_file: source_file.clone(),
            ..Recipe::default()
        }
        .with_file(&source_file, unit.text)
    }

    fn program_starter(&self) -> &'static str {
        ""
    }

    fn comment_mark(&self) -> Option<&'static str> {
        None
    }

    fn is_interpreted(&self) -> bool {
        self.compile.is_empty()
    }

    fn crash_opening(&self) -> &'static str {
        r"\A"
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let lines: Vec<&str> = stderr.trim_end().lines().collect();
        let message = lines[lines.len().saturating_sub(8)..].join("\n");
        let line = numbers_after(&message, &format!("{file}:")).next();
        Crash { line, message: Some(message).filter(|message| !message.is_empty()), out_of_memory: false }
    }
}
