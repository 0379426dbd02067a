//! `judge run`: judges the files that are named, once or after every save.

use std::path::PathBuf;

use super::options::JudgingFlags;
use super::outputs::Outputs;
use super::watch::Watcher;
use super::{Exit, actions, console};
use crate::app::Event;
use crate::app::run::{RunRequest, RunSession};
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::results::Report;
use crate::report::terminal;
use crate::study::code;
use crate::workspace::Workspace;

/// The arguments of `judge run`.
#[derive(clap::Args)]
#[command(after_help = "judge run submissions/alice.rs --case example-1")]
pub struct RunCommand {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    judging: JudgingFlags,
    #[command(flatten)]
    outputs: Outputs,
}

impl RunCommand {
    /// Judges the files and writes the reports. Under `--watch` it goes on until it is interrupted.
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let observer = |event: Event| match event {
            Event::Retried { case, result } if self.outputs.prints_text() => {
                console::print(&terminal::retried(case, result, console::locale()));
            }
            other => console::observe(other),
        };
        let request = RunRequest {
            files: &self.files,
            problem: self.problem.as_deref(),
            case: self.case.as_deref(),
            options: self.judging.options(),
        };
        let mut session = RunSession::new(request, &observer)?;
        let watcher = self.watch.then(|| Watcher::new(&self.files));
        let mut report = actions::shielded(|| session.run())?;
        self.write(&mut report)?;
        match watcher {
            // If no file could be judged at all, the arguments are wrong and no save would help.
            Some(watcher) if !report.results.is_empty() => self.keep_watching(watcher, session),
            _ => Ok(Exit::of_report(&report)),
        }
    }

    fn keep_watching(&self, mut watcher: Watcher, mut session: RunSession) -> ! {
        loop {
            console::note(msg!(watching));
            watcher.wait();
            console::clear();
            let judged = actions::shielded(|| session.run_again());
            if let Err(error) = judged.and_then(|mut report| self.write(&mut report)) {
                console::error(error.message());
            }
        }
    }

    /// Writes nothing if no file was judged, since the errors that say why have been printed already.
    fn write(&self, report: &mut Report) -> Result<()> {
        if report.results.is_empty() {
            return Ok(());
        }
        if self.outputs.wants_code() {
            self.keep_code(report)?;
        }
        self.outputs.write(report, terminal::render)
    }

    /// Copies the code of each judged file into the report.
    fn keep_code(&self, report: &mut Report) -> Result<()> {
        let workspace = Workspace::find(self.files.first().map(PathBuf::as_path))?;
        for file in &self.files {
            let path = workspace.relative(file);
            if report.results.iter().any(|result| result.path == path) {
                code::keep(report, &path, file);
            }
        }
        Ok(())
    }
}
