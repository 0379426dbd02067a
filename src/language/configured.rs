//! A language from a `[language.NAME]` table, for stdin/stdout programs.

use serde::Deserialize;

use super::crash::numbers_after;
use super::toolchain::Tool;
use super::{BUILD, BuildRequest, BuildSpec, Crash, Language, Role, Toolchain};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::text;

const BINARY: &str = "program";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Configured {
    #[serde(skip)]
    pub name: String,
    pub extensions: Vec<String>,
    #[serde(default)]
    pub compile: Vec<String>,
    /// CPU seconds.
    pub compile_time: Option<f64>,
    pub run: Vec<String>,
}

impl Configured {
    /// The programs that the commands name, other than what they build.
    fn programs(&self) -> impl Iterator<Item = (Role, &String)> {
        let commands = [(Role::Compiler, &self.compile), (Role::Runtime, &self.run)];
        commands.into_iter().filter_map(|(role, words)| {
            Some((role, words.first().filter(|word| !word.contains('{'))?))
        })
    }
}

impl Language for Configured {
    fn name(&self) -> &str {
        &self.name
    }

    fn extensions(&self) -> Vec<&str> {
        self.extensions
            .iter()
            .map(|extension| extension.trim_start_matches('.'))
            .collect()
    }

    fn locate(&self) -> Result<Toolchain> {
        let install = msg!(install_configured, name = self.name);
        let find = |program: &String| {
            Tool {
                names: &[program],
                on_linux: "",
                on_macos: "",
            }
            .find()
            .map_err(|error| Error {
                next_step: install.clone(),
                ..error
            })
        };
        let tools = self
            .programs()
            .map(|(role, program)| Ok((role, find(program)?)))
            .collect::<Result<Vec<_>>>()?;
        // Nothing tells us how to ask for a version, and the commands matter as much.
        let version = [&self.compile, &self.run].map(|words| {
            words
                .iter()
                .map(|word| text::shell_word(word))
                .collect::<Vec<_>>()
                .join(" ")
        });
        let version = text::safe_line(version.join("; ").trim_start_matches("; "));
        Ok(Toolchain::new(
            &tools
                .iter()
                .map(|(role, tool)| (*role, &**tool))
                .collect::<Vec<_>>(),
            &version,
        ))
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let source_file = format!("submission.{}", self.extensions()[0]);
        let fill = |role, words: &[String]| {
            let mut words: Vec<String> = words.to_vec();
            if let Some(tool) = toolchain.find(role) {
                words[0] = tool.into();
            }
            let (source, binary) = (
                format!("{BUILD}/{source_file}"),
                format!("{BUILD}/{BINARY}"),
            );
            words
                .iter()
                .map(|word| {
                    word.replace("{source}", &source)
                        .replace("{binary}", &binary)
                })
                .collect()
        };
        BuildSpec {
            compile: fill(Role::Compiler, &self.compile),
            run: fill(Role::Runtime, &self.run),
            executable: Some(BINARY.into()),
            source_file: source_file.clone(),
            ..BuildSpec::default()
        }
        .with_file(&source_file, request.text)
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

    fn compile_limits(&self) -> Limits {
        Limits {
            time: self.compile_time.unwrap_or(Limits::COMPILER.time),
            ..Limits::COMPILER
        }
    }

    fn crash_opening(&self) -> &'static str {
        r"\A"
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let lines: Vec<&str> = stderr.trim_end().lines().collect();
        let message = lines[lines.len().saturating_sub(8)..].join("\n");
        let line = numbers_after(&message, &format!("{file}:")).next();
        Crash {
            line,
            message: Some(message)
                .filter(|message| !message.is_empty())
                .map(Into::into),
            out_of_memory: false,
        }
    }
}
