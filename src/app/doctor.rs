//! `judge doctor`: tries each toolchain and the sandbox.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::Observer;
use super::events::Progress;
use crate::build::{BuildError, PendingBuild};
use crate::execute::{RunOptions, Runner};
use crate::language::{BuildMode, Language, Source};
use crate::messages::{Message, msg};
use crate::model::checklist::ChecklistItem;
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::results::Protection;
use crate::model::value::Input;
use crate::parallel::in_parallel;
use crate::sandbox::{self, Job, ScratchDir};
use crate::site::Rules;
use crate::study;
use crate::workspace::Workspace;

pub struct Health {
    pub toolchains: Vec<ChecklistItem>,
    /// The languages that do not work here, and that no file of the workspace is in.
    pub unused: Vec<String>,
    pub sandbox: ChecklistItem,
    /// Where the cache is, if it can be written to.
    pub cache: Option<&'static Path>,
}

pub fn examine(observer: Observer) -> Result<Health> {
    crate::language::bypass_toolchain_cache();
    let workspace = Workspace::find(None)?;
    let languages: Vec<_> = workspace.languages.all().collect();
    let progress = Progress::start(observer, msg!(trying_toolchains), Some(languages.len()));
    let toolchains = in_parallel(&languages, 2, |&language| {
        let ChecklistItem { passed, message } = item(try_language(language));
        progress.advance();
        let needs = language
            .runtime()
            .requirement
            .map(|requirement| msg!(needs, requirement = requirement()));
        let named = Message::join([language.name.into(), message], ": ");
        ChecklistItem {
            passed,
            message: Message::join([named].into_iter().chain(needs), "\n"),
        }
    });
    let used = used_languages(&workspace);
    let (toolchains, unused): (Vec<_>, Vec<_>) = toolchains
        .into_iter()
        .zip(languages)
        .partition(|(item, language)| item.passed || used.contains(language.name));
    Ok(Health {
        toolchains: toolchains.into_iter().map(|(item, _)| item).collect(),
        unused: unused
            .into_iter()
            .map(|(_, language)| language.name.into())
            .collect(),
        sandbox: item(try_sandbox()),
        cache: crate::cache::root().filter(|_| crate::cache::folders::can_keep()),
    })
}

/// Those of the members' files and of the problems' programs, and any that `judge.toml` adds.
fn used_languages(workspace: &Workspace) -> HashSet<&'static str> {
    let languages = workspace.languages;
    let selection = study::select(workspace, &[]).unwrap_or_default();
    let files = selection.solutions().into_iter().map(PathBuf::from);
    let programs = workspace.local_problems().iter().flat_map(|problem| {
        // Any one reference will do.
        let reference = problem
            .references
            .iter()
            .filter(|_| problem.references.len() == 1);
        reference
            .chain(&problem.validator)
            .chain(&problem.checker.file)
            .cloned()
    });
    let named = files
        .chain(programs)
        .filter_map(|path| languages.of_file(&path))
        .map(|language| language.name);
    named.chain(languages.configured()).collect()
}

fn item(trial: Result<Message>) -> ChecklistItem {
    trial.map_or_else(
        |error| ChecklistItem::failed(error.message()),
        ChecklistItem::passed,
    )
}

/// Builds and runs the language's starter program in the sandbox.
fn try_language(language: &'static Language) -> Result<Message> {
    let toolchain = language.runtime().toolchain()?;
    let source = Source::new("trial", language, language.program_starter);
    let failed = |cause: Message| {
        Error::judge(
            msg!(toolchain_fails, cause, version = toolchain.version),
            msg!(toolchain_fails_fix),
        )
    };
    match PendingBuild::new(
        &source,
        None,
        Limits::TOOL,
        Rules::OWN,
        BuildMode::Verdict,
        false,
    )
    .and_then(PendingBuild::finish)
    {
        Ok(program) => {
            let run =
                Runner::new(program).run(&Input::Text(String::new()), RunOptions::default())?;
            run.answer.map_err(|failure| failed(failure.message))?;
        }
        Err(BuildError::Failed(error)) => return Err(error),
        // No program is known for a configured language, and its compiler may refuse an empty one.
        Err(BuildError::Rejected(_)) if source.text().is_empty() => {}
        Err(BuildError::Rejected(errors)) => return Err(failed(errors)),
    }
    Ok(toolchain.version.clone().into())
}

/// Has a shell read one file that it is granted and one that it is not.
fn try_sandbox() -> Result<Message> {
    let (own, other) = (ScratchDir::new()?, ScratchDir::new()?);
    let can_read = |folder: &ScratchDir| {
        folder.write("canary", "canary\n")?;
        let command = [
            "/bin/sh",
            "-c",
            "read -r line < \"$0\"",
            &folder.arg("canary"),
        ]
        .map(String::from);
        Ok::<_, Error>(
            Job::new(command.into(), &own, Limits::DEFAULT)
                .run()?
                .ending
                .is_success(),
        )
    };
    let level = sandbox::protection();
    let next_step = match level {
        _ if std::env::var_os("JUDGE_SANDBOX").is_some() => msg!(unset_sandbox),
        _ if cfg!(target_os = "linux") => {
            msg!(use_newer_linux)
        }
        _ => msg!(use_linux),
    };
    match (can_read(&own)?, can_read(&other)?, level) {
        (true, false, Protection::Full) => Ok(msg!(sandbox_full)),
        (false, ..) => Err(Error::judge(
            msg!(sandbox_too_tight, level),
            msg!(use_local_tmpdir),
        )),
        (_, true, _) => Err(Error::judge(msg!(sandbox_limits_only, level), next_step)),
        _ => Err(Error::judge(msg!(sandbox_partial, level), next_step)),
    }
}
