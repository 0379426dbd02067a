use super::{Exit, console};
use crate::language::{Language, Purpose, Source, Toolchain};
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::results::Protection;
use crate::model::text;
use crate::model::value::Input;
use crate::report::terminal::page::{BOLD, PLAIN, Page};
use crate::runner::{Program, RunOptions, in_parallel};
use crate::sandbox::{self, Folder, Job};
use crate::workspace::Workspace;

/// Try each toolchain and the sandbox, and say how to mend what is missing
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge doctor")]
pub struct Doctor {}

impl Doctor {
    pub fn execute(self) -> Result<Exit> {
        crate::language::ask_afresh();
        let languages: Vec<_> = Workspace::find(None)?.languages.all().collect();
        let bar = console::progress("Trying each toolchain", Some(languages.len()));
        let trials = in_parallel(&languages, 2, |&language| {
            let trial = try_language(language).map_err(|error| error.to_string());
            bar.inc(1);
            let needs = language.requirement().map(|requirement| format!("\nNeeds {requirement}.")).unwrap_or_default();
            let named = |words: String| format!("{}: {words}{needs}", language.name());
            trial.map(named).map_err(named)
        });
        drop(bar);
        let mut page = Page::default();
        page.line(BOLD, "Toolchains (you need only those of the languages that you judge)");
        let mut passed: Vec<bool> = trials.into_iter().map(|trial| page.item(trial)).collect();
        page.gap();
        page.line(BOLD, "Sandbox");
        passed.push(page.item(try_sandbox().map_err(|error| error.to_string())));
        page.gap();
        page.line(BOLD, "Cache");
        let place = crate::cache::root().filter(|_| crate::cache::folders::can_keep()).map(text::path);
        page.line(
            PLAIN,
            format!("  {}", place.unwrap_or("Not writable, which only costs time. JUDGE_CACHE_DIR moves it.".into())),
        );
        console::print(&page.finish());
        Ok(Exit::of_check(passed.into_iter().all(|passed| passed)))
    }
}

/// Builds and runs the language's starter program in the sandbox.
fn try_language(language: &'static dyn Language) -> Result<String> {
    let toolchain = Toolchain::of(language)?;
    let source = Source { name: "the trial program".into(), language, text: Ok(language.program_starter().into()) };
    let failed = |words: String| {
        let next_step =
            "Reinstall it. If it works with JUDGE_SANDBOX=limits-only, it needs files outside its own folder.";
        Error::judge(
            format!("{} does not work in the sandbox: {}", toolchain.version, text::excerpt(&words, 5)),
            next_step,
        )
    };
    match Program::build(&source, None, Limits::TOOL, Purpose::Verdict, false)? {
        Ok(program) => drop(
            program
                .run(&Input::Text(String::new()), RunOptions::default())?
                .answer
                .map_err(|stop| failed(stop.message))?,
        ),
        // No program is known for a configured language, and its compiler may refuse an empty one.
        Err(_) if source.text().is_empty() => {}
        Err(rejection) => return Err(failed(rejection)),
    }
    Ok(toolchain.version.clone())
}

/// Has a shell read one file that it is granted and one that it is not.
fn try_sandbox() -> Result<String> {
    let (own, other) = (Folder::new()?, Folder::new()?);
    let can_read = |folder: &Folder| {
        folder.write("canary", "canary\n")?;
        let command = ["/bin/sh", "-c", "read -r line < \"$0\"", &folder.arg("canary")].map(String::from);
        Ok::<_, Error>(Job::new(command.into(), &own, Limits::DEFAULT).run()?.ending.is_success())
    };
    let level = sandbox::protection();
    let next_step = match level {
        _ if std::env::var_os("JUDGE_SANDBOX").is_some() => "Unset JUDGE_SANDBOX.",
        _ if cfg!(target_os = "linux") => {
            "Use Linux 6.2 or later; in Docker, 23 or later. If /sys/kernel/security/lsm lacks `landlock`, add \
             that word to the list which it shows, and boot with the whole list as the `lsm=` parameter."
        }
        _ => "Judge other people's code on Linux, or in CI.",
    };
    match (can_read(&own)?, can_read(&other)?, level) {
        (true, false, Protection::Full) => Ok("full: a trial program could read its own file and not another".into()),
        (false, ..) => Err(Error::judge(
            format!("{level}: a trial program could not read its own file"),
            "Set TMPDIR to a local folder.",
        )),
        (_, true, _) => Err(Error::judge(
            format!("{level}: the limits hold, but a submission can read and change your files"),
            next_step,
        )),
        _ => Err(Error::judge(format!("{level}: this kernel confines a submission only in part"), next_step)),
    }
}
