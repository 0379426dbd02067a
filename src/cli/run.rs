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
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let observer = |event: Event| match event {
            Event::Retried { case, result } => {
                self.outputs
                    .aside(&terminal::retried(case, result, console::locale()))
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
        let mut watcher = self.watch.then(|| Watcher::new(&self.files));
        let report = self.print(actions::shielded(|| session.run())?)?;
        let Some(watcher) = watcher.as_mut().filter(|_| !report.results.is_empty()) else {
            return Ok(Exit::of_report(&report));
        };
        loop {
            console::note(msg!(watching));
            watcher.wait();
            console::clear();
            if let Err(error) =
                actions::shielded(|| session.run_again()).and_then(|report| self.print(report))
            {
                console::error(error.message());
            }
        }
    }

    fn print(&self, mut report: Report) -> Result<Report> {
        if report.results.is_empty() {
            return Ok(report);
        }
        if self.outputs.sources {
            self.keep_code(&mut report)?;
        }
        self.outputs.write(&mut report, terminal::render)?;
        Ok(report)
    }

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
